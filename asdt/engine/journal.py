"""Records a change's own edits in order, to tell what a step changed and what it saw.

A place in the journal is given as `edits_seen`: the number of edits that had been recorded by then.
"""

import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from attrs import evolve, field, frozen

from asdt.contracts.assignments import Scope
from asdt.contracts.stores import Store
from asdt.files.earlier_tree import BlobStore, EarlierTree
from asdt.files.edits import FileEdit, apply_edit
from asdt.files.snapshots import Snapshot, Snapshots, file_state, split_state
from asdt.files.tree import Tree
from asdt.git.head_state import HeadState
from asdt.store.records import Records

_MAX_DIGEST_TRIES = 10


@frozen
class Edit:
    """One change to one file."""

    step: str  # `Job.journal_name`, or empty for a by-product
    path: str
    before: str | None  # a content id, or None if the file did not exist
    after: str | None  # a content id, or None if the file was deleted
    modes: tuple[int, int] = (0, 0)  # before and after

    @property
    def is_by_product(self) -> bool:
        """Whether validation made the file, such as a coverage report, and no step did."""
        return not self.step

    @property
    def states(self) -> tuple[str | None, str | None]:
        """The file's states before and after the edit, in the form that `file_state` returns."""
        before, after = self.modes
        return self.before and f"{before:o} {self.before}", self.after and f"{after:o} {self.after}"


@frozen
class Watch:
    """A snapshot of the tree, kept to detect a step's edits that asdt's tools did not make."""

    snapshot: str  # its name in `Snapshots`
    edits_seen: int
    root: str  # of the tree
    is_validating: bool = False  # validation is running, so new files are by-products
    git: HeadState | None = None  # set if the guard must check the edits before they are recorded


@frozen
class UnrecordedEdits:
    """What differs from a watch's snapshot, and has not been recorded."""

    edits: tuple[Edit, ...]
    earlier: Snapshot
    now: Snapshot


@frozen
class JournalRecord:
    edits: tuple[Edit, ...] = ()
    watches: dict[str, Watch] = field(factory=dict)  # by step
    last_pass: str = ""  # the `TreeState.key` of the tree on which a command last passed
    last_pass_tests: str = ""  # the content id of the outcomes that passed there


def read_edits(store: Store, project: str, change: str) -> Sequence[Edit]:
    return (Records(store, project, "edits", JournalRecord).get(change) or JournalRecord()).edits


def forget_edits(store: Store, project: str, change: str) -> None:
    """Empty the journal of a change that starts over, in a tree that no longer has its edits."""
    Records(store, project, "edits", JournalRecord).put(change, JournalRecord())


