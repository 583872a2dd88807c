"""Carries out the runs that a task, plan or delivery is made of, with a provider or the caller.

Each of those is a plain function that stores what it has finished. When the caller is the model,
the function is left at the first open brief, and called again once that run has ended. So
answering by hand takes the same way as resuming after a kill.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, Literal

from attrs import evolve, field, frozen

from asdt.contracts.artifacts import Artifact, now
from asdt.contracts.errors import UsageError
from asdt.contracts.providers import Brief
from asdt.contracts.runs import Event, Question, RunResult
from asdt.engine.budget import Budget
from asdt.engine.request import Caller, RunRequest
from asdt.engine.run import StepRun
from asdt.operations.context import ProjectContext
from asdt.store.codec import from_data, to_data


@frozen(kw_only=True)
class Operation:
    """What the caller asked for. It is stored with an open brief, for another process to go on."""

    kind: Literal["task", "tasks", "plan", "delivery", "review"]
    targets: tuple[str, ...] = ()  # task files, a plan's file, or a change
    only: tuple[str, ...] = ()  # of a plan's tasks, or a delivery's phases
    request: str | None = None
    branch: str | None = None  # to review
    since: str | None = None
    complexity: str | None = None
    note: str | None = None
    tdd: bool = False
    fresh: bool = False
    approve: bool = False
    in_place: bool = False
    push: bool = False
    yes: bool = False
    merge: bool = False
    until: str | None = None
    concurrency: int | None = None
    began: str = field(factory=now)


class _BriefIsOpen(Exception):
    def __init__(self, run: StepRun) -> None:
        self.run = run


class Driver:
    """With no budget, the caller is the model."""

    def __init__(
        self,
        project: ProjectContext,
        operation: Operation,
        caller: Caller,
        budget: Budget | None = None,
    ) -> None:
        self.project = project
        self.operation = operation
        self.is_by_hand = budget is None
        self.is_continuing = False  # from a brief that the same errand handed out
        self._budget = budget
        self.caller = caller
        self._ended: StepRun | None = None

    @property
    def has_model(self) -> bool:
        return self.is_by_hand or self.project.provider() is not None

    def run(self, run_request: RunRequest) -> RunResult:
        runner, owner = self.project.runner, json.dumps(to_data(self.operation))
        run_request = evolve(run_request, caller=self.caller, budget=self._budget, owner=owner)
        if not self.is_by_hand:
            return runner.run(run_request, self.project.provider())
        if self._ended and _is_same_run(self._ended, run_request):
            ended, self._ended = self._ended, None
            return ended.result
        run = runner.continue_or_start(run_request)
        if run.next_step():
            raise _BriefIsOpen(run)
        return run.result

    def continue_after(self, run: StepRun) -> None:
        self._ended, self.is_continuing = run, True

    def notice(self, change: str, text: str) -> None:
        self.project.observer(self.caller.on_event)(
            Event(kind="notice", change=change, detail=text)
        )

    def ask(self, change: str, text: str, detail: str = "") -> bool | None:
        """A person's answer, or None if there is nobody to ask."""
        ask = self.caller.ask
        return ask(Question(change=change, text=text, detail=detail)) if ask else None


class OperationRun:
    """The `Run` of a task, plan or delivery."""

    def __init__(
        self, driver: Driver, advance: Callable[[Driver], RunResult], run: StepRun | None = None
    ) -> None:
        self.operation = driver.operation
        self._driver = driver
        self._advance = advance
        self._run = run
        self._submitted: dict[str, Artifact] = {}
        self._result: RunResult | None = None
        if not run:
            self._go_on()

    @property
    def result(self) -> RunResult:
        if self._result:
            return self._result
        assert self._run
        result, assignment = self._run.result, self._run.state.assignment
        standing = self._driver.project.statuses.get(result.change)
        return evolve(
            result,
            status="running",
            branch=(standing and standing.branch) or None,
            worktree=(assignment and assignment.root) or None,
        )

    def next_step(self) -> Brief | None:
        while self._run and not self._result:
            if brief := self._run.next_step():
                return brief
            self._driver.continue_after(self._run)
            self._go_on()
        return None

    def call_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> str:
        return self._open_run().call_tool(name, arguments)

    def submit(self, brief: Brief | str, payload: object) -> Artifact:
        id = brief if isinstance(brief, str) else brief.id
        if id not in self._submitted:
            self._submitted[id] = self._open_run().submit(id, payload)
        return self._submitted[id]

    def _open_run(self) -> StepRun:
        if not self._run:
            raise UsageError("no brief is open; call next_step() first")
        return self._run

    def _go_on(self) -> None:
        try:
            self._result = self._advance(self._driver)
        except _BriefIsOpen as waiting:
            self._run = waiting.run


def operation_of(run: StepRun) -> Operation:
    return from_data(json.loads(run.state.owner), Operation)


def _is_same_run(run: StepRun, run_request: RunRequest) -> bool:
    position = run.state
    return (
        run.change == run_request.change
        and {part.specialist: part.mode for part in position.parts} == dict(run_request.specialists)
        and (position.assignment and position.assignment.part)
        == (run_request.assignment and run_request.assignment.part)
    )
