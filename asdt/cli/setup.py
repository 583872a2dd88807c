"""`init`, `trust`, `doctor` and `completion`."""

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
from asdt.cli.output import one_line, print_json, print_line, print_stderr, print_table
from asdt.contracts.errors import ConfigError
from asdt.setup.shell_completion import COMPLETION_SETUP

if TYPE_CHECKING:
    from asdt.setup.assistants import FileResult


# MERGED: `init`, `trust`, `doctor` and `completion`.


@click.command()
@json_option
def init(as_json: bool) -> None:
    """Write a configuration with the detected validation commands. Nothing needs it."""
    from asdt.setup.init import write_starter_files

    started = write_starter_files(open_team()._project)
    if as_json:
        print_json(attrs.asdict(started))
        return
    for path in started.created:
        print_line(f"created {path}")
    for path in started.kept:
        print_line(f"kept {path}")
    for command in started.validation:
        print_line(f"after an edit, asdt will run: {command}")
    for note in started.notes:
        print_line(note)
    if not started.validation and not started.validation_is_held_back:
        print_line("No validation command is set, so edits will end as unverified.")


@click.command()
@json_option
def trust(as_json: bool) -> None:
    """Let this repository's configuration run commands and reach addresses."""
    from asdt.setup.init import trust_project

    team = open_team(warn=False)
    trusted = trust_project(team._project)
    if as_json:
        print_json({"root": str(team.root), "trusted": trusted})
        return
    until = "these change:" if trusted else "its configuration asks for more."
    print_line(f"Trusted {team.root}, until {until}")
    for key, value in trusted.items():
        print_line(f"  {key}: {json.dumps(value, ensure_ascii=False)}")


@click.command()
@json_option
def doctor(as_json: bool) -> int:
    """Check the set-up, and say how to mend what is wrong."""
    from asdt.setup.doctor import diagnose

    checks = diagnose(open_team(warn=False)._project)
    if as_json:
        print_json([attrs.asdict(check) for check in checks])
    else:
        print_table(("CHECK", "RESULT", "DETAIL"), (attrs.astuple(check) for check in checks))
    return int(any(check.level == "error" for check in checks))


@click.command()
@click.argument("shell", type=click.Choice(list(COMPLETION_SETUP)), required=False)
@json_option
def completion(shell: str | None, as_json: bool) -> None:
    """Print a shell's script for Tab completion or, with no shell, how to load it."""
    from click.shell_completion import get_completion_class

    if shell is None:
        if as_json:
            print_json(
                {name: {"file": f, "line": line} for name, (f, line) in COMPLETION_SETUP.items()}
            )
        else:
            print_table(
                ("SHELL", "FILE", "LINE TO ADD"), ((n, *e) for n, e in COMPLETION_SETUP.items())
            )
            print_line("\nIn zsh, put it after `autoload -Uz compinit; compinit`.")
        return
    completer = get_completion_class(shell)
    assert completer
    root = click.get_current_context().find_root().command
    script = completer(root, {}, "asdt", "_ASDT_COMPLETE").source()
    print_json({"shell": shell, "script": script}) if as_json else print_line(script)


# MERGED: `mcp`, `skills install` and `skills uninstall`.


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
    from asdt.setup.assistants import CLIENTS, add_server, clients_named, install_skills, launcher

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
    from asdt.setup.assistants import remove_server, uninstall_skills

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


COMMANDS = (init, trust, doctor, completion, mcp)
