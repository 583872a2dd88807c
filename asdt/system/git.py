"""The one way to run git."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from asdt.contracts.probes import CommandResult
from asdt.system.checkout import Checkout
from asdt.system.git_process import git_failure, start_git
from asdt.system.locks import hold_lock

# MERGED: Clears the lock files of a git command that asdt started and that died, and no others.


_TURN = "a git command that takes locks"
_MARKER = "git-at-work"
_PLACES = ("*.lock", "packed-refs.new", "worktrees/*/*.lock", "refs/**/*.lock", "reftable/*.lock")
_TAKEN_WITHIN_SECONDS = 5  # of the command's start. A later lock is somebody else's.
_PASSING_SECONDS = 0.2  # for which an editor's `git status` may hold one


def in_turn(checkout: Checkout, run: Callable[[int], CommandResult]) -> CommandResult:
    """`run` passes the descriptor on to git, so the turn lasts even if git outlives asdt."""
    marker = checkout.state_folder / _MARKER
    with hold_lock(checkout.state_folder, _TURN, wait=True) as turn:
        _clear(marker)
        marker.touch()
        try:
            result = run(turn)
            if result.exit_code >= 0:  # no signal ended it, so it has tidied up
                marker.unlink()
            return result
        finally:
            _clear(marker)


def clear_stale_locks(checkout: Checkout) -> None:
    if (marker := checkout.state_folder / _MARKER).exists():
        with hold_lock(checkout.state_folder, _TURN, wait=True):
            _clear(marker)


def _clear(marker: Path) -> None:
    if not marker.exists():
        return
    if suspects := _taken_soon_after(marker):
        time.sleep(_PASSING_SECONDS)
        for lock, _ in suspects & _taken_soon_after(marker):
            lock.unlink(missing_ok=True)
    marker.unlink()


def _taken_soon_after(marker: Path) -> set[tuple[Path, float]]:
    began, common, found = marker.stat().st_mtime, marker.parents[1], set()
    for lock in (lock for pattern in _PLACES for lock in common.glob(pattern)):
        with suppress(FileNotFoundError):
            if began <= (taken := lock.stat().st_mtime) <= began + _TAKEN_WITHIN_SECONDS:
                found.add((lock, taken))
    return found


# MERGED: The one way to run git.


_LOCKING = ("branch", "checkout-index", "merge", "reset", "update-index", "update-ref")


def run_git(
    folder: Path,
    *arguments: str,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    hooks: bool = False,
) -> CommandResult:
    """Bytes that are not UTF-8 pass through as in file names: `os.fsencode` gives them back."""

    def run(*descriptors: int) -> CommandResult:
        return start_git(folder, arguments, stdin=stdin, env=env, hooks=hooks, pass_fds=descriptors)

    takes_locks = arguments[0] in _LOCKING or arguments[:2] == ("symbolic-ref", "HEAD")
    is_on_scratch_index = "GIT_INDEX_FILE" in (env or {})
    return in_turn(Checkout(folder), run) if takes_locks and not is_on_scratch_index else run()


def git(
    folder: Path,
    *arguments: str,
    may_fail: bool = False,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
) -> str | None:
    """What git prints, or None if it fails and `may_fail` allows that."""
    result = run_git(folder, *arguments, stdin=stdin, env=env)
    if result.exit_code == 0:
        return result.stdout
    if may_fail:
        return None
    raise git_failure(folder, arguments, result)


def git_text(
    folder: Path, *arguments: str, stdin: str = "", env: Mapping[str, str] | None = None
) -> str:
    """What git prints, less the last line end."""
    return (git(folder, *arguments, stdin=stdin, env=env) or "").removesuffix("\n")


def git_paths(folder: Path, *arguments: str) -> list[str]:
    """The entries that a command prints with `-z`."""
    return (git(folder, *arguments, "-z") or "").split("\0")[:-1]
