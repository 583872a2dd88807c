"""Turns a `RunRequest` into a run: starts a new one, or continues a stored one."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from attrs import evolve

from asdt.contracts.artifacts import Change, Note
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import UsageError
from asdt.contracts.providers import Brief, Provider
from asdt.contracts.runs import RunOptions, RunResult
from asdt.contracts.specialists import Complexity
from asdt.contracts.stops import Stop
from asdt.contracts.stores import Store
from asdt.engine.briefs.brief import declared_skills, gather_inputs, write_brief
from asdt.engine.budget import Budget
from asdt.engine.context import RunContext
from asdt.engine.edits.interrupted import recover_interrupted_edits
from asdt.engine.edits.remembered_results import forget_last_command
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
from asdt.engine.stop_storage import stops_of
from asdt.files.access import redact
from asdt.memory.changes import Changes
from asdt.plugins.manager import BUNDLED
from asdt.store.records import Records
from asdt.system.tracing import agent_span, workflow_span

_ROUTE_KEY = "*"  # replaces the specialist's id in the key of a route's `RunState`


class Runner:
    """The way into the engine, for one project."""

    def __init__(
        self,
        store: Store,
        project_id: str,
        run_context: Callable[[Change, Assignment | None, Caller], RunContext],
        assess_complexity: Callable[[str], Complexity],
        providers_for: Callable[[Iterable[str]], Mapping[str, Provider]],
    ) -> None:
        self._changes = Changes(store, project_id)
        self._states = Records(store, project_id, "run", RunState)
        self._run_context = run_context
        self._assess_complexity = assess_complexity
        self._providers_for = providers_for

    def run(self, run_request: RunRequest) -> RunResult:
        """Run to the end with each specialist's provider. With none, skip the model's steps."""
        if run_request.concurrency is not None and run_request.concurrency < 1:
            raise UsageError(f"concurrency is {run_request.concurrency}; make it 1 or more")
        ids = [phase.specialist for phase in run_request.phases] or run_request.specialists
        providers = self._providers_for(ids)
        context, schedule, state = self._plan_and_save(run_request)
        limits = context.settings.execution
        budget = run_request.budget or Budget.from_limits(
            limits, run_request.max_calls, run_request.max_tokens, run_request.max_cost
        )
        # The guard cannot tell one step's edits from another's, so guarded steps take turns.
        is_guarded = run_request.assignment and any(
            getattr(provider, "has_own_tools", False) for provider in providers.values()
        )
        concurrency = run_request.concurrency or limits.concurrency
        key = _state_key(context.change, run_request)
        if run_request.assignment and self._states.get(key):
            # This run replaces the caller's, whose open brief may no longer be answered.
            self._states.put(key, RunState(parts=state.parts))
        run = StepRun(evolve(context, budget=budget), schedule, state, lambda _: None)
        first, *others = run_request.specialists
        with workflow_span("team") if others else agent_span(first) as traced:
            traced.set_change(context.change.name)
            at_once = concurrency if run_request.is_route and not is_guarded else 1
            result = run.drive(providers, at_once)
            traced.set_status(result.status)
        return result

    def preview(self, run_request: RunRequest) -> Brief:
        """Return the brief of the run's final step, as it would be now. Nothing is run."""
        context, schedule, _ = self._plan(run_request)
        job = next((job for job in schedule.jobs if job.is_final), None)
        if not job:
            raise UsageError("this run has no step for a model, and so no brief")
        return write_brief(context, [gather_inputs(context, job)], "").brief

    def start(self, run_request: RunRequest) -> StepRun:
        """Start a run whose briefs the caller answers."""
        context, schedule, state = self._plan_and_save(run_request)
        return self._caller_run(_state_key(context.change, run_request), context, schedule, state)

    def continue_or_start(self, run_request: RunRequest) -> StepRun:
        """Continue the caller's unfinished run, unless the request asks for something else."""
        change = self._change_for_request(run_request)
        state = self._states.get(_state_key(change, run_request))
        if (
            state
            and not (run_request.note or run_request.fresh or run_request.approve)
            and (state.assignment, state.diff) == (run_request.assignment, run_request.diff)
            and change == self._changes.existing(change.name)
            and _matches_stored(run_request.run_options(state.parts[0].complexity), state.parts)
        ):
            state.owner = run_request.owner
            run = self._restore(_state_key(change, run_request), state, run_request.caller)
            if run and run.is_unfinished:
                return run
        return self.start(run_request)

    def resume(self, brief_id: str, caller: Caller) -> StepRun:
        """Return the stored run in which this brief is open, or was answered."""
        for key, state in self._states_with(brief_id):
            if run := self._restore(key, state, caller):
                return run
        raise UsageError(f"there is no open brief '{brief_id}'; ask for the next step")

    def owner_of(self, brief_id: str) -> str:
        """Return the `owner` of the run that handed out this brief, or "" if it has none."""
        return next((state.owner for _, state in self._states_with(brief_id)), "")

    def _states_with(self, brief_id: str) -> Iterator[tuple[str, RunState]]:
        specialist_key = redact(brief_id).rpartition(":")[0]
        for key in (specialist_key, f"{specialist_key.rpartition(':')[0]}:{_ROUTE_KEY}"):
            state = self._states.get(key)
            open_id = state.open.brief.id if state and state.open else None
            if state and (brief_id == open_id or brief_id in state.submitted):
                yield key, state

    def change_for(
        self,
        name: str | None,
        request: str | None,
        complexity: str | None = None,
        specialist: str | None = None,
    ) -> Change:
        """Return the change that these arguments refer to, without saving it."""
        text = checked_request(request) if name is None else checked_text(request, "request")
        return self._changes.prepare(name, text, checked_complexity(complexity), specialist)

    def _change_for_request(self, run_request: RunRequest) -> Change:
        specialist = None if run_request.is_route else next(iter(run_request.specialists))
        return self.change_for(
            run_request.change, run_request.request, run_request.complexity, specialist
        )

    def _plan(self, run_request: RunRequest) -> tuple[RunContext, Schedule, RunState]:
        change = self._change_for_request(run_request)
        # A change keeps its complexity, so that its own edits cannot alter its steps.
        complexity = change.complexity or self._assess_complexity(change.request)
        context = self._run_context(
            evolve(change, complexity=complexity), run_request.assignment, run_request.caller
        )
        state = RunState(
            parts=run_request.run_options(complexity),
            assignment=run_request.assignment,
            diff=run_request.diff,
            owner=run_request.owner,
        )
        schedule = _schedule_for(context, state)
        for job in schedule.jobs:  # find these mistakes before any model call is paid for
            if job.specialist.source != BUNDLED:  # this is slow, and `doctor` checks bundled ones
                check_schema(job.step)
            declared_skills(context, job)
        return context, schedule, state

    def _plan_and_save(self, run_request: RunRequest) -> tuple[RunContext, Schedule, RunState]:
        context, schedule, state = self._plan(run_request)
        change = self._changes.save(context.change, _new_note(context, schedule, run_request))
        if not run_request.owner and any(job.run_writes for job in schedule.jobs):
            forget_last_command(context.tree.checkout.state_folder, is_fresh=run_request.fresh)
        if run_request.approve:
            context.approvals.apply_approve_flag()
            state.is_approved = context.approvals.in_advance
        return (
            evolve(context, change=change, stop=recover_interrupted_edits(context, schedule)),
            schedule,
            state,
        )

    def _restore(self, key: str, state: RunState, caller: Caller) -> StepRun | None:
        change = self._changes.existing(key.rpartition(":")[0])
        context = self._run_context(change, state.assignment, caller)
        context.approvals.in_advance = state.is_approved
        schedule = _schedule_for(context, state)
        started = {f"{step.specialist}/{step.name}" for step in state.steps}
        if state.open:
            started.add(f"{state.open.brief.specialist}/{state.open.brief.step}")
            started |= {step.key for step in state.open.joined}
        if not started <= {job.key for job in schedule.jobs}:
            return None  # a workflow was edited after the state was stored
        return self._caller_run(key, context, schedule, state)

    def _caller_run(
        self, key: str, context: RunContext, schedule: Schedule, state: RunState
    ) -> StepRun:
        """Return a run that stores its state after each step, since the caller may exit."""
        return StepRun(context, schedule, state, lambda updated: self._states.put(key, updated))


