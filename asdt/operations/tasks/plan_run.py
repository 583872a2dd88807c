"""Runs several tasks, side by side where their scopes allow, and gathers them on one branch."""

from collections.abc import Collection
from contextlib import suppress

from attrs import asdict, evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.runs import PlanResult, RunResult
from asdt.engine.results import blockers_of, worst_status
from asdt.engine.schedule import run_in_parallel
from asdt.files.scope import may_overlap
from asdt.git.merge import merge
from asdt.git.repository import Repository
from asdt.git.worktrees import Worktree
from asdt.operations.driver import Driver, Operation
from asdt.operations.lifecycle import (
    SUCCEEDED,
    commits_left_out,
    obstacle,
    push_if_asked,
    remove_if_empty,
    renew_unused_worktree,
    result_without_steps,
    send_notification,
)
from asdt.operations.status import write_views
from asdt.operations.tasks.batch import Batch, BatchTask, batch_for
from asdt.operations.tasks.plan_format import tick
from asdt.operations.tasks.task_run import (
    TaskLocation,
    finished_result,
    is_finished,
    is_in_place,
    run_task,
)
from asdt.operations.uncommitted_edits import remove_uncommitted_edits
from asdt.operations.validate import check_merged
from asdt.system.git import git_text


def run_batch(driver: Driver) -> RunResult:
    batch = batch_for(driver.project, driver.operation)
    has_work = any(unit.prepared for unit in batch.units)
    if blocked := obstacle(driver, batch.change, needs_model=has_work):
        return PlanResult(**asdict(blocked, recurse=False))
    if not is_in_place(driver) and driver.project.settings.permissions.auto_commit:
        renew_unused_worktree(driver, batch.change)
    with driver.project.claim(batch.change):
        try:
            result = _BatchRun(driver, batch).run()
        except KeyboardInterrupt:
            driver.cancel()
            raise
    if gathering := driver.project.worktrees.get(batch.change) if result.worktree else None:
        result = remove_if_empty(driver.project, result, gathering, may_remove=True)
    return push_if_asked(
        driver, send_notification(driver, batch.title, result, "\n".join(result.open_items))
    )


