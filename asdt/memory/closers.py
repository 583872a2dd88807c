"""Closes a connection that several threads share."""

import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager


def closer(
    owner: object, close: Callable[[], None], lock: AbstractContextManager[object]
) -> Callable[[], None]:
    """Runs `close` once: when it is called, when `owner` is dropped, or at exit."""

    def close_when_idle() -> None:
        # After Ctrl-C a step's thread may be in mid-statement, and closing then crashes Python.
        with lock:
            close()

    return weakref.finalize(owner, close_when_idle)
