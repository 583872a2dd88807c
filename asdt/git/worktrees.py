"""Gives each piece of work its own branch and folder, and merges the result back."""

from __future__ import annotations

import builtins
import posixpath
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from attrs import asdict, frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.settings import Settings
from asdt.git.merge import (
    MergeRefused,
    back_up_commit,
    back_up_head,
    contains_commit,
    head_commit,
    merge,
    undo_interrupted_merge,
)
from asdt.git.repository import Repository
from asdt.git.start_branch import require_start_branch
from asdt.git.worktree_files import check_out_submodules, link_neighbours, remove_secret_files
from asdt.git.worktree_folders import WORKTREE_LIST_LOCK, WarningHandler
from asdt.git.worktree_records import ManagedWorktree, WorktreeRegistry, is_in_tool_cache
from asdt.system.checkout import Checkout
from asdt.system.git import clear_stale_locks, git, git_text
from asdt.system.locks import hold_lock, is_locked


@frozen(kw_only=True)
class Worktree:
    name: str
    branch: str
    path: Path  # the project's root inside the worktree
    base: str  # the commit that the branch started from


@frozen(kw_only=True)
class WorktreeStatus(Worktree):
    ahead: int  # commits that the caller's HEAD lacks
    dirty: bool
    merged: bool  # some other local branch has all of its commits
    running: bool
    missing: bool  # its folder is gone; `ensure` brings it back


