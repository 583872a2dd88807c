"""Finds the project that a folder belongs to, and where its state is kept."""

import os
from functools import cached_property
from pathlib import Path

from asdt.contracts.errors import StoreError, UsageError


class Checkout:
    def __init__(self, start: Path, *, is_root: bool = False) -> None:
        if not start.is_dir():
            raise UsageError(f"{start} is not a folder; give the path of your repository")
        start = start.resolve()
        folders = (start, *start.parents)
        self.git_top = next((folder for folder in folders if _has_git(folder)), None)
        # One run in the home folder must not make it the project of everything below it.
        marked = (f for f in folders if _is_marked(f) and f != Path.home())
        root = start if is_root else next(marked, self.git_top or start)
        self.root = root if root.is_relative_to(self.git_top or root) else self.git_top or root

    @property
    def folder(self) -> str:
        """The project's place within its git repository: empty at the top."""
        return "/".join(self.root.relative_to(self.git_top or self.root).parts)

    def identity(self) -> str:
        """Names this copy on this machine, the same from each of its worktrees."""
        return f"{self.common_dir or self.root}:{self.folder}"

    def first_commit(self) -> str | None:
        found = self.git_top and self._git(
            "rev-list", "--max-parents=0", "--first-parent", "HEAD", "--", may_fail=True
        )
        return found[:16] if found else None

    @cached_property
    def state_folder(self) -> Path:
        outside_git = self.root / ".asdt/state"
        folder = self.common_dir / "asdt" if self.common_dir else outside_git
        is_linked = outside_git.is_symlink() or outside_git.parent.is_symlink()
        if is_linked and folder == outside_git:
            raise StoreError(f"{outside_git} is reached through a link; remove the link")
        try:
            if not folder.exists():
                # The project was used before `git init`. A clone's tracked copy is not ours.
                if (
                    not is_linked
                    and outside_git.is_dir()
                    and not self._git("ls-files", ".asdt/state")
                ):
                    outside_git.rename(folder)
                folder.mkdir(parents=True, exist_ok=True)
                (folder / ".gitignore").write_text("*\n")
        except OSError as error:
            raise StoreError(
                f"cannot create {folder} ({error.strerror}); check its access"
            ) from None
        return folder

    @cached_property
    def git_dir(self) -> Path | None:
        if not self.git_top:
            return None
        # Git's two pointer files are read here, since starting git would double asdt's start-up.
        folder = self.git_top / ".git"
        if folder.is_file():
            folder = self.git_top / os.fsdecode(folder.read_bytes()).removeprefix("gitdir:").strip()
        if not (folder / "HEAD").is_file():
            raise UsageError(f"{self.git_top}/.git points nowhere; try `git worktree repair`")
        return folder.resolve()

    @cached_property
    def common_dir(self) -> Path | None:
        if self.git_dir and (pointer := self.git_dir / "commondir").is_file():
            return (self.git_dir / os.fsdecode(pointer.read_bytes()).strip()).resolve()
        return self.git_dir

    def _git(self, *arguments: str, may_fail: bool = False) -> str | None:
        # Imported here because listing the team starts no process.
        from asdt.system.git_process import git_failure, start_git

        result = start_git(self.root, arguments)
        if result.exit_code and not may_fail:
            raise git_failure(self.root, arguments, result)
        return None if result.exit_code else result.stdout


def _is_marked(folder: Path) -> bool:
    return (folder / ".asdt").is_dir() or (folder / ".ai").is_dir()


def _has_git(folder: Path) -> bool:
    return (folder / ".git").is_file() or (folder / ".git/HEAD").is_file()
