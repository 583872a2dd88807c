"""What a model may read and write."""

import os
import posixpath
import re
import threading
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from asdt.contracts.errors import ToolRefused
from asdt.files.history import BlobStore
from asdt.files.snapshots import file_state, split_state
from asdt.files.tree import Tree
from asdt.secrets import holds_secrets, mask_secrets

# MERGED: What a model may read and write.


def redact(text: str) -> str:
    """Text that can be sent and stored: no secrets, and no half characters from odd file names."""
    return mask_secrets(text.encode("utf-8", "replace").decode())


def read_masked(tree: Tree, path: str) -> str:
    """A file's text as a model may see it."""
    return mask_secrets(tree.read(require_readable(tree, path)), path=path)


def require_readable(tree: Tree, path: str) -> str:
    """The path from the root, if a model may read it."""
    if path.startswith("/") and not path.startswith(f"{tree.root}/"):
        raise ToolRefused(
            f"{path} is outside the repository; give paths from its root, with no leading /"
        )
    real = tree.relative(path)
    for name in (posixpath.normpath(path), real):  # a link must pass under both its names
        if ".git" in _parts(name, tree) or ".asdt/state/" in name.lower():
            raise ToolRefused(f"{path} is internal to git or asdt, and is not available")
        if holds_secrets(name):
            raise ToolRefused(f"{path} may hold secrets, and is not available")
    return real


def require_writable(tree: Tree, path: str) -> str:
    """The path from the root, if a model may change it."""
    real = require_readable(tree, path)
    if any(".asdt" in _parts(name, tree) for name in (posixpath.normpath(path), real)):
        raise ToolRefused(f"{path} is in .asdt/, which only a person may change")
    if not real or not real.isprintable() or (tree.root / real).is_dir():
        raise ToolRefused(f"{path!r} is not a file's path")
    return real


def _parts(path: str, tree: Tree) -> list[str]:
    # Some file systems ignore letter case.
    return path.removeprefix(f"{tree.root}/").lower().split("/")


# MERGED: The files that govern asdt and git, which no model may change in any mode.


CONFIG_FILES = tuple(
    f"{folder}/config.{ending}" for folder in (".asdt", ".ai") for ending in ("yaml", "yml", "json")
)
_IN_GIT = ("config", "config.worktree", "hooks", "info", "objects/info/alternates")
# Git rewrites these as its user pushes or switches branches in another checkout.
_BRANCH_SECTION = re.compile(rb'^\[branch "[^\n]*"\]\n(?:\t[^\n]*\n)*', re.MULTILINE)


class ProtectedFiles:
    """Their states by absolute path. One serves all of a process's runs on a project."""

    def __init__(self, home: Tree) -> None:
        self._home = home
        self._shared: dict[str, str] = {}
        self._holders: set[object] = set()
        self.lock = threading.RLock()

    def record_states(
        self, holder: object, tree: Tree, protected: Collection[str]
    ) -> dict[str, str]:
        """The states now, or as a parallel run noted them: its model may be at work on them."""
        with self.lock:
            if not self._holders - {holder}:
                self._shared = self._kept(self._states(self._common()))
            self._holders.add(holder)
            return self._shared | self._kept(self._states(self._own(tree, protected)))

    def release(self, holder: object) -> None:
        with self.lock:
            self._holders.discard(holder)

    def changed(
        self, noted: Mapping[str, str], tree: Tree, protected: Collection[str]
    ) -> dict[str, str | None]:
        """The earlier state of each that differs."""
        now = self._states([*self._common(), *self._own(tree, protected)])
        return {
            path: noted.get(path)
            for path in sorted({*noted, *now})
            if noted.get(path) != now.get(path) and not self._only_branches(path, noted, now)
        }

    def _common(self) -> list[Path]:
        git_folder = self._home.checkout.common_dir
        in_git = [git_folder / name for name in _IN_GIT] if git_folder else []
        return [*in_git, *(self._home.root / name for name in CONFIG_FILES)]

    def _own(self, tree: Tree, protected: Collection[str]) -> list[Path]:
        checkout, paths = tree.checkout, [self._home.root / path for path in protected]
        if checkout.git_top and checkout.git_dir and checkout.git_dir != checkout.common_dir:
            in_git = [checkout.git_dir / name for name in ("commondir", "config.worktree")]
            paths += [checkout.git_top / ".git", *in_git]
        return paths

    def _states(self, paths: list[Path]) -> dict[str, str]:
        files = (file for path in paths for file in _files_at(path))
        return {file: state for file in files if (state := file_state(self._home, file))}

    def _kept(self, states: dict[str, str]) -> dict[str, str]:
        blobs = BlobStore(self._home)
        for path, state in states.items():
            mode, id = split_state(state)
            if id and not blobs.has(id):
                blobs.save(self._home.read_raw(path, mode))
        return states

    def _only_branches(self, path: str, noted: Mapping[str, str], now: Mapping[str, str]) -> bool:
        if path != f"{self._home.checkout.common_dir}/config" or not (
            path in noted and path in now
        ):
            return False
        before = BlobStore(self._home).fetch(split_state(noted[path])[1] or "") or b""
        return _BRANCH_SECTION.sub(b"", before) == _BRANCH_SECTION.sub(b"", Path(path).read_bytes())


def _files_at(path: Path) -> Iterator[str]:
    yield str(path)
    if path.is_symlink() and path.is_file():
        yield os.path.realpath(path)
    # `git gc` writes info/refs.
    for folder, _, names in os.walk(os.path.realpath(path) if path.is_symlink() else path):
        yield from (f"{folder}/{name}" for name in names if (path.name, name) != ("info", "refs"))
