"""Decides whether a step's edits pass, by running each gate check, and commits those that do."""

from asdt.contracts.stops import Stop
from asdt.engine.edits.commit import commit_edits
from asdt.engine.edits.gate_checks import GATE_CHECKS, GateResult, Submission
from asdt.files.access import redact
from asdt.git.commits import CommitRefused, InseparableChanges


def run_gate(submission: Submission) -> GateResult:
    result = GateResult()
    for check in GATE_CHECKS.values():
        check(submission, result)
        if result.skips_later_checks:
            break
    assignment = submission.context.assignment
    if assignment and assignment.commits and _may_commit(submission, result):
        _commit(submission, result)
    result.for_user += submission.questions
    return result


def _may_commit(submission: Submission, result: GateResult) -> bool:
    if result.forbids_commit or submission.questions:
        return False
    if not result.stops:
        return True
    # Unfinished work is committed only if there are pre-commit commands, and they have passed.
    commands = submission.context.settings.validation.pre_commit
    exit_codes = {outcome.command: outcome.exit_code for outcome in result.validation.outcomes}
    return bool(commands) and all(exit_codes.get(redact(command)) == 0 for command in commands)


def _commit(submission: Submission, result: GateResult) -> None:
    message = str(submission.payload.get("summary", ""))
    message += "".join(f"\n\nOpen at this commit: {stop.reason}" for stop in result.stops)
    try:
        result.commit = commit_edits(submission.context, submission.job, message)
    except InseparableChanges as error:
        result.for_user.append(Stop("needs_manual_fix", f"not committed: {error}"))
    except CommitRefused as error:
        result.faults.append(Stop("needs_guidance", "not committed: a git hook refused the commit"))
        result.output += f"\n\n{redact(str(error))}"
