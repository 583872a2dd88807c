"""Detects changes to the files that configure asdt and git, which no model may ever change."""

import difflib
import os
import re
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from asdt.files.earlier_tree import BlobStore
from asdt.files.snapshots import file_state, split_state
from asdt.files.tree import Tree
from asdt.system.git import git

CONFIG_FILES = tuple(
    f"{folder}/config.{extension}"
    for folder in (".asdt", ".ai")
    for extension in ("yaml", "yml", "json")
)
_GIT_FILES = ("config", "config.worktree", "hooks", "info/attributes", "objects/info/alternates")
# Git's settings that name a program, or that decide which other settings and hooks apply.
_GIT_SETTING_THAT_RUNS_CODE = re.compile(
    r"""(?:include|includeif|filter|pager|hook|protocol)\.
    | core\.(?:fsmonitor|askpass|gitproxy|attributesfile|worktree|bare)\b
    | [^\n]*(?:cmd|command|program|helper|driver|textconv|external|editor|pager|browser|viewer
             |path|hook|filter|uploadpack|receivepack|\.vcs|templatedir|smtpserver|tunnel)(?:\n|$)
    | alias\.[^\n]*\n(?:[!-]|.*(?:exec|run|foreach|pack|\s-[xO]))
    | submodule\.[^\n]*\n! | .*\bext::""",
    re.VERBOSE | re.DOTALL,
)
_SECTIONS_THAT_RUN_NO_CODE = (
    *("project", "execution", "context", "git", "delivery", "review", "specialists", "learning"),
)
_MAX_COMPARED_LINES = 2_000  # difflib can take quadratic time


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
        }

    def is_shared(self, path: str, tree: Tree) -> bool:
        """Return whether the user may be editing the file while work runs in `tree`."""
        file, checkout = Path(path), tree.checkout
        if file in _worktree_pointers(tree):
            return False
        is_in_git = checkout.common_dir and file.is_relative_to(checkout.common_dir)
        return bool(is_in_git) or file in self._shared_paths() or not file.is_relative_to(tree.root)

    def _shared_paths(self) -> list[Path]:
        git_folder = self._main_tree.checkout.common_dir
        git_files = [git_folder / name for name in _GIT_FILES] if git_folder else []
        return [*git_files, *(self._main_tree.root / name for name in CONFIG_FILES)]

    def _run_paths(self, tree: Tree, protected: Collection[str]) -> list[Path]:
        """Return the paths that only this run protects, including its worktree's git pointers."""
        own_config = [folder / "config.worktree" for folder in [tree.checkout.git_dir] if folder]
        paths = [self._main_tree.root / path for path in protected]
        return [*paths, *own_config, *_worktree_pointers(tree)]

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


def changes_that_run_code(tree: Tree, path: str, earlier_state: str | None) -> list[str]:
    """Return how a protected file's settings that run code have changed, as lines of a diff."""
    (old_mode, old_id), mode = split_state(earlier_state), tree.mode_of(path)
    old = (old_id and BlobStore(tree).fetch(old_id)) or b""
    new = tree.read_raw(path, mode) if tree.id_of(path) else b""
    before, after = (_lines_that_run_code(path, os.fsdecode(data)) for data in (old, new))
    if max(len(before), len(after)) > _MAX_COMPARED_LINES and before != after:
        return [f"{len(old):,} bytes become {len(new):,}, with the id {tree.id_of(path)}"]
    lines = list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]
    changes = [line for line in lines if not line.startswith("@@")]
    if not changes and after and (mode ^ old_mode) & 0o100:
        return [f"its mode is now {mode:o}"]
    return changes


def _lines_that_run_code(path: str, text: str) -> list[str]:
    if path.endswith(CONFIG_FILES):
        import yaml

        with suppress(yaml.YAMLError, RecursionError, AttributeError, TypeError, ValueError):
            settings = yaml.safe_load(text) or {}
            if isinstance(provider := settings.get("provider"), dict):
                settings["provider"] = {k: v for k, v in provider.items() if "model" not in k}
            rest = {k: v for k, v in settings.items() if v and k not in _SECTIONS_THAT_RUN_NO_CODE}
            for id, own in (settings.get("specialists") or {}).items():
                if chosen := [v for k, v in (own or {}).items() if "provider" in k.lower()]:
                    rest[f"specialists.{id}.provider"] = chosen[0]
            return yaml.safe_dump(rest, width=1_000).splitlines() if rest else []
    elif path.endswith(("/config", "/config.worktree")):
        arguments = ("config", "--file", "-", "--list", "-z")
        if (listing := git(Path(os.sep), *arguments, stdin=text, may_fail=True)) is not None:
            entries = filter(_GIT_SETTING_THAT_RUNS_CODE.match, listing.split("\0"))
            return [entry.replace("\n", " = ", 1) for entry in entries]
    elif path.endswith((".sample", ".md")):  # an unused hook, or a task's file
        return []
    return text.splitlines()


def _worktree_pointers(tree: Tree) -> list[Path]:
    checkout = tree.checkout
    if not (checkout.git_top and checkout.git_dir and checkout.git_dir != checkout.common_dir):
        return []
    return [checkout.git_top / ".git", checkout.git_dir / "commondir"]


def _files_under(path: Path) -> Iterator[str]:
    yield str(path)
    if path.is_symlink() and path.is_file():
        yield os.path.realpath(path)
    for folder, _, names in os.walk(os.path.realpath(path) if path.is_symlink() else path):
        yield from (f"{folder}/{name}" for name in names)
