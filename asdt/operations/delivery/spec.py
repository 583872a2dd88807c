"""Runs the phases that turn a request into a spec and a plan.

With `spec.gate: strict`, a spec with a blocking fault is revised until the fault is gone, the
rounds are used up, or the user approves it.
"""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import evolve

from asdt.checks.run import why_unavailable
from asdt.contracts.assignments import Check
from asdt.contracts.specialists import COMPLEXITIES
from asdt.contracts.status import SPEC_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.operations.delivery.context import Delivery, DeliveryStopped, detail_stops
from asdt.operations.delivery.markdown import bullets, plan_markdown, spec_and_plan_markdown
from asdt.operations.delivery.payload_fields import criteria_by_id, line_field, object_list
from asdt.operations.delivery.pipeline import Phase, phase_problem, steps_of
from asdt.operations.delivery.state import DeliveryState, SpecState
from asdt.operations.delivery.subtasks import FaultyPlan, read_subtasks, subtasks_of

_MAX_PLAN_TRIES = 3
_Payload = Mapping[str, Any]


def run_spec_phases(delivery: Delivery) -> None:
    answers: dict[str, _Payload] = {}  # from the latest brief, by phase
    while not _has_reached_until(delivery) and (name := _next_phase(delivery)):
        phase = delivery.pipelines.spec.phases[name]
        if name not in answers:
            answers = _run_together(delivery, _phases_in_brief(delivery, name))
        answer = answers.pop(name)
        before = delivery.state.specifying
        still_due = tuple(other for other in before.due if other != name)
        after = evolve(before, done=(*before.done, name), due=still_due)
        state = _APPLY_ANSWER[phase.gives](evolve(delivery.state, specifying=after), answer)
        if state.specifying.plan_faults and phase.gives == "plan":
            _refuse_plan(delivery, state, before)
            continue
        delivery.state = state
        if not answers:  # after a kill, the same phases must run together, to be reused
            delivery.save()
        if phase.gives in ("spec", "plan"):
            delivery.store_artifact(SPEC_TOPIC, {"markdown": spec_and_plan_markdown(state)})
        if name == delivery.driver.operation.until:
            break
    if answers:
        delivery.save()


def is_specified(delivery: Delivery) -> bool:
    return not waiting_phases(delivery) and not _is_blocked_by_faults(delivery)


def waiting_phases(delivery: Delivery) -> list[str]:
    pipeline, specifying = delivery.pipelines.spec, delivery.state.specifying
    not_run = [
        name
        for name in pipeline.order(delivery.state.complexity)
        if name not in specifying.done and delivery.takes_part(pipeline.phases[name])
    ]
    return [
        name
        for name in (*specifying.due, *not_run)
        if name in pipeline.phases and delivery.is_enabled(name)
    ]


def state_for_revision(delivery: Delivery) -> SpecState:
    """Return the state in which the spec is revised, critiqued and planned again."""
    pipeline, specifying = delivery.pipelines.spec, delivery.state.specifying
    kept = tuple(name for name in specifying.done if _gives(delivery, name) != "plan")
    due = tuple(name.lower() for name in pipeline.revision if delivery.is_enabled(name.lower()))
    return evolve(specifying, done=kept, due=due, plan_tries=0)


def require_spec_without_faults(delivery: Delivery) -> None:
    if not _is_blocked_by_faults(delivery):
        return
    specifying = delivery.state.specifying
    delivery.update_status(spec="blocked")
    delivery.approvals.set_pending([_faults_approval_key(specifying)])
    raise DeliveryStopped(
        *detail_stops(f"spec fault: {fault}" for fault in specifying.faults),
        Stop(
            "needs_guidance",
            f"the spec still has a blocking fault after round {specifying.rounds}",
            "resolve it with --note, or build it as it is with --approve",
        ),
    )


def _phases_in_brief(delivery: Delivery, first: str) -> dict[str, Phase]:
    """Return a phase and the waiting ones after it that share its brief, by name."""
    phases, level = delivery.pipelines.spec.phases, delivery.state.complexity
    specialists = delivery.project.specialists
    waiting = list(dict.fromkeys(filter(delivery.is_selected, waiting_phases(delivery))))
    brief, names, steps = phases[first].brief.get(level, "").lower(), [], set[tuple[str, str]]()
    for name in waiting[waiting.index(first) :] if brief and first in waiting else ():
        phase = phases[name]
        if phase.brief.get(level, "").lower() != brief or phase_problem(specialists, phase):
            break
        own = {(phase.id, s.name) for s in steps_of(specialists, phase) if s.kind == "model"}
        if own & steps:  # a run takes each step once
            break
        names.append(name)
        steps |= own
        if name == delivery.driver.operation.until:
            break
    return {name: phases[name] for name in names or [first]}


def _run_together(delivery: Delivery, phases: Mapping[str, Phase]) -> dict[str, _Payload]:
    first, *joined = phases.values()
    is_planning = any(phase.gives == "plan" for phase in phases.values())
    delivery.save()
    delivery.update_status(phase="plan" if is_planning else "spec", spec="draft")
    sections: dict[str, str] = {}
    for phase in phases.values():
        sections |= _phase_sections(delivery, phase)
    result = delivery.run_specialist(first, sections, joined=joined)
    return {name: delivery.answer_of(phase, result).payload for name, phase in phases.items()}


def _has_reached_until(delivery: Delivery) -> bool:
    specifying = delivery.state.specifying
    return delivery.driver.operation.until in specifying.done and not specifying.due


