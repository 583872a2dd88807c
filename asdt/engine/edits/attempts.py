"""Runs the gate on each attempt at a step that writes, and decides whether to try again."""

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
from asdt.engine.edits.validation import has_later_edits, still_passes
from asdt.engine.payloads import questions_in
from asdt.engine.proof.written_tests import change_log, without_held_back
from asdt.engine.schedule import Job
from asdt.engine.step_state import StepState
from asdt.engine.stop_storage import stops_of, with_stops
from asdt.files.access import redact

_MAX_STORED_CHARACTERS = 2_000


def check_attempt(context: RunContext, job: Job, state: StepState, answer: Artifact) -> Artifact:
    """Run the gate, and return the answer with its changed files, validation and stops.

    Raise `AttemptFailed` instead if the model should make another attempt.
    """
    # Store the reply first: it is paid for, and validation may be killed.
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
    if context.assignment and context.assignment.is_reproducing:
        reproduction = change_log(context).get().reproduction
        answer = evolve(answer, payload=without_held_back(answer.payload, reproduction))
    summary = str(answer.payload.get("summary", ""))
    attempt = _describe_attempt(gate_result, state, summary=summary, files=files, seconds=seconds)
    limit = _record_attempt(context, attempt, state.first_attempt)
    if gate_result.invites_retry and not limit:
        # A caller may stop at this failure, and approve it instead of trying again.
        context.approvals.set_pending(gate_result.approval_keys)
        raise AttemptFailed(f"{gate_result.feedback}\n\n{_retry_advice(gate_result)}")
    if limit and context.assignment:
        reason = f"stopped: {_describe_limit(context, limit)}"
        gate_result.for_user.append(Stop("needs_guidance", reason))
    return _with_gate_result(
        context, _with_changed_files(context, job, answer, state.edits_seen), gate_result
    )


def record_unanswered_attempt(context: RunContext, job: Job, state: StepState, cause: Stop) -> str:
    """Record an attempt that gave no answer. Return the limit that was reached, or "" if none."""
    faults = [cause]
    if state.breaches.reasons:
        faults.append(state.breaches.as_stop())
        context.work.add_remark(faults[-1].text)
    files = _edited_since(context, job, state.attempt_edits_seen)
    seconds = time.time() - state.attempt_began
    attempt = _describe_attempt(
        GateResult(faults=faults), state, summary="", files=files, seconds=seconds
    )
    limit = _record_attempt(context, attempt, state.first_attempt)
    return _describe_limit(context, limit) if limit else ""


def recheck_stored_step(context: RunContext, job: Job, stored: Artifact) -> tuple[Artifact, str]:
    """Run the gate again on a reusable step, if its stored result may be out of date.

    Return the current artifact, and feedback if a new attempt could fix what fails.
    """
    provenance = stored.provenance
    needs_no_validation = not provenance.wrote or (
        provenance.is_validated and (still_passes(context) or has_later_edits(context, job))
    )
    # `proof` may have become required since.
    work = change_log(context).get()
    is_unproven = work.proof and work.proof.status == "unproven" and not work.proof.is_approved
    if provenance.wrote and is_unproven and context.settings.proof == "required":
        needs_no_validation = needs_no_validation and bool(job.later_writers)
    if needs_no_validation and not stops_of(stored) and not _awaits_commit(context):
        return stored, ""
    questions, edits_seen = questions_in(job.step.schema, stored.payload), len(context.journal)
    try:
        gate_result = run_gate(
            Submission(
                context=context,
                job=job,
                payload=stored.payload,
                questions=questions,
                is_stored=True,
            )
        )
    finally:
        Guard(context, job).stop_watching()
    updated = _with_gate_result(context, stored, gate_result)
    if _edited_since(context, job, edits_seen):  # held edits were made, or a formatter ran
        updated = _with_changed_files(context, job, updated, 0)
    if updated != stored:
        provenance = evolve(updated.provenance, brief_id="")
        stored = context.store.save_artifact(evolve(updated, provenance=provenance, usage=Usage()))
    return stored, gate_result.feedback if gate_result.invites_retry else ""


