"""Saves all that a piece of work keeps in one clone, so that another clone can continue it.

Commits go to the git remote. Records and uncommitted files go to the team's store, since they hold
conversations and held-back tests, which must stay out of git. A checkpoint counts once the claim's
ref names it. It is taken on the working thread, so it is a state that a kill could have left, and
the engine already continues from any of those.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from attrs import evolve, field, frozen

from asdt.contracts.artifacts import Artifact, Usage
from asdt.contracts.errors import UsageError
from asdt.contracts.stores import Claim, ClaimOutcome, Record, Selection, Tally
from asdt.files.earlier_tree import BlobStore
from asdt.files.snapshots import BackupFolder, file_state, restore_files, split_state
from asdt.files.tree import MAX_BACKUP_BYTES, Tree
from asdt.git.merge import head_commit
from asdt.memory.progress import Statuses, Timeline
from asdt.queue.remote_claim import NO_CHECKPOINT, RemoteClaim
from asdt.queue.work import Backlog
from asdt.store.codec import from_data, to_data
from asdt.store.records import Records
from asdt.store.shared import SharedStore, is_shared, unsent_key
from asdt.system.copying import remove_path
from asdt.system.git import git

_CONTENT_ID = re.compile(r"\b(?:[0-9a-f]{40}|[0-9a-f]{64})\b")


@frozen(kw_only=True)
class Checkpoint:
    base: str  # the commit that the work started from
    tip: str
    records: tuple[Record, ...] = ()
    files: dict[str, str | None] = field(factory=dict)  # the state of each path in a journal
    contents: tuple[str, ...] = ()  # the ids of the contents that are saved beside it


@frozen
class _Packed:
    data: str  # compressed, in base 64


class SavedData:
    """One piece of work's checkpoints and file contents. None is ever changed."""

    def __init__(self, backlog: Backlog, name: str) -> None:
        self._records = Records(backlog.store, backlog.project_id, "queue-data", _Packed)
        self._name = name

    def put(self, key: str, data: bytes) -> None:
        packed = _Packed(base64.b64encode(zlib.compress(data, 1)).decode())
        self._records.put(f"{self._name}\n{key}", packed)

    def get(self, key: str) -> bytes:
        if not (packed := self._records.get(f"{self._name}\n{key}")):
            raise UsageError(f"{self._name}'s saved work was erased; cancel it, and add it again")
        return zlib.decompress(base64.b64decode(packed.data))

    def forget(self, key: str) -> None:
        self._records.forget(f"{self._name}\n{key}")

    def forget_all(self) -> None:
        self._records.forget_all(f"{self._name}\n")


class CheckpointStore(SharedStore):
    """The store of one attempt. It takes a checkpoint whenever something paid for is stored."""

    _tree: Tree  # set by `restore`

    def __init__(
        self, backlog: Backlog, name: str, folder: Path, claim: RemoteClaim, start: str
    ) -> None:
        super().__init__(backlog.store, folder)
        self._project_id = backlog.project_id
        self._data = SavedData(backlog, name)
        self.remote_claim = claim
        self.latest = Checkpoint(base=start, tip=start)
        if claim.checkpoint != NO_CHECKPOINT:
            self.latest = from_data(json.loads(self._data.get(claim.checkpoint)), Checkpoint)
        self._replies = [_reply_in(record) for record in self.latest.records]

    def restore(self, tree: Tree) -> None:
        """Put the latest checkpoint into this store, and into a new worktree."""
        self._tree, latest, blobs = tree, self.latest, BlobStore(tree)
        self._local.load(latest.records)
        # A step's cost is added after its checkpoint, but the team's timeline gets it at once.
        for status in (statuses := Statuses(self, self._project_id)).recent():
            steps = Timeline(self, self._project_id, status.change).latest()
            statuses.update(status.change, usage=sum((step.usage for step in steps), Usage()))
        for id in latest.contents:
            if not blobs.has(id):
                blobs.save(self._data.get(id))
        if latest.tip != latest.base:
            git(tree.root, "reset", "--hard", "--quiet", "--no-recurse-submodules", latest.tip)
        edited = {p: state for p, state in latest.files.items() if file_state(tree, p) != state}
        restore_files(tree, edited, backup := BackupFolder(tree))
        if backup.is_used:  # it has only committed files
            remove_path(backup.folder)

    def save_checkpoint(self) -> None:
        self.remote_claim.check()
        tree, blobs, earlier = self._tree, BlobStore(self._tree), self.remote_claim.checkpoint
        entries = self._local.dump(Selection(project=self._project_id))
        records = [_without_watches(entry) for entry in entries if isinstance(entry, Record)]
        journals = (record.body["edits"] for record in records if record.kind == "edits")
        paths = {edit["path"] for edits in journals for edit in edits}
        files = {path: file_state(tree, path) for path in sorted(paths)}
        for path, state in files.items():
            mode, id = split_state(state)
            if id and not blobs.has(id) and (tree.root / path).lstat().st_size <= MAX_BACKUP_BYTES:
                blobs.save(tree.read_raw(path, mode))
        saved = evolve(self.latest, tip=head_commit(tree.root), records=tuple(records), files=files)
        # Many kinds of record refer to contents, and a later kind must not be overlooked.
        contents = sorted(filter(blobs.has, set(_CONTENT_ID.findall(json.dumps(to_data(saved))))))
        for id in set(contents).difference(saved.contents):
            self._data.put(id, blobs.fetch(id) or b"")
        saved = evolve(saved, contents=tuple(contents))
        self._data.put(key := uuid4().hex, json.dumps(to_data(saved)).encode())
        self.remote_claim.push(key, saved.tip)
        self.latest = saved
        self._data.forget(earlier)

    def save_artifact(self, artifact: Artifact) -> Artifact:
        """Put the artifact in a checkpoint first, from which any worker can send it.

        A store keeps one artifact for a brief's id, so a worker that wakes late adds nothing.
        """
        brief_id = artifact.provenance.brief_id or uuid4().hex
        artifact = evolve(artifact, provenance=evolve(artifact.provenance, brief_id=brief_id))
        unsent = self._unsent(artifact.project)
        unsent.put(unsent_key(artifact), artifact)
        try:
            self.save_checkpoint()
        finally:
            unsent.forget(unsent_key(artifact))
        return self._shared.save_artifact(artifact)

    def save_record(self, record: Record) -> Record | None:
        if is_shared(record):
            self.remote_claim.check()
        saved = super().save_record(record)
        reply = _reply_in(record)
        if saved and (record.kind == "turn" or (reply and reply not in self._replies)):
            self._replies.append(reply)
            self.save_checkpoint()
        return saved

    def remove_record(self, record: Record) -> Tally:
        if is_shared(record):
            self.remote_claim.check()
        return super().remove_record(record)

    @contextmanager
    def claim(self, claim: Claim) -> Iterator[ClaimOutcome]:
        """Grant every claim, since a paused worker keeps its own. Others still see it as taken."""
        with self._shared.claim(claim):
            yield ClaimOutcome(is_granted=True)


def _reply_in(record: Record) -> object:
    """Return the model's answer that waits for validation, which may take long."""
    return record.body.get("reply") if record.kind == "work" else None


def _without_watches(record: Record) -> Record:
    """Drop a journal's snapshots, which serve to find edits that a checkpoint leaves behind."""
    return evolve(record, body=record.body | {"watches": {}}) if record.kind == "edits" else record
