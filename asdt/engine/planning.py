"""Selects the steps that a run will take."""

from attrs import frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import RunOptions
from asdt.contracts.specialists import SpecialistDescriptor, Step


@frozen(kw_only=True)
class Job:
    """A step in its place in one run."""

    specialist: SpecialistDescriptor
    step: Step
    inline_skills: tuple[str, ...]  # from the inline steps before it
    optional_inputs: frozenset[str]  # what its own workflow leaves out this time
    is_fresh: bool  # nothing stored is reused

    @property
    def key(self) -> str:
        return f"{self.specialist.id}/{self.step.name}"


@frozen(kw_only=True)
class Plan:
    jobs: tuple[Job, ...]
    stops_early: bool


def plan_run(specialist: SpecialistDescriptor, options: RunOptions) -> Plan:
    every = specialist.workflow.steps
    usual = [step for step in every if _is_selected(specialist, step, options)]
    chosen = [step.name for step in usual] if options.steps is None else list(options.steps)
    for name in chosen:
        _require_known("step", name, [step.name for step in every], specialist)
    if not chosen:
        raise UsageError(f"no step of {specialist.id} is selected; try another mode or complexity")

    produced = {step.output for step in every if step in usual or step.name in chosen}
    left_out = frozenset(specialist.outputs) - produced
    jobs: list[Job] = []
    inline: tuple[str, ...] = ()
    for step in every:
        if step.name in chosen:
            jobs.append(
                Job(
                    specialist=specialist,
                    step=step,
                    inline_skills=inline,
                    optional_inputs=left_out,
                    is_fresh=options.fresh,
                )
            )
        if step.kind == "inline" and (step in usual or step.name in chosen):
            inline += (step.uses.lower(),)

    if options.until is None:
        return Plan(jobs=tuple(jobs), stops_early=False)
    names = [job.step.name for job in jobs]
    _require_known("step in this run", options.until, names, specialist)
    count = names.index(options.until) + 1
    return Plan(jobs=tuple(jobs[:count]), stops_early=count < len(jobs))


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
