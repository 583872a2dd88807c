"""Clears the lock files of a git command that asdt started and that died, and no others."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from asdt.contracts.probes import CommandResult
from asdt.workspace.checkout import Checkout
from asdt.workspace.locks import hold_lock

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
