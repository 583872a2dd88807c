"""Runs one task where it belongs, and reports the outcome."""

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
from asdt.engine.journal import Journal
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
from asdt.operations.tasks.task_files import find_task, shown_path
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
    commits_left_out,
    ensure_worktree,
    remove_if_empty,
    renew_unused_worktree,
    require_programs,
)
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
        return push_if_asked(driver, finished_result(driver, prepared))
    return TaskLifecycle(
        driver, prepared, operation, TaskLocation(in_place=is_in_place(driver))
    ).run()


class TaskLifecycle(Lifecycle):
    kind = "task"
    lesson_parts = ("",)

    def __init__(
        self, driver: Driver, prepared: PreparedTask, operation: Operation, location: TaskLocation
    ) -> None:
        super().__init__(driver, prepared.change, prepared.task.title)
        self._prepared = prepared
        self._operation = operation
        self._location = location
        self._is_alone = operation.kind == "task"  # otherwise its plan checks and pushes
        self._warnings = scope_warnings(prepared.task)
        self._worktree = location.shared

    def preflight(self) -> Stop | None:
        return check_ready_to_write(self.driver) if self._is_alone else None

    def before_claim(self) -> None:
        if not (self._location.in_place or self._location.shared):
            renew_unused_worktree(self.driver, self.change, self._location.start)

    @contextmanager
    def claim(self) -> Iterator[None]:
        # The guard takes every edit in a tree for its own task's, so only one task may run there.
        in_place = self._location.in_place
        tree = f"a task in {self.project.root}" if in_place else f"the worktree of {self.change}"
        with super().claim(), hold_lock(self.project.state_folder, tree):
            yield

    def open(self) -> dict[str, Any]:
        self._enter_tree()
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
            # The difference may be outside the project, where it would not call for a new pass.
            journal = Journal(project.store, project.id, self.change, project.tree_at(root))
            journal.record_validation_pass("")
            result = blocked_by(result, stop)
        return self._write_task_file(result)

    def record(self, result: RunResult, **fields: Any) -> None:
        super().record(result, source=shown_path(self.project.root, self._prepared.file), **fields)

    def close(self, result: RunResult) -> RunResult:
        if not self._worktree:
            return result
        may_remove = not self._location.shared
        return remove_if_empty(self.project, result, self._worktree, may_remove=may_remove)

    def should_push(self, result: RunResult) -> bool:
        return self._is_alone

    def notification_lines(self, result: RunResult) -> Sequence[str]:
        return stop_texts(result.stops)

    @property
    def _root(self) -> Path:
        return self._worktree.path if self._worktree else self.project.root

    def _enter_tree(self) -> None:
        project, change, location = self.project, self.change, self._location
        earlier, is_new = project.statuses.get(change), False
        stopped_in_place = earlier and not (earlier.worktree or earlier.status in SUCCEEDED)
        is_leaving = stopped_in_place and not location.in_place
        if is_leaving and (paths := edits_left_in(project, change, project.user_tree)):
            raise UsageError(
                f"{change} stopped with edits to {join_first_few(paths)} in your checkout; "
                f"continue it with --in-place, or first run `asdt undo {change}`"
            )
        if not (location.in_place or location.shared):
            is_new = not project.worktrees.get(change)
            # A plan warns of the user's uncommitted changes once, for all its tasks.
            is_from_head = location.start == "HEAD"
            report = self._warnings.append if is_from_head else lambda _: None
            self._worktree = ensure_worktree(
                self.driver, change, start=location.start, report=report
            )
            if is_from_head and not is_new:
                self._warnings += commits_left_out(project, self._worktree)
        if earlier and (
            is_new or earlier.worktree != (self._worktree.name if self._worktree else "")
        ):
            project.start_over(change)
            project.statuses.update(change, merged_into="", commits=())

    def _write_task_file(self, result: RunResult) -> RunResult:
        """Write the outcome into the task's file, which may move to another folder."""
        work = self.project.work(self.change).get()
        files = {
            path for artifact in result.artifacts.values() for path in artifact.provenance.wrote
        }
        try:
            file = write_status(
                self._prepared.file,
                _OUTCOMES.get(result.status, "COMPLETED"),
                log=list(_log(result, work)),
                files=sorted(
                    files or {path for attempt in work.attempts for path in attempt.files}
                ),
                reason="; ".join(stop_texts(result.stops)),
            )
        except AsdtError as error:
            return evolve(
                result, open_items=[*result.open_items, f"no status was written: {error}"]
            )
        self._prepared = evolve(self._prepared, file=file)
        return result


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
        result_without_steps(prepared.change, "unverified" if is_unverified else "completed"),
        hints=[hint],
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=list(known.commits) if known else [],
    )


def _log(result: RunResult, work: WorkState) -> Iterator[str]:
    yield f"Change: {result.change}" + (f", on the branch {result.branch}" if result.branch else "")
    for command, failures in (work.baseline or {}).items():
        count = f" ({len(failures)} failure{'s' * (len(failures) != 1)})" if failures else ""
        yield f"Baseline: `{command}` failed before any edit{count}"
    for number, attempt in enumerate(work.attempts, 1):
        commit = f", committed as {attempt.commit[:10]}" if attempt.commit else ""
        reason = f": {attempt.reason[:400]}" if attempt.reason else ""
        yield f"Iteration {number}: {attempt.outcome}{commit}{reason}"
    listed = "\n".join(attempt.reason for attempt in work.attempts)
    yield from (remark for remark in work.remarks if remark not in listed)
    if result.commits:
        yield f"Commits: {', '.join(commit[:10] for commit in result.commits)}"
    if result.status == "unverified":
        yield "Not validated: no validation command is configured"
