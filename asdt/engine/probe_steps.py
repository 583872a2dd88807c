"""A probe step: a plugin's function, run without a model."""

from functools import partial

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Observation, Provenance, identity
from asdt.contracts.probes import ProbeContext, ProbeResult
from asdt.engine.briefs import Basis
from asdt.engine.payloads import clean_payload, conforming
from asdt.engine.planning import Job
from asdt.engine.reuse import observe_tree, still_holds
from asdt.engine.services import Services
from asdt.memory.records import Records
from asdt.workspace.access import as_safe_text
from asdt.workspace.commands import run_command
from asdt.workspace.git.differences import earlier_paths


def run_probe(services: Services, job: Job, basis: Basis) -> Artifact:
    """The probe's result, not yet saved. It raises whatever the probe raises."""
    result = services.roster.probe(job.specialist.id, job.step.uses)(
        ProbeContext(
            root=services.tree.root,
            request=services.request(job),
            inputs=basis.inputs,
            files=services.tree,
            codebase=services.codebase,
            run=partial(run_command, cwd=services.tree.root),
            trusted=services.is_trusted(),
            since=job.since,
            changed=earlier_paths(services.tree.root, job.since) if job.since else {},
        )
    )
    if not isinstance(result, ProbeResult):
        raise TypeError(f"it returned {type(result).__name__}, and not asdt.ProbeResult")
    payload = result.payload
    return services.artifact(
        job,
        payload=conforming(basis.schema, payload) if basis.schema else clean_payload(payload),
        kind="evidence",
        open_items=[*basis.open_items, *map(as_safe_text, result.open_items)],
        input_hashes=basis.input_hashes,
    )


def keep_evidence(
    services: Services, job: Job, found: Artifact, stored: Artifact | None, edits_seen: int
) -> Artifact:
    """Store what a probe found, unless it is `stored` over again.

    Where only the change's own edits made the difference, the new evidence keeps the old one's
    identity, so that the steps which read it are not paid for again.
    """
    trees = Records(services.store, services.project, "probed-tree", Observation)
    key = f"{found.change}:{found.topic_key}"
    is_same = stored and (stored.payload, stored.open_items) == (found.payload, found.open_items)
    last = trees.get(key) if stored and not (is_same or job.step.follows_edits) else None
    if (
        stored
        and last
        and last.arguments == {"found": identity(stored)}  # or another clone has probed since
        and last.edits_seen < edits_seen
        and stored.input_hashes == found.input_hashes
        and still_holds(services, last)
    ):
        found = evolve(found, provenance=Provenance(same_as=identity(stored)))
    kept = stored if stored and is_same else services.store.save_artifact(found)
    trees.put(key, evolve(observe_tree(services, edits_seen), arguments={"found": identity(kept)}))
    return kept
