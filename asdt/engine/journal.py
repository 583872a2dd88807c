"""A change's own edits, in order: they say what a step changed and what it saw before."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence

from attrs import evolve, field, frozen

from asdt.contracts.assignments import Scope
from asdt.contracts.stores import Store
from asdt.files.edits import FileEdit, apply_edit
from asdt.files.history import BlobStore, EarlierTree
from asdt.files.snapshots import Snapshot, Snapshots, file_state, split_state
from asdt.files.tree import Tree
from asdt.git.head_state import HeadState
from asdt.store.records import Records

_STEADYING_TRIES = 10


@frozen
class Edit:
    step: str  # empty for a by-product of validation, such as a coverage file
    path: str
    before: str | None
    after: str | None
    modes: tuple[int, int] = (0, 0)

    @property
    def states(self) -> tuple[str | None, str | None]:
        before, after = self.modes
        return self.before and f"{before:o} {self.before}", self.after and f"{after:o} {self.after}"


@frozen
class Watch:
    """A snapshot that lets edits be seen even when no tool of ours made them."""

    snapshot: str
    edits_seen: int
    root: str
    is_validating: bool = False  # files that appear meanwhile are by-products
    git: HeadState | None = None  # where a guard must see the edits before they are recorded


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
    last_pass: str = ""  # stands for the commands and the tree when validation last passed


def read_edits(store: Store, project: str, change: str) -> Sequence[Edit]:
    return (Records(store, project, "edits", JournalRecord).get(change) or JournalRecord()).edits


def forget_edits(store: Store, project: str, change: str) -> None:
    """For a change that starts over, in a tree that no longer holds them."""
    Records(store, project, "edits", JournalRecord).put(change, JournalRecord())


class Journal:
    def __init__(
        self, store: Store, project: str, change: str, tree: Tree, scope: Scope | None = None
    ) -> None:
        self._records = Records(store, project, "edits", JournalRecord)
        self._change = change
        self._tree = tree
        self._blobs = BlobStore(tree)
        self._snapshots = Snapshots(tree, scope)
        self._log = self._records.get(change) or JournalRecord()
        self.lock = threading.RLock()  # steps that only read run beside the one that writes
        self._watchers: dict[str, int] = {}  # the thread behind each of this process's watches

    def __len__(self) -> int:
        return len(self._log.edits)

    @property
    def edits(self) -> Sequence[Edit]:
        return self._log.edits

    @property
    def watches(self) -> dict[str, Watch]:
        return {step: w for step, w in self._log.watches.items() if w.root == str(self._tree.root)}

    def reload(self) -> None:
        """Take in what another process has recorded."""
        with self.lock:
            self._log = self._records.get(self._change) or self._log

    def tree_as_of(self, edits_seen: int) -> Tree:
        """The tree with the later edits undone, wherever nobody has changed the file since."""
        earlier: dict[str, str | None] = {}
        for edit in reversed(self._log.edits[edits_seen:]):
            current = earlier[edit.path] if edit.path in earlier else self._tree.id_of(edit.path)
            if current == edit.after:
                earlier[edit.path] = edit.before
        return EarlierTree(self._tree, self._blobs, earlier) if earlier else self._tree

    def digest_as_of(self, edits_seen: int) -> str:
        with self.lock:
            # A step beside this one may be editing with its own tools at this very moment.
            for _ in range(_STEADYING_TRIES):
                recorded, digest = len(self), self.tree_as_of(edits_seen).digest()
                self.record_outside_edits(
                    s for s, by in self._watchers.items() if by != threading.get_ident()
                )
                if len(self) == recorded:
                    break
            return digest

    def changed_by(self, step: str, attempt_began: int = 0) -> dict[str, str | None]:
        """The files that differ from before a step's first attempt, or from before this one."""
        changed = {}
        for start in {0, attempt_began}:
            own = [edit for edit in self._log.edits[start:] if edit.step == step]
            for path, first in {edit.path: edit for edit in reversed(own)}.items():
                if file_state(self._tree, path) != first.states[0]:
                    changed[path] = self._tree.id_of(path)
        return dict(sorted(changed.items()))

    @property
    def last_pass(self) -> str:
        return self._log.last_pass

    def record_validation_pass(self, stamp: str) -> None:
        self._update(lambda log: evolve(log, last_pass=stamp))

    def apply_edit(self, edit: Edit, contents: FileEdit) -> None:
        # Recorded first: an entry whose edit never happened matches no file, and is passed over.
        with self.lock:
            self.append([edit])
            apply_edit(self._tree.root, contents)

    def append(self, edits: Sequence[Edit]) -> None:
        self._update(lambda log: evolve(log, edits=(*log.edits, *edits)))

    def watch(
        self, step: str, *, is_validating: bool = False, git: HeadState | None = None
    ) -> None:
        """Start watching or, if this step is watched already, go on from its snapshot."""
        with self.lock:
            watch = self.watches.get(step) if step in self._watchers else None
            if not watch:
                self.record_outside_edits(self.watches)  # what came before is not this step's doing
                name = self._snapshots.save(self._snapshots.take())
                watch = Watch(name, len(self), str(self._tree.root))
            self._set_watch(step, evolve(watch, is_validating=is_validating, git=git))
            self._watchers[step] = threading.get_ident()

    def stop_watching(self, step: str) -> None:
        with self.lock:
            self._watchers.pop(step, None)
            if step in self._log.watches:
                self._set_watch(step, None)

    def unrecorded_edits(self, step: str) -> UnrecordedEdits | None:
        self.reload()
        if not (watch := self.watches.get(step)):
            return None
        earlier = self._snapshots.load(watch.snapshot)
        now = self._snapshots.take(earlier)
        return UnrecordedEdits(tuple(self._unrecorded(step, watch, earlier, now)), earlier, now)

    def record(self, step: str, sighting: UnrecordedEdits) -> None:
        """Take these edits as made, and go on watching from here."""
        watch = self.watches[step]
        if sighting.edits or sighting.now != sighting.earlier:
            name = self._snapshots.save(sighting.now, sighting.earlier)
            watch = evolve(watch, snapshot=name, edits_seen=len(self) + len(sighting.edits))
            self._set_watch(step, watch, sighting.edits)
        self._watchers.setdefault(step, threading.get_ident())

    def record_outside_edits(self, steps: Iterable[str]) -> None:
        """Count the edits that were made for these steps with other tools, and never submitted."""
        with self.lock:
            for step in list(steps):
                watch = self.watches.get(step)
                if not watch or watch.git:
                    continue
                if watch.is_validating and step not in self._watchers:
                    self.stop_watching(step)  # a killed process's: anyone may have edited since
                elif sighting := self.unrecorded_edits(step):
                    self.record(step, sighting)

    def _unrecorded(
        self, step: str, watch: Watch, earlier: Snapshot, now: Snapshot
    ) -> Iterator[Edit]:
        since = {edit.path: edit for edit in self._log.edits[watch.edits_seen :]}
        by_products = {edit.path for edit in self._log.edits if not edit.step}
        differing = {path for path, _ in earlier.files.items() ^ now.files.items()}
        for path in sorted({*differing, *since}):
            before, after = earlier.files.get(path), now.files.get(path)
            if path in since:
                before, after = since[path].states[1], file_state(self._tree, path)
            (old_mode, old), (new_mode, new) = split_state(before), split_state(after)
            if old != new or path not in since:
                is_by_product = watch.is_validating and (old is None or path in by_products)
                yield Edit("" if is_by_product else step, path, old, new, (old_mode, new_mode))

    def _set_watch(self, step: str, watch: Watch | None, edits: Sequence[Edit] = ()) -> None:
        def revise(log: JournalRecord) -> JournalRecord:
            others = {name: other for name, other in log.watches.items() if name != step}
            watches = others | ({step: watch} if watch else {})
            return evolve(log, watches=watches, edits=(*log.edits, *edits))

        former = self._log.watches.get(step)
        self._update(revise)
        if former and former.snapshot != (watch and watch.snapshot):
            self._snapshots.discard(former.snapshot)

    def _update(self, revise: Callable[[JournalRecord], JournalRecord]) -> None:
        self._log = self._records.update(self._change, lambda log: revise(log or JournalRecord()))
