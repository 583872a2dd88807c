"""Completes names in a shell. A parameter gets its names from what it is called."""

import re
import threading
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import StringIO
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from asdt.contracts.specialists import COMPLEXITIES, Workflow
from asdt.team import Team

_Source = Callable[[Team, click.Context], Iterable[str]]
_PATIENCE = 2  # seconds, as a shared store may not answer
_RECENT = 200
# Bash puts a name on the command line unquoted, and anyone may have named a file.
_SAFE = re.compile(r"\w[\w.@+/-]*")


class _Names(click.types.StringParamType):
    def __init__(self, source: _Source, *, or_folder: bool) -> None:
        self._source = source
        self._or_folder = or_folder

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        found: list[str] = []

        def look() -> None:
            # Whatever is wrong, the command itself will say so.
            with suppress(Exception), Team(ctx.find_root().params.get("folder") or ".") as team:
                found.extend(self._source(team, ctx))

        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            looking = threading.Thread(target=look, daemon=True)
            looking.start()
            looking.join(_PATIENCE)
        names = [n for n in dict.fromkeys(found) if n.startswith(incomplete) and _SAFE.fullmatch(n)]
        if self._or_folder and not names:
            return [CompletionItem(incomplete, type="dir")]
        return [CompletionItem(name) for name in names]


def add_completions(command: click.Command, path: str = "") -> None:
    for param in command.params:
        label = re.sub(r"[^A-Z|]", "", param.metavar or "")
        keys = (label, f"{path}{param.name}", param.name)
        source = next((_SOURCES[key] for key in keys if key in _SOURCES), None)
        if source and param.type is click.STRING:
            param.type = _Names(source, or_folder="PATH" in label)
    for inner in command.commands.values() if isinstance(command, click.Group) else ():
        add_completions(inner, f"{path}{inner.name} ")


def _specialists(team: Team, _: click.Context) -> Iterable[str]:
    return team.specialists


def _workflow(team: Team, context: click.Context) -> Workflow:
    # An option that still lacks its value leaves the arguments unassigned.
    return team.specialists[context.params.get("specialist") or context.args[0]].workflow


def _modes(team: Team, context: click.Context) -> Iterable[str]:
    return _workflow(team, context).modes


def _steps(team: Team, context: click.Context) -> Iterable[str]:
    return [step.name for step in _workflow(team, context).steps]


def _topic_keys(team: Team, _: click.Context) -> Iterable[str]:
    return [key for specialist in team.specialists.values() for key in specialist.outputs]


def _has_state(team: Team) -> bool:
    """Pressing Tab must not be what creates a database."""
    checkout = team._project.checkout
    state = checkout.common_dir / "asdt" if checkout.common_dir else team.root / ".asdt/state"
    return state.is_dir()


def _worktrees(team: Team, _: click.Context) -> Iterable[str]:
    return [each.name for each in team.worktrees.list()] if _has_state(team) else []


def _changes(team: Team, _: click.Context) -> Iterable[str]:
    changes = team.memory.changes(limit=_RECENT) if _has_state(team) else []
    return [*(change.name for change in changes), "last"] if changes else []


def _tasks(team: Team, _: click.Context) -> Iterable[str]:
    from asdt.operations.tasks.task_files import TASK_FOLDERS, task_files_in

    return [file.stem for folder in TASK_FOLDERS for file in task_files_in(team.root / folder)]


def _plans(team: Team, _: click.Context) -> Iterable[str]:
    return [Path(plan.path).stem for plan in team.plans.list()]


# By metavar, by a command and its parameter's name, or by that name in any command.
_SOURCES: dict[str, _Source] = {
    "PATH|ID": _specialists,
    "TASK": _tasks,
    "PLAN": _plans,
    "specialist": _specialists,
    "show id": _specialists,
    **{f"worktree {verb} name": _worktrees for verb in ("switch", "merge", "cleanup")},
    "change": _changes,
    "mode": _modes,
    "until": _steps,
    "topic_key": _topic_keys,
    "complexity": lambda *_: COMPLEXITIES,
    "provider": lambda team, _: [*team._project.plugins.offered("providers"), "none"],
}
