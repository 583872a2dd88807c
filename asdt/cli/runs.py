"""`run`, and `step next` and `step submit`."""

from __future__ import annotations

import json
import shlex
from typing import IO, TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import interactive_arguments, json_option, open_team
from asdt.cli.next_commands import with_next_commands
from asdt.cli.options import change_options, provider_options, specialist_options, spending_options
from asdt.cli.output import print_json, print_line
from asdt.cli.reporting import (
    FindingsOptions,
    findings_options,
    print_result_and_reports,
    since_option,
)
from asdt.cli.reports import exit_code, print_result, print_status
from asdt.contracts.errors import PayloadRejected
from asdt.contracts.shapes import result_to_json

if TYPE_CHECKING:
    from asdt.contracts.runs import Run
    from asdt.team import Team


@click.command()
@specialist_options
@change_options
@provider_options
@spending_options
@findings_options
@json_option
def run(
    as_json: bool,
    provider: str | None,
    model: str | None,
    base_url: str | None,
    require_model: bool,
    reporting: FindingsOptions,
    **arguments: Any,
) -> int:
    """Run one specialist on a request."""
    team = open_team(indexes=True, type=provider, model=model, base_url=base_url)
    result = team.run(**arguments, since=reporting.since, **interactive_arguments())
    result = with_next_commands(team, result, click.get_current_context().params, by_hand=False)
    return print_result_and_reports(
        team, result, reporting, as_json=as_json, require_model=require_model
    )


@click.group()
def step() -> None:
    """Be the model yourself, or let your assistant be: no API key is needed."""


@step.command("next")
@specialist_options
@change_options
@since_option
@json_option
def next_step(as_json: bool, **arguments: Any) -> int:
    """Print the brief that is waiting for an answer."""
    team = open_team()
    return print_brief_or_result(
        team, team.start(**arguments, carry_on=True, **interactive_arguments()), as_json
    )


@step.command()
@click.argument("brief")
@click.argument("file", type=click.File(encoding="utf-8-sig", errors="replace"), default="-")
@json_option
def submit(brief: str, file: IO[str], as_json: bool) -> int:
    """Answer a brief with the JSON in FILE or on stdin, and print the next brief."""
    from asdt.engine.replies import MAX_CHARACTERS

    team = open_team()
    run = team.resume(brief, **interactive_arguments())
    try:
        run.submit(brief, file.read(MAX_CHARACTERS + 1))
    except PayloadRejected as error:
        if as_json:
            print_json({**result_to_json(run.result), "rejected": str(error)})
        else:
            print_line(f"Rejected, and the brief stays open: {error}", colour="red")
        return 1
    return print_brief_or_result(team, run, as_json)


def print_brief_or_result(team: Team, run: Run, as_json: bool) -> int:
    """Print the run's next brief or, if it has stopped, its result."""
    from asdt.engine.run import StepRun

    brief = run.next_step()
    result = run.result
    if brief:
        hint = f"Answer with the JSON on stdin: asdt step submit {shlex.quote(brief.id)}"
        result = attrs.evolve(result, hints=[*result.hints, hint])
    elif isinstance(run, StepRun):  # a task or a delivery brings its own hints
        first, *others = parts = run.position.parts
        ids = [part.specialist for part in parts]
        route = {"specialists": ids, "since": first.since, "tdd": first.tdd}
        result = with_next_commands(
            team, result, route if others else attrs.asdict(first), by_hand=True
        )
    if as_json:
        print_json({**result_to_json(result), "brief": brief and attrs.asdict(brief)})
    elif brief:
        print_line(
            f"{brief.prompt}\n\n## Schema\n\n{json.dumps(brief.schema, ensure_ascii=False)}\n"
        )
        doing = "Make the edits" if brief.writes else "Change no file in this step. Read the code"
        where = f" in {result.worktree}" if result.worktree else ""
        print_line(f"{doing}{where} with your own tools before you answer.\n")
        print_status(result)
    else:
        print_result(result, conclusions_only=True)
    return exit_code(result)


COMMANDS = (run, step)
