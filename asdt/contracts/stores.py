"""The interface to a memory store."""

from pathlib import Path
from typing import Any, Protocol

from attrs import frozen

from asdt.contracts.artifacts import Artifact, ArtifactKind


@frozen(kw_only=True)
class ArtifactQuery:
    """Asks for latest revisions, newest first; with `words`, for the best matches of any word."""

    project: str
    change: str | None = None
    topic_key: str | None = None
    kind: ArtifactKind | None = None
    words: tuple[str, ...] = ()
    every_revision: bool = False
    limit: int | None = None


@frozen(kw_only=True)
class FoundArtifacts:
    artifacts: tuple[Artifact, ...]


@frozen(kw_only=True)
class Record:
    """A piece of working state, such as a change or a run's position. Version 0 is unsaved."""

    project: str
    kind: str
    key: str
    body: dict[str, Any]
    version: int = 0


@frozen(kw_only=True)
class RecordQuery:
    """Asks for records of one kind, the most recently saved first."""

    project: str
    kind: str
    key: str | None = None
    prefix: str = ""  # of the key
    limit: int | None = None


@frozen(kw_only=True)
class FoundRecords:
    records: tuple[Record, ...]


@frozen(kw_only=True)
class Tally:
    """How much was removed, added or written out. Each revision counts as an artifact."""

    artifacts: int = 0
    records: int = 0


@frozen(kw_only=True)
class StoreContext:
    """What a store is opened from."""

    url: str
    state_folder: Path


class Store(Protocol):
    """Each method is atomic, is safe across threads and processes, and fails with `StoreError`."""

    def save_artifact(self, artifact: Artifact) -> Artifact:
        """Add the next revision and return it, or return the one that has the same brief id."""

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts: ...

    def save_record(self, record: Record) -> Record | None:
        """Save it as the next version, or return None if its version is no longer the latest."""

    def find_records(self, query: RecordQuery) -> FoundRecords: ...

    def remove_record(self, record: Record) -> Tally:
        """Remove it, unless its version is no longer the latest."""
