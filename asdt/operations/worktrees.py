"""Prepares an operation's worktree before the work, and checks or removes it afterwards."""

from contextlib import suppress
from pathlib import Path

from attrs import evolve

from asdt.contracts.errors import ConfigError, UsageError
from asdt.contracts.runs import SUCCEEDED, RunResult
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.journal import read_edits
from asdt.git.merge import contains_commit, head_commit
from asdt.git.worktree_folders import WarningHandler
from asdt.git.worktrees import Worktree
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Driver
from asdt.operations.status import runs_with_open_brief
from asdt.system.environment import missing_programs, worktree_environment


def ensure_worktree(
    driver: Driver, change: str, *, start: str = "HEAD", report: WarningHandler = lambda _: None
) -> Worktree:
    cancelled = driver.caller.cancelled
    return driver.project.worktrees.ensure(change, start=start, report=report, cancelled=cancelled)


def renew_unused_worktree(driver: Driver, change: str, start: str = "HEAD") -> None:
    """Remove a worktree that holds no work and did not begin at `start`, to be made again.

    Work that stopped because a file was missing then sees the commit that added the file.
    """
    project, status = driver.project, driver.project.statuses.get(change)
    has_open_brief = driver.is_continuing or any(runs_with_open_brief(project, change))
    has_commits = status and status.commits
    if not (has_open_brief or project.approvals(change).is_waiting or has_commits):
        project.worktrees.drop_if_outdated(change, start)


def later_commit_warnings(project: ProjectContext, worktree: Worktree) -> list[str]:
    """Return a warning if the user has commits that the worktree lacks."""
    if contains_commit(worktree.path, head := head_commit(project.root)):
        return []
    return [
        f"your later commits are not in {worktree.path}; if the work needs them, run "
        f"`git merge {head[:12]}` there, or start over with `asdt undo {worktree.name}`"
    ]


def require_programs(project: ProjectContext, root: Path) -> None:
    """Raise if a validation command needs a program that cannot be found from `root`."""
    in_worktree = root != project.root
    variables = worktree_environment(root, project.root) if in_worktree else {}
    if problems := missing_programs(project.settings.validation.commands, root, variables):
        hint = " (a worktree lacks uncommitted files, unless git ignores them)"
        raise ConfigError(problems[0] + hint * in_worktree)


def record_by_products(project: ProjectContext, change: str, worktree: str) -> set[str]:
    """Return the files that only validation wrote, and mark them so in the worktree's record."""
    edits = read_edits(project.store, project.id, change)
    if by_products := {edit.path for edit in edits} - {edit.path for edit in edits if edit.step}:
        project.worktrees.record_by_products(worktree, by_products)
    return by_products


def check_work_is_committed(
    project: ProjectContext, change: str, worktree: Worktree
) -> Stop | None:
    """Return a stop if the files differ from the branch, since only the branch is delivered."""
    record_by_products(project, change, worktree.name)
    if paths := project.worktrees.uncommitted(worktree.name):
        reason = f"{join_first_few(paths)} in {worktree.path} differ from the branch"
        return Stop("needs_manual_fix", reason, "commit or discard that")
    return None


def remove_if_empty(
    project: ProjectContext, result: RunResult, worktree: Worktree, *, may_remove: bool
) -> RunResult:
    """Remove the worktree if the work left nothing in it."""
    record_by_products(project, result.change, worktree.name)
    edits = read_edits(project.store, project.id, result.change)
    is_empty = not any(edit.step for edit in edits) and result.status in SUCCEEDED
    if may_remove and is_empty and head_commit(worktree.path) == worktree.base:
        with suppress(UsageError):
            project.worktrees.cleanup(worktree.name)
            return evolve(result, branch=None, worktree=None)
    return result
