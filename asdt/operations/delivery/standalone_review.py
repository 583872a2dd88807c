"""One round of review, on a branch or on the caller's own diff. It changes nothing."""

from contextlib import suppress

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult, Status
from asdt.git.merge import head_commit, roll_back
from asdt.git.repository import Repository, default_base, fork_point
from asdt.memory.changes import Changes
from asdt.operations.delivery.context import Delivery, DeliveryStopped, delivery_states
from asdt.operations.delivery.deliver import apply_invocation, new_state
from asdt.operations.delivery.pipeline import load_pipelines
from asdt.operations.delivery.result import delivery_result
from asdt.operations.delivery.review import review_once, seek_advice, stop_reasons
from asdt.operations.delivery.state import ReviewState
from asdt.operations.driver import Driver
from asdt.operations.lifecycle import note_by_products

_STATUSES: dict[str, Status] = {"APPROVED": "completed", "": "partial"}


def run_review(driver: Driver) -> RunResult:
    project, operation, name = driver.project, driver.operation, driver.operation.targets[0]
    pipelines = load_pipelines(project)
    project.worktrees.require_ready()
    change = project.runner.change_for(name, operation.request)
    commit = Repository(project.root).resolve(operation.branch) if operation.branch else ""
    with project.claim(name):
        Changes(project.store, project.id).save(change)
        root = project.worktrees.ensure(name, start=commit).path if commit else project.root
        state = delivery_states(project).get(name)
        if commit and head_commit(root) != commit:
            roll_back(root, commit)  # one that an unfinished review left, of an earlier commit
        base = fork_point(root, operation.since) if operation.since else default_base(root)
        delivery = Delivery(driver, pipelines, name, root, state or new_state(driver, change, base))
        if delivery.state.call.began != operation.began:
            apply_invocation(delivery)
            delivery.save(base=base, reviewing=ReviewState())
        delivery.update_status(
            kind="review", title=change.request.partition("\n")[0][:120], status="running"
        )
        try:
            _review(delivery)
        except DeliveryStopped as ending:
            result = delivery_result(delivery, ending)
        if commit:
            note_by_products(project, name, name)
    if commit:
        with suppress(UsageError):  # whatever it still holds is someone's work
            project.worktrees.cleanup(name)
    return evolve(result, branch=operation.branch, worktree=None)


def _review(delivery: Delivery) -> None:
    if not delivery.state.reviewing.rounds:
        review_once(delivery, may_fix=False)
    if delivery.state.reviewing.due == "escalation":
        seek_advice(delivery)
    verdict = delivery.state.reviewing.verdict
    unread = [] if delivery.driver.has_model else ["no model: only tools have reviewed it"]
    raise DeliveryStopped(
        *stop_reasons(delivery), *unread, status=_STATUSES.get(verdict, "blocked")
    )
