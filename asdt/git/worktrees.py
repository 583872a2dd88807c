"""Gives each piece of work a branch and a folder of its own, and brings the result back."""

from __future__ import annotations

import builtins
import posixpath
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from attrs import asdict, frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.settings import Settings
from asdt.git import merge as merging
from asdt.git.merge import MergeRefused
from asdt.git.repository import Repository
from asdt.git.worktree_folders import REGISTRY, WarningHandler
from asdt.git.worktree_records import ManagedWorktree, WorktreeRegistry, in_cache
from asdt.system.checkout import Checkout
from asdt.system.git import clear_stale_locks, git, git_text
from asdt.system.locks import hold_lock, is_locked


@frozen(kw_only=True)
class Worktree:
    name: str
    branch: str
    path: Path  # the project's root inside it
    base: str  # the commit that it started from


@frozen(kw_only=True)
class WorktreeStatus(Worktree):
    ahead: int  # commits that the caller's HEAD lacks
    dirty: bool
    merged: bool  # some other local branch has all of its commits
    running: bool
    missing: bool  # its folder is gone; `ensure` brings it back


class WorktreeManager:
    def __init__(self, checkout: Checkout, settings: Settings) -> None:
        self._checkout = checkout
        self._settings = settings
        self._sites = WorktreeRegistry(checkout, settings)

    @property
    def main_root(self) -> Path:
        """The project's root in the main checkout, wherever the caller is."""
        return self._sites.main_top() / self._checkout.folder

    def require_ready(self) -> None:
        Repository(self._checkout.root).require_ready()

    def create(
        self, name: str, *, start: str = "HEAD", report: WarningHandler = lambda line: None
    ) -> Worktree:
        """Like `ensure`, but one that is there and ready for use is an error."""
        return self._prepare(name, start, report, may_exist=False)

    def ensure(
        self, name: str, *, start: str = "HEAD", report: WarningHandler = lambda line: None
    ) -> Worktree:
        """The worktree of that name: made, or mended, if need be. `start` is for a new one."""
        return self._prepare(name, start, report, may_exist=True)

    def get(self, name: str) -> Worktree | None:
        """Find one by its name or its branch."""
        return _describe(site) if (site := self._sites.find(name)) else None

    def require(self, name: str) -> Worktree:
        return _describe(self._existing(name))

    def list(self) -> builtins.list[WorktreeStatus]:
        sites = self._sites.all()
        head = merging.head_commit(self._checkout.root) if sites else ""
        return [self._status(site, head) for site in sites]

    def restore(self, name: str, *, report: WarningHandler = lambda line: None) -> Worktree:
        """Like `require`, but a folder that is gone, or cut off from git, is checked out again."""
        site = self._existing(name)
        if site.folder.is_whole() and site.root.is_dir():
            return _describe(site)
        return self.ensure(site.record.name, report=report)

    def uncommitted(self, name: str) -> builtins.list[str]:
        """The files that differ from its branch, by-products aside, from the project's root."""
        site = self._existing(name)
        return [posixpath.relpath(f"/{p}", f"/{site.record.project}") for p in site.uncommitted()]

    def record_by_products(self, name: str, paths: Iterable[str]) -> None:
        """Name files that commands generated, which stand in the way of no merge or clean-up."""
        self._existing(name).note_by_products(paths)

    def merge(self, name: str) -> str:
        """Merge its branch into the caller's, and return the new HEAD."""
        site = self._existing(name)
        name, branch = site.record.name, site.record.branch
        self._require_outside(site, MergeRefused)
        with hold_lock(self._checkout.state_folder, name):
            if work := site.uncommitted():
                raise MergeRefused(
                    f"{name} has uncommitted changes in {site.named(work)}, which a merge would "
                    f"leave out; commit or discard them in {site.root}"
                )
            if not all(
                merging.contains_commit(self._checkout.root, t, site.ref) for t in site.tips()
            ):
                raise MergeRefused(
                    f"{name} has commits that are not on {branch}; "
                    f"bring them onto it in {site.root}"
                )
            return merging.merge(self._checkout.root, site.ref, f"Merge branch '{branch}'")

    def cleanup(self, name: str, *, force: bool = False) -> str | None:
        """Remove its folder and branch. Return the ref that keeps what `force` dropped, if any."""
        site = self._existing(name)
        root, name = self._checkout.root, site.record.name
        self._require_outside(site, UsageError)
        # Two branches with the same commits must not each count on the other at the same time.
        with (
            hold_lock(self._checkout.state_folder, name),
            hold_lock(self._checkout.state_folder, "a clean-up", wait=True),
        ):
            clear_stale_locks(self._checkout)
            work, tips = site.uncommitted(), site.tips()
            site.require_recoverable(work)
            unmerged = site.count_unmerged(tips, merging.head_commit(root))
            if (work or unmerged) and not force:
                losses = [f"uncommitted changes in {site.named(work)}"] if work else []
                losses += [f"{unmerged} unmerged commit{'s' * (unmerged > 1)}"] * bool(unmerged)
                raise UsageError(
                    f"{name} has {' and '.join(losses)}; merge its work first, or pass --force"
                )
            ref = None
            if (work or unmerged) and site.folder.is_whole():
                ref = merging.back_up_head(site.folder.top, name, with_uncommitted=True, also=tips)
            elif unmerged:
                ref = merging.back_up_commit(root, name, tips[0])
            site.folder.remove()
            if site.owns_branch():
                with hold_lock(self._checkout.state_folder, REGISTRY, wait=True):
                    # Git keeps a branch that the user has checked out elsewhere.
                    git(root, "branch", "-D", "--", site.record.branch, may_fail=True)
            site.forget()
            return ref

    def drop_if_outdated(self, name: str, start: str = "HEAD") -> None:
        """Remove one that holds no work, and that began somewhere other than `start` is now."""
        site = self._sites.find(name, exactly=True)
        if site and site.tips() == [site.record.base] != [
            Repository(self._checkout.root).find(start)
        ]:
            with suppress(UsageError):  # it has uncommitted work
                self.cleanup(name)

    def _prepare(
        self, name: str, start: str, report: WarningHandler, *, may_exist: bool
    ) -> Worktree:
        if not name.strip():
            raise UsageError("a worktree needs a name; give one")
        Repository(self._checkout.root)  # raises, before any state is made outside git
        commands = self._settings.worktrees.setup
        with hold_lock(self._checkout.state_folder, f"the preparation of {name}", wait=True):
            site = self._sites.find(name, exactly=True)
            if site and site.folder.is_whole():
                if not may_exist and site.folder.is_set_up(commands):
                    raise UsageError(f"the worktree '{name}' exists, at {site.root}; use that one")
                site.require_on_branch()
                merging.undo_interrupted_merge(site.folder.top)
            else:
                if not (site and site.owns_branch()):
                    site = self._begin(name, start, report)
                self._sites.make_home(site.folder.top.parent)
                site.folder.check_out(site.record.branch, report)
            site.root.mkdir(parents=True, exist_ok=True)
            if not site.folder.is_set_up(commands):
                site.set_up(commands, self.main_root)
            return _describe(site)

    def _begin(self, name: str, start: str, report: WarningHandler) -> ManagedWorktree:
        repository = Repository(self._checkout.root)
        repository.require_ready()
        site = self._sites.claim(name, repository.resolve(start), report)
        changed = (path for path in repository.uncommitted() if not in_cache(path))
        if left := [
            path for path in changed if not {".asdt", ".ai", "AGENTS.md"} & {*path.split("/")}
        ]:
            report(
                f"uncommitted changes in {repository.format_paths(left)} stay behind, and are not in "
                "the worktree; commit them first if the work needs them"
            )
        return site

    def _status(self, site: ManagedWorktree, head: str) -> WorktreeStatus:
        tips = site.tips()
        return WorktreeStatus(
            **asdict(_describe(site)),
            ahead=int(
                git_text(self._checkout.root, "rev-list", "--count", *tips, f"^{head}", "--")
            ),
            dirty=bool(site.uncommitted()),
            merged=not site.count_unmerged(tips, head),
            running=is_locked(self._checkout.state_folder, site.record.name),
            missing=not site.folder.is_whole(),
        )

    def _existing(self, name: str) -> ManagedWorktree:
        if site := self._sites.find(name):
            return site
        known = [site.record.name for site in self._sites.all()]
        raise UsageError(f"there is no worktree '{name}'; {suggest(name, known)}")

    def _require_outside(self, site: ManagedWorktree, error: type[UsageError]) -> None:
        if self._checkout.root.is_relative_to(site.folder.top):
            raise error(f"you are inside {site.record.name}; run this from {self.main_root}")


def _describe(site: ManagedWorktree) -> Worktree:
    record = site.record
    return Worktree(name=record.name, branch=record.branch, path=site.root, base=record.base)
