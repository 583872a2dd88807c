"""`advise` and `team`."""

from __future__ import annotations

import shlex
from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import interactive_arguments, json_option, open_team
from asdt.cli.next_commands import with_next_commands
from asdt.cli.options import change_options, comma_separated, provider_options, spending_options
from asdt.cli.output import one_line, print_json, print_line, print_stderr
from asdt.cli.reporting import FindingsOptions, findings_options, print_result_and_reports
from asdt.cli.runs import print_brief_or_result
from asdt.contracts.errors import UsageError

if TYPE_CHECKING:
    from asdt.contracts.routes import Route
    from asdt.team import Team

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
    help="These, and not the advisor's choice.",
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
        route = attrs.evolve(route, specialists=specialists, reasons=reasons, unsure=False)
    shown = attrs.evolve(route, complexity=arguments["complexity"] or route.complexity)
    click.echo(_described(shown), err=True)
    if by_hand:
        run = team.start_route(route, carry_on=True, **interactive_arguments(), **arguments)
        return print_brief_or_result(team, run, as_json)
    result = team.run_route(route, **interactive_arguments(), **limits, **arguments)
    result = attrs.evolve(result, usage=result.usage + route.usage)
    result = with_next_commands(team, result, click.get_current_context().params, by_hand=False)
    return print_result_and_reports(
        team,
        result,
        reporting,
        as_json=as_json,
        require_model=require_model,
        conclusions_only=True,
        extra={"route": attrs.asdict(shown)},
    )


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


COMMANDS = (advise, run_team)
