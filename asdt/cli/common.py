"""What many commands share: opening the team, asking the user, and common options."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from asdt.cli.output import one_line, print_stderr
from asdt.cli.results import show_progress
from asdt.contracts.text import escape_unprintable
from asdt.team import Team

if TYPE_CHECKING:
    from asdt.contracts.runs import Question


_MANY_FILES_TO_INDEX = 1_000

_Command = TypeVar("_Command", bound=Callable[..., Any])


def project_path() -> Path:
    return Path(click.get_current_context().find_root().params["folder"])


def open_team(*, warn: bool = True, indexes: bool = False, **provider: Any) -> Team:
    """Open the team until the command ends. `provider` overrides the provider's settings.

    Pass `indexes` if the command will index the code, to tell the user when that will be slow.
    """
    team = Team(project_path(), settings={"provider": provider})
    click.get_current_context().call_on_close(team.close)
    if warn:
        print_warnings(team.warnings)
    if indexes and (count := team._codebase.count_unindexed_files()) > _MANY_FILES_TO_INDEX:
        print_stderr(
            f"indexing {count:,} files; later commands read only what changed", label="note"
        )
    return team


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print_stderr(warning, label="warning")


def interactive_arguments() -> dict[str, Any]:
    """Return the arguments that show a run's progress and, at a terminal, ask its questions."""
    has_terminal = sys.stdin is not None and sys.stdin.isatty()
    return {"on_event": show_progress, "ask": _ask_at_terminal if has_terminal else None}


def _ask_at_terminal(question: Question) -> bool:
    click.echo(escape_unprintable(f"\n{question.detail}\n"), err=True)
    return click.confirm(one_line(f"{question.change}: {question.text}"), err=True)


def comma_separated(_: click.Context, __: click.Parameter, text: str | None) -> list[str] | None:
    return None if text is None else text.replace(",", " ").split()


def _dollars(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    if not (amount := re.fullmatch(r"\$?(\d+\.?\d*|\.\d+)", text.strip())):
        raise click.BadParameter(f"{text!r} is not an amount of US dollars; write 5 or 0.25")
    return float(amount[1])


def option_group(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    """Combine click options into one decorator, which lists them in the order given."""

    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


out_option = click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, readable=False),
    metavar="FILE",
    help="Save the finished document as Markdown.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
complexity_option = click.option(
    "--complexity", metavar="LEVEL", help="simple, standard or complex."
)
tdd_option = click.option("--tdd", is_flag=True, help="Include the steps that write tests.")
approve_option = click.option(
    "--approve", is_flag=True, help="Approve what waits for you, such as a held edit."
)
fresh_option = click.option("--fresh", is_flag=True, help="Reuse no stored step.")
specialist_options = option_group(
    click.argument("specialist", metavar="ID"),
    click.argument("request", required=False),
    click.option("--mode", metavar="NAME", help="One of the modes that `asdt show` lists."),
    click.option("--steps", metavar="A,B", callback=comma_separated, help="Run exactly these."),
    click.option("--until", metavar="STEP", help="Stop after this step."),
)
change_options = option_group(
    click.option("--change", metavar="NAME", help="Continue this change, or `last`."),
    complexity_option,
    click.option("--note", metavar="TEXT", help="Answer a question or correct a decision."),
    tdd_option,
    approve_option,
    fresh_option,
)
provider_options = option_group(
    click.option(
        "--provider",
        metavar="TYPE",
        help="anthropic, openai, bedrock, vertex, foundry, azure, claude-cli, cursor-cli, command "
        "or none.",
    ),
    click.option("--model", metavar="NAME", help="The model to ask."),
    click.option("--base-url", metavar="URL", help="A local or other server for the provider."),
)
timeout_option = click.option(
    "--timeout", type=click.FloatRange(0), metavar="SECONDS", help="Stop after this long."
)
spending_options = option_group(
    timeout_option,
    click.option("--max-calls", type=click.IntRange(0), help="Stop after this many model calls."),
    click.option("--max-tokens", type=click.IntRange(0), help="Stop after this many tokens."),
    click.option(
        "--max-cost", metavar="DOLLARS", callback=_dollars, help="Stop after spending this much."
    ),
    click.option("--require-model", is_flag=True, help="Exit with 1 if steps were skipped."),
)
