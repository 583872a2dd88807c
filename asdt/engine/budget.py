"""Counts the model calls and tokens that are spent, and says when a limit is reached."""

import threading
from typing import Self

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import UsageError
from asdt.contracts.settings import ExecutionSettings
from asdt.contracts.stops import Stop


class Budget:
    """The limits on model calls and tokens. Several threads, or several runs, may share one."""

    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self._max_calls = max_calls
        self._max_tokens = max_tokens
        self._calls = self._tokens = 0
        self._lock = threading.Lock()

    @classmethod
    def from_limits(
        cls, limits: ExecutionSettings, max_calls: int | None, max_tokens: int | None
    ) -> Self:
        """Build a budget from the caller's limits, or from the settings where it gave none."""
        for name, limit in (("max_calls", max_calls), ("max_tokens", max_tokens)):
            if limit is not None and limit < 0:
                raise UsageError(f"{name} is {limit}; make it 0 or more")
        return cls(
            limits.max_calls if max_calls is None else max_calls,
            limits.max_tokens if max_tokens is None else max_tokens,
        )

    def check(self) -> Stop | None:
        """Return a stop if a limit is reached, so that no further call may be made."""
        for spent, limit, unit in (
            (self._calls, self._max_calls, "calls"),
            (self._tokens, self._max_tokens, "tokens"),
        ):
            if limit is not None and spent >= limit:
                reason = f"the budget of {limit:,} {unit} is spent"
                return Stop("budget", reason, "run it again to continue")
        return None

    def take_call(self) -> Stop | None:
        """Count a call that is about to be made, or return the stop that forbids the call."""
        with self._lock:
            stop = self.check()
            if not stop:
                self._calls += 1
            return stop

    def add_tokens(self, usage: Usage) -> None:
        cached = usage.cache_read_tokens + usage.cache_write_tokens
        with self._lock:
            self._tokens += usage.input_tokens + usage.output_tokens + cached
