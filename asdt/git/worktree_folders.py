"""Checks out, sets up, repairs and removes a worktree's folder."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.errors import ConfigError, UsageError
from asdt.files.access import redact
from asdt.git.merge import WORKTREE_MARKER
from asdt.git.repository import folders_above
from asdt.git.unsaved_files import set_aside_unsaved_files
from asdt.git.worktree_files import copy_ignored_files
from asdt.system.command_runner import CommandRunner
from asdt.system.copying import remove_path
from asdt.system.git import git, git_text
from asdt.system.locks import hold_lock

WarningHandler = Callable[[str], None]
WORKTREE_LIST_LOCK = "a change to the list of worktrees"  # git cannot add two at once
_COPIES_LIST = "asdt-copies"
_COPIES_DONE = "asdt-copies-done"
_LARGE_INDEX_BYTES = 100_000  # about 1,000 files
_SETUP_TIMEOUT_SECONDS = 1_800
_MAX_OUTPUT_LENGTH = 400


class WorktreeFolder:
    """The folder of one worktree, and the admin folder that git keeps for it in `.git/worktrees`.

    A marker file in the admin folder records progress. The marker is written once the checkout is
    complete, and lists the set-up commands once all of them have succeeded.
    """

    def __init__(self, top: Path, state_folder: Path) -> None:
        self.top = top
        self._state_folder = state_folder
        self._common_dir = state_folder.parent

    def is_checked_out(self) -> bool:
        """Return whether the checkout is complete and git knows the folder as a worktree.

        If not, git commands run in the folder may act on the checkout that contains the folder.
        """
        admin_dir = self._admin_dir()
        return admin_dir is not None and (admin_dir / WORKTREE_MARKER).is_file()

    def has_orphaned_files(self) -> bool:
        """Return whether the folder has files although git no longer knows it as a worktree."""
        return not self._admin_dir() and self.top.is_dir() and any(self.top.iterdir())

    def reconnect(self) -> None:
        """Repair git's two pointer files after the repository was moved or copied.

        `git worktree repair` would connect a copy to the original's admin folder.
        """
        admin_dir = self._admin_dir()
        if admin_dir and _read_pointer(self.top / ".git") != admin_dir:
            (admin_dir / "gitdir").write_bytes(os.fsencode(self.top / ".git") + b"\n")
            (self.top / ".git").write_bytes(b"gitdir: " + os.fsencode(admin_dir) + b"\n")

    def check_out(self, branch: str, report: WarningHandler) -> None:
        if self.has_orphaned_files():
            backup = tempfile.mkdtemp(prefix=f"{self.top.name}.left-", dir=self.top.parent)
            self.top.replace(backup)
            report(f"{self.top} was no longer a worktree; its files are now in {backup}")
        self.remove()
        with hold_lock(self._state_folder, WORKTREE_LIST_LOCK, wait=True):
            arguments = ("add", "--no-checkout", "--", str(self.top), branch)
            git(self._common_dir, "worktree", *arguments, env={"GIT_DIR": str(self._common_dir)})
        git(self.top, "reset", "--hard", "--quiet", "--no-recurse-submodules")
        _date_index_after_files(self._marker_file().with_name("index"))
        self._marker_file().write_text("[]")

    def is_set_up(self, commands: Sequence[str]) -> bool:
        return not commands or self._marker_file().read_text() == json.dumps(commands)

    def set_up(self, commands: Sequence[str], runner: CommandRunner) -> None:
        for command in commands:
            result = runner.run(command, timeout=_SETUP_TIMEOUT_SECONDS)
            if result.exit_code:
                failure = "took too long" if result.timed_out else f"exited with {result.exit_code}"
                words = redact(result.stdout + result.stderr).split()
                output = " ".join(words)[-_MAX_OUTPUT_LENGTH:]
                detail = f" ({output})" if output else ""
                raise UsageError(
                    f"the set-up command `{command}` {failure} in {runner.root}{detail}; "
                    "fix worktrees.setup, then run the same command again"
                )
        self._marker_file().write_text(json.dumps(commands))

    def has_copies(self) -> bool:
        """Return whether the checkout's ignored files have been copied here."""
        return self._marker_file().with_name(_COPIES_DONE).exists()

    def copied_paths(self) -> list[str]:
        """Return the files and folders that were copied from the checkout, relative to the top."""
        admin_dir = self._admin_dir()
        if not (admin_dir and (listing := admin_dir / _COPIES_LIST).is_file()):
            return []
        return os.fsdecode(listing.read_bytes()).split("\0")[:-1]

    def add_copies(self, source: Path, project: str, report: WarningHandler) -> None:
        """Copy the checkout's ignored files. Each is listed first, in case of a kill."""
        with self._marker_file().with_name(_COPIES_LIST).open("ab", buffering=0) as listing:
            for path in copy_ignored_files(source, self.top, project, report):
                listing.write(os.fsencode(path) + b"\0")
        self._marker_file().with_name(_COPIES_LIST).touch()
        self._marker_file().with_name(_COPIES_DONE).touch()

    def keep_unsaved_files(
        self, main_top: Path, report: WarningHandler, *, only_in_copies: bool = False
    ) -> None:
        """Set aside the files that no commit holds, before the folder or its copies are removed."""
        copies = set(self.copied_paths())
        if not self.is_checked_out() or (only_in_copies and not copies):
            return
        copied_at = self._marker_file().with_name(_COPIES_LIST).stat().st_mtime_ns if copies else 0

        def should_keep(path: str) -> bool:
            if copies.isdisjoint((path, *folders_above(path))):
                return not only_in_copies
            return (self.top / path).lstat().st_ctime_ns > copied_at

        if line := set_aside_unsaved_files(self.top, main_top, should_keep):
            report(line)

    def expire_copies(self) -> None:
        """Have the copies made again when the worktree is next used."""
        self._marker_file().with_name(_COPIES_DONE).unlink(missing_ok=True)

    def remove_copies(self) -> None:
        self.expire_copies()
        for copy in (self.top / path for path in self.copied_paths()):
            is_tracked = git_text(self.top, "ls-files", "--", f":(literal){copy}")
            if copy.parent.resolve() == copy.parent and not is_tracked:
                remove_path(copy)
        self._marker_file().with_name(_COPIES_LIST).unlink(missing_ok=True)

    def remove(self) -> None:
        """Delete the folder and its admin folder.

        `git worktree prune` would also drop the user's own worktrees on an unmounted drive.
        """
        if admin_dir := self._admin_dir():
            (admin_dir / WORKTREE_MARKER).unlink(missing_ok=True)
        try:
            if self.top.exists():
                _remove_folder(self.top, last=".git")
            with hold_lock(self._state_folder, WORKTREE_LIST_LOCK, wait=True):
                for candidate in list(self._common_dir.glob("worktrees/*")):
                    if candidate == admin_dir or self._owns_admin_dir(candidate):
                        _remove_folder(candidate, last="gitdir")
        except OSError as error:
            raise UsageError(
                f"cannot remove {self.top} ({error.strerror}: {error.filename}); delete it by hand"
            ) from None

    def _owns_admin_dir(self, admin_dir: Path) -> bool:
        if (pointer := admin_dir / "gitdir").is_file() and pointer.stat().st_size:
            return _read_pointer(pointer) == self.top / ".git"
        return admin_dir.name == self.top.name  # partly created, or partly removed

    def _admin_dir(self) -> Path | None:
        """Return the folder in which git keeps this worktree's HEAD and index, if there is one."""
        if not (self.top / ".git").is_file():
            return None
        admin_dir = self._common_dir / "worktrees" / _read_pointer(self.top / ".git").name
        return admin_dir if (admin_dir / "gitdir").is_file() else None

    def _marker_file(self) -> Path:
        admin_dir = self._admin_dir()
        assert admin_dir
        return admin_dir / WORKTREE_MARKER


