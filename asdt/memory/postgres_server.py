"""Connects to PostgreSQL, migrates asdt's schema there, and holds claims."""

import hashlib
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg

from asdt.contracts.artifacts import now
from asdt.contracts.errors import StoreError
from asdt.contracts.stores import Claim, ClaimOutcome
from asdt.memory.closers import closer
from asdt.memory.migrations import POSTGRES_MIGRATIONS, still_to_apply
from asdt.memory.postgres_address import Address

_SETTINGS = {
    "search_path": "asdt",
    "default_transaction_isolation": "read committed",  # a writer sees what the last one did
    "lock_timeout": "120s",
    "idle_in_transaction_session_timeout": "60s",  # a stalled writer does not stop the team
    "idle_session_timeout": "0",  # a claim's connection is idle for as long as its work takes
    "jit": "off",
    # The server notices a machine that has vanished, and frees its claims.
    "tcp_keepalives_idle": "20",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "4",
}
_APPLY_SETTINGS = """
    SELECT set_config(name, wanted, false)
    FROM unnest(%s::text[], %s::text[]) AS ours (name, wanted)
    WHERE current_setting(name, true) IS NOT NULL
"""
_HOLDER = """
    SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
        AND (classid::bigint << 32 | objid::bigint) = %s
"""


class _Session:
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


class PostgresDatabase:
    def __init__(self, url: str) -> None:
        self._address = Address(url)
        self._lock = threading.RLock()
        self._open()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[_Session]:
        with self._lock, self._address.explained():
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
        with closing(self._connect()) as connection, self._address.explained():
            connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield _StreamingSession(connection)

    @contextmanager
    def claim(self, claim: Claim) -> Iterator[ClaimOutcome]:
        """A claim is an advisory lock, which the server frees when its connection ends."""
        key = [_lock_key(claim.project, claim.name)]
        with closing(self._connect()) as connection:
            with self._address.explained():
                [(is_granted,)] = connection.execute("SELECT pg_try_advisory_lock(%s)", key)
                holder = None if is_granted else connection.execute(_HOLDER, key).fetchone()
            try:
                yield ClaimOutcome(is_granted=is_granted, holder=holder[0] if holder else "")
            finally:
                with suppress(psycopg.Error):  # closing frees it too, but only a moment later
                    connection.execute("SELECT pg_advisory_unlock_all()")

    def scrub(self) -> None:
        """A plain VACUUM would leave deleted rows' bytes in the tables' files."""
        statement = "VACUUM (FULL, ANALYZE) asdt.artifacts, asdt.artifact_text, asdt.records"
        warnings: list[str] = []

        def note(notice: psycopg.errors.Diagnostic) -> None:
            if notice.severity_nonlocalized == "WARNING":  # all that a table's non-owner is told
                warnings.append(notice.message_primary or "")

        with closing(self._connect()) as connection:
            connection.add_notice_handler(note)
            try:
                connection.execute(statement)
            except psycopg.Error as error:
                warnings.append(str(error).partition("\n")[0])
        if warnings:
            raise StoreError(
                f"it is forgotten, but its text stays in the server's files ({warnings[0]}); "
                f"have the tables' owner run: {statement}"
            )

    def damaged(self, cause: object) -> StoreError:
        return StoreError(
            f"the database {self._address.name} is damaged ({cause}) and was left as it is; "
            "restore it from a backup"
        )

    def _open(self) -> None:
        self._connection = self._connect()
        self.close = closer(self, self._connection.close, self._lock)

    def _connect(self) -> psycopg.Connection[Any]:
        with self._address.explained():
            connection = self._address.connect()
            connection.execute(_APPLY_SETTINGS, [list(_SETTINGS), list(_SETTINGS.values())])
        return connection

    def _migrate(self) -> None:
        with self.reading() as db:
            if not self._unapplied(db):
                return  # so a user who may only read and write rows can get this far
        with self.writing() as db:
            # Even with IF NOT EXISTS, it takes a right that the schema's owner may not have.
            if not list(db.execute("SELECT FROM pg_namespace WHERE nspname = 'asdt'")):
                db.execute("CREATE SCHEMA asdt")
            for name, statements in self._unapplied(db):
                for statement in statements:
                    db.execute(statement)
                db.execute("INSERT INTO migrations VALUES (?, ?)", (name, now()))

    def _unapplied(self, db: _Session) -> list[tuple[str, tuple[str, ...]]]:
        ledger = "SELECT FROM pg_tables WHERE schemaname = 'asdt' AND tablename = 'migrations'"
        is_begun = list(db.execute(ledger))
        version = len(list(db.execute("SELECT name FROM asdt.migrations"))) if is_begun else 0
        return still_to_apply(POSTGRES_MIGRATIONS, version, self._address.name)


def _lock_key(*names: str) -> int:
    return int.from_bytes(hashlib.sha256(ascii(("asdt", *names)).encode()).digest()[:7])
