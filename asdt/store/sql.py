"""The part of a store that SQLite and PostgreSQL have in common.

`SqlStore` implements the `Store` protocol. Each database supplies a `SqlDatabase`, for its
connections and locks, and a subclass of `Tables`, for its search index.
"""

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

_ONE_TOPIC = "project = ? AND change = ? AND topic_key = ?"
_ONE_RECORD = "project = ? AND kind = ? AND key = ?"
ONE_REVISION = f"{_ONE_TOPIC} AND revision = ?"

Topic = tuple[str, str, str]  # project, change and topic key

_BATCH_ENTRIES = 200
_BATCH_CHARACTERS = 4_000_000
# For `_select_for_each_row`, which names the values of a row column2, column3 and so on.
_FROM_TOPIC = "FROM artifacts WHERE project = column2 AND change = column3 AND topic_key = column4"
_FROM_KEY = "FROM records WHERE project = column2 AND kind = column3 AND key = column4"

_NO_LIMIT = 2**62
_LAST_CHARACTER = "\U0010ffff"
_SELECT_RECORDS = "SELECT project, kind, key, version, body FROM records"


class SqlSession(Protocol):
    """Runs SQL with `?` for each value, as `sqlite3` does."""

    def execute(self, sql: str, values: Sequence[Any] = (), /) -> Iterable[Any]: ...

    def executemany(self, sql: str, values: Iterable[Sequence[Any]], /) -> object: ...


class SqlDatabase(Protocol):
    def reading(self) -> AbstractContextManager[SqlSession]: ...

    def writing(self) -> AbstractContextManager[SqlSession]:
        """Open a transaction. Writers run one at a time, so what one has read stays true."""

    def snapshot(self) -> AbstractContextManager[SqlSession]:
        """Open a consistent view for a long read, which streams its rows."""

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]: ...

    def scrub(self) -> None:
        """Wipe the text of deleted rows from the database's files."""

    def damage_error(self, cause: object) -> StoreError: ...


class Tables(ABC):
    """Writes and parses rows. A subclass adds its database's kind of search index."""

    def __init__(self, database: SqlDatabase) -> None:
        self.database = database

    @abstractmethod
    def index(self, db: SqlSession, artifacts: Sequence[Artifact]) -> None:
        """Add stored artifacts to `artifact_text`."""

    @abstractmethod
    def search_clause(self, where: str, words: Sequence[str]) -> tuple[str, str]:
        """Return a search's SQL from after FROM to the end of ORDER BY, and its first value."""

    def add_revisions(self, db: SqlSession, artifacts: Sequence[Artifact]) -> None:
        """Insert revisions, which must be numbered to follow the last one in their topic."""
        latest = {topic_columns(artifact): artifact for artifact in artifacts}
        first = {topic_columns(artifact): artifact.revision for artifact in reversed(artifacts)}
        replaced = [(*topic, revision - 1) for topic, revision in first.items() if revision > 1]
        replaced_id = f"(SELECT id FROM artifacts WHERE {ONE_REVISION})"
        db.executemany(f"DELETE FROM artifact_text WHERE rowid = {replaced_id}", replaced)
        db.executemany(f"UPDATE artifacts SET is_latest = 0 WHERE {ONE_REVISION}", replaced)
        db.executemany(
            "INSERT INTO artifacts (project, change, topic_key, revision, is_latest, kind, "
            "brief_id, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                _artifact_row(artifact, is_latest=latest[topic_columns(artifact)] is artifact)
                for artifact in artifacts
            ],
        )
        self.index(db, [artifact for artifact in latest.values() if artifact.kind != "rejected"])

    def drop_topic(self, db: SqlSession, topic: Topic) -> int:
        """Remove every revision of a topic, and return how many there were."""
        ids = f"SELECT id FROM artifacts WHERE {_ONE_TOPIC}"
        count = len(list(db.execute(ids, topic)))
        db.execute(f"DELETE FROM artifact_text WHERE rowid IN ({ids})", topic)
        db.execute(f"DELETE FROM artifacts WHERE {_ONE_TOPIC}", topic)
        return count

    def add_records(self, db: SqlSession, records: Sequence[Record]) -> None:
        db.executemany(
            "INSERT INTO records (project, kind, key, version, body) VALUES (?, ?, ?, ?, ?)",
            [
                (*_key_columns(record), record.version, json.dumps(record.body))
                for record in records
            ],
        )

    def parse_artifact(self, project: str, body: str) -> Artifact:
        try:
            return from_data({**self._parse(body), "project": project}, Artifact)
        except (KeyError, TypeError, ValueError) as error:
            raise self.database.damage_error(f"an artifact cannot be read: {error!r}") from None

    def parse_record(self, project: str, kind: str, key: str, version: int, body: str) -> Record:
        return Record(project=project, kind=kind, key=key, version=version, body=self._parse(body))

    def _parse(self, body: str) -> Any:
        try:
            return json.loads(body)
        except (TypeError, ValueError) as error:
            raise self.database.damage_error(f"a row cannot be read: {error}") from None


