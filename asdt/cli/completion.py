"""Tab completion of a project's names, such as its specialists, changes and tasks.

`add_completions` matches parameters to `_SOURCES` by name, so commands need no code for this.
"""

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

_NameSource = Callable[[Team, click.Context], Iterable[str]]
_TIMEOUT_SECONDS = 2  # a shared store may not answer
_MAX_CHANGES = 200
# Bash inserts a completion unquoted, and a file's name could hold shell syntax.
_SHELL_SAFE = re.compile(r"\w[\w.@+/-]*")


class _CompletedString(click.types.StringParamType):
    """A string parameter that completes to names or, with `or_folder`, else to a folder."""

    def __init__(self, source: _NameSource, *, or_folder: bool) -> None:
        self._source = source
        self._or_folder = or_folder

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        candidates: list[str] = []

        def load_names() -> None:
            # Stay silent: the command itself reports any error when it runs.
            with suppress(Exception), Team(ctx.find_root().params.get("folder") or ".") as team:
                candidates.extend(self._source(team, ctx))

        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            thread = threading.Thread(target=load_names, daemon=True)
            thread.start()
            thread.join(_TIMEOUT_SECONDS)
        names = [
            name
            for name in dict.fromkeys(candidates)
            if name.startswith(incomplete) and _SHELL_SAFE.fullmatch(name)
        ]
        if self._or_folder and not names:
            return [CompletionItem(incomplete, type="dir")]
        return [CompletionItem(name) for name in names]


def add_completions(command: click.Command, path: str = "") -> None:
    """Add completion to a command and its subcommands. `path` is, for example, "worktree "."""
    for param in command.params:
        metavar = re.sub(r"[^A-Z|]", "", param.metavar or "")
        keys = (metavar, f"{path}{param.name}", param.name)
        source = next((_SOURCES[key] for key in keys if key in _SOURCES), None)
        if source and param.type is click.STRING:
            param.type = _CompletedString(source, or_folder="PATH" in metavar)
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            add_completions(subcommand, f"{path}{subcommand.name} ")


def _specialists(team: Team, _: click.Context) -> Iterable[str]:
    return team.specialists


def _workflow(team: Team, context: click.Context) -> Workflow:
    # While an option still lacks its value, click leaves the positional arguments in `args`.
    return team.specialists[context.params.get("specialist") or context.args[0]].workflow


def _modes(team: Team, context: click.Context) -> Iterable[str]:
    return _workflow(team, context).modes


def _steps(team: Team, context: click.Context) -> Iterable[str]:
    return [step.name for step in _workflow(team, context).steps]


def _topic_keys(team: Team, _: click.Context) -> Iterable[str]:
    return [key for specialist in team.specialists.values() for key in specialist.outputs]


def _has_state_folder(team: Team) -> bool:
    """Return whether asdt has stored anything here. Pressing Tab must not create a database."""
    checkout = team._project.checkout
    state = checkout.common_dir / "asdt" if checkout.common_dir else team.root / ".asdt/state"
    return state.is_dir()


def _worktrees(team: Team, _: click.Context) -> Iterable[str]:
    return [worktree.name for worktree in team.worktrees.list()] if _has_state_folder(team) else []


def _changes(team: Team, _: click.Context) -> Iterable[str]:
    changes = team.memory.changes(limit=_MAX_CHANGES) if _has_state_folder(team) else []
    return [*(change.name for change in changes), "last"] if changes else []


def _tasks(team: Team, _: click.Context) -> Iterable[str]:
    from asdt.operations.tasks.task_files import TASK_FOLDERS, task_files_in

    return [file.stem for folder in TASK_FOLDERS for file in task_files_in(team.root / folder)]


def _plans(team: Team, _: click.Context) -> Iterable[str]:
    return [Path(plan.path).stem for plan in team.plans.list()]


# A key is a metavar, a command with a parameter's name, or a parameter's name in any command.
# They are tried in that order.
_SOURCES: dict[str, _NameSource] = {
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
