"""Options that several commands take."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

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
