"""`init`, `trust`, `doctor` and `completion`."""

import json

import attrs
import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import print_json, print_line, print_table
from asdt.setup.shells import COMPLETION_SETUP


@click.command()
@json_option
def init(as_json: bool) -> None:
    """Write a configuration with the detected validation commands. Nothing needs it."""
    from asdt.setup.starter import write_starter_files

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
    from asdt.setup.trusting import trust_project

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


COMMANDS = (init, trust, doctor, completion)
