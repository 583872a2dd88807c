"""The options and the body that `task run`, `plan run`, `deliver` and `review` share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from asdt.cli.common import (
    approve_option,
    complexity_option,
    fresh_option,
    interactive_arguments,
    json_option,
    open_team,
    option_group,
    provider_options,
    spending_options,
)
from asdt.cli.findings_reports import FindingsOptions, print_result_and_reports
from asdt.cli.output import print_json
from asdt.cli.results import exit_code, print_brief_or_result, print_result
from asdt.contracts.errors import UsageError
from asdt.contracts.json_output import result_to_json

if TYPE_CHECKING:
    from asdt.contracts.runs import Run, RunResult
    from asdt.team import Team

    _TeamMethods = Callable[[Team], tuple[Callable[..., RunResult], Callable[..., Run]]]


operation_options = option_group(
    complexity_option,
    click.option("--note", metavar="TEXT", help="Answer a question, or say how to continue."),
    approve_option,
    fresh_option,
    click.option("--step", "by_hand", is_flag=True, help="Print briefs for `step submit`."),
    provider_options,
    spending_options,
    json_option,
)
push_option = click.option("--push", is_flag=True, help="Push the branch once it is complete.")


def run_operation_command(
    methods: _TeamMethods,
    *targets: Any,
    by_hand: bool,
    as_json: bool,
    require_model: bool,
    provider: str | None,
    model: str | None,
    base_url: str | None,
    reporting: FindingsOptions | None = None,
    **options: Any,
) -> int:
    """Run an operation, print its result or its open brief, and return the exit code.

    `methods` picks two of the team's methods: the one that runs with a provider, and the one that
    hands out briefs, for --step.
    """
    names = ("timeout", "max_calls", "max_tokens", "max_cost", "concurrency")
    limits = {name: options.pop(name, None) for name in names}
    team = open_team(indexes=True, type=provider, model=model, base_url=base_url)
    run, start = methods(team)
    if by_hand and reporting and reporting.is_wanted:
        raise UsageError("with --step, `asdt findings list` writes the reports once it has ended")
    if by_hand:
        return print_brief_or_result(
            team, start(*targets, **options, **interactive_arguments()), as_json
        )
    given_limits = {name: limit for name, limit in limits.items() if limit is not None}
    result = run(*targets, **options, **given_limits, **interactive_arguments())
    if reporting:
        return print_result_and_reports(
            team, result, reporting, as_json=as_json, require_model=require_model
        )
    if as_json:
        print_json(result_to_json(result))
    else:
        print_result(result, conclusions_only=True)
    return exit_code(result, require_model=require_model)