def make_worktrees_folder(folder: Path, main_top: Path, common_dir: Path) -> None:
    """Create the folder that holds the worktrees, hidden from the main checkout's `git status`."""
    is_inside = folder.is_relative_to(main_top)
    try:
        if folder.is_relative_to(common_dir) or (is_inside and _has_other_files(folder, main_top)):
            raise ConfigError(
                f"worktrees.folder is {folder}, which holds other files; name a new one"
            )
        folder.mkdir(parents=True, exist_ok=True)
        ignore_file = folder / ".gitignore"
        if is_inside and not (os.path.lexists(ignore_file) and ignore_file.lstat().st_size):
            ignore_file.write_text("*\n")
    except OSError as error:
        raise ConfigError(
            f"cannot create {folder} ({error.strerror}); choose another worktrees.folder"
        ) from None


def _remove_folder(folder: Path, *, last: str) -> None:
    """Delete a folder, leaving the file named `last` until the end.

    That file identifies the folder's owner, so an interrupted removal can be finished later.
    """
    for path in () if folder.is_symlink() else list(folder.iterdir()):
        if path.name != last:
            remove_path(path)
    shutil.rmtree(folder)


def _has_other_files(folder: Path, main_top: Path) -> bool:
    if not folder.is_dir():
        return False
    files = git_text(folder, "ls-files", "-zco", "--exclude-standard").split("\0")
    return folder == main_top or bool(set(files) - {"", ".gitignore"})


def _read_pointer(pointer: Path) -> Path:
    """Return the path that a `.git` or `gitdir` file points to."""
    text = os.fsdecode(pointer.read_bytes()).removeprefix("gitdir: ").removesuffix("\n")
    return Path(os.path.normpath(pointer.parent / text))


def _date_index_after_files(index: Path) -> None:
    """Wait for the next second, and give a large new worktree's index that time.

    Git distrusts a file from the same second as the index. It would read all of them again in each
    diff and each write of an index, which takes longer than this wait. Nothing edits the worktree
    before `check_out` returns, so any later edit has a later second, and git sees it.
    """
    with suppress(OSError):
        if (status := index.stat()).st_size > _LARGE_INDEX_BYTES:
            next_second = int(status.st_mtime) + 1.02  # the file system's clock lags a little
            time.sleep(min(max(next_second - time.time(), 0), 1.02))
            os.utime(index)
