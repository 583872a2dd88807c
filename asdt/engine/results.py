"""Builds the results of steps and runs, and stores them in the change's status and timeline."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact, Usage, describe_missing_input
from asdt.contracts.proofs import Proof
from asdt.contracts.runs import SUCCEEDED, RunOptions, RunResult, Status, StepOutcome, StepResult
from asdt.contracts.settings import Settings
from asdt.contracts.specialists import Complexity
from asdt.contracts.status import TimelineEntry
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery
from asdt.engine.briefs.skill_sections import unreadable_file_warnings
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.engine.stop_storage import redact_stop, status_fields, stops_of
from asdt.files.access import redact
from asdt.memory.artifacts import related_artifacts
from asdt.memory.progress import Statuses, Timeline
from asdt.store.records import save_together

_WORST_FIRST: tuple[Status, ...] = ("failed", "blocked", "partial", "running", "unverified")
_NO_USAGE = Usage()


@frozen
class StepOutput:
    """How a step ended, with the artifact that it stored or reused."""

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
    if provenance.is_skipped and outcome == "ran":
        result = evolve(result, outcome="skipped", detail=artifact.payload["skipped"])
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
    """Combine the steps that have ended into a result, without hints."""
    statuses = {step.status for step in steps}
    if steps_remain:
        statuses.add("running")
    items = list(
        dict.fromkeys([*(item for step in steps for item in step.open_items), *pending_items])
    )
    proof = _own_proof(context, artifacts)
    if proof and proof.status == "unproven" and not steps_remain and _matters(context, proof):
        statuses.update(["unverified"] * lacks_evidence(context.settings, proof))
        if worst_status(statuses) in SUCCEEDED:
            items += proof_caveats(context.settings, proof)
    return RunResult(
        proof=proof,
        status=worst_status(statuses),
        change=context.change.name,
        open_items=items,
        steps=list(steps),
        artifacts=dict(artifacts),
        usage=sum((step.usage for step in steps), _NO_USAGE),
        complexity=complexity,
        hints=[],
        stops=_run_stops(steps),
    )


def proof_caveats(settings: Settings, proof: Proof) -> list[str]:
    """Return the open item for unproven work that was accepted, or whose status is lowered."""
    item = f"not proven{', and accepted by you' * proof.is_approved}: {proof.reason}"
    return [item] if proof.is_approved or lacks_evidence(settings, proof) else []


def lacks_evidence(settings: Settings, proof: Proof) -> bool:
    """Return whether unproven work may not be called completed."""
    is_required = settings.proof == "required"
    return not proof.is_approved and (is_required or proof.changes_no_code)


def _matters(context: RunContext, proof: Proof) -> bool:
    """Return whether a run's lack of proof can show in its status. With `report`, only a fix's."""
    from asdt.engine.proof.intent import intent_of

    is_required = context.settings.proof == "required" or proof.is_approved
    return is_required or intent_of(context, context.change.request).kind == "fix"


def _own_proof(context: RunContext, artifacts: Mapping[str, Artifact]) -> Proof | None:
    """Return the change's proof if this run has written files. A delivery reports its own."""
    has_written = any(artifact.provenance.wrote for artifact in artifacts.values())
    is_whole_change = not (context.assignment and context.assignment.part)
    return context.work.get().proof if has_written and is_whole_change else None


def with_hints(context: RunContext, result: RunResult, missing_inputs: Sequence[str]) -> RunResult:
    hints = [
        *unreadable_file_warnings(context.instructions_tree, context.settings.context),
        *_no_edit_hints(result.artifacts),
        *_experiment_hints(result),
        # An operation has its own change, so the user cannot choose another to build on.
        *(() if context.assignment else _related_change_hints(context, missing_inputs)),
    ]
    return evolve(result, hints=hints)


def _experiment_hints(result: RunResult) -> list[str]:
    keys = (step.topic_key for step in result.steps if step.role and step.topic_key)
    if result.status == "running" or not any(
        "experiments" in result.artifacts[key].payload for key in keys
    ):
        return []
    command = shlex.join(["asdt", "experiments", "--change", result.change])
    return [f"The scripts and output behind what was observed: {command}"]


def record_step_status(
    context: RunContext,
    step: StepResult,
    seconds: float,
    run_so_far: RunResult | None,
    options: tuple[RunOptions, ...],
) -> None:
    """Add an ended step to the change's timeline, and update the change's status.

    `run_so_far` is None if the run is part of an operation, which sets the status itself.
    """
    keys, name = (context.store, context.project_id), f"{step.specialist}/{step.name}"
    entry = TimelineEntry(
        step=name,
        outcome=step.outcome,
        topic_key=step.topic_key,
        detail=step.detail,
        usage=step.usage,
        seconds=seconds,
    )
    fields: dict[str, Any] = {}
    if run_so_far:
        fields = {
            **status_fields(run_so_far.status, run_so_far.stops),
            "phase": name,
            "run_options": options,
        }
    save_together(
        context.store,
        lambda: Timeline(*keys, context.change.name).add(entry),
        lambda: Statuses(*keys).after_step(context.change, step.usage, fields),
    )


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
        role=job.step.role,
    )


def _run_stops(steps: Sequence[StepResult]) -> list[Stop]:
    stopped = [step for step in steps if step.status in ("blocked", "failed")]
    # Without a model every model step is skipped, and one of them is enough to say so.
    stopped = stopped or [step for step in steps if step.status == "partial"][:1]
    return list(dict.fromkeys(stop for step in stopped for stop in step.stops))


def _no_edit_hints(artifacts: Mapping[str, Artifact]) -> list[str]:
    # Models sometimes describe edits that they never made.
    return [
        f"{artifact.producer}/{artifact.step} changed no files, whatever its summary says."
        for artifact in artifacts.values()
        if artifact.payload.get("changed_files") == [] and "validation" in artifact.payload
    ]


def _related_change_hints(context: RunContext, missing_inputs: Sequence[str]) -> list[str]:
    """Name the related changes that have the inputs which this change lacks."""
    keys_by_change: dict[str, list[str]] = {}
    for key in missing_inputs:
        query = ArtifactQuery(project=context.project_id, topic_key=key)
        for artifact in related_artifacts(context.store, query, context.change)[:1]:
            keys_by_change.setdefault(artifact.change, []).append(key)
    return [
        f"A related change holds {', '.join(keys)}. To build on it: --change {shlex.quote(name)}"
        for name, keys in keys_by_change.items()
    ]
