"""Runs a delivery from start to end. Each stage skips what is done, so resuming is a new call."""

from typing import Any

from attrs import evolve

from asdt.advisor.offline_route import is_too_vague_to_start
from asdt.contracts.artifacts import Change
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import SUCCEEDED, RunResult, Status
from asdt.contracts.stops import Stop
from asdt.engine.results import lacks_evidence
from asdt.git.merge import contains_commit, head_commit
from asdt.operations.delivery.build import (
    build,
    publish_progress,
    require_validation_pass,
    require_verified,
    run_waiting_checks,
    unbuilt_subtasks,
)
from asdt.operations.delivery.confirmation import confirm
from asdt.operations.delivery.context import Delivery, DeliveryStopped, delivery_states
from asdt.operations.delivery.feedback import Feedback
from asdt.operations.delivery.invocation import apply_invocation, mark_for_rerun, new_state
from asdt.operations.delivery.merge import (
    merge_delivery,
    require_confirmed_settings,
    validate_merged_result,
)
from asdt.operations.delivery.pipeline import require_usable
from asdt.operations.delivery.pipeline_loading import Pipelines
from asdt.operations.delivery.proof import require_proof
from asdt.operations.delivery.pull_request import check_can_publish, publish_delivery
from asdt.operations.delivery.result import delivery_result
from asdt.operations.delivery.review import (
    fix_if_due,
    is_approved,
    require_committed,
    require_reviewers,
    review_and_fix,
)
from asdt.operations.delivery.spec import (
    is_specified,
    require_spec_without_faults,
    run_spec_phases,
    waiting_phases,
)
from asdt.operations.driver import Driver
from asdt.operations.issues import issue_request
from asdt.operations.lifecycle import Lifecycle, check_ready_to_write
from asdt.operations.publisher import Publisher
from asdt.operations.tree_validation import check_new_worktree
from asdt.operations.worktrees import ensure_worktree, renew_unused_worktree, require_programs

_TOO_VAGUE = (
    Stop("question", "the request names nothing to change", "answer with --note"),
    Stop("question", "question: what should work differently afterwards, and for whom?"),
    Stop("question", "question: where in the product or the code does that happen today?"),
)


def run_delivery(driver: Driver) -> RunResult:
    project, operation = driver.project, driver.operation
    pipelines = Pipelines(project.root, project.specialists, project.settings)
    pipelines.check_for_delivery(project.settings.delivery.skip)
    for name in filter(None, (*operation.only, operation.until)):
        if name not in pipelines.names:
            raise UsageError(f"there is no phase '{name}'; {suggest(name, pipelines.names)}")
    request, publisher = operation.request, Publisher(driver)
    feedback = Feedback(publisher, operation.targets[0]) if operation.feedback else None
    if feedback and not driver.is_continuing:
        request = feedback.request_to_adopt()
    elif operation.issue and not driver.is_continuing:
        request = issue_request(publisher, operation.issue)
    change = project.runner.change_for(operation.targets[0], request)
    change = evolve(change, issue=operation.issue or change.issue)
    lifecycle = _DeliveryLifecycle(publisher, pipelines, change, feedback)
    return lifecycle.result_if_merged() or lifecycle.run()


