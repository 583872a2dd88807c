"""Runs one task where it belongs, and reports the outcome."""

from collections.abc import Iterator
from pathlib import Path

from attrs import evolve, frozen

from asdt.contracts.assignments import WorkState
from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.runs import RunResult
from asdt.contracts.tasks import TaskOutcome
from asdt.contracts.text import join_first_few
from asdt.engine.journal import Journal
from asdt.engine.results import blockers_of
from asdt.git.merge import contains_commit
from asdt.git.worktrees import Worktree
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Driver, Operation
from asdt.operations.lessons.learn import record_lessons
from asdt.operations.lifecycle import (
    SUCCEEDED,
    commits_left_out,
    describe_uncommitted,
    obstacle,
    push_if_asked,
    remove_if_empty,
    renew_unused_worktree,
    require_programs,
    result_without_steps,
    send_notification,
)
from asdt.operations.status import write_views
from asdt.operations.tasks.task_files import find_task, shown_path
from asdt.operations.tasks.task_request import (
    PreparedTask,
    prepare_task,
    scope_warnings,
    task_run_request,
)
from asdt.operations.tasks.task_writing import write_status
from asdt.operations.uncommitted_edits import edits_left_in
from asdt.system.locks import hold_lock

_OUTCOMES: dict[str, TaskOutcome] = {"blocked": "BLOCKED", "failed": "FAILED"}
_OPEN = ("undone", "running")


@frozen(kw_only=True)
class TaskLocation:
    """Where a task runs: in the user's checkout, a plan's worktree, or a new one from `start`."""

    in_place: bool = False
    shared: Worktree | None = None
    start: str = "HEAD"


def is_in_place(driver: Driver) -> bool:
    return driver.operation.in_place or driver.project.config.is_aidf_only


def run_one_task(driver: Driver) -> RunResult:
    project, operation = driver.project, driver.operation
    prepared = prepare_task(project, find_task(project.root, operation.targets[0]))
    if is_finished(driver, prepared) and not (operation.note or operation.fresh):
        result = finished_result(driver, prepared)
    elif blocked := obstacle(driver, prepared.change):
        return blocked
    else:
        result = run_task(driver, prepared, operation, TaskLocation(in_place=is_in_place(driver)))
    return push_if_asked(driver, result)


def is_finished(driver: Driver, prepared: PreparedTask) -> bool:
    """Its file says so, and it has not been reworded, undone or cut short since."""
    known = driver.project.statuses.get(prepared.change)
    is_outdated = known and (known.source_hash != prepared.hash or known.status in _OPEN)
    return prepared.task.status == "COMPLETED" and not is_outdated


def finished_result(driver: Driver, prepared: PreparedTask) -> RunResult:
    known = driver.project.statuses.get(prepared.change)
    worktree = driver.project.worktrees.get(prepared.change) if known else None
    hint = f"{prepared.task.path} is already completed. To run it again, add --fresh."
    is_unverified = known and known.status == "unverified"
    return evolve(
        result_without_steps(
            prepared.change, "unverified" if is_unverified else "completed", hint=hint
        ),
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=list(known.commits) if known else [],
    )


def run_task(
    driver: Driver, prepared: PreparedTask, operation: Operation, site: TaskLocation
) -> RunResult:
    project, change = driver.project, prepared.change
    if not (site.in_place or site.shared):
        renew_unused_worktree(driver, change, site.start)
    with project.claim(change), hold_lock(project.state_folder, _site_lock(driver, site, change)):
        warnings = scope_warnings(prepared.task)
        worktree = _enter(driver, prepared, site, warnings)
        for warning in () if driver.is_continuing else warnings:
            driver.notice(change, f"warning: {warning}")
        root = worktree.path if worktree else project.root
        require_programs(project, root)
        project.statuses.update(
            change,
            kind="task",
            title=prepared.task.title,
            status="running",
            source=prepared.task.path,
            source_hash=prepared.hash,
            branch=worktree.branch if worktree else "",
            worktree=worktree.name if worktree else "",
            blockers=(),
        )
        write_views(project)
        result = driver.run(task_run_request(project, prepared, operation, root))
        work = project.work(change).get()
        result = evolve(
            result,
            open_items=[*warnings, *result.open_items],
            branch=worktree.branch if worktree else None,
            worktree=str(root) if worktree else None,
            commits=[commit for commit in work.commits if contains_commit(root, commit)],
        )
        if worktree and result.status in SUCCEEDED and result.commits:
            result = _held_to_its_branch(project, result, worktree)
        result = _report(driver, prepared, result, work)
        record_lessons(project, change)
        write_views(project)
    return (
        remove_if_empty(project, result, worktree, may_remove=not site.shared)
        if worktree
        else result
    )


