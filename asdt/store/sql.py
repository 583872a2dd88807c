"""A store on SQL tables: all that SQLite and PostgreSQL have in common."""

import json
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import StoreError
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
from asdt.store.codec import from_data, iter_strings, to_data

# MERGED: The rows that both SQL stores hold, and what a store needs from its database.


ONE_TOPIC = "project = ? AND change = ? AND topic_key = ?"
ONE_RECORD = "project = ? AND kind = ? AND key = ?"
ONE_REVISION = f"{ONE_TOPIC} AND revision = ?"

Topic = tuple[str, str, str]


class Session(Protocol):
    """Runs SQL with `?` for each value, as `sqlite3` does."""

    def execute(self, sql: str, values: Sequence[Any] = (), /) -> Iterable[Any]: ...

    def executemany(self, sql: str, values: Iterable[Sequence[Any]], /) -> object: ...


class SqlDatabase(Protocol):
    def reading(self) -> AbstractContextManager[Session]: ...

    def writing(self) -> AbstractContextManager[Session]:
        """A transaction. Writers take turns, so what one has read stays true."""

    def snapshot(self) -> AbstractContextManager[Session]:
        """For a long read of one moment, which gives its rows one at a time."""

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]: ...

    def scrub(self) -> None: ...

    def damaged(self, cause: object) -> StoreError: ...


