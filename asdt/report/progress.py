"""How far a plan or a delivery has come, and what each round of QA said."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from attrs import frozen

from asdt.contracts.errors import AsdtError
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC, ChangeStatus
from asdt.delivery.plans.files import read_plan
from asdt.delivery.tasks.orders import task_change
from asdt.report.layout import Block, lay_out
from asdt.report.subject import Subject

_DONE = ("verified", "completed")


@frozen(kw_only=True)
class Piece:
    """A subtask, or a plan's task."""

    id: str
    title: str
    state: str
    change: str = ""  # a task has its own
    details: tuple[Block, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.state in _DONE


@frozen(kw_only=True)
class Round:
    number: object
    verdict: str
    details: tuple[Block, ...]


def pieces_of(subject: Subject) -> list[Piece]:
    if subject.status.kind == "plan":
        return list(_tasks(subject))
    stored = subject.artifacts.get(PROGRESS_TOPIC)
    listed = stored.payload.get("subtasks") if stored else None
    items = listed if isinstance(listed, list) else []
    return [_subtask(item) for item in items if isinstance(item, Mapping)]


def rounds_of(subject: Subject) -> list[Round]:
    """The latest first."""
    return [
        Round(
            number=report.payload.get("round", report.revision),
            verdict=str(report.payload.get("verdict", "")),
            details=_rest(report.payload, "round", "verdict", "since"),
        )
        for report in reversed(subject.revisions)
        if report.topic_key == QA_REPORT_TOPIC
    ]


def _subtask(item: Mapping[str, Any]) -> Piece:
    id, title, state = (str(item.get(key, "")) for key in ("id", "title", "state"))
    return Piece(id=id, title=title, state=state, details=_rest(item, "id", "title", "state"))


def _tasks(subject: Subject) -> Iterator[Piece]:
    context, status = subject.context, subject.status
    entries = None
    with suppress(AsdtError):  # the plan's file may be gone
        entries = (
            read_plan(context.root, context.root / status.source).entries if status.source else None
        )
    if entries is None:
        gathered = [each for each in context.statuses.recent() if each.merged_into == status.change]
        yield from (_task("", each, {}) for each in reversed(gathered))
    for entry in entries or ():
        known = entry.path and context.statuses.get(
            task_change(context.root, context.root / entry.path)
        )
        details = {
            "wave": entry.wave,
            "depends": list(entry.depends),
            "file": entry.path or entry.file,
        }
        if known:
            yield _task(entry.file, known, details)
        else:
            state = "completed" if entry.is_done else "pending"
            yield Piece(id=entry.file, title=entry.description, state=state, details=_rest(details))


def _task(id: str, known: ChangeStatus, details: Mapping[str, Any]) -> Piece:
    return Piece(
        id=id,
        title=known.title,
        state=known.status,
        change=known.change,
        details=_rest({**details, "blockers": list(known.blockers), "change": known.change}),
    )


def _rest(data: Mapping[str, Any], *taken: str) -> tuple[Block, ...]:
    return lay_out({key: value for key, value in data.items() if key not in taken}, {})
