"""The gate checks that run `reproduce`'s tests, and that ask for proof of a change."""

from attrs import evolve

from asdt.contracts.assignments import WorkState
from asdt.contracts.proofs import Proof
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.edits.gate_checks import GateResult, Submission
from asdt.engine.proof.written_tests import change_log, content_of, put_in
from asdt.files.access import redact
from asdt.files.snapshots import BackupFolder

_ADD_A_TEST = (
    "asdt runs the change's tests on the old source and on the new. It needs one that fails "
    "without the change and passes with it, any tests from the spec as they were written, and code "
    "that works for other values too. If that cannot be, say why and answer again with no further "
    "edit: the user is then asked."
)
_TRY_ANOTHER_TEST = (
    "Write a test that fails today, for the reason that the spec gives. If the code already does "
    "what the spec asks, answer again with no further edit: the user is then asked."
)
_FOLLOW_THE_SPEC = (
    "Their values are not shown. Read the criteria again, and make the code follow the rule for "
    "every input. If you are sure that it does, answer again with no further edit: the user is "
    "then shown the cases, and asked."
)


def check_reproduction(submission: Submission, result: GateResult) -> None:
    """Run the new tests on the unchanged code, where some must fail."""
    from asdt.engine.proof.intent import intent_of, is_proof_required
    from asdt.engine.proof.reproduction import read_answer, run_on_unchanged_code

    context, job, log = submission.context, submission.job, change_log(submission.context)
    edits = reversed([edit for edit in context.journal.edits if edit.step == job.journal_name])
    claimed = read_answer(context, submission.payload, {e.path: e.before for e in edits})
    if submission.is_stored:  # that payload lacks the held-back cases
        stored = log.get().reproduction
        hidden = {file.path for file in stored.files if file.is_held_back}
        files = tuple(evolve(file, is_held_back=file.path in hidden) for file in claimed.files)
        claimed = evolve(claimed, files=files, cases=stored.cases)
    log.update(lambda work: evolve(work, reproduction=claimed))
    if submission.questions:
        return
    found = run_on_unchanged_code(context, claimed, intent_of(context, context.request(job)))
    log.update(lambda work: evolve(work, reproduction=found.reproduction))
    faults = list(found.faults)
    not_reproduced = f"not reproduced: no test fails on the unchanged code ({found.tried})"
    _record_no_proof(context, not_reproduced if found.tried else "it is not built yet")
    is_required = is_proof_required(context)
    # One attempt is spent on these faults. After it, the work goes on with what there is.
    if is_required and not (submission.is_stored or context.work.get().attempts):
        if found.tried:
            faults.append(not_reproduced)
            result.retry_advice = _TRY_ANOTHER_TEST
        result.faults += [Stop("needs_guidance", fault) for fault in faults]
        return
    for fault in faults if claimed.files else ():
        context.work.add_remark(f"reproduce: {fault.partition(';')[0]}")
    if not found.tried:
        return
    keys = [f"not reproduced:{digest([file.after for file in claimed.files])}"]
    if not is_required:
        context.work.add_remark(not_reproduced)
    elif context.approvals.request(keys, f"{not_reproduced}. Build it anyway?"):
        context.work.add_remark(f"approved: {not_reproduced}")
    else:
        advice = "say how to reproduce it with --note, or build it anyway with --approve"
        result.for_user.append(Stop("needs_approval", not_reproduced, advice))
        result.approval_keys += keys


def check_held_back_tests(submission: Submission, result: GateResult) -> None:
    """Add the held-back tests to the tree once they pass, so that validation covers them too."""
    from asdt.engine.proof.own_work import proof_approval_key, prove_own_work

    context, job = submission.context, submission.job
    waiting = change_log(context).get().reproduction.waiting
    if not (waiting and _is_due(submission)) or result.stops or submission.questions:
        return
    work = prove_own_work(context, context.request(job))
    if not work.held_back_failures:
        put_in(context, job, held_back=True)
        return
    hidden = {file.path for file in waiting if file.is_held_back}
    visible = {t.after for t in (work.proof.tests if work.proof else ()) if t.file not in hidden}
    is_approved = context.approvals.has([proof_approval_key(work)])
    if visible == {"passed"} and submission.made_edits and not is_approved:
        # The attempt has failed, and validation would have nothing to add.
        check_proof(submission, result)
        result.skips_later_checks = True


def check_proof(submission: Submission, result: GateResult) -> None:
    """Prove work that passes everything else. If proof is required, refuse it without."""
    from asdt.engine.proof.intent import is_proof_required
    from asdt.engine.proof.own_work import proof_approval_key, prove_own_work, record_approval

    context, log = submission.context, change_log(submission.context)
    if _may_fix_old_failure(submission, result) and not log.get().had_failures:
        log.update(lambda work: evolve(work, had_failures=True))
    if not _is_due(submission):
        return
    if result.stops or submission.questions:
        # Validation has a better account of what fails, and an earlier proof is out of date.
        _record_no_proof(context, "the work has not passed its other checks")
        return
    work = prove_own_work(context, context.request(submission.job))
    assert work.proof
    if work.proof.status != "unproven":
        return
    if not (work.held_back_failures or is_proof_required(context)):
        return
    reason, keys = f"not proven: {work.proof.reason}", [proof_approval_key(work)]
    attempts = context.work.get().attempts
    is_still_trying = submission.made_edits or not (attempts or submission.is_stored)
    question, detail = f"{reason}. Accept it anyway?", redact(work.held_back_failures)
    if context.approvals.has(keys) or (
        not is_still_trying and context.approvals.request(keys, question, detail)
    ):
        record_approval(context)
        if work.held_back_failures:
            folder = _set_aside(context, work)
            context.work.add_remark(f"the held-back cases are not committed; they are in {folder}")
        return
    result.approval_keys += keys
    result.forbids_commit = True
    if is_still_trying:
        result.faults.append(Stop("needs_approval", reason))
        result.retry_advice = _FOLLOW_THE_SPEC if work.held_back_failures else _ADD_A_TEST
        return
    advice = "give guidance with --note, or accept it as it is with --approve"
    if work.held_back_failures:
        advice = f"read them in {_set_aside(context, work)}, then {advice}"
    result.for_user.append(Stop("needs_approval", reason, advice))


def _record_no_proof(context: RunContext, reason: str) -> None:
    proof = Proof(status="unproven", reason=reason, base="")
    change_log(context).update(lambda work: evolve(work, proof=proof, proof_key=""))


def _may_fix_old_failure(submission: Submission, result: GateResult) -> bool:
    """Return whether an old test could be the proof. If not, work with no test needs no run."""
    baseline = submission.context.work.get().baseline
    return baseline is None or any(
        not outcome.has_failed or set(baseline[outcome.command]) - set(outcome.failures)
        for outcome in result.validation.outcomes
        if outcome.command in baseline
    )


def _is_due(submission: Submission) -> bool:
    """Return whether the step ends a specialist's edits, and no later subtask will follow."""
    context, job = submission.context, submission.job
    if context.assignment and not context.assignment.ends_the_work:
        return False
    has_edits = any(not edit.is_by_product for edit in context.journal.edits)
    return has_edits and not any(k.startswith(f"{job.specialist.id}/") for k in job.later_writers)


def _set_aside(context: RunContext, work: WorkState) -> str:
    """Write the held-back files and their failures where the user can read them."""
    backup = BackupFolder(context.tree)
    backup.save("failures.txt", redact(work.held_back_failures).encode(errors="replace"))
    for file in work.reproduction.waiting:
        backup.save(file.path, content_of(context, file.after) or b"")
    return str(backup.folder)
