"""Counts what one run spends on a model, across its threads, and says when to stop."""

import threading

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import UsageError
from asdt.contracts.settings import ExecutionSettings


class Budget:
    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self._max_calls = max_calls
        self._max_tokens = max_tokens
        self._calls = self._tokens = 0
        self._is_cancelled = False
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

    def stop_reason(self) -> str:
        """Nothing while another call may be made."""
        if self._is_cancelled:
            return "the run was interrupted"
        for spent, limit, unit in (
            (self._calls, self._max_calls, "calls"),
            (self._tokens, self._max_tokens, "tokens"),
        ):
            if limit is not None and spent >= limit:
                return f"the budget of {limit:,} {unit} is spent; run it again to go on"
        return ""

    def take_call(self) -> str:
        """Count a call before it is made, or say why it may not be."""
        with self._lock:
            reason = self.stop_reason()
            self._calls += not reason
            return reason

    def count(self, used: Usage) -> None:
        cached = used.cache_read_tokens + used.cache_write_tokens
        with self._lock:
            self._tokens += used.input_tokens + used.output_tokens + cached

    def cancel(self) -> None:
        self._is_cancelled = True
