"""Validates a tree that no single step has validated, such as the merge of several tasks."""

from collections.abc import Iterable
from pathlib import Path

from asdt.contracts.assignments import Assignment, Check
from asdt.contracts.text import join_first_few
from asdt.engine.edits.validation import CommandOutcome, ValidationResult
from asdt.engine.request import RunRequest
from asdt.git.worktrees import Worktree
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Driver
from asdt.operations.tasks.task_request import role_map


def validate_tree(
    driver: Driver,
    change: str,
    root: Path,
    request: str | None = None,
    checks: tuple[Check, ...] = (),
) -> ValidationResult:
    assignment = Assignment(title="", root=str(root), checks=checks)
    writer = role_map(driver.project).writer
    run_request = RunRequest(
        specialists={writer.specialist: writer.mode},
        is_route=True,
        request=request,
        change=change,
        complexity="simple",
        assignment=None if root == driver.project.root else assignment,
    )
    return driver.project.runner.check(driver.with_caller(run_request))


def unapproved_failures(
    project: ProjectContext, verdict: ValidationResult, changes: Iterable[str]
) -> list[CommandOutcome]:
    """What fails, apart from what a person approved in one of these changes."""
    excused = {key for name in changes for key in project.approvals(name).granted}
    return [each for each in verdict.failed if not excused.issuperset(each.approval_keys)]


def describe_failure(outcome: CommandOutcome) -> str:
    named = f" ({join_first_few(outcome.failures, '; ')})" if outcome.failures else ""
    return outcome.headline + named


def check_merged(
    driver: Driver, change: str, worktree: Worktree, parts: Iterable[str]
) -> list[str]:
    verdict = validate_tree(driver, change, worktree.path, "Validate the merged result")
    return [
        f"the merged result fails validation: {describe_failure(each)}; mend it in "
        f"{worktree.path} and commit, or `asdt undo` a task"
        for each in unapproved_failures(driver.project, verdict, parts)
    ]
