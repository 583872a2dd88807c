"""Draws lessons from a task or a delivery that has stopped. No model is asked."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

from asdt.contracts.assignments import Attempt
from asdt.contracts.hashing import digest
from asdt.contracts.lessons import Lesson
from asdt.contracts.status import QA_REPORT_TOPIC, ChangeStatus
from asdt.contracts.stores import ArtifactQuery
from asdt.delivery.desk import ProjectContext
from asdt.delivery.learning.code_patterns import patterns_around
from asdt.delivery.learning.mends import FixDiffs, error_of, fixed_errors, is_about_code, short_line
from asdt.engine.guard import join_first_few
from asdt.memory.changes import Changes
from asdt.memory.lessons import ChangeLessons

_SUBJECT_CHARACTERS = 300
_MAX_FILES = 12
_SUCCEEDED = ("completed", "unverified")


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
    request = Changes(project.store, project.id).existing(change).request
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
    notebook.refresh_patterns(*patterns_around(project.home, files))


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
    if status.status in _SUCCEEDED and files:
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
