"""Records each attempt at a step that writes, and says when to stop trying."""

from collections.abc import Sequence
from itertools import takewhile

from attrs import evolve

from asdt.contracts.assignments import Attempt, AttemptLimit
from asdt.engine.gate import GateResult
from asdt.engine.services import RunContext
from asdt.workspace.access import redact

_ERROR_CHARACTERS = 2_000


def describe_attempt(
    gate_result: GateResult, *, summary: str, files: Sequence[str], seconds: float
) -> Attempt:
    attempt = Attempt(
        outcome="passed",
        summary=summary[:_ERROR_CHARACTERS],
        files=tuple(map(redact, files)),
        commit=gate_result.commit,
        seconds=seconds,
    )
    if not gate_result.blockers:
        return attempt
    from asdt.workspace.failures import error_signature

    is_progress = bool(files) and not gate_result.faults
    # Where the rejected files are kept differs each time.
    error = gate_result.output or gate_result.blockers[0].partition(" (the rejected")[0]
    return evolve(
        attempt,
        outcome="waiting" if gate_result.stops else "progress" if is_progress else "failed",
        reason="; ".join(gate_result.blockers),
        error=error[-_ERROR_CHARACTERS:],
        signature=error_signature(error),
        failures=sum(len(each.failures) or 1 for each in gate_result.verdict.failed)
        + len(gate_result.unmet),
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