class _DeliveryLifecycle(Lifecycle):
    kind = "delivery"
    _delivery: Delivery  # set by `open`

    def __init__(
        self, publisher: Publisher, pipelines: Pipelines, change: Change, feedback: Feedback | None
    ) -> None:
        super().__init__(publisher.driver, change.name, change.title)
        self._pipelines = pipelines
        self._change_record = change
        self._states = delivery_states(self.project)
        self._warnings: list[str] = []
        self._publisher = publisher
        self._feedback = feedback

    def result_if_merged(self) -> RunResult | None:
        """Return the result of a delivery that is merged already, by asdt or by the user."""
        project, operation, name = self.project, self.driver.operation, self.change
        state, status = self._states.get(name), project.statuses.get(name)
        if not (state and status) or status.status == "undone" or operation.fresh:
            return None
        has_no_worktree = status.commits and not project.worktrees.get(name)
        if not state.is_merged and not (
            has_no_worktree and contains_commit(project.root, status.commits[-1])
        ):
            return None
        if operation.note or operation.request not in (None, state.request):
            raise UsageError(f"{name} is merged; deliver further work as a new request")
        state = evolve(state, is_merged=True)
        delivery = Delivery(self.driver, self._pipelines, name, project.root, state)
        apply_invocation(delivery)
        self.record(result := delivery_result(delivery, _success_status(delivery)))
        hint = f"{name} is already merged. To build it again, add --fresh."
        return evolve(merge_delivery(delivery, result), hints=[hint])

    def preflight(self) -> Stop | None:
        # A delivery that has begun may need no model: only the merge may be left, for example.
        has_begun = self._states.get(self.change) and self.project.worktrees.get(self.change)
        needs_model = self.driver.operation.fresh or not has_begun
        stop = check_ready_to_write(self.driver, needs_model=needs_model)
        if self.driver.operation.pr and not (stop or has_begun or self._feedback):
            check_can_publish(self._publisher, self.change)
        if stop:
            self.project.changes.save(self._change_record)  # so that `--change` can continue it
        return stop

    def before_claim(self) -> None:
        operation, worktrees = self.driver.operation, self.project.worktrees
        state = self._states.get(self.change)
        starts_over = operation.fresh and not operation.only
        is_new_command = state and state.call.began != operation.began
        if starts_over and is_new_command and worktrees.get(self.change):
            ref = worktrees.cleanup(self.change, force=True, report=self._warnings.append)
            self._warnings += [f"the earlier work is kept in {ref}"] if ref else []
        if not (state and state.steps):
            renew_unused_worktree(self.driver, self.change, operation.start)

    def open(self) -> dict[str, Any]:
        project, name = self.project, self.change
        project.changes.save(self._change_record)
        # Forget first, so that a kill cannot leave a new worktree with an old one's state.
        start = self.driver.operation.start
        if not project.worktrees.get(name):
            project.start_over(name)
            self._states.forget(name)
            start = self._feedback.base if self._feedback else start
        worktree = ensure_worktree(self.driver, name, start=start, report=self._warnings.append)
        state = self._states.get(name)
        if not state or state.request != self._change_record.request:
            state = new_state(
                self.driver, self._change_record, state.base if state else worktree.base
            )
            state = self._feedback.adopted(state) if self._feedback else state
        self._delivery = delivery = Delivery(
            self.driver, self._pipelines, name, worktree.path, state
        )
        if state.call.began != self.driver.operation.began:
            apply_invocation(delivery)
            mark_for_rerun(delivery)
        for warning in self._warnings:
            delivery.add_open_item(warning)
        require_programs(project, delivery.root)
        _require_specialists(delivery)
        return {"branch": worktree.branch, "worktree": worktree.name}

    def work(self) -> RunResult:
        try:
            result = _deliver(self._delivery, self._feedback)
        except DeliveryStopped as stopped:
            result = delivery_result(self._delivery, stopped.status, stopped.stops)
        self.lesson_parts = tuple(self._delivery.state.progress)
        return result

    def close(self, result: RunResult) -> RunResult:
        if self.driver.operation.merge and result.status in SUCCEEDED and result.commits:
            return merge_delivery(self._delivery, result)
        return result

    def should_push(self, result: RunResult) -> bool:
        return not self._delivery.state.is_merged

    def publish(self, result: RunResult) -> RunResult:
        if self._feedback:
            return self._feedback.publish(self._delivery, result)
        if self.driver.operation.pr:
            return publish_delivery(self._publisher, self._delivery, result)
        return super().publish(result)

    def should_notify(self, result: RunResult) -> bool:
        if result.status in SUCCEEDED:
            return any(step.outcome == "ran" for step in result.steps)
        return result.status != "running"


def _deliver(delivery: Delivery, feedback: Feedback | None) -> RunResult:
    if feedback:
        feedback.act_on(delivery)
        state = delivery.state
        is_untouched = state.pushed == head_commit(delivery.root) and not state.reviewing.rounds
        if state.is_adopted and is_untouched and not state.reviewing.due:
            return delivery_result(delivery, "completed")
    if not (delivery.state.is_adopted or _specify_and_confirm(delivery)):
        return delivery_result(delivery, "running")
    if not delivery.is_enabled("build"):
        caveat = "nothing was built: delivery.skip turns that off"
        return delivery_result(delivery, "completed", caveats=[caveat])
    if not _build_and_review(delivery):
        return delivery_result(delivery, "running")
    require_confirmed_settings(delivery)
    require_verified(delivery)
    require_committed(delivery)
    require_proof(delivery)
    publish_progress(delivery)
    if delivery.driver.operation.merge:
        validate_merged_result(delivery)
    else:
        require_validation_pass(delivery)
    delivery.update_status(phase="done")
    return delivery_result(delivery, _success_status(delivery), caveats=_caveats(delivery))


