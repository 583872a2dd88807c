"""The `status`, `next` and `lessons` commands."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from time import sleep, strftime
from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import one_line, print_json, print_line, print_table
from asdt.contracts.errors import UsageError
from asdt.contracts.text import dollars

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Usage
    from asdt.contracts.lessons import Lesson
    from asdt.contracts.status import ChangeOverview
    from asdt.team import Team

_POLL_SECONDS = 0.5
_LATEST_STEPS = 8
_HEADINGS = ("CHANGE", "STATUS", "PHASE", "SPEC", "QA", "VERIFIED", "USAGE", "COST", "BRANCH")
_POSITIVE_NUMBER = click.IntRange(1, 10**9)


@click.command()
@click.argument("change", required=False)
@click.option(
    "--limit", type=_POSITIVE_NUMBER, default=20, show_default=True, help="How many to show."
)
@click.option("--watch", is_flag=True, help="Refresh until nothing is running.")
@click.option("--yaml", "as_yaml", is_flag=True, help="Print the result as YAML.")
@json_option
def status(change: str | None, limit: int, watch: bool, as_yaml: bool, as_json: bool) -> None:
    """Show each change's status, newest first, or one change with its latest steps."""
    from asdt.operations import status as overview

    if as_yaml and as_json:
        raise UsageError("--yaml and --json were both given; choose one")
    team = open_team()
    initial = team.status(change, limit=limit)
    name = initial[0].change if change is not None else None  # `last` may change while watching
    for changes in _watch_statuses(team, name, limit) if watch else [initial]:
        if as_json:
            data = overview.status_data(changes)
            click.echo(json.dumps(data)) if watch else print_json(data)
        elif as_yaml:
            click.echo("---\n" * watch + overview.as_yaml(changes), nl=False)
        else:
            if watch:
                click.clear() if sys.stdout.isatty() else print_line(strftime("[%H:%M:%S]"))
            _print_statuses(changes)
            if name is not None:
                _print_steps(team, name)
            elif len(changes) == limit:
                click.echo(f"These are the newest {limit}; --limit shows more.", err=True)
    overview.write_views(team._project.context)


def _watch_statuses(team: Team, change: str | None, limit: int) -> Iterator[list[ChangeOverview]]:
    """Yield the statuses whenever they change, until nothing is running."""
    shown = None
    while True:
        if (changes := team.status(change, limit=limit)) != shown:
            yield (shown := changes)
        if not any(entry.status == "running" and entry.activity != "stopped" for entry in changes):
            return
        try:
            sleep(_POLL_SECONDS)
        except KeyboardInterrupt:  # only the watching stops, so this is not an error
            return


def _print_statuses(changes: Sequence[ChangeOverview]) -> None:
    if not changes:
        print_line("There are no changes yet. `asdt next` suggests a start.")
        return
    _print_used_columns(_HEADINGS, [_status_row(change) for change in changes], blank="-")
    if blocked := [change for change in changes if change.blockers]:
        print_line("\nBlockers", bold=True)
    for change in blocked:
        print_line("\n  - ".join(map(one_line, [f"{change.change}:", *change.blockers])))


def _print_used_columns(headings: Sequence[str], rows: Sequence[Sequence[str]], blank: str) -> None:
    used = [column for column in range(len(headings)) if any(row[column] for row in rows)]
    print_table([headings[i] for i in used], ([row[i] or blank for i in used] for row in rows))


def _status_row(change: ChangeOverview) -> tuple[str, ...]:
    calls, tokens = change.usage.calls, change.usage.tokens
    usage = [f"{calls} call{'s' * (calls > 1)}"] * bool(calls)
    usage += [f"{tokens:,} tokens"] * bool(tokens)
    return (
        change.change,
        change.activity if change.activity in ("waiting", "stopped") else change.status,
        change.phase,
        change.spec,
        change.qa,
        f"{change.verified}/{change.total}" if change.total else "",
        ", ".join(usage),
        _cost_cell(change.usage),
        change.branch,
    )


