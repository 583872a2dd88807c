"""Decides which jobs may start, and runs several of them at a time."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from queue import SimpleQueue

from attrs import evolve

from asdt.contracts.runs import StepResult
from asdt.engine.planning import Job, Plan
from asdt.engine.results import Ending


def ready_jobs(plan: Plan, ended: Sequence[StepResult], *, has_model: bool) -> Iterator[Job]:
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
        for job in plan.jobs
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
    is_tree_in_doubt = any(job.step.writes and job.key in holding for job in plan.jobs)
    for job in plan.jobs:
        is_stopped = job.specialist.id in failed | blocked or (job.step.writes and is_tree_in_doubt)
        if job.key not in results and not is_stopped and job.after <= settled:
            yield evolve(job, withheld=frozenset(other.step.output for other in lost))


def run_together(
    ready: Callable[[], Iterator[Job]],
    work: Callable[[Job], Ending],
    record: Callable[[Job, Ending], None],
    concurrency: int,
) -> None:
    """Do every job. `ready` and `record` are only ever called from this thread."""
    running: dict[str, Job] = {}
    finished: SimpleQueue[tuple[Job, Ending | BaseException]] = SimpleQueue()
    errors: list[BaseException] = []

    def attempt(job: Job) -> None:
        try:
            finished.put((job, work(job)))
        except BaseException as error:
            finished.put((job, error))

    while True:
        for job in () if errors else list(ready()):
            if job.key not in running and _has_room(job, running.values(), concurrency):
                running[job.key] = job
                # A daemon, so that Ctrl-C does not wait for a model's reply.
                threading.Thread(target=attempt, args=(job,), daemon=True).start()
        if not running:
            break
        job, outcome = finished.get()
        del running[job.key]
        if isinstance(outcome, BaseException):
            errors.append(outcome)  # the steps under way are paid for, so they finish first
        else:
            record(job, outcome)
    if errors:
        raise errors[0]


def _has_room(job: Job, running: Collection[Job], concurrency: int) -> bool:
    if job.step.writes and any(other.step.writes for other in running):
        return False
    asking = sum(other.step.kind == "model" for other in running)
    return job.step.kind != "model" or asking < concurrency
