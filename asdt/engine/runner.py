"""Starts a run, or returns to one."""

from collections.abc import Callable

from attrs import evolve

from asdt.contracts.artifacts import Change, Note
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import UsageError
from asdt.contracts.providers import Brief, Provider
from asdt.contracts.runs import RunOptions, RunResult
from asdt.contracts.specialists import Complexity
from asdt.contracts.stores import Store
from asdt.engine.briefs.brief import declared_skills, gather_inputs, write_brief
from asdt.engine.budget import Budget
from asdt.engine.context import RunContext
from asdt.engine.edits.interrupted import recover_interrupted_edits
from asdt.engine.payloads import check_schema
from asdt.engine.request import (
    Caller,
    RunRequest,
    checked_complexity,
    checked_request,
    checked_text,
)
from asdt.engine.run import RunState, StepRun
from asdt.engine.schedule import Schedule, build_schedule
from asdt.files.access import redact
from asdt.memory.changes import Changes
from asdt.plugins.manager import BUNDLED
from asdt.store.records import Records

# MERGED: Starts a run, or returns to one.


_ROUTE = "*"  # in a position's key, in place of a specialist's id


class Runner:
    def __init__(
        self,
        store: Store,
        project: str,
        run_context: Callable[[Change, Assignment | None, Caller], RunContext],
        assess: Callable[[str], Complexity],
    ) -> None:
        self._changes = Changes(store, project)
        self._positions = Records(store, project, "run", RunState)
        self._run_context = run_context
        self._assess = assess

    def run(self, run_request: RunRequest, provider: Provider | None) -> RunResult:
        if run_request.concurrency is not None and run_request.concurrency < 1:
            raise UsageError(f"concurrency is {run_request.concurrency}; make it 1 or more")
        context, schedule, position = self._prepare(run_request)
        limits = context.settings.execution
        budget = run_request.budget or Budget.from_limits(
            limits, run_request.max_calls, run_request.max_tokens
        )
        # The guard cannot tell one step's edits from another's.
        is_guarded = run_request.assignment and getattr(provider, "has_own_tools", False)
        concurrency = run_request.concurrency or limits.concurrency
        if run_request.assignment and self._positions.get(
            key := _state_key(context.change, run_request)
        ):
            self._positions.put(key, RunState(parts=position.parts))  # its open brief is void
        run = StepRun(evolve(context, budget=budget), schedule, position, lambda _: None)
        return run.drive(provider, concurrency if run_request.is_route and not is_guarded else 1)

    def preview(self, run_request: RunRequest) -> Brief:
        """The brief of the step that concludes the run, as it would be now. Nothing is run."""
        context, schedule, _ = self._planned(run_request)
        job = next((job for job in schedule.jobs if job.concludes), None)
        if not job:
            raise UsageError("this run has no step for a model, and so no brief")
        return write_brief(context, job, gather_inputs(context, job), None, "").brief

    def start(self, run_request: RunRequest) -> StepRun:
        context, schedule, position = self._prepare(run_request)
        return self._caller_run(
            _state_key(context.change, run_request), context, schedule, position
        )

    def continue_or_start(self, run_request: RunRequest) -> StepRun:
        """Return to the run that the caller left unfinished, unless the order asks for another."""
        change = self._change(run_request)
        position = self._positions.get(_state_key(change, run_request))
        if (
            position
            and not (run_request.note or run_request.fresh or run_request.approve)
            and position.assignment == run_request.assignment
            and change == self._changes.existing(change.name)
            and _adds_nothing(run_request.parts(position.parts[0].complexity), position.parts)
        ):
            position.owner = run_request.owner
            run = self._restore(_state_key(change, run_request), position, run_request.caller)
            if run and run.is_unfinished:
                return run
        return self.start(run_request)

    def resume(self, brief_id: str, caller: Caller) -> StepRun:
        alone = redact(brief_id).rpartition(":")[0]
        for key in (alone, f"{alone.rpartition(':')[0]}:{_ROUTE}"):
            position = self._positions.get(key)
            waiting = position.open.brief.id if position and position.open else None
            is_there = position and (brief_id == waiting or brief_id in position.submitted)
            if position and is_there and (run := self._restore(key, position, caller)):
                return run
        raise UsageError(f"there is no open brief '{brief_id}'; ask for the next step")

    def change_for(
        self,
        name: str | None,
        request: str | None,
        complexity: str | None = None,
        specialist: str | None = None,
    ) -> Change:
        """The change that these arguments mean. Nothing is saved yet."""
        text = checked_request(request) if name is None else checked_text(request, "request")
        return self._changes.prepare(name, text, checked_complexity(complexity), specialist)

    def _change(self, run_request: RunRequest) -> Change:
        alone = None if run_request.is_route else next(iter(run_request.specialists))
        return self.change_for(
            run_request.change, run_request.request, run_request.complexity, alone
        )

    def _planned(self, run_request: RunRequest) -> tuple[RunContext, Schedule, RunState]:
        change = self._change(run_request)
        # A change keeps its complexity, so that its own edits cannot alter its steps.
        complexity = change.complexity or self._assess(change.request)
        context = self._run_context(
            evolve(change, complexity=complexity), run_request.assignment, run_request.caller
        )
        position = RunState(
            parts=run_request.parts(complexity),
            assignment=run_request.assignment,
            owner=run_request.owner,
        )
        schedule = _schedule(context, position)
        for job in schedule.jobs:  # found now, these mistakes cost no model call
            if job.specialist.source != BUNDLED:  # `doctor` checks those, and it is slow
                check_schema(job.step)
            declared_skills(context, job)
        return context, schedule, position

    def _prepare(self, run_request: RunRequest) -> tuple[RunContext, Schedule, RunState]:
        context, schedule, position = self._planned(run_request)
        change = self._changes.save(context.change, _note(context, schedule, run_request))
        if run_request.approve:
            context.approvals.accept()
            position.is_approved = context.approvals.in_advance
        return (
            evolve(context, change=change, stop=recover_interrupted_edits(context, schedule)),
            schedule,
            position,
        )

    def _restore(self, key: str, position: RunState, caller: Caller) -> StepRun | None:
        change = self._changes.existing(key.rpartition(":")[0])
        context = self._run_context(change, position.assignment, caller)
        context.approvals.in_advance = position.is_approved
        schedule = _schedule(context, position)
        taken = {f"{step.specialist}/{step.name}" for step in position.steps}
        if position.open:
            taken.add(f"{position.open.brief.specialist}/{position.open.brief.step}")
        if not taken <= {job.key for job in schedule.jobs}:
            return None  # a workflow has been edited since
        return self._caller_run(key, context, schedule, position)

    def _caller_run(
        self, key: str, context: RunContext, schedule: Schedule, position: RunState
    ) -> StepRun:
        return StepRun(context, schedule, position, lambda moved: self._positions.put(key, moved))


