"""Finds the project that a folder belongs to, its git folders and asdt's state folder."""

import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from asdt.contracts.errors import StoreError, UsageError


def require_posix() -> None:
    """Raise on Windows, which lacks the file locks and process groups that asdt uses."""
    try:
        import fcntl  # noqa: F401
    except ImportError:
        raise UsageError(
            "asdt needs Linux or macOS; on Windows, install and run it in WSL: "
            "https://learn.microsoft.com/windows/wsl/install"
        ) from None


class Checkout:
    """One copy of a project on disk.

    `root` is the nearest folder at or above `start` that has .asdt or .ai, or else the top of the
    git repository, or else `start`. It is never above the top of the repository.
    """

    def __init__(self, start: Path, *, is_root: bool = False) -> None:
        if not start.is_dir():
            raise UsageError(f"{start} is not a folder; give the path of your repository")
        start = start.resolve()
        folders = (start, *start.parents)
        self.git_top = next((folder for folder in folders if _has_git(folder)), None)
        # An .asdt in the home folder must not make every folder below it part of one project.
        projects = (
            folder for folder in folders if _has_project_folder(folder) and folder != Path.home()
        )
        root = start if is_root else next(projects, self.git_top or start)
        self.root = root if root.is_relative_to(self.git_top or root) else self.git_top or root

    @property
    def folder(self) -> str:
        """The project's path within its git repository, which is empty at the top."""
        return "/".join(self.root.relative_to(self.git_top or self.root).parts)

    def identity(self) -> str:
        """Return a name for this clone on this machine, the same from each of its worktrees."""
        return f"{self.common_dir or self.root}:{self.folder}"

    def first_commit(self) -> str | None:
        """Return the start of the first commit's id, or None if there is no commit."""
        commit = self.git_top and self._git(
            "rev-list", "--max-parents=0", "--first-parent", "HEAD", "--", may_fail=True
        )
        return commit[:16] if commit else None

    @cached_property
    def state_folder(self) -> Path:
        """The folder for asdt's database and locks, which is created on first use.

        It is inside git's own folder, so that all worktrees share it. Without git it is
        .asdt/state.
        """
        in_project = self.root / ".asdt/state"
        folder = self.common_dir / "asdt" if self.common_dir else in_project
        is_linked = in_project.is_symlink() or in_project.parent.is_symlink()
        if is_linked and folder == in_project:
            raise StoreError(f"{in_project} is reached through a link; remove the link")
        try:
            if not folder.exists():
                # Move the state of a project that was used before `git init`. If git tracks that
                # folder, it came with a clone and is not this user's state.
                if (
                    not is_linked
                    and in_project.is_dir()
                    and not self._git("ls-files", ".asdt/state")
                ):
                    in_project.rename(folder)
                folder.mkdir(parents=True, exist_ok=True)
                (folder / ".gitignore").write_text("*\n")
        except OSError as error:
            raise StoreError(
                f"cannot create {folder} ({error.strerror}); check its permissions"
            ) from None
        return folder

    @cached_property
    def git_dir(self) -> Path | None:
        """This worktree's own git folder, as `git rev-parse --git-dir` gives it."""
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
        """The git folder that all worktrees of the repository share."""
        if self.git_dir and (pointer := self.git_dir / "commondir").is_file():
            return (self.git_dir / os.fsdecode(pointer.read_bytes()).strip()).resolve()
        return self.git_dir

    def read_head(self) -> tuple[str, str] | None:
        """Return HEAD's commit and its branch's ref, or None if git must be asked for them.

        Git writes a branch to a file of its own whenever it moves, and reads that file first.
        """
        if not (self.git_dir and self.common_dir):
            return None
        with suppress(OSError, ValueError):
            head = (self.git_dir / "HEAD").read_text("utf-8")
            if ref := re.fullmatch(r"ref: (refs/heads/(?!.*\.\.).+)\n", head):
                commit = (self.common_dir / ref[1]).read_text("utf-8")
                if re.fullmatch(r"[0-9a-f]{40,64}\n", commit):
                    return commit.strip(), ref[1]
        return None

    def _git(self, *arguments: str, may_fail: bool = False) -> str | None:
        # Imported here for start-up time: `asdt list` starts no process.
        from asdt.system.git_process import git_failure, start_git

        result = start_git(self.root, arguments)
        if result.exit_code and not may_fail:
            raise git_failure(self.root, arguments, result)
        return None if result.exit_code else result.stdout


def _has_project_folder(folder: Path) -> bool:
    return (folder / ".asdt").is_dir() or (folder / ".ai").is_dir()


def _has_git(folder: Path) -> bool:
    return (folder / ".git").is_file() or (folder / ".git/HEAD").is_file()