def _next_phase(delivery: Delivery) -> str:
    """Return the phase to run next, or "". A blocking fault starts a revision before the plan."""
    name = next(filter(delivery.is_selected, waiting_phases(delivery)), "")
    is_spec_phase = name and _gives(delivery, name) != "plan"
    # "gate" is not a real phase: it counts as selected whenever the whole spec stage is.
    if is_spec_phase or not (delivery.is_selected("gate") and _is_blocked_by_faults(delivery)):
        return name
    specifying, revised = delivery.state.specifying, state_for_revision(delivery)
    has_critic = any(_gives(delivery, due) == "critique" for due in revised.due)
    has_reviser = any(_gives(delivery, due) == "spec" for due in revised.due)
    rounds_used = specifying.rounds - specifying.rounds_from
    if rounds_used < delivery.settings.spec.max_rounds and has_reviser:
        delivery.save(specifying=revised if has_critic else evolve(revised, faults=()))
        return revised.due[0]
    require_spec_without_faults(delivery)
    return name


def _is_blocked_by_faults(delivery: Delivery) -> bool:
    specifying = delivery.state.specifying
    is_strict = delivery.settings.spec.gate == "strict"
    return bool(
        specifying.faults
        and is_strict
        and not delivery.approvals.has([_faults_approval_key(specifying)])
    )


def _faults_approval_key(specifying: SpecState) -> str:
    return f"spec:{digest([specifying.spec, specifying.faults])}"


def _gives(delivery: Delivery, name: str) -> str:
    phase = delivery.pipelines.spec.phases.get(name)
    return phase.gives if phase else ""


def _phase_sections(delivery: Delivery, phase: Phase) -> dict[str, str]:
    state, specifying = delivery.state, delivery.state.specifying
    if phase.gives == "assessment":
        return {"The advisor's view, from the request's wording": state.scores}
    if phase.gives == "plan":
        refusal = f"Try {specifying.plan_tries} was refused:\n{bullets(specifying.plan_faults)}"
        plan = plan_markdown(state) if specifying.subtasks else ""
        return {
            "What can check a subtask here": _describe_available_checks(delivery),
            "The plan so far; keep what still holds": plan,
            # An earlier phase has used up the note, although it may be about the plan.
            "The user's latest note, which may bear on the plan": state.call.last_note,
            "What was wrong with the last plan": refusal if specifying.plan_faults else "",
        }
    if phase.gives == "nothing" or not specifying.rounds:
        return {}
    round = specifying.rounds + 1
    reminder = f"This is round {round}. Settle what blocked before; reopen nothing."
    return {"Earlier rounds": f"{reminder}\n{bullets(specifying.faults)}".strip()}


def _describe_available_checks(delivery: Delivery) -> str:
    settings = delivery.settings
    commands = (*settings.validation.commands, *settings.permissions.commands)
    unavailable = [
        f"No {check.kind} check can run."
        for check in (Check(kind="http"), Check(kind="browser"))
        if why_unavailable(check, settings.verification)
    ]
    permitted = [
        f"This needs no approval, whole or narrowed to some tests: `{command}`"
        for command in commands
    ]
    return bullets([*(permitted or ["The project has no validation command."]), *unavailable])


def _refuse_plan(delivery: Delivery, state: DeliveryState, before: SpecState) -> None:
    faults, tries = state.specifying.plan_faults, before.plan_tries + 1
    delivery.save(specifying=evolve(before, plan_faults=faults, plan_tries=tries))
    delivery.notice(f"the plan was refused: {'; '.join(faults)}")
    if tries % _MAX_PLAN_TRIES == 0:
        refused = f"{_MAX_PLAN_TRIES} plans in a row were refused"
        raise DeliveryStopped(
            *detail_stops(f"plan fault: {fault}" for fault in faults),
            Stop("needs_guidance", refused, "guide the planner with --note"),
        )


def _with_assessment(state: DeliveryState, answer: _Payload) -> DeliveryState:
    level = answer.get("complexity")
    may_change = level in COMPLEXITIES and not state.is_complexity_given
    return evolve(state, complexity=level) if level and may_change else state


def _with_spec(state: DeliveryState, answer: _Payload) -> DeliveryState:
    if answer == state.specifying.spec:
        return state
    specifying = evolve(state.specifying, spec=dict(answer), subtasks=(), doubts=())
    return evolve(state, specifying=specifying, progress={})


def _with_critique(state: DeliveryState, answer: _Payload) -> DeliveryState:
    def describe(fault: _Payload) -> str:
        # This text goes into briefs and approval keys, so its wording must not change.
        fix = line_field(fault, "mend")
        return line_field(fault, "title") + (f" (mend: {fix})" if fix else "")

    before, faults_found = state.specifying, object_list(answer, "faults")
    specifying = evolve(
        before,
        faults=tuple(describe(fault) for fault in faults_found if fault.get("blocking") is True),
        doubts=tuple(map(describe, faults_found)),
        rounds=before.rounds + 1,
    )
    return evolve(state, specifying=specifying)


def _with_plan(state: DeliveryState, answer: _Payload) -> DeliveryState:
    before = state.specifying
    try:
        subtasks = read_subtasks(answer, criteria_by_id(before.spec))
    except FaultyPlan as error:
        return evolve(state, specifying=evolve(before, plan_faults=error.args))
    # Progress on an earlier plan is kept only for subtasks that are unchanged.
    changed = {subtask.part for subtask in set(subtasks_of(state)) - set(subtasks)}
    return evolve(
        state,
        specifying=evolve(before, subtasks=subtasks, plan_faults=()),
        progress={part: kept for part, kept in state.progress.items() if part not in changed},
    )


# By `Phase.gives`.
_APPLY_ANSWER: dict[str, Callable[[DeliveryState, _Payload], DeliveryState]] = {
    "nothing": lambda state, _: state,
    "assessment": _with_assessment,
    "spec": _with_spec,
    "critique": _with_critique,
    "plan": _with_plan,
}