def _cost_cell(usage: Usage) -> str:
    if not usage.calls:
        return ""
    return "unknown" if usage.cost is None else dollars(usage.cost)


def _print_steps(team: Team, change: str) -> None:
    from asdt.memory.progress import Timeline

    if entries := Timeline(team._project.store, team._project.id, change).latest(_LATEST_STEPS):
        print_line()
        rows = (
            (
                *(entry.at[11:19], entry.step, entry.outcome, f"{entry.seconds:.1f}"),
                *(_cost_cell(entry.usage), ", ".join(entry.usage.models), entry.detail),
            )
            for entry in entries
        )
        headings = ("ENDED (UTC)", "STEP", "OUTCOME", "SECONDS", "COST", "MODEL", "")
        _print_used_columns(headings, list(rows), blank="")


@click.command("next")
@click.option("--limit", type=_POSITIVE_NUMBER, default=5, show_default=True)
@json_option
def suggest(limit: int, as_json: bool) -> None:
    """Suggest what to do now, best first. Nothing is run."""
    suggestions = open_team().suggest(limit=limit)
    if as_json:
        print_json([attrs.asdict(suggestion) for suggestion in suggestions])
        return
    for suggestion in suggestions:
        print_line(one_line(suggestion.command), bold=True)
        print_line(one_line(f"  {suggestion.confidence:.2f}  {suggestion.reason}"))
        if suggestion.wave[1:]:
            print_line(one_line(f"        Can run as one wave: {', '.join(suggestion.wave)}"))


@click.group()
def lessons() -> None:
    """Read and forget the lessons learned from earlier work."""


@lessons.command("list")
@click.option("--kind", type=click.Choice(("gotcha", "insight", "pattern"), case_sensitive=False))
@json_option
def list_lessons(kind: str | None, as_json: bool) -> None:
    """List the lessons, the most trusted first."""
    stored = open_team().lessons.list(kind=kind)
    if as_json:
        print_json([_lesson_data(lesson) for lesson in stored])
    elif stored:
        rows = (
            (lesson.id, lesson.kind, f"{lesson.confidence:.2f}", lesson.statement)
            for lesson in stored
        )
        print_table(("ID", "KIND", "CONFIDENCE", "LESSON"), rows)
    else:
        print_line("There are none yet. Tasks and deliveries leave lessons as they end.")


@lessons.command("show")
@click.argument("id")
@json_option
def show_lesson(id: str, as_json: bool) -> None:
    """Show a lesson, where it came from and how well it has worked."""
    from asdt.memory.lessons import describe_lesson

    lesson = open_team().lessons.show(id)
    if as_json:
        print_json(_lesson_data(lesson))
        return
    print_line(describe_lesson(lesson))
    print_line(one_line(f"From: {', '.join(lesson.changes) or 'the repository'}"))
    successes, count = sum(lesson.outcomes.values()), len(lesson.outcomes)
    record = f"{successes} of the {count} changes shown it succeeded" if count else "no outcome yet"
    print_line(f"Confidence: {lesson.confidence:.2f} ({record})")


@lessons.command("forget")
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@json_option
def forget_lessons(ids: Sequence[str], as_json: bool) -> None:
    """Remove lessons, so that no brief gets them."""
    stored = open_team().lessons
    full_ids = dict.fromkeys(stored.show(id).id for id in ids)  # a wrong id removes none
    forgotten = [stored.forget(id) for id in full_ids]
    if as_json:
        print_json([_lesson_data(lesson) for lesson in forgotten])
        return
    for lesson in forgotten:
        print_line(one_line(f"Forgot {lesson.id}: {lesson.statement}"))


def _lesson_data(lesson: Lesson) -> dict[str, Any]:
    return attrs.asdict(lesson) | {"confidence": lesson.confidence}


COMMANDS = (status, suggest, lessons)
