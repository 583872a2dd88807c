"""asdt's errors. Each message names the cause and the fix, in one line."""

from collections.abc import Iterable


class AsdtError(Exception):
    """The base of every error that asdt raises on purpose."""


class UsageError(AsdtError):
    """An argument is wrong."""


class ConfigError(AsdtError):
    """A configuration, workflow, schema or skill is wrong."""


class StoreError(AsdtError):
    """The memory store cannot be read or written."""


class ProviderError(AsdtError):
    """The model could not be reached. It ends a run as `failed`."""


class TransientError(ProviderError):
    """The server is busy or the connection dropped, so a later try may work.

    `retry_after` is how many seconds the server asked for, if it said.
    """

    def __init__(self, *args: object, retry_after: float | None = None) -> None:
        super().__init__(*args)
        self.retry_after = retry_after


class ContextTooLong(ProviderError):
    """The conversation does not fit in the model's context window.

    `limit` is the window in tokens, if the server named it.
    """

    def __init__(self, *args: object, limit: int | None = None) -> None:
        super().__init__(*args)
        self.limit = limit


class ProviderTimeout(ProviderError):
    """No reply came in the time allowed."""


class ForgeError(AsdtError):
    """GitHub, or another forge, refused a request or could not be reached.

    `retry_after` is the least number of seconds to wait, or None if a later try would fail too.
    """

    def __init__(self, *args: object, retry_after: float | None = None) -> None:
        super().__init__(*args)
        self.retry_after = retry_after


class PayloadRejected(AsdtError):
    """A payload was not accepted. The message is written for the model; the brief stays open."""


class CitationsRejected(PayloadRejected):
    """A payload cites a line or a result that does not exist. This is raised only a few times."""


class AttemptFailed(PayloadRejected):
    """A step's edits were out of scope, failed validation or left work undone."""


class ToolRefused(AsdtError):
    """A tool did nothing. The message tells the model why."""


class UnreadableFile(ToolRefused):
    """A path gives no text.

    `reason` is "binary", "too large", "outside the repository", "missing" or "unreadable".
    """

    def __init__(self, path: str, reason: str) -> None:
        super().__init__(f"{path} is {reason}")
        self.reason = reason


class Interrupted(AsdtError):
    """`prove` or `advise` was cancelled or timed out. Other calls return a blocked result."""


class Cancelled(BaseException):
    """The work was cancelled. As with `KeyboardInterrupt`, `except Exception` lets it through."""


def suggest(name: str, known: Iterable[str]) -> str:
    """Return advice for an unknown name: the nearest known name, or else the list of choices."""
    from difflib import get_close_matches

    choices = sorted(known)
    nearest = get_close_matches(name.lower(), choices, n=1) or [
        choice for choice in choices if name and choice.startswith(name.lower())
    ]
    if nearest:
        return f"did you mean '{nearest[0]}'?"
    return f"choose from {', '.join(choices[:20])}" if choices else "there are none to choose from"
