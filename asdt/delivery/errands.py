"""Starts an errand with a provider or for the caller, and returns to one."""

from collections.abc import Callable
from typing import Any

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import Approver, Observer, RunResult
from asdt.delivery.desk import ProjectContext
from asdt.delivery.driving import Driver, Operation, OperationRun, operation_of
from asdt.delivery.onward import with_hints
from asdt.delivery.pipeline.deliveries import run_delivery
from asdt.delivery.pipeline.lone_review import run_review
from asdt.delivery.plans.runs import run_batch
from asdt.delivery.tasks.runs import run_one_task
from asdt.engine.budget import Budget
from asdt.engine.orders import checked_complexity, checked_text
from asdt.engine.run import StepRun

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
    return _advance(Driver(project, operation, budget=budget, on_event=on_event, ask=ask))


def start_operation(
    project: ProjectContext,
    *,
    on_event: Observer | None = None,
    ask: Approver | None = None,
    **fields: Any,
) -> OperationRun:
    operation = _checked(Operation(**fields))
    return OperationRun(Driver(project, operation, on_event=on_event, ask=ask), _advance)


def resume_operation(
    project: ProjectContext, run: StepRun, on_event: Observer | None, ask: Approver | None
) -> OperationRun:
    operation = operation_of(run)
    return OperationRun(Driver(project, operation, on_event=on_event, ask=ask), _advance, run)


def _advance(driver: Driver) -> RunResult:
    return with_hints(driver, _ADVANCE[driver.operation.kind](driver))


def _checked(operation: Operation) -> Operation:
    checked_complexity(operation.complexity)
    checked_text(operation.note, "note")
    if operation.concurrency is not None and operation.concurrency < 1:
        raise UsageError(f"concurrency is {operation.concurrency}; make it 1 or more")
    return operation
