"""The record of how each piece of writing has gone."""

from collections.abc import Callable

from attrs import evolve

from asdt.contracts.assignments import WorkState
from asdt.contracts.stores import Store
from asdt.memory.records import Records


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
