"""Draws lessons from a task or a delivery that has stopped. No model is asked."""

import difflib
import logging
import re
from collections.abc import Iterator, Sequence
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
from asdt.files.history import BlobStore
from asdt.memory.lessons import ChangeLessons
from asdt.operations.context import ProjectContext
from asdt.operations.lessons.conventions import patterns_around
from asdt.secrets import holds_secrets, mask_secrets

# MERGED: Finds, in a record of attempts, the errors that were mended and the edits that did it.


_FRAME = re.compile(r"(?m)^(?:\$ .*|\[exit code -?\d+\])$")  # what the gate puts around output
_DIFF_LINES = 8
_DIFF_FILES = 2
_LONGEST_LINE = 120
_LARGEST_FILE = 200_000


def short_line(text: object, length: int) -> str:
    """One line with no secrets. They are masked first, since half of one cannot be recognised."""
    line = " ".join(redact(str(text)).split())
    return line if len(line) <= length else line[: length - 1] + "…"


def is_about_code(attempt: Attempt) -> bool:
    """A timeout, or an answer with no edit, teaches nothing about the repository."""
    is_judged = attempt.failed_command or attempt.has_scope_violation
    return attempt.outcome == "failed" and bool(is_judged or (attempt.files and attempt.summary))


def error_of(attempt: Attempt) -> str:
    error = short_line(error_summary(_FRAME.sub("", attempt.error).strip()), 240)
    if not attempt.failed_command:
        return error
    command = short_line(f"`{attempt.failed_command}`", 100)
    return f"{command} failed" + f" with: {error}" * bool(error)


def fixed_errors(attempts: Sequence[Attempt]) -> Iterator[tuple[Attempt, range]]:
    """Each error's last attempt, with the places of those from there to the next that passed.

    One error can hide another, so none counts as mended until all are.
    """
    latest = {a.signature: place for place, a in enumerate(attempts) if is_about_code(a)}
    for place in latest.values():
        later = range(place + 1, len(attempts))
        if passed := next((each for each in later if attempts[each].outcome == "passed"), None):
            yield attempts[place], range(place + 1, passed + 1)


class FixDiffs:
    def __init__(self, project: ProjectContext, change: str) -> None:
        self._edits = read_edits(project.store, project.id, change)
        self._blobs = BlobStore(project.user_tree)

    def diff(self, attempts: Sequence[Attempt], place: int, part: str) -> str:
        """The first lines that one attempt changed, where the journal can tell them."""
        shown = []
        for path in attempts[place].files[:_DIFF_FILES]:
            edit = self._edit(path, attempts, place, part)
            if edit and not holds_secrets(path) and (lines := self._changed_lines(edit)):
                more = [f"… {len(lines) - _DIFF_LINES} more"] if lines[_DIFF_LINES:] else []
                shown += [
                    f"{path}:",
                    *(line[:_LONGEST_LINE] for line in lines[:_DIFF_LINES]),
                    *more,
                ]
        return "\n".join(shown)

    def _edit(self, path: str, attempts: Sequence[Attempt], place: int, part: str) -> Edit | None:
        edits = [e for e in self._edits if e.path == path and e.step]
        edits = [edit for edit in edits if edit.step.partition("#")[2] == part]
        places = [each for each, attempt in enumerate(attempts) if path in attempt.files]
        if len(edits) == len(places):
            return edits[places.index(place)]
        # The journal does not mark where an attempt began. Its last edit is the last attempt's.
        return edits[-1] if edits and place == places[-1] else None

    def _changed_lines(self, edit: Edit) -> list[str]:
        sides = []
        for id in (edit.before, edit.after):
            data = self._blobs.fetch(id) if id else b""
            if data is None or b"\0" in data or len(data) > _LARGEST_FILE:
                return []
            sides.append(mask_secrets(data.decode("utf-8-sig", "replace"), path=edit.path))
        lines = list(difflib.unified_diff(sides[0].splitlines(), sides[1].splitlines(), n=0))[2:]
        return [line.rstrip() for line in lines if not line.startswith("@@") and line[1:].strip()]


# MERGED: Draws lessons from a task or a delivery that has stopped. No model is asked.


_SUBJECT_CHARACTERS = 300
_MAX_FILES = 12


def record_lessons(project: ProjectContext, change: str, parts: Sequence[str] = ("",)) -> None:
    """Call it once the change's status is stored, as often as it stops. It never raises."""
    if not project.settings.learning.enabled:
        return
    try:
        _learn(project, change, parts)
    except Exception as error:  # the work is done and paid for, and must still be reported
        logging.getLogger("asdt").warning("warning: nothing was learned from this run: %r", error)


