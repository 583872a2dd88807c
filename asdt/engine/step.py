"""Begins a step: finishes it if that takes no model, and otherwise opens its brief."""

from asdt.contracts.artifacts import (
    Artifact,
)
from asdt.contracts.stops import Stop
from asdt.engine.briefs.brief import StepInputs, gather_inputs
from asdt.engine.context import RunContext
from asdt.engine.edits.attempts import judge_again
from asdt.engine.edits.validation import take_baseline
from asdt.engine.model_step import OpenStep
from asdt.engine.probe_step import run_probe_step
from asdt.engine.results import StepOutput, finished_step, unfinished_step
from asdt.engine.reuse import why_stale
from asdt.engine.schedule import Job
from asdt.engine.step_state import Answerer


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
        return run_probe_step(context, job, inputs, stored)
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


def _skip(job: Job, inputs: StepInputs) -> StepOutput:
    # The specialist's own outputs are missing because their steps were skipped, as is said already.
    own = job.specialist.outputs
    missing = [key for key in inputs.missing if key not in own]
    if job.step.writes:
        stop = Stop("needs_model", "it writes files, and needs a model")
        return unfinished_step(job, "skipped", "blocked", stop, missing)
    return unfinished_step(job, "skipped", "partial", Stop("needs_model", "no model"), missing)
