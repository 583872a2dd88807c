"""Wraps a store that several clones use, keeping each clone's own state in a local database."""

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

# Record kinds that are true in any clone. Every other kind is assumed to be about one clone's
# files, branches or user: journals, snapshots, approvals, statuses and the positions of runs.
_SHARED_KINDS = frozenset(
    {"change", "moment", "standing", "route", "anchors", "lesson", "lesson-ledger", "dismissal"}
)
UNSENT_KIND = "unsent"  # artifacts that are waiting to be sent to the shared store


def is_shared(entry: Entry) -> bool:
    return isinstance(entry, Artifact) or entry.kind in _SHARED_KINDS


class SharedStore:
    """Sends artifacts and `_SHARED_KINDS` to the shared store, and other records to clone.db.

    A model's answer that the shared store cannot take is kept locally and sent later.
    """

    def __init__(self, shared: Store, state_folder: Path) -> None:
        self._shared = shared
        self._local = SqliteStore(state_folder / "clone.db", is_private=True)
        self.parts = (shared, self._local)
        self._fully_sent_projects: set[str] = set()

    def save_artifact(self, artifact: Artifact) -> Artifact:
        try:
            return self._shared.save_artifact(artifact)
        except StoreError as error:
            if not artifact.provenance.brief_id:
                raise
            # Keep the answer, which was paid for. Its brief id makes sending it again safe.
            self._unsent(artifact.project).put(unsent_key(artifact), artifact)
            self._fully_sent_projects.discard(artifact.project)
            raise StoreError(
                f"{error}. {artifact.topic_key} is kept in this clone, and the next run stores it"
            ) from None

    def find_artifacts(self, query: ArtifactQuery) -> FoundArtifacts:
        self._send_unsent(query.project)
        return self._shared.find_artifacts(query)

    def save_record(self, record: Record) -> Record | None:
        return self._store_for(record.kind).save_record(record)

    def find_records(self, query: RecordQuery) -> FoundRecords:
        return self._store_for(query.kind).find_records(query)

    def remove_record(self, record: Record) -> Tally:
        return self._store_for(record.kind).remove_record(record)

    def claim(self, claim: Claim) -> AbstractContextManager[ClaimOutcome]:
        return self._shared.claim(claim)

    def dump(self, selection: Selection) -> Iterator[Entry]:
        self._send_unsent(selection.project)
        yield from filter(is_shared, self._shared.dump(selection))
        yield from self._local.dump(selection)

    def load(self, entries: Iterable[Entry]) -> Tally:
        # This clone's records wait on disk until `entries` has been read without an error.
        with tempfile.TemporaryFile("w+") as local_entries:

            def shared_entries() -> Iterator[Entry]:
                for entry in entries:
                    if is_shared(entry):
                        yield entry
                    else:
                        print(json.dumps(to_data(entry)), file=local_entries)

            added = self._shared.load(shared_entries())
            local_entries.seek(0)
            return added + self._local.load(
                from_data(json.loads(line), Record) for line in local_entries
            )

    def erase(self, erasure: Erasure) -> Tally:
        self._send_unsent(erasure.project)
        return self._local.erase(erasure) + self._shared.erase(erasure)

    def _store_for(self, kind: str) -> Store:
        return self._shared if kind in _SHARED_KINDS else self._local

    def _unsent(self, project: str) -> Records[Artifact]:
        return Records(self._local, project, UNSENT_KIND, Artifact)

    def _send_unsent(self, project: str) -> None:
        if project in self._fully_sent_projects:
            return
        unsent = self._unsent(project)
        for artifact in reversed(unsent.recent()):
            try:
                self._shared.save_artifact(artifact)
            except StoreError:
                return  # try again later: a server that refuses writes can still be read
            unsent.forget(unsent_key(artifact))
        self._fully_sent_projects.add(project)


def unsent_key(artifact: Artifact) -> str:
    return f"{artifact.change}\n{artifact.provenance.brief_id}"
