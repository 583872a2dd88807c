"""A store on SQL tables: all that SQLite and PostgreSQL have in common."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.stores import (
    ArtifactQuery,
    Claim,
    ClaimOutcome,
    Entry,
    Erasure,
    FoundArtifacts,
    FoundRecords,
    Record,
    RecordQuery,
    Selection,
    Tally,
)
from asdt.memory.loading import merge_dump
from asdt.memory.tables import ONE_RECORD, ONE_TOPIC, Session, Tables, key_of, topic_of

_NO_LIMIT = 2**62
_LAST_CHARACTER = "\U0010ffff"
_RECORDS = "SELECT project, kind, key, version, body FROM records"


class SqlStore:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.database

    def save_artifact(self, artifact: Artifact) -> Artifact:
        topic = topic_of(artifact)
        with self._database.writing() as db:
            if brief_id := artifact.provenance.brief_id:
                same = f"SELECT project, body FROM artifacts WHERE {ONE_TOPIC} AND brief_id = ?"
                if rows := list(db.execute(same, (*topic, brief_id))):
                    return self._tables.artifact(*rows[0])
            [(last,)] = db.execute(f"SELECT max(revision) FROM artifacts WHERE {ONE_TOPIC}", topic)
            saved = evolve(artifact, revision=(last or 0) + 1)
            self._tables.append(db, [saved])
        return saved

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts:
        where, values = _equal(
            project=query.project,
            change=query.change,
            topic_key=query.topic_key,
            kind=query.kind,
            is_latest=None if query.every_revision else 1,
        )
        # By revision where possible, so that the planner takes the narrowest index.
        order = "revision" if query.change and query.topic_key else "id"
        source = f"artifacts WHERE {where} ORDER BY {order} DESC"
        if query.words:
            source, wanted = self._tables.search(where, query.words)
            values.insert(0, wanted)
        with self._database.reading() as db:
            rows = db.execute(
                f"SELECT project, body FROM {source} LIMIT ?", (*values, _most(query.limit))
            )
            return FoundArtifacts(artifacts=tuple(self._tables.artifact(*row) for row in rows))

    def save_record(self, record: Record) -> Record | None:
        saved = evolve(record, version=record.version + 1)
        with self._database.writing() as db:
            if _version(db, record) != record.version:
                return None
            if record.version:
                db.execute(f"DELETE FROM records WHERE {ONE_RECORD}", key_of(record))
            self._tables.add_records(db, [saved])  # its new id makes it the most recent
        return saved

    def find_records(self, query: RecordQuery) -> FoundRecords:
        where, values = _equal(project=query.project, kind=query.kind, key=query.key)
        if query.prefix:
            where += " AND key >= ? AND key < ?"
            values += [query.prefix, query.prefix + _LAST_CHARACTER]
        # The plus sign makes the planner take the index of keys.
        order = "id" if query.key is None and not query.prefix else "+id"
        with self._database.reading() as db:
            rows = db.execute(
                f"{_RECORDS} WHERE {where} ORDER BY {order} DESC LIMIT ?",
                (*values, _most(query.limit)),
            )
            return FoundRecords(records=tuple(self._tables.record(*row) for row in rows))

    def remove_record(self, record: Record) -> Tally:
        with self._database.writing() as db:
            if not record.version or _version(db, record) != record.version:
                return Tally()
            db.execute(f"DELETE FROM records WHERE {ONE_RECORD}", key_of(record))
        return Tally(records=1)

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]:
        return self._database.claim(claim)

    def dump(self, selection: Selection) -> Iterator[Entry]:
        in_order, project = "WHERE project = ? ORDER BY id", (selection.project,)
        with self._database.snapshot() as db:
            for row in db.execute(f"SELECT project, body FROM artifacts {in_order}", project):
                yield self._tables.artifact(*row)
            for row in db.execute(f"{_RECORDS} {in_order}", project):
                yield self._tables.record(*row)

    def load(self, entries: Iterable[Entry]) -> Tally:
        with self._database.writing() as db:
            return merge_dump(self._tables, db, entries)

    def erase(self, erasure: Erasure) -> Tally:
        change = (erasure.project, erasure.change)
        with self._database.writing() as db:
            topics = "SELECT DISTINCT topic_key FROM artifacts WHERE project = ? AND change = ?"
            revisions = sum(
                self._tables.drop(db, (*change, key))
                for (key,) in list(db.execute(topics, change))
                if erasure.topic_keys is None or key in erasure.topic_keys
            )
            alike = db.execute(
                "SELECT project, kind, key FROM records WHERE project = ? AND key >= ? AND key < ?",
                (*change, erasure.change + _LAST_CHARACTER),
            )
            keys = [row for row in alike if erasure.covers(*row[1:])]
            db.executemany(f"DELETE FROM records WHERE {ONE_RECORD}", keys)
        self._database.scrub()
        return Tally(artifacts=revisions, records=len(keys))


def _version(db: Session, record: Record) -> int:
    rows = list(db.execute(f"SELECT version FROM records WHERE {ONE_RECORD}", key_of(record)))
    return int(rows[0][0]) if rows else 0


def _most(limit: int | None) -> int:
    return _NO_LIMIT if limit is None or limit < 0 else min(limit, _NO_LIMIT)


def _equal(**columns: object) -> tuple[str, list[object]]:
    given = {name: value for name, value in columns.items() if value is not None}
    return " AND ".join(f"{name} = ?" for name in given), list(given.values())
