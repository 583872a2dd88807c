"""The PostgreSQL store."""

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
from asdt.store.migrations import POSTGRES_MIGRATIONS, still_to_apply
from asdt.store.search_words import split_words
from asdt.store.sql import ONE_REVISION, Session, SqlStore, Tables, closer, searchable, topic_of

# MERGED: Reads a PostgreSQL URL, and words errors so that its password is never in one.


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


# MERGED: Connects to PostgreSQL, migrates asdt's schema there, and holds claims.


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


# MERGED: The PostgreSQL store.


# PostgreSQL refuses a row's index past a megabyte, and a word past two kilobytes.
_INDEXED_BYTES = 300_000
_REPEATS_COUNTED = 5
_WORD_LENGTH = 200


class PostgresStore(SqlStore):
    def __init__(self, url: str) -> None:
        self._server = PostgresDatabase(url)
        super().__init__(_PostgresTables(self._server))

    def load(self, entries: Iterable[Entry]) -> Tally:
        added = super().load(entries)
        # Until the planner has seen the new rows, it sorts a whole topic to find its newest.
        with self._server.reading() as db:
            db.execute("ANALYZE artifacts, artifact_text, records")
        return added

    def close(self) -> None:
        self._server.close()


class _PostgresTables(Tables):
    def index(self, db: Session, artifacts: Sequence[Artifact]) -> None:
        db.executemany(
            "INSERT INTO artifact_text "
            f"SELECT id, to_tsvector('asdt.stems', ?) FROM artifacts WHERE {ONE_REVISION}",
            [(_indexed(each), *topic_of(each), each.revision) for each in artifacts],
        )

    def search(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        return (
            "to_tsquery('asdt.stems', ?) AS wanted, artifact_text JOIN artifacts ON id = rowid "
            f"WHERE words @@ wanted AND {where} ORDER BY ts_rank(words, wanted, 1) DESC, id DESC",
            " | ".join(word[:_WORD_LENGTH] for word in split_words(" ".join(words))),
        )


def _indexed(artifact: Artifact) -> str:
    counts = Counter(split_words(" ".join(searchable(artifact))))
    text = "".join(f"{w[:_WORD_LENGTH]} " * min(n, _REPEATS_COUNTED) for w, n in counts.items())
    return text.encode()[:_INDEXED_BYTES].decode(errors="ignore")
