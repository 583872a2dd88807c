"""The signal that stops one call on `Team`, and the threads that work for that call."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context

from asdt.contracts.errors import UsageError
from asdt.contracts.stops import Stop

POLL_SECONDS = 0.1


class Cancellation(threading.Event):
    """An event that also counts as set once `cancel` is, or after `timeout` seconds.

    It never sets `cancel`, which the caller may share between calls.
    """

    def __init__(self, cancel: threading.Event | None, timeout: float | None = None) -> None:
        super().__init__()
        if timeout is not None and not timeout >= 0:  # which also refuses NaN
            raise UsageError(f"timeout is {timeout}; make it 0 or more seconds")
        self._cancel, self._timeout, self._started = cancel, timeout, time.monotonic()

    def is_set(self) -> bool:
        return super().is_set() or bool(self._cancel and self._cancel.is_set()) or self._is_late()

    def wait(self, timeout: float | None = None) -> bool:
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while not self.is_set() and (left := deadline - time.monotonic()) > 0:
            super().wait(min(left, POLL_SECONDS))
        return self.is_set()

    def _is_late(self) -> bool:
        return self._timeout is not None and time.monotonic() - self._started >= self._timeout


def why_cancelled(cancelled: threading.Event | None) -> Stop:
    if not isinstance(cancelled, Cancellation):
        return Stop("cancelled", "it was cancelled", "run it again to continue")
    if not cancelled._is_late():
        return why_cancelled(cancelled._cancel)
    return Stop(
        "budget", f"it timed out after {cancelled._timeout:g} s", "run it again to continue"
    )


def start_thread(work: Callable[..., object], *arguments: object) -> threading.Thread:
    """Start a thread that has this one's context variables, such as the current span."""
    # A daemon, so that Ctrl-C does not wait for a model's reply.
    thread = threading.Thread(target=copy_context().run, args=(work, *arguments), daemon=True)
    thread.start()
    return thread
