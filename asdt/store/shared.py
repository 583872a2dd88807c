"""A store that several clones use, with each clone's working state kept apart from it."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path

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
    Store,
    Tally,
)
from asdt.store.codec import from_data, to_data
from asdt.store.records import Records
from asdt.store.sqlite import SqliteStore

# These hold in any clone. Every other kind of record is taken to be about one clone's files,
# branches or person: journals, snapshots, approvals, statuses and the positions of runs.
SHARED_KINDS = frozenset(
    {"change", "moment", "standing", "route", "anchors", "lesson", "lesson-ledger", "dismissal"}
)
UNSENT = "unsent"


def is_shared(entry: Entry) -> bool:
    return isinstance(entry, Artifact) or entry.kind in SHARED_KINDS


class SharedStore:
    def __init__(self, shared: Store, state_folder: Path) -> None:
        self._shared = shared
        self._own = SqliteStore(state_folder / "clone.db", is_private=True)
        self.parts = (shared, self._own)
        self._all_sent: set[str] = set()  # projects

    def save_artifact(self, artifact: Artifact) -> Artifact:
        try:
            return self._shared.save_artifact(artifact)
        except StoreError as error:
            if not artifact.provenance.brief_id:
                raise
            # A model's answer is paid for, and its brief's id makes it safe to send again.
            self._unsent(artifact.project).put(_unsent_key(artifact), artifact)
            self._all_sent.discard(artifact.project)
            raise StoreError(
                f"{error}. {artifact.topic_key} is kept in this clone, and the next run stores it"
            ) from None

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts:
        self._send(query.project)
        return self._shared.find_artifacts(query)

    def save_record(self, record: Record) -> Record | None:
        return self._holder(record.kind).save_record(record)

    def find_records(self, query: RecordQuery) -> FoundRecords:
        return self._holder(query.kind).find_records(query)

    def remove_record(self, record: Record) -> Tally:
        return self._holder(record.kind).remove_record(record)

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]:
        return self._shared.claim(claim)

    def dump(self, selection: Selection) -> Iterator[Entry]:
        self._send(selection.project)
        yield from filter(is_shared, self._shared.dump(selection))
        yield from self._own.dump(selection)

    def load(self, entries: Iterable[Entry]) -> Tally:
        # This clone's records wait on disk until `entries` has been read without a fault.
        with tempfile.TemporaryFile("w+") as waiting:

            def for_the_team() -> Iterator[Entry]:
                for entry in entries:
                    if is_shared(entry):
                        yield entry
                    else:
                        print(json.dumps(to_data(entry)), file=waiting)

            added = self._shared.load(for_the_team())
            waiting.seek(0)
            return added + self._own.load(from_data(json.loads(line), Record) for line in waiting)

    def erase(self, erasure: Erasure) -> Tally:
        self._send(erasure.project)
        return self._own.erase(erasure) + self._shared.erase(erasure)

    def _holder(self, kind: str) -> Store:
        return self._shared if kind in SHARED_KINDS else self._own

    def _unsent(self, project: str) -> Records[Artifact]:
        return Records(self._own, project, UNSENT, Artifact)

    def _send(self, project: str) -> None:
        if project in self._all_sent:
            return
        unsent = self._unsent(project)
        for artifact in reversed(unsent.recent()):
            try:
                self._shared.save_artifact(artifact)
            except StoreError:
                return  # it stays here, and a server that refuses writes can still be read
            unsent.forget(_unsent_key(artifact))
        self._all_sent.add(project)


def _unsent_key(artifact: Artifact) -> str:
    return f"{artifact.change}\n{artifact.provenance.brief_id}"
