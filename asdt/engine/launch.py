"""Checks what a run is asked to do, and starts or resumes it."""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from asdt.contracts.artifacts import Change, Note
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import Observer, RunOptions
from asdt.contracts.specialists import COMPLEXITIES, SYNONYMS, Complexity
from asdt.contracts.stores import Store
from asdt.engine.briefs import declared_skills
from asdt.engine.payloads import check_schema
from asdt.engine.planning import Plan, plan_run
from asdt.engine.run import Position, Run
from asdt.engine.services import Services
from asdt.memory.changes import Changes
from asdt.memory.records import Records
from asdt.workspace.access import as_safe_text

MAX_REQUEST = 50_000


@frozen(kw_only=True)
class Order:
    """A caller's arguments, before they are checked."""

    specialist: str
    request: str | None = None
    change: str | None = None
    complexity: str | None = None
    mode: str | None = None
    steps: Sequence[str] | None = None
    until: str | None = None
    note: str | None = None
    tdd: bool = False
    fresh: bool = False
    on_event: Observer | None = None


class Launcher:
    def __init__(
        self, store: Store, project: str, serve: Callable[[Change, Observer | None], Services]
    ) -> None:
        self._changes = Changes(store, project)
        self._positions = Records(store, project, "run", Position)
        self._serve = serve

    def start(self, order: Order, *, is_driven_by_caller: bool) -> Run:
        change = self._change(order)
        services = self._serve(change, order.on_event)
        options = _options(order, change.complexity)
        plan = plan_run(services.roster[order.specialist], options)
        for job in plan.jobs:  # found now, these mistakes cost no model call
            check_schema(job.step)
            declared_skills(services, job)
        services = evolve(services, change=self._changes.save(change, _note(services, plan, order)))
        services.journal.catch_up([job.key for job in plan.jobs])
        if not is_driven_by_caller:
            return Run(services, plan, Position(options=options), lambda _: None)
        return self._caller_run(services, plan, Position(options=options))

    def carry_on(self, order: Order) -> Run:
        """Return to the run that the caller left unfinished, unless the order asks for another."""
        change = self._change(order)
        position = self._positions.get(f"{change.name}:{order.specialist}")
        if position and not (order.note or order.fresh):
            asked, stored = _options(order, position.options.complexity), position.options
            is_same = change.request == self._changes.existing(change.name).request and all(
                getattr(asked, name) in (None, False, getattr(stored, name))
                for name in ("complexity", "mode", "steps", "until", "tdd")
            )
            run = self._restore(change, position, order.on_event) if is_same else None
            if run and run._next_job():
                return run
        return self.start(order, is_driven_by_caller=True)

    def resume(self, brief_id: str, on_event: Observer | None) -> Run:
        key = as_safe_text(brief_id).rpartition(":")[0]
        position = self._positions.get(key)
        run = position and self._restore(
            self._changes.existing(key.rpartition(":")[0]), position, on_event
        )
        if not run:
            raise UsageError(f"there is no open brief '{brief_id}'; ask for the next step")
        return run

    def _restore(self, change: Change, position: Position, on_event: Observer | None) -> Run | None:
        services = self._serve(change, on_event)
        plan = plan_run(services.roster[position.options.specialist], position.options)
        taken = [step.name for step in position.steps]
        taken += [position.open.brief.step] if position.open else []
        if taken != [job.step.name for job in plan.jobs[: len(taken)]]:
            return None  # the workflow has been edited since
        return self._caller_run(services, plan, position)

    def _caller_run(self, services: Services, plan: Plan, position: Position) -> Run:
        key = f"{services.change.name}:{position.options.specialist}"
        return Run(services, plan, position, lambda moved: self._positions.put(key, moved))

    def _change(self, order: Order) -> Change:
        request = _text(order.request or "", "request")
        if not request and order.change is None:
            raise UsageError(
                "the request is empty; say what you want, or name a change to carry on"
            )
        return self._changes.prepare(order.change, request, _complexity(order.complexity))


def _text(text: str, what: str) -> str:
    if len(text) > MAX_REQUEST:
        raise UsageError(
            f"the {what} is over the limit of {MAX_REQUEST:,} characters; put the detail in a "
            "file in the repository, and name that"
        )
    return as_safe_text(text).strip()


def _complexity(given: str | None) -> Complexity | None:
    word = given and SYNONYMS.get(given.lower(), given.lower())
    if word is not None and word not in COMPLEXITIES:
        raise UsageError(f"unknown complexity '{given}'; {suggest(word, COMPLEXITIES)}")
    return word


def _options(order: Order, usual: Complexity) -> RunOptions:
    steps = [order.steps] if isinstance(order.steps, str) else order.steps
    return RunOptions(
        specialist=order.specialist,
        complexity=_complexity(order.complexity) or usual,
        mode=order.mode and order.mode.lower(),
        steps=None if steps is None else tuple(name.lower() for name in steps),
        until=order.until and order.until.lower(),
        tdd=order.tdd,
        fresh=order.fresh,
    )


def _note(services: Services, plan: Plan, order: Order) -> Note | None:
    """A note bears on the step that is waiting for it and those after, or else on them all."""
    text = _text(order.note or "", "note")
    keys = [job.key for job in plan.jobs if job.step.kind == "model"]
    if not text or any(n.text == text and set(n.steps) & set(keys) for n in services.change.notes):
        return None
    for job in plan.jobs:
        stored = services.latest(job.step.output) if job.key in keys else None
        if stored and stored.provenance.blockers:
            answers = "; ".join(stored.provenance.blockers)
            return Note(text=text, steps=tuple(keys[keys.index(job.key) :]), answers=answers)
    return Note(text=text, steps=tuple(keys))
