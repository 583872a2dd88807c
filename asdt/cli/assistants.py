"""`mcp`, `skills install` and `skills uninstall`."""

from __future__ import annotations

import json
import signal
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.common import json_option, open_team, project_path
from asdt.cli.output import one_line, print_json, print_line, print_stderr
from asdt.contracts.errors import ConfigError

if TYPE_CHECKING:
    from asdt.setup.placing import FileResult

_GET_THE_EXTRA = "run `pip install 'asdt[mcp]'`"


@click.command()
@json_option
def mcp(as_json: bool) -> None:
    """Serve the team to an assistant over stdio. `asdt skills install` prints the settings."""
    try:
        from asdt.mcp.server import serve
    except ImportError as error:
        raise ConfigError(
            f"the MCP server needs the mcp extra ({error}); {_GET_THE_EXTRA}"
        ) from None
    # An interrupt would wait for the thread that reads stdin. Every step is already stored.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.default_int_handler:
            signal.signal(number, signal.SIG_DFL)
    serve(project_path().absolute())


@click.command()
@click.option(
    "--mcp",
    "names",
    metavar="NAME",
    multiple=True,
    help="Also merge the MCP settings for claude, cursor, vscode or all.",
)
@json_option
def install(names: Sequence[str], as_json: bool) -> int:
    """Teach your assistant to drive asdt. Files that you have edited are kept."""
    from asdt.setup.assistant_skills import install_skills
    from asdt.setup.mcp_settings import CLIENTS, add_server, clients_named

    team, program = open_team(), launcher()
    clients = clients_named(" ".join(names).replace(",", " ").split())
    skills = install_skills(team.root, team.specialists.values())
    settings = add_server(team.root, clients)
    if not find_spec("mcp"):
        print_stderr(f"the MCP server needs the mcp extra; {_GET_THE_EXTRA}", label="warning")
    if as_json:
        wanted = {client.path: client.settings(program) for client in CLIENTS.values()}
        print_json({"files": _data(skills + settings), "settings": wanted})
        return _exit_code(skills + settings)
    _print_files(skills, settings)
    unmerged = {each.path for each in settings if each.outcome in ("kept", "refused")}
    for client in CLIENTS.values():
        if client.path in unmerged or not clients:
            print_line(f"\nFor {client.title}, in {client.path}:", bold=True)
            print_line(json.dumps(client.settings(program)))
    if not clients:
        print_line(
            "\nTo merge one of these: asdt skills install --mcp claude (or cursor, vscode, all)"
        )
    elif any(each.outcome in ("created", "updated") for each in settings):
        print_line("Restart your assistant, and approve the asdt server when it asks.")
        if program != "asdt":
            print_line(one_line(f"The settings name {program}, which others may not have."))
    return _exit_code(skills + settings)


@click.command()
@json_option
def uninstall(as_json: bool) -> int:
    """Remove the installed skills and MCP settings, except those that you have edited."""
    from asdt.setup.assistant_skills import uninstall_skills
    from asdt.setup.mcp_settings import remove_server

    root = open_team(warn=False).root
    skills, settings = uninstall_skills(root), remove_server(root)
    if as_json:
        print_json({"files": _data(skills + settings)})
    elif skills or settings:
        _print_files(skills, settings)
    else:
        print_line("Nothing is installed.")
    return _exit_code(skills + settings)


def _print_files(skills: Sequence[FileResult], settings: Sequence[FileResult]) -> None:
    counts = Counter((each.outcome, each.path.rsplit("/", 2)[0]) for each in skills)
    for (outcome, folder), count in counts.items():
        if outcome != "kept":
            print_line(f"{outcome} {count} skill{'s' * (count != 1)} in {folder}/")
    for each in (*(each for each in skills if each.outcome == "kept"), *settings):
        reason = f": {each.reason}" if each.outcome == "kept" else ""
        print_line(one_line(f"{each.outcome} {each.path}{reason}"))


def _data(placed: Sequence[FileResult]) -> list[dict[str, str]]:
    return [attrs.asdict(each) for each in placed]


def _exit_code(placed: Sequence[FileResult]) -> int:
    reasons = dict.fromkeys(each.reason for each in placed if each.outcome == "refused")
    for reason in reasons:
        print_stderr(reason)
    return 2 if reasons else 0


COMMANDS = (mcp,)
