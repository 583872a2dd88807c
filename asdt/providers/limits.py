"""What every provider shares: the time that a reply may take, and which failures may pass."""

import re

from asdt.contracts.errors import ProviderTimeout
from asdt.contracts.providers import Conversation

_TRANSIENT = re.compile(
    r"rate.?limit|too many requests|overloaded|resource.exhausted|bad gateway|gateway time"
    r"|(?:service|temporarily) unavailable|internal server error|socket hang up|network error"
    r"|connection (?:error|reset|refused|lost|closed|timed out)|unable to connect"
    r"|\b(?:ECONNRESET|ECONNREFUSED|ETIMEDOUT|EAI_AGAIN|ENOTFOUND)\b"
    r"|\b(?:error|status|code|http)\W{1,4}(?:408|429|50[0234]|529)\b",
    re.IGNORECASE,
)


def sounds_transient(message: str) -> bool:
    return _TRANSIENT.search(message) is not None


class TimeLimit:
    """The lesser of `provider.timeout` and what the step has left."""

    def __init__(self, who: str, timeout: float, conversation: Conversation) -> None:
        left = conversation.seconds_left
        self.seconds = timeout if left is None else max(0, min(left, timeout))
        self._who = who
        self._setting = (
            "provider.timeout" if self.seconds == timeout else "execution.timeout_per_iteration"
        )
        if not self.seconds:
            raise self.spent()

    def spent(self) -> ProviderTimeout:
        return ProviderTimeout(
            f"{self._who} timed out after {round(self.seconds, 1):g} s; raise {self._setting}"
        )
