"""Takes a request through the spec pipeline's phases, and holds it at the gate."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import evolve

from asdt.contracts.checks import Check
from asdt.contracts.hashing import digest
from asdt.contracts.specialists import COMPLEXITIES
from asdt.contracts.status import SPEC
from asdt.delivery.pipeline.course import Course, Halt
from asdt.delivery.pipeline.definitions import Phase
from asdt.delivery.pipeline.documents import bullets, plan_markdown, whole_markdown
from asdt.delivery.pipeline.shapes import criteria_in, line, objects
from asdt.delivery.pipeline.state import Specifying, State
from asdt.delivery.pipeline.subtasks import FaultyPlan, read_subtasks, subtasks_of
from asdt.workspace.checks import why_unavailable

_PLAN_TRIES = 3
_Payload = Mapping[str, Any]


def specify(course: Course) -> None:
    while not _has_gone_far_enough(course) and (name := _next_phase(course)):
        phase = course.pipelines.spec.phases[name]
        course.show(phase="plan" if phase.gives == "plan" else "spec", spec="draft")
        answer = course.consult(phase, _context(course, phase)).payload
        was = course.state.specifying
        done = evolve(was, done=(*was.done, name), due=tuple(n for n in was.due if n != name))
        state = _READERS[phase.gives](evolve(course.state, specifying=done), answer)
        if state.specifying.plan_faults and phase.gives == "plan":
            _send_plan_back(course, state, was)
            continue
        course.state = state
        course.save()
        if phase.gives in ("spec", "plan"):
            course.publish(SPEC, {"markdown": whole_markdown(state)})
        if name == course.driver.errand.until:
            raise Halt(status="running")


def is_specified(course: Course) -> bool:
    return not _waiting(course) and not _is_held(course)


def with_revision(course: Course) -> Specifying:
    """The spec is to be revised and critiqued once more, and planned again."""
    pipeline, was = course.pipelines.spec, course.state.specifying
    kept = tuple(name for name in was.done if _gives(course, name) != "plan")
    due = tuple(name.lower() for name in pipeline.revision if course.is_on(name.lower()))
    return evolve(was, done=kept, due=due, plan_tries=0)


def hold_at_gate(course: Course) -> None:
    if not _is_held(course):
        return
    was = course.state.specifying
    course.show(spec="blocked")
    course.approvals.wait_for([_gate_key(was)])
    raise Halt(
        *(f"spec fault: {fault}" for fault in was.faults),
        f"the spec still has a blocking fault after round {was.rounds}; settle it with --note, "
        "or build it as it is with --approve",
    )


def _has_gone_far_enough(course: Course) -> bool:
    specifying = course.state.specifying
    return course.driver.errand.until in specifying.done and not specifying.due


def _next_phase(course: Course) -> str:
    name = next(filter(course.is_asked_for, _waiting(course)), "")
    is_mending = name and _gives(course, name) != "plan"
    if is_mending or not (course.is_asked_for("gate") and _is_held(course)):
        return name
    was, revised = course.state.specifying, with_revision(course)
    has_critic = any(_gives(course, each) == "critique" for each in revised.due)
    has_reviser = any(_gives(course, each) == "spec" for each in revised.due)
    if was.rounds - was.rounds_from < course.settings.spec.max_rounds and has_reviser:
        course.save(specifying=revised if has_critic else evolve(revised, faults=()))
        return revised.due[0]
    hold_at_gate(course)
    return name


def _waiting(course: Course) -> list[str]:
    pipeline, specifying = course.pipelines.spec, course.state.specifying
    usual = [
        name
        for name in pipeline.order(course.state.complexity)
        if name not in specifying.done and course.takes_part(pipeline.phases[name])
    ]
    return [n for n in (*specifying.due, *usual) if n in pipeline.phases and course.is_on(n)]


def _is_held(course: Course) -> bool:
    specifying = course.state.specifying
    is_strict = course.settings.spec.gate == "strict"
    return bool(
        specifying.faults and is_strict and not course.approvals.has([_gate_key(specifying)])
    )


def _gate_key(specifying: Specifying) -> str:
    return f"spec:{digest([specifying.spec, specifying.faults])}"


def _gives(course: Course, name: str) -> str:
    phase = course.pipelines.spec.phases.get(name)
    return phase.gives if phase else ""


def _context(course: Course, phase: Phase) -> dict[str, str]:
    state, specifying = course.state, course.state.specifying
    if phase.gives == "assessment":
        return {"The advisor's view, from the request's wording": state.scores}
    if phase.gives == "plan":
        tries = f"Try {specifying.plan_tries} was refused:\n{bullets(specifying.plan_faults)}"
        return {
            "What can check a subtask here": _means_of_checking(course),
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


def _means_of_checking(course: Course) -> str:
    settings = course.settings
    commands = (*settings.validation.commands, *settings.permissions.commands)
    lacking = [
        f"No {check.kind} check can run."
        for check in (Check(kind="http"), Check(kind="browser"))
        if why_unavailable(check, settings.verification)
    ]
    listed = [f"This needs no approval, whole or narrowed to some tests: `{c}`" for c in commands]
    return bullets([*(listed or ["The project has no validation command."]), *lacking])


def _send_plan_back(course: Course, state: State, was: Specifying) -> None:
    faults, tries = state.specifying.plan_faults, was.plan_tries + 1
    course.save(specifying=evolve(was, plan_faults=faults, plan_tries=tries))
    course.say(f"the plan was refused: {'; '.join(faults)}")
    if tries % _PLAN_TRIES == 0:
        refused = f"{_PLAN_TRIES} plans in a row were refused; guide the planner with --note"
        raise Halt(*(f"plan fault: {fault}" for fault in faults), refused)


def _with_assessment(state: State, answer: _Payload) -> State:
    level = answer.get("complexity")
    is_open = level in COMPLEXITIES and not state.is_complexity_given
    return evolve(state, complexity=level) if level and is_open else state


def _with_spec(state: State, answer: _Payload) -> State:
    if answer == state.specifying.spec:
        return state
    specifying = evolve(state.specifying, spec=dict(answer), subtasks=(), doubts=())
    return evolve(state, specifying=specifying, progress={})


def _with_critique(state: State, answer: _Payload) -> State:
    def described(fault: _Payload) -> str:
        return line(fault, "title") + (f" (mend: {mend})" if (mend := line(fault, "mend")) else "")

    was, found = state.specifying, objects(answer, "faults")
    specifying = evolve(
        was,
        faults=tuple(described(fault) for fault in found if fault.get("blocking") is True),
        doubts=tuple(map(described, found)),
        rounds=was.rounds + 1,
    )
    return evolve(state, specifying=specifying)


def _with_plan(state: State, answer: _Payload) -> State:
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


_READERS: dict[str, Callable[[State, _Payload], State]] = {
    "nothing": lambda state, _: state,
    "assessment": _with_assessment,
    "spec": _with_spec,
    "critique": _with_critique,
    "plan": _with_plan,
}
