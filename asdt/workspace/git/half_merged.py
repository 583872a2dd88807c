"""Git merges one file at a time. This takes back a merge that stopped part of the way through."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from asdt.contracts.errors import AsdtError
from asdt.workspace.git import git
from asdt.workspace.git.repository import Repository, folders_above, nul_separated
from asdt.workspace.restoring import BackupFolder
from asdt.workspace.tree import Tree

_NOTE = "asdt-merging"  # in the checkout's git folder: from which commit, and to which


@contextmanager
def whole_or_not_at_all(repository: Repository, head: str, target: str) -> Iterator[None]:
    note = repository.git_folder / _NOTE
    note.write_text(f"{head} {target}\n")
    try:
        yield
    except BaseException:
        with suppress(AsdtError, OSError):  # on a full disk, it is left to the next command
            take_back_half_merge(repository)
        raise
    note.unlink()


def take_back_half_merge(repository: Repository) -> None:
    if not (note := repository.git_folder / _NOTE).exists():
        return
    head, _, target = note.read_text().strip().partition(" ")
    if head == repository.find("HEAD") and repository.find(target):
        _put_back(repository, head, target)
    note.unlink()


def _put_back(repository: Repository, head: str, target: str) -> None:
    top, aside = repository.top, BackupFolder(Tree(repository.checkout))
    listed = repository.entries("diff-tree", "-r", "-z", head, target)
    changed, earlier = repository.uncommitted(untracked=False), {}
    for description, path in zip(listed[::2], listed[1::2], strict=True):
        mode, _, blob, _, kind = description.removeprefix(":").split()
        if (kind == "A" or path in changed) and _holds_no_edit(repository, path, head, target):
            earlier[path] = f"{mode} {blob}\t{path}"  # the mode 0 takes it out of the index
    for path in earlier:
        if (top / path).is_file() or (top / path).is_symlink():
            aside.move(top / path)
        with suppress(OSError):
            for folder in folders_above(path):
                (top / folder).rmdir()
    git(top, "update-index", "-z", "--index-info", stdin=nul_separated(earlier.values()))
    tracked = earlier.keys() & repository.entries("ls-files", "-z")
    missing = (path for path in tracked if not os.path.lexists(top / path))
    git(top, "checkout-index", "--index", "-z", "--stdin", stdin=nul_separated(missing))


def _holds_no_edit(repository: Repository, path: str, *commits: str) -> bool:
    """It was clean as the merge began, but the user may have edited it since."""
    file = repository.top / path
    if not (file.is_file() or file.is_symlink()):
        return True
    data = os.fsencode(file.readlink()) if file.is_symlink() else file.read_bytes()
    versions = (
        git(repository.top, "cat-file", "--filters", f"{commit}:{path}", may_fail=True)
        for commit in commits
    )
    return any(os.fsencode(text).startswith(data) for text in versions if text is not None)
