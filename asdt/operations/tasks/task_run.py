"""Runs one task in its worktree or in place, and writes the outcome into the task's file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.assignments import WorkState
from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.runs import SUCCEEDED, RunResult
from asdt.contracts.stops import Stop, stop_texts
from asdt.contracts.tasks import TaskOutcome
from asdt.contracts.text import join_first_few
from asdt.git.merge import contains_commit
from asdt.git.worktrees import Worktree
from asdt.operations.driver import Driver, Operation
from asdt.operations.lifecycle import (
    Lifecycle,
    blocked_by,
    check_ready_to_write,
    push_if_asked,
    result_without_steps,
)
from asdt.operations.tasks.task_files import display_path, find_task
from asdt.operations.tasks.task_request import (
    PreparedTask,
    prepare_task,
    scope_warnings,
    task_run_request,
)
from asdt.operations.tasks.task_writing import write_status
from asdt.operations.uncommitted_edits import edits_left_in
from asdt.operations.worktrees import (
    check_work_is_committed,
    ensure_worktree,
    later_commit_warnings,
    remove_if_empty,
    renew_unused_worktree,
    require_programs,
)
from asdt.system.locks import hold_lock

_OUTCOMES: dict[str, TaskOutcome] = {"blocked": "BLOCKED", "failed": "FAILED"}
_UNFINISHED = ("undone", "running")


@frozen(kw_only=True)
class TaskLocation:
    """Where a task runs: the user's checkout, a plan's worktree, or a worktree of its own."""

    in_place: bool = False
    shared: Worktree | None = None  # the plan's worktree
    start: str = "HEAD"  # what a worktree of the task's own starts from


def is_in_place(driver: Driver) -> bool:
    return driver.operation.in_place or driver.project.config.is_aidf_only


def run_one_task(driver: Driver) -> RunResult:
    project, operation = driver.project, driver.operation
    prepared = prepare_task(project, find_task(project.root, operation.targets[0]))
    if is_finished(driver, prepared) and not (operation.note or operation.fresh):
        return push_if_asked(driver, already_finished_result(driver, prepared))
    location = TaskLocation(in_place=is_in_place(driver))
    return TaskLifecycle(driver, prepared, operation, location).run()


class TaskLifecycle(Lifecycle):
    """One task, on its own or as part of a batch."""

    kind = "task"
    lesson_parts = ("",)

    def __init__(
        self, driver: Driver, prepared: PreparedTask, operation: Operation, location: TaskLocation
    ) -> None:
        super().__init__(driver, prepared.change, prepared.task.title)
        self._prepared = prepared
        self._operation = operation
        self._location = location
        self._is_standalone = operation.kind == "task"  # otherwise its batch checks and pushes
        self._warnings = scope_warnings(prepared.task)
        self._worktree = location.shared

    def preflight(self) -> Stop | None:
        return check_ready_to_write(self.driver) if self._is_standalone else None

    def before_claim(self) -> None:
        if not (self._location.in_place or self._location.shared):
            renew_unused_worktree(self.driver, self.change, self._location.start)

    @contextmanager
    def claim(self) -> Iterator[None]:
        # The guard treats every edit in a tree as this task's, so only one task may run there.
        in_place = self._location.in_place
        lock_name = (
            f"a task in {self.project.root}" if in_place else f"the worktree of {self.change}"
        )
        with super().claim(), hold_lock(self.project.state_folder, lock_name):
            yield

    def open(self) -> dict[str, Any]:
        self._prepare_tree()
        for warning in () if self.driver.is_continuing else self._warnings:
            self.driver.notice(self.change, f"warning: {warning}")
        require_programs(self.project, self._root)
        return {
            "source": self._prepared.task.path,
            "source_hash": self._prepared.hash,
            "branch": self._worktree.branch if self._worktree else "",
            "worktree": self._worktree.name if self._worktree else "",
        }

    def work(self) -> RunResult:
        project, worktree, root = self.project, self._worktree, self._root
        result = self.driver.run(task_run_request(project, self._prepared, self._operation, root))
        commits = project.work(self.change).get().commits
        result = evolve(
            result,
            open_items=[*self._warnings, *result.open_items],
            branch=worktree.branch if worktree else None,
            worktree=str(root) if worktree else None,
            commits=[commit for commit in commits if contains_commit(root, commit)],
        )
        has_delivered = result.status in SUCCEEDED and result.commits
        if (
            worktree
            and has_delivered
            and (stop := check_work_is_committed(project, self.change, worktree))
        ):
            result = blocked_by(result, stop)
        return self.write_task_file(result)

    def record(self, result: RunResult, **fields: Any) -> None:
        super().record(
            result, source=display_path(self.project.root, self._prepared.file), **fields
        )

    def close(self, result: RunResult) -> RunResult:
        if not self._worktree:
            return result
        may_remove = not self._location.shared
        return remove_if_empty(self.project, result, self._worktree, may_remove=may_remove)

    def should_push(self, result: RunResult) -> bool:
        return self._is_standalone

    def notification_lines(self, result: RunResult) -> Sequence[str]:
        return stop_texts(result.stops)

    @property
    def _root(self) -> Path:
        return self._worktree.path if self._worktree else self.project.root

    def _prepare_tree(self) -> None:
        """Create or reuse the task's worktree, and forget attempts that were made elsewhere."""
        project, change, location = self.project, self.change, self._location
        earlier, is_new_worktree = project.statuses.get(change), False
        stopped_in_place = earlier and not (earlier.worktree or earlier.status in SUCCEEDED)
        is_leaving_checkout = stopped_in_place and not location.in_place
        if is_leaving_checkout and (paths := edits_left_in(project, change, project.user_tree)):
            raise UsageError(
                f"{change} stopped with edits to {join_first_few(paths)} in your checkout; "
                f"continue it with --in-place, or first run `asdt undo {change}`"
            )
        if not (location.in_place or location.shared):
            is_new_worktree = not project.worktrees.get(change)
            # A plan warns of the user's uncommitted changes once, for all its tasks.
            is_from_head = location.start == "HEAD"
            report = self._warnings.append if is_from_head else lambda _: None
            self._worktree = ensure_worktree(
                self.driver, change, start=location.start, report=report
            )
            if is_from_head and not is_new_worktree:
                self._warnings += later_commit_warnings(project, self._worktree)
        worktree_name = self._worktree.name if self._worktree else ""
        if earlier and (is_new_worktree or earlier.worktree != worktree_name):
            project.start_over(change)
            project.statuses.update(change, merged_into="", commits=())

    def write_task_file(self, result: RunResult) -> RunResult:
        """Write the outcome into the task's file, which may move to another folder."""
        work = self.project.work(self.change).get()
        artifacts = result.artifacts.values()
        written = {path for artifact in artifacts for path in artifact.provenance.wrote}
        attempted = {path for attempt in work.attempts for path in attempt.files}
        try:
            file = write_status(
                self._prepared.file,
                _OUTCOMES.get(result.status, "COMPLETED"),
                log=list(_execution_log(result, work)),
                files=sorted(written or attempted),
                reason="; ".join(stop_texts(result.stops)),
            )
        except AsdtError as error:
            warning = f"no status was written: {error}"
            return evolve(result, open_items=[*result.open_items, warning])
        self._prepared = evolve(self._prepared, file=file)
        return result


