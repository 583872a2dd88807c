"""Brings the cache up to date with the files, reading only those that changed."""

import os
import sqlite3
import time
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from asdt.workspace.codebase.cache import WORD_TABLES
from asdt.workspace.codebase.words import name_and_folder, split_identifiers
from asdt.workspace.tree import Tree

_SECOND = 1_000_000_000


class IndexedFile(NamedTuple):
    id: int
    path: str
    role: str
    language: str
    problem: str
    is_program: bool
    length: int  # of the text that can be searched
    checksum: int
    outline: bytes


def refresh_files(
    connection: sqlite3.Connection, tree: Tree, paths: Sequence[str]
) -> dict[str, IndexedFile]:
    known = dict(connection.execute("SELECT path, signature FROM files"))
    root, now = f"{tree.root}/", time.time_ns()
    for path in paths:
        signature = _signature(root + path, now)
        if known.pop(path, None) != signature or not signature:
            _update(connection, tree, path, signature)
    for path in known:
        _forget(connection, path)
    rows = connection.execute(f"SELECT {', '.join(IndexedFile._fields)} FROM files")
    files = {row[1]: IndexedFile._make(row) for row in rows}
    # Outlines are decoded on first use, when it would be too late to build them again.
    if len(files) != len(paths) or any(zlib.crc32(f.outline) != f.checksum for f in files.values()):
        raise sqlite3.DatabaseError("the cache is damaged")
    return files


def _signature(file: str, now: int) -> str:
    """Changes whenever the file does. It is empty while that cannot be relied on."""
    try:
        status = os.lstat(file)
    except OSError:
        return ""
    changed = status.st_ctime_ns
    # A second edit within one tick of the file system's clock would leave the same timestamps.
    if now - changed < (_SECOND // 20 if changed % _SECOND else 2 * _SECOND):
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {changed} {status.st_ino}"


def _update(connection: sqlite3.Connection, tree: Tree, path: str, signature: str) -> None:
    from asdt.workspace.codebase.indexing import content_of, read_entry

    content = content_of(tree, path)
    touch = "UPDATE files SET signature = ? WHERE path = ? AND content = ?"
    if connection.execute(touch, (signature, path, content)).rowcount:
        return
    _forget(connection, path)
    entry = read_entry(tree, path)
    outline = entry.outline.encode()
    facts = (entry.role, entry.language, entry.problem, entry.is_program, len(entry.text_words))
    id = connection.execute(
        "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (path, signature, content, *facts, zlib.crc32(outline), outline),
    ).lastrowid
    if entry.role:
        texts = (*map(split_identifiers, name_and_folder(path)), entry.text_words)
        for table, words in zip(WORD_TABLES, texts, strict=True):
            connection.execute(f"INSERT INTO {table} (rowid, words) VALUES (?, ?)", (id, words))


def _forget(connection: sqlite3.Connection, path: str) -> None:
    for (id,) in connection.execute("SELECT id FROM files WHERE path = ?", (path,)).fetchall():
        for table in (*WORD_TABLES, "files"):
            connection.execute(f"DELETE FROM {table} WHERE rowid = ?", (id,))
