"""Detects changes to the files that configure asdt and git, which no model may ever change."""

import os
import re
import threading
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from asdt.files.history import BlobStore
from asdt.files.snapshots import file_state, split_state
from asdt.files.tree import Tree

CONFIG_FILES = tuple(
    f"{folder}/config.{extension}"
    for folder in (".asdt", ".ai")
    for extension in ("yaml", "yml", "json")
)
_GIT_FILES = ("config", "config.worktree", "hooks", "info", "objects/info/alternates")
# Git rewrites these sections when the user pushes or switches branches in another checkout.
_BRANCH_SECTION = re.compile(rb'^\[branch "[^\n]*"\]\n(?:\t[^\n]*\n)*', re.MULTILINE)


class ProtectedFiles:
    """Records the state of each protected file, by absolute path, and finds what has changed.

    All of a process's runs on one project share one instance.
    """

    def __init__(self, main_tree: Tree) -> None:
        self._main_tree = main_tree
        self._shared_states: dict[str, str] = {}
        self._holders: set[object] = set()
        self.lock = threading.RLock()

    def record_states(
        self, holder: object, tree: Tree, protected: Collection[str]
    ) -> dict[str, str]:
        """Return the states to compare against later, and save the contents for restoring.

        While another holder is active, its states of the shared files are reused: the other run's
        model may already have changed those files. `protected` lists further paths for this run.
        """
        with self.lock:
            if not self._holders - {holder}:
                self._shared_states = self._save_contents(self._read_states(self._shared_paths()))
            self._holders.add(holder)
            return self._shared_states | self._save_contents(
                self._read_states(self._run_paths(tree, protected))
            )

    def release(self, holder: object) -> None:
        with self.lock:
            self._holders.discard(holder)

    def changed(
        self, recorded: Mapping[str, str], tree: Tree, protected: Collection[str]
    ) -> dict[str, str | None]:
        """Return each changed file with its recorded state, or with None if the file is new."""
        current = self._read_states([*self._shared_paths(), *self._run_paths(tree, protected)])
        return {
            path: recorded.get(path)
            for path in sorted({*recorded, *current})
            if recorded.get(path) != current.get(path)
            and not self._differs_only_in_branches(path, recorded, current)
        }

    def _shared_paths(self) -> list[Path]:
        git_folder = self._main_tree.checkout.common_dir
        git_files = [git_folder / name for name in _GIT_FILES] if git_folder else []
        return [*git_files, *(self._main_tree.root / name for name in CONFIG_FILES)]

    def _run_paths(self, tree: Tree, protected: Collection[str]) -> list[Path]:
        """Return the paths that only this run protects, including its worktree's git pointers."""
        checkout, paths = tree.checkout, [self._main_tree.root / path for path in protected]
        if checkout.git_top and checkout.git_dir and checkout.git_dir != checkout.common_dir:
            git_files = [checkout.git_dir / name for name in ("commondir", "config.worktree")]
            paths += [checkout.git_top / ".git", *git_files]
        return paths

    def _read_states(self, paths: list[Path]) -> dict[str, str]:
        files = (file for path in paths for file in _files_under(path))
        return {file: state for file in files if (state := file_state(self._main_tree, file))}

    def _save_contents(self, states: dict[str, str]) -> dict[str, str]:
        blobs = BlobStore(self._main_tree)
        for path, state in states.items():
            mode, id = split_state(state)
            if id and not blobs.has(id):
                blobs.save(self._main_tree.read_raw(path, mode))
        return states

    def _differs_only_in_branches(
        self, path: str, recorded: Mapping[str, str], current: Mapping[str, str]
    ) -> bool:
        if path != f"{self._main_tree.checkout.common_dir}/config" or not (
            path in recorded and path in current
        ):
            return False
        before = BlobStore(self._main_tree).fetch(split_state(recorded[path])[1] or "") or b""
        return _BRANCH_SECTION.sub(b"", before) == _BRANCH_SECTION.sub(b"", Path(path).read_bytes())


def _files_under(path: Path) -> Iterator[str]:
    yield str(path)
    if path.is_symlink() and path.is_file():
        yield os.path.realpath(path)
    # info/refs is left out, because `git gc` rewrites it.
    for folder, _, names in os.walk(os.path.realpath(path) if path.is_symlink() else path):
        yield from (f"{folder}/{name}" for name in names if (path.name, name) != ("info", "refs"))
