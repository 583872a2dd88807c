"""Keeps the files that would be lost with a worktree's folder, because no commit can hold them."""

import filecmp
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from asdt.files.generated import ignored_files, is_code, is_generated
from asdt.files.listings import DEPENDENCY_FOLDERS
from asdt.files.snapshots import BackupFolder
from asdt.files.tree import Tree, list_ignored
from asdt.git.repository import Repository
from asdt.git.worktree_files import list_submodules
from asdt.system.checkout import Checkout
from asdt.system.git import git, git_paths


def set_aside_unsaved_files(top: Path, main_top: Path, should_keep: Callable[[str], bool]) -> str:
    """Move them to a backup folder. Return a line that says so, or "" if there were none."""
    backup = BackupFolder(Tree(Checkout(top, is_root=True)))
    if not (paths := list(filter(should_keep, _unsaved_paths(top, main_top)))):
        return ""
    names = Repository(top).format_paths(paths)
    for path in paths:
        backup.move(top / path)
    return f"files that git does not hold ({names}) are kept in {backup.folder}"


def _unsaved_paths(top: Path, main_top: Path) -> Iterator[str]:
    for ignored in list_ignored(Checkout(top, is_root=True)):
        for path, seems_generated in ignored_files(top, ignored):
            is_wanted, original = is_code(path) or not seems_generated, main_top / path
            if is_wanted and not (original.is_file() and filecmp.cmp(top / path, original)):
                yield path
    # Code in a folder such as build/ is not committed, and yet may have been written by hand.
    skipped = (f"--exclude={name}/" for name in DEPENDENCY_FOLDERS)
    untracked = git_paths(top, "ls-files", "--others", "--exclude-standard", *skipped)
    yield from (path for path in untracked if is_code(path) and is_generated(top, path, ()))
    for path in list_submodules(top):
        folder, original = top / path, main_top / path
        if not os.path.lexists(folder / ".git"):  # git does not look in such a submodule
            yield from [path] if folder.is_dir() and any(folder.iterdir()) else []
        elif _has_commit_of(original, folder):
            yield from (f"{path}/{inner}" for inner in _unsaved_paths(folder, original))
        else:
            yield path


def _has_commit_of(original: Path, submodule: Path) -> bool:
    """Return whether the submodule's commit is one that the user's or a remote has too."""
    head = Repository(submodule).find("HEAD") or ""
    is_in_original = (original / ".git").exists() and Repository(original).find(head)
    return bool(is_in_original or git(submodule, "branch", "-r", "--contains", head, may_fail=True))
