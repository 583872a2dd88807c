"""The `queue` and `worker` commands."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar

import click
from attrs import asdict, evolve

from asdt.cli.common import complexity_option, json_option, open_team, provider_options
from asdt.cli.output import one_line, print_json, print_line, print_table
from asdt.contracts.errors import ConfigError, UsageError

if TYPE_CHECKING:
    from asdt.project import Project
    from asdt.queue.client import Queue

_T = TypeVar("_T")
_HOW_TO_ANSWER = (
    "Read a plan with `asdt memory show delivery/spec --change NAME`. Then `asdt queue approve`, "
    "`note`, `retry` or `cancel`."
)
_names_argument = click.argument("names", metavar="NAME...", nargs=-1, required=True)


@click.group()
def queue() -> None:
    """Give work to the team's workers, and follow it."""


@queue.command()
@click.argument("requests", metavar="[REQUEST]...", nargs=-1)
@click.option("--issue", "issues", multiple=True, metavar="NUMBER_OR_URL", help="Add an issue.")
@click.option("--task", "tasks", multiple=True, metavar="TASK", help="Add a task.")
@click.option(
    "--plan", "plans", multiple=True, metavar="PLAN", help="Add a plan's tasks, in order."
)
@click.option("--change", metavar="NAME", help="Name it, so that the same work can be done again.")
@click.option("--base", metavar="BRANCH", help="Start from this branch on origin, and not yours.")
@click.option("--yes", "-y", is_flag=True, help="Build without waiting for a confirmed plan.")
@click.option("--pr", is_flag=True, help="Open a pull request once the work is done.")
@complexity_option
@click.option(
    "--heartbeat",
    type=click.IntRange(2, 86_400),
    default=60,
    metavar="SECONDS",
    help="Take the work from a worker that is silent for this long.",
)
@json_option
def add(change: str | None, heartbeat: int, as_json: bool, **options: Any) -> None:
    """Add requests, issues, tasks or plans. Each ends as a branch on origin."""
    project = _open_project()
    from asdt.git.repository import Repository
    from asdt.queue.remote_claim import fetch_branch, require_remote
    from asdt.queue.work import READERS, Backlog

    Backlog(project)  # a wrong store is the first thing to report
    require_remote(project.root)
    if not (base := options.pop("base") or Repository(project.root).branch()):
        raise UsageError("you are on no branch; name the one to start from with --base")
    fetch_branch(project.root, base)
    given = [(read, each) for kind, read in READERS.items() for each in options.pop(kind)]
    works = [read(project, each, base=base, **options) for read, each in given]
    if not works:
        raise UsageError("there is nothing to add; give a request, --issue, --task or --plan")
    if change is not None:
        if works[1:]:
            raise UsageError("--change names one piece of work; add the others separately")
        works = [evolve(works[0], name=project.changes.resolve(change))]

    async def add_all(queue: Queue) -> list[tuple[str, str]]:
        return [(work.name, await queue.add(work, heartbeat)) for work in works]

    outcomes = _with_queue(project, add_all)
    if as_json:
        print_json([{"name": name, "is_new": state == "added"} for name, state in outcomes])
    for name, state in () if as_json else outcomes:
        print_line(f"{name}: {state if state == 'added' else f'added before, and {state}'}")


@queue.command("list")
@json_option
def list_(as_json: bool) -> None:
    """Show what is queued, running, waiting for you, failed or done."""
    entries = _with_queue(_open_project(), lambda queue: queue.entries())
    if as_json:
        print_json([asdict(entry) for entry in entries])
    elif not entries:
        print_line("The queue is empty. `asdt queue add` adds to it.")
    else:
        rows = (
            (
                e.name,
                e.state,
                "; ".join(filter(None, (e.pull_request or e.branch, e.worker, *e.reasons))),
            )
            for e in entries
        )
        print_table(("NAME", "STATE", "DETAIL"), rows)
        if any(entry.state in ("waiting", "failed") for entry in entries):
            print_line(_HOW_TO_ANSWER)


@queue.command()
@_names_argument
def approve(names: tuple[str, ...]) -> None:
    """Approve what the work waits for, such as its plan."""
    _for_each(names, "approved", lambda queue, name: queue.answer(name, approve=True))


@queue.command()
@click.argument("name")
@click.argument("text")
def note(name: str, text: str) -> None:
    """Answer stopped work's question, or say how to continue."""
    from asdt.engine.request import checked_text

    if not (text := checked_text(text, "note")):
        raise UsageError("the note is empty; give it some text")
    _for_each((name,), "noted", lambda queue, name: queue.answer(name, note=text))


@queue.command()
@_names_argument
def retry(names: tuple[str, ...]) -> None:
    """Continue stopped work, once you have dealt with the cause."""
    _for_each(names, "queued", lambda queue, name: queue.answer(name))


@queue.command()
@_names_argument
def cancel(names: tuple[str, ...]) -> None:
    """Stop the work, and discard its unfinished code."""
    _for_each(names, "cancelled", lambda queue, name: queue.cancel(name))


@click.command()
@click.option("--concurrency", type=click.IntRange(1), default=1, help="Work on this many at once.")
@provider_options
def worker(concurrency: int, provider: str | None, **settings: str | None) -> None:
    """Do queued work in this clone, until stopped."""
    project = _open_project(type=provider, **settings)
    from asdt.queue.worker import run_worker

    run_worker(project, concurrency, lambda line: click.echo(one_line(line), err=True))


def _open_project(**provider: Any) -> Project:
    if not find_spec("temporalio"):
        raise ConfigError("the queue needs an extra; run `pip install 'asdt[temporal]'`")
    return open_team(**provider)._project


def _with_queue(project: Project, act: Callable[[Queue], Awaitable[_T]]) -> _T:
    import asyncio

    from asdt.queue.client import Queue
    from asdt.queue.work import Backlog
    from asdt.queue.workflow import connected

    async def run(backlog: Backlog) -> _T:
        async with connected() as client:
            return await act(Queue(backlog, client))

    return asyncio.run(run(Backlog(project)))


def _for_each(
    names: tuple[str, ...], outcome: str, act: Callable[[Queue, str], Awaitable[None]]
) -> None:
    async def act_on_all(queue: Queue) -> None:
        for name in names:
            await act(queue, name)
            print_line(f"{name}: {outcome}")

    _with_queue(_open_project(), act_on_all)


COMMANDS = (queue, worker)
