"""What must hold before any model is paid to change files."""

from pathlib import Path

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.runs import RunResult, Status
from asdt.delivery.desk import Desk
from asdt.delivery.driving import Driver
from asdt.delivery.overview import open_positions
from asdt.engine.orders import checked_complexity
from asdt.workspace.environment import environment_for, missing_programs
from asdt.workspace.git.merging import contains, head
from asdt.workspace.worktrees import Worktree

NO_MODEL = "there are files to write, and no model"
UNTRUSTED = "the validation commands are not trusted; read them, then run `asdt trust`"


def obstacle(driver: Driver, change: str, *, needs_model: bool = True) -> RunResult | None:
    """Raises for a mistake in the set-up, and returns what needs a person's decision."""
    desk = driver.desk
    desk.worktrees.require_ready()
    is_untrusted = desk.config.validation_is_held_back
    if not (is_untrusted or desk.settings.worktrees.setup):  # which may be what installs them
        require_programs(desk, desk.root)
    if not is_untrusted and (not needs_model or driver.has_model):
        return None
    result = bare_result(change, "blocked", UNTRUSTED if is_untrusted else NO_MODEL)
    return evolve(result, complexity=checked_complexity(driver.errand.complexity) or "standard")


def renew_unused_worktree(driver: Driver, change: str, start: str = "HEAD") -> None:
    """Work that stopped for want of a file must see the commit that has since added it."""
    desk, known = driver.desk, driver.desk.statuses.get(change)
    has_open_brief = driver.is_continuing or any(open_positions(desk, change))
    if not (has_open_brief or desk.approvals(change).is_waiting or (known and known.commits)):
        desk.worktrees.drop_if_outdated(change, start)


def commits_left_out(desk: Desk, worktree: Worktree) -> list[str]:
    """A warning, if the caller has committed since the worktree began."""
    if contains(worktree.path, now := head(desk.root)):
        return []
    return [
        f"your later commits are not in {worktree.path}; if the work needs them, run "
        f"`git merge {now[:12]}` there, or start over with `asdt undo {worktree.name}`"
    ]


def require_programs(desk: Desk, root: Path) -> None:
    added = environment_for(root, desk.root) if root != desk.root else {}
    if missing := missing_programs(desk.settings.validation.commands, root, added):
        where = (
            ""
            if root == desk.root
            else " (a worktree has only committed files, and whatever worktrees.setup adds)"
        )
        raise ConfigError(missing[0] + where)


def bare_result(change: str, status: Status, *open_items: str, hint: str = "") -> RunResult:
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
