"""A run's steps, in order. Every driver, with or without a model, goes through this."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import nullcontext
from typing import Any

from attrs import Factory, define

from asdt.contracts.artifacts import Artifact
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import PayloadRejected, ToolRefused, UsageError
from asdt.contracts.providers import Brief, Provider
from asdt.contracts.runs import RunOptions, RunResult, StepResult
from asdt.engine.claims import claim_step
from asdt.engine.context import RunContext
from asdt.engine.model_step import OpenStep
from asdt.engine.parallel import run_in_parallel
from asdt.engine.results import (
    StepOutput,
    finished_step,
    record_step_status,
    run_result,
    with_hints,
)
from asdt.engine.schedule import Job, Schedule, has_room, ready_jobs
from asdt.engine.step import begin_step
from asdt.engine.step_state import CALLER, Answerer, StepState
from asdt.engine.tool_loop import ToolLoop


@define(kw_only=True)
class RunState:
    """How far a run has come, kept so that another process can take it from there."""

    parts: tuple[RunOptions, ...]  # one for each specialist
    assignment: Assignment | None = None
    owner: str = ""  # the task, plan or delivery that it is a piece of
    is_approved: bool = False  # in advance, for whatever it is about to hold back
    steps: list[StepResult] = Factory(list)
    open: StepState | None = None
    submitted: dict[str, str] = Factory(dict)  # the topic key behind each finished brief


class StepRun:
    """The `Run` of one plan of steps."""

    def __init__(
        self,
        context: RunContext,
        schedule: Schedule,
        position: RunState,
        save: Callable[[RunState], None],
    ) -> None:
        self._context = context
        self._schedule = schedule
        self.state = position
        self._save = save
        self._artifacts = {
            step.topic_key: stored
            for step in position.steps
            if step.topic_key and (stored := context.latest(step.topic_key))
        }
        # A teammate may have had the store forget one since, and then its step is to do again.
        position.steps = [s for s in position.steps if s.topic_key in ("", *self._artifacts)]
        position.submitted = {id: k for id, k in position.submitted.items() if k in self._artifacts}
        self._has_model = True
        self._began: dict[str, float] = {}
        self._open: OpenStep | None = None
        if position.open:
            brief = position.open.brief
            job = next(
                job for job in schedule.jobs if job.key == f"{brief.specialist}/{brief.step}"
            )
            self._open = OpenStep(context, job, position.open)

    @property
    def result(self) -> RunResult:
        return with_hints(self._context, self._summary(), self._missing_inputs())

    def _summary(self) -> RunResult:
        # Steps end in any order in a team run, and are reported in the plan's.
        order = {job.key: index for index, job in enumerate(self._schedule.jobs)}
        steps = sorted(self.state.steps, key=lambda s: order[f"{s.specialist}/{s.name}"])
        return run_result(
            self._context,
            steps,
            {step.topic_key: self._artifacts[step.topic_key] for step in steps if step.topic_key},
            complexity=self.state.parts[0].complexity,
            pending_items=self._open.state.open_items if self._open else (),
            steps_remain=self._schedule.stops_early or self.is_unfinished,
        )

    @property
    def change(self) -> str:
        return self._context.change.name

    @property
    def is_unfinished(self) -> bool:
        return self._next_job() is not None

    def next_step(self) -> Brief | None:
        while not self._open and (job := self._next_job()):
            begun = begin_step(self._context, job, CALLER)
            if isinstance(begun, OpenStep):
                self._open, self.state.open = begun, begun.state
                self._save(self.state)
            else:
                self._record(job, begun)
        return self._open.state.brief if self._open else None

    def call_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> str:
        if not self._open:
            raise UsageError("no brief is open; call next_step() first")
        try:
            return self._open.call_tool(name, arguments)
        except ToolRefused as error:
            return f"Error: {error}"

    def submit(self, brief: Brief | str, payload: object) -> Artifact:
        id = brief if isinstance(brief, str) else brief.id
        if id in self.state.submitted:
            return self._artifacts[self.state.submitted[id]]
        step = self._open
        if not step or step.state.brief.id != id:
            raise UsageError(f"the brief {id} is not open; ask for the next step")
        try:
            artifact = step.accept(payload)
        except PayloadRejected:
            self._save(self.state)
            raise
        self._open = self.state.open = None
        self._began[step.job.key] = step.state.attempt_began
        self.state.submitted[id] = artifact.topic_key
        self._record(step.job, finished_step(step.job, "ran", artifact, step.state.detail))
        return artifact

    def drive(self, provider: Provider | None, concurrency: int) -> RunResult:
        """Answer every brief with the provider or, with none, do all that needs no model."""

        def work(job: Job) -> StepOutput:
            is_paid_for = provider and job.step.kind == "model"
            with claim_step(self._context, job) if is_paid_for else nullcontext():
                self._began[job.key] = time.time()
                begun = begin_step(
                    self._context, job, _answerer(provider, job) if provider else None
                )
                if isinstance(begun, StepOutput):
                    return begun
                assert provider
                return ToolLoop(self._context, begun, provider).run()

        def startable(running: Collection[Job]) -> Job | None:
            return next((j for j in self._ready() if has_room(j, running, concurrency)), None)

        self._has_model = provider is not None
        try:
            if provider and concurrency > 1:
                run_in_parallel(startable, work, self._record)
            while job := self._next_job():
                self._record(job, work(job))
        except KeyboardInterrupt:
            self._context.commands.cancelled.set()  # Ctrl-C reaches only the main thread
            raise
        return self.result

    def _missing_inputs(self) -> list[str]:
        keys = [key for step in self.state.steps for key in step.missing_inputs]
        if self._open:
            keys += self._open.job.missing_inputs(self._open.state.input_hashes)
        return list(dict.fromkeys(keys))

    def _ready(self) -> Iterator[Job]:
        return ready_jobs(self._schedule, self.state.steps, has_model=self._has_model)

    def _next_job(self) -> Job | None:
        return next(self._ready(), None)

    def _record(self, job: Job, ending: StepOutput) -> None:
        self.state.steps.append(ending.result)
        if ending.artifact:
            self._artifacts[ending.artifact.topic_key] = ending.artifact
        self._save(self.state)
        if job.step.kind != "inline":
            seconds = max(time.time() - self._began.pop(job.key, time.time()), 0)
            whole = None if self.state.owner else self._summary()
            record_step_status(self._context, ending.result, seconds, whole, self.state.parts)
        self._context.emit("step_ended", job, ending.result.detail, ending.result)


def _answerer(provider: Provider, job: Job) -> Answerer:
    model = provider.models.for_tier(job.step.tier)
    return Answerer(model=model, has_own_tools=getattr(provider, "has_own_tools", False))
