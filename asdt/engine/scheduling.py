"""Decides which jobs may start, and runs several of them at a time."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from queue import SimpleQueue
from typing import TypeVar

from attrs import evolve

from asdt.contracts.runs import StepResult
from asdt.engine.planning import Job, Schedule

T = TypeVar("T")
R = TypeVar("R")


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


def run_in_parallel(
    startable: Callable[[Collection[T]], T | None],
    work: Callable[[T], R],
    record: Callable[[T, R], None],
) -> None:
    """Do all that `startable` offers, given what is running. Only `work` leaves this thread."""
    running: list[T] = []
    finished: SimpleQueue[tuple[T, R | BaseException]] = SimpleQueue()
    errors: list[BaseException] = []

    def attempt(item: T) -> None:
        try:
            finished.put((item, work(item)))
        except BaseException as error:
            finished.put((item, error))

    while True:
        while not errors and (item := startable(running)):
            running.append(item)
            # A daemon, so that Ctrl-C does not wait for a model's reply.
            threading.Thread(target=attempt, args=(item,), daemon=True).start()
        if not running:
            break
        item, outcome = finished.get()
        running.remove(item)
        if isinstance(outcome, BaseException):
            errors.append(outcome)  # the steps under way are paid for, so they finish first
        else:
            record(item, outcome)
    if errors:
        raise errors[0]


def has_room(job: Job, running: Collection[Job], concurrency: int) -> bool:
    if any(other.key == job.key or (job.step.writes and other.step.writes) for other in running):
        return False
    asking = sum(other.step.kind == "model" for other in running)
    return job.step.kind != "model" or asking < concurrency
