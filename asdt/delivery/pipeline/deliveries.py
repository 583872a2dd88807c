"""A delivery from end to end. Each stage does what is left, so resuming is calling it again."""

from attrs import evolve

from asdt.advisor.doubts import names_nothing
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import RunResult
from asdt.delivery.driving import Driver
from asdt.delivery.endings import SUCCEEDED, announce, push_if_asked
from asdt.delivery.learning import learn
from asdt.delivery.pipeline.building import (
    build,
    require_valid,
    require_verified,
    run_waiting_checks,
    unbuilt,
)
from asdt.delivery.pipeline.consent import confirm
from asdt.delivery.pipeline.course import Course, Halt, states
from asdt.delivery.pipeline.definitions import Pipelines, load_pipelines
from asdt.delivery.pipeline.landing import catch_up, land
from asdt.delivery.pipeline.opening import open_delivery, set_aside_if_fresh, take_call
from asdt.delivery.pipeline.outcome import conclude
from asdt.delivery.pipeline.reviewing import (
    fix_if_due,
    is_approved,
    require_committed,
    review_and_fix,
)
from asdt.delivery.pipeline.specifying import hold_at_gate, is_specified, specify
from asdt.delivery.preflight import obstacle, renew_unused_worktree, require_programs
from asdt.memory.changes import Changes
from asdt.workspace.git.merging import contains

_QUESTIONS = (
    "question: what should work differently afterwards, and for whom?",
    "question: where in the product or the code does that happen today?",
)


def run_delivery(driver: Driver) -> RunResult:
    desk, name = driver.desk, driver.errand.targets[0]
    pipelines = load_pipelines(desk)
    _check_names(driver, pipelines)
    change = desk.launcher.change_for(name, driver.errand.request)
    if merged := _merged_before(driver, pipelines, name):
        return merged
    # One that is under way may need no more of a model: to be merged, say.
    state = states(desk).get(name)
    is_new = driver.errand.fresh or not (state and desk.worktrees.get(name))
    if blocked := obstacle(driver, name, needs_model=is_new):
        Changes(desk.store, desk.project).save(change)  # so that `--change` can carry it on
        return blocked
    warnings = set_aside_if_fresh(driver, name)
    if not (state and state.steps):
        renew_unused_worktree(driver, name)
    with desk.running(name):
        Changes(desk.store, desk.project).save(change)
        course = open_delivery(driver, pipelines, change, warnings)
        require_programs(desk, course.root)
        try:
            _deliver(course)
        except Halt as ending:
            result = conclude(course, ending)
        learn(desk, name, tuple(course.state.progress))
    if driver.errand.merge and result.status in SUCCEEDED and result.commits:
        result = land(course, result)
    if result.status == "running":
        return result
    result = result if course.state.is_merged else push_if_asked(driver, result)
    is_news = result.status not in SUCCEEDED or any(s.outcome == "ran" for s in result.steps)
    body = "\n".join(result.open_items)
    return announce(driver, change.request.partition("\n")[0], result, body) if is_news else result


def _deliver(course: Course) -> None:
    """It always ends by raising how it ended."""
    _require_something_to_go_on(course)
    specify(course)
    # A phase that this complexity leaves out is still one that comes before any code.
    _pause_unless(
        course, "", is_done=course.driver.errand.until not in course.pipelines.spec.phases
    )
    _pause_unless(course, "spec", is_done=is_specified(course) or not course.is_asked_for("spec"))
    _pause_unless(course, "", is_done=any(map(course.is_asked_for, ("confirm", "build", "review"))))
    if course.is_asked_for("build") or course.is_asked_for("confirm"):
        hold_at_gate(course)
        if course.is_on("confirm"):
            confirm(course)
        course.show(spec="confirmed")
    _pause_unless(course, "confirm")
    if not course.is_on("build"):
        raise Halt("nothing was built: delivery.skip turns that off", status="completed")
    _build_and_review(course)
    require_verified(course)
    require_committed(course)
    if course.driver.errand.merge:
        catch_up(course)
    require_valid(course)
    course.show(phase="done")
    raise Halt(*_caveats(course), status="completed" if _is_validated(course) else "unverified")


def _build_and_review(course: Course) -> None:
    while True:
        if course.is_asked_for("build"):
            build(course)
        _pause_unless(course, "build", is_done=course.is_asked_for("review"))
        fix_if_due(course)
        if course.is_on("review"):
            review_and_fix(course)
        _pause_unless(course, "review", is_done=course.is_asked_for("build") or not unbuilt(course))
        run_waiting_checks(course)
        if not unbuilt(course):
            return


def _pause_unless(course: Course, stage: str, *, is_done: bool = True) -> None:
    if not is_done or course.driver.errand.until == stage:
        raise Halt(status="running")


def _require_something_to_go_on(course: Course) -> None:
    state = course.state
    if not (state.specifying.done or state.call.last_note) and names_nothing(state.request):
        course.show(phase="spec")
        raise Halt("the request names nothing to change; answer with --note", *_QUESTIONS)


def _is_validated(course: Course) -> bool:
    return bool(course.settings.validation.commands)


def _caveats(course: Course) -> list[str]:
    reviewing = course.state.reviewing
    faults = [f"built despite a spec fault: {fault}" for fault in course.state.specifying.faults]
    faults += [
        f"{part} departs from the plan: {deviation}"
        for part, progress in course.state.progress.items()
        for deviation in progress.deviations
    ]
    if not course.is_on("review"):
        return [*faults, "not reviewed: delivery.skip turns that off"]
    is_overruled = reviewing.verdict != "APPROVED" and is_approved(course)
    return [*faults, *(f"accepted by you: {why}" for why in reviewing.reasons if is_overruled)]


def _check_names(driver: Driver, pipelines: Pipelines) -> None:
    errand = driver.errand
    for name in filter(None, (*errand.only, errand.until)):
        if name not in pipelines.names:
            raise UsageError(f"there is no phase '{name}'; {suggest(name, pipelines.names)}")


def _merged_before(driver: Driver, pipelines: Pipelines, name: str) -> RunResult | None:
    desk, errand = driver.desk, driver.errand
    state, known = states(desk).get(name), desk.statuses.get(name)
    if not (state and known) or known.status == "undone" or errand.fresh:
        return None
    is_gone = known.commits and not desk.worktrees.get(name)
    if not (state.is_merged or (is_gone and contains(desk.root, known.commits[-1]))):
        return None
    if errand.note or errand.request not in (None, state.request):
        raise UsageError(f"{name} is merged; deliver what follows as a request of its own")
    course = Course(driver, pipelines, name, desk.root, evolve(state, is_merged=True))
    take_call(course)
    ending = Halt(status="completed" if _is_validated(course) else "unverified")
    result = land(course, conclude(course, ending))
    return evolve(result, hints=[f"{name} is already merged. To build it anew, add --fresh."])
