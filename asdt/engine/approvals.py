"""Stores what the user has approved in one change, and what still waits for approval."""

from collections.abc import Collection

from attrs import evolve, frozen

from asdt.contracts.runs import Approver, Question
from asdt.contracts.stores import Store
from asdt.store.records import Records


@frozen
class _ApprovalRecord:
    granted: tuple[str, ...] = ()
    pending: tuple[str, ...] = ()


class Approvals:
    """One change's approvals, by key.

    A key names one exact thing, such as "edit:src/a.py", so approving it never covers something
    that comes up later.
    """

    def __init__(
        self, store: Store, project: str, change: str, ask: Approver | None = None
    ) -> None:
        self._records = Records(store, project, "approvals", _ApprovalRecord)
        self._change = change
        self._ask = ask
        self.in_advance = False  # if true, every request is granted without asking

    def has(self, keys: Collection[str]) -> bool:
        return set(keys) <= set(self._current.granted)

    @property
    def granted(self) -> tuple[str, ...]:
        return self._current.granted

    @property
    def pending(self) -> tuple[str, ...]:
        return self._current.pending

    @property
    def is_waiting(self) -> bool:
        return bool(self._current.pending)

    def forget(self) -> None:
        self._records.put(self._change, _ApprovalRecord())

    def request(
        self, keys: Collection[str], text: str, detail: str = "", *, may_ask: bool = True
    ) -> bool | None:
        """Return whether the keys are approved, asking if needed. None means nobody can answer."""
        if self.has(keys):
            return True
        if not self.in_advance:
            if not (self._ask and may_ask):
                return None
            if not self._ask(Question(change=self._change, text=text, detail=detail)):
                return False
        self.grant(keys)
        return True

    def set_pending(self, keys: Collection[str]) -> None:
        """Replace the keys that the next `--approve` will grant."""
        if tuple(keys) != self._current.pending:
            self._records.update(
                self._change, lambda record: evolve(record or _ApprovalRecord(), pending=(*keys,))
            )

    def apply_approve_flag(self) -> None:
        """Grant the pending keys or, if there are none, whatever this run goes on to request."""
        self.in_advance = not self.grant_pending()

    def grant_pending(self) -> bool:
        """Grant the pending keys, and return whether there were any."""
        if pending := self._current.pending:
            self.grant(pending)
        return bool(pending)

    def grant(self, keys: Collection[str]) -> None:
        def add(stored: _ApprovalRecord | None) -> _ApprovalRecord:
            record = stored or _ApprovalRecord()
            pending = tuple(key for key in record.pending if key not in keys)
            return _ApprovalRecord(tuple(dict.fromkeys([*record.granted, *keys])), pending)

        self._records.update(self._change, add)

    @property
    def _current(self) -> _ApprovalRecord:
        return self._records.get(self._change) or _ApprovalRecord()
