"""Validates a tree that no single step has validated, such as the merge of several tasks."""

from collections.abc import Iterable
from pathlib import Path

from asdt.contracts.artifacts import Change
from asdt.contracts.assignments import Assignment, Check
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.edits.baseline import check_fresh_worktree
from asdt.engine.edits.command_outcomes import CommandOutcome
from asdt.engine.edits.validation import ValidationResult, check_tree
from asdt.git.worktrees import Worktree
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Driver


def validate_tree(
    driver: Driver, change: str, root: Path, checks: tuple[Check, ...] = ()
) -> ValidationResult:
    """Run the project's validation commands, and then `checks`, on the files at `root`."""
    project = driver.project
    # A worktree is guarded, so that the commands leave it as it was. The user's checkout is not.
    in_worktree = Assignment(title="", root=str(root), checks=checks)
    assignment = None if root == project.root else in_worktree
    return check_tree(
        project.run_context(Change(name=change, request=""), assignment, driver.caller)
    )


def check_new_worktree(driver: Driver, change: str, root: Path) -> Stop | None:
    """Return a stop if validation passes in the user's checkout but not in this new worktree."""
    arguments = (Change(name=change, request=""), Assignment(title="", root=str(root)))
    return check_fresh_worktree(driver.project.run_context(*arguments, driver.caller))


def unapproved_failures(
    project: ProjectContext, validation: ValidationResult, changes: Iterable[str]
) -> list[CommandOutcome]:
    """Return the failed commands, except those that the user approved in one of `changes`."""
    approved = {key for name in changes for key in project.approvals(name).granted}
    return [failed for failed in validation.failed if not failed.is_approved_by(approved)]


def describe_failure(outcome: CommandOutcome) -> str:
    if outcome.gap:
        return outcome.headline + (f" ({outcome.gap.advice})" if outcome.gap.advice else "")
    failures = f" ({join_first_few(outcome.failures, '; ')})" if outcome.failures else ""
    return outcome.headline + failures


def check_merged(
    driver: Driver, change: str, worktree: Worktree, task_changes: Iterable[str]
) -> list[Stop]:
    """Validate a plan's worktree once its tasks are merged. Return a stop for each failure."""
    validation = validate_tree(driver, change, worktree.path)
    advice = f"fix it in {worktree.path} and commit, or `asdt undo` a task"
    reasons = (
        f"the merged result fails validation: {describe_failure(failed)}"
        for failed in unapproved_failures(driver.project, validation, task_changes)
    )
    return [Stop("needs_manual_fix", reason, advice) for reason in reasons]