def open_brief_id(store: Store, project_id: str, change: str) -> str | None:
    """Return the id of the change's latest open brief, for a caller that has lost the id."""
    states = Records(store, project_id, "run", RunState).recent(prefix=f"{change}:")
    ids = (state.open.brief.id for state in states if state.open)
    # Another change's name may start with this one's and a colon.
    return next((id for id in ids if id.rsplit(":", 2)[0] == change), None)


def _schedule_for(context: RunContext, state: RunState) -> Schedule:
    part = state.assignment.part if state.assignment else ""
    advises = not (state.assignment or state.diff)
    schedule = build_schedule(context.specialists, state.parts, part, advises=advises)
    return evolve(schedule, jobs=tuple(evolve(job, diff=state.diff) for job in schedule.jobs))


def _state_key(change: Change, run_request: RunRequest) -> str:
    specialist = _ROUTE_KEY if run_request.is_route else next(iter(run_request.specialists))
    return f"{change.name}:{specialist}"


def _matches_stored(requested: tuple[RunOptions, ...], stored: tuple[RunOptions, ...]) -> bool:
    """Return whether each requested option is either unset or the same as the stored one."""
    return len(requested) == len(stored) and all(
        getattr(new, name) in (None, False, getattr(old, name))
        for new, old in zip(requested, stored, strict=True)
        for name in ("specialist", "complexity", "mode", "steps", "until", "since", "tdd")
    )


def _new_note(context: RunContext, schedule: Schedule, run_request: RunRequest) -> Note | None:
    """Return the note to add to the change, if there is a new one.

    A note applies to each stopped step and to its specialist's later steps. If no step is stopped,
    it applies to every model step.
    """
    if not (text := checked_text(run_request.note, "note")):
        return None
    jobs = [job for job in schedule.jobs if job.step.kind == "model"]
    keys = [job.key for job in jobs]
    stops_by_specialist: dict[str, tuple[Stop, ...]] = {}
    affected = []
    for job in jobs:
        stored = context.latest(job.step.output)
        if stored and (stops := stops_of(stored)):
            stops_by_specialist.setdefault(job.specialist.id, stops)
        if job.specialist.id in stops_by_specialist:
            affected.append(job.key)
    answers = "; ".join(stop.text for stops in stops_by_specialist.values() for stop in stops)
    earlier_notes = [note for note in context.change.notes if set(note.steps) & set(keys)]
    if not answers and any(note.text == text for note in earlier_notes):
        return None  # the same command was run again
    return Note(text=text, steps=tuple(affected or keys), answers=answers)
