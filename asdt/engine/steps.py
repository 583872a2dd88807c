"""Begins a step: finishes it if that takes no model, and otherwise opens its brief."""

from asdt.contracts.artifacts import Artifact
from asdt.engine.briefs import Basis, gather_basis
from asdt.engine.model_steps import OpenStep
from asdt.engine.planning import Job
from asdt.engine.probe_steps import keep_evidence, run_probe
from asdt.engine.results import Ending, finished, unfinished
from asdt.engine.reuse import why_stale
from asdt.engine.services import Services
from asdt.engine.step_state import Answerer
from asdt.engine.validation import take_baseline
from asdt.engine.writing import judge_again


def begin(services: Services, job: Job, answerer: Answerer | None) -> Ending | OpenStep:
    model = answerer.model if answerer else None
    if job.step.kind == "inline":
        return finished(job, "ran")
    if services.obstacle:
        return unfinished(job, "skipped", "blocked", services.obstacle, ())
    if services.assignment and job.run_writes and answerer:
        take_baseline(services, job)
    basis = gather_basis(services, job)
    stored = None if job.is_fresh else services.latest(job.step.output)
    if job.step.kind == "probe":
        return _probe(services, job, basis, stored)
    why = _why_again(services, job, stored, basis, model) if stored else ""
    failures = ""
    if stored and not why:
        if job.step.writes:
            stored, failures = judge_again(services, job, stored)
        if not (failures and answerer):
            return finished(job, "reused", stored)
        why = "its edits do not pass"
    if not answerer:
        return _skip(job, basis)
    if spent := model and services.budget.why_spent():
        return unfinished(job, "skipped", "blocked", spent, basis.open_items)
    step = OpenStep.begin(services, job, basis, answerer, why, failures)
    services.announce("step_started", job, step.state.detail)
    return step


def _why_again(
    services: Services, job: Job, stored: Artifact, basis: Basis, model: str | None
) -> str:
    why = why_stale(services, _own_revision(services, job, stored), basis, model)
    if why or not (job.step.writes and stored.provenance.blockers):
        return why
    # Judged here, edits that another clone held back or undid would pass as none at all.
    work = services.work.get()
    is_ours = work.held if "held" in stored.payload else work.attempts
    return "" if is_ours else "its unsettled edits are not in this clone"


def _own_revision(services: Services, job: Job, latest: Artifact) -> Artifact:
    """What this step stored, looking past the work of any step that only revises it."""
    revisers = {
        step.name
        for step in job.specialist.workflow.steps
        if step.output == job.step.output and step.output in step.inputs and step is not job.step
    }
    return services.latest(job.step.output, passing_over=revisers) or latest


def _probe(services: Services, job: Job, basis: Basis, stored: Artifact | None) -> Ending:
    # A probe may look at anything, so it always runs. The same result is not stored again.
    services.announce("step_started", job)
    edits_seen = len(services.journal)
    try:
        found = run_probe(services, job, basis)
    except Exception as error:  # a probe is anybody's code
        reason = f"{type(error).__name__}: {error}; mend the probe '{job.step.uses}'"
        return unfinished(job, "failed", "failed", reason, basis.open_items)
    kept = keep_evidence(services, job, found, stored, edits_seen)
    if kept is stored:
        return finished(job, "reused", kept, "it found the same as before")
    return finished(job, "ran", kept)


def _skip(job: Job, basis: Basis) -> Ending:
    # The outputs of its own skipped steps are already accounted for.
    own = tuple(f"{key} " for key in job.specialist.outputs)
    missing = [item for item in basis.open_items if not item.startswith(own)]
    if job.step.writes:
        return unfinished(job, "skipped", "blocked", "it writes files, and needs a model", missing)
    return unfinished(job, "skipped", "partial", "no model", missing)
