"""Draws lessons from a task or a delivery that has ended or stopped, without a model.

A "gotcha" is an error or a review finding together with its fix. An "insight" says how the work
ended, or that a check may be flaky. A "pattern" is a convention, which `conventions.py` finds.
What worked is learned only from proven work. The lessons' texts go into later briefs.
"""

import difflib
import logging
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from asdt.checks.failures import error_summary
from asdt.contracts.assignments import Attempt
from asdt.contracts.lessons import Lesson
from asdt.contracts.runs import SUCCEEDED
from asdt.contracts.status import QA_REPORT_TOPIC, ChangeStatus
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.text import digest, join_first_few
from asdt.engine.journal import Edit, read_edits
from asdt.files.access import redact
from asdt.files.earlier_tree import BlobStore
from asdt.memory.lessons import ChangeLessons
from asdt.operations.context import ProjectContext
from asdt.operations.lessons.conventions import find_conventions
from asdt.secrets import holds_secrets, mask_secrets

_COMMAND_FRAME = re.compile(r"(?m)^(?:\$ .*|\[exit code -?\d+\])$")  # the gate adds these to output
_MAX_SUBJECT_LENGTH = 300
_MAX_FILES = 12  # of one lesson
_MAX_DIFF_FILES = 2
_MAX_DIFF_LINES = 8  # of one file
_MAX_LINE_LENGTH = 120
_MAX_FILE_BYTES = 200_000


def record_lessons(project: ProjectContext, change: str, parts: Sequence[str] = ("",)) -> None:
    """Store what a change teaches. Call this after its status is stored, each time that it stops.

    This never raises, since the work is done and paid for, and must still be reported.
    """
    if not project.settings.learning.enabled:
        return
    try:
        _learn(project, change, parts)
    except Exception as error:
        logging.getLogger("asdt").warning("warning: nothing was learned from this run: %r", error)


def _learn(project: ProjectContext, change: str, parts: Sequence[str]) -> None:
    if not (status := project.statuses.get(change)):
        return
    by_part = {part: project.work(change, part).get().attempts for part in parts}
    histories = list(by_part.values())
    query = ArtifactQuery(
        project=project.id, change=change, topic_key=QA_REPORT_TOPIC, every_revision=True
    )
    reviews = [report.payload for report in project.store.find_artifacts(query).artifacts]
    if not (reviews or any(histories)):
        return
    subject = _short_line(project.changes.existing(change).request, _MAX_SUBJECT_LENGTH)
    diffs = _AttemptDiffs(project, change)
    files = list(dict.fromkeys(path for attempt in chain(*histories) for path in attempt.files))
    drafts: list[dict[str, Any]] = []
    for part, attempts in by_part.items():
        drafts += _drafts_from_errors(attempts, part, diffs)
    drafts += _drafts_from_reviews(reviews)
    proof = project.work(change).get().proof
    is_proven = bool(proof and proof.status != "unproven")
    if is_proven or status.status not in SUCCEEDED:
        drafts += _drafts_from_ending(status, histories, files)
    if not is_proven:  # the errors are facts, but nothing shows that their fixes were right
        drafts = [draft | {"mend": "", "diff": ""} for draft in drafts]
    lessons = ChangeLessons(project.store, project.id, change)
    lessons.save_learned(Lesson(subject=subject, **draft) for draft in drafts)
    if (has_succeeded := _has_succeeded(status, histories)) is not None:
        lessons.record_outcome(has_succeeded=has_succeeded)
    lessons.refresh_patterns(*find_conventions(project.user_tree, files))


def _has_succeeded(status: ChangeStatus, histories: Sequence[Sequence[Attempt]]) -> bool | None:
    """Return whether the work was good, which adjusts the confidence of the lessons it was shown.

    Return None if the ending does not tell: a question, an outage, or work that was not validated.
    """
    if status.status == "completed":
        return True
    is_rejected = status.qa in ("NEEDS_REVISION", "BLOCKED")
    is_failing = any(map(_ends_in_error, histories))
    has_stopped = status.status in ("blocked", "failed")
    if status.status == "undone" or (has_stopped and (is_rejected or is_failing)):
        return False
    return None


