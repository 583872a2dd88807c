"""Splits code and paths into words, and looks words up in the cache's full-text tables."""

import posixpath
import re
import sqlite3
from collections.abc import Sequence

from asdt.store.search_words import split_words

_CAMEL_CASE_BOUNDARY = re.compile(r"(?=[A-Z])(?:(?<=[a-z0-9])|(?<=[A-Z])(?=.[a-z]{2}))")
_MAX_WORD_LENGTH = 60
_INDEX_FILE_NAMES = ("index", "__init__", "mod")


class WordIndex:
    """Queries on the full-text tables. A row's id is that of a file, or a commit's position.

    Pass only words of letters and digits, so that SQLite cannot take one for a search operator.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def stem_texts(self, texts: Sequence[str]) -> list[list[str]]:
        """Return the words of each text as the index would store them."""
        execute = self._connection.execute
        stems: list[list[str]] = [[] for _ in texts]
        execute("SAVEPOINT scratch")
        insert = "INSERT INTO request_words (rowid, words) VALUES (?, ?)"
        self._connection.executemany(insert, enumerate(texts))
        for position, stem in execute("SELECT doc, term FROM request_words_places ORDER BY offset"):
            stems[position].append(stem)
        execute("ROLLBACK TO scratch")  # a request is never stored
        return stems

    def count_by_row(self, table: str, stem: str) -> dict[int, int]:
        """Return how often the stem occurs in each row that has it."""
        query = f"SELECT doc, count(*) FROM {table}_places WHERE term = ? GROUP BY doc"
        return dict(self._connection.execute(query, (stem,)))

    def all_stems(self, table: str) -> list[str]:
        rows = self._connection.execute(f"SELECT DISTINCT term FROM {table}_places")
        return [stem for (stem,) in rows]

    def rows_with_phrase(self, table: str, words: Sequence[str]) -> set[int]:
        rows = self._connection.execute(f"SELECT rowid FROM {table}(?)", (f'"{" ".join(words)}"',))
        return {id for (id,) in rows}


def split_identifiers(text: str) -> str:
    """Turn `parseHTTPCookie` into `parse HTTP Cookie`. The index itself splits at punctuation."""
    return _CAMEL_CASE_BOUNDARY.sub(" ", text)


def code_words(text: str) -> list[str]:
    """Return the lowercase words of a text, with each identifier split into its parts."""
    return [word for word in split_words(split_identifiers(text)) if len(word) <= _MAX_WORD_LENGTH]


def name_and_folder(path: str) -> tuple[str, str]:
    """Return a file's name without its suffix, and its folder.

    An index file takes its folder's name: `src/cart/index.ts` gives `("cart", "src")`.
    """
    folder, _, name = path.rpartition("/")
    name = name.rpartition(".")[0] or name
    if folder and name in _INDEX_FILE_NAMES:
        folder, name = posixpath.split(folder)
    return name, folder