def _schedule(context: RunContext, position: RunState) -> Schedule:
    part = position.assignment.part if position.assignment else ""
    return build_schedule(context.specialists, position.parts, part)


def _state_key(change: Change, run_request: RunRequest) -> str:
    return (
        f"{change.name}:{_ROUTE if run_request.is_route else next(iter(run_request.specialists))}"
    )


def _adds_nothing(asked: tuple[RunOptions, ...], stored: tuple[RunOptions, ...]) -> bool:
    return len(asked) == len(stored) and all(
        getattr(new, name) in (None, False, getattr(old, name))
        for new, old in zip(asked, stored, strict=True)
        for name in ("specialist", "complexity", "mode", "steps", "until", "since", "tdd")
    )


def _note(context: RunContext, schedule: Schedule, run_request: RunRequest) -> Note | None:
    """A note bears on each step that waits for one and its specialist's later steps, or on all."""
    text = checked_text(run_request.note, "note")
    jobs = [job for job in schedule.jobs if job.step.kind == "model"]
    keys = [job.key for job in jobs]
    if not text:
        return None
    waiting: dict[str, tuple[str, ...]] = {}
    affected = []
    for job in jobs:
        stored = context.latest(job.step.output)
        if stored and stored.provenance.blockers:
            waiting.setdefault(job.specialist.id, stored.provenance.blockers)
        if job.specialist.id in waiting:
            affected.append(job.key)
    answers = "; ".join(blocker for blockers in waiting.values() for blocker in blockers)
    given = [note for note in context.change.notes if set(note.steps) & set(keys)]
    if not answers and any(note.text == text for note in given):
        return None  # the same command, run again
    return Note(text=text, steps=tuple(affected or keys), answers=answers)


# MERGED: Finds the brief that a change is waiting on, for a caller who has lost its id.


def open_brief_id(store: Store, project: str, change: str) -> str | None:
    """The id of the one that was handed out last."""
    positions = Records(store, project, "run", RunState).recent(prefix=f"{change}:")
    ids = (position.open.brief.id for position in positions if position.open)
    # Another change's name may start with this one's and a colon.
    return next((id for id in ids if id.rsplit(":", 2)[0] == change), None)
