"""What the commands share."""

from pathlib import Path
from typing import Any

import click

from asdt.cli.output import complain
from asdt.team import Team

_SLOW_TO_INDEX = 1_000

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def project_path() -> Path:
    return Path(click.get_current_context().find_root().params["folder"])


def open_team(*, warn: bool = True, indexes: bool = False, **provider: Any) -> Team:
    team = Team(project_path(), settings={"provider": provider})
    click.get_current_context().call_on_close(team.close)
    for warning in team.warnings if warn else ():
        complain(warning, label="warning")
    if indexes and (count := team._codebase.unindexed_files()) > _SLOW_TO_INDEX:
        complain(f"indexing {count:,} files; later commands read only what changed", label="note")
    return team
