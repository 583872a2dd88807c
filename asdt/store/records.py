"""Reads and writes a store's records as attrs objects."""

from collections.abc import Callable
from typing import Generic, TypeVar

from asdt.contracts.stores import Record, RecordQuery, Store
from asdt.store.codec import from_data, to_data
from asdt.store.sqlite import SqliteStore

T = TypeVar("T")


def save_together(store: Store, *saves: Callable[[], object]) -> None:
    """Run the saves in one transaction if the store can, since a commit is most of the cost."""

    def save_all() -> None:
        for save in saves:
            save()

    if isinstance(store, SqliteStore):
        store.in_one_commit(save_all)
    else:
        save_all()


class Records(Generic[T]):
    """One project's records of one kind. The kind and the type's field names are stored data."""

    def __init__(self, store: Store, project: str, kind: str, record_type: type[T]) -> None:
        self._store = store
        self._project = project
        self._kind = kind
        self._type = record_type

    def get(self, key: str) -> T | None:
        return next((from_data(record.body, self._type) for record in self._find(key)), None)

    def recent(self, limit: int | None = None, *, prefix: str = "") -> list[T]:
        """Return the records whose keys start with `prefix`, most recently saved first."""
        return [from_data(record.body, self._type) for record in self._find(None, limit, prefix)]

    def update(self, key: str, revise: Callable[[T | None], T]) -> T:
        """Save and return `revise(stored value)`, retrying if another writer saved first."""
        while True:
            stored = next(iter(self._find(key)), None)
            value = revise(from_data(stored.body, self._type) if stored else None)
            record = Record(
                project=self._project,
                kind=self._kind,
                key=key,
                body=to_data(value),
                version=stored.version if stored else 0,
            )
            if self._store.save_record(record):
                return value

    def put(self, key: str, value: T) -> None:
        self.update(key, lambda _: value)

    def forget(self, key: str) -> bool:
        """Remove a record, and return whether it existed."""
        while records := self._find(key):
            if self._store.remove_record(records[0]).records:
                return True
        return False

    def forget_all(self, prefix: str) -> None:
        for record in self._find(None, prefix=prefix):
            self.forget(record.key)

    def _find(
        self, key: str | None, limit: int | None = None, prefix: str = ""
    ) -> tuple[Record, ...]:
        query = RecordQuery(
            project=self._project, kind=self._kind, key=key, prefix=prefix, limit=limit
        )
        return self._store.find_records(query).records
