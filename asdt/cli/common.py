"""What the commands share."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from asdt.cli.output import one_line, print_stderr
from asdt.cli.results import show_progress
from asdt.contracts.text import escape_unprintable
from asdt.team import Team

if TYPE_CHECKING:
    from asdt.contracts.runs import Question


# MERGED: What the commands share.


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


# MERGED: Options that several commands take.


F = TypeVar("F", bound=Callable[..., Any])


def comma_separated(_: click.Context, __: click.Parameter, text: str | None) -> list[str] | None:
    return None if text is None else text.replace(",", " ").split()


def option_group(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


specialist_options = option_group(
    click.argument("specialist", metavar="ID"),
    click.argument("request", required=False),
    click.option("--mode", metavar="NAME", help="One of the modes that `asdt show` lists."),
    click.option("--steps", metavar="A,B", callback=comma_separated, help="Run exactly these."),
    click.option("--until", metavar="STEP", help="Stop after this step."),
)
change_options = option_group(
    click.option("--change", metavar="NAME", help="Carry on this change, or `last`."),
    click.option("--complexity", metavar="LEVEL", help="simple, standard or complex."),
    click.option("--note", metavar="TEXT", help="Answer a question or correct a decision."),
    click.option("--tdd", is_flag=True, help="Include the steps that write tests."),
    click.option("--approve", is_flag=True, help="Accept what a guard held back."),
    click.option("--fresh", is_flag=True, help="Reuse no stored step."),
)
provider_options = option_group(
    click.option(
        "--provider",
        metavar="TYPE",
        help="anthropic, openai, claude-cli, cursor-cli, command or none.",
    ),
    click.option("--model", metavar="NAME", help="The model to ask."),
    click.option("--base-url", metavar="URL", help="A local or other server for the provider."),
)
spending_options = option_group(
    click.option("--max-calls", type=click.IntRange(0), help="Stop after this many model calls."),
    click.option("--max-tokens", type=click.IntRange(0), help="Stop once this many are spent."),
    click.option("--require-model", is_flag=True, help="Exit with 1 if steps were skipped."),
)
