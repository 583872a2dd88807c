"""Suggests the tasks and plans that are written down and not yet done."""

import shlex
from collections.abc import Iterator, Sequence

from attrs import evolve

from asdt.contracts.errors import ConfigError
from asdt.contracts.status import ChangeStatus
from asdt.contracts.suggestions import Suggestion
from asdt.contracts.tasks import Task, TaskPlan
from asdt.delivery.desk import ProjectContext
from asdt.delivery.plans.files import list_plans
from asdt.delivery.plans.order import prerequisites
from asdt.delivery.tasks.files import list_tasks
from asdt.workspace.overlap import may_overlap

_WIDEST_WAVE = 8


def backlog_suggestions(
    project: ProjectContext, changes: Sequence[ChangeStatus], manner: Sequence[str]
) -> Iterator[Suggestion]:
    (tasks, bad_tasks), (plans, bad_plans) = list_tasks(project.root), list_plans(project.root)
    for noun, problems in (("task", bad_tasks), ("plan", bad_plans)):
        for problem in problems[:1]:
            yield Suggestion(command=f"asdt {noun} list", reason=problem, confidence=0.5)
    begun = {change.source: change for change in reversed(changes) if change.status != "undone"}
    blocked = {source for source, change in begun.items() if change.status == "blocked"}
    for plan in plans:  # a blocked one is a loose end, and is suggested with what it waits for
        if plan.path not in blocked and not all(entry.is_done for entry in plan.entries):
            suggestion = _for_plan(plan, tasks, manner)
            yield evolve(suggestion, change=begun[plan.path].change if plan.path in begun else "")
    planned = {entry.path for plan in plans for entry in plan.entries}
    pending = [t for t in tasks if t.status in ("", "PENDING") and t.path not in {*planned, *begun}]
    if (wave := _independent(pending))[1:]:
        yield Suggestion(
            command=shlex.join(["asdt", "task", "run", *manner, *(task.path for task in wave)]),
            reason=f"{len(wave)} pending tasks change different files",
            confidence=0.66,
            wave=tuple(task.name for task in wave),
        )
    for task in pending:
        if not (wave[1:] and task in wave):
            command = shlex.join(["asdt", "task", "run", *manner, task.path])
            yield Suggestion(command=command, reason=f"pending: {task.title}", confidence=0.65)


def _for_plan(plan: TaskPlan, tasks: Sequence[Task], manner: Sequence[str]) -> Suggestion:
    show = shlex.join(["asdt", "plan", "show", plan.path])
    left = [entry for entry in plan.entries if not entry.is_done]
    try:
        needs = prerequisites(plan)
    except ConfigError as error:
        return Suggestion(command=show, reason=str(error), confidence=0.5)
    if unwritten := [entry.file for entry in left if not entry.path]:
        reason = f"it cannot run until {', '.join(unwritten[:3])} is written"
        return Suggestion(command=show, reason=reason, confidence=0.4)
    awaited = {entry.file for entry in left}
    first = min((entry.wave for entry in left if entry.wave is not None), default=None)
    ready = [e.path for e in left if e.wave in (None, first) and not needs[e.file] & awaited]
    by_path = {task.path: task for task in tasks}
    wave = _independent([by_path[path] for path in ready if path in by_path])
    return Suggestion(
        command=shlex.join(["asdt", "plan", "run", *manner, plan.path]),
        reason=f"{len(left)} of its {len(plan.entries)} tasks to do: {plan.title}",
        confidence=0.68,
        wave=tuple(task.name for task in wave),
    )


def _independent(tasks: Sequence[Task]) -> list[Task]:
    """Those that no earlier one could share a file with, as a run would start them."""
    ahead = tasks[: 4 * _WIDEST_WAVE]
    return [
        task
        for place, task in enumerate(ahead)
        if not any(may_overlap(task.scope, earlier.scope) for earlier in ahead[:place])
    ][:_WIDEST_WAVE]
