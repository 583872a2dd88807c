"""The iterations of a step that writes: each answer is judged, then sent back or stored."""

import time
from collections.abc import Sequence
from itertools import takewhile

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Usage
from asdt.contracts.assignments import Attempt, AttemptLimit, UnvalidatedReply
from asdt.contracts.errors import AttemptFailed
from asdt.contracts.stops import Stop, stop_texts
from asdt.engine.context import RunContext
from asdt.engine.edits.gate import run_gate
from asdt.engine.edits.gate_checks import GateResult, Submission
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.validation import passed_before_later_steps, still_passes
from asdt.engine.payloads import questions_in
from asdt.engine.schedule import Job
from asdt.engine.step_state import StepState
from asdt.engine.stops import with_stops
from asdt.files.access import redact

# MERGED: Records each attempt at a step that writes, and says when to stop trying.


_ERROR_CHARACTERS = 2_000


def describe_attempt(
    gate_result: GateResult, state: StepState, *, summary: str, files: Sequence[str], seconds: float
) -> Attempt:
    attempt = Attempt(
        outcome="passed",
        summary=summary[:_ERROR_CHARACTERS],
        files=tuple(map(redact, files)),
        commit=gate_result.commit,
        seconds=seconds,
    )
    if not (stops := gate_result.stops):
        return attempt
    from asdt.checks.failures import error_signature

    is_progress = bool(files) and not gate_result.faults
    error, failed = gate_result.output or stops[0].reason, gate_result.validation.failed
    has_failed = gate_result.validation.status == "failed"
    return evolve(
        attempt,
        outcome="waiting" if gate_result.for_user else "progress" if is_progress else "failed",
        reason="; ".join(stop_texts(stops)),
        error=error[-_ERROR_CHARACTERS:],
        signature=error_signature(error),
        failures=sum(len(each.failures) or 1 for each in failed) + len(gate_result.unmet),
        failed_command=failed[0].command if has_failed else "",
        has_scope_violation=bool(state.breaches.reasons),
    )


def record_attempt(context: RunContext, attempt: Attempt, first: int) -> AttemptLimit:
    """`first` is the place in the record of this run's first attempt."""
    attempts = (*context.work.get().attempts, attempt)
    stop = _why_stop(context, attempts, first)
    # An answer that passed has yet to be stored, after which its brief never comes again.
    reply = context.work.get().reply if attempt.outcome == "passed" else None
    context.work.update(lambda work: evolve(work, attempts=attempts, stop=stop, reply=reply))
    return stop


def explain_attempt_limit(context: RunContext, stop: AttemptLimit) -> str:
    limits, assignment = context.settings.execution, context.assignment
    return {
        "same error": f"the same error came {assignment and assignment.same_error_limit} times",
        "no progress": "the attempts have stopped making progress",
        "failures": f"{limits.max_consecutive_failures} attempts in a row failed "
        "(execution.max_consecutive_failures)",
        "iterations": "the limit of iterations is reached (execution.max_iterations)",
    }[stop]


def _why_stop(context: RunContext, every: Sequence[Attempt], first: int) -> AttemptLimit:
    limits, assignment, last = context.settings.execution, context.assignment, every[-1]
    attempts, counts_from = every[first:], assignment.counts_from if assignment else None
    if last.outcome in ("passed", "waiting"):
        return ""
    if len(every) - (first if counts_from is None else counts_from) >= limits.max_iterations:
        return "iterations"
    repeats = sum(a.signature == last.signature and a.outcome == "failed" for a in attempts)
    if assignment and assignment.same_error_limit and repeats >= assignment.same_error_limit:
        return "same error"
    if assignment and assignment.stall_seconds and _idle(attempts) >= assignment.stall_seconds:
        return "no progress"
    in_a_row = list(takewhile(lambda attempt: attempt.outcome == "failed", reversed(attempts)))
    return "failures" if len(in_a_row) >= limits.max_consecutive_failures else ""


def _idle(attempts: Sequence[Attempt]) -> float:
    """The model's time since fewer things failed than ever before. Slow tests do not count."""
    fewest, seconds = attempts[0].failures, 0.0
    for attempt in attempts:
        seconds += attempt.seconds
        if 0 < attempt.failures < fewest:
            fewest, seconds = attempt.failures, 0
    return seconds


# MERGED: The iterations of a step that writes: each answer is judged, then sent back or stored.


