"""The PostgreSQL store."""

from collections import Counter
from collections.abc import Iterable, Sequence

from asdt.contracts.artifacts import Artifact
from asdt.contracts.stores import Entry, Tally
from asdt.memory.postgres_server import PostgresDatabase
from asdt.memory.sql import SqlStore
from asdt.memory.tables import ONE_REVISION, Session, Tables, searchable, topic_of
from asdt.memory.words import split_words

# PostgreSQL refuses a row's index past a megabyte, and a word past two kilobytes.
_INDEXED_BYTES = 300_000
_REPEATS_COUNTED = 5
_WORD_LENGTH = 200


class PostgresStore(SqlStore):
    def __init__(self, url: str) -> None:
        self._server = PostgresDatabase(url)
        super().__init__(_PostgresTables(self._server))

    def load(self, entries: Iterable[Entry]) -> Tally:
        added = super().load(entries)
        # Until the planner has seen the new rows, it sorts a whole topic to find its newest.
        with self._server.reading() as db:
            db.execute("ANALYZE artifacts, artifact_text, records")
        return added

    def close(self) -> None:
        self._server.close()


class _PostgresTables(Tables):
    def index(self, db: Session, artifacts: Sequence[Artifact]) -> None:
        db.executemany(
            "INSERT INTO artifact_text "
            f"SELECT id, to_tsvector('asdt.stems', ?) FROM artifacts WHERE {ONE_REVISION}",
            [(_indexed(each), *topic_of(each), each.revision) for each in artifacts],
        )

    def search(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        return (
            "to_tsquery('asdt.stems', ?) AS wanted, artifact_text JOIN artifacts ON id = rowid "
            f"WHERE words @@ wanted AND {where} ORDER BY ts_rank(words, wanted, 1) DESC, id DESC",
            " | ".join(word[:_WORD_LENGTH] for word in split_words(" ".join(words))),
        )


def _indexed(artifact: Artifact) -> str:
    counts = Counter(split_words(" ".join(searchable(artifact))))
    text = "".join(f"{w[:_WORD_LENGTH]} " * min(n, _REPEATS_COUNTED) for w, n in counts.items())
    return text.encode()[:_INDEXED_BYTES].decode(errors="ignore")
