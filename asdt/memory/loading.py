"""Merges a dump into SQL tables, in batches, so that it takes few round trips and little memory."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.stores import Entry, Record, Tally
from asdt.memory.tables import ONE_TOPIC, Session, Tables, Topic, key_of, topic_of, unnumbered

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
