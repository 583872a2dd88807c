"""The `prove` command."""

from typing import Any

import attrs
import click

from asdt.cli.common import json_option, open_team, timeout_option
from asdt.cli.output import print_json, print_line, print_table
from asdt.cli.results import show_progress
from asdt.contracts.errors import UsageError

_COLOURS = {"proven": "green", "unproven": "red"}


@click.command()
@click.argument("branch", required=False)
@click.option("--since", metavar="REF", help="Compare with this, and not the main branch.")
@click.option("--kind", metavar="KIND", help="What the change is: fix, feature or refactoring.")
@click.option(
    "--hunk-seconds",
    type=click.FloatRange(0),
    default=120,
    help="The time for trying the tests without each hunk.",
)
@click.option("--markdown", "as_markdown", is_flag=True, help="Print it for a pull request.")
@timeout_option
@json_option
def prove(branch: str | None, as_markdown: bool, as_json: bool, **options: Any) -> int:
    """Check that a change has a test that fails without it and passes with it."""
    from asdt.forge.markdown import proof_markdown
    from asdt.render.proof import proof_notes, proof_rows

    if as_json and as_markdown:
        raise UsageError("--markdown and --json write to the same place; choose one")
    proof = open_team().prove(branch, on_event=show_progress, **options)
    if as_json:
        print_json({"proof": attrs.asdict(proof)})
    elif as_markdown:
        click.echo(proof_markdown(proof), nl=False)
    else:
        if rows := proof_rows(proof):
            print_table(("Before", "After", "Test"), rows)
        for note in proof_notes(proof):
            print_line(note)
        print_line(f"{proof.status}: {proof.reason}", colour=_COLOURS.get(proof.status))
    return int(proof.status == "unproven")


COMMANDS = (prove,)
