"""Stores how far each change has come: its status, its timeline and its attempts at edits."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Change, Usage, now
from asdt.contracts.assignments import WorkState
from asdt.contracts.status import ChangeStatus, TimelineEntry
from asdt.contracts.stores import Store
from asdt.store.project_id import is_private_store
from asdt.store.records import Records

_SHARED_FIELDS = ("change", "title", "status", "phase", "usage", "blockers", "updated_at")


class Statuses:
    """Each change's status in this clone, with a shorter copy for other clones to read."""

    def __init__(self, store: Store, project: str) -> None:
        self._records = Records(store, project, "status", ChangeStatus)
        self._shared_records = Records(store, project, "standing", ChangeStatus)
        self._is_private = is_private_store(store)

    def get(self, change: str) -> ChangeStatus | None:
        return self._records.get(change)

    def from_other_clone(self, change: str) -> ChangeStatus | None:
        """Return the status that another clone left. Use it for display, never to decide."""
        if status := self._shared_records.get(change):
            return evolve(status, phase=f"{status.phase} (in another clone)".strip())
        return None

    def recent(self, limit: int | None = None) -> list[ChangeStatus]:
        return self._records.recent(limit)

    def update(self, change: str, **fields: Any) -> ChangeStatus:
        def revise(stored: ChangeStatus | None) -> ChangeStatus:
            status = stored or ChangeStatus(change=change)
            return evolve(status, **fields, updated_at=now())

        return self._save(change, revise)

    def after_step(self, change: Change, step_usage: Usage, run_fields: dict[str, Any]) -> None:
        """Add a step's usage to a change's status, and set `run_fields` if it is a plain run.

        Tasks and deliveries set their own status, so a run in their change adds only its usage.
        """

        def revise(stored: ChangeStatus | None) -> ChangeStatus:
            status = stored or ChangeStatus(change=change.name)
            fields = {**run_fields, "title": change.title} if status.kind == "run" else {}
            return evolve(status, **fields, usage=status.usage + step_usage, updated_at=now())

        self._save(change.name, revise)

    def stop_run(self, change: str, fields: dict[str, Any]) -> None:
        """Set `fields` if a plain run is unfinished. It has no lock to show that it has stopped."""

        def revise(stored: ChangeStatus | None) -> ChangeStatus:
            status = stored or ChangeStatus(change=change)
            is_unfinished = (status.kind, status.status) == ("run", "running")
            return evolve(status, **fields, updated_at=now()) if is_unfinished else status

        if self.get(change):
            self._save(change, revise)

    def _save(
        self, change: str, revise: Callable[[ChangeStatus | None], ChangeStatus]
    ) -> ChangeStatus:
        status = self._records.update(change, revise)
        if self._is_private and status.status == "running":
            return status  # other clones see it only in an export, so skip the extra write
        # Other clones do not have the change's branch, worktree or commits.
        shared = {name: getattr(status, name) for name in _SHARED_FIELDS}
        self._shared_records.put(change, ChangeStatus(**shared))
        return status


class Timeline:
    """The steps that have ended in a change, including reused ones."""

    def __init__(self, store: Store, project: str, change: str) -> None:
        self._records = Records(store, project, "moment", TimelineEntry)
        self._prefix = f"{change}\n"

    def add(self, entry: TimelineEntry) -> None:
        self._records.put(f"{self._prefix}{entry.at} {entry.step}", entry)

    def latest(self, limit: int | None = None) -> list[TimelineEntry]:
        """Return the newest `limit` entries, oldest first."""
        return self._records.recent(limit, prefix=self._prefix)[::-1]


class WorkLog:
    """Stores the `WorkState` of a change, or of one part of a change such as a subtask."""

    def __init__(self, store: Store, project: str, change: str, part: str = "") -> None:
        self._records = Records(store, project, "work", WorkState)
        self._key = f"{change}\n{part}"

    def get(self) -> WorkState:
        return self._records.get(self._key) or WorkState()

    def update(self, revise: Callable[[WorkState], WorkState]) -> WorkState:
        return self._records.update(self._key, lambda work: revise(work or WorkState()))

    def forget(self) -> None:
        """Remove the stored state. If no part was given, remove that of every part."""
        self._records.forget_all(self._key)

    def add_remark(self, line: str) -> None:
        """Add a message that the user will see, whatever the outcome."""
        self.update(lambda work: evolve(work, remarks=tuple(dict.fromkeys([*work.remarks, line]))))
