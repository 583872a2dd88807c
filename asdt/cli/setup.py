"""The set-up commands: `init`, `trust`, `doctor`, `completion`, `mcp` and `skills (un)install`."""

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

_INSTALL_MCP_HINT = "run `pip install 'asdt[mcp]'`"


@click.command()
@json_option
def init(as_json: bool) -> None:
    """Write a configuration with the detected validation commands. This is optional."""
    from asdt.setup.init import write_starter_files

    result = write_starter_files(open_team()._project)
    if as_json:
        print_json(attrs.asdict(result))
        return
    for path in result.created:
        print_line(f"created {path}")
    for path in result.kept:
        print_line(f"kept {path}")
    for command in result.validation:
        print_line(f"after an edit, asdt will run: {command}")
    for note in result.notes:
        print_line(note)
    if not result.validation and not result.validation_is_untrusted:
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
    """Check the set-up, and say how to fix what is wrong."""
    from asdt.setup.doctor import diagnose

    diagnoses = diagnose(open_team(warn=False)._project)
    if as_json:
        print_json([attrs.asdict(diagnosis) for diagnosis in diagnoses])
    else:
        print_table(
            ("CHECK", "RESULT", "DETAIL"), (attrs.astuple(diagnosis) for diagnosis in diagnoses)
        )
    return int(any(diagnosis.level == "error" for diagnosis in diagnoses))


@click.command()
@click.argument("shell", type=click.Choice(list(COMPLETION_SETUP)), required=False)
@json_option
def completion(shell: str | None, as_json: bool) -> None:
    """Print a shell's script for Tab completion or, with no shell, how to load it."""
    from click.shell_completion import get_completion_class

    if shell is None:
        _print_completion_setup(as_json)
        return
    completer = get_completion_class(shell)
    assert completer
    root = click.get_current_context().find_root().command
    script = completer(root, {}, "asdt", "_ASDT_COMPLETE").source()
    if as_json:
        print_json({"shell": shell, "script": script})
    else:
        print_line(script)


@click.command()
@json_option
def mcp(as_json: bool) -> None:
    """Serve the team to an assistant over stdio. `asdt skills install` prints the settings."""
    try:
        from asdt.mcp.server import serve
    except ImportError as error:
        raise ConfigError(
            f"the MCP server needs the mcp extra ({error}); {_INSTALL_MCP_HINT}"
        ) from None
    # Let signals end the process at once: a KeyboardInterrupt would wait for the thread that reads
    # stdin. Nothing is lost, since every step is stored as it ends.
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
    from asdt.setup.assistants import (
        MCP_CLIENTS,
        add_mcp_server,
        install_skills,
        select_clients,
        server_program,
    )

    team, program = open_team(), server_program()
    clients = select_clients(" ".join(names).replace(",", " ").split())
    skills = install_skills(team.root, team.specialists.values())
    settings = add_mcp_server(team.root, clients)
    if not find_spec("mcp"):
        print_stderr(f"the MCP server needs the mcp extra; {_INSTALL_MCP_HINT}", label="warning")
    if as_json:
        by_path = {client.path: client.settings(program) for client in MCP_CLIENTS.values()}
        print_json({"files": _results_to_json(skills + settings), "settings": by_path})
        return _report_errors(skills + settings)
    _print_file_results(skills, settings)
    unmerged = {result.path for result in settings if result.outcome in ("kept", "refused")}
    for client in MCP_CLIENTS.values():
        if client.path in unmerged or not clients:
            print_line(f"\nFor {client.title}, in {client.path}:", bold=True)
            print_line(json.dumps(client.settings(program)))
    if not clients:
        print_line(
            "\nTo merge one of these: asdt skills install --mcp claude (or cursor, vscode, all)"
        )
    elif any(result.outcome in ("created", "updated") for result in settings):
        print_line("Restart your assistant, and approve the asdt server when it asks.")
        if program != "asdt":
            print_line(one_line(f"The settings name {program}, which others may not have."))
    return _report_errors(skills + settings)


@click.command()
@json_option
def uninstall(as_json: bool) -> int:
    """Remove the installed skills and MCP settings, except those that you have edited."""
    from asdt.setup.assistants import remove_mcp_server, uninstall_skills

    root = open_team(warn=False).root
    skills, settings = uninstall_skills(root), remove_mcp_server(root)
    if as_json:
        print_json({"files": _results_to_json(skills + settings)})
    elif skills or settings:
        _print_file_results(skills, settings)
    else:
        print_line("Nothing is installed.")
    return _report_errors(skills + settings)


def _print_completion_setup(as_json: bool) -> None:
    rows = [(shell, file, line) for shell, (file, line) in COMPLETION_SETUP.items()]
    if as_json:
        print_json({shell: {"file": file, "line": line} for shell, file, line in rows})
    else:
        print_table(("SHELL", "FILE", "LINE TO ADD"), rows)
        print_line("\nIn zsh, put it after `autoload -Uz compinit; compinit`.")


def _print_file_results(skills: Sequence[FileResult], settings: Sequence[FileResult]) -> None:
    """Print skills as counts for each folder. Edited skills and settings get a line each."""
    counts = Counter((result.outcome, result.path.rsplit("/", 2)[0]) for result in skills)
    for (outcome, folder), count in counts.items():
        if outcome != "kept":
            print_line(f"{outcome} {count} skill{'s' * (count != 1)} in {folder}/")
    kept_skills = [result for result in skills if result.outcome == "kept"]
    for result in (*kept_skills, *settings):
        reason = f": {result.reason}" if result.outcome == "kept" else ""
        print_line(one_line(f"{result.outcome} {result.path}{reason}"))


def _results_to_json(results: Sequence[FileResult]) -> list[dict[str, str]]:
    return [attrs.asdict(result) for result in results]


def _report_errors(results: Sequence[FileResult]) -> int:
    """Print each distinct reason why a file was refused, and return the exit code."""
    reasons = dict.fromkeys(result.reason for result in results if result.outcome == "refused")
    for reason in reasons:
        print_stderr(reason)
    return 2 if reasons else 0


COMMANDS = (init, trust, doctor, completion, mcp)
