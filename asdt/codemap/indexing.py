"""Brings the cache up to date with the files, reading only those that changed."""

import json
import os
import posixpath
import re
import sqlite3
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from attrs import frozen

from asdt.codemap.cache import WORD_TABLES
from asdt.codemap.languages import is_minified, language_of, role_of
from asdt.codemap.symbols import FileOutline, outline_of
from asdt.contracts.codebase import Commit
from asdt.contracts.errors import UnreadableFile
from asdt.files.tree import MAX_FILE_BYTES, Tree
from asdt.secrets import holds_secrets, mask_secrets
from asdt.secrets.by_context import MASK
from asdt.store.search_words import split_words
from asdt.system.checkout import Checkout
from asdt.system.git import git

# MERGED: The words in code and in paths.


_HUMP = re.compile(r"(?=[A-Z])(?:(?<=[a-z0-9])|(?<=[A-Z])(?=.[a-z]{2}))")
_LONGEST_WORD = 60
_STANDS_FOR_ITS_FOLDER = ("index", "__init__", "mod")


def split_identifiers(text: str) -> str:
    """Parts `parseHTTPCookie` into words. The index itself splits at any punctuation."""
    return _HUMP.sub(" ", text)


def words_of(text: str) -> list[str]:
    return [word for word in split_words(split_identifiers(text)) if len(word) <= _LONGEST_WORD]


def name_and_folder(path: str) -> tuple[str, str]:
    """What a file is called, without its suffix, and where it is."""
    folder, _, name = path.rpartition("/")
    name = name.rpartition(".")[0] or name
    if folder and name in _STANDS_FOR_ITS_FOLDER:
        folder, name = posixpath.split(folder)
    return name, folder


# MERGED: Brings the cache up to date with the files, reading only those that changed.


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


# MERGED: Reads one file into what the cache keeps of it.


# How much of a file's text can be searched, by its role. Symbols are kept from all of it.
_SEARCHED_CHARACTERS = {"source": 400_000, "test": 100_000, "generated": 2_000, "vendored": 2_000}
_SEARCHED_OTHERWISE = 30_000


@frozen(kw_only=True)
class IndexEntry:
    role: str = ""
    language: str = ""
    problem: str = ""  # why the file was skipped
    is_program: bool = False
    outline: str = ""  # JSON: the number of lines, the symbols and the imports
    text_words: str = ""


def content_of(tree: Tree, path: str) -> str | None:
    """Stands for a file's bytes, or is None for a file that is not to be read."""
    with suppress(OSError):
        if not holds_secrets(path) and (tree.root / path).lstat().st_size <= MAX_FILE_BYTES:
            return tree.id_of(path)
    return None


def read_entry(tree: Tree, path: str) -> IndexEntry:
    if holds_secrets(path):
        return IndexEntry(problem="may hold secrets")
    try:
        if tree.relative(path) != path:
            return IndexEntry(problem="link to another file")
        text = tree.read(path)
    except UnreadableFile as error:
        return IndexEntry(problem=error.reason)
    role, language = role_of(path, text), language_of(path, text)
    is_bundle = bool(language) and is_minified(text)
    masked = mask_secrets(text, path=path)
    outline = outline_of(path, language, text) if language and not is_bundle else FileOutline()
    if masked != text:
        # Masked text may not parse, so the names are checked against it instead.
        outline.symbols = [symbol for symbol in outline.symbols if symbol.name in masked]
        outline.imports = [each for each in outline.imports if each.name in masked]
    lines = text.count("\n") + (text[-1:] not in "\n")
    searched = masked[: _SEARCHED_CHARACTERS.get(role, _SEARCHED_OTHERWISE)].replace(MASK, " ")
    is_script = bool(language) and text.startswith("#!/")
    return IndexEntry(
        role=role,
        language=language,
        problem="unparsable" if outline.has_errors else "minified" if is_bundle else "",
        is_program=role == "source" and (outline.is_program or is_script),
        outline=json.dumps([lines, outline.symbols, outline.imports]) if language else "",
        text_words=split_identifiers(searched),
    )


# MERGED: Keeps git's recent history in the cache, reading only the commits that are new.


MOST_COMMITS = 3_000
_LONGEST_SUBJECT = 1_000
_Row = tuple[str, str, int, str]


def refresh_commits(connection: sqlite3.Connection, checkout: Checkout) -> None:
    if not checkout.git_top:
        return
    printed = _git(checkout, "rev-parse", "--git-path", "shallow", "--verify", "HEAD")
    shallow, _, head = printed.rstrip().rpartition("\n")
    # Deepening a shallow clone leaves its head, but changes what its oldest commits did.
    boundary = file.read_text() if (file := checkout.root / shallow).is_file() else ""
    before = connection.execute("SELECT id, boundary FROM head").fetchone()
    if before == (head, boundary):
        return
    if before and before[1] != boundary:
        connection.execute("DELETE FROM commits")
    ids = _git(checkout, "rev-list", "--no-merges", f"-n{MOST_COMMITS}", "HEAD", "--").split()
    rows = {r[0]: r for r in connection.execute("SELECT id, subject, time, paths FROM commits")}
    if missing := [id for id in ids if id not in rows]:
        rows |= {row[0]: row for row in _read_commits(checkout, missing)}
    for table in ("head", "commits", "commit_words"):
        connection.execute(f"DELETE FROM {table}")
    connection.execute("INSERT INTO head VALUES (?, ?)", (head, boundary))
    for place, row in enumerate(rows[id] for id in ids if id in rows):
        connection.execute("INSERT INTO commits VALUES (?, ?, ?, ?, ?)", (place, *row))
        words = split_identifiers(row[1])
        connection.execute("INSERT INTO commit_words (rowid, words) VALUES (?, ?)", (place, words))


def stored_commits(connection: sqlite3.Connection) -> tuple[Commit, ...]:
    rows = connection.execute("SELECT id, subject, time, paths FROM commits ORDER BY place")
    return tuple(
        Commit(id=id, subject=subject, time=time, paths=tuple(json.loads(paths)))
        for id, subject, time, paths in rows
    )


def _read_commits(checkout: Checkout, ids: list[str]) -> list[_Row]:
    from asdt.secrets import mask_secrets

    # No path starts with a slash, so one marks where each commit starts.
    shape = ("--format=/%H %ct %s", "--name-only", "-z", "--relative", "--encoding=UTF-8")
    plain = ("--no-renames", "--no-show-signature", "--no-color", "--no-walk=unsorted")
    printed = _git(checkout, "log", *shape, *plain, *ids, "--")
    rows = []
    for commit in f"\0{printed}".split("\0/")[1:]:
        heading, _, listed = commit.partition("\0")
        id, time, subject = heading.split(" ", 2)
        paths = [path for path in listed.removeprefix("\n").split("\0") if path]
        subject = mask_secrets(subject)[:_LONGEST_SUBJECT]
        rows.append((id, subject, int(time or 0), json.dumps(paths)))
    return rows


def _git(checkout: Checkout, *arguments: str) -> str:
    # A partial clone would otherwise fetch what it lacks, from an address that it chooses.
    return git(checkout.root, "-c", "protocol.allow=never", *arguments, may_fail=True) or ""
