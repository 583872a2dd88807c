"""Builds the subtasks in order, and counts one as verified only once its check has passed."""

from collections.abc import Sequence

from attrs import evolve

from asdt.checks.run import describe_check, why_unavailable
from asdt.contracts.assignments import Check, Scope
from asdt.contracts.status import PROGRESS_TOPIC
from asdt.contracts.stops import Stop
from asdt.engine.edits.validation import ValidationResult
from asdt.git.merge import head_commit
from asdt.operations.delivery.confirmation import (
    bullets,
    can_run,
    check_key,
    needs_approval,
    spec_markdown,
    subtask_markdown,
)
from asdt.operations.delivery.context import Delivery, DeliveryStopped, details
from asdt.operations.delivery.payload_fields import criteria_in
from asdt.operations.delivery.recovery import write_code
from asdt.operations.delivery.state import Subtask, SubtaskState
from asdt.operations.delivery.subtasks import subtasks_of
from asdt.operations.validate import describe_failure, unapproved_failures, validate_tree

BUILT = ("verified", "unverified")


def build(delivery: Delivery) -> None:
    waiting = unbuilt(delivery)
    for subtask in waiting:
        publish_progress(delivery, phase="build")
        try:
            _build(delivery, subtask, is_last=subtask is waiting[-1])
        except DeliveryStopped as stopped:
            delivery.save_progress(subtask.part, state="blocked")
            publish_progress(delivery)
            unbuilt_stop = Stop("detail", f"{subtask.id} ({subtask.title}) is not built")
            raise DeliveryStopped(unbuilt_stop, *stopped.stops, status=stopped.status) from None
        delivery.notice(f"{subtask.id}: {delivery.progress(subtask.part).state}")
    publish_progress(delivery)


def unbuilt(delivery: Delivery) -> list[Subtask]:
    return [s for s in subtasks_of(delivery.state) if delivery.progress(s.part).state not in BUILT]


def runnable_checks(delivery: Delivery) -> tuple[Check, ...]:
    checks = dict.fromkeys(each.check for each in subtasks_of(delivery.state))
    return tuple(check for check in checks if can_run(delivery, check))


def validate_branch(delivery: Delivery) -> ValidationResult:
    """What has passed on these same files is not run again."""
    is_known = delivery.state.validated and delivery.state.validated == head_commit(delivery.root)
    checks = () if is_known else runnable_checks(delivery)
    return validate_tree(delivery.driver, delivery.change, delivery.root, checks=checks)


def require_validation_pass(delivery: Delivery) -> None:
    """The last word, since commits and commands can come after a review, or without one."""
    failing = unapproved_failures(delivery.project, validate_branch(delivery), [delivery.change])
    if not failing:
        delivery.save(validated=head_commit(delivery.root))
        return
    delivery.save(reviewing=evolve(delivery.state.reviewing, commit=""))
    what = "the merged result" if delivery.driver.operation.merge else "the branch"
    raise DeliveryStopped(
        *details(f"{what} fails validation: {describe_failure(each)}" for each in failing),
        Stop("needs_guidance", f"have it fixed with --note, or commit a fix in {delivery.root}"),
    )


def run_waiting_checks(delivery: Delivery) -> None:
    """Run those that have been allowed since. A subtask whose check fails is to be built again."""
    for subtask in _unverified(delivery):
        check = subtask.check
        if check.kind == "command" and needs_approval(delivery, check):
            _ask(delivery, check, f"Run `{describe_check(check)}`, to check {subtask.id}?")
        is_validation = check.kind == "validation" and delivery.settings.validation.commands
        if not (is_validation or can_run(delivery, check)):
            continue
        checks = () if is_validation else (check,)
        verdict = validate_tree(delivery.driver, delivery.change, delivery.root, checks=checks)
        failed = unapproved_failures(delivery.project, verdict, [delivery.change])
        output = "\n\n".join(f"$ {each.command}\n{each.output}" for each in failed)
        advice = {
            **delivery.progress(subtask.part).advice,
            "Its check has now run, and fails": output,
        }
        state = "pending" if failed else "verified"
        delivery.save_progress(subtask.part, state=state, advice=advice, checkpoint="")
    publish_progress(delivery)


