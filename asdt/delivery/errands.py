"""Starts an errand with a provider or for the caller, and returns to one."""

from collections.abc import Callable
from typing import Any

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import Approver, Observer, RunResult
from asdt.delivery.desk import Desk
from asdt.delivery.driving import Driver, Errand, Flow, errand_of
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


def run_errand(
    desk: Desk,
    *,
    max_calls: int | None = None,
    max_tokens: int | None = None,
    on_event: Observer | None = None,
    ask: Approver | None = None,
    **fields: Any,
) -> RunResult:
    errand = _checked(Errand(**fields))
    budget = Budget.within(desk.settings.execution, max_calls, max_tokens)
    return _advance(Driver(desk, errand, budget=budget, on_event=on_event, ask=ask))


def start_errand(
    desk: Desk, *, on_event: Observer | None = None, ask: Approver | None = None, **fields: Any
) -> Flow:
    errand = _checked(Errand(**fields))
    return Flow(Driver(desk, errand, on_event=on_event, ask=ask), _advance)


def resume_errand(
    desk: Desk, run: StepRun, on_event: Observer | None, ask: Approver | None
) -> Flow:
    errand = errand_of(run)
    return Flow(Driver(desk, errand, on_event=on_event, ask=ask), _advance, run)


def _advance(driver: Driver) -> RunResult:
    return with_hints(driver, _ADVANCE[driver.errand.kind](driver))


def _checked(errand: Errand) -> Errand:
    checked_complexity(errand.complexity)
    checked_text(errand.note, "note")
    if errand.concurrency is not None and errand.concurrency < 1:
        raise UsageError(f"concurrency is {errand.concurrency}; make it 1 or more")
    return errand
