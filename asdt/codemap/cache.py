"""The SQLite file that holds one worktree's index of files and commits.

The file is only a cache: if anything is wrong with it, it is deleted and built again.
"""

import sqlite3
import tempfile
import threading
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from asdt.contracts.errors import StoreError
from asdt.contracts.text import digest
from asdt.system.checkout import Checkout

_Result = TypeVar("_Result")
_BUSY_SECONDS = 120  # another process may be making the first map of a large repository
_TOKENIZER = "tokenize = 'porter unicode61 remove_diacritics 2'"
WORD_TABLES = ("name_words", "folder_words", "text_words")
_SCHEMA = (
    """CREATE TABLE files (id INTEGER PRIMARY KEY, path TEXT UNIQUE, signature TEXT,
    content_hash TEXT, role TEXT, language TEXT, problem TEXT, is_program INTEGER, length INTEGER,
    checksum INTEGER, outline BLOB)""",
    """CREATE TABLE commits (position INTEGER PRIMARY KEY, id TEXT, subject TEXT, time INT,
    paths TEXT)""",
    "CREATE TABLE head (id TEXT, boundary TEXT)",
    *(
        statement
        for name in (*WORD_TABLES, "commit_words", "request_words")
        for statement in (
            f"CREATE VIRTUAL TABLE {name} USING fts5(words, columnsize = 0, {_TOKENIZER})",
            f"CREATE VIRTUAL TABLE {name}_places USING fts5vocab({name}, instance)",
        )
    ),
)


class Cache:
    def __init__(self, checkout: Checkout) -> None:
        self._checkout = checkout
        self._lock = threading.Lock()
        self._in_memory: sqlite3.Connection | None = None

    def run(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Call `work` in one transaction, with no other thread or process in between."""
        with self._lock:
            if not self._in_memory:
                # If the disk is read-only, full or locked for too long, keep the index in memory.
                with suppress(sqlite3.Error, OSError, StoreError):
                    return self._run_on_disk(work)
                self._in_memory = _connect(":memory:")
            return _run_in_transaction(self._in_memory, work)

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

    def _run_on_disk(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        root, file = self._checkout.root, self._file
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            _delete_caches_of_removed_worktrees(file.parent)
            file.with_suffix(".root").write_bytes(bytes(root))
            _copy_from_another_worktree(file)
        try:
            with closing(_connect(file)) as connection:
                return _run_in_transaction(connection, work)
        except (sqlite3.Error, ValueError) as error:
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
        # The file is damaged or from another version of asdt, so start again.
        file.unlink(missing_ok=True)
        with closing(_connect(file)) as connection:
            return _run_in_transaction(connection, work)


def _connect(file: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(
        file, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def _run_in_transaction(
    connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], _Result]
) -> _Result:
    connection.execute("PRAGMA synchronous = OFF")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        [(version,)] = connection.execute("PRAGMA user_version")
        if not version:
            for statement in _SCHEMA:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {_code_version()}")
        elif version != _code_version():
            raise sqlite3.DatabaseError("another version wrote this cache")
        return work(connection)


@cache
def _code_version() -> int:
    """Return a checksum of the code that fills the cache, so that editing it resets the cache."""
    package = Path(__file__).parent
    sources = sorted([*package.glob("*.py"), *package.parent.glob("secrets/*.py")])
    return zlib.crc32(b"".join(source.read_bytes() for source in sources)) >> 1 or 1


def _delete_caches_of_removed_worktrees(folder: Path) -> None:
    """Delete each `.db` file whose worktree, named in the `.root` file beside it, is gone."""
    for root_file in folder.glob("*.root"):
        with suppress(OSError, ValueError):
            if not Path(root_file.read_text()).exists():
                root_file.with_suffix(".db").unlink(missing_ok=True)
                root_file.unlink()


def _copy_from_another_worktree(file: Path) -> None:
    """Start from the newest other cache, so that unchanged files are hashed but not parsed."""
    with suppress(sqlite3.Error, OSError):
        if newest := max(file.parent.glob("*.db"), key=lambda f: f.stat().st_mtime, default=None):
            with (
                tempfile.TemporaryDirectory(dir=file.parent) as folder,
                closing(sqlite3.connect(newest, timeout=1)) as other,
            ):
                other.execute("VACUUM INTO ?", (f"{folder}/copy",))
                file.hardlink_to(f"{folder}/copy")  # fails if another process made it first