class WorktreeManager:
    """Creates, lists, merges and removes the worktrees of one project.

    By-products are files that commands such as set-up or tests generated. They do not count as
    uncommitted work, so they never block a merge or a clean-up.
    """

    def __init__(self, checkout: Checkout, settings: Settings) -> None:
        self._checkout = checkout
        self._settings = settings
        self._registry = WorktreeRegistry(checkout, settings)

    @property
    def main_root(self) -> Path:
        """The project's root in the main checkout, wherever the caller is."""
        return self._registry.main_top() / self._checkout.folder

    def require_ready(self) -> None:
        """Raise unless the checkout has a commit and no unfinished merge, rebase or conflict."""
        Repository(self._checkout.root).require_ready()

    def create(
        self, name: str, *, start: str = "HEAD", report: WarningHandler = lambda line: None
    ) -> Worktree:
        """Like `ensure`, but raise if the worktree already exists and is ready for use."""
        return self._prepare(name, start, report, may_exist=False)

    def ensure(
        self,
        name: str,
        *,
        start: str = "HEAD",
        report: WarningHandler = lambda line: None,
        cancelled: threading.Event | None = None,
    ) -> Worktree:
        """Return the named worktree, creating or repairing it if needed.

        `start` is the commit that a new worktree starts from.
        """
        return self._prepare(name, start, report, may_exist=True, cancelled=cancelled)

    def get(self, name: str) -> Worktree | None:
        """Find a worktree by its name, its branch or its folder's name."""
        return _to_worktree(worktree) if (worktree := self._registry.find(name)) else None

    def require(self, name: str) -> Worktree:
        return _to_worktree(self._require_managed(name))

    def list(self) -> builtins.list[WorktreeStatus]:
        worktrees = self._registry.all()
        head = head_commit(self._checkout.root) if worktrees else ""
        return [self._status(worktree, head) for worktree in worktrees]

    def restore(self, name: str, *, report: WarningHandler = lambda line: None) -> Worktree:
        """Like `require`, but check the folder out again if it is gone or git has lost it."""
        worktree = self._require_managed(name)
        if worktree.folder.is_checked_out() and worktree.root.is_dir():
            return _to_worktree(worktree)
        return self.ensure(worktree.record.name, report=report)

    def uncommitted(self, name: str) -> builtins.list[str]:
        """Return uncommitted paths, relative to the project's root, without by-products."""
        worktree = self._require_managed(name)
        return [
            posixpath.relpath(f"/{path}", f"/{worktree.record.project}")
            for path in worktree.uncommitted()
        ]

    def record_by_products(self, name: str, paths: Iterable[str]) -> None:
        """Mark paths, given relative to the project's root, as by-products."""
        self._require_managed(name).record_by_products(paths)

    def start_branch(self, name: str) -> str:
        """Return the branch that the work started from, or "" if none is known."""
        return self._require_managed(name).record.start_branch or ""

    def require_start_branch(self, name: str) -> None:
        """Raise `MergeRefused` unless the caller is on the branch that the work started from."""
        record = self._require_managed(name).record
        require_start_branch(self._checkout.root, record.branch, record.base, record.start_branch)

    def merge(self, name: str) -> str:
        """Merge the worktree's branch into the one that it started from. Return the new HEAD."""
        worktree = self._require_managed(name)
        name, branch = worktree.record.name, worktree.record.branch
        self._require_outside(worktree, MergeRefused)
        self.require_start_branch(name)
        with hold_lock(self._checkout.state_folder, name):
            if uncommitted := worktree.uncommitted():
                raise MergeRefused(
                    f"{name} has uncommitted changes in {worktree.format_paths(uncommitted)}, "
                    f"which a merge would leave out; commit or discard them in {worktree.root}"
                )
            if not all(
                contains_commit(self._checkout.root, tip, worktree.ref)
                for tip in worktree.tip_commits()
            ):
                raise MergeRefused(
                    f"{name} has commits that are not on {branch}; "
                    f"bring them onto it in {worktree.root}"
                )
            return merge(self._checkout.root, worktree.ref, f"Merge branch '{branch}'")

    def cleanup(
        self, name: str, *, force: bool = False, report: WarningHandler = lambda line: None
    ) -> str | None:
        """Remove the worktree's folder and branch.

        Unmerged or uncommitted work needs `force`. That work is then saved under a backup ref, and
        the ref is returned. `report` is told where any files that git does not hold are kept.
        """
        worktree = self._require_managed(name)
        root, name = self._checkout.root, worktree.record.name
        self._require_outside(worktree, UsageError)
        # Only one clean-up runs at a time. Otherwise two branches with the same commits could each
        # look merged because of the other, and both be deleted.
        with (
            hold_lock(self._checkout.state_folder, name),
            hold_lock(self._checkout.state_folder, "a clean-up", wait=True),
        ):
            clear_stale_locks(self._checkout)
            uncommitted, tips = worktree.uncommitted(), worktree.tip_commits()
            worktree.require_recoverable(uncommitted)
            unmerged = worktree.count_unmerged(tips, head_commit(root))
            if (uncommitted or unmerged) and not force:
                losses = (
                    [f"uncommitted changes in {worktree.format_paths(uncommitted)}"]
                    if uncommitted
                    else []
                )
                losses += [f"{unmerged} unmerged commit{'s' * (unmerged > 1)}"] * bool(unmerged)
                raise UsageError(
                    f"{name} has {' and '.join(losses)}; merge its work first, or pass --force"
                )
            ref = None
            if (uncommitted or unmerged) and worktree.folder.is_checked_out():
                ref = back_up_head(worktree.folder.top, name, with_uncommitted=True, also=tips)
            elif unmerged:
                ref = back_up_commit(root, name, tips[0])
            worktree.folder.keep_unsaved_files(self._registry.main_top(), report)
            self.discard(name)
            return ref

    def discard(self, name: str) -> None:
        """Remove a worktree and its branch with no backup, for work that is saved elsewhere."""
        if not (worktree := self._registry.find(name, by_name_only=True)):
            return
        root = self._checkout.root
        worktree.folder.remove()
        if worktree.owns_branch():
            with hold_lock(self._checkout.state_folder, WORKTREE_LIST_LOCK, wait=True):
                # Git keeps a branch that the user has checked out elsewhere.
                git(root, "branch", "-D", "--", worktree.record.branch, may_fail=True)
        worktree.delete_record()

    def drop_if_outdated(self, name: str, start: str = "HEAD") -> None:
        """Remove the worktree if it has no work and did not start from the commit `start`."""
        worktree = self._registry.find(name, by_name_only=True)
        if worktree and worktree.tip_commits() == [worktree.record.base] != [
            Repository(self._checkout.root).find(start)
        ]:
            with suppress(UsageError):  # the worktree has uncommitted work
                self.cleanup(name)

    def _prepare(
        self,
        name: str,
        start: str,
        report: WarningHandler,
        *,
        may_exist: bool,
        cancelled: threading.Event | None = None,
    ) -> Worktree:
        if not name.strip():
            raise UsageError("a worktree needs a name; give one")
        Repository(self._checkout.root)  # raises before a state folder is made outside git
        commands = self._settings.worktrees.setup
        with hold_lock(self._checkout.state_folder, f"the preparation of {name}", wait=True):
            worktree = self._registry.find(name, by_name_only=True)
            if worktree and worktree.folder.is_checked_out():
                if not may_exist and worktree.folder.is_set_up(commands):
                    raise UsageError(
                        f"the worktree '{name}' exists, at {worktree.root}; use that one"
                    )
                worktree.require_on_branch()
                undo_interrupted_merge(worktree.folder.top)
            else:
                if not (worktree and worktree.owns_branch()):
                    worktree = self._start_branch(name, start, report)
                self._registry.make_worktrees_folder(worktree.folder.top.parent)
                worktree.folder.check_out(worktree.record.branch, report)
            worktree.root.mkdir(parents=True, exist_ok=True)
            remove_secret_files(worktree.folder.top)
            if not (worktree.folder.is_set_up(commands) and worktree.folder.has_copies()):
                self._fill(worktree, report, cancelled or threading.Event())
            return _to_worktree(worktree)

    def _fill(
        self, worktree: ManagedWorktree, report: WarningHandler, cancelled: threading.Event
    ) -> None:
        """Add what the commit lacks. The set-up commands go first, and what they make is kept."""
        folder, commands = worktree.folder, self._settings.worktrees.setup
        source = Repository(self._checkout.root).top
        if source == folder.top:
            source = self._registry.main_top()
        folder.keep_unsaved_files(source, report, only_in_copies=True)
        folder.remove_copies()
        if not folder.is_set_up(commands):
            worktree.set_up(commands, self.main_root, cancelled)
        check_out_submodules(source, folder.top)
        link_neighbours(source, folder.top)
        folder.add_copies(source, worktree.record.project, report)

    def _start_branch(self, name: str, start: str, report: WarningHandler) -> ManagedWorktree:
        repository = Repository(self._checkout.root)
        repository.require_ready()
        worktree = self._registry.reserve(name, start, report)
        changed = (path for path in repository.uncommitted() if not is_in_tool_cache(path))
        if left_behind := [
            path
            for path in changed
            if not {".asdt", ".ai", "AGENTS.md", "CLAUDE.md"} & {*path.split("/")}
        ]:
            report(
                f"uncommitted changes in {repository.format_paths(left_behind)} stay behind, and "
                "are not in the worktree; commit them first if the work needs them"
            )
        return worktree

    def _status(self, worktree: ManagedWorktree, head: str) -> WorktreeStatus:
        tips = worktree.tip_commits()
        return WorktreeStatus(
            **asdict(_to_worktree(worktree)),
            ahead=int(
                git_text(self._checkout.root, "rev-list", "--count", *tips, f"^{head}", "--")
            ),
            dirty=bool(worktree.uncommitted()),
            merged=not worktree.count_unmerged(tips, head),
            running=is_locked(self._checkout.state_folder, worktree.record.name),
            missing=not worktree.folder.is_checked_out(),
        )

    def _require_managed(self, name: str) -> ManagedWorktree:
        if worktree := self._registry.find(name):
            return worktree
        names = [worktree.record.name for worktree in self._registry.all()]
        raise UsageError(f"there is no worktree '{name}'; {suggest(name, names)}")

    def _require_outside(self, worktree: ManagedWorktree, error: type[UsageError]) -> None:
        if self._checkout.root.is_relative_to(worktree.folder.top):
            raise error(f"you are inside {worktree.record.name}; run this from {self.main_root}")


def _to_worktree(worktree: ManagedWorktree) -> Worktree:
    record = worktree.record
    return Worktree(name=record.name, branch=record.branch, path=worktree.root, base=record.base)
