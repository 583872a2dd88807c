"""Asks a provider again after an error that may pass."""

import time
from collections.abc import Callable

from asdt.contracts.briefs import Conversation, Provider, Reply
from asdt.contracts.errors import TransientError
from asdt.contracts.settings import Settings


def reply_with_retries(
    provider: Provider, conversation: Callable[[], Conversation], settings: Settings
) -> Reply:
    """What an SDK has retried by itself is not a `TransientError`, so tries never multiply."""
    for earlier_tries in range(settings.execution.tries - 1):
        asked = conversation()
        try:
            return provider.reply(asked)
        except TransientError as error:
            delay = settings.execution.retry_delay * 2**earlier_tries
            asked.report(f"trying again in {delay:g} s: {error}")
            time.sleep(delay)
    return provider.reply(conversation())
