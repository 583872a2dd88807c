"""What every provider shares: the time limit on a reply, and which failures are worth a retry."""

import re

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

    def __init__(self, provider_name: str, timeout: float, conversation: Conversation) -> None:
        seconds_left = conversation.seconds_left
        self.seconds = timeout if seconds_left is None else max(0, min(seconds_left, timeout))
        self._provider_name = provider_name
        self._setting = (
            "provider.timeout" if self.seconds == timeout else "execution.timeout_per_iteration"
        )
        if not self.seconds:
            raise self.timeout_error()

    def timeout_error(self) -> ProviderTimeout:
        """Return the error to raise, which names the setting that set the limit."""
        seconds = round(self.seconds, 1)
        return ProviderTimeout(
            f"{self._provider_name} timed out after {seconds:g} s; raise {self._setting}"
        )
