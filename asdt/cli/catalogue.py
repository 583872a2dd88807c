"""`list`, `show` and `skills`."""

from typing import Any

import attrs
import click

from asdt.cli.assistants import install, uninstall
from asdt.cli.common import json_option, open_team
from asdt.cli.output import print_json, print_line, print_stderr, print_table
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.specialists import COMPLEXITIES, SpecialistDescriptor, Step


@click.command("list")
@json_option
def list_specialists(as_json: bool) -> None:
    """List the specialists, with where each comes from."""
    team = open_team().specialists.values()
    if as_json:
        print_json([_identity(specialist) for specialist in team])
    else:
        rows = ((s.id, s.source, s.version or "-", s.description) for s in team)
        print_table(("ID", "SOURCE", "VERSION", "DESCRIPTION"), rows)


@click.command()
@click.argument("id")
@json_option
def show(id: str, as_json: bool) -> None:
    """Show a specialist's steps, modes, inputs and outputs."""
    specialist = open_team(warn=False).specialists[id]
    workflow = specialist.workflow
    if as_json:
        steps = [_step_data(step) for step in workflow.steps]
        print_json({**_identity(specialist), "modes": workflow.modes, "steps": steps})
        return
    print_line(
        f"{specialist.name} ({f'{specialist.source} {specialist.version}'.strip()})", bold=True
    )
    print_line(f"{specialist.description}\n")
    rows = (
        (s.name, _kind(s), _when(s), s.output or "-", ", ".join(s.inputs)) for s in workflow.steps
    )
    print_table(("STEP", "KIND", "WHEN", "OUTPUT", "INPUTS"), rows)
    print_line(f"\nReads from others: {', '.join(specialist.inputs) or 'nothing'}")
    for mode, names in workflow.modes.items():
        print_line(f"Mode {mode}: {', '.join(names)}")


@click.group(commands=[install, uninstall], invoke_without_command=True)
@click.option("--show", "name", metavar="NAME", help="Print one skill's text.")
@json_option
def skills(name: str | None, as_json: bool) -> None:
    """List the skills that a workflow or the configuration can declare."""
    if click.get_current_context().invoked_subcommand:
        return
    team = open_team(warn=False)
    found = team.skills()
    for warning in team.warnings:
        print_stderr(warning, label="warning")
    if name is not None:
        skill = next((skill for skill in found if skill.name == name.lower()), None)
        if not skill:
            raise UsageError(f"unknown skill '{name}'; {suggest(name, {s.name for s in found})}")
        print_json(attrs.asdict(skill)) if as_json else print_line(skill.body)
    elif as_json:
        print_json([attrs.asdict(s, filter=lambda field, _: field.name != "body") for s in found])
    else:
        print_table(
            ("NAME", "SOURCE", "DESCRIPTION"), ((s.name, s.source, s.description) for s in found)
        )


def _identity(specialist: SpecialistDescriptor) -> dict[str, Any]:
    names = ("id", "name", "description", "source", "version", "inputs", "outputs")
    return {name: getattr(specialist, name) for name in names}


def _step_data(step: Step) -> dict[str, Any]:
    names = ("name", "kind", "inputs", "output", "complexity", "only_with_tdd", "writes", "schema")
    return {name: getattr(step, name) for name in names}


def _kind(step: Step) -> str:
    return f"{step.kind}, writes" if step.writes else step.kind


def _when(step: Step) -> str:
    levels = [] if set(step.complexity) == set(COMPLEXITIES) else step.complexity
    return ", ".join([*levels, *(["tdd"] if step.only_with_tdd else [])]) or "always"


COMMANDS = (list_specialists, show, skills)
