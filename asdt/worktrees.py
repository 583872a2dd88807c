"""`team.worktrees`: the branches and folders that asdt has made for pieces of work."""

import builtins
from collections.abc import Callable

from asdt.workspace import worktrees
from asdt.workspace.worktrees import Worktree, WorktreeStatus

Report = Callable[[str], None]  # is given each warning


class Worktrees:
    """Wherever a name is asked for, the worktree's branch will do too."""

    def __init__(self, keeper: worktrees.WorktreeManager) -> None:
        self._keeper = keeper

    def create(self, name: str, *, start: str = "HEAD", report: Report | None = None) -> Worktree:
        """Make a branch and a worktree, and run the set-up commands in it."""
        return self._keeper.create(name, start=start, report=report or _ignore)

    def show(self, name: str) -> Worktree:
        """Its branch, its path and the commit that it started from."""
        return self._keeper.require(name)

    def list(self) -> builtins.list[WorktreeStatus]:
        """Each one, with whether it is ahead, dirty, merged, running or missing."""
        return self._keeper.list()

    def restore(self, name: str, *, report: Report | None = None) -> Worktree:
        """Like `show`, and brings its folder back if that is gone."""
        return self._keeper.restore(name, report=report or _ignore)

    def merge(self, name: str) -> str:
        """Merge its branch into the caller's, and return the new HEAD."""
        return self._keeper.merge(name)

    def cleanup(self, name: str, *, force: bool = False) -> str | None:
        """Remove its folder and branch. Return the ref that keeps what `force` dropped, if any."""
        return self._keeper.cleanup(name, force=force)


def _ignore(_: str) -> None:
    return None
