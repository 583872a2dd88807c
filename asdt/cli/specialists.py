"""The commands for viewing and writing specialists: `list`, `show`, `skills`, `new`, `check`."""

from __future__ import annotations

import os
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import json_option, open_team, project_path
from asdt.cli.output import one_line, print_json, print_line, print_stderr, print_table
from asdt.cli.setup import install, uninstall
from asdt.contracts.errors import ConfigError, UsageError, suggest
from asdt.contracts.specialists import COMPLEXITIES, SpecialistDescriptor, Step

if TYPE_CHECKING:
    from asdt.testing.check_report import CheckReport


@click.command("list")
@json_option
def list_specialists(as_json: bool) -> None:
    """List the specialists, with where each comes from."""
    specialists = open_team().specialists.values()
    if as_json:
        print_json([_specialist_to_json(specialist) for specialist in specialists])
    else:
        rows = ((s.id, s.source, s.version or "-", s.description) for s in specialists)
        print_table(("ID", "SOURCE", "VERSION", "DESCRIPTION"), rows)


@click.command()
@click.argument("id")
@json_option
def show(id: str, as_json: bool) -> None:
    """Show a specialist's steps, modes, inputs and outputs, and where it takes part."""
    from asdt.operations.delivery.pipeline_loading import Pipelines

    project = open_team(warn=False)._project
    specialist = project.specialists[id]
    workflow, provider = specialist.workflow, project.settings.provider_for(specialist.id)
    try:
        pipelines = Pipelines(project.root, project.specialists, project.settings)
        places = pipelines.places_of(specialist.id)
    except ConfigError as error:  # the steps are still worth showing
        print_stderr(str(error), label="warning")
        places = None
    if as_json:
        steps = [_step_to_json(step) for step in workflow.steps]
        details = {"modes": workflow.modes, "steps": steps, "takes_part": places}
        chosen = {"provider": provider.type or None, "model": provider.model or None}
        print_json(_specialist_to_json(specialist) | chosen | details)
        return
    origin = f"{specialist.source} {specialist.version}".strip()
    print_line(f"{specialist.name} ({origin})", bold=True)
    print_line(f"{specialist.description}\n")
    rows = (
        (
            step.name,
            _describe_kind(step),
            _describe_condition(step),
            step.output or "-",
            ", ".join(step.inputs),
        )
        for step in workflow.steps
    )
    print_table(("STEP", "KIND", "WHEN", "OUTPUT", "INPUTS"), rows)
    print_line(f"\nReads from others: {', '.join(specialist.inputs) or 'nothing'}")
    if provider != project.settings.provider:
        print_line(f"Model: {provider.model or 'the default'} ({provider.type or 'anthropic'})")
    for mode, names in workflow.modes.items():
        print_line(f"Mode {mode}: {', '.join(names)}")
    if places is not None:
        print_line()
        _print_places(places)


@click.group(commands=[install, uninstall], invoke_without_command=True)
@click.option("--show", "name", metavar="NAME", help="Print one skill's text.")
@json_option
def skills(name: str | None, as_json: bool) -> None:
    """List the skills that a workflow or the configuration can declare."""
    if click.get_current_context().invoked_subcommand:
        return
    team = open_team(warn=False)
    all_skills = team.skills()
    for warning in team.warnings:
        print_stderr(warning, label="warning")
    if name is not None:
        skill = next((skill for skill in all_skills if skill.name == name.lower()), None)
        if not skill:
            names = {skill.name for skill in all_skills}
            raise UsageError(f"unknown skill '{name}'; {suggest(name, names)}")
        if as_json:
            print_json(attrs.asdict(skill))
        else:
            print_line(skill.body)
    elif as_json:
        print_json(
            [attrs.asdict(s, filter=lambda field, _: field.name != "body") for s in all_skills]
        )
    else:
        print_table(
            ("NAME", "SOURCE", "DESCRIPTION"),
            ((s.name, s.source, s.description) for s in all_skills),
        )


