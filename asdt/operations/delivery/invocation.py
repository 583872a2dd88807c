"""Applies the options of the user's latest command to a delivery's stored state."""

from attrs import evolve

from asdt.contracts.artifacts import Change, Usage
from asdt.engine.request import checked_complexity
from asdt.operations.delivery.build import unbuilt
from asdt.operations.delivery.confirmation import is_confirmed
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.spec import is_specified, with_revision
from asdt.operations.delivery.state import DeliveryState, Invocation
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
    """Nothing is saved until the call has been applied as a whole."""
    operation, state = delivery.driver.operation, delivery.state
    # The same note again is the same command again, unless a step has stopped for an answer.
    is_asked = state.call.has_stopped and any(s.status == "blocked" for s in state.steps[-1:])
    is_repeat = operation.note == state.call.last_note and not is_asked
    note = "" if is_repeat else operation.note or ""
    call = Invocation(
        began=operation.began,
        note=note or state.call.note,
        last_note=operation.note or state.call.last_note,
        is_fresh=operation.fresh,
        approves_in_advance=operation.approve and not delivery.approvals.grant_pending(),
    )
    finished = {
        (step.specialist, step.name, step.topic_key): evolve(step, outcome="reused", usage=Usage())
        for step in state.steps
        if step.status in ("completed", "unverified")
    }
    given = checked_complexity(operation.complexity)
    delivery.state = evolve(
        state,
        call=call,
        steps=tuple(finished.values()),
        complexity=given or state.complexity,
        is_complexity_given=bool(given) or state.is_complexity_given,
    )


def rewind(delivery: Delivery) -> None:
    """A phase that is named runs again, and a note goes to whatever it can be about."""
    state, only = delivery.state, delivery.driver.operation.only
    specifying, reviewing = state.specifying, state.reviewing
    named = tuple(name for name in only if name in delivery.pipelines.spec.phases)
    has_note = bool(state.call.note) and state.call.note == delivery.driver.operation.note
    progress = state.progress
    if named:
        specifying = evolve(specifying, due=named)
    elif has_note and ("spec" in only or not _is_past_the_spec(delivery)):
        is_answer = specifying.plan_faults or specifying.due or _asks_questions(delivery)
        if specifying.spec and not is_answer:
            specifying = with_revision(delivery)
        specifying = evolve(specifying, rounds_from=specifying.rounds)
    elif has_note and not unbuilt(delivery) and not reviewing.evidence:
        reviewing = evolve(reviewing, due="fix", rounds_from=reviewing.rounds)
    if "review" in only and not (reviewing.due or reviewing.evidence):
        reviewing = evolve(reviewing, commit="", fixed_from="", rounds_from=reviewing.rounds)
    if has_note:
        progress = {
            part: evolve(each, given_up=0, due=(), is_escalated=False, counts_from=attempts)
            for part, each in progress.items()
            for attempts in [len(delivery.project.work(delivery.change, part).get().attempts)]
        }
    delivery.save(specifying=specifying, reviewing=reviewing, progress=progress)


def _is_past_the_spec(delivery: Delivery) -> bool:
    if delivery.is_selected("spec") and not is_specified(delivery):
        return False
    return (
        is_confirmed(delivery) if delivery.is_enabled("confirm") else bool(delivery.state.progress)
    )


def _asks_questions(delivery: Delivery) -> bool:
    # A builder's blockers, which come with a verdict of validation, are not about the spec.
    return any(
        a.provenance.blockers and "validation" not in a.payload for a in delivery.artifacts()
    )
