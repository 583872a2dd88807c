"""What is done once a task, plan or delivery has stopped."""

from contextlib import suppress
from pathlib import Path

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError, UsageError
from asdt.contracts.runs import RunResult, Status
from asdt.contracts.text import join_first_few
from asdt.engine.journal import read_edits
from asdt.engine.request import checked_complexity
from asdt.engine.results import blockers_of
from asdt.git.merge import contains_commit, head_commit, push
from asdt.git.worktrees import Worktree
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Driver
from asdt.operations.notify import notify
from asdt.operations.status import runs_with_open_brief
from asdt.system.environment import missing_programs, worktree_environment

# MERGED: What is done once a task, plan or delivery has stopped.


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


# MERGED: What must hold before any model is paid to change files.


NO_MODEL = "there are files to write, and no model"
UNTRUSTED = "the validation commands are not trusted; read them, then run `asdt trust`"


def obstacle(driver: Driver, change: str, *, needs_model: bool = True) -> RunResult | None:
    """Raises for a mistake in the set-up, and returns what needs a person's decision."""
    project = driver.project
    project.worktrees.require_ready()
    is_untrusted = project.config.validation_is_held_back
    if not (is_untrusted or project.settings.worktrees.setup):  # which may be what installs them
        require_programs(project, project.root)
    if not is_untrusted and (not needs_model or driver.has_model):
        return None
    result = result_without_steps(change, "blocked", UNTRUSTED if is_untrusted else NO_MODEL)
    return evolve(result, complexity=checked_complexity(driver.operation.complexity) or "standard")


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


def result_without_steps(
    change: str, status: Status, *open_items: str, hint: str = ""
) -> RunResult:
    """For work that took no step."""
    return RunResult(
        status=status,
        change=change,
        open_items=list(open_items),
        steps=[],
        artifacts={},
        usage=Usage(),
        complexity="standard",
        hints=[hint] if hint else [],
    )