def _site_lock(driver: Driver, site: TaskLocation, change: str) -> str:
    # The guard takes every edit in a checkout for its own task's.
    return f"a task in {driver.project.root}" if site.in_place else f"the worktree of {change}"


def _enter(
    driver: Driver, prepared: PreparedTask, site: TaskLocation, warnings: list[str]
) -> Worktree | None:
    project, change, worktree = driver.project, prepared.change, site.shared
    known, is_new = project.statuses.get(change), False
    is_leaving = known and not (known.worktree or site.in_place or known.status in SUCCEEDED)
    if is_leaving and (left := edits_left_in(project, change, project.home)):
        raise UsageError(
            f"{change} stopped with edits to {join_first_few(left)} in your checkout; carry it on with "
            f"--in-place, or first run `asdt undo {change}`"
        )
    if not (site.in_place or worktree):
        is_new = not project.worktrees.get(change)
        # The caller's uncommitted changes are a plan's to warn of, and only once.
        report = warnings.append if site.start == "HEAD" else lambda _: None
        worktree = project.worktrees.ensure(change, start=site.start, report=report)
        if site.start == "HEAD" and not is_new:
            warnings += commits_left_out(project, worktree)
    if known and (is_new or known.worktree != (worktree.name if worktree else "")):
        project.start_over(change)
        project.statuses.update(change, merged_into="", commits=())
    return worktree


def _held_to_its_branch(
    project: ProjectContext, result: RunResult, worktree: Worktree
) -> RunResult:
    if not (reason := describe_uncommitted(project, result.change, worktree)):
        return result
    # What differs may lie outside the project, where no change to it would call for a new pass.
    Journal(
        project.store, project.id, result.change, project.tree_at(worktree.path)
    ).record_validation_pass("")
    return evolve(result, status="blocked", open_items=[*result.open_items, reason])


def _report(
    driver: Driver, prepared: PreparedTask, result: RunResult, work: WorkState
) -> RunResult:
    project = driver.project
    blockers = [] if result.status in SUCCEEDED else blockers_of(result) or result.open_items[-1:]
    files = sorted({path for a in result.artifacts.values() for path in a.provenance.wrote})
    try:
        file: Path = write_status(
            prepared.file,
            _OUTCOMES.get(result.status, "COMPLETED"),
            log=list(_log(result, work)),
            files=files or sorted({path for attempt in work.attempts for path in attempt.files}),
            reason="; ".join(blockers),
        )
    except AsdtError as error:
        file = prepared.file
        result = evolve(result, open_items=[*result.open_items, f"no status was written: {error}"])
    project.statuses.update(
        prepared.change,
        status=result.status,
        source=shown_path(project.root, file),
        commits=tuple(result.commits),
        blockers=tuple(blockers),
    )
    return send_notification(driver, prepared.task.title, result)


def _log(result: RunResult, work: WorkState) -> Iterator[str]:
    yield f"Change: {result.change}" + (f", on the branch {result.branch}" if result.branch else "")
    for command, failures in (work.baseline or {}).items():
        count = f" ({len(failures)} failure{'s' * (len(failures) != 1)})" if failures else ""
        yield f"Baseline: `{command}` failed before any edit{count}"
    for number, attempt in enumerate(work.attempts, 1):
        commit = f", committed as {attempt.commit[:10]}" if attempt.commit else ""
        reason = f": {attempt.reason[:400]}" if attempt.reason else ""
        yield f"Iteration {number}: {attempt.outcome}{commit}{reason}"
    yield from (remark for remark in work.remarks if not remark.startswith("scope violation"))
    if result.commits:
        yield f"Commits: {', '.join(commit[:10] for commit in result.commits)}"
    if result.status == "unverified":
        yield "Not validated: no validation command is configured"
