"""How a step ended, and what that makes of the run."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact, Usage, describe_missing_input
from asdt.contracts.runs import RunOptions, RunResult, Status, StepOutcome, StepResult
from asdt.contracts.specialists import Complexity
from asdt.contracts.status import TimelineEntry
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery
from asdt.engine.briefs.skill_sections import unreadable_file_warnings
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.engine.stops import redact_stop, status_fields, stops_of
from asdt.files.access import redact
from asdt.memory.artifacts import related_artifacts
from asdt.memory.progress import Statuses, Timeline
from asdt.store.records import save_together

# MERGED: How a step ended, and what that makes of the run.


_WORST_FIRST: tuple[Status, ...] = ("failed", "blocked", "partial", "running", "unverified")
_NO_USAGE = Usage()


@frozen
class StepOutput:
    result: StepResult
    artifact: Artifact | None = None


def finished_step(
    job: Job,
    outcome: StepOutcome,
    artifact: Artifact | None = None,
    detail: str = "",
    usage: Usage = _NO_USAGE,
) -> StepOutput:
    """Describe a step that ran or was reused. Its artifact says whether the run can continue."""
    result = _step_result(job, outcome, artifact, detail, usage)
    if not artifact:
        return StepOutput(result)
    provenance, stops = artifact.provenance, stops_of(artifact)
    is_unverified = provenance.wrote and not provenance.is_validated
    status: Status = "blocked" if stops else "unverified" if is_unverified else "completed"
    items = tuple(artifact.open_items)
    result = evolve(result, missing_inputs=job.missing_inputs(artifact.input_hashes))
    return StepOutput(evolve(result, status=status, open_items=items, stops=stops), artifact)


def unfinished_step(
    job: Job,
    outcome: StepOutcome,
    status: Status,
    stop: Stop,
    missing_inputs: Sequence[str] = (),
    open_items: Sequence[str] = (),
    rejected: Artifact | None = None,
) -> StepOutput:
    """Describe a step that stored no answer. `rejected` holds whatever the model said."""
    stop = redact_stop(evolve(stop, reason=" ".join(redact(stop.reason).split())))
    result = _step_result(
        job, outcome, rejected, stop.text, rejected.usage if rejected else _NO_USAGE
    )
    stop = evolve(stop, reason=f"{job.key} {outcome}: {stop.reason}")
    items = (*map(describe_missing_input, missing_inputs), *open_items, stop.text)
    result = evolve(result, missing_inputs=tuple(missing_inputs))
    return StepOutput(evolve(result, status=status, open_items=items, stops=(stop,)), rejected)


def worst_status(statuses: Collection[Status]) -> Status:
    return next((status for status in _WORST_FIRST if status in statuses), "completed")


def run_result(
    context: RunContext,
    steps: Sequence[StepResult],
    artifacts: Mapping[str, Artifact],
    *,
    pending_items: Sequence[str],
    steps_remain: bool,
    complexity: Complexity,
) -> RunResult:
    """The run so far, without its hints."""
    statuses = {step.status for step in steps}
    if steps_remain:
        statuses.add("running")
    items = list(dict.fromkeys([*(i for step in steps for i in step.open_items), *pending_items]))
    return RunResult(
        status=worst_status(statuses),
        change=context.change.name,
        open_items=items,
        steps=list(steps),
        artifacts=dict(artifacts),
        usage=sum((step.usage for step in steps), _NO_USAGE),
        complexity=complexity,
        hints=[],
        stops=_stops_in(steps),
    )


def with_hints(context: RunContext, result: RunResult, missing_inputs: Sequence[str]) -> RunResult:
    hints = [
        *unreadable_file_warnings(context.user_tree, context.settings.context),
        *_idle_writers(result.artifacts),
        # A task's or a delivery's change is its own, so there is no other to build on.
        *(() if context.assignment else _where_inputs_are(context, missing_inputs)),
    ]
    return evolve(result, hints=hints)


def _idle_writers(artifacts: Mapping[str, Artifact]) -> list[str]:
    # Models do describe edits that they never made.
    return [
        f"{artifact.producer}/{artifact.step} changed no files, whatever its summary says."
        for artifact in artifacts.values()
        if artifact.payload.get("changed_files") == [] and "validation" in artifact.payload
    ]


def _where_inputs_are(context: RunContext, missing_inputs: Sequence[str]) -> list[str]:
    holders: dict[str, list[str]] = {}
    for key in missing_inputs:
        query = ArtifactQuery(project=context.project_id, topic_key=key)
        for artifact in related_artifacts(context.store, query, context.change)[:1]:
            holders.setdefault(artifact.change, []).append(key)
    return [
        f"A related change holds {', '.join(keys)}. To build on it: --change {shlex.quote(name)}"
        for name, keys in holders.items()
    ]


# MERGED: Keeps a change's status and timeline up to date as its steps end.


def record_step_status(
    context: RunContext,
    step: StepResult,
    seconds: float,
    whole: RunResult | None,
    options: tuple[RunOptions, ...],
) -> None:
    """`whole` is the run so far, unless a task or a delivery answers for the change's status."""
    keys, name = (context.store, context.project_id), f"{step.specialist}/{step.name}"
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
        fields = {**status_fields(whole.status, whole.stops), "phase": name, "run_options": options}
    save_together(
        context.store,
        lambda: Timeline(*keys, context.change.name).add(moment),
        lambda: Statuses(*keys).after_step(context.change, step.usage, fields),
    )


def _stops_in(steps: Sequence[StepResult]) -> list[Stop]:
    stopped = [step for step in steps if step.status in ("blocked", "failed")]
    # Without a model every model step is skipped, and one of them is enough to say so.
    stopped = stopped or [step for step in steps if step.status == "partial"][:1]
    return list(dict.fromkeys(stop for step in stopped for stop in step.stops))


def _step_result(
    job: Job, outcome: StepOutcome, artifact: Artifact | None, detail: str, usage: Usage
) -> StepResult:
    return StepResult(
        specialist=job.specialist.id,
        name=job.step.name,
        kind=job.step.kind,
        outcome=outcome,
        topic_key=artifact.topic_key if artifact else "",
        detail=detail,
        usage=usage,
    )