def require_verified(delivery: Delivery) -> None:
    """Ask for what is left to a person."""
    for subtask in _unverified(delivery):
        check = subtask.check
        if check.kind != "manual":
            continue
        question = f"{subtask.id}, in {delivery.root}: {check.expect} Is that so?"
        if not needs_approval(delivery, check) or _ask(delivery, check, question):
            delivery.save_progress(subtask.part, state="verified")
    publish_progress(delivery)
    waiting = [each for each in _unverified(delivery) if each.check.kind != "validation"]
    held = (each.check for each in waiting if needs_approval(delivery, each.check))
    delivery.approvals.set_pending([check_key(check) for check in held])
    if waiting:
        raise DeliveryStopped(*(_why_unverified(delivery, each) for each in waiting))


def publish_progress(delivery: Delivery, **standing: str) -> None:
    rows = [
        {
            "id": each.id,
            "title": each.title,
            "state": delivery.progress(each.part).state,
            "depends": each.depends,
            "criteria": each.criteria,
            "check": describe_check(each.check),
            "wave": each.wave,
        }
        for each in subtasks_of(delivery.state)
    ]
    counts = {"verified": sum(row["state"] == "verified" for row in rows), "total": len(rows)}
    delivery.store_artifact(PROGRESS_TOPIC, {"subtasks": rows, **counts})
    delivery.update_status(**counts, **standing)


def _build(delivery: Delivery, subtask: Subtask, *, is_last: bool) -> None:
    every = subtasks_of(delivery.state)
    own = (subtask.check,) if can_run(delivery, subtask.check) else ()
    # A criterion that several subtasks serve can be met only once the last of them is built.
    later = {id for each in every[every.index(subtask) + 1 :] for id in each.criteria}
    criteria = criteria_in(delivery.state.specifying.spec)
    write_code(
        delivery,
        subtask.part,
        {"The spec": spec_markdown(delivery.state), **_share(delivery, subtask, every)},
        Scope(allowed=subtask.files),
        title=subtask.title,
        done_when=tuple(f"{id}: {criteria[id]}" for id in subtask.criteria if id not in later),
        checks=runnable_checks(delivery) if is_last else own,
        must_write=True,
    )
    is_checked = own or (
        subtask.check.kind == "validation" and delivery.settings.validation.commands
    )
    state: SubtaskState = "verified" if is_checked else "unverified"
    if is_last:
        delivery.save(validated=head_commit(delivery.root))
    delivery.save_progress(subtask.part, state=state)


def _share(delivery: Delivery, subtask: Subtask, every: Sequence[Subtask]) -> dict[str, str]:
    if not delivery.state.specifying.subtasks:
        return {}
    others = (
        f"{each.id} ({'built' if delivery.progress(each.part).state in BUILT else 'to come'}): "
        + each.title
        for each in every
        if each != subtask
    )
    return {
        "Your subtask: build this, and no more of the spec": subtask_markdown(subtask),
        "The other subtasks": bullets(others),
    }


def _unverified(delivery: Delivery) -> list[Subtask]:
    return [
        s for s in subtasks_of(delivery.state) if delivery.progress(s.part).state == "unverified"
    ]


def _ask(delivery: Delivery, check: Check, question: str) -> bool:
    if is_allowed := bool(delivery.driver.ask(delivery.change, question)):
        delivery.approvals.grant([check_key(check)])
    return is_allowed


def _why_unverified(delivery: Delivery, subtask: Subtask) -> Stop:
    check, lead = subtask.check, f"{subtask.id} is unverified:"
    if check.kind == "manual":
        advice = f"look in {delivery.root}, then say so with --approve"
        return Stop("needs_approval", f"{lead} {describe_check(check)}", advice)
    if missing := why_unavailable(check, delivery.settings.verification):
        return Stop("needs_manual_fix", f"{lead} {missing}")
    return Stop(
        "needs_approval",
        f"{lead} a model proposed its check, `{describe_check(check)}`",
        "let it run with --approve, or list it in permissions.commands",
    )
