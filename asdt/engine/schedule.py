"""Selects the steps that a run will take, and works out which must wait for which."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from attrs import evolve, frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import RunOptions, StepResult
from asdt.contracts.specialists import SpecialistDescriptor, Step


@frozen(kw_only=True)
class Job:
    """A step in its place in one run."""

    specialist: SpecialistDescriptor
    step: Step
    inline_skills: tuple[str, ...]  # from the inline steps before it
    optional_inputs: frozenset[str] = frozenset()  # what its own workflow leaves out this time
    withheld: frozenset[str] = (
        frozenset()
    )  # what a failed specialist should have brought up to date
    later_steps: frozenset[str] = frozenset()  # its specialist's, in this run
    after: frozenset[str] = frozenset()  # the keys of the jobs that it waits for
    since: str = ""  # the commit that a review is limited to the changes from
    is_fresh: bool = False  # nothing stored is reused
    part: str = ""  # the assignment's, where a change has several
    concludes: bool = False  # it answers for the run's work as a whole
    run_writes: bool = False
    later_writers: frozenset[str] = frozenset()  # the keys of those that write after it

    @property
    def key(self) -> str:
        return f"{self.specialist.id}/{self.step.name}"

    def missing_inputs(self, input_hashes: Mapping[str, str | None]) -> tuple[str, ...]:
        absent = (key for key, hash in input_hashes.items() if hash is None)
        return tuple(key for key in absent if key not in self.optional_inputs)

    @property
    def writer(self) -> str:
        """Its name in the change's journal."""
        return f"{self.key}#{self.part}" if self.part else self.key


@frozen(kw_only=True)
class Schedule:
    jobs: tuple[Job, ...]
    stops_early: bool


def build_schedule(
    team: Mapping[str, SpecialistDescriptor], parts: Sequence[RunOptions], part: str = ""
) -> Schedule:
    jobs: list[Job] = []
    stops_early = False
    for options in parts:
        own = list(_jobs(team[options.specialist], options))
        names = [job.step.name for job in own]
        if options.until is not None:
            _require_known("step in this run", options.until, names, team[options.specialist])
            own = own[: names.index(options.until) + 1]
        stops_early |= len(own) < len(names)
        jobs += own
    ordered: list[Job] = []
    for job in _producers_first(jobs):
        awaited = frozenset(earlier.key for earlier in ordered if _waits_for(job, earlier))
        ordered.append(evolve(job, after=awaited))
    writers = [job for job in ordered if job.step.writes]
    last = (writers or [job for job in ordered if job.step.kind == "model"])[-1:]
    to_write, planned = {job.key for job in writers}, []
    for job in ordered:
        to_write.discard(job.key)
        placed = evolve(_in_part(job, part), concludes=[job] == last, run_writes=bool(writers))
        planned.append(evolve(placed, later_writers=frozenset(to_write)))
    return Schedule(jobs=tuple(planned), stops_early=stops_early)


def _in_part(job: Job, part: str) -> Job:
    """Each part of a change stores its writing under a key of its own."""
    if not (part and job.step.writes):
        return job
    return evolve(job, part=part, step=evolve(job.step, output=f"{job.step.output}.{part}"))


def _producers_first(jobs: list[Job]) -> Iterator[Job]:
    """A specialist's steps keep their order. In a cycle of inputs, the earlier goes first."""
    while jobs:
        heads = {job.specialist.id: job for job in reversed(jobs)}
        candidates = [job for job in jobs if heads[job.specialist.id] is job]
        unblocked = (
            job
            for job in candidates
            if not any(o.specialist is not job.specialist and _reads(job, o) for o in jobs)
        )
        chosen = next(unblocked, candidates[0])
        jobs = [job for job in jobs if job is not chosen]
        yield chosen


def _reads(job: Job, other: Job) -> bool:
    return other.step.output in job.step.inputs


def _waits_for(job: Job, earlier: Job) -> bool:
    # Within a workflow, the steps around an edit are written for the tree before or after it.
    is_around_edit = job.specialist is earlier.specialist and (
        job.step.writes or earlier.step.writes
    )
    shares_output = bool(job.step.output) and job.step.output == earlier.step.output
    return _reads(job, earlier) or is_around_edit or shares_output


def _jobs(specialist: SpecialistDescriptor, options: RunOptions) -> Iterator[Job]:
    every = specialist.workflow.steps
    usual = [step for step in every if _is_selected(specialist, step, options)]
    chosen = [step.name for step in usual] if options.steps is None else list(options.steps)
    for name in chosen:
        _require_known("step", name, [step.name for step in every], specialist)
    if not chosen:
        raise UsageError(f"no step of {specialist.id} is selected; try another mode or complexity")

    produced = {step.output for step in every if step in usual or step.name in chosen}
    inline: tuple[str, ...] = ()
    for index, step in enumerate(every):
        if step.name in chosen:
            yield Job(
                specialist=specialist,
                step=step,
                inline_skills=inline,
                optional_inputs=frozenset(specialist.outputs) - produced,
                later_steps=frozenset(s.name for s in every[index + 1 :]) & frozenset(chosen),
                since=options.since or "",
                is_fresh=options.fresh,
            )
        if step.kind == "inline" and (step in usual or step.name in chosen):
            inline += (step.uses.lower(),)


def _is_selected(specialist: SpecialistDescriptor, step: Step, options: RunOptions) -> bool:
    modes, mode = specialist.workflow.modes, options.mode or "default"
    _require_known("mode", mode, list(modes), specialist)
    return (
        step.name in modes[mode]
        and options.complexity in step.complexity
        and (options.tdd or not step.only_with_tdd)
    )


def _require_known(what: str, name: str, known: list[str], owner: SpecialistDescriptor) -> None:
    if name not in known:
        raise UsageError(f"{owner.id} has no {what} called '{name}'; {suggest(name, known)}")


def ready_jobs(
    schedule: Schedule, ended: Sequence[StepResult], *, has_model: bool
) -> Iterator[Job]:
    """The jobs that have not ended and wait for nothing, in the plan's order.

    A specialist that fails is given up, and the others go on without its outputs. One that is
    blocked holds up whatever depends on it, since a person's answer may change that work.
    """
    results = {f"{step.specialist}/{step.name}": step for step in ended}
    failed = {step.specialist for step in ended if step.status == "failed"}
    # With no model every model step is skipped, and the probes beyond them still run.
    blocked = {
        step.specialist
        for step in ended
        if step.status == "blocked" and (has_model or step.outcome != "skipped")
    }
    lost = [
        job
        for job in schedule.jobs
        if job.specialist.id in failed
        and (job.key not in results or results[job.key].status == "failed")
    ]
    holding = {
        key
        for key, step in results.items()
        if step.specialist in blocked and step.status == "blocked"
    }
    settled = (results.keys() - holding) | {job.key for job in lost}
    # Edits that need a person would fail the next writer's validation too.
    is_tree_in_doubt = any(job.step.writes and job.key in holding for job in schedule.jobs)
    withheld = frozenset(job.step.output for job in lost)
    for job in schedule.jobs:
        is_stopped = job.specialist.id in failed | blocked or (job.step.writes and is_tree_in_doubt)
        if job.key not in results and not is_stopped and job.after <= settled:
            yield evolve(job, withheld=withheld) if withheld else job


def has_room(job: Job, running: Collection[Job], concurrency: int) -> bool:
    if any(other.key == job.key or (job.step.writes and other.step.writes) for other in running):
        return False
    asking = sum(other.step.kind == "model" for other in running)
    return job.step.kind != "model" or asking < concurrency
