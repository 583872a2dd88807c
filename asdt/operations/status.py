"""Where each change stands, for `status` and for the files that mirror it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from attrs import asdict, evolve

from asdt.contracts.errors import AsdtError, UsageError, suggest
from asdt.contracts.status import Activity, ChangeOverview, ChangeStatus
from asdt.engine.run import RunState
from asdt.files.access import redact
from asdt.files.history import write_state_file
from asdt.memory.progress import Timeline
from asdt.operations.context import ProjectContext
from asdt.store.records import Records
from asdt.system.locks import hold_lock, is_locked

# MERGED: Files that mirror the database for people to read, in a folder that git ignores.


VIEWS_FOLDER = ".asdt/views"


def write_view(root: Path, name: str, content: bytes) -> Path:
    folder = root / VIEWS_FOLDER
    if folder.resolve() != folder:  # a clone could point it anywhere
        raise OSError("it is reached through a link")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / ".gitignore").exists():
        write_state_file(folder / ".gitignore", b"*\n")
    write_state_file(folder / name, content)
    return folder / name


# MERGED: Where each change stands, for `status` and for the files that mirror it.


_CHANGES_IN_VIEWS = 50
_INTERNAL_FIELDS = ("source_hash", "run_options")
_STOPPED = "no process is working on it: it was interrupted, or asked to pause"


def change_statuses(
    project: ProjectContext, change: str | None, limit: int
) -> list[ChangeOverview]:
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    stored = project.statuses.recent(limit) if change is None else [_named(project, change)]
    return [_as_it_is_now(project, status) for status in stored]


def status_data(changes: Sequence[ChangeStatus]) -> list[dict[str, Any]]:
    return [
        asdict(each, filter=lambda field, _: field.name not in _INTERNAL_FIELDS) for each in changes
    ]


def as_yaml(changes: Sequence[ChangeStatus]) -> str:
    plain = json.loads(json.dumps(status_data(changes)))  # no tuples, and so no anchors
    # The one in C is several times as fast, but it is optional, and refuses odd file names.
    with suppress(AttributeError, UnicodeEncodeError):
        return yaml.dump(plain, Dumper=yaml.CSafeDumper, sort_keys=False)
    return yaml.safe_dump(plain, sort_keys=False)


def write_views(project: ProjectContext) -> None:
    """Nothing reads them back, so a folder that cannot be written to stops no work."""
    with (
        suppress(AsdtError, OSError),
        hold_lock(project.state_folder, "the status views", wait=True),
    ):
        changes = change_statuses(project, None, _CHANGES_IN_VIEWS)
        if changes or (project.root / VIEWS_FOLDER).exists():
            write_view(project.root, "project-status.yaml", as_yaml(changes).encode())
            write_view(
                project.root, "status.json", json.dumps(status_data(changes), indent=2).encode()
            )


def runs_with_open_brief(project: ProjectContext, change: str) -> Iterator[RunState]:
    """The change's runs that have handed out a brief, and await its answer."""
    positions = Records(project.store, project.id, "run", RunState).recent(prefix=f"{change}:")
    for position in positions:
        if position.open and position.open.brief.id.rsplit(":", 2)[0] == change:
            yield position


def _named(project: ProjectContext, name: str) -> ChangeStatus:
    changes = project.changes
    if status := project.statuses.get(changes.resolve(name)):
        return status
    with suppress(UsageError):  # one in which no step has ended
        change = changes.existing(name)
        blank = ChangeStatus(change=change.name, updated_at=change.updated_at)
        return project.statuses.from_other_clone(change.name) or blank
    known = [status.change for status in project.statuses.recent(1_000)]
    raise UsageError(f"there is no change '{name}'; {suggest(name, known)}")


def _as_it_is_now(project: ProjectContext, status: ChangeStatus) -> ChangeOverview:
    activity = _activity(project, status)
    if activity == "stopped" and (latest := project.statuses.get(status.change)) not in (
        None,
        status,
    ):
        return _as_it_is_now(project, latest or status)  # it ended while we looked
    seen = ChangeOverview(**asdict(status, recurse=False), activity=activity)
    blockers = (*status.blockers, *[_STOPPED] * (activity == "stopped"))
    return evolve(
        seen, title=redact(status.title), phase=_phase(project, status), blockers=blockers
    )


def _phase(project: ProjectContext, status: ChangeStatus) -> str:
    """A task has no phases of its own, so its latest step stands in, as it does for a run."""
    if status.phase or status.kind != "task":
        return status.phase
    latest = Timeline(project.store, project.id, status.change).latest(1)
    return latest[0].step if latest else ""


def _activity(project: ProjectContext, status: ChangeStatus) -> Activity:
    if status.status != "running":
        return ""
    takes_a_lock = status.kind != "run"
    if takes_a_lock and is_locked(project.state_folder, status.change):
        return "working"
    if any(runs_with_open_brief(project, status.change)) or _waits_through_a_task(project, status):
        return "waiting"
    return "stopped" if takes_a_lock else ""


def _waits_through_a_task(project: ProjectContext, status: ChangeStatus) -> bool:
    """A plan's open brief is in the change of one of its tasks."""
    if status.kind != "plan":
        return False
    tasks = (each for each in project.statuses.recent(_CHANGES_IN_VIEWS) if each.kind == "task")
    running = (task.change for task in tasks if task.status == "running")
    owners = (
        json.loads(p.owner)
        for name in running
        for p in runs_with_open_brief(project, name)
        if p.owner
    )
    kind = "plan" if status.source else "tasks"
    return any(o["kind"] == kind and o["targets"][0].endswith(status.source) for o in owners)
