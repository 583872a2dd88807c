"""The SQLite store."""

from collections.abc import Callable, Sequence
from pathlib import Path

from asdt.contracts.artifacts import Artifact
from asdt.memory.database import SqliteDatabase
from asdt.memory.sql import SqlStore
from asdt.memory.tables import ONE_REVISION, Session, Tables, searchable, topic_of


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
