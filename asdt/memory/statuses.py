"""Each change's standing."""

from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Usage, now
from asdt.contracts.status import ChangeStatus
from asdt.contracts.stores import Store
from asdt.memory.records import Records


class Statuses:
    def __init__(self, store: Store, project: str) -> None:
        self._records = Records(store, project, "status", ChangeStatus)

    def get(self, change: str) -> ChangeStatus | None:
        return self._records.get(change)

    def recent(self, limit: int | None = None) -> list[ChangeStatus]:
        return self._records.recent(limit)

    def update(self, change: str, *, spent: Usage = Usage(), **fields: Any) -> ChangeStatus:
        def revise(stored: ChangeStatus | None) -> ChangeStatus:
            known = stored or ChangeStatus(change=change)
            return evolve(known, **fields, usage=known.usage + spent, updated_at=now())

        return self._records.update(change, revise)