class _BatchRun:
    def __init__(self, driver: Driver, batch: Batch) -> None:
        self._driver = driver
        self._project = project = driver.project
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

    def run(self) -> RunResult:
        project, batch, driver = self._project, self._batch, self._driver
        if not is_in_place(driver):
            if not project.worktrees.get(batch.change):
                project.start_over(batch.change)
                self._commits = ()
            self._gathering = project.worktrees.ensure(batch.change, report=self._warnings.append)
            if any(unit.prepared for unit in batch.units):
                self._warnings += commits_left_out(project, self._gathering)
        for warning in self._warnings:
            driver.notice(batch.change, f"warning: {warning}")
        self._note_progress(status="running", blockers=(), commits=self._commits)
        if self._is_parallel and not driver.is_by_hand:
            run_in_parallel(self._startable, self._work, self._record)
        while unit := self._startable(()):
            self._record(unit, self._work(unit))
        result = self._summary()
        self._note_progress(
            status=result.status, blockers=tuple(result.open_items), commits=tuple(result.commits)
        )
        return result

    def _startable(self, running: Collection[BatchTask]) -> BatchTask | None:
        limit = self._driver.operation.concurrency or self._project.settings.execution.concurrency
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

    def _work(self, unit: BatchTask) -> RunResult:
        driver, prepared = self._driver, unit.prepared
        known = self._project.statuses.get(unit.change)
        if unit.is_ticked:  # perhaps by an earlier command, which did not get to the end
            commits = [c for c in (known.commits if known else ()) if c in self._commits]
            return evolve(result_without_steps(unit.change, "completed"), commits=commits)
        if not prepared:
            return result_without_steps(unit.change, "blocked", "it is cancelled")
        if is_finished(driver, prepared) and not driver.operation.fresh:
            return finished_result(driver, prepared)
        for other, result in list(self._ended.items()):
            if other.entry in unit.needs and result.status not in SUCCEEDED:
                return result_without_steps(
                    unit.change, "blocked", f"not started: it needs {other.name}"
                )
        if known and known.status != "running" and known.updated_at > driver.operation.began:
            status = "blocked" if known.status == "undone" else known.status
            return result_without_steps(unit.change, status, *known.blockers)  # it has had its turn
        if not self._is_parallel:
            self._clear_the_tree()
        try:
            return run_task(driver, prepared, self._operation_for(unit), self._site())
        except AsdtError as error:
            return result_without_steps(unit.change, "failed", str(error))

    def _clear_the_tree(self) -> None:
        """What a stopped task left there would fail the next one's validation."""
        project = self._project
        root = self._gathering.path if self._gathering else project.root
        for unit, result in self._ended.items():
            if result.status in SUCCEEDED or project.approvals(unit.change).is_waiting:
                continue
            with suppress(UsageError):  # someone has built on it since
                for action in remove_uncommitted_edits(project, unit.change, root):
                    self._warnings.append(f"{unit.name} stopped, so asdt {action}")
                    self._driver.notice(self._batch.change, self._warnings[-1])

    def _operation_for(self, unit: BatchTask) -> Operation:
        """A note or an approval answers the tasks that stopped, and not those yet to start."""
        operation, project = self._driver.operation, self._project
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

    def _record(self, unit: BatchTask, result: RunResult) -> None:
        if result.status in SUCCEEDED:
            result = self._gather(unit, result)
        self._ended[unit] = result
        self._commits = tuple(dict.fromkeys([*self._commits, *result.commits]))
        self._note_progress(commits=self._commits)
        if self._batch.plan and unit.prepared and result.status in SUCCEEDED:
            try:
                tick(self._project.root / self._batch.plan.path, unit.entry, True)
            except AsdtError as error:
                self._warnings.append(f"{unit.name} was not ticked: {error}")
        if unit.prepared:
            self._driver.notice(self._batch.change, f"{unit.name}: {result.status}")

    def _gather(self, unit: BatchTask, result: RunResult) -> RunResult:
        project, gathering = self._project, self._gathering
        if not (gathering and (own := project.worktrees.get(unit.change))):
            return result
        try:
            if Repository(project.root).find(own.branch):  # or else its clean-up was cut short
                merge(gathering.path, own.branch, f"Merge {unit.name}")
        except UsageError as error:
            items = [*result.open_items, f"not merged into {gathering.branch}: {error}"]
            return evolve(result, status="blocked", open_items=items, steps=result.steps)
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
        items = [
            f"{unit.name} {r.status}: {'; '.join(blockers_of(r) or r.open_items[-1:])}"
            for unit, r in counted.items()
            if r.status not in SUCCEEDED
        ]
        gathering, commits = self._gathering, [c for r in results.values() for c in r.commits]
        faults = []
        if gathering and git_text(gathering.path, "rev-list", "-1", f"{gathering.base}..HEAD"):
            changes = [unit.change for unit in results]
            faults = check_merged(self._driver, self._batch.change, gathering, changes)
        return PlanResult(
            status=worst_status(
                [*(r.status for r in counted.values()), "blocked" if faults else "completed"]
            ),
            change=self._batch.change,
            open_items=[*self._warnings, *items, *faults],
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

    def _note_progress(self, **fields: object) -> None:
        batch, gathering = self._batch, self._gathering
        self._project.statuses.update(
            batch.change,
            kind="plan",
            title=batch.title,
            source=batch.plan.path if batch.plan else "",
            branch=gathering.branch if gathering else "",
            worktree=gathering.name if gathering else "",
            verified=sum(result.status in SUCCEEDED for result in self._ended.values()),
            total=len(batch.units),
            **fields,
        )
        write_views(self._project)


def _may_clash(unit: BatchTask, other: BatchTask) -> bool:
    if not (unit.prepared and other.prepared):
        return False
    return may_overlap(unit.prepared.task.scope, other.prepared.task.scope)
