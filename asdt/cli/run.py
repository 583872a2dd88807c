"""`run`, and `step next` and `step submit`."""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping
from typing import IO, TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import (
    change_options,
    comma_separated,
    interactive_arguments,
    json_option,
    open_team,
    provider_options,
    specialist_options,
    spending_options,
)
from asdt.cli.findings import (
    FindingsOptions,
    findings_options,
    print_result_and_reports,
    since_option,
)
from asdt.cli.output import one_line, print_json, print_line, print_stderr
from asdt.cli.results import (
    exit_code,
    print_result,
    print_status,
    with_run_hints,
)
from asdt.contracts.errors import PayloadRejected, UsageError
from asdt.contracts.json_output import result_to_json

if TYPE_CHECKING:
    from asdt.contracts.routes import Route
    from asdt.contracts.runs import Run, RunOptions, RunResult
    from asdt.team import Team


# MERGED: `run`, and `step next` and `step submit`.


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
    modes = {team.specialists[arguments["specialist"]].id: arguments["mode"]}
    options = _run_options(modes, result, reporting.since, arguments)
    result = with_run_hints(team, result, options, by_hand=False)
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
    from asdt.engine.replies import MAX_REPLY_CHARACTERS

    team = open_team()
    run = team.resume(brief, **interactive_arguments())
    try:
        run.submit(brief, file.read(MAX_REPLY_CHARACTERS + 1))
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
        result = with_run_hints(team, result, run.state.parts, by_hand=True)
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


# MERGED: `advise` and `team`.


_offline_option = click.option("--offline", is_flag=True, help="Route without asking a model.")


@click.command()
@click.argument("request")
@_offline_option
@provider_options
@json_option
def advise(request: str, offline: bool, as_json: bool, provider: str | None, **model: Any) -> None:
    """Say who should work on a request, and why. Nothing is run."""
    route = _advice(open_team(indexes=True, type=provider, **model), request, offline=offline)
    if as_json:
        print_json(attrs.asdict(route))
    else:
        print_line(_described(route))
        print_line(f"Run it: {shlex.join(['asdt', 'team', route.request])}")


@click.command("team")
@click.argument("request", required=False)
@click.option(
    "--specialists",
    metavar="A,B",
    callback=comma_separated,
    help="These, and not the advisor's choice. Write ID:MODE to choose a mode.",
)
@click.option("--step", "by_hand", is_flag=True, help="Print briefs to answer with `step submit`.")
@click.option("--concurrency", type=click.IntRange(1), help="Model steps at one time.")
@_offline_option
@change_options
@provider_options
@spending_options
@findings_options
@json_option
def run_team(
    request: str | None,
    specialists: list[str] | None,
    by_hand: bool,
    offline: bool,
    as_json: bool,
    require_model: bool,
    reporting: FindingsOptions,
    provider: str | None,
    model: str | None,
    base_url: str | None,
    **arguments: Any,
) -> int:
    """Route a request, and run every specialist on the route."""
    if by_hand and reporting.is_wanted:
        raise UsageError(
            "with --step there are no findings yet; answer the briefs, and then give --fail-on, "
            "--sarif or --markdown to `asdt findings list`"
        )
    arguments["since"] = reporting.since
    team = open_team(indexes=True, type=provider, model=model, base_url=base_url)
    limits = {name: arguments.pop(name) for name in ("concurrency", "max_calls", "max_tokens")}
    # The advisor's call is no part of a run, so it is not made where calls are rationed.
    is_rationed = (
        limits["max_calls"] is not None or team._project.settings.execution.max_calls is not None
    )
    offline = offline or by_hand or is_rationed or specialists is not None
    route = _advice(team, request, change=arguments["change"], offline=offline)
    if specialists is not None:
        reasons = ["The specialists were named on the command line."]
        named = dict(name.partition(":")[::2] for name in specialists)
        route_modes = {**route.modes, **{id.lower(): mode for id, mode in named.items() if mode}}
        route = attrs.evolve(
            route, specialists=list(named), modes=route_modes, reasons=reasons, unsure=False
        )
    shown = attrs.evolve(route, complexity=arguments["complexity"] or route.complexity)
    click.echo(_described(shown), err=True)
    if by_hand:
        run = team.start_route(route, carry_on=True, **interactive_arguments(), **arguments)
        return print_brief_or_result(team, run, as_json)
    result = team.run_route(route, **interactive_arguments(), **limits, **arguments)
    result = attrs.evolve(result, usage=result.usage + route.usage)
    modes = {id: route.modes.get(id) for id in route.specialists}
    options = _run_options(modes, result, reporting.since, arguments)
    result = with_run_hints(team, result, options, by_hand=False)
    return print_result_and_reports(
        team,
        result,
        reporting,
        as_json=as_json,
        require_model=require_model,
        conclusions_only=True,
        extra={"route": attrs.asdict(shown)},
    )


def _run_options(
    modes: Mapping[str, str | None], result: RunResult, since: str | None, flags: Mapping[str, Any]
) -> list[RunOptions]:
    """Describe the run that a command made, for the command that would continue it."""
    from asdt.contracts.runs import RunOptions

    steps, tdd = tuple(flags.get("steps") or ()), flags["tdd"]
    return [
        RunOptions(
            specialist=id,
            mode=mode,
            complexity=result.complexity,
            steps=steps,
            since=since,
            tdd=tdd,
        )
        for id, mode in modes.items()
    ]


def _advice(team: Team, request: str | None, **options: Any) -> Route:
    already_said = team.warnings
    route = team.advise(request, **options)
    for warning in team.warnings:
        if warning not in already_said:
            print_stderr(warning, label="warning")
    return route


def _described(route: Route) -> str:
    names = [f"{id} ({route.modes[id]})" if id in route.modes else id for id in route.specialists]
    lines = [
        f"Route{' (unsure)' if route.unsure else ''}: {', '.join(names)}",
        f"Complexity: {route.complexity}. Risk: {route.risk}.",
        *(f"  - {reason}" for reason in route.reasons),
    ]
    return "\n".join(map(one_line, lines))


COMMANDS = (run, step, advise, run_team)