class SqlStore:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.database

    def save_artifact(self, artifact: Artifact) -> Artifact:
        topic = topic_columns(artifact)
        with self._database.writing() as db:
            if brief_id := artifact.provenance.brief_id:
                same_brief = (
                    f"SELECT project, body FROM artifacts WHERE {_ONE_TOPIC} AND brief_id = ?"
                )
                if rows := list(db.execute(same_brief, (*topic, brief_id))):
                    return self._tables.parse_artifact(*rows[0])
            [(last,)] = db.execute(f"SELECT max(revision) FROM artifacts WHERE {_ONE_TOPIC}", topic)
            saved = evolve(artifact, revision=(last or 0) + 1)
            self._tables.add_revisions(db, [saved])
        return saved

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts:
        where, values = _where_equal(
            project=query.project,
            change=query.change,
            topic_key=query.topic_key,
            kind=query.kind,
            is_latest=None if query.every_revision else 1,
        )
        # Order by revision where possible, so that the query planner uses the narrowest index.
        order = "revision" if query.change and query.topic_key else "id"
        source = f"artifacts WHERE {where} ORDER BY {order} DESC"
        if query.words:
            source, search_query = self._tables.search_clause(where, query.words)
            values.insert(0, search_query)
        with self._database.reading() as db:
            rows = db.execute(
                f"SELECT project, body FROM {source} LIMIT ?", (*values, _sql_limit(query.limit))
            )
            return FoundArtifacts(
                artifacts=tuple(self._tables.parse_artifact(*row) for row in rows)
            )

    def save_record(self, record: Record) -> Record | None:
        saved = evolve(record, version=record.version + 1)
        with self._database.writing() as db:
            if _stored_version(db, record) != record.version:
                return None
            if record.version:
                db.execute(f"DELETE FROM records WHERE {_ONE_RECORD}", _key_columns(record))
            self._tables.add_records(db, [saved])  # its new id makes it the most recent
        return saved

    def find_records(self, query: RecordQuery) -> FoundRecords:
        where, values = _where_equal(project=query.project, kind=query.kind, key=query.key)
        if query.prefix:
            where += " AND key >= ? AND key < ?"
            values += [query.prefix, query.prefix + _LAST_CHARACTER]
        # The plus sign stops the planner from using the index on id, so it uses the one on keys.
        order = "id" if query.key is None and not query.prefix else "+id"
        with self._database.reading() as db:
            rows = db.execute(
                f"{_SELECT_RECORDS} WHERE {where} ORDER BY {order} DESC LIMIT ?",
                (*values, _sql_limit(query.limit)),
            )
            return FoundRecords(records=tuple(self._tables.parse_record(*row) for row in rows))

    def remove_record(self, record: Record) -> Tally:
        with self._database.writing() as db:
            if not record.version or _stored_version(db, record) != record.version:
                return Tally()
            db.execute(f"DELETE FROM records WHERE {_ONE_RECORD}", _key_columns(record))
        return Tally(records=1)

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]:
        return self._database.claim(claim)

    def dump(self, selection: Selection) -> Iterator[Entry]:
        in_order, project = "WHERE project = ? ORDER BY id", (selection.project,)
        with self._database.snapshot() as db:
            for row in db.execute(f"SELECT project, body FROM artifacts {in_order}", project):
                yield self._tables.parse_artifact(*row)
            for row in db.execute(f"{_SELECT_RECORDS} {in_order}", project):
                yield self._tables.parse_record(*row)

    def load(self, entries: Iterable[Entry]) -> Tally:
        with self._database.writing() as db:
            return _merge_dump(self._tables, db, entries)

    def erase(self, erasure: Erasure) -> Tally:
        change = (erasure.project, erasure.change)
        with self._database.writing() as db:
            topics = "SELECT DISTINCT topic_key FROM artifacts WHERE project = ? AND change = ?"
            revisions = sum(
                self._tables.drop_topic(db, (*change, key))
                for (key,) in list(db.execute(topics, change))
                if erasure.topic_keys is None or key in erasure.topic_keys
            )
            candidates = db.execute(
                "SELECT project, kind, key FROM records WHERE project = ? AND key >= ? AND key < ?",
                (*change, erasure.change + _LAST_CHARACTER),
            )
            keys = [row for row in candidates if erasure.covers(*row[1:])]
            db.executemany(f"DELETE FROM records WHERE {_ONE_RECORD}", keys)
        self._database.scrub()
        return Tally(artifacts=revisions, records=len(keys))


def topic_columns(artifact: Artifact) -> Topic:
    return artifact.project, artifact.change, artifact.topic_key


def searchable_text(artifact: Artifact) -> tuple[str, str, str]:
    """Return the title, the request and the payload's text, for the search index."""
    return artifact.topic_key, artifact.request, "\n".join(iter_strings(artifact.payload))


