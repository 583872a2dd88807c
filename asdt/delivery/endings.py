"""What is done once a task, plan or delivery has stopped."""

from contextlib import suppress

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult
from asdt.delivery.desk import Desk
from asdt.delivery.driving import Driver
from asdt.delivery.notifications import notify
from asdt.engine.guard import some
from asdt.engine.journal import read_edits
from asdt.engine.results import blockers_of
from asdt.workspace.git.merging import head, push
from asdt.workspace.worktrees import Worktree

SUCCEEDED = ("completed", "unverified")


def announce(driver: Driver, title: str, result: RunResult, body: str = "") -> RunResult:
    outcome = result.status if result.status in ("blocked", "failed") else "completed"
    lines = [body, *blockers_of(result), f"Branch: {result.branch}" if result.branch else ""]
    warnings = notify(
        driver.desk.settings,
        outcome=outcome,
        title=f"asdt {result.status}: {title}",
        body="\n".join(filter(None, lines)),
    )
    return evolve(result, hints=[*result.hints, *(f"warning: {line}" for line in warnings)])


def push_if_asked(driver: Driver, result: RunResult) -> RunResult:
    is_asked = driver.errand.push or driver.desk.settings.permissions.auto_push
    if not (is_asked and result.status in SUCCEEDED and result.commits):
        return result
    try:
        push(driver.desk.root, result.branch)  # where a remote's relative path leads to it
    except UsageError as error:
        return evolve(result, status="blocked", open_items=[*result.open_items, str(error)])
    return evolve(result, hints=[*result.hints, "The branch was pushed."])


def note_by_products(desk: Desk, change: str, worktree: str) -> set[str]:
    """Tell the worktree which files only validation made, and return them."""
    edits = read_edits(desk.store, desk.project, change)
    if by_products := {edit.path for edit in edits} - {edit.path for edit in edits if edit.step}:
        desk.worktrees.note_by_products(worktree, by_products)
    return by_products


def unlike_its_branch(desk: Desk, change: str, worktree: Worktree) -> str:
    """Commands run on the files, and what is delivered is the branch. Says how they differ."""
    note_by_products(desk, change, worktree.name)
    if left := desk.worktrees.uncommitted(worktree.name):
        return f"{some(left)} in {worktree.path} differ from the branch; commit or discard that"
    return ""


def tidy(desk: Desk, result: RunResult, worktree: Worktree, *, may_remove: bool) -> RunResult:
    """Remove the worktree if the work left nothing in it."""
    note_by_products(desk, result.change, worktree.name)
    edits = read_edits(desk.store, desk.project, result.change)
    is_empty = not any(edit.step for edit in edits) and result.status in SUCCEEDED
    if may_remove and is_empty and head(worktree.path) == worktree.base:
        with suppress(UsageError):
            desk.worktrees.cleanup(worktree.name)
            return evolve(result, branch=None, worktree=None)
    return result
