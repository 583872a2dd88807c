"""Starts a run, or returns to one."""

from collections.abc import Callable

from attrs import evolve

from asdt.contracts.artifacts import Change, Note
from asdt.contracts.briefs import Brief, Provider
from asdt.contracts.errors import UsageError
from asdt.contracts.runs import Approver, Observer, RunOptions, RunResult
from asdt.contracts.specialists import Complexity
from asdt.contracts.stores import Store
from asdt.engine.briefs import declared_skills, gather_basis, write_brief
from asdt.engine.budget import Budget
from asdt.engine.orders import Order, checked_complexity, checked_request, checked_text
from asdt.engine.payloads import check_schema
from asdt.engine.planning import Plan, plan_run
from asdt.engine.recovery import recover
from asdt.engine.run import Position, StepRun
from asdt.engine.services import Services
from asdt.engine.validation import Verdict, check_tree
from asdt.memory.changes import Changes
from asdt.memory.records import Records
from asdt.registry.plugins import BUNDLED
from asdt.workspace.access import as_safe_text

_ROUTE = "*"  # in a position's key, in place of a specialist's id


class Launcher:
    def __init__(
        self,
        store: Store,
        project: str,
        serve: Callable[[Change, Order], Services],
        assess: Callable[[str], Complexity],
    ) -> None:
        self._changes = Changes(store, project)
        self._positions = Records(store, project, "run", Position)
        self._serve = serve
        self._assess = assess

    def run(self, order: Order, provider: Provider | None) -> RunResult:
        if order.concurrency is not None and order.concurrency < 1:
            raise UsageError(f"concurrency is {order.concurrency}; make it 1 or more")
        services, plan, position = self._prepare(order)
        limits = services.settings.execution
        budget = order.budget or Budget.within(limits, order.max_calls, order.max_tokens)
        # The guard cannot tell one step's edits from another's.
        is_guarded = order.assignment and getattr(provider, "has_own_tools", False)
        concurrency = order.concurrency or limits.concurrency
        if order.assignment and self._positions.get(key := _key(services.change, order)):
            self._positions.put(key, Position(parts=position.parts))  # its open brief is void
        run = StepRun(evolve(services, budget=budget), plan, position, lambda _: None)
        return run.drive(provider, concurrency if order.is_route and not is_guarded else 1)

    def preview(self, order: Order) -> Brief:
        """The brief of the step that concludes the run, as it would be now. Nothing is run."""
        services, plan, _ = self._planned(order)
        job = next((job for job in plan.jobs if job.concludes), None)
        if not job:
            raise UsageError("this run has no step for a model, and so no brief")
        return write_brief(services, job, gather_basis(services, job), None, "").brief

    def check(self, order: Order) -> Verdict:
        """Validate the tree as it is, as the order's last step would, and change nothing."""
        services, plan, _ = self._planned(order)
        return check_tree(services, plan.jobs[-1])

    def start(self, order: Order) -> StepRun:
        services, plan, position = self._prepare(order)
        return self._caller_run(_key(services.change, order), services, plan, position)

    def carry_on(self, order: Order) -> StepRun:
        """Return to the run that the caller left unfinished, unless the order asks for another."""
        change = self._change(order)
        position = self._positions.get(_key(change, order))
        if (
            position
            and not (order.note or order.fresh or order.approve)
            and position.assignment == order.assignment
            and change == self._changes.existing(change.name)
            and _adds_nothing(order.parts(position.parts[0].complexity), position.parts)
        ):
            position.owner = order.owner
            run = self._restore(_key(change, order), position, order)
            if run and run.is_unfinished:
                return run
        return self.start(order)

    def resume(self, brief_id: str, on_event: Observer | None, ask: Approver | None) -> StepRun:
        order = Order(specialists={}, on_event=on_event, ask=ask)
        alone = as_safe_text(brief_id).rpartition(":")[0]
        for key in (alone, f"{alone.rpartition(':')[0]}:{_ROUTE}"):
            position = self._positions.get(key)
            waiting = position.open.brief.id if position and position.open else None
            is_there = position and (brief_id == waiting or brief_id in position.submitted)
            if position and is_there and (run := self._restore(key, position, order)):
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

    def _change(self, order: Order) -> Change:
        alone = None if order.is_route else next(iter(order.specialists))
        return self.change_for(order.change, order.request, order.complexity, alone)

    def _planned(self, order: Order) -> tuple[Services, Plan, Position]:
        change = self._change(order)
        # A change keeps its complexity, so that its own edits cannot alter its steps.
        complexity = change.complexity or self._assess(change.request)
        services = self._serve(evolve(change, complexity=complexity), order)
        position = Position(
            parts=order.parts(complexity), assignment=order.assignment, owner=order.owner
        )
        plan = _plan(services, position)
        for job in plan.jobs:  # found now, these mistakes cost no model call
            if job.specialist.source != BUNDLED:  # `doctor` checks those, and it is slow
                check_schema(job.step)
            declared_skills(services, job)
        return services, plan, position

    def _prepare(self, order: Order) -> tuple[Services, Plan, Position]:
        services, plan, position = self._planned(order)
        change = self._changes.save(services.change, _note(services, plan, order))
        if order.approve:
            services.approvals.accept()
            position.is_approved = services.approvals.in_advance
        return evolve(services, change=change, obstacle=recover(services, plan)), plan, position

    def _restore(self, key: str, position: Position, order: Order) -> StepRun | None:
        change = self._changes.existing(key.rpartition(":")[0])
        services = self._serve(change, evolve(order, assignment=position.assignment))
        services.approvals.in_advance = position.is_approved
        plan = _plan(services, position)
        taken = {f"{step.specialist}/{step.name}" for step in position.steps}
        if position.open:
            taken.add(f"{position.open.brief.specialist}/{position.open.brief.step}")
        if not taken <= {job.key for job in plan.jobs}:
            return None  # a workflow has been edited since
        return self._caller_run(key, services, plan, position)

    def _caller_run(self, key: str, services: Services, plan: Plan, position: Position) -> StepRun:
        return StepRun(services, plan, position, lambda moved: self._positions.put(key, moved))


