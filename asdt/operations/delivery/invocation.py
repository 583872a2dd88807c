"""Applies the options of the user's latest command to a delivery's stored state."""

from attrs import evolve

from asdt.contracts.artifacts import Change, Usage
from asdt.engine.request import checked_complexity
from asdt.operations.delivery.build import unbuilt_subtasks
from asdt.operations.delivery.confirmation import is_confirmed
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.review import is_approved
from asdt.operations.delivery.spec import is_specified, state_for_revision
from asdt.operations.delivery.split_diff import unseen_source
from asdt.operations.delivery.state import DeliveryState, Invocation, SubtaskProgress
from asdt.operations.driver import Driver


def new_state(driver: Driver, change: Change, base: str) -> DeliveryState:
    route = driver.project.advise(change.request)
    scores = ", ".join(f"{name} {score}" for name, score in route.scores.items())
    return DeliveryState(
        request=change.request,
        complexity=change.complexity or route.complexity,
        routed=tuple(route.specialists),
        scores=f"{route.complexity}, with {route.risk} risk ({scores})",
        base=base,
    )


def apply_invocation(delivery: Delivery) -> None:
    """Put the command's options in the state, unsaved, so that a kill cannot apply half of them."""
    operation, state = delivery.driver.operation, delivery.state
    # The same note again means a repeated command, unless a step has stopped for an answer.
    awaits_answer = state.call.has_stopped and any(
        step.status == "blocked" for step in state.steps[-1:]
    )
    is_repeat = operation.note == state.call.last_note and not awaits_answer
    note = "" if is_repeat else operation.note or ""
    invocation = Invocation(
        began=operation.began,
        note=note or state.call.note,
        last_note=operation.note or state.call.last_note,
        is_fresh=operation.fresh,
        pr=operation.pr,
        feedback=operation.feedback,
        approves_in_advance=operation.approve and not delivery.approvals.grant_pending(),
    )
    finished_steps = {
        (step.specialist, step.name, step.topic_key): evolve(step, outcome="reused", usage=Usage())
        for step in state.steps
        if step.status in ("completed", "unverified")
    }
    given_complexity = checked_complexity(operation.complexity)
    delivery.state = evolve(
        state,
        call=invocation,
        steps=tuple(finished_steps.values()),
        complexity=given_complexity or state.complexity,
        is_complexity_given=bool(given_complexity) or state.is_complexity_given,
    )


def mark_for_rerun(delivery: Delivery) -> None:
    """Mark what must run again because of --phase or --note, and save the state.

    A note goes to the spec until that is confirmed, then to the unbuilt subtasks, and once all are
    built it asks for a fix.
    """
    state, only = delivery.state, delivery.driver.operation.only
    specifying, reviewing = state.specifying, state.reviewing
    named_phases = tuple(name for name in only if name in delivery.pipelines.spec.phases)
    has_note = bool(state.call.note) and state.call.note == delivery.driver.operation.note
    progress = state.progress
    is_for_feedback = any(not item.answer for item in state.feedback)
    if named_phases:
        specifying = evolve(specifying, due=named_phases)
    elif has_note and ("spec" in only or not _is_past_the_spec(delivery)):
        is_answer = specifying.plan_faults or specifying.due or _spec_has_questions(delivery)
        if specifying.spec and not is_answer:
            specifying = state_for_revision(delivery)
        specifying = evolve(specifying, rounds_from=specifying.rounds)
    elif has_note and not (unbuilt_subtasks(delivery) or reviewing.evidence or is_for_feedback):
        reviewing = evolve(reviewing, due="fix", rounds_from=reviewing.rounds)
    # The user may since have mended the tool or the pipeline that left a part unchecked.
    is_worth_repeating = reviewing.is_incomplete and not (
        unseen_source(reviewing.left_out) or is_approved(delivery)
    )
    if ("review" in only or is_worth_repeating) and not (reviewing.due or reviewing.evidence):
        reviewing = evolve(reviewing, commit="", fixed_from="", rounds_from=reviewing.rounds)
    if has_note:
        progress = {part: _with_limits_reset(delivery, part) for part in progress}
    delivery.save(specifying=specifying, reviewing=reviewing, progress=progress)


def _with_limits_reset(delivery: Delivery, part: str) -> SubtaskProgress:
    attempts = len(delivery.project.work(delivery.change, part).get().attempts)
    progress = delivery.progress(part)
    return evolve(progress, given_up=0, due=(), is_escalated=False, counts_from=attempts)


def _is_past_the_spec(delivery: Delivery) -> bool:
    if delivery.state.is_adopted:
        return True
    if delivery.is_selected("spec") and not is_specified(delivery):
        return False
    return (
        is_confirmed(delivery) if delivery.is_enabled("confirm") else bool(delivery.state.progress)
    )


def _spec_has_questions(delivery: Delivery) -> bool:
    # Only a builder's payload has `validation`, and a builder's stops are not about the spec.
    return any(
        artifact.provenance.blockers and "validation" not in artifact.payload
        for artifact in delivery.artifacts()
    )