def _specify_and_confirm(delivery: Delivery) -> bool:
    """Run the stages before any code. Return False if --until or --phase pauses the work."""
    state, until = delivery.state, delivery.driver.operation.until
    if not (state.specifying.done or state.call.last_note) and is_too_vague_to_start(state.request):
        delivery.update_status(phase="spec")
        raise DeliveryStopped(*_TOO_VAGUE)
    _require_working_worktree(delivery)
    run_spec_phases(delivery)
    # Naming a phase that this complexity leaves out still pauses the work before any code.
    if (
        until in ("spec", *delivery.pipelines.spec.phases)
        or (delivery.is_selected("spec") and not is_specified(delivery))
        or not any(map(delivery.is_selected, ("confirm", "build", "review")))
    ):
        return False
    if delivery.is_selected("build") or delivery.is_selected("confirm"):
        require_spec_without_faults(delivery)
        if delivery.is_enabled("confirm"):
            confirm(delivery)
        delivery.update_status(spec="confirmed")
    return until != "confirm"


def _require_working_worktree(delivery: Delivery) -> None:
    """Stop before the spec is paid for, if the build could not be validated."""
    driver, state = delivery.driver, delivery.state
    is_starting = not (state.steps or state.specifying.done or driver.is_continuing)
    if is_starting and delivery.is_enabled("build") and delivery.is_selected("build"):
        stop = check_new_worktree(driver, delivery.change, delivery.root)
        if stop:
            raise DeliveryStopped(stop)


def _build_and_review(delivery: Delivery) -> bool:
    """Build and review until no subtask is left. Return False if the work is to pause first."""
    until = delivery.driver.operation.until
    while True:
        if delivery.is_selected("build"):
            build(delivery)
        if until == "build" or not delivery.is_selected("review"):
            return False
        fix_if_due(delivery)
        if delivery.is_enabled("review"):
            review_and_fix(delivery)
        if until == "review" or (unbuilt_subtasks(delivery) and not delivery.is_selected("build")):
            return False
        run_waiting_checks(delivery)
        if not unbuilt_subtasks(delivery):
            return True


def _require_specialists(delivery: Delivery) -> None:
    """Raise before any model is paid, if a specialist that this command needs cannot run."""
    pipelines, specialists = delivery.pipelines, delivery.project.specialists

    def will_run(stage: str) -> bool:
        return delivery.is_selected(stage) and delivery.is_enabled(stage)

    for name in filter(will_run, waiting_phases(delivery)):
        require_usable(specialists, pipelines.spec.phases[name])
    if will_run("build"):
        require_usable(specialists, pipelines.build.builder, writes=True)
    if will_run("review"):
        require_reviewers(delivery)


def _success_status(delivery: Delivery) -> Status:
    is_validated = delivery.settings.validation.commands and not delivery.state.found_no_tests
    if (proof := delivery.work.get().proof) and proof.status == "unproven":
        is_unknown = delivery.state.reviewing.decided_nothing and not proof.is_approved
        if is_unknown or lacks_evidence(delivery.settings, proof):
            return "unverified"
    return "completed" if is_validated else "unverified"


def _caveats(delivery: Delivery) -> list[str]:
    """Return what the user should know about a delivery that succeeded."""
    state = delivery.state
    caveats = [f"built despite a spec fault: {fault}" for fault in state.specifying.faults]
    caveats += [
        f"{part} departs from the plan: {deviation}"
        for part, progress in state.progress.items()
        for deviation in progress.deviations
    ]
    if state.found_no_tests:
        caveats.append("not validated: the test command found no test to run")
    if not delivery.is_enabled("review"):
        caveats.append("not reviewed: delivery.skip turns that off")
    elif state.reviewing.verdict != "APPROVED" and is_approved(delivery):
        caveats += [f"accepted by you: {reason}" for reason in state.reviewing.reasons]
    return caveats
