"""Works out the id under which a project's memory is stored."""

from collections.abc import Callable
from typing import TypeGuard

from attrs import frozen

from asdt.contracts.stores import Store
from asdt.store.records import Records
from asdt.store.sqlite import SqliteStore

_ID_BEFORE_FIRST_COMMIT = "local"


@frozen
class _Pin:
    """A saved project id, which stays the same if the first commit is amended or replaced."""

    project: str


def is_private_store(store: Store) -> TypeGuard[SqliteStore]:
    """Return whether `store` is the repository's own database, which no other clone uses."""
    return isinstance(store, SqliteStore) and store.is_private


def resolve_project_id(store: Store, folder: str, first_commit: Callable[[], str | None]) -> str:
    """Return the id of the first commit, followed by `folder` if that is not empty.

    `folder` is the project's path within its repository. A private store saves the id, so that
    rewriting git's history does not hide the project's memory.
    """
    suffix = f"/{folder}" if folder else ""
    if not is_private_store(store):
        return (first_commit() or _ID_BEFORE_FIRST_COMMIT) + suffix
    pins = Records(store, "", "project", _Pin)
    if pin := pins.get(folder):
        return pin.project
    commit = first_commit()
    if not commit:
        return _ID_BEFORE_FIRST_COMMIT + suffix
    store.rename_project(_ID_BEFORE_FIRST_COMMIT + suffix, commit + suffix)
    return pins.update(folder, lambda pin: pin or _Pin(commit + suffix)).project