def is_finished(driver: Driver, prepared: PreparedTask) -> bool:
    """Return whether the file says COMPLETED, and no rewording, undo or interruption followed."""
    status = driver.project.statuses.get(prepared.change)
    is_outdated = status and (status.source_hash != prepared.hash or status.status in _UNFINISHED)
    return prepared.task.status == "COMPLETED" and not is_outdated


def already_finished_result(driver: Driver, prepared: PreparedTask) -> RunResult:
    status = driver.project.statuses.get(prepared.change)
    worktree = driver.project.worktrees.get(prepared.change) if status else None
    hint = f"{prepared.task.path} is already completed. To run it again, add --fresh."
    is_unverified = status and status.status == "unverified"
    return evolve(
        result_without_steps(prepared.change, "unverified" if is_unverified else "completed"),
        hints=[hint],
        proof=driver.project.work(prepared.change).get().proof,
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=list(status.commits) if status else [],
    )


def _execution_log(result: RunResult, work: WorkState) -> Iterator[str]:
    """Yield the lines of the Execution Log in the task's file."""
    yield f"Change: {result.change}" + (f", on the branch {result.branch}" if result.branch else "")
    for command, failures in (work.baseline or {}).items():
        count = f" ({len(failures)} failure{'s' * (len(failures) != 1)})" if failures else ""
        yield f"Baseline: `{command}` failed before any edit{count}"
    for number, attempt in enumerate(work.attempts, 1):
        commit = f", committed as {attempt.commit[:10]}" if attempt.commit else ""
        reason = f": {attempt.reason[:400]}" if attempt.reason else ""
        yield f"Iteration {number}: {attempt.outcome}{commit}{reason}"
    logged_reasons = "\n".join(attempt.reason for attempt in work.attempts)
    yield from (remark for remark in work.remarks if remark not in logged_reasons)
    if result.commits:
        yield f"Commits: {', '.join(commit[:10] for commit in result.commits)}"
    if proof := result.proof:
        yield f"Proof: {proof.status}{', accepted by you' * proof.is_approved}: {proof.reason}"
    is_validated = any(artifact.provenance.is_validated for artifact in result.artifacts.values())
    if result.status == "unverified" and not is_validated:
        yield "Not validated: no validation command is configured, or it found no test"
