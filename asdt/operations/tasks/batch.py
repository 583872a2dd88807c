"""Loads the tasks of a plan, or several named tasks, with what each must wait for."""

from pathlib import Path

from attrs import frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.tasks import PlanEntry, TaskPlan
from asdt.contracts.text import digest
from asdt.git.merge import safe_name
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Operation
from asdt.operations.tasks.plan_format import find_plan, prerequisites, read_plan
from asdt.operations.tasks.task_files import find_by_name, find_task
from asdt.operations.tasks.task_format import read_task
from asdt.operations.tasks.task_request import PreparedTask, prepare_task, task_change


@frozen(kw_only=True, eq=False)
class BatchTask:
    name: str
    change: str
    prepared: PreparedTask | None  # None if the task is ticked or cancelled
    is_ticked: bool = False
    entry: str = ""  # the task's file as the plan writes it
    needs: frozenset[str] = frozenset()  # the `entry` of each task that this one depends on
    wave: int | None = None


@frozen(kw_only=True)
class Batch:
    """Tasks that run as one operation. `plan` is None if the caller named them one by one."""

    change: str
    title: str
    tasks: tuple[BatchTask, ...]
    plan: TaskPlan | None = None


def load_batch(project: ProjectContext, operation: Operation) -> Batch:
    if operation.kind == "plan":
        plan = read_plan(project.root, find_plan(project.root, operation.targets[0]))
        return _plan_batch(project, plan, operation.only)
    files = dict.fromkeys(find_task(project.root, name) for name in operation.targets)
    tasks = tuple(
        BatchTask(name=prepared.task.name, change=prepared.change, prepared=prepared)
        for prepared in (prepare_task(project, file) for file in files)
    )
    return Batch(
        change=f"tasks-{digest(sorted(task.change for task in tasks))[:6]}",
        title=", ".join(task.name for task in tasks),  # `asdt next` reads the names back from this
        tasks=tasks,
    )


def plan_change(plan: TaskPlan) -> str:
    """Return the name of a plan's change."""
    return f"plan-{safe_name(plan.name)[:43].rstrip('-')}-{digest(plan.path)[:4]}"


def _plan_batch(project: ProjectContext, plan: TaskPlan, only: tuple[str, ...]) -> Batch:
    needs = prerequisites(plan)
    entries = _select_entries(plan, needs, only)
    if not entries:
        raise UsageError(f"{plan.path} lists no tasks; add lines such as - [ ] `001-name.md`")
    if missing := [entry for entry in entries if not (entry.path or entry.is_done)]:
        others = f" and {len(missing) - 1} more do" if missing[1:] else " does"
        raise UsageError(
            f"{plan.path}:{missing[0].line}: {missing[0].file}{others} not exist yet; write "
            "the task, or choose those to run with --only"
        )
    tasks = tuple(_batch_task(project, plan, entry, needs[entry.file]) for entry in entries)
    return Batch(change=plan_change(plan), title=plan.title, tasks=tasks, plan=plan)


def _batch_task(
    project: ProjectContext, plan: TaskPlan, entry: PlanEntry, needs: frozenset[str]
) -> BatchTask:
    file = project.root / (entry.path or entry.file)
    is_skipped = entry.is_done or read_task(project.root, file).status == "CANCELLED"
    return BatchTask(
        name=file.stem,
        change=task_change(project.root, file),
        prepared=None if is_skipped else prepare_task(project, file, plan),
        is_ticked=entry.is_done,
        entry=entry.file,
        needs=needs,
        wave=entry.wave,
    )


def _select_entries(
    plan: TaskPlan, needs: dict[str, frozenset[str]], only: tuple[str, ...]
) -> list[PlanEntry]:
    """Return the entries named in `only` and all that they depend on, or else every entry."""
    files = {Path(entry.file): entry.file for entry in plan.entries}
    pending, chosen = [], set()
    for name in only:
        if not (match := find_by_name(Path(name).name, list(files))):
            raise UsageError(f"{plan.path} has no task '{name}'; {suggest(name, files.values())}")
        pending.append(files[match])
    while pending:
        chosen.add(file := pending.pop())
        pending += needs[file] - chosen
    return [entry for entry in plan.entries if entry.file in chosen or not only]
