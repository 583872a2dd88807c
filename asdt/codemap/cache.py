"""Where the index is kept. It is only a cache: whatever is wrong with it, it is built again."""

import sqlite3
import tempfile
import threading
import zlib
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from asdt.contracts.errors import StoreError
from asdt.contracts.text import digest
from asdt.system.checkout import Checkout

# MERGED: Where the index is kept. It is only a cache: whatever is wrong with it, it is built again.


_Result = TypeVar("_Result")
_BUSY_SECONDS = 120  # another process may be making the first map of a large repository
_WORDS = "tokenize = 'porter unicode61 remove_diacritics 2'"
WORD_TABLES = ("name_words", "folder_words", "text_words")
_TABLES = (
    """CREATE TABLE files (id INTEGER PRIMARY KEY, path TEXT UNIQUE, signature TEXT, content TEXT,
    role TEXT, language TEXT, problem TEXT, is_program INTEGER, length INTEGER, checksum INTEGER,
    outline BLOB)""",
    "CREATE TABLE commits (place INTEGER PRIMARY KEY, id TEXT, subject TEXT, time INT, paths TEXT)",
    "CREATE TABLE head (id TEXT, boundary TEXT)",
    *(
        statement
        for name in (*WORD_TABLES, "commit_words", "request_words")
        for statement in (
            f"CREATE VIRTUAL TABLE {name} USING fts5(words, columnsize = 0, {_WORDS})",
            f"CREATE VIRTUAL TABLE {name}_places USING fts5vocab({name}, instance)",
        )
    ),
)


class Cache:
    def __init__(self, checkout: Checkout) -> None:
        self._checkout = checkout
        self._lock = threading.Lock()
        self._in_memory: sqlite3.Connection | None = None

    def use(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Do `work` in one transaction, with no other thread or process in between."""
        with self._lock:
            if not self._in_memory:
                # A folder that is read-only, full or held for too long costs only speed.
                with suppress(sqlite3.Error, OSError, StoreError):
                    return self._on_disk(work)
                self._in_memory = _connect(":memory:")
            return _transact(self._in_memory, work)

    def close(self) -> None:
        with self._lock:
            if self._in_memory:
                self._in_memory.close()
            self._in_memory = None

    def exists(self) -> bool:
        with suppress(StoreError):
            return self._file.exists()
        return False

    @property
    def _file(self) -> Path:
        return self._checkout.state_folder / "codebase" / f"{digest(str(self._checkout.root))}.db"

    def _on_disk(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        root, file = self._checkout.root, self._file
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            _forget_removed_worktrees(file.parent)
            file.with_suffix(".root").write_bytes(bytes(root))
            _start_from_another_worktree(file)
        try:
            with closing(_connect(file)) as connection:
                return _transact(connection, work)
        except (sqlite3.Error, ValueError) as error:
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
        file.unlink(missing_ok=True)
        with closing(_connect(file)) as connection:
            return _transact(connection, work)


def _connect(file: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(
        file, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def _transact(
    connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], _Result]
) -> _Result:
    connection.execute("PRAGMA synchronous = OFF")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        [(version,)] = connection.execute("PRAGMA user_version")
        if not version:
            for statement in _TABLES:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {_version()}")
        elif version != _version():
            raise sqlite3.DatabaseError("another version wrote this cache")
        return work(connection)


@cache
def _version() -> int:
    """Stands for the code that fills the cache, so that nobody has to remember to raise it."""
    package = Path(__file__).parent
    sources = sorted([*package.glob("*.py"), *package.parent.glob("secrets/*.py")])
    return zlib.crc32(b"".join(source.read_bytes() for source in sources)) >> 1 or 1


def _forget_removed_worktrees(folder: Path) -> None:
    for note in folder.glob("*.root"):
        with suppress(OSError, ValueError):
            if not Path(note.read_text()).exists():
                note.with_suffix(".db").unlink(missing_ok=True)
                note.unlink()


def _start_from_another_worktree(file: Path) -> None:
    """Most of its files are the same, and those need only be hashed."""
    with suppress(sqlite3.Error, OSError):
        if newest := max(file.parent.glob("*.db"), key=lambda f: f.stat().st_mtime, default=None):
            with (
                tempfile.TemporaryDirectory(dir=file.parent) as folder,
                closing(sqlite3.connect(newest, timeout=1)) as other,
            ):
                other.execute("VACUUM INTO ?", (f"{folder}/copy",))
                file.hardlink_to(f"{folder}/copy")  # fails if another process was quicker


# MERGED: Asks the cache where words occur.


class WordIndex:
    """Its words are only letters and digits, so that none can be taken for an operator."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def stems(self, texts: Sequence[str]) -> list[list[str]]:
        """Each text's words as the index would store them."""
        run = self._connection.execute
        stems: list[list[str]] = [[] for _ in texts]
        run("SAVEPOINT scratch")
        adding = "INSERT INTO request_words (rowid, words) VALUES (?, ?)"
        self._connection.executemany(adding, enumerate(texts))
        for place, stem in run("SELECT doc, term FROM request_words_places ORDER BY offset"):
            stems[place].append(stem)
        run("ROLLBACK TO scratch")  # a request is never stored
        return stems

    def counts(self, table: str, stem: str) -> dict[int, int]:
        """How often each row has the stem."""
        query = f"SELECT doc, count(*) FROM {table}_places WHERE term = ? GROUP BY doc"
        return dict(self._connection.execute(query, (stem,)))

    def vocabulary(self, table: str) -> list[str]:
        rows = self._connection.execute(f"SELECT DISTINCT term FROM {table}_places")
        return [stem for (stem,) in rows]

    def with_phrase(self, table: str, words: Sequence[str]) -> set[int]:
        rows = self._connection.execute(f"SELECT rowid FROM {table}(?)", (f'"{" ".join(words)}"',))
        return {id for (id,) in rows}