def _describe_attempt(
    gate_result: GateResult, state: StepState, *, summary: str, files: Sequence[str], seconds: float
) -> Attempt:
    attempt = Attempt(
        outcome="passed",
        summary=summary[:_MAX_STORED_CHARACTERS],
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
        error=error[-_MAX_STORED_CHARACTERS:],
        signature=error_signature(error),
        failures=sum(len(outcome.failures) or 1 for outcome in failed) + len(gate_result.unmet),
        failed_command=failed[0].command if has_failed else "",
        has_scope_violation=bool(state.breaches.reasons),
    )


def _record_attempt(context: RunContext, attempt: Attempt, first_attempt: int) -> AttemptLimit:
    """Store the attempt, and return the limit that it reaches, or "" if none.

    `first_attempt` is the index of this run's first attempt in `WorkState.attempts`.
    """
    attempts = (*context.work.get().attempts, attempt)
    limit = _limit_reached(context, attempts, first_attempt)
    # Keep a reply that passed, since its artifact is not stored yet. Once the artifact is stored,
    # the brief's id never comes up again.
    reply = context.work.get().reply if attempt.outcome == "passed" else None
    context.work.update(lambda work: evolve(work, attempts=attempts, stop=limit, reply=reply))
    return limit


def _limit_reached(
    context: RunContext, all_attempts: Sequence[Attempt], first_attempt: int
) -> AttemptLimit:
    limits, assignment, last = context.settings.execution, context.assignment, all_attempts[-1]
    if last.outcome in ("passed", "waiting"):
        return ""
    counts_from = first_attempt
    if assignment and assignment.counts_from is not None:
        counts_from = assignment.counts_from
    if len(all_attempts) - counts_from >= limits.max_iterations:
        return "iterations"
    attempts = all_attempts[first_attempt:]
    if assignment and assignment.same_error_limit:
        failed = [attempt.signature for attempt in attempts if attempt.outcome == "failed"]
        if failed.count(last.signature) >= assignment.same_error_limit:
            return "same error"
    stall_seconds = assignment.stall_seconds if assignment else None
    if stall_seconds and _seconds_without_progress(attempts) >= stall_seconds:
        return "no progress"
    in_a_row = list(takewhile(lambda attempt: attempt.outcome == "failed", reversed(attempts)))
    return "failures" if len(in_a_row) >= limits.max_consecutive_failures else ""


def _seconds_without_progress(attempts: Sequence[Attempt]) -> float:
    """Return the model's time since the number of failures last fell to a new low.

    Time spent on validation does not count.
    """
    fewest, seconds = attempts[0].failures, 0.0
    for attempt in attempts:
        seconds += attempt.seconds
        if 0 < attempt.failures < fewest:
            fewest, seconds = attempt.failures, 0
    return seconds


def _describe_limit(context: RunContext, limit: AttemptLimit) -> str:
    limits, assignment = context.settings.execution, context.assignment
    return {
        "same error": f"the same error came {assignment and assignment.same_error_limit} times",
        "no progress": "the attempts have stopped making progress",
        "failures": f"{limits.max_consecutive_failures} attempts in a row failed "
        "(execution.max_consecutive_failures)",
        "iterations": "the limit of iterations is reached (execution.max_iterations)",
    }[limit]


def _retry_advice(gate_result: GateResult) -> str:
    failed = gate_result.validation.failed
    if (
        failed
        and all(outcome.has_only_old_failures for outcome in failed)
        and not gate_result.unmet
    ):
        return (
            "No failure is new. If fixing these is not part of the work, answer again with no "
            "further edit, and the user will be asked to accept them."
        )
    return gate_result.retry_advice


def _awaits_commit(context: RunContext) -> bool:
    is_committing = context.assignment and context.assignment.commits
    return bool(is_committing and not context.work.get().commits)


def _edited_since(context: RunContext, job: Job, edits_seen: int) -> list[str]:
    return sorted(
        {edit.path for edit in context.journal.edits[edits_seen:] if edit.step == job.journal_name}
    )


def _with_changed_files(
    context: RunContext, job: Job, artifact: Artifact, first_edit: int
) -> Artifact:
    wrote = context.journal.changed_by(job.journal_name, first_edit)
    return evolve(
        artifact,
        payload={**artifact.payload, "changed_files": [redact(path) for path in wrote]},
        provenance=evolve(artifact.provenance, wrote=wrote, edits_seen=len(context.journal)),
    )


def _with_gate_result(context: RunContext, artifact: Artifact, gate_result: GateResult) -> Artifact:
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
