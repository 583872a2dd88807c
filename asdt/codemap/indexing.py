"""Brings the cache up to date, reading only the files that changed and the commits that are new."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from asdt.codemap.cache import WORD_TABLES
from asdt.codemap.word_index import name_and_folder, split_identifiers
from asdt.contracts.codebase import Commit
from asdt.files.listings import is_settled, signature_of
from asdt.files.tree import MAX_FILE_BYTES, Tree
from asdt.secrets import holds_secrets, mask_secrets
from asdt.system.checkout import Checkout
from asdt.system.git import git

_MAX_COMMITS = 3_000
_MAX_SUBJECT_LENGTH = 1_000

_CommitRow = tuple[str, str, int, str]  # the id, the subject, the time and the paths as JSON


class IndexedFile(NamedTuple):
    """A row of the cache's `files` table. The fields are named after its columns."""

    id: int
    path: str
    role: str  # empty if the file was not read
    language: str
    problem: str  # why the file was skipped
    is_program: bool
    length: int  # of the text that can be searched
    checksum: int  # of `outline`
    outline: bytes  # JSON: the number of lines, the symbols, the imports and any `JvmNames`


def refresh_files(
    connection: sqlite3.Connection, tree: Tree, paths: Sequence[str]
) -> dict[str, IndexedFile]:
    """Make the cache hold exactly these files as they are now, and return them by path."""
    cached = dict(connection.execute("SELECT path, signature FROM files"))
    root, now = f"{tree.root}/", time.time_ns()
    changed = {}  # each file's signature and hash, taken before it is read
    for path in paths:
        signature = _stat_signature(root + path, now)
        if cached.pop(path, None) != signature or not signature:
            content_hash = _content_hash(tree, path)
            # If only its timestamps changed, a file is not read again.
            update = "UPDATE files SET signature = ? WHERE path = ? AND content_hash = ?"
            if not connection.execute(update, (signature, path, content_hash)).rowcount:
                changed[path] = signature, content_hash
    if changed:
        _index_files(connection, tree, changed)
    for path in cached:
        _remove_file(connection, path)
    rows = connection.execute(f"SELECT {', '.join(IndexedFile._fields)} FROM files")
    files = {row[1]: IndexedFile._make(row) for row in rows}
    # Check the outlines here: they are decoded on first use, too late to rebuild the cache.
    if len(files) != len(paths) or any(zlib.crc32(f.outline) != f.checksum for f in files.values()):
        raise sqlite3.DatabaseError("the cache is damaged")
    return files


def refresh_commits(connection: sqlite3.Connection, checkout: Checkout) -> None:
    """Make the cache hold the most recent commits of HEAD, without merges."""
    if not checkout.git_top:
        return
    output = _offline_git(checkout, "rev-parse", "--git-path", "shallow", "--verify", "HEAD")
    shallow_file, _, head = output.rstrip().rpartition("\n")
    # Deepening a shallow clone keeps its HEAD, but changes which files its oldest commits touch.
    boundary = file.read_text() if (file := checkout.root / shallow_file).is_file() else ""
    cached = connection.execute("SELECT id, boundary FROM head").fetchone()
    if cached == (head, boundary):
        return
    if cached and cached[1] != boundary:
        connection.execute("DELETE FROM commits")
    ids = _offline_git(
        checkout, "rev-list", "--no-merges", f"-n{_MAX_COMMITS}", "HEAD", "--"
    ).split()
    rows = {r[0]: r for r in connection.execute("SELECT id, subject, time, paths FROM commits")}
    if missing := [id for id in ids if id not in rows]:
        rows |= {row[0]: row for row in _read_commits(checkout, missing)}
    for table in ("head", "commits", "commit_words"):
        connection.execute(f"DELETE FROM {table}")
    connection.execute("INSERT INTO head VALUES (?, ?)", (head, boundary))
    for position, row in enumerate(rows[id] for id in ids if id in rows):
        connection.execute("INSERT INTO commits VALUES (?, ?, ?, ?, ?)", (position, *row))
        connection.execute(
            "INSERT INTO commit_words (rowid, words) VALUES (?, ?)",
            (position, split_identifiers(row[1])),
        )


