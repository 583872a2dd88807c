"""The SQLite store."""

import json
from pathlib import Path
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.stores import (
    ArtifactQuery,
    FoundArtifacts,
    FoundRecords,
    Record,
    RecordQuery,
    Tally,
)
from asdt.memory.codec import from_data, texts_in, to_data
from asdt.memory.database import Database

_ONE_TOPIC = "project = ? AND change = ? AND topic_key = ?"


class SqliteStore:
    def __init__(self, path: Path, *, is_private: bool) -> None:
        self.is_private = is_private  # to one repository
        self._database = Database(path)

    def close(self) -> None:
        self._database.close()

    def save_artifact(self, artifact: Artifact) -> Artifact:
        topic = (artifact.project, artifact.change, artifact.topic_key)
        brief_id = artifact.provenance.brief_id or None
        with self._database.writing() as db:
            same = db.execute(
                f"SELECT project, body FROM artifacts WHERE {_ONE_TOPIC} AND brief_id = ?",
                (*topic, brief_id),
            ).fetchone()
            if same:
                return self._artifact(*same)
            previous_id, previous_revision = db.execute(
                f"SELECT id, max(revision) FROM artifacts WHERE {_ONE_TOPIC}", topic
            ).fetchone()
            db.execute("UPDATE artifacts SET is_latest = 0 WHERE id = ?", (previous_id,))
            db.execute("DELETE FROM artifact_text WHERE rowid = ?", (previous_id,))
            saved = evolve(artifact, revision=(previous_revision or 0) + 1)
            row = db.execute(
                "INSERT INTO artifacts VALUES (NULL, ?, ?, ?, ?, 1, ?, ?, ?)",
                (*topic, saved.revision, saved.kind, brief_id, json.dumps(to_data(saved))),
            )
            if saved.kind != "rejected":
                text = "\n".join(texts_in(saved.payload))
                db.execute(
                    "INSERT INTO artifact_text (rowid, title, request, payload) VALUES (?,?,?,?)",
                    (row.lastrowid, saved.topic_key, saved.request, text),
                )
        return saved

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts:
        where, values = _equal(
            project=query.project,
            change=query.change,
            topic_key=query.topic_key,
            kind=query.kind,
            is_latest=None if query.every_revision else 1,
        )
        tables, order = "artifacts", "id DESC"
        if query.change and query.topic_key:
            order = "revision DESC"  # so that the planner takes the narrowest index
        if query.words:
            tables = "artifact_text CROSS JOIN artifacts ON id = artifact_text.rowid"
            where += " AND artifact_text MATCH ?"
            values.append(" OR ".join('"' + word.replace('"', '""') + '"' for word in query.words))
            order = "bm25(artifact_text), id DESC"
        with self._database.reading() as db:
            rows = db.execute(
                f"SELECT project, body FROM {tables} WHERE {where} ORDER BY {order} LIMIT ?",
                (*values, -1 if query.limit is None else query.limit),
            )
            return FoundArtifacts(artifacts=tuple(self._artifact(*row) for row in rows))

    def save_record(self, record: Record) -> Record | None:
        key = (record.project, record.kind, record.key)
        with self._database.writing() as db:
            stored = db.execute(
                "SELECT version FROM records WHERE project = ? AND kind = ? AND key = ?", key
            ).fetchone()
            if (stored[0] if stored else 0) != record.version:
                return None
            db.execute(
                "INSERT OR REPLACE INTO records VALUES (NULL, ?, ?, ?, ?, ?)",
                (*key, record.version + 1, json.dumps(record.body)),
            )
        return evolve(record, version=record.version + 1)

    def find_records(self, query: RecordQuery) -> FoundRecords:
        where, values = _equal(project=query.project, kind=query.kind, key=query.key)
        order = "id DESC"
        if query.prefix:
            where += " AND key >= ? AND key < ?"
            values += [query.prefix, query.prefix + "\U0010ffff"]
            order = "+id DESC"  # so that the planner takes the index of keys
        with self._database.reading() as db:
            rows = db.execute(
                f"SELECT key, version, body FROM records WHERE {where} ORDER BY {order} LIMIT ?",
                (*values, -1 if query.limit is None else query.limit),
            ).fetchall()
        blank = Record(project=query.project, kind=query.kind, key="", body={})
        return FoundRecords(
            records=tuple(
                evolve(blank, key=key, version=version, body=self._parse(body))
                for key, version, body in rows
            )
        )

    def remove_record(self, record: Record) -> Tally:
        with self._database.writing() as db:
            removed = db.execute(
                "DELETE FROM records WHERE project = ? AND kind = ? AND key = ? AND version = ?",
                (record.project, record.kind, record.key, record.version),
            )
        return Tally(records=removed.rowcount)

    def rename_project(self, old: str, new: str) -> None:
        with self._database.writing() as db:
            for table in ("artifacts", "records"):
                db.execute(
                    f"UPDATE OR IGNORE {table} SET project = ? WHERE project = ?", (new, old)
                )

    def check(self) -> None:
        """Read every page, to find damage that no query has met yet."""
        with self._database.reading() as db:
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
        if verdict != "ok":
            raise self._database.damaged(verdict)

    def _artifact(self, project: str, body: str) -> Artifact:
        try:
            return from_data({**self._parse(body), "project": project}, Artifact)
        except (KeyError, TypeError, ValueError) as error:
            raise self._database.damaged(f"an artifact cannot be read: {error!r}") from None

    def _parse(self, body: str) -> Any:
        try:
            return json.loads(body)
        except (TypeError, ValueError) as error:
            raise self._database.damaged(f"a row cannot be read: {error}") from None


def _equal(**columns: object) -> tuple[str, list[object]]:
    given = {name: value for name, value in columns.items() if value is not None}
    return " AND ".join(f"{name} = ?" for name in given), list(given.values())
