"""A probe step: a plugin's function, run without a model."""

from functools import partial

from asdt.contracts.artifacts import Artifact
from asdt.contracts.probes import ProbeContext, ProbeResult
from asdt.engine.briefs import Basis
from asdt.engine.payloads import clean_payload, conforming
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.workspace.access import as_safe_text
from asdt.workspace.commands import run_command


def run_probe(services: Services, job: Job, basis: Basis) -> Artifact:
    """The probe's result, not yet saved. It raises whatever the probe raises."""
    result = services.roster.probe(job.specialist.id, job.step.uses)(
        ProbeContext(
            root=services.tree.root,
            request=services.change.request,
            inputs=basis.inputs,
            files=services.tree,
            run=partial(run_command, cwd=services.tree.root),
            trusted=services.is_trusted(),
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
