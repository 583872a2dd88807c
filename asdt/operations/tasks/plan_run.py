"""Runs several tasks, side by side where their scopes allow, and gathers them on one branch."""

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
from asdt.operations.tasks.batch import Batch, BatchTask, batch_for
from asdt.operations.tasks.plan_format import set_entry_done
from asdt.operations.tasks.task_run import (
    TaskLifecycle,
    TaskLocation,
    finished_result,
    is_finished,
    is_in_place,
)
from asdt.operations.uncommitted_edits import remove_uncommitted_edits
from asdt.operations.validate import check_merged
from asdt.operations.worktrees import (
    commits_left_out,
    ensure_worktree,
    remove_if_empty,
    renew_unused_worktree,
)
from asdt.system.git import git_text


def run_batch(driver: Driver) -> RunResult:
    result = PlanLifecycle(driver, batch_for(driver.project, driver.operation)).run()
    # Callers read `.tasks` even if none could start.
    return result if isinstance(result, PlanResult) else PlanResult(**asdict(result, recurse=False))


class PlanLifecycle(Lifecycle):
    kind = "plan"

    def __init__(self, driver: Driver, batch: Batch) -> None:
        super().__init__(driver, batch.change, batch.title)
        project = driver.project
        self._batch = batch
        self._ended: dict[BatchTask, RunResult] = {}
        self._warnings: list[str] = []
        self._gathering: Worktree | None = None
        self._commits = known.commits if (known := project.statuses.get(batch.change)) else ()
        # Without commits, one tree is the only way to pass results on.
        self._is_parallel = not is_in_place(driver) and project.settings.permissions.auto_commit
        self._waits_for_approval = any(
            project.approvals(change).is_waiting
            for change in (batch.change, *(u.change for u in batch.units))
        )

    def preflight(self) -> Stop | None:
        return check_ready_to_write(self.driver, needs_model=self._has_work)

    def before_claim(self) -> None:
        if self._is_parallel:
            renew_unused_worktree(self.driver, self.change)

    def open(self) -> dict[str, Any]:
        project, batch = self.project, self._batch
        if not is_in_place(self.driver):
            if not project.worktrees.get(self.change):
                project.start_over(self.change)
                self._commits = ()
            self._gathering = ensure_worktree(
                self.driver, self.change, report=self._warnings.append
            )
            if self._has_work:
                self._warnings += commits_left_out(project, self._gathering)
        for warning in self._warnings:
            self.driver.notice(self.change, f"warning: {warning}")
        return {
            "source": batch.plan.path if batch.plan else "",
            "branch": self._gathering.branch if self._gathering else "",
            "worktree": self._gathering.name if self._gathering else "",
            "commits": self._commits,
            "verified": 0,
            "total": len(batch.units),
        }

    def work(self) -> RunResult:
        if self._is_parallel and not self.driver.is_by_hand:
            run_in_parallel(self._startable, self._run_task, self._record_task)
        while unit := self._startable(()):
            self._record_task(unit, self._run_task(unit))
        return self._summary()

    def close(self, result: RunResult) -> RunResult:
        if not self._gathering:
            return result
        return remove_if_empty(self.project, result, self._gathering, may_remove=True)

    @property
    def _has_work(self) -> bool:
        return any(unit.prepared for unit in self._batch.units)

    def _startable(self, running: Collection[BatchTask]) -> BatchTask | None:
        limit = self.driver.operation.concurrency or self.project.settings.execution.concurrency
        waiting = [unit for unit in self._batch.units if unit not in self._ended]
        entries = {unit.entry for unit in waiting}
        wave = min((unit.wave for unit in waiting if unit.wave is not None), default=None)
        ahead = list(running)
        for unit in waiting if len(running) < limit else ():
            if unit in running or unit.needs & entries or unit.wave not in (None, wave):
                continue
            if not any(_may_clash(unit, other) for other in ahead):
                return unit
            ahead.append(unit)  # those that overlap keep the order they were given in
        return None

    def _run_task(self, unit: BatchTask) -> RunResult:
        driver, prepared = self.driver, unit.prepared
        known = self.project.statuses.get(unit.change)
        if unit.is_ticked:  # perhaps by an earlier command, which did not get to the end
            commits = [c for c in (known.commits if known else ()) if c in self._commits]
            return evolve(result_without_steps(unit.change, "completed"), commits=commits)
        if not prepared:
            return result_without_steps(
                unit.change, "blocked", Stop("needs_manual_fix", "it is cancelled")
            )
        if is_finished(driver, prepared) and not driver.operation.fresh:
            return finished_result(driver, prepared)
        for other, result in list(self._ended.items()):
            if other.entry in unit.needs and result.status not in SUCCEEDED:
                return result_without_steps(
                    unit.change, "blocked", Stop("detail", f"not started: it needs {other.name}")
                )
        if known and known.status != "running" and known.updated_at > driver.operation.began:
            status = "blocked" if known.status == "undone" else known.status
            return result_without_steps(unit.change, status, *known.stops)  # it has had its turn
        if not self._is_parallel:
            self._clear_the_tree()
        try:
            return TaskLifecycle(driver, prepared, self._operation_for(unit), self._site()).run()
        except AsdtError as error:
            return result_without_steps(unit.change, "failed", Stop("error", str(error)))

    def _clear_the_tree(self) -> None:
        """What a stopped task left there would fail the next one's validation."""
        project = self.project
        root = self._gathering.path if self._gathering else project.root
        for unit, result in self._ended.items():
            if result.status in SUCCEEDED or project.approvals(unit.change).is_waiting:
                continue
            with suppress(UsageError):  # someone has built on it since
                for action in remove_uncommitted_edits(project, unit.change, root):
                    self._warnings.append(f"{unit.name} stopped, so asdt {action}")
                    self.driver.notice(self._batch.change, self._warnings[-1])

    def _operation_for(self, unit: BatchTask) -> Operation:
        """A note or an approval answers the tasks that stopped, and not those yet to start."""
        operation, project = self.driver.operation, self.project
        stopped = [
            each
            for each in self._batch.units
            if each.prepared and each.prepared.task.status in ("BLOCKED", "FAILED")
        ]
        is_approved = project.approvals(unit.change).is_waiting or not self._waits_for_approval
        return evolve(
            operation,
            note=operation.note if unit in stopped or not stopped else None,
            approve=operation.approve and is_approved,
        )

    def _site(self) -> TaskLocation:
        if not self._gathering:
            return TaskLocation(in_place=True)
        return (
            TaskLocation(start=self._gathering.branch)
            if self._is_parallel
            else TaskLocation(shared=self._gathering)
        )

    def _record_task(self, unit: BatchTask, result: RunResult) -> None:
        if result.status in SUCCEEDED:
            result = self._gather(unit, result)
        self._ended[unit] = result
        self._commits = tuple(dict.fromkeys([*self._commits, *result.commits]))
        verified = sum(ended.status in SUCCEEDED for ended in self._ended.values())
        self.update_status(commits=self._commits, verified=verified)
        if self._batch.plan and unit.prepared and result.status in SUCCEEDED:
            try:
                set_entry_done(self.project.root / self._batch.plan.path, unit.entry, True)
            except AsdtError as error:
                self._warnings.append(f"{unit.name} was not ticked: {error}")
        if unit.prepared:
            self.driver.notice(self._batch.change, f"{unit.name}: {result.status}")

    def _gather(self, unit: BatchTask, result: RunResult) -> RunResult:
        project, gathering = self.project, self._gathering
        if not (gathering and (own := project.worktrees.get(unit.change))):
            return result
        try:
            if Repository(project.root).find(own.branch):  # or else its clean-up was cut short
                merge(gathering.path, own.branch, f"Merge {unit.name}")
        except UsageError as error:
            reason = f"not merged into {gathering.branch}: {error}"
            return blocked_by(result, Stop("needs_manual_fix", reason))
        project.statuses.update(unit.change, merged_into=gathering.name, branch=gathering.branch)
        with suppress(UsageError):  # whatever it still holds is someone's work
            project.worktrees.cleanup(own.name)
        return evolve(result, branch=gathering.branch, worktree=str(gathering.path))

    def _summary(self) -> RunResult:
        results = {unit: self._ended[unit] for unit in self._batch.units}
        needed = {entry for unit in results for entry in unit.needs}
        counted = {
            u: r for u, r in results.items() if u.prepared or u.is_ticked or u.entry in needed
        }
        stopped = {unit: r for unit, r in counted.items() if r.status not in SUCCEEDED}
        items = [
            f"{unit.name} {r.status}: {'; '.join(stop_texts(r.stops))}"
            for unit, r in stopped.items()
        ]
        stops = [
            evolve(stop, reason=f"{unit.name} {r.status}: {stop.reason}")
            for unit, r in stopped.items()
            for stop in r.stops
        ]
        gathering, commits = self._gathering, [c for r in results.values() for c in r.commits]
        faults = []
        if gathering and git_text(gathering.path, "rev-list", "-1", f"{gathering.base}..HEAD"):
            changes = [unit.change for unit in results]
            faults = check_merged(self.driver, self._batch.change, gathering, changes)
        return PlanResult(
            status=worst_status(
                [*(r.status for r in counted.values()), "blocked" if faults else "completed"]
            ),
            change=self._batch.change,
            open_items=[*self._warnings, *items, *stop_texts(faults)],
            stops=[*stops, *faults],
            steps=[step for result in results.values() for step in result.steps],
            artifacts={},
            usage=sum((result.usage for result in results.values()), Usage()),
            complexity="standard",
            hints=[],
            branch=gathering.branch if gathering else None,
            worktree=str(gathering.path) if gathering else None,
            commits=commits,
            tasks={unit.name: result for unit, result in results.items()},
        )


def _may_clash(unit: BatchTask, other: BatchTask) -> bool:
    if not (unit.prepared and other.prepared):
        return False
    return may_overlap(unit.prepared.task.scope, other.prepared.task.scope)
