"""The checks that a step's edits must pass. To add one, write it here and list it in gate.py.

A check reads the `Submission`, and adds whatever it finds wrong to the `GateResult`. Work
with a fault is still committed if the pre-commit commands pass, unless the check sets
`forbids_commit`.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import Factory, define, evolve, frozen

from asdt.checks.weakened_tests.compare import find_weakened_tests
from asdt.contracts.extensions import EditedFile, Edits, GateCheck
from asdt.contracts.stops import Stop, StopKind, stop_texts
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.backups import back_up_overwritten_work
from asdt.engine.edits.changed_settings import changed_settings_stop
from asdt.engine.edits.command_outcomes import CommandOutcome
from asdt.engine.edits.commit import own_edits
from asdt.engine.edits.held_edits import apply_approved_edits
from asdt.engine.edits.left_out import left_out_edits
from asdt.engine.edits.permissions import approval_key, edit_permission
from asdt.engine.edits.validation import ValidationResult, check_edits_were_tested, validate
from asdt.engine.journal import Edit
from asdt.engine.payloads import unmet_done_items
from asdt.engine.proof.written_tests import TESTS_STEP
from asdt.engine.schedule import Job
from asdt.engine.step_state import ScopeViolations
from asdt.engine.stop_storage import redact_stop
from asdt.files.earlier_tree import BlobStore

NO_EDITS = Stop("no_edits", "no file was changed, and the task is meant to change some")
_APPROVE = "accept that with --approve"


@frozen(kw_only=True)
class Submission:
    """The answer of a step that writes, with what is known about its edits."""

    context: RunContext
    job: Job
    payload: Mapping[str, Any]
    questions: tuple[Stop, ...]  # what the model asks of the user
    violations: ScopeViolations = Factory(ScopeViolations)
    made_edits: bool = False  # in the latest attempt
    is_stored: bool = False  # the answer is from an earlier run, and is checked again
    first_edit: int = 0  # where the step's edits start in the journal

    @property
    def is_reproducing(self) -> bool:
        assignment = self.context.assignment
        return bool(assignment and assignment.is_reproducing)


@define
class GateResult:
    """What the gate checks have found so far."""

    validation: ValidationResult = Factory(lambda: ValidationResult(status="no changes"))
    faults: list[Stop] = Factory(list)  # another attempt could fix these
    unmet: list[Stop] = Factory(list)  # the same, but reported by the model itself
    for_user: list[Stop] = Factory(list)  # only the user can settle these
    approval_keys: list[str] = Factory(list)  # what --approve would grant
    output: str = ""  # of the commands that failed, or the diffs of held edits
    retry_advice: str = "Fix the cause, then answer again."  # for the model alone
    forbids_commit: bool = False
    skips_later_checks: bool = False
    commit: str = ""

    @property
    def stops(self) -> tuple[Stop, ...]:
        return tuple(map(redact_stop, (*self.faults, *self.unmet, *self.for_user)))

    @property
    def feedback(self) -> str:
        return "\n\n".join(filter(None, ["\n".join(stop_texts(self.stops)), self.output]))

    @property
    def invites_retry(self) -> bool:
        return bool(self.faults or self.unmet) and not self.for_user


def check_scope(submission: Submission, result: GateResult) -> None:
    """Report the edits that the guard has undone."""
    violations = submission.violations
    if violations.reasons:
        if not submission.is_reproducing:  # there, the undoing has left just what is wanted
            result.faults.append(violations.as_stop())
        result.forbids_commit = True
        submission.context.work.add_remark(violations.as_stop().text)
    if violations.lost:
        lost = join_first_few(violations.lost)
        reason = f"{lost} changed outside the scope and could not be put back"
        result.for_user.append(Stop("needs_manual_fix", reason, "restore them yourself"))


def check_changed_settings(submission: Submission, result: GateResult) -> None:
    """Stop before any more code runs, if a setting that runs code has changed."""
    stop, keys = changed_settings_stop(submission.context)
    if stop:
        result.for_user.append(stop)
        result.approval_keys += keys
        result.forbids_commit = result.skips_later_checks = True


def check_left_out_edits(submission: Submission, result: GateResult) -> None:
    """Refuse edits that validation sees and the commit would not hold, such as an ignored file."""
    # The model gets a chance first, since the file may be a scratch file that it can delete.
    is_still_trying = submission.made_edits or result.invites_retry
    for stop, keys in left_out_edits(
        submission.context, submission.job, may_ask=not is_still_trying
    ):
        (result.faults if is_still_trying else result.for_user).append(stop)
        result.approval_keys += keys
        result.forbids_commit = True


def check_overwritten_work(submission: Submission, _: GateResult) -> None:
    """Warn of the user's uncommitted lines that an edit removed, and keep a copy."""
    if submission.made_edits:
        back_up_overwritten_work(submission.context, submission.job, submission.first_edit)


