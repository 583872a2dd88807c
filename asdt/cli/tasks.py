"""`task`, `plan` and `undo`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import comma_separated, json_option, open_team, option_group
from asdt.cli.operations import operation_options, push_option, run_operation_command
from asdt.cli.output import one_line, print_json, print_line, print_stderr, print_table

if TYPE_CHECKING:
    from asdt.contracts.tasks import Task, TaskPlan
    from asdt.facades import Preview

_run_options = option_group(
    click.option("--in-place", is_flag=True, help="Work in this checkout, not in a worktree."),
    click.option("--tdd", is_flag=True, help="Include the steps that write tests."),
    click.option("--concurrency", type=click.IntRange(1), help="Tasks at one time."),
    push_option,
    operation_options,
)


@click.group()
def task() -> None:
    """Write and run scoped changes."""


@task.command("new")
@click.argument("title")
@click.option("--goal", default="", metavar="TEXT", help="What must be true afterwards.")
@click.option("--role", default="", metavar="NAME", help="Who takes it.")
@click.option("--type", default="", metavar="TEXT", help="Such as bugfix.")
@click.option("--allow", "allowed", multiple=True, metavar="PATTERN", help="What may change.")
@click.option("--forbid", "forbidden", multiple=True, metavar="PATTERN", help="What may not.")
@click.option("--done", "done_when", multiple=True, metavar="TEXT", help="A condition of done.")
@json_option
def new_task(title: str, as_json: bool, **fields: Any) -> None:
    """Write a task file to fill in."""
    team = open_team()
    path = team.tasks.new(title, **fields).relative_to(team.root)
    if as_json:
        print_json({"path": str(path)})
    else:
        print_line(one_line(f"Wrote {path}. Edit it, then: asdt task run {path.name}"))


@task.command("list")
@json_option
def list_tasks(as_json: bool) -> None:
    """List the tasks and their status."""
    team = open_team(warn=False)
    found = team.tasks.list()
    for warning in team.warnings:
        print_stderr(warning, label="warning")
    if as_json:
        print_json([_data(each) for each in found])
    elif found:
        rows = ((each.path, each.status.lower() or "pending", each.title) for each in found)
        print_table(("TASK", "STATUS", "TITLE"), rows)
    else:
        print_line("There are no tasks. `asdt task new TITLE` writes one.")


@task.command("show")
@click.argument("name", metavar="TASK")
@json_option
def show_task(name: str, as_json: bool) -> None:
    """Show a task as asdt reads it."""
    found = open_team().tasks.show(name)
    print_json(_data(found)) if as_json else _print_task(found)


@task.command("run")
@click.argument("tasks", metavar="TASK...", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Show the brief and the scope, and call nothing.")
@_run_options
def run_tasks(tasks: tuple[str, ...], dry_run: bool, **options: Any) -> int:
    """Run tasks to a validated commit, side by side where their scopes allow."""
    if not dry_run:
        return run_operation_command(
            lambda team: (team.tasks.run, team.tasks.start), *tasks, **options
        )
    team, wanted = open_team(), {name: options[name] for name in ("complexity", "tdd")}
    previews = [team.tasks.preview(name, **wanted) for name in tasks]
    previews = [attrs.evolve(p, in_place=p.in_place or options["in_place"]) for p in previews]
    if options["as_json"]:
        data = [attrs.asdict(p) | {"scope": attrs.asdict(p.task.scope)} for p in previews]
        print_json(data if data[1:] else data[0])
    else:
        for preview in previews:
            _print_preview(preview)
    return 0


@click.group()
def plan() -> None:
    """Run a list of tasks in the order of their dependencies."""


@plan.command("list")
@json_option
def list_plans(as_json: bool) -> None:
    """List the plans and how far each has come."""
    team = open_team(warn=False)
    found = team.plans.list()
    for warning in team.warnings:
        print_stderr(warning, label="warning")
    if as_json:
        print_json([_data(each) for each in found])
    elif found:
        print_table(("PLAN", "DONE", "TITLE"), ((p.path, _done(p), p.title) for p in found))
    else:
        from asdt.operations.tasks.plan_format import HOW_TO_WRITE_A_PLAN

        print_line(f"There are no plans; {HOW_TO_WRITE_A_PLAN}")


@plan.command("show")
@click.argument("name", metavar="PLAN")
@json_option
def show_plan(name: str, as_json: bool) -> None:
    """Show a plan's tasks, waves and dependencies."""
    found = open_team().plans.show(name)
    if as_json:
        print_json(_data(found))
        return
    print_line(one_line(f"{found.title} ({_done(found)} done)"), bold=True)
    rows = []
    for entry in found.entries:
        state = "done" if entry.is_done else "pending" if entry.path else "not written"
        wave = "" if entry.wave is None else entry.wave
        rows.append((entry.file, state, wave, ", ".join(entry.depends), entry.description))
    print_table(("TASK", "STATE", "WAVE", "DEPENDS ON", "DESCRIPTION"), rows)


@plan.command("run")
@click.argument("name", metavar="PLAN")
@click.option("--only", metavar="A,B", callback=comma_separated, help="These, and what they need.")
@_run_options
def run_plan(name: str, only: list[str] | None, **options: Any) -> int:
    """Run a plan's unticked tasks, and gather them on one branch."""
    return run_operation_command(
        lambda t: (t.plans.run, t.plans.start), name, only=only or (), **options
    )


@click.command()
@click.argument("change", required=False)
@json_option
def undo(change: str | None, as_json: bool) -> None:
    """Take back the latest edits, or those of a change or task. They stay recoverable."""
    undone = open_team().undo(change)
    if as_json:
        print_json(attrs.asdict(undone))
    else:
        print_line(one_line(f"Undid {undone.change}: {'; '.join(undone.actions)}"))


def _data(found: Task | TaskPlan) -> dict[str, Any]:
    return attrs.asdict(found, filter=lambda field, _: field.name != "text")


def _done(found: TaskPlan) -> str:
    return f"{sum(entry.is_done for entry in found.entries)}/{len(found.entries)}"


def _print_task(found: Task) -> None:
    print_line(
        one_line(f"{found.title} ({found.path}, {found.status.lower() or 'pending'})"), bold=True
    )
    print_line(found.goal)
    sections = {
        "Roles": found.roles,
        "Skills": found.skills,
        "Allowed": found.scope.allowed or ("anything that is not listed below",),
        "Ask before": found.scope.ask_before,
        "Forbidden": found.scope.forbidden,
        "Not enforced, only passed to the model": found.unenforced,
        "Definition of Done": found.done_when,
    }
    for title, items in sections.items():
        if items:
            print_line("\n  - ".join([f"{title}:", *map(one_line, items)]))


def _print_preview(preview: Preview) -> None:
    print_line(f"{preview.brief.prompt}\n\n---\n")
    _print_task(preview.task)
    where = "this checkout" if preview.in_place else "a worktree of its own"
    print_line(
        f"It would be run by {', '.join(preview.specialists)}, in {where}. Nothing was called."
    )


COMMANDS = (task, plan, undo)
