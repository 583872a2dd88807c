"""Starts an errand with a provider or for the caller, and returns to one."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import Approver, Observer, RunResult
from asdt.engine.budget import Budget
from asdt.engine.request import Caller, checked_complexity, checked_text
from asdt.engine.run import StepRun
from asdt.git.repository import Repository
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.deliver import run_delivery
from asdt.operations.delivery.standalone_review import run_review
from asdt.operations.driver import Driver, Operation, OperationRun, operation_of
from asdt.operations.next_command import operation_hints
from asdt.operations.tasks.plan_run import run_batch
from asdt.operations.tasks.task_run import run_one_task

# MERGED: Starts an errand with a provider or for the caller, and returns to one.


_ADVANCE: dict[str, Callable[[Driver], RunResult]] = {
    "task": run_one_task,
    "tasks": run_batch,
    "plan": run_batch,
    "delivery": run_delivery,
    "review": run_review,
}


def run_operation(
    project: ProjectContext,
    *,
    max_calls: int | None = None,
    max_tokens: int | None = None,
    on_event: Observer | None = None,
    ask: Approver | None = None,
    **fields: Any,
) -> RunResult:
    operation = _checked(Operation(**fields))
    budget = Budget.from_limits(project.settings.execution, max_calls, max_tokens)
    return _advance(Driver(project, operation, Caller(on_event, ask), budget))


def start_operation(
    project: ProjectContext,
    *,
    on_event: Observer | None = None,
    ask: Approver | None = None,
    **fields: Any,
) -> OperationRun:
    operation = _checked(Operation(**fields))
    return OperationRun(Driver(project, operation, Caller(on_event, ask)), _advance)


def resume_operation(project: ProjectContext, run: StepRun, caller: Caller) -> OperationRun:
    operation = operation_of(run)
    return OperationRun(Driver(project, operation, caller), _advance, run)


def _advance(driver: Driver) -> RunResult:
    result = _ADVANCE[driver.operation.kind](driver)
    hints = operation_hints(driver.project, driver.operation, result, by_hand=driver.is_by_hand)
    return evolve(result, hints=[*result.hints, *hints])


def _checked(operation: Operation) -> Operation:
    checked_complexity(operation.complexity)
    checked_text(operation.note, "note")
    if operation.concurrency is not None and operation.concurrency < 1:
        raise UsageError(f"concurrency is {operation.concurrency}; make it 1 or more")
    return operation


# MERGED: Turns a caller's arguments for a delivery or a review into an errand's fields.


def delivery_arguments(
    project: ProjectContext,
    request: str | None,
    *,
    change: str | None = None,
    phases: Sequence[str] = (),
    until: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    name = project.runner.change_for(change, request).name
    known = project.statuses.get(name)
    if known and known.kind not in ("run", "delivery"):
        deliveries = (each.change for each in project.statuses.recent() if each.kind == "delivery")
        other = next((f"use --change {each}, the latest delivery" for each in deliveries), "")
        mend = other or "name another"
        raise UsageError(f"{name} is a {known.kind}'s change; {mend}, or give a request")
    only = tuple(each.lower() for each in ([phases] if isinstance(phases, str) else phases))
    return {
        "kind": "delivery",
        "targets": (name,),
        "request": request and request.strip(),
        "only": only,
        "until": until and until.lower(),
        **options,
    }


def review_arguments(
    project: ProjectContext,
    branch: str | None,
    *,
    change: str | None = None,
    request: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """A delivery's change is reviewed in its own worktree, by its own rules."""
    project.worktrees.require_ready()
    subject = branch or Repository(project.root).branch() or "this commit"
    if change is not None and not request:
        stored = project.runner.change_for(change, None)
        known = project.statuses.get(stored.name)
        if known and known.kind == "delivery":
            if options.pop("since", None) or branch:
                raise UsageError(f"{stored.name} is a delivery, and has its own branch and diff")
            return delivery_arguments(
                project, None, change=stored.name, phases=["review"], **options
            )
    elif change is None:
        request = f"Review {subject}" + (
            f", which is meant to do this: {request}" if request else ""
        )
    name = project.runner.change_for(change, request).name
    known = project.statuses.get(name)
    if known and known.kind not in ("run", "review"):
        raise UsageError(f"{name} is a {known.kind}'s change; review its branch, without --change")
    return {"kind": "review", "targets": (name,), "request": request, "branch": branch, **options}
