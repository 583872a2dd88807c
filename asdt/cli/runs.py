"""`run`, and `step next` and `step submit`."""

from __future__ import annotations

import json
import shlex
from collections.abc import Callable
from typing import IO, TYPE_CHECKING, Any, TypeVar

import attrs
import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import print_json, say
from asdt.cli.reports import print_result, print_status, result_data, show_progress
from asdt.contracts.errors import PayloadRejected

if TYPE_CHECKING:
    from asdt.contracts.runs import RunResult
    from asdt.engine.run import Run
    from asdt.team import Team

F = TypeVar("F", bound=Callable[..., Any])


def _run_options(command: F) -> F:
    options = (
        click.argument("specialist", metavar="ID"),
        click.argument("request", required=False),
        click.option("--change", metavar="NAME", help="Carry on this change, or `last`."),
        click.option("--complexity", metavar="LEVEL", help="simple, standard or complex."),
        click.option("--mode", metavar="NAME", help="One of the modes that `asdt show` lists."),
        click.option("--steps", metavar="A,B", callback=_names, help="Run exactly these steps."),
        click.option("--until", metavar="STEP", help="Stop after this step."),
        click.option("--note", metavar="TEXT", help="Answer a question or correct a decision."),
        click.option("--tdd", is_flag=True, help="Include the steps that write tests."),
        click.option("--fresh", is_flag=True, help="Reuse no stored step."),
        json_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


def _names(_: click.Context, __: click.Parameter, value: str | None) -> list[str] | None:
    return None if value is None else value.replace(",", " ").split()


@click.command()
@_run_options
@click.option("--provider", metavar="TYPE", help="anthropic, openai, command or none.")
@click.option("--model", metavar="NAME", help="The model to ask.")
@click.option("--base-url", metavar="URL", help="A local or other server for the provider.")
@click.option("--require-model", is_flag=True, help="Exit with 1 if steps were skipped.")
def run(
    as_json: bool,
    provider: str | None,
    model: str | None,
    base_url: str | None,
    require_model: bool,
    **arguments: Any,
) -> int:
    """Run one specialist on a request."""
    team = open_team(type=provider, model=model, base_url=base_url)
    result = team.run(**arguments, on_event=show_progress)
    flags = {**arguments, "provider": provider, "model": model, "base_url": base_url}
    result = _with_next_commands(team, result, "run", flags)
    if as_json:
        print_json(result_data(result))
    else:
        print_result(result)
    return _exit_code(result) or int(require_model and result.status == "partial")


@click.group()
def step() -> None:
    """Be the model yourself, or let your assistant be: no API key is needed."""


@step.command("next")
@_run_options
def next_step(as_json: bool, **arguments: Any) -> int:
    """Print the brief that is waiting for an answer."""
    team = open_team()
    return _report(team, team.start(**arguments, carry_on=True, on_event=show_progress), as_json)


@step.command()
@click.argument("brief")
@click.argument("file", type=click.File(encoding="utf-8-sig", errors="replace"), default="-")
@json_option
def submit(brief: str, file: IO[str], as_json: bool) -> int:
    """Answer a brief with the JSON in FILE or on stdin, and print the next brief."""
    from asdt.engine.replies import MAX_CHARACTERS

    team = open_team()
    run = team.resume(brief, on_event=show_progress)
    try:
        run.submit(brief, file.read(MAX_CHARACTERS + 1))
    except PayloadRejected as error:
        if as_json:
            print_json({**result_data(run.result), "rejected": str(error)})
        else:
            say(f"Rejected, and the brief stays open: {error}", colour="red")
        return 1
    return _report(team, run, as_json)


def _report(team: Team, run: Run, as_json: bool) -> int:
    brief = run.next_step()
    result = run.result
    if brief:
        how = f"asdt step submit {shlex.quote(brief.id)}"
        hint = f"Answer with the JSON on stdin: {how}"
        result = attrs.evolve(result, hints=[*result.hints, hint])
    else:
        result = _with_next_commands(team, result, "step next", attrs.asdict(run._position.options))
    if as_json:
        print_json({**result_data(result), "brief": brief and attrs.asdict(brief)})
    elif brief:
        say(f"{brief.prompt}\n\n## Schema\n\n{json.dumps(brief.schema, ensure_ascii=False)}\n")
        doing = "Make the edits" if brief.writes else "Change no file in this step. Read the code"
        say(f"{doing} with your own tools before you answer.\n")
        print_status(result)
    else:
        print_result(result)
    return _exit_code(result)


def _with_next_commands(
    team: Team, result: RunResult, verb: str, arguments: dict[str, Any]
) -> RunResult:
    from asdt.providers.selection import how_to_get_a_model

    id = team.specialists[arguments["specialist"]].id
    change = ["--change", result.change]
    selection = _flags(arguments, "mode", "steps", "tdd")
    provider = _flags(arguments, "provider", "model", "base_url")
    hints = [
        f"What the model said: {shlex.join(['asdt', 'memory', 'show', key, *change])}"
        for key, artifact in result.artifacts.items()
        if artifact.kind == "rejected"
    ]
    command = ["asdt", *verb.split(), id, *change, *selection, *provider]
    readers = [
        other.id for other in team.specialists.values() if set(other.inputs) & set(result.artifacts)
    ]
    if readers and result.status in ("completed", "unverified"):
        command = ["asdt", *verb.split(), readers[0], *change, *provider]
    others = f"  (or {', '.join(readers[1:])})" if readers[1:] and id not in command else ""
    is_asking = any(item.startswith(("question:", "blocked:")) for item in result.open_items)
    hints.append(f"Continue: {shlex.join(command + ['--note', 'YOUR ANSWER'] * is_asking)}{others}")
    if any(step.outcome == "skipped" for step in result.steps):
        hints.append(
            how_to_get_a_model(shlex.join(["asdt", "step", "next", id, *change, *selection]))
        )
    return attrs.evolve(result, hints=[*result.hints, *hints])


def _flags(arguments: dict[str, Any], *names: str) -> list[str]:
    words = []
    for name in names:
        if value := arguments.get(name):
            words.append(f"--{name.replace('_', '-')}")
            words += [] if value is True else [value if isinstance(value, str) else ",".join(value)]
    return words


def _exit_code(result: RunResult) -> int:
    return int(result.status in ("blocked", "failed"))


COMMANDS = (run, step)
