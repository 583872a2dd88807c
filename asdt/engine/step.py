"""Begins a step: finishes the step if no model is needed, and otherwise opens its brief."""

from collections.abc import Callable

from asdt.contracts.artifacts import Artifact
from asdt.contracts.specialists import Tier
from asdt.contracts.stops import Stop
from asdt.engine.briefs.brief import StepInputs, gather_inputs
from asdt.engine.briefs.prompt import CHARACTERS_PER_TOKEN
from asdt.engine.context import RunContext
from asdt.engine.edits.attempts import recheck_stored_step
from asdt.engine.edits.baseline import take_baseline
from asdt.engine.edits.changed_settings import changed_settings_stop
from asdt.engine.model_step import OpenStep, skipped_artifact
from asdt.engine.probe_step import run_probe_step
from asdt.engine.proof.written_tests import put_in
from asdt.engine.results import StepOutput, finished_step, unfinished_step
from asdt.engine.reuse import restore_answer_to_piece, why_stale
from asdt.engine.schedule import Job
from asdt.engine.step_state import Answerer
from asdt.engine.stop_storage import stops_of


def begin_step(
    context: RunContext, job: Job, answerer_for: Callable[[Tier], Answerer] | None
) -> StepOutput | OpenStep:
    """Return the step's output or, if the step needs an answer, the open step.

    With no `answerer_for`, a model step that cannot be reused is skipped.
    """
    model = answerer_for(job.step.tier).model if answerer_for else None
    if job.step.kind == "inline":
        return finished_step(job, "ran")
    context.commands.raise_if_cancelled()
    stop = context.stop or changed_settings_stop(context)[0]
    needs_baseline = context.assignment and job.run_writes and answerer_for
    if stop := stop or (take_baseline(context, job) if needs_baseline else None):
        return unfinished_step(job, "skipped", "blocked", stop)
    put_in(context, job, held_back=False)  # after the baseline, which they would fail
    inputs = gather_inputs(context, job)
    restore_answer_to_piece(context, job, inputs)
    stored = None if job.is_fresh else context.latest(job.step.output)
    if job.step.kind == "probe":
        return run_probe_step(context, job, inputs, stored)
    rerun_reason = _why_run_again(context, job, stored, inputs, model) if stored else ""
    feedback = ""
    if stored and not rerun_reason:
        if job.step.writes:
            stored, feedback = recheck_stored_step(context, job, stored)
        if not (feedback and answerer_for):
            return finished_step(job, "reused", stored)
        rerun_reason = "its edits do not pass"
    if inputs.is_idle:
        skipped = skipped_artifact(context, job, inputs.hashes, inputs.input_hashes)
        return finished_step(job, "ran", context.store.save_artifact(skipped))
    if not answerer_for:
        return _skip_without_model(job, inputs)
    if model and (budget_stop := context.budget.check()):
        return unfinished_step(job, "skipped", "blocked", budget_stop, inputs.missing)
    steps = _steps_in_brief(context, inputs, answerer_for)
    step = OpenStep.begin(context, steps, answerer_for, rerun_reason, feedback)
    context.emit("step_started", job, step.state.detail)
    return step


def _steps_in_brief(
    context: RunContext, first: StepInputs, answerer_for: Callable[[Tier], Answerer]
) -> list[StepInputs]:
    """Return the steps to answer together. One that could be reused afterwards is left out."""
    steps = [first]
    # Instructions are never cut, and must leave room for the request and the inputs.
    room = context.settings.context.budget * CHARACTERS_PER_TOKEN // 2
    for job in first.job.joined:
        if sum(len(each.step.instructions) for each in (job, *(s.job for s in steps))) > room:
            break
        inputs = gather_inputs(context, job, steps)
        restore_answer_to_piece(context, job, inputs)
        is_affected = inputs.upcoming or any(job.step.output == s.job.step.output for s in steps)
        stored = None if is_affected or job.is_fresh else context.latest(job.step.output)
        model = answerer_for(job.step.tier).model
        if not stored or _why_run_again(context, job, stored, inputs, model):
            steps.append(inputs)
        elif stops_of(stored):
            break
    return steps


def _why_run_again(
    context: RunContext, job: Job, stored: Artifact, inputs: StepInputs, model: str | None
) -> str:
    """Return why a stored step cannot be reused, or "" if it can."""
    rerun_reason = why_stale(context, _own_revision(context, job, stored), inputs, model)
    if rerun_reason or not (job.step.writes and stops_of(stored)):
        return rerun_reason
    # Edits that another clone held or undid are not here, so the gate would see none, and pass.
    work = context.work.get()
    has_edits_here = work.held if "held" in stored.payload else work.attempts
    return "" if has_edits_here else "its blocked edits are not in this clone"


def _own_revision(context: RunContext, job: Job, latest: Artifact) -> Artifact:
    """Return the revision that this step stored, ignoring those of steps that revise it."""
    revisers = {
        step.name
        for step in job.specialist.workflow.steps
        if step.output == job.step.output and step.output in step.inputs and step is not job.step
    }
    return context.latest(job.step.output, skipping_steps=revisers) or latest


def _skip_without_model(job: Job, inputs: StepInputs) -> StepOutput:
    # The specialist's own outputs are missing because their steps were skipped, which is reported.
    own_outputs = job.specialist.outputs
    missing = [key for key in inputs.missing if key not in own_outputs]
    if job.step.writes:
        stop = Stop("needs_model", "it writes files, and needs a model")
        return unfinished_step(job, "skipped", "blocked", stop, missing)
    return unfinished_step(job, "skipped", "partial", Stop("needs_model", "no model"), missing)
