"""The SQLite store. A damaged file is reported and left alone, never treated as empty."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from asdt.contracts.artifacts import Artifact, now
from asdt.contracts.errors import StoreError
from asdt.contracts.stores import Claim, ClaimOutcome
from asdt.store.migrations import APPLICATION_ID, MIGRATIONS, pending_migrations
from asdt.store.sql import (
    ONE_REVISION,
    SqlSession,
    SqlStore,
    Tables,
    close_once,
    searchable_text,
    topic_columns,
)
from asdt.system.locks import try_byte_lock

_BUSY_SECONDS = 60
_DAMAGE_ERRORS = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class SqliteStore(SqlStore):
    def __init__(self, path: Path, *, is_private: bool) -> None:
        self.is_private = is_private  # whether only one repository uses this file
        self._sqlite = _SqliteDatabase(path)
        super().__init__(_SqliteTables(self._sqlite))

    def close(self) -> None:
        self._sqlite.close()

    def in_one_commit(self, save: Callable[[], object]) -> None:
        """Run `save` in one transaction, so that all or none of what it stores is kept."""
        self._sqlite.in_one_commit(save)

    def rename_project(self, old: str, new: str) -> None:
        with self._sqlite.writing() as db:
            for table in ("artifacts", "records"):
                db.execute(
                    f"UPDATE OR IGNORE {table} SET project = ? WHERE project = ?", (new, old)
                )

    def check(self) -> None:
        """Read every page, to find damage that no query has hit yet."""
        with self._sqlite.reading() as db:
            result = db.execute("PRAGMA quick_check(1)").fetchone()[0]
        if result != "ok":
            raise self._sqlite.damage_error(result)


class _SqliteTables(Tables):
    def index(self, db: SqlSession, artifacts: Sequence[Artifact]) -> None:
        db.executemany(
            "INSERT INTO artifact_text (rowid, title, request, payload) "
            f"VALUES ((SELECT id FROM artifacts WHERE {ONE_REVISION}), ?, ?, ?)",
            [
                (*topic_columns(artifact), artifact.revision, *searchable_text(artifact))
                for artifact in artifacts
            ],
        )

    def search_clause(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        return (
            "artifact_text CROSS JOIN artifacts ON id = artifact_text.rowid "
            f"WHERE artifact_text MATCH ? AND {where} ORDER BY bm25(artifact_text), id DESC",
            " OR ".join('"' + word.replace('"', '""') + '"' for word in words),
        )


class _SqliteDatabase:
    """The connection to the file, which is created and migrated as needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._claims_file = Path(f"{path.resolve()}.claims")
        self._lock = threading.RLock()
        self._is_in_one_commit = False
        with self._as_store_error():
            if not path.exists():
                _create(path)
            # SQLite would take an empty file for a new database, and discard its log.
            if path.stat().st_size == 0:
                raise self.damage_error("the file is empty")
            self._connection = _connect(path)
            self.close = close_once(self, self._connection.close, self._lock)
            if _pragma(self._connection, "application_id") != APPLICATION_ID:
                raise self.damage_error("it is not an asdt database")
            if _pragma(self._connection, "user_version") != len(MIGRATIONS):
                _migrate(self._connection, path)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._as_store_error():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.reading() as connection:
            if self._is_in_one_commit:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def in_one_commit(self, save: Callable[[], object]) -> None:
        with self.writing():  # its lock keeps other threads from seeing the flag
            try:
                self._is_in_one_commit = True
                save()
            finally:
                self._is_in_one_commit = False

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        with self._as_store_error(), closing(_connect(self.path)) as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def claim(self, claim: Claim) -> Iterator[ClaimOutcome]:
        with ExitStack() as stack:
            with self._as_store_error():
                lock = try_byte_lock(self._claims_file, [claim.project, claim.name])
                is_granted = stack.enter_context(lock)
            yield ClaimOutcome(is_granted=is_granted)

    def scrub(self) -> None:
        """Wipe deleted text from the search index, the freed pages and the write-ahead log."""
        with self.reading() as connection:
            connection.execute("INSERT INTO artifact_text (artifact_text) VALUES ('rebuild')")
            connection.execute("VACUUM")
            is_in_use = _pragma(connection, "wal_checkpoint(TRUNCATE)")
        if is_in_use:
            raise StoreError(
                f"the data is removed, but its text stays in {self.path} while another program "
                "reads that file; close that program, then run `asdt memory list`"
            )

    def damage_error(self, cause: object) -> StoreError:
        return StoreError(
            f"the database {self.path} is damaged ({cause}) and was left as it is; restore it "
            "from a backup, or move it aside to start a new one"
        )

    @contextmanager
    def _as_store_error(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_DAMAGE_ERRORS):
                raise self.damage_error(error) from None
            raise StoreError(
                f"cannot use the database {self.path} ({error}); check that its folder is "
                "writable, the disk has room and no other program has locked it"
            ) from None


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _create(path: Path) -> None:
    """Create the database atomically, however many processes start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_connect(path.with_name(path.name + ".lock"))) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if path.exists():
            return
        new_file = path.with_name(path.name + ".new")
        new_file.unlink(missing_ok=True)
        with closing(_connect(new_file)) as connection:
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            _migrate(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
        # The log of a database that was moved aside must not be replayed into this one.
        if (log := path.with_name(path.name + "-wal")).exists():
            log.replace(log.with_name(f"{log.name}.{now()[:19].replace(':', '')}"))
        new_file.replace(path)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = _pragma(connection, "user_version")
        for name, statements in pending_migrations(MIGRATIONS, version, str(path)):
            for statement in statements:
                connection.execute(statement)
            connection.execute("INSERT INTO migrations VALUES (?, ?)", (name, now()))
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
