"""Where each change stands, for `status` and for the files that mirror it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import yaml
from attrs import asdict, evolve

from asdt.contracts.errors import AsdtError, UsageError, suggest
from asdt.contracts.overview import Activity, ChangeOverview
from asdt.contracts.status import ChangeStatus
from asdt.delivery.desk import Desk
from asdt.engine.run import Position
from asdt.memory.changes import Changes
from asdt.memory.records import Records
from asdt.memory.timeline import Timeline
from asdt.workspace.access import as_safe_text
from asdt.workspace.locks import held, is_held
from asdt.workspace.views import VIEWS, write_view

_CHANGES_IN_VIEWS = 50
_STOPPED = "no process is working on it: it was interrupted, or asked to pause"


def overview(desk: Desk, change: str | None, limit: int) -> list[ChangeOverview]:
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    stored = desk.statuses.recent(limit) if change is None else [_named(desk, change)]
    return [_as_it_is_now(desk, status) for status in stored]


def status_data(changes: Sequence[ChangeStatus]) -> list[dict[str, Any]]:
    return [asdict(each, filter=lambda field, _: field.name != "source_hash") for each in changes]


def as_yaml(changes: Sequence[ChangeStatus]) -> str:
    plain = json.loads(json.dumps(status_data(changes)))  # no tuples, and so no anchors
    # The one in C is several times as fast, but it is optional, and refuses odd file names.
    with suppress(AttributeError, UnicodeEncodeError):
        return yaml.dump(plain, Dumper=yaml.CSafeDumper, sort_keys=False)
    return yaml.safe_dump(plain, sort_keys=False)


def write_views(desk: Desk) -> None:
    """Nothing reads them back, so a folder that cannot be written to stops no work."""
    with suppress(AsdtError, OSError), held(desk.state_folder, "the status views", wait=True):
        changes = overview(desk, None, _CHANGES_IN_VIEWS)
        if changes or (desk.root / VIEWS).exists():
            write_view(desk.root, "project-status.yaml", as_yaml(changes).encode())
            write_view(
                desk.root, "status.json", json.dumps(status_data(changes), indent=2).encode()
            )


def open_positions(desk: Desk, change: str) -> Iterator[Position]:
    """The change's runs that have handed out a brief, and await its answer."""
    positions = Records(desk.store, desk.project, "run", Position).recent(prefix=f"{change}:")
    for position in positions:
        if position.open and position.open.brief.id.rsplit(":", 2)[0] == change:
            yield position


def _named(desk: Desk, name: str) -> ChangeStatus:
    changes = Changes(desk.store, desk.project)
    if status := desk.statuses.get(changes.resolve(name)):
        return status
    with suppress(UsageError):  # one in which no step has ended
        change = changes.existing(name)
        blank = ChangeStatus(change=change.name, updated_at=change.updated_at)
        return desk.statuses.elsewhere(change.name) or blank
    known = [status.change for status in desk.statuses.recent(1_000)]
    raise UsageError(f"there is no change '{name}'; {suggest(name, known)}")


def _as_it_is_now(desk: Desk, status: ChangeStatus) -> ChangeOverview:
    activity = _activity(desk, status)
    if activity == "stopped" and (latest := desk.statuses.get(status.change)) not in (None, status):
        return _as_it_is_now(desk, latest or status)  # it ended while we looked
    seen = ChangeOverview(**asdict(status, recurse=False), activity=activity)
    blockers = (*status.blockers, *[_STOPPED] * (activity == "stopped"))
    return evolve(
        seen, title=as_safe_text(status.title), phase=_phase(desk, status), blockers=blockers
    )


def _phase(desk: Desk, status: ChangeStatus) -> str:
    """A task has no phases of its own, so its latest step stands in, as it does for a run."""
    if status.phase or status.kind != "task":
        return status.phase
    latest = Timeline(desk.store, desk.project, status.change).latest(1)
    return latest[0].step if latest else ""


def _activity(desk: Desk, status: ChangeStatus) -> Activity:
    if status.status != "running":
        return ""
    takes_a_lock = status.kind != "run"
    if takes_a_lock and is_held(desk.state_folder, status.change):
        return "working"
    if any(open_positions(desk, status.change)) or _waits_through_a_task(desk, status):
        return "waiting"
    return "stopped" if takes_a_lock else ""


def _waits_through_a_task(desk: Desk, status: ChangeStatus) -> bool:
    """A plan's open brief is in the change of one of its tasks."""
    if status.kind != "plan":
        return False
    tasks = (each for each in desk.statuses.recent(_CHANGES_IN_VIEWS) if each.kind == "task")
    running = (task.change for task in tasks if task.status == "running")
    owners = (
        json.loads(p.owner) for name in running for p in open_positions(desk, name) if p.owner
    )
    kind = "plan" if status.source else "tasks"
    return any(o["kind"] == kind and o["targets"][0].endswith(status.source) for o in owners)
