"""Ranks the files that a request is likely to touch."""

import sqlite3
from collections.abc import Mapping

from asdt.contracts.codebase import Match, Module
from asdt.contracts.errors import UsageError
from asdt.memory.words import keywords
from asdt.workspace.codebase.indexing import split_identifiers
from asdt.workspace.codebase.refresh import IndexedFile


def check_request(request: str, limit: int) -> None:
    if not request.strip():
        raise UsageError("the request is empty; say what you are looking for")
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")


def rank(
    connection: sqlite3.Connection,
    files: Mapping[str, IndexedFile],
    modules: Mapping[str, Module],
    request: str,
) -> list[Match]:
    query = " OR ".join(f'"{word}"' for word in keywords(split_identifiers(request)))
    paths = {file.id: path for path, file in files.items()}
    rows = connection.execute(
        "SELECT rowid, rank FROM text_words(?) ORDER BY rank", (query or '""',)
    )
    return [Match(path=paths[id], score=-score, why="its text matches") for id, score in rows]
