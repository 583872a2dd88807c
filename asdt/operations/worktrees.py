"""What an operation does with its worktree, before and after the work."""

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
    """Work that stopped for want of a file must see the commit that has since added it."""
    project, known = driver.project, driver.project.statuses.get(change)
    has_open_brief = driver.is_continuing or any(runs_with_open_brief(project, change))
    if not (has_open_brief or project.approvals(change).is_waiting or (known and known.commits)):
        project.worktrees.drop_if_outdated(change, start)


def commits_left_out(project: ProjectContext, worktree: Worktree) -> list[str]:
    """A warning, if the caller has committed since the worktree began."""
    if contains_commit(worktree.path, now := head_commit(project.root)):
        return []
    return [
        f"your later commits are not in {worktree.path}; if the work needs them, run "
        f"`git merge {now[:12]}` there, or start over with `asdt undo {worktree.name}`"
    ]


def require_programs(project: ProjectContext, root: Path) -> None:
    added = worktree_environment(root, project.root) if root != project.root else {}
    if missing := missing_programs(project.settings.validation.commands, root, added):
        where = (
            ""
            if root == project.root
            else " (a worktree has only committed files, and whatever worktrees.setup adds)"
        )
        raise ConfigError(missing[0] + where)


def record_by_products(project: ProjectContext, change: str, worktree: str) -> set[str]:
    """Tell the worktree which files only validation made, and return them."""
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
