"""Keeps a change's status and timeline up to date as its steps end."""

from typing import Any

from asdt.contracts.runs import RunResult, StepResult
from asdt.contracts.status import Moment
from asdt.engine.results import blockers_of
from asdt.engine.services import Services
from asdt.memory.records import save_together
from asdt.memory.statuses import Statuses
from asdt.memory.timeline import Timeline


def note_step(
    services: Services, step: StepResult, seconds: float, whole: RunResult | None
) -> None:
    """`whole` is the run so far, unless a task or a delivery answers for the change's status."""
    keys, name = (services.store, services.project), f"{step.specialist}/{step.name}"
    moment = Moment(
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
        services.store,
        lambda: Timeline(*keys, services.change.name).add(moment),
        lambda: Statuses(*keys).after_step(services.change, step.usage, fields),
    )
