"""The interface to a memory store."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from attrs import field, frozen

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
    """A piece of working state, such as a change or a run's progress. Version 0 is unsaved."""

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

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            artifacts=self.artifacts + other.artifacts, records=self.records + other.records
        )


Entry = Artifact | Record


@frozen(kw_only=True)
class Selection:
    """Selects everything that one project has stored."""

    project: str


@frozen(kw_only=True)
class Erasure:
    """Selects what to erase: one change's artifacts, with every revision, and its records."""

    project: str
    change: str
    topic_keys: tuple[str, ...] | None = None  # None for all of them
    record_kinds: tuple[str, ...] | None = None

    def covers(self, kind: str, key: str) -> bool:
        """Return whether a record is to be erased.

        The key of a change's record is the change's name, alone or followed by a line break or a
        colon.
        """
        is_own = key == self.change or key.startswith((f"{self.change}\n", f"{self.change}:"))
        return is_own and (self.record_kinds is None or kind in self.record_kinds)


@frozen(kw_only=True)
class Claim:
    """Asks for the sole right to do a named piece of work."""

    project: str
    name: str


@frozen(kw_only=True)
class ClaimOutcome:
    is_granted: bool
    holder: str = ""  # who has the claim instead, if the store can tell


@frozen(kw_only=True)
class StoreContext:
    """What a store is opened from."""

    url: str = field(repr=False)  # it may hold a password
    state_folder: Path


class Store(Protocol):
    """Each method is atomic, is safe across threads and processes, and fails with `StoreError`."""

    def save_artifact(self, artifact: Artifact) -> Artifact:
        """Add the next revision and return it, or return the one that has the same brief id."""

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts: ...

    def save_record(self, record: Record) -> Record | None:
        """Save the record as its next version, or return None if its version is not the latest."""

    def find_records(self, query: RecordQuery) -> FoundRecords: ...

    def remove_record(self, record: Record) -> Tally:
        """Remove the record, unless its version is no longer the latest."""

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]:
        """Try to claim without waiting. A claim lasts until the block ends or its process dies."""

    def dump(self, selection: Selection) -> Iterator[Entry]:
        """Yield every revision and then every record, oldest first, as they were at one moment."""

    def load(self, entries: Iterable[Entry]) -> Tally:
        """Add the entries of a dump that this store lacks. Add nothing if `entries` raises.

        An existing record is not changed. If a topic has a different history in this store, the two
        histories are merged in order of time and numbered again.
        """

    def erase(self, erasure: Erasure) -> Tally:
        """Remove everything that the erasure covers, from indexes and freed space too."""