class Journal:
    def __init__(
        self,
        store: Store,
        project: str,
        change: str,
        tree: Tree,
        scope: Scope | None = None,
        users_files: Collection[str] = (),
    ) -> None:
        """A change to one of `users_files` is never taken for a step's edit."""
        self._users_files = users_files
        self._records = Records(store, project, "edits", JournalRecord)
        self._change = change
        self._tree = tree
        self._blobs = BlobStore(tree)
        self._snapshots = Snapshots(tree, scope)
        self._contents = self._records.get(change) or JournalRecord()
        self.lock = threading.RLock()  # steps that read run in parallel with one that writes
        self._watching_threads: dict[str, int] = {}  # by step, for this process's watches

    def __len__(self) -> int:
        return len(self._contents.edits)

    @property
    def edits(self) -> Sequence[Edit]:
        return self._contents.edits

    @property
    def watches(self) -> dict[str, Watch]:
        """The watches on this tree, by step."""
        root = str(self._tree.root)
        return {step: watch for step, watch in self._contents.watches.items() if watch.root == root}

    @property
    def by_product_paths(self) -> set[str]:
        return {edit.path for edit in self._contents.edits if edit.is_by_product}

    def reload(self) -> None:
        """Load what other processes have recorded."""
        with self.lock:
            self._contents = self._records.get(self._change) or self._contents

    def tree_as_of(self, edits_seen: int) -> Tree:
        """Return the tree with the later edits undone, except where others have edited since."""
        earlier_ids: dict[str, str | None] = {}
        for edit in reversed(self._contents.edits[edits_seen:]):
            current = (
                earlier_ids[edit.path] if edit.path in earlier_ids else self._tree.id_of(edit.path)
            )
            if current == edit.after:
                earlier_ids[edit.path] = edit.before
        return EarlierTree(self._tree, self._blobs, earlier_ids) if earlier_ids else self._tree

    def digest_as_of(self, edits_seen: int) -> str:
        """Return the hash of `tree_as_of(edits_seen)`."""
        with self.lock:
            # A parallel step may be editing with its own tools, so repeat until no edit is new.
            for _ in range(_MAX_DIGEST_TRIES):
                length_before, digest = len(self), self.tree_as_of(edits_seen).digest()
                self.record_outside_edits(
                    step
                    for step, thread in self._watching_threads.items()
                    if thread != threading.get_ident()
                )
                if len(self) == length_before:
                    break
            return digest

    def changed_by(self, step: str, first_edit: int = 0) -> dict[str, str | None]:
        """Return the files that a step has changed, each with its content id now.

        A file counts if it differs from before the step's first edit, or from before the step's
        first edit since `first_edit`. A rerun that puts the original back is therefore a change
        too.
        """
        changed = {}
        for start in {0, first_edit}:
            own_edits = [edit for edit in self._contents.edits[start:] if edit.step == step]
            for path, first in {edit.path: edit for edit in reversed(own_edits)}.items():
                if file_state(self._tree, path) != first.states[0]:
                    changed[path] = self._tree.id_of(path)
        return dict(sorted(changed.items()))

    @property
    def last_pass(self) -> str:
        return self._contents.last_pass

    @property
    def last_pass_tests(self) -> str:
        return self._contents.last_pass_tests

    def record_validation_pass(self, fingerprint: str, tests: str = "") -> None:
        self._update(lambda record: evolve(record, last_pass=fingerprint, last_pass_tests=tests))

    def apply_edit(self, edit: Edit, contents: FileEdit) -> None:
        # Record first. After a kill, an entry whose edit never happened matches no file, and is
        # ignored.
        with self.lock:
            self.append([edit])
            apply_edit(self._tree.root, contents)

    def append(self, edits: Sequence[Edit]) -> None:
        self._update(lambda record: evolve(record, edits=(*record.edits, *edits)))

    def watch(
        self, step: str, *, is_validating: bool = False, git: HeadState | None = None
    ) -> None:
        """Start watching for a step's edits. If this process already does, keep its snapshot."""
        with self.lock:
            watch = self.watches.get(step) if step in self._watching_threads else None
            if not watch:
                self.record_outside_edits(self.watches)  # earlier edits belong to other steps
                snapshot_name = self._snapshots.save(self._snapshots.take(own=self._own_paths()))
                watch = Watch(snapshot_name, len(self), str(self._tree.root))
            self._set_watch(step, evolve(watch, is_validating=is_validating, git=git))
            self._watching_threads[step] = threading.get_ident()

    def stop_watching(self, step: str) -> None:
        with self.lock:
            self._watching_threads.pop(step, None)
            if step in self._contents.watches:
                self._set_watch(step, None)

    def unrecorded_edits(self, step: str) -> UnrecordedEdits | None:
        """Compare the tree with a step's snapshot. Return None if the step is not watched."""
        self.reload()
        if not (watch := self.watches.get(step)):
            return None
        earlier = self._snapshots.load(watch.snapshot)
        now = self._snapshots.take(
            earlier, own=self._own_paths(), finds_new=not watch.is_validating
        )
        return UnrecordedEdits(
            tuple(self._find_unrecorded(step, watch, earlier, now)), earlier, now
        )

    def record(self, step: str, unrecorded: UnrecordedEdits) -> None:
        """Add the edits to the journal, and continue watching from the newer snapshot."""
        watch = self.watches[step]
        if unrecorded.edits or unrecorded.now != unrecorded.earlier:
            snapshot_name = self._snapshots.save(unrecorded.now, unrecorded.earlier)
            watch = evolve(
                watch, snapshot=snapshot_name, edits_seen=len(self) + len(unrecorded.edits)
            )
            self._set_watch(step, watch, unrecorded.edits)
        self._watching_threads.setdefault(step, threading.get_ident())

    def record_outside_edits(self, steps: Iterable[str]) -> None:
        """Record the edits that these steps have made with other tools, and not yet submitted.

        A watch that has `git` is skipped, because the guard must check its edits first.
        """
        with self.lock:
            for step in list(steps):
                watch = self.watches.get(step)
                if not watch or watch.git:
                    continue
                if watch.is_validating and step not in self._watching_threads:
                    # A killed process left this watch, and anyone may have edited since.
                    self.stop_watching(step)
                elif unrecorded := self.unrecorded_edits(step):
                    self.record(step, unrecorded)

    def _own_paths(self) -> set[str]:
        return {edit.path for edit in self._contents.edits if not edit.is_by_product}

    def _find_unrecorded(
        self, step: str, watch: Watch, earlier: Snapshot, now: Snapshot
    ) -> Iterator[Edit]:
        recorded_since = {edit.path: edit for edit in self._contents.edits[watch.edits_seen :]}
        by_products = self.by_product_paths
        differing = {path for path, _ in earlier.files.items() ^ now.files.items()}
        for path in sorted({*differing, *recorded_since}.difference(self._users_files)):
            before, after = earlier.files.get(path), now.files.get(path)
            if path in recorded_since:
                before, after = recorded_since[path].states[1], file_state(self._tree, path)
            (old_mode, old), (new_mode, new) = split_state(before), split_state(after)
            if old != new or path not in recorded_since:
                is_by_product = watch.is_validating and (old is None or path in by_products)
                yield Edit("" if is_by_product else step, path, old, new, (old_mode, new_mode))

    def _set_watch(self, step: str, watch: Watch | None, edits: Sequence[Edit] = ()) -> None:
        """Replace or remove a step's watch, and add the edits, in one save."""

        def revise(record: JournalRecord) -> JournalRecord:
            others = {name: other for name, other in record.watches.items() if name != step}
            watches = others | ({step: watch} if watch else {})
            return evolve(record, watches=watches, edits=(*record.edits, *edits))

        previous = self._contents.watches.get(step)
        self._update(revise)
        if previous and previous.snapshot != (watch and watch.snapshot):
            self._snapshots.discard(previous.snapshot)

    def _update(self, revise: Callable[[JournalRecord], JournalRecord]) -> None:
        self._contents = self._records.update(
            self._change, lambda record: revise(record or JournalRecord())
        )
