"""The SQLite store."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from asdt.contracts.artifacts import Artifact, now
from asdt.contracts.errors import StoreError
from asdt.contracts.stores import Claim, ClaimOutcome
from asdt.store.migrations import APPLICATION_ID, MIGRATIONS, still_to_apply
from asdt.store.sql import ONE_REVISION, Session, SqlStore, Tables, closer, searchable, topic_of
from asdt.system.locks import try_byte_lock

# MERGED: Opens, creates and migrates the SQLite file, and never takes a damaged one for empty.


_BUSY_SECONDS = 60
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class SqliteDatabase:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._claims = Path(f"{path.resolve()}.claims")
        self._lock = threading.RLock()
        self._is_gathering = False
        with self._explained():
            if not path.exists():
                _create(path)
            # SQLite would take an empty file for a new database, and discard its log.
            if path.stat().st_size == 0:
                raise self.damaged("the file is empty")
            self._connection = _connect(path)
            self.close = closer(self, self._connection.close, self._lock)
            if _pragma(self._connection, "application_id") != APPLICATION_ID:
                raise self.damaged("it is not an asdt database")
            if _pragma(self._connection, "user_version") != len(MIGRATIONS):
                _migrate(self._connection, path)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.reading() as connection:
            if self._is_gathering:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def in_one_commit(self, save: Callable[[], object]) -> None:
        with self.writing():  # whose lock keeps other threads from seeing the flag
            try:
                self._is_gathering = True
                save()
            finally:
                self._is_gathering = False

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), closing(_connect(self.path)) as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def claim(self, claim: Claim) -> Iterator[ClaimOutcome]:
        with ExitStack() as holding:
            with self._explained():
                lock = try_byte_lock(self._claims, [claim.project, claim.name])
                is_granted = holding.enter_context(lock)
            yield ClaimOutcome(is_granted=is_granted)

    def scrub(self) -> None:
        """Deleted text lingers in the search index, in freed pages and in the log."""
        with self.reading() as connection:
            connection.execute("INSERT INTO artifact_text (artifact_text) VALUES ('rebuild')")
            connection.execute("VACUUM")
            is_in_use = _pragma(connection, "wal_checkpoint(TRUNCATE)")
        if is_in_use:
            raise StoreError(
                f"it is forgotten, but its text stays in {self.path} while another program reads "
                "that file; close that program, then run `asdt memory list`"
            )

    def damaged(self, cause: object) -> StoreError:
        return StoreError(
            f"the database {self.path} is damaged ({cause}) and was left as it is; restore it "
            "from a backup, or move it aside to start a new one"
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
                raise self.damaged(error) from None
            raise StoreError(
                f"cannot use the database {self.path} ({error}); check that its folder is "
                "writable, the disk has room and no other program holds it"
            ) from None


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _create(path: Path) -> None:
    """The file appears whole or not at all, however many processes start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_connect(path.with_name(path.name + ".lock"))) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if path.exists():
            return
        draft = path.with_name(path.name + ".new")
        draft.unlink(missing_ok=True)
        with closing(_connect(draft)) as connection:
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            _migrate(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
        # The log of a database that was moved aside must not be replayed into this one.
        if (log := path.with_name(path.name + "-wal")).exists():
            log.replace(log.with_name(f"{log.name}.{now()[:19].replace(':', '')}"))
        draft.replace(path)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = _pragma(connection, "user_version")
        for name, statements in still_to_apply(MIGRATIONS, version, str(path)):
            for statement in statements:
                connection.execute(statement)
            connection.execute("INSERT INTO migrations VALUES (?, ?)", (name, now()))
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


# MERGED: The SQLite store.


class SqliteStore(SqlStore):
    def __init__(self, path: Path, *, is_private: bool) -> None:
        self.is_private = is_private  # to one repository
        self._file = SqliteDatabase(path)
        super().__init__(_SqliteTables(self._file))

    def close(self) -> None:
        self._file.close()

    def in_one_commit(self, save: Callable[[], object]) -> None:
        """All that `save` stores reaches the disk together, or none of it does."""
        self._file.in_one_commit(save)

    def rename_project(self, old: str, new: str) -> None:
        with self._file.writing() as db:
            for table in ("artifacts", "records"):
                db.execute(
                    f"UPDATE OR IGNORE {table} SET project = ? WHERE project = ?", (new, old)
                )

    def check(self) -> None:
        """Read every page, to find damage that no query has met yet."""
        with self._file.reading() as db:
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
        if verdict != "ok":
            raise self._file.damaged(verdict)


class _SqliteTables(Tables):
    def index(self, db: Session, artifacts: Sequence[Artifact]) -> None:
        db.executemany(
            "INSERT INTO artifact_text (rowid, title, request, payload) "
            f"VALUES ((SELECT id FROM artifacts WHERE {ONE_REVISION}), ?, ?, ?)",
            [(*topic_of(each), each.revision, *searchable(each)) for each in artifacts],
        )

    def search(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        return (
            "artifact_text CROSS JOIN artifacts ON id = artifact_text.rowid "
            f"WHERE artifact_text MATCH ? AND {where} ORDER BY bm25(artifact_text), id DESC",
            " OR ".join('"' + word.replace('"', '""') + '"' for word in words),
        )
