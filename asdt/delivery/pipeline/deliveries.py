"""A delivery from end to end. Each stage does what is left, so resuming is calling it again."""

from attrs import evolve

from asdt.advisor.doubts import is_too_vague_to_start
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import RunResult
from asdt.delivery.driving import Driver
from asdt.delivery.endings import SUCCEEDED, push_if_asked, send_notification
from asdt.delivery.learning import record_lessons
from asdt.delivery.pipeline.building import (
    build,
    require_validation_pass,
    require_verified,
    run_waiting_checks,
    unbuilt,
)
from asdt.delivery.pipeline.consent import confirm
from asdt.delivery.pipeline.course import Delivery, DeliveryStopped, delivery_states
from asdt.delivery.pipeline.definitions import Pipelines, load_pipelines
from asdt.delivery.pipeline.landing import merge_delivery, merge_new_commits
from asdt.delivery.pipeline.opening import apply_invocation, open_delivery, set_aside_if_fresh
from asdt.delivery.pipeline.outcome import delivery_result
from asdt.delivery.pipeline.reviewing import (
    fix_if_due,
    is_approved,
    require_committed,
    review_and_fix,
)
from asdt.delivery.pipeline.specifying import (
    is_specified,
    require_spec_without_faults,
    run_spec_phases,
)
from asdt.delivery.preflight import obstacle, renew_unused_worktree, require_programs
from asdt.memory.changes import Changes
from asdt.workspace.git.merging import contains_commit

_QUESTIONS = (
    "question: what should work differently afterwards, and for whom?",
    "question: where in the product or the code does that happen today?",
)


def run_delivery(driver: Driver) -> RunResult:
    project, name = driver.project, driver.operation.targets[0]
    pipelines = load_pipelines(project)
    _check_names(driver, pipelines)
    change = project.runner.change_for(name, driver.operation.request)
    if merged := _merged_before(driver, pipelines, name):
        return merged
    # One that is under way may need no more of a model: to be merged, say.
    state = delivery_states(project).get(name)
    is_new = driver.operation.fresh or not (state and project.worktrees.get(name))
    if blocked := obstacle(driver, name, needs_model=is_new):
        Changes(project.store, project.id).save(change)  # so that `--change` can carry it on
        return blocked
    warnings = set_aside_if_fresh(driver, name)
    if not (state and state.steps):
        renew_unused_worktree(driver, name)
    with project.claim(name):
        Changes(project.store, project.id).save(change)
        delivery = open_delivery(driver, pipelines, change, warnings)
        require_programs(project, delivery.root)
        try:
            _deliver(delivery)
        except DeliveryStopped as ending:
            result = delivery_result(delivery, ending)
        record_lessons(project, name, tuple(delivery.state.progress))
    if driver.operation.merge and result.status in SUCCEEDED and result.commits:
        result = merge_delivery(delivery, result)
    if result.status == "running":
        return result
    result = result if delivery.state.is_merged else push_if_asked(driver, result)
    is_news = result.status not in SUCCEEDED or any(s.outcome == "ran" for s in result.steps)
    body = "\n".join(result.open_items)
    return (
        send_notification(driver, change.request.partition("\n")[0], result, body)
        if is_news
        else result
    )


def _deliver(delivery: Delivery) -> None:
    """It always ends by raising how it ended."""
    _require_something_to_go_on(delivery)
    run_spec_phases(delivery)
    # A phase that this complexity leaves out is still one that comes before any code.
    _pause_unless(
        delivery, "", is_done=delivery.driver.operation.until not in delivery.pipelines.spec.phases
    )
    _pause_unless(
        delivery, "spec", is_done=is_specified(delivery) or not delivery.is_selected("spec")
    )
    _pause_unless(
        delivery, "", is_done=any(map(delivery.is_selected, ("confirm", "build", "review")))
    )
    if delivery.is_selected("build") or delivery.is_selected("confirm"):
        require_spec_without_faults(delivery)
        if delivery.is_enabled("confirm"):
            confirm(delivery)
        delivery.update_status(spec="confirmed")
    _pause_unless(delivery, "confirm")
    if not delivery.is_enabled("build"):
        raise DeliveryStopped("nothing was built: delivery.skip turns that off", status="completed")
    _build_and_review(delivery)
    require_verified(delivery)
    require_committed(delivery)
    if delivery.driver.operation.merge:
        merge_new_commits(delivery)
    require_validation_pass(delivery)
    delivery.update_status(phase="done")
    raise DeliveryStopped(
        *_caveats(delivery), status="completed" if _is_validated(delivery) else "unverified"
    )


def _build_and_review(delivery: Delivery) -> None:
    while True:
        if delivery.is_selected("build"):
            build(delivery)
        _pause_unless(delivery, "build", is_done=delivery.is_selected("review"))
        fix_if_due(delivery)
        if delivery.is_enabled("review"):
            review_and_fix(delivery)
        _pause_unless(
            delivery, "review", is_done=delivery.is_selected("build") or not unbuilt(delivery)
        )
        run_waiting_checks(delivery)
        if not unbuilt(delivery):
            return


def _pause_unless(delivery: Delivery, stage: str, *, is_done: bool = True) -> None:
    if not is_done or delivery.driver.operation.until == stage:
        raise DeliveryStopped(status="running")


def _require_something_to_go_on(delivery: Delivery) -> None:
    state = delivery.state
    if not (state.specifying.done or state.call.last_note) and is_too_vague_to_start(state.request):
        delivery.update_status(phase="spec")
        raise DeliveryStopped(
            "the request names nothing to change; answer with --note", *_QUESTIONS
        )


def _is_validated(delivery: Delivery) -> bool:
    return bool(delivery.settings.validation.commands)


def _caveats(delivery: Delivery) -> list[str]:
    reviewing = delivery.state.reviewing
    faults = [f"built despite a spec fault: {fault}" for fault in delivery.state.specifying.faults]
    faults += [
        f"{part} departs from the plan: {deviation}"
        for part, progress in delivery.state.progress.items()
        for deviation in progress.deviations
    ]
    if not delivery.is_enabled("review"):
        return [*faults, "not reviewed: delivery.skip turns that off"]
    is_overruled = reviewing.verdict != "APPROVED" and is_approved(delivery)
    return [*faults, *(f"accepted by you: {why}" for why in reviewing.reasons if is_overruled)]


def _check_names(driver: Driver, pipelines: Pipelines) -> None:
    operation = driver.operation
    for name in filter(None, (*operation.only, operation.until)):
        if name not in pipelines.names:
            raise UsageError(f"there is no phase '{name}'; {suggest(name, pipelines.names)}")


def _merged_before(driver: Driver, pipelines: Pipelines, name: str) -> RunResult | None:
    project, operation = driver.project, driver.operation
    state, known = delivery_states(project).get(name), project.statuses.get(name)
    if not (state and known) or known.status == "undone" or operation.fresh:
        return None
    is_gone = known.commits and not project.worktrees.get(name)
    if not (state.is_merged or (is_gone and contains_commit(project.root, known.commits[-1]))):
        return None
    if operation.note or operation.request not in (None, state.request):
        raise UsageError(f"{name} is merged; deliver what follows as a request of its own")
    delivery = Delivery(driver, pipelines, name, project.root, evolve(state, is_merged=True))
    apply_invocation(delivery)
    ending = DeliveryStopped(status="completed" if _is_validated(delivery) else "unverified")
    result = merge_delivery(delivery, delivery_result(delivery, ending))
    return evolve(result, hints=[f"{name} is already merged. To build it anew, add --fresh."])