def check_held_edits(submission: Submission, result: GateResult) -> None:
    """Stop while an edit waits for approval, since the tree is incomplete without it."""
    context, job = submission.context, submission.job
    for path, diff in apply_approved_edits(context, job).items():
        why = edit_permission(context, job, path).why
        result.for_user.append(Stop("needs_approval", f"held: {path} {why}", _APPROVE))
        result.approval_keys.append(approval_key(path))
        result.output += f"{diff}\n"
        result.forbids_commit = result.skips_later_checks = True


def check_validation(submission: Submission, result: GateResult) -> None:
    """Run the project's validation commands, and the assignment's own checks."""
    if not _needs_validation(submission):
        return
    result.validation = validation = validate(
        submission.context, submission.job, is_new_attempt=submission.made_edits
    )
    if validation.status == "not trusted":
        reason = "files changed, and the validation commands are not trusted"
        result.for_user.append(Stop("needs_trust", reason, "run `asdt trust`"))
    failing = [outcome for outcome in validation.failed if not _is_approved(submission, outcome)]
    if validation.failed and not failing:
        result.validation = evolve(validation, status="approved")
    if validation.status == "no tests":
        submission.context.work.add_remark("not validated: the test command found no test to run")
    # An old failure may be the very thing to fix, so the model gets more attempts while it edits.
    # An attempt that was undone for its scope counts as editing. A slow suite is not worth that.
    is_slow = any(o.had_same_gap and o.gap and o.gap.kind == "timed out" for o in failing)
    is_still_trying = (submission.made_edits or result.faults) and not is_slow
    is_as_before = all(outcome.has_only_old_failures or outcome.had_same_gap for outcome in failing)
    kind: StopKind = "needs_approval" if is_as_before else "needs_guidance"
    if is_as_before and any(outcome.gap for outcome in failing):
        kind = "needs_manual_fix"
    stops = result.for_user if is_as_before and not is_still_trying else result.faults
    for outcome in failing:
        stops.append(_failure_stop(outcome, kind))
        result.approval_keys += outcome.approval_keys if outcome.has_only_old_failures else ()
    result.output = "\n\n".join(
        f"$ {outcome.command}\n{outcome.output}\n[exit code {outcome.exit_code}]"
        for outcome in failing
    )


def check_stale_code(submission: Submission, result: GateResult) -> None:
    """Refuse a pass that came from the checkout's code, an installed copy or old build output."""
    context, job = submission.context, submission.job
    if result.validation.status in ("passed", "approved") and not result.stops:
        paths = {edit.path for edit in own_edits(context, job)}
        if stop := check_edits_were_tested(context, job, paths):
            result.for_user.append(stop)


def check_files_changed(submission: Submission, result: GateResult) -> None:
    """Refuse work that is meant to change files and has changed none."""
    context, job = submission.context, submission.job
    if submission.questions or not (
        context.assignment and context.assignment.must_write and job.is_final
    ):
        return
    steps = {edit.step for edit in own_edits(context, job)}
    steps.discard(f"{TESTS_STEP}#{job.part}")
    if not any(context.journal.changed_by(step) for step in steps):
        result.faults.append(NO_EDITS)
        result.forbids_commit = True


def check_definition_of_done(submission: Submission, result: GateResult) -> None:
    result.unmet += unmet_done_items(submission.context.assignment, submission.payload)


def check_weakened_tests(submission: Submission, result: GateResult) -> None:
    """Require approval for a test that was deleted, skipped or emptied, or that no longer runs."""
    context = submission.context
    weakened = list(
        find_weakened_tests(_changed_texts(submission, own_edits(context, submission.job)))
    )
    weakened += [
        f"{test} ran before any edit, and no longer does"
        for outcome in result.validation.outcomes
        # A new failure, such as a file that does not load, already explains its missing tests.
        if not outcome.new_failures
        for test in outcome.missing_tests
    ]
    if not weakened:
        return
    keys, summary = [f"test:{line}" for line in weakened], join_first_few(weakened, "; ")
    is_otherwise_done = not result.invites_retry
    question = "Tests were removed or skipped. Accept that?"
    if context.approvals.request(keys, question, "\n".join(weakened), may_ask=is_otherwise_done):
        context.work.add_remark(f"approved: {summary}")
        return
    reason, advice = f"a test was removed or skipped: {summary}", f"put it back, or {_APPROVE}"
    if is_otherwise_done:
        result.for_user.append(Stop("needs_approval", reason, advice))
    else:
        result.faults.append(Stop("needs_guidance", reason, advice))
    result.approval_keys += keys
    result.forbids_commit = True