def cached_commits(connection: sqlite3.Connection) -> tuple[Commit, ...]:
    """Return the commits in the cache, newest first."""
    rows = connection.execute("SELECT id, subject, time, paths FROM commits ORDER BY position")
    return tuple(
        Commit(id=id, subject=subject, time=time, paths=tuple(json.loads(paths)))
        for id, subject, time, paths in rows
    )


def index_version(connection: sqlite3.Connection) -> object:
    """Return a value that differs once any indexed file or the history does."""
    query = "SELECT path, content_hash FROM files UNION ALL SELECT id, boundary FROM head"
    return connection.execute(query).fetchall()


def _stat_signature(file: str, now: int) -> str:
    """Return a string that changes whenever the file does, or "" if its timestamps cannot tell."""
    try:
        signature = signature_of(os.lstat(file))
    except OSError:
        return ""
    return str(signature) if is_settled(signature, now) else ""


def _index_files(
    connection: sqlite3.Connection, tree: Tree, versions: Mapping[str, tuple[str, str | None]]
) -> None:
    from asdt.codemap.file_analysis import analyse_files

    for path, file in zip(versions, analyse_files(tree, list(versions)), strict=True):
        _remove_file(connection, path)
        outline = file.outline.encode()
        columns = (file.role, file.language, file.problem, file.is_program, len(file.text_words))
        id = connection.execute(
            "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (path, *versions[path], *columns, zlib.crc32(outline), outline),
        ).lastrowid
        if file.role:
            texts = (*map(split_identifiers, name_and_folder(path)), file.text_words)
            for table, words in zip(WORD_TABLES, texts, strict=True):
                connection.execute(f"INSERT INTO {table} (rowid, words) VALUES (?, ?)", (id, words))


def _remove_file(connection: sqlite3.Connection, path: str) -> None:
    for (id,) in connection.execute("SELECT id FROM files WHERE path = ?", (path,)).fetchall():
        for table in (*WORD_TABLES, "files"):
            connection.execute(f"DELETE FROM {table} WHERE rowid = ?", (id,))


def _content_hash(tree: Tree, path: str) -> str | None:
    """Return a hash of a file's bytes, or None if it may hold secrets, is too large or is gone."""
    with suppress(OSError):
        if not holds_secrets(path) and (tree.root / path).lstat().st_size <= MAX_FILE_BYTES:
            return tree.id_of(path)
    return None


def _read_commits(checkout: Checkout, ids: list[str]) -> list[_CommitRow]:
    # No path starts with a slash, so a slash marks where each commit starts.
    layout = ("--format=/%H %ct %s", "--name-only", "-z", "--relative", "--encoding=UTF-8")
    no_extras = ("--no-renames", "--no-show-signature", "--no-color", "--no-walk=unsorted")
    output = _offline_git(checkout, "log", *layout, *no_extras, *ids, "--")
    rows = []
    for commit in f"\0{output}".split("\0/")[1:]:
        heading, _, path_list = commit.partition("\0")
        id, timestamp, subject = heading.split(" ", 2)
        paths = [path for path in path_list.removeprefix("\n").split("\0") if path]
        subject = mask_secrets(subject)[:_MAX_SUBJECT_LENGTH]
        rows.append((id, subject, int(timestamp or 0), json.dumps(paths)))
    return rows


def _offline_git(checkout: Checkout, *arguments: str) -> str:
    """Run git with no network access, and return its output, or "" if it fails."""
    # A partial clone would otherwise fetch missing objects, from an address in its own settings.
    return git(checkout.root, "-c", "protocol.allow=never", *arguments, may_fail=True) or ""
