"""The commands that run specialists directly: `run`, `step`, `advise` and `team`."""

from __future__ import annotations

import shlex
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import (
    change_options,
    comma_separated,
    interactive_arguments,
    json_option,
    open_team,
    out_option,
    print_warnings,
    provider_options,
    specialist_options,
    spending_options,
)
from asdt.cli.findings_reports import (
    FindingsOptions,
    findings_options,
    print_result_and_reports,
    since_option,
)
from asdt.cli.output import one_line, print_json, print_line
from asdt.cli.results import (
    print_brief_or_result,
    save_document,
    with_run_hints,
)
from asdt.contracts.errors import Interrupted, PayloadRejected, UsageError
from asdt.contracts.json_output import result_to_json

if TYPE_CHECKING:
    from asdt.contracts.routes import Route
    from asdt.contracts.runs import RunOptions, RunResult
    from asdt.team import Team


_offline_option = click.option("--offline", is_flag=True, help="Route without asking a model.")

_TEXT_FILE = click.File(encoding="utf-8-sig", errors="replace")


@click.command()
@specialist_options
@change_options
@provider_options
@spending_options
@findings_options
@out_option
@json_option
def run(
    as_json: bool,
    out: str | None,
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
    save_document(team, result, out)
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
@out_option
@json_option
def next_step(as_json: bool, out: str | None, **arguments: Any) -> int:
    """Print the brief that is waiting for an answer."""
    team = open_team()
    run = team.start(**arguments, carry_on=True, **interactive_arguments())
    return print_brief_or_result(team, run, as_json, out=out)


@step.command()
@click.argument("brief")
@click.option("--short", is_flag=True, help="After a second look, leave out what you wrote.")
@out_option
@json_option
def show(brief: str, short: bool, out: str | None, as_json: bool) -> int:
    """Print a brief by its id or, once it has been answered, whatever comes next."""
    team = open_team()
    run = team.resume(brief, **interactive_arguments())
    return print_brief_or_result(team, run, as_json, out=out, asked_for=brief, short=short)


@step.command()
@click.argument("brief")
@click.argument("file", type=_TEXT_FILE, default="-")
@click.argument("texts", type=_TEXT_FILE, nargs=-1)
@click.option("--stop", is_flag=True, help="Do not print the next brief, as a subagent would.")
@out_option
@json_option
def submit(
    brief: str, file: IO[str], texts: Sequence[IO[str]], stop: bool, out: str | None, as_json: bool
) -> int:
    """Answer a brief with the JSON in FILE or on stdin, and print the next brief.

    A long text can be a file of its own: add notes.md to TEXTS, and write "@notes.md" in the JSON.
    """
    team = open_team()
    run = team.resume(brief, **interactive_arguments())
    try:
        run.submit(brief, _read_answer(file, texts))
    except PayloadRejected as error:
        if as_json:
            print_json({**result_to_json(run.result), "rejected": str(error)})
        else:
            print_line(f"Rejected, and the brief stays open: {error}", colour="red")
        return 1
    if not stop:
        return print_brief_or_result(team, run, as_json, out=out)
    if as_json:
        print_json({"accepted": brief})
    else:
        print_line("Accepted. Your part is done.")
    return 0


def _read_answer(file: IO[str], texts: Sequence[IO[str]]) -> object:
    """Return the answer, with each text's content in place of the string "@NAME"."""
    from asdt.engine.payloads import clean_payload
    from asdt.engine.replies import MAX_REPLY_CHARACTERS

    answer = file.read(MAX_REPLY_CHARACTERS + 1)
    contents = {f"@{Path(text.name).name}": text.read(MAX_REPLY_CHARACTERS + 1) for text in texts}
    if len(contents) < len(texts):
        raise UsageError("two of the files have the same name; rename one")
    unused = set(contents)

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [filled(item) for item in value]
        if not (isinstance(value, str) and value.startswith("@")):
            return value
        name = f"@{Path(value[1:]).name}"
        unused.discard(name)
        return contents.get(name, value)

    payload = filled(clean_payload(answer)) if texts else answer
    if unused:
        raise PayloadRejected(
            f'no string in the JSON is "{min(unused)}"; put it where that text goes'
        )
    return payload


@click.command()
@click.argument("request")
@_offline_option
@provider_options
@json_option
def advise(request: str, offline: bool, as_json: bool, provider: str | None, **model: Any) -> None:
    """Say who should work on a request, and why. Nothing is run."""
    route = _advise_and_warn(
        open_team(indexes=True, type=provider, **model), request, offline=offline
    )
    if as_json:
        print_json(attrs.asdict(route))
    else:
        print_line(_describe_route(route))
        print_line(f"Run it: {shlex.join(['asdt', 'team', route.request])}")


@click.command("team")
@click.argument("request", required=False)
@click.option(
    "--specialists",
    metavar="A,B",
    callback=comma_separated,
    help="Run these instead of the advisor's choice. Write ID:MODE to choose a mode.",
)
@click.option("--step", "by_hand", is_flag=True, help="Print briefs to answer with `step submit`.")
@click.option("--concurrency", type=click.IntRange(1), help="The most model steps at once.")
@_offline_option
@change_options
@provider_options
@spending_options
@findings_options
@out_option
@json_option
def run_team(
    out: str | None,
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
    names = ("concurrency", "max_calls", "max_tokens", "max_cost")
    limits = {name: arguments.pop(name) for name in names}
    # The advisor's call would not count against these limits, so it is not made under one.
    has_limit = any(
        limits[name] is not None or getattr(team._project.settings.execution, name) is not None
        for name in ("max_calls", "max_cost")
    )
    offline = offline or by_hand or has_limit or specialists is not None
    started, timeout = time.monotonic(), arguments.pop("timeout")
    try:
        route = _advise_and_warn(
            team, request, change=arguments["change"], offline=offline, timeout=timeout
        )
    except Interrupted:  # the run then reports that no time is left
        route = _advise_and_warn(team, request, change=arguments["change"], offline=True)
    if timeout is not None:
        limits["timeout"] = max(0, round(started + timeout - time.monotonic(), 1))
    if specialists is not None:
        reasons = ["The specialists were named on the command line."]
        named_modes = dict(name.partition(":")[::2] for name in specialists)
        given_modes = {id.lower(): mode for id, mode in named_modes.items() if mode}
        route_modes = {**route.modes, **given_modes}
        route = attrs.evolve(
            route, specialists=list(named_modes), modes=route_modes, reasons=reasons, unsure=False
        )
    shown_route = attrs.evolve(route, complexity=arguments["complexity"] or route.complexity)
    click.echo(_describe_route(shown_route), err=True)
    if by_hand:
        run = team.start_route(route, carry_on=True, **interactive_arguments(), **arguments)
        return print_brief_or_result(team, run, as_json, out=out)
    result = team.run_route(route, **interactive_arguments(), **limits, **arguments)
    result = attrs.evolve(result, usage=result.usage + route.usage)
    modes = {id: route.modes.get(id) for id in route.specialists}
    options = _run_options(modes, result, reporting.since, arguments)
    result = with_run_hints(team, result, options, by_hand=False)
    save_document(team, result, out)
    return print_result_and_reports(
        team,
        result,
        reporting,
        as_json=as_json,
        require_model=require_model,
        conclusions_only=True,
        extra={"route": attrs.asdict(shown_route)},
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


def _advise_and_warn(team: Team, request: str | None, **options: Any) -> Route:
    """Get a route, and print the warnings that loading the advisor adds."""
    printed = team.warnings
    route = team.advise(request, **options)
    print_warnings(warning for warning in team.warnings if warning not in printed)
    return route


def _describe_route(route: Route) -> str:
    names = [f"{id} ({route.modes[id]})" if id in route.modes else id for id in route.specialists]
    lines = [
        f"Route{' (unsure)' if route.unsure else ''}: {', '.join(names)}",
        f"Complexity: {route.complexity}. Risk: {route.risk}.",
        *(f"  - {reason}" for reason in route.reasons),
    ]
    return "\n".join(map(one_line, lines))


COMMANDS = (run, step, advise, run_team)
