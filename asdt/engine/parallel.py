"""Runs pieces of work in threads, each as soon as it may start."""

from collections.abc import Callable, Collection
from queue import SimpleQueue
from typing import TypeVar

from asdt.contracts.errors import Cancelled
from asdt.system.cancellation import start_thread

Item = TypeVar("Item")


Result = TypeVar("Result")


def run_in_parallel(
    next_to_start: Callable[[Collection[Item]], Item | None],
    work: Callable[[Item], Result],
    record: Callable[[Item, Result], None],
) -> None:
    """Call `work` in a thread for each item that `next_to_start` offers, until none is left.

    `next_to_start` is given the items that are running. It and `record` run in the calling thread.
    After an error nothing more is started, and the error is raised once the rest have finished.
    """
    running: list[Item] = []
    finished: SimpleQueue[tuple[Item, Result | BaseException]] = SimpleQueue()
    errors: list[BaseException] = []

    def work_in_thread(item: Item) -> None:
        try:
            finished.put((item, work(item)))
        except BaseException as error:
            finished.put((item, error))

    while True:
        while not errors and (item := next_to_start(running)):
            running.append(item)
            start_thread(work_in_thread, item)
        if not running:
            break
        item, outcome = finished.get()
        running.remove(item)
        if isinstance(outcome, BaseException):
            errors.append(outcome)  # the running steps are paid for, so let them finish
        else:
            record(item, outcome)
    if errors:
        raise next((error for error in errors if not isinstance(error, Cancelled)), errors[0])
