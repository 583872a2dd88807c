"""Runs git commands, and cleans up the lock files that a killed one leaves behind.

Commands that take git's locks run one at a time, and a marker file exists while one runs. A marker
that outlives its command means that the command was killed. Only lock files created just after that
marker are removed, so other programs' locks are left alone.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event

from asdt.contracts.probes import CommandResult
from asdt.system.checkout import Checkout
from asdt.system.git_process import git_failure, start_git
from asdt.system.locks import hold_lock

_LOCK_NAME = "a git command that takes locks"
_MARKER_FILE = "git-at-work"
_GIT_LOCK_FILES = (
    "*.lock",
    "packed-refs.new",
    "worktrees/*/*.lock",
    "refs/**/*.lock",
    "reftable/*.lock",
)
_OWN_LOCK_SECONDS = 5  # a lock created later than this after the marker is another program's
_BRIEF_LOCK_SECONDS = 0.2  # how long an editor's `git status` may hold a lock

_LOCKING_COMMANDS = ("branch", "checkout-index", "merge", "reset", "update-index", "update-ref")


def run_git(
    folder: Path,
    *arguments: str,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    hooks: bool = False,
    cancelled: Event | None = None,
) -> CommandResult:
    """Run git in `folder`. The repository's hooks run only if `hooks` is true.

    Bytes that are not UTF-8 are decoded as in file names, so `os.fsencode` restores them.
    """

    def run(*descriptors: int) -> CommandResult:
        return start_git(
            folder,
            arguments,
            stdin=stdin,
            env=env,
            hooks=hooks,
            pass_fds=descriptors,
            cancelled=cancelled,
        )

    takes_locks = arguments[0] in _LOCKING_COMMANDS or arguments[:2] == ("symbolic-ref", "HEAD")
    is_on_scratch_index = "GIT_INDEX_FILE" in (env or {})
    if takes_locks and not is_on_scratch_index:
        return _run_exclusively(Checkout(folder), run)
    return run()


def git(
    folder: Path,
    *arguments: str,
    may_fail: bool = False,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
) -> str | None:
    """Return git's output. If git fails, raise `UsageError`, or return None with `may_fail`."""
    result = run_git(folder, *arguments, stdin=stdin, env=env)
    if result.exit_code == 0:
        return result.stdout
    if may_fail:
        return None
    raise git_failure(folder, arguments, result)


def git_text(
    folder: Path, *arguments: str, stdin: str = "", env: Mapping[str, str] | None = None
) -> str:
    """Return git's output without its last newline."""
    return (git(folder, *arguments, stdin=stdin, env=env) or "").removesuffix("\n")


def git_paths(folder: Path, *arguments: str) -> list[str]:
    """Run git with `-z`, and return the entries that it prints."""
    return (git(folder, *arguments, "-z") or "").split("\0")[:-1]


def clear_stale_locks(checkout: Checkout) -> None:
    """Remove the lock files of a git command that asdt started and that was killed."""
    if (marker := checkout.state_folder / _MARKER_FILE).exists():
        with hold_lock(checkout.state_folder, _LOCK_NAME, wait=True):
            _remove_stale_locks(marker)


def _run_exclusively(checkout: Checkout, run: Callable[[int], CommandResult]) -> CommandResult:
    """Call `run` while holding asdt's own lock on git commands.

    `run` passes the lock's descriptor to git, so the lock lasts even if git outlives asdt.
    """
    marker = checkout.state_folder / _MARKER_FILE
    with hold_lock(checkout.state_folder, _LOCK_NAME, wait=True) as descriptor:
        _remove_stale_locks(marker)
        marker.touch()
        try:
            result = run(descriptor)
            if result.exit_code >= 0:  # git was not killed, so it has removed its own locks
                marker.unlink()
            return result
        finally:
            _remove_stale_locks(marker)


def _remove_stale_locks(marker: Path) -> None:
    if not marker.exists():
        return
    if suspects := _locks_created_soon_after(marker):
        time.sleep(_BRIEF_LOCK_SECONDS)
        for lock, _ in suspects & _locks_created_soon_after(marker):
            lock.unlink(missing_ok=True)
    marker.unlink()


def _locks_created_soon_after(marker: Path) -> set[tuple[Path, float]]:
    """Return git's lock files that are slightly newer than `marker`, each with its time."""
    started_at, git_folder, locks = marker.stat().st_mtime, marker.parents[1], set()
    for lock in (lock for pattern in _GIT_LOCK_FILES for lock in git_folder.glob(pattern)):
        with suppress(FileNotFoundError):
            if started_at <= (created_at := lock.stat().st_mtime) <= started_at + _OWN_LOCK_SECONDS:
                locks.add((lock, created_at))
    return locks
