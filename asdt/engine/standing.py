"""Keeps a change's status and timeline up to date as its steps end."""

from typing import Any

from asdt.contracts.runs import RunResult, StepResult
from asdt.contracts.status import TimelineEntry
from asdt.engine.results import blockers_of
from asdt.engine.services import RunContext
from asdt.memory.records import save_together
from asdt.memory.statuses import Statuses
from asdt.memory.timeline import Timeline


def record_step_status(
    context: RunContext, step: StepResult, seconds: float, whole: RunResult | None
) -> None:
    """`whole` is the run so far, unless a task or a delivery answers for the change's status."""
    keys, name = (context.store, context.project), f"{step.specialist}/{step.name}"
    moment = TimelineEntry(
        step=name,
        outcome=step.outcome,
        topic_key=step.topic_key,
        detail=step.detail,
        usage=step.usage,
        seconds=seconds,
    )
    fields: dict[str, Any] = {}
    if whole:
        fields = {"status": whole.status, "phase": name, "blockers": tuple(blockers_of(whole))}
    save_together(
        context.store,
        lambda: Timeline(*keys, context.change.name).add(moment),
        lambda: Statuses(*keys).after_step(context.change, step.usage, fields),
    )
