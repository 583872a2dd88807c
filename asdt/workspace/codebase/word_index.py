"""Asks the cache where words occur."""

import sqlite3
from collections.abc import Sequence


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
