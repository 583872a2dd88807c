"""A probe step: a plugin's function, run without a model."""

from functools import partial

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Observation, Provenance, artifact_identity
from asdt.contracts.probes import ProbeContext, ProbeResult
from asdt.engine.briefs import StepInputs
from asdt.engine.payloads import checked_payload, clean_payload
from asdt.engine.planning import Job
from asdt.engine.reuse import is_unchanged, observe_tree
from asdt.engine.services import RunContext
from asdt.memory.records import Records
from asdt.workspace.access import redact
from asdt.workspace.commands import run_command
from asdt.workspace.git.differences import earlier_paths


def run_probe(context: RunContext, job: Job, inputs: StepInputs) -> Artifact:
    """The probe's result, not yet saved. It raises whatever the probe raises."""
    result = context.specialists.probe(job.specialist.id, job.step.uses)(
        ProbeContext(
            root=context.tree.root,
            request=context.request(job),
            inputs=inputs.inputs,
            files=context.tree,
            codebase=context.codebase,
            run=partial(run_command, cwd=context.tree.root),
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
    trees = Records(context.store, context.project, "probed-tree", Observation)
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
