"""Builds the subtasks in order. A subtask is verified only once its check has passed."""

from collections.abc import Sequence

from attrs import evolve

from asdt.checks.run import describe_check, why_unavailable
from asdt.checks.runners.calls import find_runners
from asdt.contracts.assignments import Check, Scope
from asdt.contracts.status import PROGRESS_TOPIC
from asdt.contracts.stops import Stop
from asdt.engine.edits.validation import ValidationResult
from asdt.git.merge import head_commit
from asdt.operations.delivery.confirmation import (
    can_run_check,
    check_approval_key,
    needs_approval,
    runnable_checks,
)
from asdt.operations.delivery.context import Delivery, DeliveryStopped, detail_stops
from asdt.operations.delivery.markdown import bullets, spec_markdown, subtask_markdown
from asdt.operations.delivery.payload_fields import criteria_by_id
from asdt.operations.delivery.proof import reproduce, written_tests_section
from asdt.operations.delivery.recovery import write_code
from asdt.operations.delivery.state import Subtask, SubtaskState
from asdt.operations.delivery.subtasks import batches_of, subtasks_of
from asdt.operations.tree_validation import describe_failure, unapproved_failures, validate_tree


def build(delivery: Delivery) -> None:
    if waiting := unbuilt_subtasks(delivery):
        reproduce(delivery)
    for planned in batches_of(delivery.state):
        if not (batch := [subtask for subtask in planned if subtask in waiting]):
            continue
        publish_progress(delivery, phase="build")
        try:
            _build_batch(delivery, batch, is_last=waiting[-1] in batch)
        except DeliveryStopped as stopped:
            delivery.save_progress(batch[0].part, state="blocked")
            publish_progress(delivery)
            unbuilt = detail_stops(f"{each.id} ({each.title}) is not built" for each in batch)
            raise DeliveryStopped(*unbuilt, *stopped.stops, status=stopped.status) from None
        for subtask in batch:
            delivery.notice(f"{subtask.id}: built")
    publish_progress(delivery)


def unbuilt_subtasks(delivery: Delivery) -> list[Subtask]:
    return [subtask for subtask in subtasks_of(delivery.state) if not _is_built(delivery, subtask)]


def validate_branch(delivery: Delivery) -> ValidationResult:
    """Run validation, and the subtasks' checks unless they have passed on this commit."""
    is_checked = delivery.state.validated and delivery.state.validated == head_commit(delivery.root)
    checks = () if is_checked else runnable_checks(delivery)
    return validate_tree(delivery.driver, delivery.change, delivery.root, checks=checks)


def require_validation_pass(delivery: Delivery) -> None:
    """Validate one last time, since commits and commands can change after the review."""
    validation = validate_branch(delivery)
    failing = unapproved_failures(delivery.project, validation, [delivery.change])
    if not failing:
        delivery.save(
            validated=head_commit(delivery.root), found_no_tests=validation.found_no_tests
        )
        return
    delivery.save(reviewing=evolve(delivery.state.reviewing, commit=""))
    subject = "the merged result" if delivery.driver.operation.merge else "the branch"
    raise DeliveryStopped(
        *detail_stops(
            f"{subject} fails validation: {describe_failure(outcome)}" for outcome in failing
        ),
        Stop("needs_guidance", f"have it fixed with --note, or commit a fix in {delivery.root}"),
    )


def run_waiting_checks(delivery: Delivery) -> None:
    """Run the checks that could not run during the build. A failure reopens its subtask."""
    for subtask in _unverified_subtasks(delivery):
        check = subtask.check
        if check.kind == "command" and needs_approval(delivery, check):
            _ask_to_approve(
                delivery, check, f"Run `{describe_check(check)}`, to check {subtask.id}?"
            )
        is_validation = _is_covered_by_validation(delivery, check)
        if not (is_validation or can_run_check(delivery, check)):
            continue
        checks = () if is_validation else (check,)
        validation = validate_tree(delivery.driver, delivery.change, delivery.root, checks=checks)
        failed = unapproved_failures(delivery.project, validation, [delivery.change])
        output = "\n\n".join(f"$ {outcome.command}\n{outcome.output}" for outcome in failed)
        advice = {
            **delivery.progress(subtask.part).advice,
            "Its check has now run, and fails": output,
        }
        ran_no_test = is_validation and validation.found_no_tests
        state = "pending" if failed else "unverified" if ran_no_test else "verified"
        delivery.save_progress(subtask.part, state=state, advice=advice, checkpoint="")
    publish_progress(delivery)


def require_verified(delivery: Delivery) -> None:
    """Ask the user about the manual checks, and stop if a check still waits for the user."""
    for subtask in _unverified_subtasks(delivery):
        check = subtask.check
        if check.kind != "manual":
            continue
        question = f"{subtask.id}, in {delivery.root}: {check.expect} Is that true?"
        if not needs_approval(delivery, check) or _ask_to_approve(delivery, check, question):
            delivery.save_progress(subtask.part, state="verified")
    publish_progress(delivery)
    waiting = [
        subtask for subtask in _unverified_subtasks(delivery) if subtask.check.kind != "validation"
    ]
    unapproved = (subtask.check for subtask in waiting if needs_approval(delivery, subtask.check))
    delivery.approvals.set_pending([check_approval_key(check) for check in unapproved])
    if waiting:
        raise DeliveryStopped(*(_why_unverified(delivery, subtask) for subtask in waiting))


