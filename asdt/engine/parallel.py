"""Runs pieces of work in threads, each as soon as it may start."""

import threading
from collections.abc import Callable, Collection
from queue import SimpleQueue
from typing import TypeVar

from asdt.contracts.errors import Cancelled

T = TypeVar("T")


R = TypeVar("R")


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
        raise next((error for error in errors if not isinstance(error, Cancelled)), errors[0])
