"""What the commands share."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from asdt.cli.output import one_line, print_stderr
from asdt.cli.reports import show_progress
from asdt.contracts.text import escape_unprintable
from asdt.team import Team

if TYPE_CHECKING:
    from asdt.contracts.runs import Question

_SLOW_TO_INDEX = 1_000

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def project_path() -> Path:
    return Path(click.get_current_context().find_root().params["folder"])


def open_team(*, warn: bool = True, indexes: bool = False, **provider: Any) -> Team:
    team = Team(project_path(), settings={"provider": provider})
    click.get_current_context().call_on_close(team.close)
    for warning in team.warnings if warn else ():
        print_stderr(warning, label="warning")
    if indexes and (count := team._codebase.count_unindexed_files()) > _SLOW_TO_INDEX:
        print_stderr(
            f"indexing {count:,} files; later commands read only what changed", label="note"
        )
    return team


def interactive_arguments() -> dict[str, Any]:
    """The arguments that show a run's progress and, at a terminal, put its questions."""
    has_terminal = sys.stdin is not None and sys.stdin.isatty()
    return {"on_event": show_progress, "ask": _ask if has_terminal else None}


def _ask(question: Question) -> bool:
    click.echo(escape_unprintable(f"\n{question.detail}\n"), err=True)
    return click.confirm(one_line(f"{question.change}: {question.text}"), err=True)