def _learn(project: ProjectContext, change: str, parts: Sequence[str]) -> None:
    if not (status := project.statuses.get(change)):
        return
    attempts = {part: project.work(change, part).get().attempts for part in parts}
    query = ArtifactQuery(
        project=project.id, change=change, topic_key=QA_REPORT_TOPIC, every_revision=True
    )
    reviews = [each.payload for each in project.store.find_artifacts(query).artifacts]
    if not (reviews or any(attempts.values())):
        return
    request = project.changes.existing(change).request
    subject, mends = short_line(request, _SUBJECT_CHARACTERS), FixDiffs(project, change)
    files = list(dict.fromkeys(f for each in attempts.values() for a in each for f in a.files))
    drafts = [
        *(d for part, each in attempts.items() for d in _from_errors(each, part, mends)),
        *_from_reviews(reviews),
        *_from_ending(status, list(attempts.values()), files),
    ]
    notebook = ChangeLessons(project.store, project.id, change)
    notebook.save_learned(Lesson(subject=subject, **draft) for draft in drafts)
    if (outcome := _outcome(status, list(attempts.values()))) is not None:
        notebook.record_outcome(has_succeeded=outcome)
    notebook.refresh_patterns(*patterns_around(project.user_tree, files))


def _outcome(status: ChangeStatus, parts: Sequence[Sequence[Attempt]]) -> bool | None:
    """None where it says nothing of the work: a question, an outage, or nothing validated."""
    if status.status == "completed":
        return True
    is_rejected = status.qa in ("NEEDS_REVISION", "BLOCKED")
    is_failing = any(attempts and _ends_in_error(attempts) for attempts in parts)
    has_stopped = status.status in ("blocked", "failed")
    return (
        False
        if status.status == "undone" or (has_stopped and (is_rejected or is_failing))
        else None
    )


def _ends_in_error(attempts: Sequence[Attempt]) -> bool:
    has_failed = attempts[-1].outcome in ("failed", "progress")
    return has_failed and any(map(is_about_code, attempts))


def _from_errors(
    attempts: Sequence[Attempt], part: str, mends: FixDiffs
) -> Iterator[dict[str, Any]]:
    for failed, places in fixed_errors(attempts):
        editing = [place for place in places if attempts[place].files]
        if not editing:
            statement = f"{error_of(failed)}; it then passed with no edit, so it may be flaky"
            yield _draft("insight", ["flaky", failed.signature], statement, failed.files)
            continue
        files = list(dict.fromkeys(path for place in editing for path in attempts[place].files))
        said = "; then ".join(short_line(attempts[place].summary, 200) for place in editing[:2])
        yield _draft("gotcha", failed.signature, error_of(failed), [*files, *failed.files]) | {
            "mend": f"{said.rstrip('.')} (in {join_first_few(files)})".lstrip(),
            "diff": mends.diff(attempts, editing[0], part),
        }


def _from_reviews(reviews: Sequence[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """What sent the work back, and was gone when it was approved. The newest round is first."""
    if not reviews or reviews[0].get("verdict") != "APPROVED":
        return
    remaining = {finding.get("title") for finding in reviews[0].get("findings", ())}
    for review in reviews[1:]:
        for finding in review.get("findings", ()) if review.get("verdict") != "APPROVED" else ():
            title, path = short_line(finding.get("title") or "", 200), finding.get("file")
            if path and finding.get("title") not in remaining and finding.get("severity") != "nit":
                path = short_line(path, 300)
                statement = f"A review sent {path} back: {title}"
                yield _draft("gotcha", ["review", title.lower()], statement, [path]) | {
                    "mend": short_line(finding.get("mend") or "", 300)
                }


def _from_ending(
    status: ChangeStatus, parts: Sequence[Sequence[Attempt]], files: Sequence[str]
) -> Iterator[dict[str, Any]]:
    title, every = short_line(status.title, 100), [a for attempts in parts for a in attempts]
    if status.status in SUCCEEDED and files:
        how = "passed validation" if status.status == "completed" else "was not all verified"
        said = next((a.summary for a in every if a.outcome == "passed" and a.summary), "")
        statement = f'"{title}" changed {join_first_few(files)}, and {how}'
        statement += f". The model said: {short_line(said, 200)}" * bool(said)
        yield _draft("insight", ["done", sorted(files)], statement, files)
    for attempts in parts if status.status in ("blocked", "failed") else ():
        if attempts and _ends_in_error(attempts):
            errors = [attempt for attempt in attempts if is_about_code(attempt)]
            tried = dict.fromkeys(short_line(a.summary, 120) for a in errors[-3:] if a.summary)
            statement = f'"{title}" got stuck: {error_of(errors[-1])}'
            statement += f". These did not help: {'; '.join(tried)}" * bool(tried)
            touched = [path for attempt in errors for path in attempt.files]
            yield _draft("insight", ["stuck", errors[-1].signature], statement, touched)


def _draft(kind: str, identity: object, statement: str, files: Sequence[str]) -> dict[str, Any]:
    return {
        "id": digest([kind, identity])[:8],
        "kind": kind,
        "statement": statement,
        "files": tuple(dict.fromkeys(files))[:_MAX_FILES],
    }
