"""How a step ended, and what that makes of the run."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact, Usage
from asdt.contracts.runs import RunResult, Status, StepOutcome, StepResult
from asdt.contracts.specialists import Complexity
from asdt.contracts.status import TimelineEntry
from asdt.contracts.stores import ArtifactQuery
from asdt.engine.briefs.skill_sections import unreadable_context
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.memory.artifacts import related_artifacts
from asdt.memory.progress import Statuses, Timeline
from asdt.store.records import save_together

# MERGED: How a step ended, and what that makes of the run.


_WORST_FIRST: tuple[Status, ...] = ("failed", "blocked", "partial", "running", "unverified")
_NO_USAGE = Usage()
_NOT_FOUND = " not found"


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
    """A step that ran or was reused. Its artifact says whether the run may go on."""
    status: Status = "completed"
    if artifact and artifact.provenance.blockers:
        status = "blocked"
    elif artifact and artifact.provenance.wrote and not artifact.provenance.is_validated:
        status = "unverified"
    items = artifact.open_items if artifact else ()
    return StepOutput(_result(job, outcome, status, artifact, detail, items, usage), artifact)


def unfinished_step(
    job: Job,
    outcome: StepOutcome,
    status: Status,
    reason: str,
    open_items: Sequence[str],
    kept: Artifact | None = None,
) -> StepOutput:
    reason = " ".join(redact(reason).split())
    items = (*open_items, f"{job.key} {outcome}: {reason}")
    usage = kept.usage if kept else _NO_USAGE
    return StepOutput(_result(job, outcome, status, kept, reason, items, usage), kept)


def worst_status(statuses: Collection[Status]) -> Status:
    return next((status for status in _WORST_FIRST if status in statuses), "completed")


def blockers_of(result: RunResult) -> list[str]:
    """The open items that stopped it."""
    found: list[str] = []
    for step in result.steps:
        if step.status in ("blocked", "failed"):
            artifact = result.artifacts.get(step.topic_key)
            found += (artifact and artifact.provenance.blockers) or step.open_items[-1:]
    return list(dict.fromkeys(found))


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
    )


def with_hints(context: RunContext, result: RunResult) -> RunResult:
    hints = [
        *unreadable_context(context.home, context.settings.context),
        *_idle_writers(result.artifacts),
        # A task's or a delivery's change is its own, so there is no other to build on.
        *(() if context.assignment else _where_inputs_are(context, result.open_items)),
    ]
    return evolve(result, hints=hints)


def _idle_writers(artifacts: Mapping[str, Artifact]) -> list[str]:
    # Models do describe edits that they never made.
    return [
        f"{artifact.producer}/{artifact.step} changed no files, whatever its summary says."
        for artifact in artifacts.values()
        if artifact.payload.get("changed_files") == [] and "validation" in artifact.payload
    ]


def _where_inputs_are(context: RunContext, open_items: Sequence[str]) -> list[str]:
    holders: dict[str, list[str]] = {}
    for key in (item.removesuffix(_NOT_FOUND) for item in open_items if item.endswith(_NOT_FOUND)):
        query = ArtifactQuery(project=context.project, topic_key=key)
        for artifact in related_artifacts(context.store, query, context.change)[:1]:
            holders.setdefault(artifact.change, []).append(key)
    return [
        f"A related change holds {', '.join(keys)}. To build on it: --change {shlex.quote(name)}"
        for name, keys in holders.items()
    ]


def _result(
    job: Job,
    outcome: StepOutcome,
    status: Status,
    artifact: Artifact | None,
    detail: str,
    open_items: Sequence[str],
    usage: Usage,
) -> StepResult:
    return StepResult(
        specialist=job.specialist.id,
        name=job.step.name,
        kind=job.step.kind,
        outcome=outcome,
        status=status,
        topic_key=artifact.topic_key if artifact else "",
        detail=detail,
        open_items=tuple(open_items),
        usage=usage,
    )


# MERGED: Keeps a change's status and timeline up to date as its steps end.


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
