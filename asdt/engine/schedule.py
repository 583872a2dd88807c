"""Selects the steps that a run will take, and works out which must wait for which."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from attrs import evolve, frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import DiffPiece, RunOptions, StepResult
from asdt.contracts.specialists import SpecialistDescriptor, Step


@frozen(kw_only=True)
class Job:
    """A step in its place in one run."""

    specialist: SpecialistDescriptor
    step: Step
    inline_skills: tuple[str, ...]  # from the inline steps before this one
    # Outputs of the specialist's steps that this run's mode or complexity leaves out.
    optional_inputs: frozenset[str] = frozenset()
    # Topic keys that a failed specialist did not update. The step treats them as missing.
    failed_outputs: frozenset[str] = frozenset()
    later_steps: frozenset[str] = frozenset()  # names of the specialist's later steps in this run
    waits_for: frozenset[str] = frozenset()  # the keys of other jobs
    since: str = ""  # a commit; a review looks only at the changes since then
    diff: DiffPiece | None = None  # the part of those changes that the brief shows
    is_fresh: bool = False  # reuse nothing that is stored
    part: str = ""  # `Assignment.part`, for a step that writes
    # The run's last writing step, or else its last model step. It answers the Definition of Done.
    is_final: bool = False
    run_writes: bool = False  # some step in this run writes
    later_writers: frozenset[str] = frozenset()  # the keys of the later jobs that write

    @property
    def key(self) -> str:
        return f"{self.specialist.id}/{self.step.name}"

    @property
    def journal_name(self) -> str:
        """The name that this job's edits have in the journal, as `Edit.step`."""
        return f"{self.key}#{self.part}" if self.part else self.key

    def missing_inputs(self, input_hashes: Mapping[str, str | None]) -> tuple[str, ...]:
        absent = (key for key, hash in input_hashes.items() if hash is None)
        return tuple(key for key in absent if key not in self.optional_inputs)


@frozen(kw_only=True)
class Schedule:
    jobs: tuple[Job, ...]
    stops_early: bool  # `until` left some steps out


def build_schedule(
    specialists: Mapping[str, SpecialistDescriptor],
    run_options: Sequence[RunOptions],
    part: str = "",
) -> Schedule:
    """Select each specialist's steps, and order them so that outputs come before their readers."""
    selected: list[Job] = []
    stops_early = False
    for options in run_options:
        specialist = specialists[options.specialist]
        own_jobs = list(_select_jobs(specialist, options))
        names = [job.step.name for job in own_jobs]
        if options.until is not None:
            _require_known("step in this run", options.until, names, specialist)
            own_jobs = own_jobs[: names.index(options.until) + 1]
        stops_early |= len(own_jobs) < len(names)
        selected += own_jobs

    ordered: list[Job] = []
    for job in _producers_first(selected):
        waits_for = frozenset(earlier.key for earlier in ordered if _must_wait(job, earlier))
        ordered.append(evolve(job, waits_for=waits_for))

    writers = [job for job in ordered if job.step.writes]
    final = (writers or [job for job in ordered if job.step.kind == "model"])[-1:]
    later_writers, jobs = {job.key for job in writers}, []
    for job in ordered:
        later_writers.discard(job.key)
        jobs.append(
            evolve(
                _with_part(job, part),
                is_final=job in final,
                run_writes=bool(writers),
                later_writers=frozenset(later_writers),
            )
        )
    return Schedule(jobs=tuple(jobs), stops_early=stops_early)


def ready_jobs(
    schedule: Schedule, ended: Sequence[StepResult], *, has_model: bool
) -> Iterator[Job]:
    """Yield the jobs that have not ended and wait for nothing, in the schedule's order.

    A specialist that fails takes no more steps, and the others continue without its outputs. A
    specialist that is blocked delays the jobs that depend on it, since the user's answer may change
    their inputs.
    """
    results = {f"{step.specialist}/{step.name}": step for step in ended}
    failed_specialists = {step.specialist for step in ended if step.status == "failed"}
    # With no model every model step is skipped, and the probes after them still run.
    blocked_specialists = {
        step.specialist
        for step in ended
        if step.status == "blocked" and (has_model or step.outcome != "skipped")
    }
    failed_jobs = [
        job
        for job in schedule.jobs
        if job.specialist.id in failed_specialists
        and (job.key not in results or results[job.key].status == "failed")
    ]
    blocked_keys = {
        key
        for key, step in results.items()
        if step.specialist in blocked_specialists and step.status == "blocked"
    }
    settled = (results.keys() - blocked_keys) | {job.key for job in failed_jobs}
    # Edits that wait for the user would fail the next writer's validation too.
    has_blocked_edits = any(job.step.writes and job.key in blocked_keys for job in schedule.jobs)
    failed_outputs = frozenset(job.step.output for job in failed_jobs)
    for job in schedule.jobs:
        is_stopped = job.specialist.id in failed_specialists | blocked_specialists or (
            job.step.writes and has_blocked_edits
        )
        if job.key not in results and not is_stopped and job.waits_for <= settled:
            yield evolve(job, failed_outputs=failed_outputs) if failed_outputs else job