def run_plugin_check(check: GateCheck, submission: Submission, result: GateResult) -> None:
    """Send a plugin's faults back to the model. If its check fails to run, nothing passes."""
    edits = [edit for edit in submission.context.journal.edits if not edit.is_by_product]
    if not (changed := [EditedFile(*texts) for texts in _changed_texts(submission, edits)]):
        return
    try:
        found = check.function(Edits(changed=changed, files=submission.context.tree)) or ()
        faults = [found] if isinstance(found, str) else list(map(str, found))
    except (Exception, SystemExit) as error:  # third-party code may raise anything
        reason = f"the gate check '{check.name}' failed to run ({type(error).__name__}: {error})"
        result.for_user.append(Stop("needs_manual_fix", reason, "fix or remove its plugin"))
        result.forbids_commit = True
        return
    if faults:
        result.faults.append(
            Stop("needs_guidance", f"{check.name}: {join_first_few(faults, '; ')}")
        )
        result.forbids_commit = True


def _needs_validation(submission: Submission) -> bool:
    context, assignment = submission.context, submission.context.assignment
    if context.journal.changed_by(submission.job.journal_name, submission.first_edit):
        return True
    if not assignment:
        return False
    if context.journal.changed_by(f"{TESTS_STEP}#{submission.job.part}"):
        return True
    may_pass_without_edits = assignment.checks and not assignment.must_write
    return bool(may_pass_without_edits or submission.violations.reasons)


def _is_approved(submission: Submission, outcome: CommandOutcome) -> bool:
    context, keys = submission.context, outcome.approval_keys
    question = f"`{outcome.command}` fails as it did before any edit. Accept that?"
    may_ask = not submission.made_edits
    is_approved = outcome.is_approved_by(context.approvals.granted) or (
        outcome.has_only_old_failures
        and context.approvals.request(keys, question, outcome.output, may_ask=may_ask)
    )
    if is_approved:
        context.work.add_remark(f"approved: `{outcome.command}` still fails")
    return bool(is_approved)


def _failure_stop(outcome: CommandOutcome, kind: StopKind) -> Stop:
    reason = f"validation fails: {outcome.headline}"
    if outcome.gap:
        reason += (
            ". That was so before any edit too, and what never ran cannot be approved"
            * outcome.had_same_gap
        )
        return Stop(kind, reason, outcome.gap.advice)
    if outcome.at_baseline is None:
        return Stop(kind, reason)
    old_failures = join_first_few(
        [name for name in outcome.failures if name in outcome.at_baseline], "; "
    )
    if outcome.has_only_old_failures:
        reason += ", as it did at the baseline, before any edit"
        reason += f" ({old_failures})" if old_failures else ""
        return Stop(kind, reason, f"fix it, or {_APPROVE}")
    new_failures = join_first_few(outcome.new_failures, "; ")
    if outcome.gap_at_baseline:
        reason += f" ({new_failures}). The baseline did not get to its end, so these may be old"
        return Stop(kind, reason, "fix them, or start over with `asdt undo`, for a new baseline")
    reason += f". New failures: {new_failures or 'it gives no reason'}"
    reason += f". At the baseline, before any edit: {old_failures or 'others'}"
    return Stop(kind, reason)


def _changed_texts(
    submission: Submission, edits: Sequence[Edit]
) -> Iterator[tuple[str, str | None, str | None]]:
    """Yield each edited file's path, with its text before these edits and now."""
    tree = submission.context.tree
    blobs = BlobStore(tree)

    def text(blob_id: str | None) -> str | None:
        data = blobs.fetch(blob_id) if blob_id else None
        return None if data is None else data.decode("utf-8-sig", "replace").replace("\r\n", "\n")

    for path, before in {edit.path: edit.before for edit in reversed(edits)}.items():
        if (now := tree.id_of(path)) != before:
            yield path, text(before), text(now)
