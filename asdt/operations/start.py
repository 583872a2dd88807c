"""Starts or resumes an operation. `Team` and its facades call these functions."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import asdict, evolve

from asdt.contracts.errors import Cancelled, UsageError
from asdt.contracts.runs import PlanResult, RunResult
from asdt.engine.budget import Budget
from asdt.engine.edits.remembered_results import forget_last_command
from asdt.engine.request import Caller, checked_complexity, checked_text
from asdt.git.repository import Repository
from asdt.memory.changes import LAST_CHANGE
from asdt.operations.cancelled import cancelled_result
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.base_rules import with_base_rules
from asdt.operations.delivery.deliver import run_delivery
from asdt.operations.delivery.pull_request_review import fetch_pull_request, review_pull_request
from asdt.operations.delivery.standalone_review import PURPOSE, run_review
from asdt.operations.driver import Driver, Operation, OperationRun, stored_operation
from asdt.operations.issues import number_in
from asdt.operations.next_command import operation_hints
from asdt.operations.tasks.plan_run import run_batch
from asdt.operations.tasks.task_run import run_one_task

# Each function does whatever is left of an operation, so it can be called again.
_ADVANCE: dict[str, Callable[[Driver], RunResult]] = {
    "task": run_one_task,
    "tasks": run_batch,
    "plan": run_batch,
    "delivery": run_delivery,
    "review": run_review,
}


def run_operation(
    project: ProjectContext,
    *,
    max_calls: int | None = None,
    max_tokens: int | None = None,
    max_cost: float | None = None,
    **fields: Any,
) -> RunResult:
    """Run an operation with the project's provider. `fields` are those of `Operation`."""
    caller = Caller.take_from(fields)
    operation = _begin(project, Operation(**fields))
    budget = Budget.from_limits(project.settings.execution, max_calls, max_tokens, max_cost)
    driver = Driver(project, operation, caller, budget)
    try:
        operation = fetch_pull_request(driver) if operation.pull else operation
        project = _project_for(project, operation)
        budget = Budget.from_limits(project.settings.execution, max_calls, max_tokens, max_cost)
        driver = Driver(project, operation, caller, budget)
        return _advance(driver)
    except Cancelled:
        # Reading an issue or a pull request comes before the driver is told its change.
        named = operation.targets[0] if operation.kind in ("delivery", "review") else ""
        result = cancelled_result(project, caller, driver.change or named)
    if operation.kind in ("plan", "tasks"):
        result = PlanResult(**asdict(result, recurse=False))
    return evolve(result, hints=operation_hints(project, operation, result, by_hand=False))


def start_operation(project: ProjectContext, **fields: Any) -> OperationRun:
    """Start an operation whose briefs the caller answers. `fields` are those of `Operation`."""
    caller = Caller.take_from(fields)
    operation = _begin(project, Operation(**fields))
    if operation.pull:
        operation = fetch_pull_request(Driver(project, operation, caller))
    project = _project_for(project, operation)
    return OperationRun(Driver(project, operation, caller), _advance)


def resume_operation(
    project: ProjectContext, owner: str, brief_id: str, caller: Caller
) -> OperationRun:
    """Return the operation that handed out a brief, at that brief."""
    operation = stored_operation(owner)
    project = _project_for(project, operation)
    run = project.runner.resume(brief_id, caller)
    return OperationRun(Driver(project, operation, caller), _advance, run)


def delivery_arguments(
    project: ProjectContext,
    request: str | None,
    *,
    change: str | None = None,
    phases: Sequence[str] = (),
    until: str | None = None,
    issue: int | str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Turn the arguments of `Team.deliver` into those of `run_operation` or `start_operation`."""
    if options.get("feedback"):
        if request or issue is not None or phases or until or options.get("fresh"):
            raise UsageError("--feedback continues a delivery as it is; name that with --change")
        options["pr"] = True
    if options.get("pr") and options.get("merge"):
        raise UsageError("the pull request is where this is merged; leave out --merge")
    if options.get("feedback"):  # another clone may have made the change
        name = project.changes.resolve(change or LAST_CHANGE)
    elif issue is not None:
        if request:
            raise UsageError("the issue is the request; give what you would add with --note")
        options["issue"] = number_in(project, issue, "--issue")
        name = project.changes.resolve(change or f"issue-{options['issue']}")
    else:
        name = project.runner.change_for(change, request).name
    status = project.statuses.get(name)
    if status and status.kind not in ("run", "delivery"):
        recent = project.statuses.recent()
        latest = next((other.change for other in recent if other.kind == "delivery"), None)
        fix = f"use --change {latest}, the latest delivery" if latest else "name another"
        raise UsageError(f"{name} is a {status.kind}'s change; {fix}, or give a request")
    only = tuple(phase.lower() for phase in ([phases] if isinstance(phases, str) else phases))
    return {
        "kind": "delivery",
        "targets": (name,),
        "request": request and request.strip(),
        "only": only,
        "until": until and until.lower(),
        **options,
    }


def review_arguments(
    project: ProjectContext,
    branch: str | None,
    *,
    change: str | None = None,
    request: str | None = None,
    pr: int | str | None = None,
    post: bool = False,
    **options: Any,
) -> dict[str, Any]:
    """Turn the arguments of `Team.review` into those of `run_operation` or `start_operation`.

    A delivery's change is reviewed by that delivery's review phase, in its own worktree.
    """
    project.worktrees.require_ready()
    subject = branch or Repository(project.root).branch() or "this commit"
    if pr is not None:
        if branch or options.get("since"):
            raise UsageError("a pull request has its own branch and base; leave those out")
        number = number_in(project, pr, "--pr")
        options |= {"pull": number, "post": post}
        change = change or f"pr-{number}"
        request = f"Review pull request {number}{PURPOSE + request if request else ''}"
    elif post:
        raise UsageError("--post needs a pull request; name one with --pr")
    elif change is not None and not request:
        stored = project.runner.change_for(change, None)
        status = project.statuses.get(stored.name)
        if status and status.kind == "delivery":
            if options.pop("since", None) or branch:
                raise UsageError(f"{stored.name} is a delivery, and has its own branch and diff")
            return delivery_arguments(
                project, None, change=stored.name, phases=["review"], **options
            )
    elif change is None:
        purpose = PURPOSE + request if request else ""
        request = f"Review {subject}{purpose}"
    name = project.runner.change_for(change, request).name
    status = project.statuses.get(name)
    if status and status.kind not in ("run", "review"):
        raise UsageError(f"{name} is a {status.kind}'s change; review its branch, without --change")
    return {"kind": "review", "targets": (name,), "request": request, "branch": branch, **options}


def _project_for(project: ProjectContext, operation: Operation) -> ProjectContext:
    project = with_base_rules(project, operation)
    if not operation.pull:
        return project
    confined = project.confined()
    return evolve(confined, rule_notes=(*project.rule_notes, *confined.rule_notes))


def _advance(driver: Driver) -> RunResult:
    advance = review_pull_request if driver.operation.pull else _ADVANCE[driver.operation.kind]
    result = advance(driver)
    hints = operation_hints(driver.project, driver.operation, result, by_hand=driver.is_by_hand)
    return evolve(result, hints=[*result.hints, *hints])


def _begin(project: ProjectContext, operation: Operation) -> Operation:
    checked_complexity(operation.complexity)
    checked_text(operation.note, "note")
    if operation.concurrency is not None and operation.concurrency < 1:
        raise UsageError(f"concurrency is {operation.concurrency}; make it 1 or more")
    forget_last_command(project.state_folder, is_fresh=operation.fresh)
    return operation
