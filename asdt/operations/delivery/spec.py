"""Takes a request through the spec pipeline's phases, and holds it at the gate."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import evolve

from asdt.checks.run import why_unavailable
from asdt.contracts.assignments import Check
from asdt.contracts.specialists import COMPLEXITIES
from asdt.contracts.status import SPEC_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.operations.delivery.confirmation import bullets, plan_markdown, whole_markdown
from asdt.operations.delivery.context import Delivery, DeliveryStopped, details
from asdt.operations.delivery.payload_fields import criteria_in, line_field, object_list
from asdt.operations.delivery.pipeline import Phase
from asdt.operations.delivery.state import DeliveryState, SpecState
from asdt.operations.delivery.subtasks import FaultyPlan, read_subtasks, subtasks_of

_PLAN_TRIES = 3
_Payload = Mapping[str, Any]


def run_spec_phases(delivery: Delivery) -> None:
    while not _has_gone_far_enough(delivery) and (name := _next_phase(delivery)):
        phase = delivery.pipelines.spec.phases[name]
        delivery.update_status(phase="plan" if phase.gives == "plan" else "spec", spec="draft")
        answer = delivery.run_phase(phase, _context(delivery, phase)).payload
        was = delivery.state.specifying
        done = evolve(was, done=(*was.done, name), due=tuple(n for n in was.due if n != name))
        state = _READERS[phase.gives](evolve(delivery.state, specifying=done), answer)
        if state.specifying.plan_faults and phase.gives == "plan":
            _send_plan_back(delivery, state, was)
            continue
        delivery.state = state
        delivery.save()
        if phase.gives in ("spec", "plan"):
            delivery.store_artifact(SPEC_TOPIC, {"markdown": whole_markdown(state)})
        if name == delivery.driver.operation.until:
            return


def is_specified(delivery: Delivery) -> bool:
    return not waiting_phases(delivery) and not _is_held(delivery)


def with_revision(delivery: Delivery) -> SpecState:
    """The spec is to be revised and critiqued once more, and planned again."""
    pipeline, was = delivery.pipelines.spec, delivery.state.specifying
    kept = tuple(name for name in was.done if _gives(delivery, name) != "plan")
    due = tuple(name.lower() for name in pipeline.revision if delivery.is_enabled(name.lower()))
    return evolve(was, done=kept, due=due, plan_tries=0)


def require_spec_without_faults(delivery: Delivery) -> None:
    if not _is_held(delivery):
        return
    was = delivery.state.specifying
    delivery.update_status(spec="blocked")
    delivery.approvals.set_pending([_gate_key(was)])
    raise DeliveryStopped(
        *details(f"spec fault: {fault}" for fault in was.faults),
        Stop(
            "needs_guidance",
            f"the spec still has a blocking fault after round {was.rounds}",
            "settle it with --note, or build it as it is with --approve",
        ),
    )


def _has_gone_far_enough(delivery: Delivery) -> bool:
    specifying = delivery.state.specifying
    return delivery.driver.operation.until in specifying.done and not specifying.due


def _next_phase(delivery: Delivery) -> str:
    name = next(filter(delivery.is_selected, waiting_phases(delivery)), "")
    is_mending = name and _gives(delivery, name) != "plan"
    if is_mending or not (delivery.is_selected("gate") and _is_held(delivery)):
        return name
    was, revised = delivery.state.specifying, with_revision(delivery)
    has_critic = any(_gives(delivery, each) == "critique" for each in revised.due)
    has_reviser = any(_gives(delivery, each) == "spec" for each in revised.due)
    if was.rounds - was.rounds_from < delivery.settings.spec.max_rounds and has_reviser:
        delivery.save(specifying=revised if has_critic else evolve(revised, faults=()))
        return revised.due[0]
    require_spec_without_faults(delivery)
    return name


def waiting_phases(delivery: Delivery) -> list[str]:
    pipeline, specifying = delivery.pipelines.spec, delivery.state.specifying
    usual = [
        name
        for name in pipeline.order(delivery.state.complexity)
        if name not in specifying.done and delivery.takes_part(pipeline.phases[name])
    ]
    return [n for n in (*specifying.due, *usual) if n in pipeline.phases and delivery.is_enabled(n)]


def _is_held(delivery: Delivery) -> bool:
    specifying = delivery.state.specifying
    is_strict = delivery.settings.spec.gate == "strict"
    return bool(
        specifying.faults and is_strict and not delivery.approvals.has([_gate_key(specifying)])
    )


def _gate_key(specifying: SpecState) -> str:
    return f"spec:{digest([specifying.spec, specifying.faults])}"


def _gives(delivery: Delivery, name: str) -> str:
    phase = delivery.pipelines.spec.phases.get(name)
    return phase.gives if phase else ""


def _context(delivery: Delivery, phase: Phase) -> dict[str, str]:
    state, specifying = delivery.state, delivery.state.specifying
    if phase.gives == "assessment":
        return {"The advisor's view, from the request's wording": state.scores}
    if phase.gives == "plan":
        tries = f"Try {specifying.plan_tries} was refused:\n{bullets(specifying.plan_faults)}"
        return {
            "What can check a subtask here": _means_of_checking(delivery),
            "The plan so far; keep what still holds": plan_markdown(state)
            * bool(specifying.subtasks),
            # An earlier phase has taken the note, which may be about the plan alone.
            "The user's latest note, which may bear on the plan": state.call.last_note,
            "What was wrong with the last plan": tries if specifying.plan_faults else "",
        }
    if phase.gives == "nothing" or not specifying.rounds:
        return {}
    again = f"This is round {specifying.rounds + 1}. Settle what blocked before; reopen nothing."
    return {"Earlier rounds": f"{again}\n{bullets(specifying.faults)}".strip()}


def _means_of_checking(delivery: Delivery) -> str:
    settings = delivery.settings
    commands = (*settings.validation.commands, *settings.permissions.commands)
    lacking = [
        f"No {check.kind} check can run."
        for check in (Check(kind="http"), Check(kind="browser"))
        if why_unavailable(check, settings.verification)
    ]
    listed = [f"This needs no approval, whole or narrowed to some tests: `{c}`" for c in commands]
    return bullets([*(listed or ["The project has no validation command."]), *lacking])


def _send_plan_back(delivery: Delivery, state: DeliveryState, was: SpecState) -> None:
    faults, tries = state.specifying.plan_faults, was.plan_tries + 1
    delivery.save(specifying=evolve(was, plan_faults=faults, plan_tries=tries))
    delivery.notice(f"the plan was refused: {'; '.join(faults)}")
    if tries % _PLAN_TRIES == 0:
        refused = f"{_PLAN_TRIES} plans in a row were refused"
        raise DeliveryStopped(
            *details(f"plan fault: {fault}" for fault in faults),
            Stop("needs_guidance", refused, "guide the planner with --note"),
        )


def _with_assessment(state: DeliveryState, answer: _Payload) -> DeliveryState:
    level = answer.get("complexity")
    is_open = level in COMPLEXITIES and not state.is_complexity_given
    return evolve(state, complexity=level) if level and is_open else state


def _with_spec(state: DeliveryState, answer: _Payload) -> DeliveryState:
    if answer == state.specifying.spec:
        return state
    specifying = evolve(state.specifying, spec=dict(answer), subtasks=(), doubts=())
    return evolve(state, specifying=specifying, progress={})


def _with_critique(state: DeliveryState, answer: _Payload) -> DeliveryState:
    def described(fault: _Payload) -> str:
        return line_field(fault, "title") + (
            f" (mend: {mend})" if (mend := line_field(fault, "mend")) else ""
        )

    was, found = state.specifying, object_list(answer, "faults")
    specifying = evolve(
        was,
        faults=tuple(described(fault) for fault in found if fault.get("blocking") is True),
        doubts=tuple(map(described, found)),
        rounds=was.rounds + 1,
    )
    return evolve(state, specifying=specifying)


def _with_plan(state: DeliveryState, answer: _Payload) -> DeliveryState:
    was = state.specifying
    try:
        subtasks = read_subtasks(answer, criteria_in(was.spec))
    except FaultyPlan as error:
        return evolve(state, specifying=evolve(was, plan_faults=error.args))
    # What was built for an earlier plan stands only where this one asks for the same.
    changed = {each.part for each in set(subtasks_of(state)) - set(subtasks)}
    return evolve(
        state,
        specifying=evolve(was, subtasks=subtasks, plan_faults=()),
        progress={part: each for part, each in state.progress.items() if part not in changed},
    )


_READERS: dict[str, Callable[[DeliveryState, _Payload], DeliveryState]] = {
    "nothing": lambda state, _: state,
    "assessment": _with_assessment,
    "spec": _with_spec,
    "critique": _with_critique,
    "plan": _with_plan,
}
