"""The `task`, `plan` and `undo` commands."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import (
    comma_separated,
    json_option,
    open_team,
    option_group,
    print_warnings,
    tdd_option,
)
from asdt.cli.operations import operation_options, push_option, run_operation_command
from asdt.cli.output import one_line, print_json, print_line, print_table

if TYPE_CHECKING:
    from asdt.contracts.tasks import Task, TaskPlan
    from asdt.facades import Preview

_run_options = option_group(
    click.option("--in-place", is_flag=True, help="Work in this checkout, not in a worktree."),
    tdd_option,
    click.option("--concurrency", type=click.IntRange(1), help="The most tasks at once."),
    push_option,
    operation_options,
)


@click.group("task")
def task_group() -> None:
    """Write and run scoped changes."""


@task_group.command("new")
@click.argument("title")
@click.option("--goal", default="", metavar="TEXT", help="What must be true afterwards.")
@click.option("--role", default="", metavar="NAME", help="The role that does the task.")
@click.option("--type", default="", metavar="TEXT", help="Such as bugfix.")
@click.option("--allow", "allowed", multiple=True, metavar="PATTERN", help="What may change.")
@click.option("--forbid", "forbidden", multiple=True, metavar="PATTERN", help="What may not.")
@click.option(
    "--done", "done_when", multiple=True, metavar="TEXT", help="A Definition of Done item."
)
@json_option
def new_task(title: str, as_json: bool, **fields: Any) -> None:
    """Write a task file to fill in."""
    team = open_team()
    path = team.tasks.new(title, **fields).relative_to(team.root)
    if as_json:
        print_json({"path": str(path)})
    else:
        print_line(one_line(f"Wrote {path}. Edit it, then: asdt task run {path.name}"))


@task_group.command("list")
@json_option
def list_tasks(as_json: bool) -> None:
    """List the tasks and their status."""
    team = open_team(warn=False)
    tasks = team.tasks.list()
    print_warnings(team.warnings)  # after listing, which adds the files that do not load
    if as_json:
        print_json([_to_json(task) for task in tasks])
    elif tasks:
        rows = ((task.path, task.status.lower() or "pending", task.title) for task in tasks)
        print_table(("TASK", "STATUS", "TITLE"), rows)
    else:
        print_line("There are no tasks. `asdt task new TITLE` writes one.")


@task_group.command("show")
@click.argument("name", metavar="TASK")
@json_option
def show_task(name: str, as_json: bool) -> None:
    """Show a task as asdt reads it."""
    task = open_team().tasks.show(name)
    print_json(_to_json(task)) if as_json else _print_task(task)


@task_group.command("run")
@click.argument("tasks", metavar="TASK...", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Show the brief and the scope, and call nothing.")
@_run_options
def run_tasks(tasks: tuple[str, ...], dry_run: bool, **options: Any) -> int:
    """Run tasks to a validated commit, side by side where their scopes allow."""
    if not dry_run:
        return run_operation_command(
            lambda team: (team.tasks.run, team.tasks.start), *tasks, **options
        )
    team, preview_options = open_team(), {name: options[name] for name in ("complexity", "tdd")}
    previews = [team.tasks.preview(name, **preview_options) for name in tasks]
    previews = [attrs.evolve(p, in_place=p.in_place or options["in_place"]) for p in previews]
    if options["as_json"]:
        data = [attrs.asdict(p) | {"scope": attrs.asdict(p.task.scope)} for p in previews]
        print_json(data if data[1:] else data[0])
    else:
        for preview in previews:
            _print_preview(preview)
    return 0


@click.group("plan")
def plan_group() -> None:
    """Run a list of tasks in the order of their dependencies."""


@plan_group.command("list")
@json_option
def list_plans(as_json: bool) -> None:
    """List the plans and their progress."""
    team = open_team(warn=False)
    plans = team.plans.list()
    print_warnings(team.warnings)  # after listing, which adds the files that do not load
    if as_json:
        print_json([_to_json(plan) for plan in plans])
    elif plans:
        print_table(
            ("PLAN", "DONE", "TITLE"),
            ((plan.path, _done_count(plan), plan.title) for plan in plans),
        )
    else:
        from asdt.operations.tasks.plan_format import HOW_TO_WRITE_A_PLAN

        print_line(f"There are no plans; {HOW_TO_WRITE_A_PLAN}")


@plan_group.command("show")
@click.argument("name", metavar="PLAN")
@json_option
def show_plan(name: str, as_json: bool) -> None:
    """Show a plan's tasks, waves and dependencies."""
    plan = open_team().plans.show(name)
    if as_json:
        print_json(_to_json(plan))
        return
    print_line(one_line(f"{plan.title} ({_done_count(plan)} done)"), bold=True)
    rows = []
    for entry in plan.entries:
        state = "done" if entry.is_done else "pending" if entry.path else "not written"
        wave = "" if entry.wave is None else entry.wave
        rows.append((entry.file, state, wave, ", ".join(entry.depends), entry.description))
    print_table(("TASK", "STATE", "WAVE", "DEPENDS ON", "DESCRIPTION"), rows)


@plan_group.command("run")
@click.argument("name", metavar="PLAN")
@click.option(
    "--only", metavar="A,B", callback=comma_separated, help="Run these and their dependencies."
)
@_run_options
def run_plan(name: str, only: list[str] | None, **options: Any) -> int:
    """Run a plan's unticked tasks, and merge them into one branch."""
    return run_operation_command(
        lambda team: (team.plans.run, team.plans.start), name, only=only or (), **options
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


def _to_json(record: Task | TaskPlan) -> dict[str, Any]:
    return attrs.asdict(record, filter=lambda field, _: field.name != "text")


def _done_count(plan: TaskPlan) -> str:
    return f"{sum(entry.is_done for entry in plan.entries)}/{len(plan.entries)}"


def _print_task(task: Task) -> None:
    print_line(
        one_line(f"{task.title} ({task.path}, {task.status.lower() or 'pending'})"), bold=True
    )
    print_line(task.goal)
    sections = {
        "Roles": task.roles,
        "Skills": task.skills,
        "Allowed": task.scope.allowed or ("anything that is not listed below",),
        "Ask before": task.scope.ask_before,
        "Forbidden": task.scope.forbidden,
        "Not enforced, only passed to the model": task.unenforced,
        "Definition of Done": task.done_when,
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


COMMANDS = (task_group, plan_group, undo)
