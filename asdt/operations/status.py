"""Reports the status of changes, and mirrors it in files under `.asdt/views`.

The views are for users and other tools to read. Git ignores them, and asdt never reads them back.
"""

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
from asdt.files.earlier_tree import write_state_file
from asdt.memory.progress import Timeline
from asdt.operations.context import ProjectContext
from asdt.store.records import Records
from asdt.system.locks import hold_lock, is_locked

VIEWS_FOLDER = ".asdt/views"

_CHANGES_IN_VIEWS = 50
_INTERNAL_FIELDS = ("source_hash", "run_options")
_NO_PROCESS = "no process is working on it: it was interrupted, or asked to pause"


def change_statuses(
    project: ProjectContext, change: str | None, limit: int
) -> list[ChangeOverview]:
    """Return the status of one change or, if `change` is None, of the latest `limit` changes."""
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    stored = project.statuses.recent(limit) if change is None else [_find_status(project, change)]
    return [_overview(project, status) for status in stored]


def status_data(changes: Sequence[ChangeStatus]) -> list[dict[str, Any]]:
    """Return the statuses as they appear in JSON output."""
    return [
        asdict(change, filter=lambda field, _: field.name not in _INTERNAL_FIELDS)
        for change in changes
    ]


def as_yaml(changes: Sequence[ChangeStatus]) -> str:
    # Going through JSON removes shared tuples, which YAML would write as anchors.
    data = json.loads(json.dumps(status_data(changes)))
    # The C dumper is several times as fast, but it may be missing, and it refuses odd file names.
    with suppress(AttributeError, UnicodeEncodeError):
        return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False)
    return yaml.safe_dump(data, sort_keys=False)


def write_views(project: ProjectContext) -> None:
    """Rewrite the status views. A failure is ignored, since no work depends on them."""
    with (
        suppress(AsdtError, OSError),
        hold_lock(project.state_folder, "the status views", wait=True),
    ):
        changes = change_statuses(project, None, _CHANGES_IN_VIEWS)
        if changes or (project.root / VIEWS_FOLDER).exists():
            write_view(project.root, "project-status.yaml", as_yaml(changes).encode())
            as_json = json.dumps(status_data(changes), indent=2)
            write_view(project.root, "status.json", as_json.encode())


def write_view(root: Path, name: str, content: bytes) -> Path:
    """Write one file in the views folder, and return its path."""
    folder = root / VIEWS_FOLDER
    if folder.resolve() != folder:  # a cloned repository could link the folder to anywhere
        raise OSError("it is reached through a link")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / ".gitignore").exists():
        write_state_file(folder / ".gitignore", b"*\n")
    write_state_file(folder / name, content)
    return folder / name


def runs_with_open_brief(project: ProjectContext, change: str) -> Iterator[RunState]:
    """Yield the change's runs that wait for the answer to a brief."""
    for run in Records(project.store, project.id, "run", RunState).recent(prefix=f"{change}:"):
        # The prefix also matches a change whose name has a colon, such as "a:b" for "a".
        if run.open and run.open.brief.id.rsplit(":", 2)[0] == change:
            yield run


def _find_status(project: ProjectContext, name: str) -> ChangeStatus:
    changes = project.changes
    if status := project.statuses.get(changes.resolve(name)):
        return status
    with suppress(UsageError):  # a change has no status here until one of its steps ends
        change = changes.existing(name)
        blank = ChangeStatus(change=change.name, updated_at=change.updated_at)
        return project.statuses.from_other_clone(change.name) or blank
    names = [status.change for status in project.statuses.recent(1_000)]
    raise UsageError(f"there is no change '{name}'; {suggest(name, names)}")


def _overview(project: ProjectContext, status: ChangeStatus) -> ChangeOverview:
    """Add to a stored status whether a process is working on the change now."""
    activity = _activity(project, status)
    blockers = status.blockers
    if activity == "stopped":
        latest = project.statuses.get(status.change)
        if latest and latest != status:  # the work ended after `status` was read
            return _overview(project, latest)
        blockers = (*blockers, _NO_PROCESS)
    overview = ChangeOverview(**asdict(status, recurse=False), activity=activity)
    return evolve(
        overview, title=redact(status.title), phase=_phase(project, status), blockers=blockers
    )


def _phase(project: ProjectContext, status: ChangeStatus) -> str:
    """Return the change's phase. For a task, which has no phases, return its latest step."""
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
    if any(runs_with_open_brief(project, status.change)) or _has_waiting_task(project, status):
        return "waiting"
    return "stopped" if takes_a_lock else ""


def _has_waiting_task(project: ProjectContext, status: ChangeStatus) -> bool:
    """Return whether the change is a plan, and one of its tasks has an open brief."""
    if status.kind != "plan":
        return False
    recent = project.statuses.recent(_CHANGES_IN_VIEWS)
    running = (task.change for task in recent if task.kind == "task" and task.status == "running")
    operations = (
        json.loads(run.owner)
        for change in running
        for run in runs_with_open_brief(project, change)
        if run.owner
    )
    kind = "plan" if status.source else "tasks"
    return any(
        operation["kind"] == kind and operation["targets"][0].endswith(status.source)
        for operation in operations
    )