def _plan(services: Services, position: Position) -> Plan:
    part = position.assignment.part if position.assignment else ""
    return plan_run(services.roster, position.parts, part)


def _key(change: Change, order: Order) -> str:
    return f"{change.name}:{_ROUTE if order.is_route else next(iter(order.specialists))}"


def _adds_nothing(asked: tuple[RunOptions, ...], stored: tuple[RunOptions, ...]) -> bool:
    return len(asked) == len(stored) and all(
        getattr(new, name) in (None, False, getattr(old, name))
        for new, old in zip(asked, stored, strict=True)
        for name in ("specialist", "complexity", "mode", "steps", "until", "since", "tdd")
    )


def _note(services: Services, plan: Plan, order: Order) -> Note | None:
    """A note bears on each step that waits for one and its specialist's later steps, or on all."""
    text = checked_text(order.note, "note")
    jobs = [job for job in plan.jobs if job.step.kind == "model"]
    keys = [job.key for job in jobs]
    if not text:
        return None
    waiting: dict[str, tuple[str, ...]] = {}
    affected = []
    for job in jobs:
        stored = services.latest(job.step.output)
        if stored and stored.provenance.blockers:
            waiting.setdefault(job.specialist.id, stored.provenance.blockers)
        if job.specialist.id in waiting:
            affected.append(job.key)
    answers = "; ".join(blocker for blockers in waiting.values() for blocker in blockers)
    given = [note for note in services.change.notes if set(note.steps) & set(keys)]
    if not answers and any(note.text == text for note in given):
        return None  # the same command, run again
    return Note(text=text, steps=tuple(affected or keys), answers=answers)
