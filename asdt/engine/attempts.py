"""Records each attempt at a step that writes, and says when to stop trying."""

from collections.abc import Sequence
from itertools import takewhile

from attrs import evolve

from asdt.contracts.assignments import Attempt, Stop
from asdt.engine.gate import Judgement
from asdt.engine.services import Services
from asdt.workspace.access import as_safe_text

_ERROR_CHARACTERS = 2_000


def describe_attempt(
    judgement: Judgement, *, summary: str, files: Sequence[str], seconds: float
) -> Attempt:
    attempt = Attempt(
        outcome="passed",
        summary=summary[:_ERROR_CHARACTERS],
        files=tuple(map(as_safe_text, files)),
        commit=judgement.commit,
        seconds=seconds,
    )
    if not judgement.blockers:
        return attempt
    from asdt.workspace.failures import signature

    is_progress = bool(files) and not judgement.faults
    # Where the rejected files are kept differs each time.
    error = judgement.output or judgement.blockers[0].partition(" (the rejected")[0]
    return evolve(
        attempt,
        outcome="waiting" if judgement.stops else "progress" if is_progress else "failed",
        reason="; ".join(judgement.blockers),
        error=error[-_ERROR_CHARACTERS:],
        signature=signature(error),
        failures=sum(len(each.failures) or 1 for each in judgement.verdict.failed)
        + len(judgement.unmet),
    )


def record_attempt(services: Services, attempt: Attempt, first: int) -> Stop:
    """`first` is the place in the record of this run's first attempt."""
    attempts = (*services.work.get().attempts, attempt)
    stop = _why_stop(services, attempts, first)
    # An answer that passed has yet to be stored, after which its brief never comes again.
    reply = services.work.get().reply if attempt.outcome == "passed" else None
    services.work.update(lambda work: evolve(work, attempts=attempts, stop=stop, reply=reply))
    return stop


def explain(services: Services, stop: Stop) -> str:
    limits, assignment = services.settings.execution, services.assignment
    return {
        "same error": f"the same error came {assignment and assignment.same_error_limit} times",
        "no progress": "the attempts have stopped making progress",
        "failures": f"{limits.max_consecutive_failures} attempts in a row failed "
        "(execution.max_consecutive_failures)",
        "iterations": "the limit of iterations is reached (execution.max_iterations)",
    }[stop]


def _why_stop(services: Services, every: Sequence[Attempt], first: int) -> Stop:
    limits, assignment, last = services.settings.execution, services.assignment, every[-1]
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
