"""Runs a batch of tasks, in parallel where their scopes allow, and merges them into one branch.

Each task normally gets a worktree that starts from the plan's branch, and is merged back when it
succeeds. In place, or without `auto_commit`, the tasks take turns in a single tree instead.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from attrs import asdict, evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.runs import SUCCEEDED, PlanResult, RunResult
from asdt.contracts.stops import Stop, stop_texts
from asdt.engine.parallel import run_in_parallel
from asdt.engine.results import worst_status
from asdt.files.scope import may_overlap
from asdt.git.merge import merge
from asdt.git.repository import Repository
from asdt.git.worktrees import Worktree
from asdt.operations.driver import Driver, Operation
from asdt.operations.lifecycle import (
    Lifecycle,
    blocked_by,
    check_ready_to_write,
    result_without_steps,
)
from asdt.operations.tasks.batch import Batch, BatchTask, load_batch
from asdt.operations.tasks.plan_format import set_entry_done
from asdt.operations.tasks.task_run import (
    TaskLifecycle,
    TaskLocation,
    already_finished_result,
    is_finished,
    is_in_place,
)
from asdt.operations.tree_validation import check_merged
from asdt.operations.uncommitted_edits import remove_uncommitted_edits
from asdt.operations.worktrees import (
    ensure_worktree,
    later_commit_warnings,
    remove_if_empty,
    renew_unused_worktree,
)
from asdt.system.git import git_text


def run_batch(driver: Driver) -> RunResult:
    result = PlanLifecycle(driver, load_batch(driver.project, driver.operation)).run()
    # Callers read `.tasks` even if none could start.
    return result if isinstance(result, PlanResult) else PlanResult(**asdict(result, recurse=False))


class PlanLifecycle(Lifecycle):
    """A plan, or several tasks that the caller named together."""

    kind = "plan"

    def __init__(self, driver: Driver, batch: Batch) -> None:
        super().__init__(driver, batch.change, batch.title)
        project = driver.project
        self._batch = batch
        self._results: dict[BatchTask, RunResult] = {}
        self._warnings: list[str] = []
        self._worktree: Worktree | None = None  # the plan's own; None in place
        self._commits = status.commits if (status := project.statuses.get(batch.change)) else ()
        # Without commits, a task can see an earlier task's work only by sharing its tree.
        auto_commit = project.settings.permissions.auto_commit
        self._has_task_worktrees = auto_commit and not is_in_place(driver)
        self._waits_for_approval = any(
            project.approvals(change).is_waiting
            for change in (batch.change, *(task.change for task in batch.tasks))
        )

    def preflight(self) -> Stop | None:
        return check_ready_to_write(self.driver, needs_model=self._has_work)

    def before_claim(self) -> None:
        if self._has_task_worktrees:
            renew_unused_worktree(self.driver, self.change)

    def open(self) -> dict[str, Any]:
        project, batch = self.project, self._batch
        if not is_in_place(self.driver):
            if not project.worktrees.get(self.change):
                project.start_over(self.change)
                self._commits = ()
            self._worktree = ensure_worktree(self.driver, self.change, report=self._warnings.append)
            if self._has_work:
                self._warnings += later_commit_warnings(project, self._worktree)
        for warning in self._warnings:
            self.driver.notice(self.change, f"warning: {warning}")
        return {
            "source": batch.plan.path if batch.plan else "",
            "branch": self._worktree.branch if self._worktree else "",
            "worktree": self._worktree.name if self._worktree else "",
            "commits": self._commits,
            "verified": 0,
            "total": len(batch.tasks),
        }

    def work(self) -> RunResult:
        if self._has_task_worktrees and not self.driver.is_by_hand:
            run_in_parallel(self._next_startable, self._run_task, self._record_task)
        while task := self._next_startable(()):
            self._record_task(task, self._run_task(task))
        return self._combined_result()

    def close(self, result: RunResult) -> RunResult:
        if not self._worktree:
            return result
        return remove_if_empty(self.project, result, self._worktree, may_remove=True)

    @property
    def _has_work(self) -> bool:
        return any(task.prepared for task in self._batch.tasks)

    def _next_startable(self, running: Collection[BatchTask]) -> BatchTask | None:
        """Return the first task that its dependencies, its wave and its scope allow to start."""
        limit = self.driver.operation.concurrency or self.project.settings.execution.concurrency
        waiting = [task for task in self._batch.tasks if task not in self._results]
        waiting_entries = {task.entry for task in waiting}
        wave = min((task.wave for task in waiting if task.wave is not None), default=None)
        ahead = list(running)
        for task in waiting if len(running) < limit else ():
            if task in running or task.needs & waiting_entries or task.wave not in (None, wave):
                continue
            if not any(_scopes_may_overlap(task, other) for other in ahead):
                return task
            ahead.append(task)  # tasks that overlap run in the order that they were given
        return None

    def _run_task(self, task: BatchTask) -> RunResult:
        driver, prepared = self.driver, task.prepared
        stored = self.project.statuses.get(task.change)
        if task.is_ticked:  # perhaps by an earlier command that did not finish the plan
            commits = [c for c in (stored.commits if stored else ()) if c in self._commits]
            return evolve(result_without_steps(task.change, "completed"), commits=commits)
        if not prepared:
            stop = Stop("needs_manual_fix", "it is cancelled")
            return result_without_steps(task.change, "blocked", stop)
        if is_finished(driver, prepared) and not driver.operation.fresh:
            return already_finished_result(driver, prepared)
        for other, result in list(self._results.items()):
            if other.entry in task.needs and result.status not in SUCCEEDED:
                stop = Stop("detail", f"not started: it needs {other.name}")
                return result_without_steps(task.change, "blocked", stop)
        # By hand, the plan is re-entered after each run. A task gets one turn for each command.
        if stored and stored.status != "running" and stored.updated_at > driver.operation.began:
            status = "blocked" if stored.status == "undone" else stored.status
            return result_without_steps(task.change, status, *stored.stops)
        if not self._has_task_worktrees:
            self._remove_stopped_tasks_edits()
        try:
            operation = self._operation_for(task)
            return TaskLifecycle(driver, prepared, operation, self._task_location()).run()
        except AsdtError as error:
            return result_without_steps(task.change, "failed", Stop("error", str(error)))

    def _remove_stopped_tasks_edits(self) -> None:
        """Clean the shared tree, where a stopped task's edits would fail the next task."""
        project = self.project
        root = self._worktree.path if self._worktree else project.root
        for task, result in self._results.items():
            if result.status in SUCCEEDED or project.approvals(task.change).is_waiting:
                continue
            with suppress(UsageError):  # the files have been edited since
                for action in remove_uncommitted_edits(project, task.change, root):
                    self._warnings.append(f"{task.name} stopped, so asdt {action}")
                    self.driver.notice(self.change, self._warnings[-1])

    def _operation_for(self, task: BatchTask) -> Operation:
        """Give the note and the approval to the tasks that stopped, not to those yet to start."""
        operation, project = self.driver.operation, self.project
        stopped = [
            other
            for other in self._batch.tasks
            if other.prepared and other.prepared.task.status in ("BLOCKED", "FAILED")
        ]
        is_approved = project.approvals(task.change).is_waiting or not self._waits_for_approval
        return evolve(
            operation,
            note=operation.note if task in stopped or not stopped else None,
            approve=operation.approve and is_approved,
        )

    def _task_location(self) -> TaskLocation:
        if not self._worktree:
            return TaskLocation(in_place=True)
        if self._has_task_worktrees:
            return TaskLocation(start=self._worktree.branch)
        return TaskLocation(shared=self._worktree)

    def _record_task(self, task: BatchTask, result: RunResult) -> None:
        """Merge a task that succeeded, update the plan's status, and tick the task's box."""
        if result.status in SUCCEEDED:
            result = self._merge_task(task, result)
        self._results[task] = result
        self._commits = tuple(dict.fromkeys([*self._commits, *result.commits]))
        verified = sum(ended.status in SUCCEEDED for ended in self._results.values())
        self.update_status(commits=self._commits, verified=verified)
        if self._batch.plan and task.prepared and result.status in SUCCEEDED:
            try:
                set_entry_done(self.project.root / self._batch.plan.path, task.entry, True)
            except AsdtError as error:
                self._warnings.append(f"{task.name} was not ticked: {error}")
        if task.prepared:
            self.driver.notice(self.change, f"{task.name}: {result.status}")

    def _merge_task(self, task: BatchTask, result: RunResult) -> RunResult:
        """Merge the task's branch into the plan's, and remove the task's worktree."""
        project, plan_worktree = self.project, self._worktree
        if not (plan_worktree and (task_worktree := project.worktrees.get(task.change))):
            return result
        try:
            # The branch is gone if an earlier clean-up was interrupted.
            if Repository(project.root).find(task_worktree.branch):
                merge(plan_worktree.path, task_worktree.branch, f"Merge {task.name}")
        except UsageError as error:
            reason = f"not merged into {plan_worktree.branch}: {error}"
            return blocked_by(result, Stop("needs_manual_fix", reason))
        project.statuses.update(
            task.change, merged_into=plan_worktree.name, branch=plan_worktree.branch
        )
        with suppress(UsageError):  # keep a worktree that still holds work
            project.worktrees.cleanup(task_worktree.name, report=self._warnings.append)
        return evolve(result, branch=plan_worktree.branch, worktree=str(plan_worktree.path))

    def _combined_result(self) -> RunResult:
        """Validate the merged work, and combine that with the tasks' results."""
        results = {task: self._results[task] for task in self._batch.tasks}
        needed = {entry for task in results for entry in task.needs}
        statuses, open_items = [], list(self._warnings)
        stops: list[Stop] = []
        for task, result in results.items():
            # A cancelled task counts against the plan only if another task depends on it.
            if not (task.prepared or task.is_ticked or task.entry in needed):
                continue
            statuses.append(result.status)
            if result.status not in SUCCEEDED:
                prefix = f"{task.name} {result.status}: "
                open_items.append(prefix + "; ".join(stop_texts(result.stops)))
                stops += [evolve(stop, reason=prefix + stop.reason) for stop in result.stops]
        worktree, merge_stops = self._worktree, []
        if worktree and git_text(worktree.path, "rev-list", "-1", f"{worktree.base}..HEAD"):
            changes = [task.change for task in results]
            merge_stops = check_merged(self.driver, self.change, worktree, changes)
        return PlanResult(
            status=worst_status([*statuses, "blocked" if merge_stops else "completed"]),
            change=self.change,
            open_items=[*open_items, *stop_texts(merge_stops)],
            stops=[*stops, *merge_stops],
            steps=[step for result in results.values() for step in result.steps],
            artifacts={},
            usage=sum((result.usage for result in results.values()), Usage()),
            complexity="standard",
            hints=[],
            branch=worktree.branch if worktree else None,
            worktree=str(worktree.path) if worktree else None,
            commits=[commit for result in results.values() for commit in result.commits],
            tasks={task.name: result for task, result in results.items()},
        )


def _scopes_may_overlap(task: BatchTask, other: BatchTask) -> bool:
    if not (task.prepared and other.prepared):
        return False
    return may_overlap(task.prepared.task.scope, other.prepared.task.scope)
