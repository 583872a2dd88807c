"""Settles a project's id, so that what happens to git's history never hides its memory."""

from collections.abc import Callable
from typing import TypeGuard

from attrs import frozen

from asdt.contracts.stores import Store
from asdt.store.records import Records
from asdt.store.sqlite import SqliteStore

_UNBORN = "local"


@frozen
class _Pin:
    project: str


def is_private_store(store: Store) -> TypeGuard[SqliteStore]:
    """Whether it is the repository's own database, which no other clone can reach."""
    return isinstance(store, SqliteStore) and store.is_private


def resolve_project_id(store: Store, folder: str, first_commit: Callable[[], str | None]) -> str:
    """`folder` is the project's place within its repository, and is empty at the top."""
    suffix = f"/{folder}" if folder else ""
    if not is_private_store(store):
        return (first_commit() or _UNBORN) + suffix
    # The repository's own database pins the id against an amended or orphaned first commit.
    pins = Records(store, "", "project", _Pin)
    if pin := pins.get(folder):
        return pin.project
    commit = first_commit()
    if not commit:
        return _UNBORN + suffix
    store.rename_project(_UNBORN + suffix, commit + suffix)
    return pins.update(folder, lambda pin: pin or _Pin(commit + suffix)).project
