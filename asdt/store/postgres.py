"""The PostgreSQL store, which keeps its tables in the schema `asdt`."""

import hashlib
import os
import re
import socket
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from asdt.contracts.artifacts import Artifact, now
from asdt.contracts.errors import ConfigError, StoreError
from asdt.contracts.stores import Claim, ClaimOutcome, Entry, Tally
from asdt.store.migrations import POSTGRES_MIGRATIONS, pending_migrations
from asdt.store.search_words import split_words
from asdt.store.sql import (
    ONE_REVISION,
    SqlSession,
    SqlStore,
    Tables,
    close_once,
    searchable_text,
    topic_columns,
)

# With these, an unreachable server causes an error within a minute instead of a hang.
_CONNECTION_DEFAULTS: dict[str, Any] = {
    "connect_timeout": 10,
    "keepalives_idle": 20,
    "keepalives_interval": 5,
    "keepalives_count": 4,
    "tcp_user_timeout": 60_000,
}
_FIX_FOR_ERROR: dict[type[psycopg.Error], str] = {
    errors.InsufficientPrivilege: "let this user create the schema asdt, or use its tables",
    errors.LockNotAvailable: "an import or a stalled client has locked it, so try again later",
    errors.UndefinedTable: "asdt's tables are gone, so restore them, or drop the schema asdt",
    errors.ReadOnlySqlTransaction: "point memory.url at a server that accepts writes",
    psycopg.DataError: "change the value that it names, and try again",
}
_DEFAULT_FIX = "check memory.url, and that the server is up and has that database"

_SESSION_SETTINGS = {
    "search_path": "asdt",
    "default_transaction_isolation": "read committed",  # a writer sees what the last one did
    "lock_timeout": "120s",
    "idle_in_transaction_session_timeout": "60s",  # a stalled writer does not stop the team
    "idle_session_timeout": "0",  # a claim's connection is idle for as long as its work takes
    "jit": "off",
    # With these, the server notices a client that has gone, and frees its claims.
    "tcp_keepalives_idle": "20",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "4",
}
_APPLY_SETTINGS = """
    SELECT set_config(name, wanted, false)
    FROM unnest(%s::text[], %s::text[]) AS ours (name, wanted)
    WHERE current_setting(name, true) IS NOT NULL
"""
_SELECT_LOCK_HOLDER = """
    SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
        AND (classid::bigint << 32 | objid::bigint) = %s
"""

# PostgreSQL refuses a search vector over a megabyte, and a word over two kilobytes.
_MAX_INDEXED_BYTES = 300_000
_MAX_REPEATS = 5
_MAX_WORD_LENGTH = 200


class PostgresStore(SqlStore):
    def __init__(self, url: str) -> None:
        self._postgres = _PostgresDatabase(url)
        super().__init__(_PostgresTables(self._postgres))

    def load(self, entries: Iterable[Entry]) -> Tally:
        added = super().load(entries)
        # Until the planner has seen the new rows, it sorts a whole topic to find its newest.
        with self._postgres.reading() as db:
            db.execute("ANALYZE artifacts, artifact_text, records")
        return added

    def close(self) -> None:
        self._postgres.close()