@click.command()
@click.argument("new_id", metavar="ID")
@click.option("--description", metavar="TEXT", default="", help="What it does, for the advisor.")
@click.option("--name", metavar="TEXT", default="", help="Such as 'Database engineer'.")
@click.option("--local", is_flag=True, help="Data only, in this project's .asdt/specialists/.")
@json_option
def new(new_id: str, description: str, name: str, local: bool, as_json: bool) -> None:
    """Start a specialist of your own, as a package in ./asdt-ID."""
    from asdt.setup.new_specialist import write_scaffold

    project, parent = open_team(warn=False)._project, None if local else project_path().resolve()
    scaffold = write_scaffold(project, new_id, parent=parent, name=name, description=description)
    if as_json:
        print_json(
            {**attrs.asdict(scaffold), "folder": str(scaffold.folder), "tree": str(scaffold.tree)}
        )
        return
    folder, tree = os.path.relpath(scaffold.folder), os.path.relpath(scaffold.tree)
    for path in scaffold.files:
        print_line(f"created {folder}/{path}")
    print_line("\nThis is a starting point: it runs, but its instructions are generic.")
    print_line(f"Rewrite SKILL.md and steps/review.md in {tree}.")
    print_line("Its pipeline.yaml says when it joins deliveries and reviews.")
    if not description:
        description_file = "SKILL.md" if local else "__init__.py"
        print_line(
            f"The advisor routes by the description in {description_file}, "
            "so name its subjects there."
        )
    quoted_folder = shlex.quote(folder if local or os.sep in folder else f"./{folder}")
    print_line(f"\n  asdt check {quoted_folder}")
    if not local:
        print_line(f"  pip install -e {quoted_folder}  # where asdt is installed")
    print_line(f'  asdt run {scaffold.id} "your request"')


@click.command()
@click.argument("target", metavar="[PATH|ID]", default=".")
@json_option
def check(target: str, as_json: bool) -> int:
    """Lint a specialist, and run it in every mode with and without its inputs.

    The runs use a stand-in model and a throwaway repository. A package's own code is imported and
    its probes are called, so it needs `asdt trust`, unless `asdt new` wrote it.
    """
    from asdt.testing.check import check_target

    with redirect_stdout(sys.stderr):  # a plugin may print
        reports = check_target(target, project_path())
    passed = all(report.passed for report in reports)
    if as_json:
        results = [{**attrs.asdict(report), "passed": report.passed} for report in reports]
        print_json({"passed": passed, "specialists": results})
    else:
        for report in reports:
            _print_check_report(report)
    return int(not passed)


def _specialist_to_json(specialist: SpecialistDescriptor) -> dict[str, Any]:
    names = ("id", "name", "description", "source", "version", "inputs", "outputs")
    return {name: getattr(specialist, name) for name in names}


def _step_to_json(step: Step) -> dict[str, Any]:
    names = ("name", "kind", "inputs", "output", "complexity", "only_with_tdd", "writes", "schema")
    return {name: getattr(step, name) for name in names}


def _describe_kind(step: Step) -> str:
    return f"{step.kind}, writes" if step.writes else step.kind


def _describe_condition(step: Step) -> str:
    levels = [] if set(step.complexity) == set(COMPLEXITIES) else step.complexity
    return ", ".join([*levels, *(["tdd"] if step.only_with_tdd else [])]) or "always"


def _print_places(places: list[str]) -> None:
    for place in places or ["no delivery or review"]:
        print_line(f"Takes part in {place}")


def _print_check_report(report: CheckReport) -> None:
    if report.briefs:
        sizes = ((b.step, f"{b.prompt_tokens:,}", f"{b.schema_tokens:,}") for b in report.briefs)
        print_table(("BRIEF", "PROMPT", "SCHEMA"), sizes)
        print_line("Estimated tokens, before a real project and real inputs add to them.\n")
    if report.trials:
        rows = (
            (
                trial.mode + " --tdd" * trial.tdd,
                ", ".join(trial.complexities),
                trial.without_inputs,
                f"{trial.with_inputs} ({len(trial.inputs) or 'it has none'})",
            )
            for trial in report.trials
        )
        print_table(("MODE", "COMPLEXITY", "NO INPUTS", "ALL INPUTS"), rows)
        print_line("A stand-in model answered: this tests the wiring, and not the advice.\n")
        _print_places(report.takes_part)
    for fault in report.faults:
        message = one_line(fault.message).removeprefix(f"{Path.cwd()}{os.sep}")
        print_line(
            f"{fault.level}: {message}", colour="red" if fault.level == "error" else "yellow"
        )
    print_line(f"{report.specialist} {'passed' if report.passed else 'failed'}", bold=True)


COMMANDS = (list_specialists, show, skills)
AUTHORING_COMMANDS = (new, check)