def may_start(job: Job, running: Collection[Job], concurrency: int) -> bool:
    """Return whether a ready job may start beside the running ones. Only one may write."""
    if any(other.key == job.key or (job.step.writes and other.step.writes) for other in running):
        return False
    model_steps = sum(other.step.kind == "model" for other in running)
    return job.step.kind != "model" or model_steps < concurrency


def _select_jobs(specialist: SpecialistDescriptor, options: RunOptions) -> Iterator[Job]:
    all_steps = specialist.workflow.steps
    by_options = [step for step in all_steps if _is_selected(specialist, step, options)]
    chosen = [step.name for step in by_options] if options.steps is None else list(options.steps)
    for name in chosen:
        _require_known("step", name, [step.name for step in all_steps], specialist)
    if not chosen:
        raise UsageError(f"no step of {specialist.id} is selected; try another mode or complexity")

    produced = {step.output for step in all_steps if step in by_options or step.name in chosen}
    inline: tuple[str, ...] = ()
    for index, step in enumerate(all_steps):
        if step.name in chosen:
            yield Job(
                specialist=specialist,
                step=step,
                inline_skills=inline,
                optional_inputs=frozenset(specialist.outputs) - produced,
                later_steps=frozenset(later.name for later in all_steps[index + 1 :])
                & frozenset(chosen),
                since=options.since or "",
                is_fresh=options.fresh,
            )
        if step.kind == "inline" and (step in by_options or step.name in chosen):
            inline += (step.uses.lower(),)


def _is_selected(specialist: SpecialistDescriptor, step: Step, options: RunOptions) -> bool:
    modes, mode = specialist.workflow.modes, options.mode or "default"
    _require_known("mode", mode, list(modes), specialist)
    return (
        step.name in modes[mode]
        and options.complexity in step.complexity
        and (options.tdd or not step.only_with_tdd)
    )


def _require_known(
    noun: str, name: str, known: list[str], specialist: SpecialistDescriptor
) -> None:
    if name not in known:
        raise UsageError(f"{specialist.id} has no {noun} called '{name}'; {suggest(name, known)}")


def _producers_first(jobs: list[Job]) -> Iterator[Job]:
    """Yield each job after those whose outputs it reads.

    A specialist's steps keep their order. Where inputs form a cycle, the job that was listed first
    goes first.
    """
    while jobs:
        first_jobs = {job.specialist.id: job for job in reversed(jobs)}
        candidates = [job for job in jobs if first_jobs[job.specialist.id] is job]
        unblocked = (
            job
            for job in candidates
            if not any(
                other.specialist is not job.specialist and _reads(job, other) for other in jobs
            )
        )
        chosen = next(unblocked, candidates[0])
        jobs = [job for job in jobs if job is not chosen]
        yield chosen


def _reads(job: Job, other: Job) -> bool:
    return other.step.output in job.step.inputs


def _must_wait(job: Job, earlier: Job) -> bool:
    # A workflow's other steps expect to see the tree either before an edit or after it.
    is_around_edit = job.specialist is earlier.specialist and (
        job.step.writes or earlier.step.writes
    )
    shares_output = bool(job.step.output) and job.step.output == earlier.step.output
    return _reads(job, earlier) or is_around_edit or shares_output


def _with_part(job: Job, part: str) -> Job:
    """Give a step that writes its own topic key for each part of a change."""
    if not (part and job.step.writes):
        return job
    return evolve(job, part=part, step=evolve(job.step, output=f"{job.step.output}.{part}"))