class Tables(ABC):
    """Each database has its own kind of search index, and they are alike in all else."""

    def __init__(self, database: SqlDatabase) -> None:
        self.database = database

    @abstractmethod
    def index(self, db: Session, artifacts: Sequence[Artifact]) -> None:
        """Add stored artifacts to `artifact_text`."""

    @abstractmethod
    def search(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        """A statement from its FROM to its ORDER BY, and its first value."""

    def append(self, db: Session, artifacts: Sequence[Artifact]) -> None:
        """Add revisions, each numbered to follow the one before it in its topic."""
        latest = {topic_of(artifact): artifact for artifact in artifacts}
        first = {topic_of(artifact): artifact.revision for artifact in reversed(artifacts)}
        former = [(*topic, revision - 1) for topic, revision in first.items() if revision > 1]
        former_id = f"(SELECT id FROM artifacts WHERE {ONE_REVISION})"
        db.executemany(f"DELETE FROM artifact_text WHERE rowid = {former_id}", former)
        db.executemany(f"UPDATE artifacts SET is_latest = 0 WHERE {ONE_REVISION}", former)
        db.executemany(
            "INSERT INTO artifacts (project, change, topic_key, revision, is_latest, kind, "
            "brief_id, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [_row(each, is_latest=latest[topic_of(each)] is each) for each in artifacts],
        )
        self.index(db, [artifact for artifact in latest.values() if artifact.kind != "rejected"])

    def drop(self, db: Session, topic: Topic) -> int:
        """Remove every revision, and count them."""
        ids = f"SELECT id FROM artifacts WHERE {ONE_TOPIC}"
        count = len(list(db.execute(ids, topic)))
        db.execute(f"DELETE FROM artifact_text WHERE rowid IN ({ids})", topic)
        db.execute(f"DELETE FROM artifacts WHERE {ONE_TOPIC}", topic)
        return count

    def add_records(self, db: Session, records: Sequence[Record]) -> None:
        db.executemany(
            "INSERT INTO records (project, kind, key, version, body) VALUES (?, ?, ?, ?, ?)",
            [(*key_of(record), record.version, json.dumps(record.body)) for record in records],
        )

    def artifact(self, project: str, body: str) -> Artifact:
        try:
            return from_data({**self._parse(body), "project": project}, Artifact)
        except (KeyError, TypeError, ValueError) as error:
            raise self.database.damaged(f"an artifact cannot be read: {error!r}") from None

    def record(self, project: str, kind: str, key: str, version: int, body: str) -> Record:
        return Record(project=project, kind=kind, key=key, version=version, body=self._parse(body))

    def _parse(self, body: str) -> Any:
        try:
            return json.loads(body)
        except (TypeError, ValueError) as error:
            raise self.database.damaged(f"a row cannot be read: {error}") from None


def topic_of(artifact: Artifact) -> Topic:
    return artifact.project, artifact.change, artifact.topic_key


def key_of(record: Record) -> tuple[str, str, str]:
    return record.project, record.kind, record.key


def searchable(artifact: Artifact) -> tuple[str, str, str]:
    return artifact.topic_key, artifact.request, "\n".join(iter_strings(artifact.payload))


def unnumbered(artifact: Artifact) -> Artifact:
    return evolve(artifact, revision=0)


def _row(artifact: Artifact, *, is_latest: bool) -> tuple[object, ...]:
    brief_id, body = artifact.provenance.brief_id or None, json.dumps(to_data(artifact))
    return (*topic_of(artifact), artifact.revision, int(is_latest), artifact.kind, brief_id, body)


# MERGED: Merges a dump into SQL tables, in batches, so that it takes few round trips and little memory.


_BATCH_ENTRIES = 200
_BATCH_CHARACTERS = 4_000_000
_OF_TOPIC = "FROM artifacts WHERE project = column2 AND change = column3 AND topic_key = column4"
_OF_KEY = "FROM records WHERE project = column2 AND kind = column3 AND key = column4"


def merge_dump(tables: Tables, db: Session, entries: Iterable[Entry]) -> Tally:
    artifacts = records = 0
    diverged: set[Topic] = set()
    for batch in _batches(entries):
        revisions = [entry for entry in batch if isinstance(entry, Artifact)]
        artifacts += _add_artifacts(tables, db, revisions, diverged)
        records += _add_records(tables, db, [e for e in batch if isinstance(e, Record)])
    for topic in sorted(diverged):
        # An older decision must not become the latest by arriving last.
        merged = sorted(_history(tables, db, topic), key=lambda artifact: artifact.created_at)
        tables.drop(db, topic)
        tables.append(db, [evolve(each, revision=n) for n, each in enumerate(merged, 1)])
    return Tally(artifacts=artifacts, records=records)


def _add_artifacts(
    tables: Tables, db: Session, artifacts: Sequence[Artifact], diverged: set[Topic]
) -> int:
    stored = _for_each(
        db,
        f"(SELECT max(revision) {_OF_TOPIC}), (SELECT body {_OF_TOPIC} AND revision = column5)",
        [(*topic_of(artifact), artifact.revision) for artifact in artifacts],
    )
    last: dict[Topic, int] = {}
    new = []
    for artifact, (last_stored, body) in zip(artifacts, stored, strict=True):
        topic = topic_of(artifact)
        following = last.setdefault(topic, last_stored or 0) + 1
        if artifact.revision != following:
            if body and tables.artifact(artifact.project, body) == artifact:
                continue
            if unnumbered(artifact) in map(unnumbered, _history(tables, db, topic)):
                continue  # an earlier merge gave it another number
            diverged.add(topic)
        last[topic] = following
        new.append(evolve(artifact, revision=following))
    tables.append(db, new)
    return len(new)


def _add_records(tables: Tables, db: Session, records: Sequence[Record]) -> int:
    by_key = {key_of(record): record for record in records}
    stored = _for_each(db, f"(SELECT version {_OF_KEY})", list(by_key))
    new = [each for each, (found,) in zip(by_key.values(), stored, strict=True) if found is None]
    tables.add_records(db, new)
    return len(new)


def _for_each(db: Session, columns: str, rows: Sequence[tuple[object, ...]]) -> list[Any]:
    """One answer for each row, in one statement. A row's values are `column2` and onwards."""
    if not rows:
        return []
    listed = ", ".join(f"({number}{', ?' * len(row)})" for number, row in enumerate(rows))
    statement = f"SELECT {columns} FROM (VALUES {listed}) AS asked ORDER BY column1"
    return list(db.execute(statement, [value for row in rows for value in row]))


def _history(tables: Tables, db: Session, topic: Topic) -> list[Artifact]:
    statement = f"SELECT project, body FROM artifacts WHERE {ONE_TOPIC} ORDER BY revision"
    return [tables.artifact(*row) for row in db.execute(statement, topic)]


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for entry in entries:
        batch.append(entry)
        size += len(str(entry.payload if isinstance(entry, Artifact) else entry.body))
        if len(batch) == _BATCH_ENTRIES or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


# MERGED: A store on SQL tables: all that SQLite and PostgreSQL have in common.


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


# MERGED: Closes a connection that several threads share.


def closer(
    owner: object, close: Callable[[], None], lock: AbstractContextManager[object]
) -> Callable[[], None]:
    """Runs `close` once: when it is called, when `owner` is dropped, or at exit."""

    def close_when_idle() -> None:
        # After Ctrl-C a step's thread may be in mid-statement, and closing then crashes Python.
        with lock:
            close()

    return weakref.finalize(owner, close_when_idle)
