"""Decides whether a step's edits pass, by running each gate check, and commits those that do."""

from asdt.contracts.extensions import GateCheck
from asdt.contracts.stops import Stop
from asdt.engine.edits import gate_checks, proof_checks
from asdt.engine.edits.commit import commit_edits, run_hook_on_edits
from asdt.engine.edits.gate_checks import GateResult, Submission
from asdt.files.access import redact
from asdt.git.commits import CommitRefused, InseparableChanges
from asdt.system.git import git_text

_HOOK_NOTE = "\n\nThis is after the project's pre-commit hook changed the files."

# They run in this order, before any plugin's. A later check may read what an earlier one found.
BUILT_IN_CHECKS = (
    gate_checks.check_scope,
    gate_checks.check_overwritten_work,
    gate_checks.check_changed_settings,
    gate_checks.check_held_edits,
    proof_checks.check_held_back_tests,
    gate_checks.check_validation,
    gate_checks.check_changed_settings,
    gate_checks.check_files_changed,
    gate_checks.check_definition_of_done,
    gate_checks.check_weakened_tests,
    gate_checks.check_stale_code,
    gate_checks.check_left_out_edits,
    proof_checks.check_proof,
)
# Tests that are written before their code cannot pass validation.
_REPRODUCE_CHECKS = (
    gate_checks.check_scope,
    gate_checks.check_changed_settings,
    proof_checks.check_reproduction,
)


def run_gate(submission: Submission) -> GateResult:
    result = _run_checks(submission)
    try:
        refusal = None
        for _ in range(2):  # many hooks fail when they fix a file, and pass the second time
            if not _may_commit(submission, result):
                break
            has_changed, refusal = run_hook_on_edits(submission.context, submission.job)
            if has_changed:
                result = _run_checks(submission)
                result.output += _HOOK_NOTE if result.faults else ""
            if not (has_changed and refusal):
                break
        if refusal:
            raise refusal
        if _may_commit(submission, result):
            _commit(submission, result)
    except InseparableChanges as error:
        result.for_user.append(Stop("needs_manual_fix", f"not committed: {error}"))
    except CommitRefused as error:
        result.faults.append(Stop("needs_guidance", "not committed: a git hook refused the commit"))
        result.output += f"\n\n{error}"
    result.for_user += submission.questions
    return result


def _run_checks(submission: Submission) -> GateResult:
    result = GateResult()
    all_checks = submission.context.plugins.listed("gate_checks")
    for check in _REPRODUCE_CHECKS if submission.is_reproducing else all_checks:
        if isinstance(check, GateCheck):
            gate_checks.run_plugin_check(check, submission, result)
        else:
            check(submission, result)
        if result.skips_later_checks:
            break
    return result


def _may_commit(submission: Submission, result: GateResult) -> bool:
    assignment = submission.context.assignment
    if not (assignment and assignment.commits) or result.forbids_commit or submission.questions:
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
    context = submission.context
    result.commit = commit_edits(context, submission.job, message)
    root = context.tree.root
    if result.commit and git_text(root, "diff-tree", "--name-only", result.commit, "HEAD"):
        reason = f"the branch changed just after the validated commit {result.commit[:10]}"
        advice = "a git hook may have done that; check `git log`, then run it again to validate it"
        result.for_user.append(Stop("needs_manual_fix", reason, advice))
