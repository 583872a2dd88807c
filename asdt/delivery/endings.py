"""What is done once a task, plan or delivery has stopped."""

from contextlib import suppress

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult
from asdt.delivery.desk import ProjectContext
from asdt.delivery.driving import Driver
from asdt.delivery.notifications import notify
from asdt.engine.guard import join_first_few
from asdt.engine.journal import read_edits
from asdt.engine.results import blockers_of
from asdt.workspace.git.merging import head_commit, push
from asdt.workspace.worktrees import Worktree

SUCCEEDED = ("completed", "unverified")


def send_notification(driver: Driver, title: str, result: RunResult, body: str = "") -> RunResult:
    outcome = result.status if result.status in ("blocked", "failed") else "completed"
    lines = [body, *blockers_of(result), f"Branch: {result.branch}" if result.branch else ""]
    warnings = notify(
        driver.project.settings,
        outcome=outcome,
        title=f"asdt {result.status}: {title}",
        body="\n".join(filter(None, lines)),
    )
    return evolve(result, hints=[*result.hints, *(f"warning: {line}" for line in warnings)])


def push_if_asked(driver: Driver, result: RunResult) -> RunResult:
    is_asked = driver.operation.push or driver.project.settings.permissions.auto_push
    if not (is_asked and result.status in SUCCEEDED and result.commits):
        return result
    try:
        push(driver.project.root, result.branch)  # where a remote's relative path leads to it
    except UsageError as error:
        return evolve(result, status="blocked", open_items=[*result.open_items, str(error)])
    return evolve(result, hints=[*result.hints, "The branch was pushed."])


def note_by_products(project: ProjectContext, change: str, worktree: str) -> set[str]:
    """Tell the worktree which files only validation made, and return them."""
    edits = read_edits(project.store, project.id, change)
    if by_products := {edit.path for edit in edits} - {edit.path for edit in edits if edit.step}:
        project.worktrees.record_by_products(worktree, by_products)
    return by_products


def describe_uncommitted(project: ProjectContext, change: str, worktree: Worktree) -> str:
    """Commands run on the files, and what is delivered is the branch. Says how they differ."""
    note_by_products(project, change, worktree.name)
    if left := project.worktrees.uncommitted(worktree.name):
        return f"{join_first_few(left)} in {worktree.path} differ from the branch; commit or discard that"
    return ""


def remove_if_empty(
    project: ProjectContext, result: RunResult, worktree: Worktree, *, may_remove: bool
) -> RunResult:
    """Remove the worktree if the work left nothing in it."""
    note_by_products(project, result.change, worktree.name)
    edits = read_edits(project.store, project.id, result.change)
    is_empty = not any(edit.step for edit in edits) and result.status in SUCCEEDED
    if may_remove and is_empty and head_commit(worktree.path) == worktree.base:
        with suppress(UsageError):
            project.worktrees.cleanup(worktree.name)
            return evolve(result, branch=None, worktree=None)
    return result