def judge_attempt(context: RunContext, job: Job, state: StepState, answer: Artifact) -> Artifact:
    """The answer with what was found, or `AttemptFailed` if there is to be another attempt."""
    reply = UnvalidatedReply(state.brief.id, answer.payload, state.usage)
    context.work.update(lambda work: evolve(work, reply=reply))
    seconds = time.time() - state.attempt_began
    files = _edited_since(context, job, state.attempt_edits_seen)
    gate_result = run_gate(
        Submission(
            context=context,
            job=job,
            payload=answer.payload,
            questions=answer.provenance.stops,
            violations=state.breaches,
            made_edits=bool(files),
            first_edit=state.edits_seen,
        )
    )
    summary = str(answer.payload.get("summary", ""))
    attempt = describe_attempt(gate_result, state, summary=summary, files=files, seconds=seconds)
    stop = record_attempt(context, attempt, state.first_attempt)
    if gate_result.invites_retry and not stop:
        context.approvals.set_pending(
            gate_result.approval_keys
        )  # a caller may stop here, and approve
        raise AttemptFailed(f"{gate_result.feedback}\n\n{_what_next(gate_result)}")
    if stop and context.assignment:
        limit = explain_attempt_limit(context, stop)
        gate_result.for_user.append(Stop("needs_guidance", f"stopped: {limit}"))
    return _with_judgement(
        context, _with_files(context, job, answer, state.edits_seen), gate_result
    )


def _what_next(gate_result: GateResult) -> str:
    failed = gate_result.validation.failed
    if failed and all(each.is_as_at_baseline for each in failed) and not gate_result.unmet:
        return (
            "No failure is new. If mending these is not part of the work, answer again with no "
            "further edit, and a person will be asked to accept them."
        )
    return "Mend the cause, then answer again."


def fail_attempt(context: RunContext, job: Job, state: StepState, cause: Stop) -> str:
    """Record an attempt that gave no answer. Returns why to stop, or nothing to go on."""
    faults = [cause]
    if state.breaches.reasons:
        faults.append(state.breaches.as_stop())
        context.work.add_remark(faults[-1].text)
    files = _edited_since(context, job, state.attempt_edits_seen)
    seconds = time.time() - state.attempt_began
    attempt = describe_attempt(
        GateResult(faults=faults), state, summary="", files=files, seconds=seconds
    )
    stop = record_attempt(context, attempt, state.first_attempt)
    return explain_attempt_limit(context, stop) if stop else ""


def judge_again(context: RunContext, job: Job, stored: Artifact) -> tuple[Artifact, str]:
    """Bring a reusable step's verdict up to date. Also returns what a new attempt could mend."""
    provenance = stored.provenance
    is_settled = not provenance.wrote or (
        provenance.is_validated
        and (still_passes(context) or passed_before_later_steps(context, job))
    )
    if is_settled and not provenance.blockers and not _awaits_commit(context):
        return stored, ""
    questions, edits_seen = questions_in(job.step.schema, stored.payload), len(context.journal)
    try:
        gate_result = run_gate(
            Submission(context=context, job=job, payload=stored.payload, questions=questions)
        )
    finally:
        Guard(context, job).stop_watching()
    updated = _with_judgement(context, stored, gate_result)
    if _edited_since(context, job, edits_seen):  # held edits were made, or a formatter ran
        updated = _with_files(context, job, updated, 0)
    if updated != stored:
        provenance = evolve(updated.provenance, brief_id="")
        stored = context.store.save_artifact(evolve(updated, provenance=provenance, usage=Usage()))
    return stored, gate_result.feedback if gate_result.invites_retry else ""


def _awaits_commit(context: RunContext) -> bool:
    is_committing = context.assignment and context.assignment.commits
    return bool(is_committing and not context.work.get().commits)


def _edited_since(context: RunContext, job: Job, edits_seen: int) -> list[str]:
    return sorted({e.path for e in context.journal.edits[edits_seen:] if e.step == job.writer})


def _with_files(context: RunContext, job: Job, artifact: Artifact, since: int) -> Artifact:
    wrote = context.journal.changed_by(job.writer, since)
    return evolve(
        artifact,
        payload={**artifact.payload, "changed_files": [redact(path) for path in wrote]},
        provenance=evolve(artifact.provenance, wrote=wrote, edits_seen=len(context.journal)),
    )


def _with_judgement(context: RunContext, artifact: Artifact, gate_result: GateResult) -> Artifact:
    context.approvals.set_pending(gate_result.approval_keys)
    work = context.work.get()
    payload = {key: value for key, value in artifact.payload.items() if key != "held"}
    payload |= {"held": gate_result.output} if work.held else {}
    artifact = with_stops(artifact, ())  # so that the new stops come after the remarks
    is_validated = gate_result.validation.status in ("passed", "approved")
    artifact = evolve(
        artifact,
        payload={**payload, "validation": gate_result.validation.as_payload()},
        open_items=[*artifact.open_items, *map(redact, work.remarks)],
        provenance=evolve(artifact.provenance, is_validated=is_validated),
    )
    return with_stops(artifact, gate_result.stops)
