"""A worktree's folder: checking it out, setting it up, mending it and removing it."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from asdt.contracts.errors import ConfigError, UsageError
from asdt.git.merge import OWN_WORKTREE
from asdt.system.git import git, git_text
from asdt.system.locks import hold_lock
from asdt.system.process import run_command

WarningHandler = Callable[[str], None]
REGISTRY = "a change to the list of worktrees"  # git cannot make two at once
_SET_UP_SECONDS = 1_800
_LONGEST_REASON = 400


class WorktreeFolder:
    """Its mark is written when the checkout is whole, and then lists the set-up that finished."""

    def __init__(self, top: Path, state_folder: Path) -> None:
        self.top = top
        self._state_folder = state_folder
        self._common = state_folder.parent

    def is_whole(self) -> bool:
        """Unless it is, git run in the folder may act on the checkout around it."""
        entry = self._entry()
        return entry is not None and (entry / OWN_WORKTREE).is_file()

    def holds_strays(self) -> bool:
        """Whether it has files that git has lost track of."""
        return not self._entry() and self.top.is_dir() and any(self.top.iterdir())

    def reconnect(self) -> None:
        """After a move or a copy. `git worktree repair` would give a copy the original's entry."""
        entry = self._entry()
        if entry and _target(self.top / ".git") != entry:
            (entry / "gitdir").write_bytes(os.fsencode(self.top / ".git") + b"\n")
            (self.top / ".git").write_bytes(b"gitdir: " + os.fsencode(entry) + b"\n")

    def check_out(self, branch: str, report: WarningHandler) -> None:
        if self.holds_strays():
            aside = tempfile.mkdtemp(prefix=f"{self.top.name}.left-", dir=self.top.parent)
            self.top.replace(aside)
            report(f"{self.top} was no longer a worktree; its files are now in {aside}")
        self.remove()
        with hold_lock(self._state_folder, REGISTRY, wait=True):
            adding = ("add", "--no-checkout", "--", str(self.top), branch)
            git(self._common, "worktree", *adding, env={"GIT_DIR": str(self._common)})
        git(self.top, "reset", "--hard", "--quiet", "--no-recurse-submodules")
        self._mark().write_text("[]")

    def is_set_up(self, commands: Sequence[str]) -> bool:
        return not commands or self._mark().read_text() == json.dumps(commands)

    def set_up(self, commands: Sequence[str], root: Path, main_root: Path) -> None:
        env = {**os.environ, "ASDT_MAIN_CHECKOUT": str(main_root)}
        for command in commands:
            result = run_command(command, cwd=root, env=env, timeout=_SET_UP_SECONDS)
            if result.exit_code:
                ending = "took too long" if result.timed_out else f"exited with {result.exit_code}"
                said = " ".join((result.stdout + result.stderr).split())[-_LONGEST_REASON:]
                raise UsageError(
                    f"the set-up command `{command}` {ending} in {root}{said and f' ({said})'}; "
                    "mend worktrees.setup, then run the same command again"
                )
        self._mark().write_text(json.dumps(commands))

    def remove(self) -> None:
        """Not `git worktree prune`, which would also drop the user's on a drive that is away."""
        if entry := self._entry():
            (entry / OWN_WORKTREE).unlink(missing_ok=True)
        try:
            if self.top.exists():
                _remove(self.top, last=".git")
            with hold_lock(self._state_folder, REGISTRY, wait=True):
                for each in list(self._common.glob("worktrees/*")):
                    if each == entry or self._is_named_by(each):
                        _remove(each, last="gitdir")
        except OSError as error:
            raise UsageError(
                f"cannot remove {self.top} ({error.strerror}: {error.filename}); delete it by hand"
            ) from None

    def _is_named_by(self, entry: Path) -> bool:
        if (pointer := entry / "gitdir").is_file() and pointer.stat().st_size:
            return _target(pointer) == self.top / ".git"
        return entry.name == self.top.name  # half made, or half removed

    def _entry(self) -> Path | None:
        """The folder in which git keeps this worktree's HEAD and index."""
        if not (self.top / ".git").is_file():
            return None
        entry = self._common / "worktrees" / _target(self.top / ".git").name
        return entry if (entry / "gitdir").is_file() else None

    def _mark(self) -> Path:
        entry = self._entry()
        assert entry
        return entry / OWN_WORKTREE


def make_home(home: Path, main_top: Path, common: Path) -> None:
    """Make the folder that holds the worktrees, hidden from the main checkout's `git status`."""
    is_inside = home.is_relative_to(main_top)
    try:
        if home.is_relative_to(common) or (is_inside and _is_in_use(home, main_top)):
            raise ConfigError(
                f"worktrees.folder is {home}, which holds other files; name a new one"
            )
        home.mkdir(parents=True, exist_ok=True)
        ignore = home / ".gitignore"
        if is_inside and not (os.path.lexists(ignore) and ignore.lstat().st_size):
            ignore.write_text("*\n")
    except OSError as error:
        raise ConfigError(
            f"cannot create {home} ({error.strerror}); choose another worktrees.folder"
        ) from None


def _remove(folder: Path, *, last: str) -> None:
    """`last` says whose the folder is, so that a removal that is cut short can be finished."""
    for path in () if folder.is_symlink() else list(folder.iterdir()):
        if path.name != last:
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    shutil.rmtree(folder)


def _is_in_use(home: Path, main_top: Path) -> bool:
    if not home.is_dir():
        return False
    files = git_text(home, "ls-files", "-zco", "--exclude-standard").split("\0")
    return home == main_top or bool(set(files) - {"", ".gitignore"})


def _target(pointer: Path) -> Path:
    text = os.fsdecode(pointer.read_bytes()).removeprefix("gitdir: ").removesuffix("\n")
    return Path(os.path.normpath(pointer.parent / text))
