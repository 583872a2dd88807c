"""Runs a probe step, which calls a plugin's function in place of a model."""

from collections.abc import Sequence

from attrs import evolve, frozen

from asdt.contracts.artifacts import (
    Artifact,
    Observation,
    Provenance,
    artifact_identity,
)
from asdt.contracts.errors import ConfigError
from asdt.contracts.probes import ProbeContext, ProbeResult
from asdt.contracts.stops import Stop
from asdt.engine.briefs.brief import StepInputs
from asdt.engine.context import RunContext
from asdt.engine.payloads import checked_payload, clean_payload
from asdt.engine.results import StepOutput, finished_step, unfinished_step
from asdt.engine.reuse import observation_holds, observe_tree
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.git.repository import earlier_paths
from asdt.store.records import Records


@frozen
class _CancellableFiles:
    """The tree, for a probe. A long probe keeps reading, so a read is where it can be stopped."""

    _context: RunContext

    def paths(self) -> Sequence[str]:
        return self._context.tree.paths()

    def read(self, path: str) -> str:
        self._context.commands.raise_if_cancelled()
        return self._context.tree.read(path)


def run_probe_step(
    context: RunContext, job: Job, inputs: StepInputs, stored: Artifact | None
) -> StepOutput:
    """Run the probe. It may read anything, so it runs even if a result is stored."""
    context.emit("step_started", job)
    edits_seen = len(context.journal)
    try:
        evidence = _call_probe(context, job, inputs)
    except ConfigError as error:  # the user's input is at fault, and the message has the fix
        return unfinished_step(job, "failed", "failed", Stop("error", str(error)), inputs.missing)
    except Exception as error:  # a probe can come from any plugin
        stop = Stop("error", f"{type(error).__name__}: {error}", f"fix the probe '{job.step.uses}'")
        return unfinished_step(job, "failed", "failed", stop, inputs.missing)
    current = _store_result(context, job, evidence, stored, edits_seen)
    if current is stored:
        return finished_step(job, "reused", current, "it found the same as before")
    return finished_step(job, "ran", current)


def _call_probe(context: RunContext, job: Job, inputs: StepInputs) -> Artifact:
    """Return the probe's result as an unsaved artifact. The probe's errors are not caught."""
    # A worktree's variables put its own programs on the PATH.
    commands = (
        context.commands if context.is_trusted() else evolve(context.commands, environment={})
    )
    result = context.specialists.probe(job.specialist.id, job.step.uses)(
        ProbeContext(
            root=context.tree.root,
            request=context.request(job),
            inputs=inputs.inputs,
            files=_CancellableFiles(context),
            codebase=context.codebase,
            run=commands.run,
            trusted=context.is_trusted(),
            since=job.since,
            changed=earlier_paths(context.tree.root, job.since) if job.since else {},
            sarif_files=context.settings.findings.read_sarif,
        )
    )
    if not isinstance(result, ProbeResult):
        raise TypeError(f"it returned {type(result).__name__}, and not asdt.ProbeResult")
    if inputs.schema:
        payload = checked_payload(inputs.schema, result.payload)
    else:
        payload = clean_payload(result.payload)
    return context.artifact(
        job,
        payload=payload,
        kind="evidence",
        open_items=[*inputs.open_items, *map(redact, result.open_items)],
        input_hashes=inputs.input_hashes,
    )


def _store_result(
    context: RunContext, job: Job, evidence: Artifact, stored: Artifact | None, edits_seen: int
) -> Artifact:
    """Store the probe's evidence and return it, or return `stored` if nothing differs.

    If only the change's own edits made the difference, the new evidence keeps the identity of the
    old, so that the steps which read it are not paid for again.
    """
    # Each record has the tree's hash at the probe's last run, and the identity of what it found.
    probed_trees = Records(context.store, context.project_id, "probed-tree", Observation)
    key = f"{evidence.change}:{evidence.topic_key}"
    if stored and (stored.payload, stored.open_items) == (evidence.payload, evidence.open_items):
        current = stored
    else:
        last_tree = probed_trees.get(key) if stored and not job.step.follows_edits else None
        if (
            stored
            and last_tree
            # These differ if another clone has run the probe since.
            and last_tree.arguments == {"found": artifact_identity(stored)}
            and last_tree.edits_seen < edits_seen
            and stored.input_hashes == evidence.input_hashes
            and observation_holds(context, last_tree)
        ):
            evidence = evolve(evidence, provenance=Provenance(same_as=artifact_identity(stored)))
        current = context.store.save_artifact(evidence)
    tree = observe_tree(context, edits_seen)
    probed_trees.put(key, evolve(tree, arguments={"found": artifact_identity(current)}))
    return current
