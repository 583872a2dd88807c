"""The `deliver` and `review` commands."""

from typing import Any

import click

from asdt.cli.common import comma_separated
from asdt.cli.findings_reports import FindingsOptions, findings_options
from asdt.cli.operations import operation_options, push_option, run_operation_command


@click.command()
@click.argument("request", required=False)
@click.option("--change", metavar="NAME", help="Continue a change, or `last`.")
@click.option(
    "--yes", "-y", is_flag=True, help="Build without waiting for you to confirm the plan."
)
@click.option("--phase", "phases", callback=comma_separated, metavar="A,B", help="Run only these.")
@click.option("--until", metavar="PHASE", help="Stop after this phase, such as spec or build.")
@click.option("--merge", is_flag=True, help="Merge the branch once it is complete, and clean up.")
@push_option
@click.option("--issue", metavar="NUMBER_OR_URL", help="Take this issue as the request.")
@click.option("--pr", is_flag=True, help="Push the branch, and open or update its pull request.")
@click.option("--feedback", is_flag=True, help="Act on the pull request's new reviews and checks.")
@operation_options
def deliver(request: str | None, phases: list[str] | None, **options: Any) -> int:
    """Take a request through spec, plan, code and review, to a branch of its own."""
    return run_operation_command(
        lambda team: (team.deliver, team.start_delivery), request, phases=phases or (), **options
    )


@click.command()
@click.argument("branch", required=False)
@click.option("--request", metavar="TEXT", help="What the changes are meant to do.")
@click.option("--change", metavar="NAME", help="Review a delivery again, or name this review.")
@click.option("--pr", metavar="NUMBER_OR_URL", help="Review this pull request, in the sandbox.")
@click.option("--post", is_flag=True, help="With --pr, leave line comments and one summary.")
@findings_options
@operation_options
def review(branch: str | None, reporting: FindingsOptions, **options: Any) -> int:
    """Review a branch, or this checkout, from where it left the main branch."""
    return run_operation_command(
        lambda team: (team.review, team.start_review),
        branch,
        since=reporting.since,
        reporting=reporting,
        **options,
    )


COMMANDS = (deliver, review)