def _drafts_from_errors(
    attempts: Sequence[Attempt], part: str, diffs: "_AttemptDiffs"
) -> Iterator[dict[str, Any]]:
    """Yield a gotcha for each error that an edit fixed, or an insight if the error just went."""
    for failed, fixing in _fixed_errors(attempts):
        error = _describe_error(failed)
        editing = [index for index in fixing if attempts[index].files]
        if not editing:
            statement = f"{error}; it then passed with no edit, so it may be flaky"
            yield _draft("insight", ["flaky", failed.signature], statement, failed.files)
            continue
        files = list(dict.fromkeys(path for index in editing for path in attempts[index].files))
        fix = "; then ".join(_short_line(attempts[index].summary, 200) for index in editing[:2])
        yield _draft("gotcha", failed.signature, error, [*files, *failed.files]) | {
            "mend": f"{fix.rstrip('.')} (in {join_first_few(files)})".lstrip(),
            "diff": diffs.first_lines(attempts, editing[0], part),
        }


def _drafts_from_reviews(reviews: Sequence[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Yield a gotcha for each finding of a failed review that was gone at the approval.

    `reviews` has the newest round first.
    """
    if not reviews or reviews[0].get("verdict") != "APPROVED":
        return
    remaining = {finding.get("title") for finding in reviews[0].get("findings", ())}
    for review in reviews[1:]:
        if review.get("verdict") == "APPROVED":
            continue
        for finding in review.get("findings", ()):
            title, path = _short_line(finding.get("title") or "", 200), finding.get("file")
            if path and finding.get("title") not in remaining and finding.get("severity") != "nit":
                path = _short_line(path, 300)
                statement = f"A review sent {path} back: {title}"
                yield _draft("gotcha", ["review", title.lower()], statement, [path]) | {
                    "mend": _short_line(finding.get("mend") or "", 300)
                }


def _drafts_from_ending(
    status: ChangeStatus, histories: Sequence[Sequence[Attempt]], files: Sequence[str]
) -> Iterator[dict[str, Any]]:
    """Yield an insight for work that succeeded, or one for each part that got stuck."""
    title = _short_line(status.title, 100)
    if status.status in SUCCEEDED and files:
        outcome = "passed validation" if status.status == "completed" else "was not all verified"
        statement = f'"{title}" changed {join_first_few(files)}, and {outcome}'
        passed = (attempt for attempt in chain(*histories) if attempt.outcome == "passed")
        if summary := next((attempt.summary for attempt in passed if attempt.summary), ""):
            statement += f". The model said: {_short_line(summary, 200)}"
        yield _draft("insight", ["done", sorted(files)], statement, files)
    if status.status not in ("blocked", "failed"):
        return
    for attempts in filter(_ends_in_error, histories):
        failed = [attempt for attempt in attempts if _is_code_error(attempt)]
        statement = f'"{title}" got stuck: {_describe_error(failed[-1])}'
        if tried := dict.fromkeys(_short_line(a.summary, 120) for a in failed[-3:] if a.summary):
            statement += f". These did not help: {'; '.join(tried)}"
        touched = [path for attempt in failed for path in attempt.files]
        yield _draft("insight", ["stuck", failed[-1].signature], statement, touched)


def _draft(kind: str, identity: object, statement: str, files: Sequence[str]) -> dict[str, Any]:
    """Return a lesson's fields. Drafts with the same kind and `identity` are the same lesson."""
    return {
        "id": digest([kind, identity])[:8],
        "kind": kind,
        "statement": statement,
        "files": tuple(dict.fromkeys(files))[:_MAX_FILES],
    }


def _fixed_errors(attempts: Sequence[Attempt]) -> Iterator[tuple[Attempt, range]]:
    """Yield each error's last attempt, with the indexes of the later ones up to the next pass.

    One error can hide another, so none counts as fixed until an attempt passes.
    """
    last_indexes = {
        attempt.signature: index
        for index, attempt in enumerate(attempts)
        if _is_code_error(attempt)
    }
    for index in last_indexes.values():
        later = range(index + 1, len(attempts))
        if passed := next((i for i in later if attempts[i].outcome == "passed"), None):
            yield attempts[index], range(index + 1, passed + 1)


def _ends_in_error(attempts: Sequence[Attempt]) -> bool:
    has_failed = bool(attempts) and attempts[-1].outcome in ("failed", "progress")
    return has_failed and any(map(_is_code_error, attempts))


def _is_code_error(attempt: Attempt) -> bool:
    """Return whether a failure says something of the code. A timeout or an idle reply does not."""
    failed_the_gate = attempt.failed_command or attempt.has_scope_violation
    has_answered_with_edits = attempt.files and attempt.summary
    return attempt.outcome == "failed" and bool(failed_the_gate or has_answered_with_edits)


def _describe_error(attempt: Attempt) -> str:
    error = _short_line(error_summary(_COMMAND_FRAME.sub("", attempt.error).strip()), 240)
    if not attempt.failed_command:
        return error
    command = _short_line(f"`{attempt.failed_command}`", 100)
    return f"{command} failed" + f" with: {error}" * bool(error)


def _short_line(text: object, length: int) -> str:
    """Return one line with no secrets. Masking comes first: half a secret is not recognised."""
    line = " ".join(redact(str(text)).split())
    return line if len(line) <= length else line[: length - 1] + "…"


class _AttemptDiffs:
    """Reads from the journal what single attempts changed."""

    def __init__(self, project: ProjectContext, change: str) -> None:
        self._edits = read_edits(project.store, project.id, change)
        self._blobs = BlobStore(project.user_tree)

    def first_lines(self, attempts: Sequence[Attempt], index: int, part: str) -> str:
        """Return the first lines that one attempt changed, as far as the journal shows them."""
        shown = []
        for path in attempts[index].files[:_MAX_DIFF_FILES]:
            edit = self._find_edit(path, attempts, index, part)
            if edit and not holds_secrets(path) and (lines := self._changed_lines(edit)):
                shown.append(f"{path}:")
                shown += [line[:_MAX_LINE_LENGTH] for line in lines[:_MAX_DIFF_LINES]]
                if len(lines) > _MAX_DIFF_LINES:
                    shown.append(f"… {len(lines) - _MAX_DIFF_LINES} more")
        return "\n".join(shown)

    def _find_edit(
        self, path: str, attempts: Sequence[Attempt], index: int, part: str
    ) -> Edit | None:
        edits = [edit for edit in self._edits if edit.path == path and edit.step]
        edits = [edit for edit in edits if edit.step.partition("#")[2] == part]
        indexes = [i for i, attempt in enumerate(attempts) if path in attempt.files]
        if len(edits) == len(indexes):
            return edits[indexes.index(index)]
        # The journal does not mark where an attempt began, so only the last edit can be matched.
        return edits[-1] if edits and index == indexes[-1] else None

    def _changed_lines(self, edit: Edit) -> list[str]:
        versions = []
        for blob_id in (edit.before, edit.after):
            data = self._blobs.fetch(blob_id) if blob_id else b""
            if data is None or b"\0" in data or len(data) > _MAX_FILE_BYTES:
                return []
            versions.append(mask_secrets(data.decode("utf-8-sig", "replace"), path=edit.path))
        lines = list(difflib.unified_diff(versions[0].splitlines(), versions[1].splitlines(), n=0))[
            2:
        ]
        return [line.rstrip() for line in lines if not line.startswith("@@") and line[1:].strip()]
