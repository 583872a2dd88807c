"""Finds the tasks that an errand names, and what each must wait for."""

from pathlib import Path

from attrs import frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.hashing import digest
from asdt.contracts.tasks import PlanEntry, TaskPlan
from asdt.delivery.desk import Desk
from asdt.delivery.driving import Errand
from asdt.delivery.plans.files import find_plan, read_plan
from asdt.delivery.plans.order import prerequisites
from asdt.delivery.tasks.files import read_task
from asdt.delivery.tasks.orders import Prepared, change_of, prepare
from asdt.delivery.tasks.places import find_task, named
from asdt.workspace.git.merging import safe_name


@frozen(kw_only=True, eq=False)
class Unit:
    name: str
    change: str
    prepared: Prepared | None  # None if it is ticked, or cancelled
    is_ticked: bool = False
    entry: str = ""  # its line in the plan
    needs: frozenset[str] = frozenset()  # other units' entries
    wave: int | None = None


@frozen(kw_only=True)
class Batch:
    change: str
    title: str
    units: tuple[Unit, ...]
    plan: TaskPlan | None = None


def batch_for(desk: Desk, errand: Errand) -> Batch:
    if errand.kind == "plan":
        return _plan(desk, read_plan(desk.root, find_plan(desk.root, errand.targets[0])), errand)
    files = dict.fromkeys(find_task(desk.root, name) for name in errand.targets)
    tasks = [prepare(desk, file) for file in files]
    return Batch(
        change=f"tasks-{digest(sorted(task.change for task in tasks))[:6]}",
        title=", ".join(each.task.name for each in tasks),
        units=tuple(Unit(name=t.task.name, change=t.change, prepared=t) for t in tasks),
    )


def plan_change(plan: TaskPlan) -> str:
    return f"plan-{safe_name(plan.name)[:43].rstrip('-')}-{digest(plan.path)[:4]}"


def _plan(desk: Desk, plan: TaskPlan, errand: Errand) -> Batch:
    needs = prerequisites(plan)
    entries = _chosen(plan, needs, errand.only)
    if not entries:
        raise UsageError(f"{plan.path} lists no tasks; add lines such as - [ ] `001-name.md`")
    if missing := [entry for entry in entries if not (entry.path or entry.is_done)]:
        others = f" and {len(missing) - 1} more do" if missing[1:] else " does"
        raise UsageError(
            f"{plan.path}:{missing[0].line}: {missing[0].file}{others} not exist yet; write "
            "the task, or choose those to run with --only"
        )
    units = tuple(_unit(desk, plan, entry, needs[entry.file]) for entry in entries)
    return Batch(change=plan_change(plan), title=plan.title, units=units, plan=plan)


def _unit(desk: Desk, plan: TaskPlan, entry: PlanEntry, needs: frozenset[str]) -> Unit:
    file = desk.root / (entry.path or entry.file)
    is_left_out = entry.is_done or read_task(desk.root, file).status.startswith("CANCEL")
    return Unit(
        name=file.stem,
        change=change_of(desk.root, file),
        prepared=None if is_left_out else prepare(desk, file, plan),
        is_ticked=entry.is_done,
        entry=entry.file,
        needs=needs,
        wave=entry.wave,
    )


def _chosen(
    plan: TaskPlan, needs: dict[str, frozenset[str]], only: tuple[str, ...]
) -> list[PlanEntry]:
    """Those that were named, with all that they depend on."""
    files = {Path(entry.file): entry.file for entry in plan.entries}
    pending, chosen = [], set()
    for name in only:
        if not (found := named(Path(name).name, list(files))):
            raise UsageError(f"{plan.path} has no task '{name}'; {suggest(name, files.values())}")
        pending.append(files[found])
    while pending:
        chosen.add(file := pending.pop())
        pending += needs[file] - chosen
    return [entry for entry in plan.entries if entry.file in chosen or not only]
