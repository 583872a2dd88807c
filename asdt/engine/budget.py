"""Counts the model calls, tokens and money that are spent, and says when a limit is reached."""

import threading
from typing import Self

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import UsageError
from asdt.contracts.settings import ExecutionSettings
from asdt.contracts.stops import Stop
from asdt.contracts.text import dollars


class Budget:
    """The limits on calls, tokens and cost. Several threads, or several runs, may share one."""

    def __init__(
        self, max_calls: int | None, max_tokens: int | None, max_cost: float | None = None
    ) -> None:
        self._max_calls = max_calls
        self._max_tokens = max_tokens
        self._max_cost = max_cost
        self._calls = 0  # those under way too
        self._spent = Usage()
        self._unknown_price: Stop | None = None
        self._lock = threading.Lock()

    @classmethod
    def from_limits(
        cls,
        limits: ExecutionSettings,
        max_calls: int | None,
        max_tokens: int | None,
        max_cost: float | None,
    ) -> Self:
        """Build a budget from the caller's limits, or from the settings where it gave none."""
        given = {"max_calls": max_calls, "max_tokens": max_tokens, "max_cost": max_cost}
        for name, limit in given.items():
            if limit is not None and (isinstance(limit, str) or not limit >= 0):  # nan fails too
                raise UsageError(f"{name} is {limit!r}; make it a number, 0 or more")
        return cls(
            limits.max_calls if max_calls is None else max_calls,
            limits.max_tokens if max_tokens is None else max_tokens,
            limits.max_cost if max_cost is None else float(max_cost),
        )

    def check(self) -> Stop | None:
        """Return a stop if a limit is reached, so that no further call may be made."""
        for spent, limit, describe in (
            (self._calls, self._max_calls, "{:,} calls".format),
            (self._spent.tokens, self._max_tokens, "{:,} tokens".format),
            (self._spent.cost or 0, self._max_cost, dollars),
        ):
            if limit is not None and spent >= limit:
                reason = f"the budget of {describe(limit)} is spent"
                return Stop("budget", reason, "run it again to continue")
        return self._unknown_price

    def take_call(self) -> Stop | None:
        """Count a call that is about to be made, or return the stop that forbids the call."""
        with self._lock:
            stop = self.check()
            if not stop:
                self._calls += 1
            return stop

    def spend(self, usage: Usage) -> Stop | None:
        """Count a reply. If its unknown cost defeats the limit, return the stop for later calls."""
        with self._lock:
            self._spent += usage
            if usage.cost is not None or self._max_cost is None:
                return None
            self._unknown_price = Stop(
                "budget",
                f"the limit of {dollars(self._max_cost)} cannot be enforced, since the cost of a "
                f"call to {', '.join(usage.models)} is unknown",
                "set its price in provider.prices, or use --max-calls instead",
            )
            return self._unknown_price
