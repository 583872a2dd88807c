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
    brief_name: str = ""  # the jobs with one name are answered together, where their order allows
    first_in_brief: str = ""  # the key of the first job in its brief, if it has a `brief_name`
    joined: tuple["Job", ...] = ()  # for a ready job: the rest of its brief, yet to be answered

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
    *,
    advises: bool = True,
) -> Schedule:
    """Select each specialist's steps, and order them so that outputs come before their readers.

    Steps with a `role` are for a run whose result is advice, which one that edits files is not.
    """
    advises = advises and not any(
        job.step.writes
        for options in run_options
        for job in _select_jobs(specialists[options.specialist], options, advises=True)
    )
    selected: list[Job] = []
    stops_early = False
    for options in run_options:
        specialist = specialists[options.specialist]
        own_jobs = list(_select_jobs(specialist, options, advises=advises))
        names = [job.step.name for job in own_jobs]
        if options.until is not None:
            _require_known("step in this run", options.until, names, specialist)
            own_jobs = own_jobs[: names.index(options.until) + 1]
        stops_early |= len(own_jobs) < len(names)
        selected += own_jobs

    ordered: list[Job] = []
    are_phases = any(options.brief for options in run_options)
    for job in _in_given_order(selected) if are_phases else _producers_first(selected):
        waits_for = frozenset(earlier.key for earlier in ordered if _must_wait(job, earlier))
        ordered.append(evolve(job, waits_for=waits_for))
    ordered = _with_briefs_joined(ordered)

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
    # Phases that share a brief fail together.
    failed_briefs = {
        job.first_in_brief for job in schedule.jobs if job.specialist.id in failed_specialists
    } - {""}
    failed_specialists |= {
        job.specialist.id for job in schedule.jobs if job.first_in_brief in failed_briefs
    }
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
    remaining = [
        evolve(job, failed_outputs=failed_outputs) if failed_outputs else job
        for job in schedule.jobs
        if job.key not in results
    ]
    for index, job in enumerate(remaining):
        is_stopped = job.specialist.id in failed_specialists | blocked_specialists or (
            job.step.writes and has_blocked_edits
        )
        if not is_stopped and job.waits_for <= settled:
            later = remaining[index + 1 :] if job.first_in_brief else ()
            joined = tuple(other for other in later if other.first_in_brief == job.first_in_brief)
            yield evolve(job, joined=joined)


def may_start(job: Job, running: Collection[Job], concurrency: int) -> bool:
    """Return whether a ready job may start beside the running ones. Only one may write."""
    if any(other.key == job.key or (job.step.writes and other.step.writes) for other in running):
        return False
    model_steps = sum(other.step.kind == "model" for other in running)
    return job.step.kind != "model" or model_steps < concurrency


def _select_jobs(
    specialist: SpecialistDescriptor, options: RunOptions, *, advises: bool
) -> Iterator[Job]:
    all_steps = specialist.workflow.steps
    by_options = [
        step
        for step in all_steps
        if _is_selected(specialist, step, options) and (advises or not step.role)
    ]
    chosen = [step.name for step in by_options] if options.steps is None else list(options.steps)
    for name in chosen:
        _require_known("step", name, [step.name for step in all_steps], specialist)
    if not chosen:
        raise UsageError(f"no step of {specialist.id} is selected; try another mode or complexity")

    produced = {step.output for step in all_steps if step in by_options or step.name in chosen}
    inline: tuple[str, ...] = ()
    for index, step in enumerate(all_steps):
        if step.name in chosen:
            is_model = step.kind == "model"
            reads = tuple(key for key in options.reads if key not in (*step.inputs, step.output))
            own_brief = step.brief.get(options.complexity)
            brief_name = options.brief or (f"{specialist.id}/{own_brief}" if own_brief else "")
            yield Job(
                specialist=specialist,
                step=evolve(step, inputs=step.inputs + reads) if reads and is_model else step,
                inline_skills=inline,
                optional_inputs=frozenset(specialist.outputs) - produced | frozenset(reads),
                brief_name=brief_name if is_model else "",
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


def _in_given_order(jobs: list[Job]) -> Iterator[Job]:
    """Yield each job once, as listed. None reads what only a later one makes, even on a rerun."""
    jobs = list({job.key: job for job in jobs}.values())
    for index, job in enumerate(jobs):
        earlier = {other.step.output for other in jobs[: index + 1]}
        later = {other.step.output for other in jobs[index + 1 :]} - earlier
        inputs = tuple(key for key in job.step.inputs if key not in later)
        later_steps = (other for other in jobs[index + 1 :] if other.specialist is job.specialist)
        yield evolve(
            job,
            step=evolve(job.step, inputs=inputs),
            later_steps=frozenset(other.step.name for other in later_steps),
        )


def _with_briefs_joined(jobs: list[Job]) -> list[Job]:
    """Put the jobs with one `brief_name` in one brief, which waits for what any of them needs.

    A job starts a new brief if it needs a step that needs the earlier brief's answer, or
    if it comes after a second look.
    """
    waits = {job.key: set(job.waits_for) for job in jobs}
    briefs: dict[str, list[Job]] = {}
    first_keys = {}
    for job in jobs:
        if job.step.role == "second-look":
            briefs = {
                name: each
                for name, each in briefs.items()
                if each[0].specialist is not job.specialist
            }
        if not job.brief_name:
            continue
        members = briefs.setdefault(job.brief_name, [])
        keys = {member.key for member in members}
        outside = waits[job.key] - keys
        is_name_taken = any(member.step.name == job.step.name for member in members)
        if is_name_taken or keys & _all_waited_for(outside, waits):
            members.clear()
        if members:
            waits[members[0].key] |= outside
            waits[job.key].add(members[-1].key)
        members.append(job)
        first_keys[job.key] = members[0].key
    return [
        evolve(job, waits_for=frozenset(waits[job.key]), first_in_brief=first_keys.get(job.key, ""))
        for job in jobs
    ]


def _all_waited_for(keys: set[str], waits: Mapping[str, set[str]]) -> set[str]:
    found = set(keys)
    while more := {other for key in found for other in waits[key]} - found:
        found |= more
    return found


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
