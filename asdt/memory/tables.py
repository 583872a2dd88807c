"""The rows that both SQL stores hold, and what a store needs from its database."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import StoreError
from asdt.contracts.stores import Claim, ClaimOutcome, Record
from asdt.memory.codec import from_data, iter_strings, to_data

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
