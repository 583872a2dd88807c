"""Reads a PostgreSQL URL, and words errors so that its password is never in one."""

import os
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from asdt.contracts.errors import ConfigError, StoreError

# A server that has vanished is an error within a minute, and never a hang.
_DEFAULTS: dict[str, Any] = {
    "connect_timeout": 10,
    "keepalives_idle": 20,
    "keepalives_interval": 5,
    "keepalives_count": 4,
    "tcp_user_timeout": 60_000,
}
_MENDS: dict[type[psycopg.Error], str] = {
    errors.InsufficientPrivilege: "let this user create the schema asdt, or use its tables",
    errors.LockNotAvailable: "an import or a stalled client holds it, so try again later",
    errors.UndefinedTable: "asdt's tables are gone, so restore them, or drop the schema asdt",
    errors.ReadOnlySqlTransaction: "point memory.url at a server that takes writes",
    psycopg.DataError: "change what it names, and try again",
}
_USUAL_MEND = "check memory.url, and that the server is up and has that database"


class Address:
    def __init__(self, url: str) -> None:
        self._parts = parts = _parts_of(url)
        port = f":{parts['port']}" if parts.get("port") else ""
        self.name = f"postgresql://{parts.get('host', '')}{port}/{parts.get('dbname', '')}"

    def connect(self) -> psycopg.Connection[Any]:
        # Others are told this name when they meet one of our claims.
        name = f"process {os.getpid()} on {socket.gethostname()}"
        options = _DEFAULTS | self._parts
        options.update(application_name=name, client_encoding="utf8")
        # A plan that was prepared while a table was empty would make an import crawl.
        return psycopg.connect(autocommit=True, prepare_threshold=None, **options)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, UnicodeError) as error:
            cause = str(error).strip().partition("\n")[0]
            if password := self._parts.get("password"):
                cause = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "***", cause)
            cause = " ".join(cause.rpartition(" failed: ")[2].split())
            mend = next((m for kind, m in _MENDS.items() if isinstance(error, kind)), _USUAL_MEND)
            raise StoreError(f"cannot use the database {self.name} ({cause}); {mend}") from None


def _parts_of(url: str) -> dict[str, Any]:
    """With a stray @ or / in it, pieces of a password are taken for a host or a database."""
    rest = url.strip().partition(":")[2]
    try:
        parts = conninfo_to_dict(f"postgresql:{rest}") if rest.startswith("//") else None
    except (psycopg.Error, UnicodeError):
        parts = None  # the parser's message quotes the URL
    if (
        parts is None
        or "@" in f"{parts.get('host')}{parts.get('dbname')}"
        or not re.fullmatch(r"[\d,]*", str(parts.get("port", "")))
    ):
        raise ConfigError(
            "memory.url is not a PostgreSQL URL; write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
            "with any @, /, % or space in the password as %40, %2F, %25 or %20"
        )
    return parts
