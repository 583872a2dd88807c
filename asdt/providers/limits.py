"""What every provider shares: the time limit on a reply, and which failures are worth a retry."""

import re
import time

from asdt.contracts.errors import ProviderTimeout
from asdt.contracts.providers import Conversation

_TRANSIENT_MESSAGE = re.compile(
    r"rate.?limit|too many requests|overloaded|resource.exhausted|bad gateway|gateway time"
    r"|(?:service|temporarily) unavailable|internal server error|socket hang up|network error"
    r"|connection (?:error|reset|refused|lost|closed|timed out)|unable to connect"
    r"|\b(?:ECONNRESET|ECONNREFUSED|ETIMEDOUT|EAI_AGAIN|ENOTFOUND)\b"
    r"|\b(?:error|status|code|http)\W{1,4}(?:408|429|50[0234]|529)\b",
    re.IGNORECASE,
)


def sounds_transient(message: str) -> bool:
    return _TRANSIENT_MESSAGE.search(message) is not None


class TimeLimit:
    """The lesser of `provider.timeout` and the step's remaining time. Raises if none is left."""

    def __init__(
        self, provider_name: str, timeout: float, conversation: Conversation, started: float = 0
    ) -> None:
        self._provider_name, self._timeout = provider_name, timeout
        self._step_seconds, self._started = conversation.seconds_left, started or time.monotonic()
        left = self.seconds_left()
        self.seconds = timeout if left is None else min(left, timeout)
        if not self.seconds:
            raise self.timeout_error()

    def seconds_left(self) -> float | None:
        """Return the time that the step has left now, if it has a limit."""
        if self._step_seconds is None:
            return None
        return max(0, self._started + self._step_seconds - time.monotonic())

    def timeout_error(self) -> ProviderTimeout:
        """Return the error to raise, which names the setting that set the limit."""
        seconds, setting = self._timeout, "provider.timeout"
        if self.seconds < self._timeout or self.seconds_left() == 0:
            seconds, setting = max(0, self._step_seconds or 0), "execution.timeout_per_iteration"
        return ProviderTimeout(
            f"{self._provider_name} timed out after {round(seconds, 1):g} s; raise {setting}"
        )
