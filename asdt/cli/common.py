"""What the commands share."""

from pathlib import Path
from typing import Any

import click

from asdt.cli.output import complain
from asdt.team import Team

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def project_path() -> Path:
    return Path(click.get_current_context().find_root().params["folder"])


def open_team(*, warn: bool = True, **provider: Any) -> Team:
    team = Team(project_path(), settings={"provider": provider})
    click.get_current_context().call_on_close(team.close)
    for warning in team.warnings if warn else ():
        complain(warning, label="warning")
    return team
