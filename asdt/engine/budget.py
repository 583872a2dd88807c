"""Counts what one run spends on a model, across its threads, and says when to stop."""

import threading

from asdt.contracts.artifacts import Usage


class Budget:
    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self._max_calls = max_calls
        self._max_tokens = max_tokens
        self._calls = self._tokens = 0
        self._is_cancelled = False
        self._lock = threading.Lock()

    def why_spent(self) -> str:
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
            reason = self.why_spent()
            self._calls += not reason
            return reason

    def count(self, used: Usage) -> None:
        cached = used.cache_read_tokens + used.cache_write_tokens
        with self._lock:
            self._tokens += used.input_tokens + used.output_tokens + cached

    def cancel(self) -> None:
        self._is_cancelled = True