def close_once(
    owner: object, close: Callable[[], None], lock: AbstractContextManager[object]
) -> Callable[[], None]:
    """Return a function that runs `close` once: when called, when `owner` is freed, or at exit."""

    def close_when_idle() -> None:
        # After Ctrl-C another thread may be running a statement, and closing then crashes Python.
        with lock:
            close()

    return weakref.finalize(owner, close_when_idle)


def _key_columns(record: Record) -> tuple[str, str, str]:
    return record.project, record.kind, record.key


def _without_revision(artifact: Artifact) -> Artifact:
    return evolve(artifact, revision=0)


def _artifact_row(artifact: Artifact, *, is_latest: bool) -> tuple[object, ...]:
    brief_id, body = artifact.provenance.brief_id or None, json.dumps(to_data(artifact))
    return (
        *topic_columns(artifact),
        artifact.revision,
        int(is_latest),
        artifact.kind,
        brief_id,
        body,
    )


def _merge_dump(tables: Tables, db: SqlSession, entries: Iterable[Entry]) -> Tally:
    """Add the entries that are not stored yet, in batches to save round trips and memory."""
    artifacts = records = 0
    diverged: set[Topic] = set()
    for batch in _batches(entries):
        revisions = [entry for entry in batch if isinstance(entry, Artifact)]
        artifacts += _add_artifacts(tables, db, revisions, diverged)
        records += _add_records(tables, db, [entry for entry in batch if isinstance(entry, Record)])
    for topic in sorted(diverged):
        # Renumber by time, so that an older revision does not become the latest by arriving last.
        merged = sorted(_history(tables, db, topic), key=lambda artifact: artifact.created_at)
        tables.drop_topic(db, topic)
        tables.add_revisions(
            db, [evolve(artifact, revision=number) for number, artifact in enumerate(merged, 1)]
        )
    return Tally(artifacts=artifacts, records=records)


def _add_artifacts(
    tables: Tables, db: SqlSession, artifacts: Sequence[Artifact], diverged: set[Topic]
) -> int:
    """Add and count the new revisions. Topics with a different history here go into `diverged`."""
    stored = _select_for_each_row(
        db,
        f"(SELECT max(revision) {_FROM_TOPIC}), (SELECT body {_FROM_TOPIC} AND revision = column5)",
        [(*topic_columns(artifact), artifact.revision) for artifact in artifacts],
    )
    last_revision: dict[Topic, int] = {}
    new = []
    for artifact, (last_stored, body) in zip(artifacts, stored, strict=True):
        topic = topic_columns(artifact)
        next_revision = last_revision.setdefault(topic, last_stored or 0) + 1
        if artifact.revision != next_revision:
            if body and tables.parse_artifact(artifact.project, body) == artifact:
                continue
            if _without_revision(artifact) in map(_without_revision, _history(tables, db, topic)):
                continue  # an earlier merge gave it another number
            diverged.add(topic)
        last_revision[topic] = next_revision
        new.append(evolve(artifact, revision=next_revision))
    tables.add_revisions(db, new)
    return len(new)


def _add_records(tables: Tables, db: SqlSession, records: Sequence[Record]) -> int:
    by_key = {_key_columns(record): record for record in records}
    stored = _select_for_each_row(db, f"(SELECT version {_FROM_KEY})", list(by_key))
    new = [
        record
        for record, (version,) in zip(by_key.values(), stored, strict=True)
        if version is None
    ]
    tables.add_records(db, new)
    return len(new)


def _select_for_each_row(
    db: SqlSession, columns: str, rows: Sequence[tuple[object, ...]]
) -> list[Any]:
    """Select `columns` once for each row, in one statement. A row's values start at `column2`."""
    if not rows:
        return []
    placeholders = ", ".join(f"({number}{', ?' * len(row)})" for number, row in enumerate(rows))
    statement = f"SELECT {columns} FROM (VALUES {placeholders}) AS asked ORDER BY column1"
    return list(db.execute(statement, [value for row in rows for value in row]))


def _history(tables: Tables, db: SqlSession, topic: Topic) -> list[Artifact]:
    statement = f"SELECT project, body FROM artifacts WHERE {_ONE_TOPIC} ORDER BY revision"
    return [tables.parse_artifact(*row) for row in db.execute(statement, topic)]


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


def _stored_version(db: SqlSession, record: Record) -> int:
    rows = list(
        db.execute(f"SELECT version FROM records WHERE {_ONE_RECORD}", _key_columns(record))
    )
    return int(rows[0][0]) if rows else 0


def _sql_limit(limit: int | None) -> int:
    return _NO_LIMIT if limit is None or limit < 0 else min(limit, _NO_LIMIT)


def _where_equal(**columns: object) -> tuple[str, list[object]]:
    conditions = {name: value for name, value in columns.items() if value is not None}
    return " AND ".join(f"{name} = ?" for name in conditions), list(conditions.values())
