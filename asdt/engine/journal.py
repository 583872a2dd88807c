"""A change's own edits, in order: they say what a step changed and what it saw before."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from attrs import evolve, frozen

from asdt.contracts.stores import Store
from asdt.memory.records import Records
from asdt.workspace.edits import FileEdit, apply
from asdt.workspace.history import EarlierTree, Vault
from asdt.workspace.tree import Tree


@frozen
class Edit:
    step: str  # empty for a by-product of validation, such as a coverage file
    path: str
    before: str | None
    after: str | None


@frozen
class Watch:
    """A snapshot that lets edits be seen even when no tool of ours made them."""

    step: str
    snapshot: str
    edits_seen: int
    root: str
    outlives_process: bool


@frozen
class Log:
    edits: tuple[Edit, ...] = ()
    watch: Watch | None = None


class Journal:
    def __init__(self, store: Store, project: str, change: str, tree: Tree) -> None:
        self._records = Records(store, project, "edits", Log)
        self._change = change
        self._tree = tree
        self._vault = Vault(tree)
        self._log = self._records.get(change) or Log()
        self._lock = threading.RLock()  # steps that only read run beside the one that writes
        self._is_watching = self._is_validating = False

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
            if self._is_watching:
                self.settle()  # another step may be halfway through edits that no tool recorded
            return self.tree_as_of(edits_seen).digest()

    def changed_by(self, step: str) -> dict[str, str | None]:
        """The files that a step has changed over all its attempts, with their ids now."""
        original = {e.path: e.before for e in reversed(self._log.edits) if e.step == step}
        current = {path: self._tree.id_of(path) for path in sorted(original)}
        return {path: id for path, id in current.items() if id != original[path]}

    def make(self, step: str, edit: FileEdit) -> None:
        before, after = (
            None if d is None else self._vault.keep(d) for d in (edit.before, edit.after)
        )
        # Recorded first: an entry whose edit never happened matches no file, and is passed over.
        with self._lock:
            self._append([Edit(step, edit.path, before, after)])
            apply(self._tree.root, edit)

    def watch(self, step: str, *, outlives_process: bool = False) -> None:
        with self._lock:
            watch = Watch(step, self._vault.snapshot(), len(self), self._root, outlives_process)
            self._update(lambda log: evolve(log, watch=watch))
            self._is_watching = True

    def stop_watching(self) -> None:
        with self._lock:
            self._update(lambda log: evolve(log, watch=None))
            self._is_watching = False

    @contextmanager
    def validating(self) -> Iterator[None]:
        """Files that appear meanwhile are by-products, and not the step's work."""
        self._is_validating = True
        try:
            yield
        finally:
            self.settle()
            self._is_validating = False

    def settle(self) -> None:
        """Record whatever has changed since the snapshot, and go on watching from here."""
        with self._lock:
            self._settle()

    def _settle(self) -> None:
        watch = self._log.watch
        expected = watch and watch.root == self._root and self._vault.manifest(watch.snapshot)
        if not watch or not isinstance(expected, dict):
            return
        known: dict[str, str | None] = {**expected}
        known.update({edit.path: edit.after for edit in self._log.edits[watch.edits_seen :]})
        by_products = {edit.path for edit in self._log.edits if not edit.step}
        edits = []
        for path in sorted({*known, *self._tree.paths()}):
            before, after = known.get(path), self._tree.id_of(path)
            if before != after:
                is_by_product = self._is_validating and (before is None or path in by_products)
                edits.append(Edit("" if is_by_product else watch.step, path, before, after))
        if edits:
            self._append(edits)
            self.watch(watch.step, outlives_process=watch.outlives_process)

    def catch_up(self, steps: Iterable[str]) -> None:
        """Count the edits that a caller made for one of these steps and never submitted."""
        watch = self._log.watch
        if watch and watch.outlives_process and watch.step in steps:
            self.settle()
            self.stop_watching()

    @property
    def _root(self) -> str:
        return str(self._tree.root)

    def _append(self, edits: list[Edit]) -> None:
        self._update(lambda log: evolve(log, edits=(*log.edits, *edits)))

    def _update(self, revise: Callable[[Log], Log]) -> None:
        self._log = self._records.update(self._change, lambda log: revise(log or Log()))
