"""Completes the answer to a step that has a `role`, and finds the faults to send back."""

from collections.abc import Mapping
from typing import Any

from asdt.contracts.artifacts import Artifact
from asdt.engine.advice.claims import Experiments, mark_claims, why_not_run
from asdt.engine.advice.document import Document
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job

MAX_SEND_BACKS = 2  # after these, a claim that its experiment did not show is stored as assumed
_MAX_FAULTS = 20


def complete_advice(
    context: RunContext,
    job: Job,
    payload: dict[str, Any],
    made: Mapping[str, Artifact],
    experiments: Experiments,
) -> list[str]:
    """Mark the payload's claims and finish its document. Return what the model should correct.

    `made` has the artifacts of the same answer's earlier steps, which are not stored yet.
    """
    faults = mark_claims(context, job, payload, experiments)
    if job.step.role == "document":
        inputs = {key: context.input(job, key) for key in job.step.inputs} | dict(made)
        artifacts = [artifact for artifact in inputs.values() if artifact]
        # Only in a step with a role did asdt give the marks.
        marked = [a.payload for a in artifacts if (step := context.step_of(a)) and step.role]
        claims = [claim for each in (*marked, payload) for claim in each.get("claims", ())]
        payloads = {artifact.topic_key: artifact.payload for artifact in artifacts}
        document = Document(payload["markdown"], claims, payloads)
        faults = document.faults(context.tree)[:_MAX_FAULTS] + faults
        payload["markdown"] = document.finished()
    return faults


def advice_open_items(context: RunContext, job: Job, payload: Mapping[str, Any]) -> list[str]:
    why = job.step.role and why_not_run(context, payload)
    return [f"no experiment was run: {why}"] if why else []
