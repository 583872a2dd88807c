"""Counts the model calls and tokens that are spent, and says when a limit is reached."""

import threading

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import UsageError
from asdt.contracts.settings import ExecutionSettings
from asdt.contracts.stops import Stop


class Budget:
    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self._max_calls = max_calls
        self._max_tokens = max_tokens
        self._calls = self._tokens = 0
        self._lock = threading.Lock()

    @classmethod
    def from_limits(
        cls, limits: ExecutionSettings, max_calls: int | None, max_tokens: int | None
    ) -> "Budget":
        """The caller's limits, or else the configured ones."""
        for name, given in (("max_calls", max_calls), ("max_tokens", max_tokens)):
            if given is not None and given < 0:
                raise UsageError(f"{name} is {given}; make it 0 or more")
        return cls(
            limits.max_calls if max_calls is None else max_calls,
            limits.max_tokens if max_tokens is None else max_tokens,
        )

    def check(self) -> Stop | None:
        """Return why no further call may be made, if a limit is reached."""
        for spent, limit, unit in (
            (self._calls, self._max_calls, "calls"),
            (self._tokens, self._max_tokens, "tokens"),
        ):
            if limit is not None and spent >= limit:
                reason = f"the budget of {limit:,} {unit} is spent"
                return Stop("budget", reason, "run it again to continue")
        return None

    def take_call(self) -> Stop | None:
        """Count a call before it is made, or return why it may not be made."""
        with self._lock:
            stop = self.check()
            self._calls += not stop
            return stop

    def count(self, used: Usage) -> None:
        cached = used.cache_read_tokens + used.cache_write_tokens
        with self._lock:
            self._tokens += used.input_tokens + used.output_tokens + cached
