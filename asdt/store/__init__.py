"""The SQLite and PostgreSQL stores. This module is also the plugin that offers them."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from asdt.contracts.errors import ConfigError
from asdt.plugins.hooks import hookimpl

if TYPE_CHECKING:
    from collections.abc import Callable

    from asdt.contracts.stores import Store, StoreContext


@hookimpl
def asdt_stores() -> dict[str, Callable[[StoreContext], Store]]:
    return {"sqlite": _open_sqlite, "postgresql": _open_postgres, "postgres": _open_postgres}


def _open_sqlite(context: StoreContext) -> Store:
    from asdt.store.sqlite import SqliteStore

    location = context.url.partition(":")[2].removeprefix("//") or "memory.db"
    path = Path(os.path.expanduser(location))  # noqa: PTH111 (never raises)
    return SqliteStore(context.state_folder / path, is_private=not path.is_absolute())


def _open_postgres(context: StoreContext) -> Store:
    try:
        from asdt.store.postgres import PostgresStore
    except ImportError:
        raise ConfigError(
            "memory.url names PostgreSQL, which needs an extra; run `pip install 'asdt[postgres]'`"
        ) from None
    return PostgresStore(context.url)
