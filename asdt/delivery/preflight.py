"""What must hold before any model is paid to change files."""

from pathlib import Path

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.runs import RunResult, Status
from asdt.delivery.desk import ProjectContext
from asdt.delivery.driving import Driver
from asdt.delivery.overview import runs_with_open_brief
from asdt.engine.orders import checked_complexity
from asdt.workspace.environment import missing_programs, worktree_environment
from asdt.workspace.git.merging import contains_commit, head_commit
from asdt.workspace.worktrees import Worktree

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
