"""A delivery from end to end. Each stage does what is left, so resuming is calling it again."""

from attrs import evolve

from asdt.advisor.offline_route import is_too_vague_to_start
from asdt.contracts.artifacts import Change, Usage
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import RunResult
from asdt.engine.request import checked_complexity
from asdt.git.merge import contains_commit, head_commit, merge
from asdt.memory.changes import Changes
from asdt.operations.delivery.build import (
    build,
    require_validation_pass,
    require_verified,
    run_waiting_checks,
    unbuilt,
)
from asdt.operations.delivery.confirmation import confirm, is_confirmed
from asdt.operations.delivery.context import Delivery, DeliveryStopped, delivery_states
from asdt.operations.delivery.pipeline import Pipelines, load_pipelines
from asdt.operations.delivery.result import delivery_result
from asdt.operations.delivery.review import (
    fix_if_due,
    is_approved,
    require_committed,
    review_and_fix,
)
from asdt.operations.delivery.spec import (
    is_specified,
    require_spec_without_faults,
    run_spec_phases,
    with_revision,
)
from asdt.operations.delivery.state import DeliveryState, Invocation
from asdt.operations.driver import Driver
from asdt.operations.lessons.learn import record_lessons
from asdt.operations.lifecycle import (
    SUCCEEDED,
    obstacle,
    push_if_asked,
    renew_unused_worktree,
    require_programs,
    send_notification,
)

# MERGED: Merges a finished delivery into the caller's branch, and removes its worktree.


def merge_new_commits(delivery: Delivery) -> None:
    """Bring in what the caller has committed meanwhile, so that what lands can be validated."""
    delivery.update_status(phase="merge")
    theirs, reviewing = head_commit(delivery.project.root), delivery.state.reviewing
    if not contains_commit(delivery.root, theirs):
        try:
            merged = merge(delivery.root, theirs, "Merge the commits made since this branch began")
        except UsageError as error:
            mend = f"run `git merge {theirs[:12]}` in {delivery.root}, then deliver it again"
            raise DeliveryStopped(f"not merged: {str(error).partition(';')[0]}; {mend}") from None
        delivery.save(base=theirs, reviewing=evolve(reviewing, commit=merged, fixed_from=""))


def merge_delivery(delivery: Delivery, result: RunResult) -> RunResult:
    worktrees, name = delivery.project.worktrees, delivery.change
    try:
        if not delivery.state.is_merged:
            worktrees.merge(name)
            delivery.save(is_merged=True)
    except UsageError as error:
        reason = f"not merged: {error}"
        delivery.update_status(status="blocked", phase="merge", blockers=(reason,))
        return evolve(result, status="blocked", open_items=[*result.open_items, reason])
    items = list(result.open_items)
    try:
        if worktrees.get(name):
            worktrees.cleanup(name)
    except UsageError as error:
        items.append(f"its worktree is left: {error}")
    delivery.update_status(phase="done", branch="")
    hints = [*result.hints, "It is merged into your branch."]
    return evolve(result, open_items=items, hints=hints, branch=None, worktree=None)


# MERGED: Finds or begins a delivery, and applies what the caller's command brings to it.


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


def set_aside_if_fresh(driver: Driver, name: str) -> list[str]:
    """`--fresh` starts over in a new worktree. Returns where the old one's work is kept."""
    project, operation = driver.project, driver.operation
    state = delivery_states(project).get(name)
    if not (operation.fresh and state and state.call.began != operation.began) or operation.only:
        return []
    ref = project.worktrees.cleanup(name, force=True) if project.worktrees.get(name) else None
    return [f"the earlier work is kept in {ref}"] if ref else []


def open_delivery(
    driver: Driver, pipelines: Pipelines, change: Change, warnings: list[str]
) -> Delivery:
    project, operation, name = driver.project, driver.operation, change.name
    state = delivery_states(project).get(name)
    if not project.worktrees.get(
        name
    ):  # first, so that a kill cannot leave a new tree with an old one's record
        project.start_over(name)
        delivery_states(project).forget(name)
        state = None
    worktree = project.worktrees.ensure(name, report=warnings.append)
    if not state or state.request != change.request:
        state = new_state(driver, change, state.base if state else worktree.base)
    delivery = Delivery(driver, pipelines, name, worktree.path, state)
    if state.call.began != operation.began:
        apply_invocation(delivery)
        _rewind(delivery)
    for warning in warnings:
        delivery.add_open_item(warning)
    title = change.request.partition("\n")[0][:120]
    where = {"branch": worktree.branch, "worktree": worktree.name}
    delivery.update_status(kind="delivery", title=title, status="running", blockers=(), **where)
    return delivery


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


def _rewind(delivery: Delivery) -> None:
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


# MERGED: A delivery from end to end. Each stage does what is left, so resuming is calling it again.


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
