"""Runs a probe step, which calls a plugin's function in place of a model."""

from attrs import evolve

from asdt.contracts.artifacts import (
    Artifact,
    Observation,
    Provenance,
    artifact_identity,
)
from asdt.contracts.probes import ProbeContext, ProbeResult
from asdt.contracts.stops import Stop
from asdt.engine.briefs.brief import StepInputs
from asdt.engine.context import RunContext
from asdt.engine.payloads import checked_payload, clean_payload
from asdt.engine.results import StepOutput, finished_step, unfinished_step
from asdt.engine.reuse import is_unchanged, observe_tree
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.git.repository import earlier_paths
from asdt.store.records import Records


def run_probe_step(
    context: RunContext, job: Job, inputs: StepInputs, stored: Artifact | None
) -> StepOutput:
    # A probe may look at anything, so it always runs. The same result is not stored again.
    context.emit("step_started", job)
    edits_seen = len(context.journal)
    try:
        found = _call_probe(context, job, inputs)
    except Exception as error:  # a probe is anybody's code
        stop = Stop("error", f"{type(error).__name__}: {error}", f"fix the probe '{job.step.uses}'")
        return unfinished_step(job, "failed", "failed", stop, inputs.missing)
    kept = _store_result(context, job, found, stored, edits_seen)
    if kept is stored:
        return finished_step(job, "reused", kept, "it found the same as before")
    return finished_step(job, "ran", kept)


def _call_probe(context: RunContext, job: Job, inputs: StepInputs) -> Artifact:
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


def _store_result(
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
