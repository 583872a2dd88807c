"""Begins a step: finishes it if that takes no model, and otherwise opens its brief."""

from attrs import evolve

from asdt.contracts.artifacts import (
    Artifact,
    Observation,
    Provenance,
    artifact_identity,
)
from asdt.contracts.probes import ProbeContext, ProbeResult
from asdt.contracts.stops import Stop
from asdt.engine.briefs.brief import StepInputs, gather_inputs
from asdt.engine.context import RunContext
from asdt.engine.edits.attempts import judge_again
from asdt.engine.edits.validation import take_baseline
from asdt.engine.model_step import OpenStep
from asdt.engine.payloads import checked_payload, clean_payload
from asdt.engine.results import StepOutput, finished_step, unfinished_step
from asdt.engine.reuse import is_unchanged, observe_tree, why_stale
from asdt.engine.schedule import Job
from asdt.engine.step_state import Answerer
from asdt.files.access import redact
from asdt.git.repository import earlier_paths
from asdt.store.records import Records

# MERGED: A probe step: a plugin's function, run without a model.


def run_probe(context: RunContext, job: Job, inputs: StepInputs) -> Artifact:
    """The probe's result, not yet saved. It raises whatever the probe raises."""
    result = context.specialists.probe(job.specialist.id, job.step.uses)(
        ProbeContext(
            root=context.tree.root,
            request=context.request(job),
            inputs=inputs.inputs,
            files=context.tree,
            codebase=context.codebase,
            run=context.commands.run,
            trusted=context.is_trusted(),
            since=job.since,
            changed=earlier_paths(context.tree.root, job.since) if job.since else {},
        )
    )
    if not isinstance(result, ProbeResult):
        raise TypeError(f"it returned {type(result).__name__}, and not asdt.ProbeResult")
    payload = result.payload
    return context.artifact(
        job,
        payload=checked_payload(inputs.schema, payload)
        if inputs.schema
        else clean_payload(payload),
        kind="evidence",
        open_items=[*inputs.open_items, *map(redact, result.open_items)],
        input_hashes=inputs.input_hashes,
    )


def store_probe_result(
    context: RunContext, job: Job, found: Artifact, stored: Artifact | None, edits_seen: int
) -> Artifact:
    """Store what a probe found, unless it is `stored` over again.

    Where only the change's own edits made the difference, the new evidence keeps the old one's
    identity, so that the steps which read it are not paid for again.
    """
    trees = Records(context.store, context.project_id, "probed-tree", Observation)
    key = f"{found.change}:{found.topic_key}"
    is_same = stored and (stored.payload, stored.open_items) == (found.payload, found.open_items)
    last = trees.get(key) if stored and not (is_same or job.step.follows_edits) else None
    if (
        stored
        and last
        and last.arguments
        == {"found": artifact_identity(stored)}  # or another clone has probed since
        and last.edits_seen < edits_seen
        and stored.input_hashes == found.input_hashes
        and is_unchanged(context, last)
    ):
        found = evolve(found, provenance=Provenance(same_as=artifact_identity(stored)))
    kept = stored if stored and is_same else context.store.save_artifact(found)
    trees.put(
        key, evolve(observe_tree(context, edits_seen), arguments={"found": artifact_identity(kept)})
    )
    return kept


# MERGED: Begins a step: finishes it if that takes no model, and otherwise opens its brief.


def begin_step(context: RunContext, job: Job, answerer: Answerer | None) -> StepOutput | OpenStep:
    model = answerer.model if answerer else None
    if job.step.kind == "inline":
        return finished_step(job, "ran")
    context.commands.raise_if_cancelled()
    if context.stop:
        return unfinished_step(job, "skipped", "blocked", context.stop)
    if context.assignment and job.run_writes and answerer:
        take_baseline(context, job)
    inputs = gather_inputs(context, job)
    stored = None if job.is_fresh else context.latest(job.step.output)
    if job.step.kind == "probe":
        return _probe(context, job, inputs, stored)
    why = _why_again(context, job, stored, inputs, model) if stored else ""
    failures = ""
    if stored and not why:
        if job.step.writes:
            stored, failures = judge_again(context, job, stored)
        if not (failures and answerer):
            return finished_step(job, "reused", stored)
        why = "its edits do not pass"
    if not answerer:
        return _skip(job, inputs)
    if model and (spent := context.budget.check()):
        return unfinished_step(job, "skipped", "blocked", spent, inputs.missing)
    step = OpenStep.begin(context, job, inputs, answerer, why, failures)
    context.emit("step_started", job, step.state.detail)
    return step


def _why_again(
    context: RunContext, job: Job, stored: Artifact, inputs: StepInputs, model: str | None
) -> str:
    why = why_stale(context, _own_revision(context, job, stored), inputs, model)
    if why or not (job.step.writes and stored.provenance.blockers):
        return why
    # Judged here, edits that another clone held back or undid would pass as none at all.
    work = context.work.get()
    is_ours = work.held if "held" in stored.payload else work.attempts
    return "" if is_ours else "its unsettled edits are not in this clone"


def _own_revision(context: RunContext, job: Job, latest: Artifact) -> Artifact:
    """What this step stored, looking past the work of any step that only revises it."""
    revisers = {
        step.name
        for step in job.specialist.workflow.steps
        if step.output == job.step.output and step.output in step.inputs and step is not job.step
    }
    return context.latest(job.step.output, passing_over=revisers) or latest


def _probe(
    context: RunContext, job: Job, inputs: StepInputs, stored: Artifact | None
) -> StepOutput:
    # A probe may look at anything, so it always runs. The same result is not stored again.
    context.emit("step_started", job)
    edits_seen = len(context.journal)
    try:
        found = run_probe(context, job, inputs)
    except Exception as error:  # a probe is anybody's code
        stop = Stop("error", f"{type(error).__name__}: {error}", f"fix the probe '{job.step.uses}'")
        return unfinished_step(job, "failed", "failed", stop, inputs.missing)
    kept = store_probe_result(context, job, found, stored, edits_seen)
    if kept is stored:
        return finished_step(job, "reused", kept, "it found the same as before")
    return finished_step(job, "ran", kept)


def _skip(job: Job, inputs: StepInputs) -> StepOutput:
    # The specialist's own outputs are missing because their steps were skipped, as is said already.
    own = job.specialist.outputs
    missing = [key for key in inputs.missing if key not in own]
    if job.step.writes:
        stop = Stop("needs_model", "it writes files, and needs a model")
        return unfinished_step(job, "skipped", "blocked", stop, missing)
    return unfinished_step(job, "skipped", "partial", Stop("needs_model", "no model"), missing)
