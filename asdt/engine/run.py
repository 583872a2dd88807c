"""Takes a run through its steps, whether a provider, the caller or nobody answers the briefs."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from itertools import takewhile
from typing import Any

from attrs import Factory, define, evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import PayloadRejected, ToolRefused, UsageError
from asdt.contracts.providers import Brief, Provider
from asdt.contracts.runs import DiffPiece, RunOptions, RunResult, StepResult
from asdt.contracts.specialists import Tier
from asdt.engine.advice.result import run_document
from asdt.engine.claims import claim_step
from asdt.engine.context import RunContext
from asdt.engine.joined_answers import finish_storing
from asdt.engine.model_step import OpenStep
from asdt.engine.parallel import run_in_parallel
from asdt.engine.results import (
    StepOutput,
    finished_step,
    record_step_status,
    run_result,
    with_hints,
)
from asdt.engine.schedule import Job, Schedule, may_start, ready_jobs
from asdt.engine.step import begin_step
from asdt.engine.step_state import CALLER, Answerer, StepState
from asdt.engine.tool_loop import ToolLoop
from asdt.system.tracing import span


@define(kw_only=True)
class RunState:
    """How far a run has come. It is stored, so that another process can continue the run."""

    parts: tuple[RunOptions, ...]  # the options of each specialist
    assignment: Assignment | None = None
    diff: DiffPiece | None = None  # shown whole in each brief
    owner: str = ""  # the `Operation` that the run is part of, as JSON
    is_approved: bool = False  # `Approvals.in_advance`
    steps: list[StepResult] = Factory(list)  # those that have ended
    open: StepState | None = None  # the step whose brief waits for the caller
    submitted: dict[str, str] = Factory(dict)  # each answered brief's id, with its topic key


class StepRun:
    """Implements `Run` for one schedule.

    A caller that answers the briefs uses `next_step` and `submit`. A provider is run with `drive`.
    """

    def __init__(
        self,
        context: RunContext,
        schedule: Schedule,
        state: RunState,
        save: Callable[[RunState], None],
    ) -> None:
        self._context = context
        self._schedule = schedule
        self.state = state
        self._save = save
        recovered = finish_storing(context)
        self._artifacts = {
            step.topic_key: stored
            for step in state.steps
            if step.topic_key and (stored := context.latest(step.topic_key))
        }
        # A teammate may have erased an artifact since. Its step must then run again.
        state.steps = [step for step in state.steps if step.topic_key in ("", *self._artifacts)]
        state.submitted = {
            brief_id: key for brief_id, key in state.submitted.items() if key in self._artifacts
        }
        if state.open and (answered := recovered.get(state.open.brief.id)):
            # Its steps will be reused.
            state.submitted[state.open.brief.id], state.open = answered.topic_key, None
            self._artifacts[answered.topic_key] = answered
        self._has_model = True
        self._start_times: dict[str, float] = {}
        self._open: OpenStep | None = None
        if state.open:
            brief, jobs = state.open.brief, {job.key: job for job in schedule.jobs}
            joined = tuple(jobs[step.key] for step in state.open.joined)
            job = evolve(jobs[f"{brief.specialist}/{brief.step}"], joined=joined)
            self._open = OpenStep(context, job, state.open)

    @property
    def result(self) -> RunResult:
        result = with_hints(self._context, self._result_without_hints(), self._missing_inputs())
        if self._open or self._context.assignment:
            return result
        return evolve(result, document=run_document(self._context, result))

    def _result_without_hints(self) -> RunResult:
        # Steps end in any order in a team run, and are reported in the schedule's order.
        index_of = {job.key: index for index, job in enumerate(self._schedule.jobs)}
        steps = sorted(
            self.state.steps, key=lambda step: index_of[f"{step.specialist}/{step.name}"]
        )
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
            begun = begin_step(self._context, job, lambda _: CALLER)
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
        finally:
            if self._open.state.has_run_commands:  # another process may take the answer
                self._save(self.state)

    def submit(self, brief: Brief | str, payload: object) -> Artifact:
        brief_id = brief if isinstance(brief, str) else brief.id
        if brief_id in self.state.submitted:
            return self._artifacts[self.state.submitted[brief_id]]
        step = self._open
        if not step or step.state.brief.id != brief_id:
            raise UsageError(f"the brief {brief_id} is not open; ask for the next step")
        try:
            artifact = step.accept(payload)
        except PayloadRejected:
            self._save(self.state)
            raise
        self._open = self.state.open = None
        self._start_times[step.job.key] = step.state.attempt_began
        self.state.submitted[brief_id] = artifact.topic_key
        output = finished_step(step.job, "ran", artifact, step.state.detail)
        self._record_all([(step.job, output), *step.later_outputs])
        return artifact

    def drive(self, providers: Mapping[str, Provider], concurrency: int) -> RunResult:
        """Answer each brief with its specialist's provider. With none, run the other steps."""

        def work(job: Job) -> list[tuple[Job, StepOutput]]:
            if job.step.kind == "inline":
                return take_step(job)
            attributes = {"gen_ai.agent.name": job.specialist.id, "asdt.step.kind": job.step.kind}
            with span(f"step {job.key}", attributes) as traced:
                ended = take_step(job)
                traced.set({"asdt.step.outcome": (result := ended[0][1].result).outcome})
                traced.set_status(result.status)
            return ended

        def take_step(job: Job) -> list[tuple[Job, StepOutput]]:
            provider = providers.get(job.specialist.id)
            # One model answers a brief, so the steps of a specialist with another get their own.
            joined = takewhile(lambda j: providers.get(j.specialist.id) is provider, job.joined)
            job = evolve(job, joined=tuple(joined))
            calls_model = provider and job.step.kind == "model"
            with claim_step(self._context, job) if calls_model else nullcontext():
                self._start_times[job.key] = time.time()
                begun = begin_step(
                    self._context, job, partial(_answerer, provider) if provider else None
                )
                if isinstance(begun, StepOutput):
                    return [(job, begun)]
                assert provider
                return [(job, ToolLoop(self._context, begun, provider).run()), *begun.later_outputs]

        def next_to_start(running: Collection[Job]) -> Job | None:
            return next(
                (job for job in self._ready_jobs() if may_start(job, running, concurrency)), None
            )

        self._has_model = bool(providers)
        try:
            if providers and concurrency > 1:
                run_in_parallel(next_to_start, work, lambda _, ended: self._record_all(ended))
            while job := self._next_job():
                self._record_all(work(job))
        except KeyboardInterrupt:
            self._context.commands.cancelled.set()  # Ctrl-C reaches only the main thread
            raise
        return self.result

    def _missing_inputs(self) -> list[str]:
        keys = [key for step in self.state.steps for key in step.missing_inputs]
        if self._open:
            keys += self._open.job.missing_inputs(self._open.state.input_hashes)
        return list(dict.fromkeys(keys))

    def _ready_jobs(self) -> Iterator[Job]:
        return ready_jobs(self._schedule, self.state.steps, has_model=self._has_model)

    def _next_job(self) -> Job | None:
        return next(self._ready_jobs(), None)

    def _record_all(self, ended: list[tuple[Job, StepOutput]]) -> None:
        for job, output in ended:
            self._record(job, output)

    def _record(self, job: Job, output: StepOutput) -> None:
        self.state.steps.append(output.result)
        if output.artifact:
            self._artifacts[output.artifact.topic_key] = output.artifact
        self._save(self.state)
        if job.step.kind != "inline":
            seconds = max(time.time() - self._start_times.pop(job.key, time.time()), 0)
            run_so_far = None if self.state.owner else self._result_without_hints()
            record_step_status(self._context, output.result, seconds, run_so_far, self.state.parts)
        self._context.emit("step_ended", job, output.result.detail, output.result)


def _answerer(provider: Provider, tier: Tier) -> Answerer:
    model = provider.models.for_tier(tier)
    return Answerer(model=model, has_own_tools=getattr(provider, "has_own_tools", False))
