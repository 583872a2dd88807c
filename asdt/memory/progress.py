"""Each change's standing."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Change, Usage, now
from asdt.contracts.assignments import WorkState
from asdt.contracts.status import ChangeStatus, TimelineEntry
from asdt.contracts.stores import Store
from asdt.store.project_id import is_private_store
from asdt.store.records import Records

# MERGED: Each change's standing.


_MAX_TITLE = 120
_TRUE_ANYWHERE = ("change", "title", "status", "phase", "usage", "blockers", "updated_at")


class Statuses:
    def __init__(self, store: Store, project: str) -> None:
        self._records = Records(store, project, "status", ChangeStatus)
        self._for_others = Records(store, project, "standing", ChangeStatus)
        self._is_private = is_private_store(store)

    def get(self, change: str) -> ChangeStatus | None:
        return self._records.get(change)

    def from_other_clone(self, change: str) -> ChangeStatus | None:
        """How another clone left it. This is for showing, and never for deciding what to run."""
        if status := self._for_others.get(change):
            return evolve(status, phase=f"{status.phase} (in another clone)".strip())
        return None

    def recent(self, limit: int | None = None) -> list[ChangeStatus]:
        return self._records.recent(limit)

    def update(self, change: str, **fields: Any) -> ChangeStatus:
        def revise(stored: ChangeStatus | None) -> ChangeStatus:
            known = stored or ChangeStatus(change=change)
            return evolve(known, **fields, updated_at=now())

        return self._save(change, revise)

    def after_step(self, change: Change, spent: Usage, standing: dict[str, Any]) -> None:
        """A run that only adds to a task's or a delivery's change leaves its standing alone."""

        def revise(stored: ChangeStatus | None) -> ChangeStatus:
            known = stored or ChangeStatus(change=change.name)
            title = change.request.partition("\n")[0][:_MAX_TITLE]
            fields = {**standing, "title": title} if known.kind == "run" else {}
            return evolve(known, **fields, usage=known.usage + spent, updated_at=now())

        self._save(change.name, revise)

    def _save(
        self, change: str, revise: Callable[[ChangeStatus | None], ChangeStatus]
    ) -> ChangeStatus:
        status = self._records.update(change, revise)
        if self._is_private and status.status == "running":
            return status  # only an export tells others, so they need not follow each step
        # Others have none of its branches, worktrees or commits.
        told = {name: getattr(status, name) for name in _TRUE_ANYWHERE}
        self._for_others.put(change, ChangeStatus(**told))
        return status


# MERGED: Each step that has ended in a change, reused ones too.


class Timeline:
    def __init__(self, store: Store, project: str, change: str) -> None:
        self._records = Records(store, project, "moment", TimelineEntry)
        self._prefix = f"{change}\n"

    def add(self, moment: TimelineEntry) -> None:
        self._records.put(f"{self._prefix}{moment.at} {moment.step}", moment)

    def latest(self, limit: int | None = None) -> list[TimelineEntry]:
        """Oldest first."""
        return self._records.recent(limit, prefix=self._prefix)[::-1]


# MERGED: The record of how each piece of writing has gone.


class WorkLog:
    def __init__(self, store: Store, project: str, change: str, part: str = "") -> None:
        self._records = Records(store, project, "work", WorkState)
        self._key = f"{change}\n{part}"

    def get(self) -> WorkState:
        return self._records.get(self._key) or WorkState()

    def update(self, revise: Callable[[WorkState], WorkState]) -> WorkState:
        return self._records.update(self._key, lambda work: revise(work or WorkState()))

    def forget(self) -> None:
        """With no part, that is all the parts of the change."""
        self._records.forget_all(self._key)

    def add_remark(self, line: str) -> None:
        """Something for the person to know, whatever the outcome."""
        self.update(lambda work: evolve(work, remarks=tuple(dict.fromkeys([*work.remarks, line]))))
