"""Finds or begins a delivery, and applies what the caller's command brings to it."""

from attrs import evolve

from asdt.contracts.artifacts import Change, Usage
from asdt.delivery.driving import Driver
from asdt.delivery.pipeline.building import unbuilt
from asdt.delivery.pipeline.consent import is_confirmed
from asdt.delivery.pipeline.course import Course, states
from asdt.delivery.pipeline.definitions import Pipelines
from asdt.delivery.pipeline.specifying import is_specified, with_revision
from asdt.delivery.pipeline.state import Call, State
from asdt.engine.orders import checked_complexity


def begun(driver: Driver, change: Change, base: str) -> State:
    route = driver.desk.advise(change.request)
    scores = ", ".join(f"{name} {score}" for name, score in route.scores.items())
    return State(
        request=change.request,
        complexity=change.complexity or route.complexity,
        routed=tuple(route.specialists),
        scores=f"{route.complexity}, with {route.risk} risk ({scores})",
        base=base,
    )


def set_aside_if_fresh(driver: Driver, name: str) -> list[str]:
    """`--fresh` starts over in a new worktree. Returns where the old one's work is kept."""
    desk, errand = driver.desk, driver.errand
    state = states(desk).get(name)
    if not (errand.fresh and state and state.call.began != errand.began) or errand.only:
        return []
    ref = desk.worktrees.cleanup(name, force=True) if desk.worktrees.get(name) else None
    return [f"the earlier work is kept in {ref}"] if ref else []


def open_delivery(
    driver: Driver, pipelines: Pipelines, change: Change, warnings: list[str]
) -> Course:
    desk, errand, name = driver.desk, driver.errand, change.name
    state = states(desk).get(name)
    if not desk.worktrees.get(
        name
    ):  # first, so that a kill cannot leave a new tree with an old one's record
        desk.start_over(name)
        states(desk).forget(name)
        state = None
    worktree = desk.worktrees.ensure(name, report=warnings.append)
    if not state or state.request != change.request:
        state = begun(driver, change, state.base if state else worktree.base)
    course = Course(driver, pipelines, name, worktree.path, state)
    if state.call.began != errand.began:
        take_call(course)
        _rewind(course)
    for warning in warnings:
        course.remark(warning)
    title = change.request.partition("\n")[0][:120]
    where = {"branch": worktree.branch, "worktree": worktree.name}
    course.show(kind="delivery", title=title, status="running", blockers=(), **where)
    return course


def take_call(course: Course) -> None:
    """Nothing is saved until the call has been applied as a whole."""
    errand, state = course.driver.errand, course.state
    # The same note again is the same command again, unless a step has stopped for an answer.
    is_asked = state.call.has_stopped and any(s.status == "blocked" for s in state.steps[-1:])
    is_repeat = errand.note == state.call.last_note and not is_asked
    note = "" if is_repeat else errand.note or ""
    call = Call(
        began=errand.began,
        note=note or state.call.note,
        last_note=errand.note or state.call.last_note,
        is_fresh=errand.fresh,
        approves_in_advance=errand.approve and not course.approvals.grant_pending(),
    )
    finished = {
        (step.specialist, step.name, step.topic_key): evolve(step, outcome="reused", usage=Usage())
        for step in state.steps
        if step.status in ("completed", "unverified")
    }
    given = checked_complexity(errand.complexity)
    course.state = evolve(
        state,
        call=call,
        steps=tuple(finished.values()),
        complexity=given or state.complexity,
        is_complexity_given=bool(given) or state.is_complexity_given,
    )


def _rewind(course: Course) -> None:
    """A phase that is named runs again, and a note goes to whatever it can be about."""
    state, only = course.state, course.driver.errand.only
    specifying, reviewing = state.specifying, state.reviewing
    named = tuple(name for name in only if name in course.pipelines.spec.phases)
    has_note = bool(state.call.note) and state.call.note == course.driver.errand.note
    progress = state.progress
    if named:
        specifying = evolve(specifying, due=named)
    elif has_note and ("spec" in only or not _is_past_the_spec(course)):
        is_answer = specifying.plan_faults or specifying.due or _asks_questions(course)
        if specifying.spec and not is_answer:
            specifying = with_revision(course)
        specifying = evolve(specifying, rounds_from=specifying.rounds)
    elif has_note and not unbuilt(course) and not reviewing.evidence:
        reviewing = evolve(reviewing, due="fix", rounds_from=reviewing.rounds)
    if "review" in only and not (reviewing.due or reviewing.evidence):
        reviewing = evolve(reviewing, commit="", fixed_from="", rounds_from=reviewing.rounds)
    if has_note:
        progress = {
            part: evolve(each, given_up=0, due=(), is_escalated=False, counts_from=attempts)
            for part, each in progress.items()
            for attempts in [len(course.desk.work(course.change, part).get().attempts)]
        }
    course.save(specifying=specifying, reviewing=reviewing, progress=progress)


def _is_past_the_spec(course: Course) -> bool:
    if course.is_asked_for("spec") and not is_specified(course):
        return False
    return is_confirmed(course) if course.is_on("confirm") else bool(course.state.progress)


def _asks_questions(course: Course) -> bool:
    # A builder's blockers, which come with a verdict of validation, are not about the spec.
    return any(a.provenance.blockers and "validation" not in a.payload for a in course.artifacts())
