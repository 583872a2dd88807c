"""The `report` command, which writes a change as an HTML page."""

import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import print_json, print_line
from asdt.report import write_report


@click.command()
@click.argument("change", required=False)
@click.option("-o", "--output", metavar="PATH", help="Write it here instead of in .asdt/views/.")
@json_option
def report(change: str | None, output: str | None, as_json: bool) -> None:
    """Write a change, by default the latest, as one HTML page to read or send."""
    path = write_report(open_team(), change, output=output)
    if as_json:
        print_json({"path": str(path)})
    else:
        print_line(path)


COMMANDS = (report,)
