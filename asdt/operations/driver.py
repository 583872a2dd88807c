"""Carries out the runs that make up an operation, with a provider or by hand.

An operation is an ordinary function that stores whatever it finishes. When the caller answers the
briefs by hand, an exception leaves that function at the first open brief, and the function is
called again once that run has ended. Answering by hand thus takes the same path as resuming after
a kill.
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
    """A task, plan, delivery or review, as the caller asked for it.

    It is stored with an open brief, so that another process can continue it. Most fields are the
    command-line options of the same name.
    """

    kind: Literal["task", "tasks", "plan", "delivery", "review"]  # "tasks": several, with no plan
    targets: tuple[str, ...] = ()  # task files, a plan's file, or a change
    only: tuple[str, ...] = ()  # limits a plan to these tasks, or a delivery to these phases
    request: str | None = None
    branch: str | None = None  # the branch to review
    since: str | None = None
    complexity: str | None = None
    note: str | None = None
    tdd: bool = False
    fresh: bool = False
    approve: bool = False
    in_place: bool = False
    push: bool = False
    issue: int = 0
    pr: bool = False
    feedback: bool = False
    pull: int = 0  # the pull request to review
    post: bool = False
    start: str = "HEAD"  # what a delivery's worktree starts from
    yes: bool = False
    merge: bool = False
    until: str | None = None
    concurrency: int | None = None
    began: str = field(factory=now)  # when the command was given; it tells one from the next


class _BriefIsOpen(Exception):
    """Leaves the operation's function, so that the caller can answer a brief."""

    def __init__(self, run: StepRun) -> None:
        self.run = run


class Driver:
    """Starts an operation's runs. With no `budget`, the caller answers the briefs by hand."""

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
        self.is_continuing = False  # True after the answer to one of this operation's briefs
        self._budget = budget
        self.caller = caller
        self.change = ""  # that of the whole operation, once it is known
        self._finished_run: StepRun | None = None

    @property
    def has_model(self) -> bool:
        return self.is_by_hand or self.project.has_model()

    def run(self, run_request: RunRequest) -> RunResult:
        """Return a run's result. By hand, raise `_BriefIsOpen` while a brief needs an answer."""
        runner, owner = self.project.runner, json.dumps(to_data(self.operation))
        run_request = evolve(run_request, caller=self.caller, budget=self._budget, owner=owner)
        if not self.is_by_hand:
            return runner.run(run_request)
        if self._finished_run and _is_same_run(self._finished_run, run_request):
            finished, self._finished_run = self._finished_run, None
            return finished.result
        run = runner.continue_or_start(run_request)
        if run.next_step():
            raise _BriefIsOpen(run)
        return run.result

    def continue_after(self, run: StepRun) -> None:
        """Keep a run that ended by hand, so that `run` returns its result and does not redo it."""
        self._finished_run, self.is_continuing = run, True

    def notice(self, change: str, text: str) -> None:
        self.project.observer(self.caller)(Event(kind="notice", change=change, detail=text))

    def ask(self, change: str, text: str, detail: str = "") -> bool | None:
        """Return the user's answer, or None if there is no way to ask."""
        question = Question(change=change, text=text, detail=detail)
        return self.caller.ask(question) if self.caller.approver else None


class OperationRun:
    """An operation that the caller answers by hand. It implements the `Run` protocol."""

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
            self._advance_to_next_brief()

    @property
    def result(self) -> RunResult:
        if self._result:
            return self._result
        assert self._run
        result, assignment = self._run.result, self._run.state.assignment
        status = self._driver.project.statuses.get(result.change)
        return evolve(
            result,
            status="running",
            branch=(status and status.branch) or None,
            worktree=(assignment and assignment.root) or None,
        )

    def next_step(self) -> Brief | None:
        while self._run and not self._result:
            if brief := self._run.next_step():
                return brief
            self._driver.continue_after(self._run)
            self._advance_to_next_brief()
        return None

    def call_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> str:
        return self._open_run().call_tool(name, arguments)

    def submit(self, brief: Brief | str, payload: object) -> Artifact:
        brief_id = brief if isinstance(brief, str) else brief.id
        if brief_id not in self._submitted:
            self._submitted[brief_id] = self._open_run().submit(brief_id, payload)
        return self._submitted[brief_id]

    def _open_run(self) -> StepRun:
        if not self._run:
            raise UsageError("no brief is open; call next_step() first")
        return self._run

    def _advance_to_next_brief(self) -> None:
        try:
            self._result = self._advance(self._driver)
        except _BriefIsOpen as open_brief:
            self._run = open_brief.run


def stored_operation(owner: str) -> Operation:
    """Return the operation that a run's `owner` describes."""
    return from_data(json.loads(owner), Operation)


def _is_same_run(run: StepRun, run_request: RunRequest) -> bool:
    state = run.state
    return (
        run.change == run_request.change
        and {part.specialist: part.mode for part in state.parts} == dict(run_request.specialists)
        and state.diff == run_request.diff
        and (state.assignment and state.assignment.part)
        == (run_request.assignment and run_request.assignment.part)
    )
