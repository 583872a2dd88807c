"""Works a merge out in memory, and moves a checkout to it only if no work there is in the way."""

import os
from collections.abc import Iterator
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.workspace.git import run_git
from asdt.workspace.git.half_merged import whole_or_not_at_all
from asdt.workspace.git.repository import Repository, folders_above


class MergeRefused(UsageError):
    """Nothing was changed. `paths` are the files at fault, where there are any."""

    def __init__(self, message: str, paths: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.paths = paths


def merged_tree(repository: Repository, ours: str, theirs: str, mend: str) -> str:
    options = ("--write-tree", "--name-only", "--no-messages", "-z")
    result = run_git(repository.top, "merge-tree", *options, ours, theirs)
    if not result.stdout:
        raise MergeRefused(f"nothing was changed: {' '.join(result.stderr.split())}; {mend}")
    tree, *conflicts = result.stdout.split("\0")[:-1]
    if result.exit_code:
        raise MergeRefused(
            f"nothing was changed, because of conflicts in "
            f"{repository.format_paths(conflicts) or 'a renamed folder'}; {mend}",
            tuple(map(repository.from_root, conflicts)),
        )
    return tree


def fast_forward(repository: Repository, head: str, target: str) -> str:
    if in_the_way := sorted(_in_the_way(repository, head, target)):
        raise MergeRefused(
            f"nothing was changed, because uncommitted work in {repository.format_paths(in_the_way)} "
            "would be overwritten; commit it or move it away, then try again",
            tuple(map(repository.from_root, in_the_way)),
        )
    # Each of these undoes a setting that a user may have.
    plain = ("--no-squash", "--no-autostash", "--no-verify-signatures", "--no-overwrite-ignore")
    arguments = ("--ff-only", "--quiet", *plain, target)
    with whole_or_not_at_all(repository, head, target):
        result = run_git(repository.top, "merge", *arguments, env=repository.identity)
        if result.exit_code:
            raise MergeRefused(f"git refused the merge: {' '.join(result.stderr.split())}")
    return target


def _in_the_way(repository: Repository, head: str, target: str) -> set[str]:
    listed = repository.entries("diff-tree", "-r", "-z", "--name-status", head, target)
    touched = dict(zip(listed[1::2], listed[::2], strict=True))
    folders = {folder for path in touched for folder in folders_above(path)}
    found = {
        path
        for path in repository.uncommitted(untracked=False)
        if path in touched or path in folders or not touched.keys().isdisjoint(folders_above(path))
    }
    top = repository.top
    # By inode, since a name may differ only in letter case from the one that it replaces.
    leaving = {_inode(top / path) for path, kind in touched.items() if kind == "D"}
    for path in (path for path, kind in touched.items() if kind == "A"):
        found.update(name for name in _occupants(top, path) if _inode(top / name) not in leaving)
    return found


def _occupants(top: Path, path: str) -> Iterator[str]:
    """The files, tracked or not, that would have to go for a new file to be written."""
    for name in (*reversed(list(folders_above(path))), path):
        if not os.path.lexists(top / name):
            return
        if (top / name).is_symlink() or not (top / name).is_dir():
            yield name
            return
    for inside in (top / path).rglob("*"):
        if inside.is_symlink() or not inside.is_dir():
            yield inside.relative_to(top).as_posix()


def _inode(file: Path) -> int | None:
    return file.lstat().st_ino if os.path.lexists(file) else None