class _PostgresTables(Tables):
    def index(self, db: SqlSession, artifacts: Sequence[Artifact]) -> None:
        db.executemany(
            "INSERT INTO artifact_text "
            f"SELECT id, to_tsvector('asdt.stems', ?) FROM artifacts WHERE {ONE_REVISION}",
            [
                (_text_to_index(artifact), *topic_columns(artifact), artifact.revision)
                for artifact in artifacts
            ],
        )

    def search_clause(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        return (
            "to_tsquery('asdt.stems', ?) AS wanted, artifact_text JOIN artifacts ON id = rowid "
            f"WHERE words @@ wanted AND {where} ORDER BY ts_rank(words, wanted, 1) DESC, id DESC",
            " | ".join(word[:_MAX_WORD_LENGTH] for word in split_words(" ".join(words))),
        )


class _Session:
    """Adapts a psycopg connection to `SqlSession`."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.connection = connection

    def execute(self, sql: str, values: Sequence[Any] = ()) -> Iterable[Any]:
        return self.connection.execute(sql.replace("?", "%s"), values)

    def executemany(self, sql: str, values: Iterable[Sequence[Any]]) -> None:
        if rows := list(values):
            self.connection.cursor().executemany(sql.replace("?", "%s"), rows)


class _StreamingSession(_Session):
    def execute(self, sql: str, values: Sequence[Any] = ()) -> Iterable[Any]:
        return self.connection.cursor().stream(sql.replace("?", "%s"), values)


class _PostgresDatabase:
    """The connection to the server, which is reopened if it drops. Migrates the schema."""

    def __init__(self, url: str) -> None:
        self._address = _Address(url)
        self._lock = threading.RLock()
        self._open()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[_Session]:
        with self._lock, self._address.as_store_error():
            try:
                self._connection.execute("")
            except psycopg.OperationalError:
                # A model's reply takes long enough for a restart or a proxy to end a connection.
                self.close()
                self._open()
            yield _Session(self._connection)

    @contextmanager
    def writing(self) -> Iterator[_Session]:
        with self.reading() as db, db.connection.transaction():
            db.execute("SELECT pg_advisory_xact_lock(?)", [_lock_key("writing")])
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[_Session]:
        with closing(self._connect()) as connection, self._address.as_store_error():
            connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield _StreamingSession(connection)

    @contextmanager
    def claim(self, claim: Claim) -> Iterator[ClaimOutcome]:
        """Take an advisory lock, which the server frees when the claim's connection ends."""
        key = [_lock_key(claim.project, claim.name)]
        with closing(self._connect()) as connection:
            with self._address.as_store_error():
                [(is_granted,)] = connection.execute("SELECT pg_try_advisory_lock(%s)", key)
                holder = (
                    None if is_granted else connection.execute(_SELECT_LOCK_HOLDER, key).fetchone()
                )
            try:
                yield ClaimOutcome(is_granted=is_granted, holder=holder[0] if holder else "")
            finally:
                with suppress(psycopg.Error):  # closing also frees the lock, but a moment later
                    connection.execute("SELECT pg_advisory_unlock_all()")

    def scrub(self) -> None:
        """Rewrite the tables, since a plain VACUUM leaves deleted rows' bytes in their files."""
        statement = "VACUUM (FULL, ANALYZE) asdt.artifacts, asdt.artifact_text, asdt.records"
        warnings: list[str] = []

        def on_notice(notice: psycopg.errors.Diagnostic) -> None:
            if notice.severity_nonlocalized == "WARNING":  # a non-owner gets no error, only this
                warnings.append(notice.message_primary or "")

        with closing(self._connect()) as connection:
            connection.add_notice_handler(on_notice)
            try:
                connection.execute(statement)
            except psycopg.Error as error:
                warnings.append(str(error).partition("\n")[0])
        if warnings:
            raise StoreError(
                f"the data is removed, but its text stays on the server ({warnings[0]}); "
                f"have the tables' owner run: {statement}"
            )

    def damage_error(self, cause: object) -> StoreError:
        return StoreError(
            f"the database {self._address.name} is damaged ({cause}) and was left as it is; "
            "restore it from a backup"
        )

    def _open(self) -> None:
        self._connection = self._connect()
        self.close = close_once(self, self._connection.close, self._lock)

    def _connect(self) -> psycopg.Connection[Any]:
        with self._address.as_store_error():
            connection = self._address.connect()
            connection.execute(
                _APPLY_SETTINGS, [list(_SESSION_SETTINGS), list(_SESSION_SETTINGS.values())]
            )
        return connection

    def _migrate(self) -> None:
        with self.reading() as db:
            if not self._pending_migrations(db):
                return  # without a write, so that a user who may only use the rows can connect
        with self.writing() as db:
            # CREATE SCHEMA IF NOT EXISTS needs a privilege that the schema's owner may not have.
            if not list(db.execute("SELECT FROM pg_namespace WHERE nspname = 'asdt'")):
                db.execute("CREATE SCHEMA asdt")
            for name, statements in self._pending_migrations(db):
                for statement in statements:
                    db.execute(statement)
                db.execute("INSERT INTO migrations VALUES (?, ?)", (name, now()))

    def _pending_migrations(self, db: _Session) -> list[tuple[str, tuple[str, ...]]]:
        find_table = "SELECT FROM pg_tables WHERE schemaname = 'asdt' AND tablename = 'migrations'"
        has_table = list(db.execute(find_table))
        version = len(list(db.execute("SELECT name FROM asdt.migrations"))) if has_table else 0
        return pending_migrations(POSTGRES_MIGRATIONS, version, self._address.name)


class _Address:
    """A parsed URL. Neither `name` nor any error from here contains the password."""

    def __init__(self, url: str) -> None:
        self._parts = parts = _parse_url(url)
        port = f":{parts['port']}" if parts.get("port") else ""
        self.name = f"postgresql://{parts.get('host', '')}{port}/{parts.get('dbname', '')}"

    def connect(self) -> psycopg.Connection[Any]:
        # Another client shows this name when it is refused a claim that this one holds.
        name = f"process {os.getpid()} on {socket.gethostname()}"
        options = _CONNECTION_DEFAULTS | self._parts
        options.update(application_name=name, client_encoding="utf8")
        # A plan that was prepared while a table was empty would make an import very slow.
        return psycopg.connect(autocommit=True, prepare_threshold=None, **options)

    @contextmanager
    def as_store_error(self) -> Iterator[None]:
        """Turn a driver's error into a `StoreError` that gives a fix and hides the password."""
        try:
            yield
        except (psycopg.Error, UnicodeError) as error:
            cause = str(error).strip().partition("\n")[0]
            if password := self._parts.get("password"):
                cause = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "***", cause)
            cause = " ".join(cause.rpartition(" failed: ")[2].split())
            fixes = (fix for kind, fix in _FIX_FOR_ERROR.items() if isinstance(error, kind))
            fix = next(fixes, _DEFAULT_FIX)
            raise StoreError(f"cannot use the database {self.name} ({cause}); {fix}") from None


def _parse_url(url: str) -> dict[str, Any]:
    """Return the connection options in a URL.

    A stray @ or / makes part of the password look like a host or a database, which an error would
    then show. So such a URL is refused.
    """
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


def _lock_key(*names: str) -> int:
    return int.from_bytes(hashlib.sha256(ascii(("asdt", *names)).encode()).digest()[:7])


def _text_to_index(artifact: Artifact) -> str:
    counts = Counter(split_words(" ".join(searchable_text(artifact))))
    text = "".join(
        f"{word[:_MAX_WORD_LENGTH]} " * min(count, _MAX_REPEATS) for word, count in counts.items()
    )
    return text.encode()[:_MAX_INDEXED_BYTES].decode(errors="ignore")
