"""What a person has allowed in one change, and what waits for them."""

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
    """A key names one exact thing, so approving it never covers what turns up later."""

    def __init__(
        self, store: Store, project: str, change: str, ask: Approver | None = None
    ) -> None:
        self._records = Records(store, project, "approvals", _ApprovalRecord)
        self._change = change
        self._ask = ask
        self.in_advance = False

    def has(self, keys: Collection[str]) -> bool:
        return set(keys) <= set(self._ledger.granted)

    @property
    def granted(self) -> tuple[str, ...]:
        return self._ledger.granted

    @property
    def is_waiting(self) -> bool:
        return bool(self._ledger.pending)

    def forget(self) -> None:
        self._records.put(self._change, _ApprovalRecord())

    def request(
        self, keys: Collection[str], text: str, detail: str = "", *, may_ask: bool = True
    ) -> bool | None:
        """Whether it is allowed, or None if there is nobody to ask."""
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
        """These, and nothing that waited before, are what `--approve` will allow."""
        if tuple(keys) != self._ledger.pending:
            self._records.update(
                self._change, lambda was: evolve(was or _ApprovalRecord(), pending=(*keys,))
            )

    def accept(self) -> None:
        """`--approve`: what waits or, if nothing does, whatever this run is about to hold back."""
        self.in_advance = not self.grant_pending()

    def grant_pending(self) -> bool:
        if pending := self._ledger.pending:
            self.grant(pending)
        return bool(pending)

    def grant(self, keys: Collection[str]) -> None:
        def add(ledger: _ApprovalRecord | None) -> _ApprovalRecord:
            known = ledger or _ApprovalRecord()
            pending = tuple(key for key in known.pending if key not in keys)
            return _ApprovalRecord(tuple(dict.fromkeys([*known.granted, *keys])), pending)

        self._records.update(self._change, add)

    @property
    def _ledger(self) -> _ApprovalRecord:
        return self._records.get(self._change) or _ApprovalRecord()
