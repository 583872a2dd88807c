"""Makes a throwaway copy of a tree, in which commands run as they would in the tree itself."""

import os
import posixpath
from collections import defaultdict
from contextlib import AbstractContextManager
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.files.tree import Tree
from asdt.git.worktree_files import (
    borrow_history,
    copy_ignored_files,
    list_submodules,
    secret_files_in,
)
from asdt.secrets import holds_secrets
from asdt.system.checkout import Checkout
from asdt.system.copying import Copier, remove_path
from asdt.system.environment import repository_tops, worktree_environment
from asdt.system.git import git, git_paths


class ScratchCopy:
    """A copy of `source` in `folder`, in which any file may be overwritten or deleted.

    It has the tree's uncommitted files, ignored files and dependencies, and a git repository of
    its own. It has no uncommitted secret files. `user_root` is the project in the user's checkout.
    """

    def __init__(self, folder: Path, source: Tree, user_root: Path) -> None:
        self._folder = folder.resolve()
        self._source_top = source.checkout.git_top or source.root
        self._project = source.checkout.folder
        self._user_root = user_root
        self._top = self._folder / (self._source_top.name or "tree")
        self._marker = self._folder / ".asdt-copied"
        self.root = self._top / self._project

    def ensure(self) -> Path:
        """Make the copy unless it exists, and return the project's root in it."""
        if not self._marker.exists():
            try:
                remove_path(self._top)
                _copy_tree(self._source_top, self._top, Copier(self._source_top, self._top))
                self.root.mkdir(parents=True, exist_ok=True)
                list(copy_ignored_files(self._source_top, self._top, self._project, lambda _: None))
                self._marker.touch()
            except OSError as error:
                raise UsageError(
                    f"cannot copy {self._source_top} to {self._folder} ({error.strerror}: "
                    f"{error.filename}); check the free space and the permissions"
                ) from None
        return self.root

    @property
    def environment(self) -> dict[str, str]:
        """The variables to add for a command that runs in the copy."""
        return worktree_environment(self.ensure(), self._user_root)

    def with_secret_files(self) -> AbstractContextManager[None]:
        """Add files such as `.env` for a time. Use this only for the project's own commands."""
        _, user_top = repository_tops(self.ensure(), self._user_root)
        return secret_files_in(self._top, user_top)

    def remove(self) -> None:
        self._marker.unlink(missing_ok=True)
        remove_path(self._folder)


def _copy_tree(source: Path, target: Path, copier: Copier) -> None:
    """Copy the files that git does not ignore, those of submodules too."""
    checkout = Checkout(source, is_root=True)
    paths, tracked = set(Tree(checkout).paths()), set()
    if checkout.git_top:
        tracked = set(git_paths(source, "ls-files"))  # with links to folders, which `paths` lacks
    target.mkdir(parents=True, exist_ok=True)
    by_folder = defaultdict(list)
    for path in paths | tracked:
        if path in tracked or not holds_secrets(path):
            by_folder[posixpath.dirname(path)].append(path)
    for folder, files in sorted(by_folder.items()):
        # The copy may be inside the tree, and a link or a file may have replaced a tracked folder.
        original = source / folder
        is_real = os.path.realpath(original) == str(original) and original.is_dir()
        if is_real and not original.is_relative_to(copier.target):
            for path in files:
                copier.copy_file(source / path, target / path)
    if checkout.git_top and (head := git(source, "rev-parse", "--verify", "HEAD", may_fail=True)):
        borrow_history(source, target, head.strip())
        git(target, "read-tree", "HEAD")
    for path in list_submodules(source):
        if (source / path / ".git").exists():
            _copy_tree(source / path, target / path, copier)
