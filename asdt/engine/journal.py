"""A change's own edits, in order: they say what a step changed and what it saw before."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from attrs import evolve, field, frozen

from asdt.contracts.stores import Store
from asdt.memory.records import Records
from asdt.workspace.edits import FileEdit, apply
from asdt.workspace.history import EarlierTree, Vault
from asdt.workspace.tree import Tree

_STEADYING_TRIES = 10


@frozen
class Edit:
    step: str  # empty for a by-product of validation, such as a coverage file
    path: str
    before: str | None
    after: str | None


@frozen
class Watch:
    """A snapshot that lets edits be seen even when no tool of ours made them."""

    snapshot: str
    edits_seen: int
    root: str
    is_only_witness: bool  # the edits come from someone's own tools, so it outlives a crash


@frozen
class Log:
    edits: tuple[Edit, ...] = ()
    watches: dict[str, Watch] = field(factory=dict)  # by step
    last_pass: str = ""  # stands for the commands and the tree when validation last passed


class Journal:
    def __init__(self, store: Store, project: str, change: str, tree: Tree) -> None:
        self._records = Records(store, project, "edits", Log)
        self._change = change
        self._tree = tree
        self._vault = Vault(tree)
        self._log = self._records.get(change) or Log()
        self._lock = threading.RLock()  # steps that only read run beside the one that writes
        self._watching: set[str] = set()  # in this process
        self._is_validating = False

    def __len__(self) -> int:
        return len(self._log.edits)

    def tree_as_of(self, edits_seen: int) -> Tree:
        """The tree with the later edits undone, wherever nobody has changed the file since."""
        earlier: dict[str, str | None] = {}
        for edit in reversed(self._log.edits[edits_seen:]):
            current = earlier[edit.path] if edit.path in earlier else self._tree.id_of(edit.path)
            if current == edit.after:
                earlier[edit.path] = edit.before
        return EarlierTree(self._tree, self._vault, earlier) if earlier else self._tree

    def digest_as_of(self, edits_seen: int) -> str:
        with self._lock:
            # A step beside this one may be editing with its own tools at this very moment.
            for _ in range(_STEADYING_TRIES):
                recorded, digest = len(self), self.tree_as_of(edits_seen).digest()
                for step in list(self._watching):
                    self.settle(step)
                if len(self) == recorded:
                    break
            return digest

    def changed_by(self, step: str, attempt_began: int = 0) -> dict[str, str | None]:
        """The files that differ from before a step's first attempt, or from before this one."""
        changed = {}
        for start in {0, attempt_began}:
            own = [edit for edit in self._log.edits[start:] if edit.step == step]
            for path, before in {edit.path: edit.before for edit in reversed(own)}.items():
                if (now := self._tree.id_of(path)) != before:
                    changed[path] = now
        return dict(sorted(changed.items()))

    @property
    def last_pass(self) -> str:
        return self._log.last_pass

    def note_pass(self, stamp: str) -> None:
        self._update(lambda log: evolve(log, last_pass=stamp))

    def make(self, step: str, edit: FileEdit) -> None:
        before, after = (
            None if d is None else self._vault.keep(d) for d in (edit.before, edit.after)
        )
        # Recorded first: an entry whose edit never happened matches no file, and is passed over.
        with self._lock:
            self._append([Edit(step, edit.path, before, after)])
            apply(self._tree.root, edit)

    def watch(self, step: str, *, is_only_witness: bool = False) -> None:
        with self._lock:
            self.catch_up(self._log.watches)  # what came before is not this step's doing
            self._set_watch(step, is_only_witness)
            self._watching.add(step)

    def stop_watching(self, step: str) -> None:
        with self._lock:
            self._watching.discard(step)
            self._update(
                lambda log: evolve(log, watches={s: w for s, w in log.watches.items() if s != step})
            )

    @contextmanager
    def validating(self, step: str) -> Iterator[None]:
        """Files that appear meanwhile are by-products, and not the step's work."""
        self._is_validating = True
        try:
            yield
        finally:
            self.settle(step)
            self._is_validating = False

    def settle(self, step: str) -> None:
        """Record whatever has changed since the step's snapshot, and go on watching from here."""
        with self._lock:
            self._log = self._records.get(self._change) or self._log
            watch = self._log.watches.get(step)
            if (
                watch
                and watch.root == self._root
                and (edits := list(self._unrecorded(step, watch)))
            ):
                self._append(edits)
                self._set_watch(step, watch.is_only_witness)

    def catch_up(self, steps: Iterable[str]) -> None:
        """Count the edits that were made for these steps with other tools, and never submitted."""
        for step in list(steps):
            if (watch := self._log.watches.get(step)) and watch.is_only_witness:
                self.settle(step)

    def _set_watch(self, step: str, is_only_witness: bool) -> None:
        watch = Watch(self._vault.snapshot(), len(self), self._root, is_only_witness)
        self._update(lambda log: evolve(log, watches={**log.watches, step: watch}))

    def _unrecorded(self, step: str, watch: Watch) -> Iterator[Edit]:
        known: dict[str, str | None] = {**self._vault.manifest(watch.snapshot)}
        known.update({edit.path: edit.after for edit in self._log.edits[watch.edits_seen :]})
        by_products = {edit.path for edit in self._log.edits if not edit.step}
        for path in sorted({*known, *self._tree.paths()}):
            before, after = known.get(path), self._tree.id_of(path)
            if before != after:
                is_by_product = self._is_validating and (before is None or path in by_products)
                yield Edit("" if is_by_product else step, path, before, after)

    @property
    def _root(self) -> str:
        return str(self._tree.root)

    def _append(self, edits: list[Edit]) -> None:
        self._update(lambda log: evolve(log, edits=(*log.edits, *edits)))

    def _update(self, revise: Callable[[Log], Log]) -> None:
        self._log = self._records.update(self._change, lambda log: revise(log or Log()))