def publish_progress(delivery: Delivery, **status_fields: str) -> None:
    """Store the table of subtasks, and put its counts in the change's status."""
    proof = delivery.work.get().proof
    is_proven = proof and proof.status != "unproven"
    rows = [
        {
            "id": subtask.id,
            "title": subtask.title,
            "state": "unproven" if state == "verified" and not is_proven else state,
            "depends": subtask.depends,
            "criteria": subtask.criteria,
            "check": describe_check(subtask.check),
            "wave": subtask.wave,
        }
        for subtask in subtasks_of(delivery.state)
        for state in [delivery.progress(subtask.part).state]
    ]
    counts = {"verified": sum(row["state"] == "verified" for row in rows), "total": len(rows)}
    delivery.store_artifact(PROGRESS_TOPIC, {"subtasks": rows, **counts})
    delivery.update_status(**counts, **status_fields)


def _build_batch(delivery: Delivery, batch: list[Subtask], *, is_last: bool) -> None:
    """Build subtasks in one brief and one commit. Their attempts are stored under the first."""
    subtasks = subtasks_of(delivery.state)
    own_checks = tuple(each.check for each in batch if can_run_check(delivery, each.check))
    # A criterion that several subtasks serve can be met only once the last of them is built.
    met_later = {id for later in subtasks[subtasks.index(batch[-1]) + 1 :] for id in later.criteria}
    served = dict.fromkeys(id for subtask in batch for id in subtask.criteria)
    criteria = criteria_by_id(delivery.state.specifying.spec)
    earlier = subtasks[: subtasks.index(batch[0])]
    is_unvalidated = _carry_baseline(delivery, earlier, batch[0])
    has_tests = delivery.work.get().reproduction.fails
    if has_tests and not is_last:  # the tests that a check selects may not be in the tree yet
        own_checks = tuple(c for c in own_checks if not find_runners(c.command, delivery.root))
    # The whole validation or the spec's tests may be the first to show an earlier fault.
    in_scope = [*batch, *earlier] if is_last and (is_unvalidated or has_tests) else batch
    files = tuple(dict.fromkeys(pattern for subtask in in_scope for pattern in subtask.files))
    status = write_code(
        delivery,
        batch[0].part,
        {
            "The spec": spec_markdown(delivery.state),
            **_subtask_sections(delivery, batch),
            **written_tests_section(delivery, is_last=is_last),
        },
        Scope(allowed=files if all(subtask.files for subtask in in_scope) else ()),
        title="; ".join(subtask.title for subtask in batch),
        done_when=tuple(f"{id}: {criteria[id]}" for id in served if id not in met_later),
        checks=runnable_checks(delivery) if is_last else tuple(dict.fromkeys(own_checks)),
        must_write=True,
        is_validated_later=not is_last,
    )
    progress = dict(delivery.state.progress)
    for subtask in batch:
        is_checked = subtask.check in own_checks or (
            _is_covered_by_validation(delivery, subtask.check) and status == "completed"
        )
        state: SubtaskState = "verified" if is_checked else "unverified"
        progress[subtask.part] = evolve(delivery.progress(subtask.part), state=state)
    if is_last:
        for each in earlier:  # every check has just passed
            if can_run_check(delivery, each.check):
                progress[each.part] = evolve(delivery.progress(each.part), state="verified")
        delivery.save(validated=head_commit(delivery.root))
    delivery.save(progress=progress)


def _carry_baseline(delivery: Delivery, earlier: Sequence[Subtask], subtask: Subtask) -> bool:
    """Reuse the previous subtask's baseline if only its affected tests ran. Return whether so."""
    states = (delivery.project.work(delivery.change, each.part).get() for each in reversed(earlier))
    previous = next((state for state in states if state.attempts), None)
    if not (previous and previous.is_partly_validated):
        return False
    work = delivery.project.work(delivery.change, subtask.part)
    if work.get().baseline is None:
        failures, tests = previous.baseline, previous.baseline_tests
        work.update(lambda state: evolve(state, baseline=failures, baseline_tests=tests))
    return True


def _subtask_sections(delivery: Delivery, batch: list[Subtask]) -> dict[str, str]:
    """Return the sections that tell the builder which part of the plan to build."""
    if not delivery.state.specifying.subtasks:
        return {}
    others = (
        f"{other.id} ({'built' if _is_built(delivery, other) else 'to come'}): {other.title}"
        for other in subtasks_of(delivery.state)
        if other not in batch
    )
    title = "Your subtasks: build these" if batch[1:] else "Your subtask: build this"
    return {
        f"{title}, and no more of the spec": "\n\n".join(map(subtask_markdown, batch)),
        "The other subtasks": bullets(others),
    }


def _is_built(delivery: Delivery, subtask: Subtask) -> bool:
    return delivery.progress(subtask.part).state in ("verified", "unverified")


def _is_covered_by_validation(delivery: Delivery, check: Check) -> bool:
    return check.kind == "validation" and bool(delivery.settings.validation.commands)


def _unverified_subtasks(delivery: Delivery) -> list[Subtask]:
    return [
        subtask
        for subtask in subtasks_of(delivery.state)
        if delivery.progress(subtask.part).state == "unverified"
    ]


def _ask_to_approve(delivery: Delivery, check: Check, question: str) -> bool:
    if is_allowed := bool(delivery.driver.ask(delivery.change, question)):
        delivery.approvals.grant([check_approval_key(check)])
    return is_allowed


def _why_unverified(delivery: Delivery, subtask: Subtask) -> Stop:
    check, prefix = subtask.check, f"{subtask.id} is unverified:"
    if check.kind == "manual":
        advice = f"check it in {delivery.root}, then confirm it with --approve"
        return Stop("needs_approval", f"{prefix} {describe_check(check)}", advice)
    if missing := why_unavailable(check, delivery.settings.verification):
        return Stop("needs_manual_fix", f"{prefix} {missing}")
    return Stop(
        "needs_approval",
        f"{prefix} a model proposed its check, `{describe_check(check)}`",
        "let it run with --approve, or list it in permissions.commands",
    )
