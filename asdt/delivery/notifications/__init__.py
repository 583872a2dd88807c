"""Says that a task has ended. Nothing that goes wrong here may fail the task."""

import threading
import time
from collections.abc import Callable, Iterator
from functools import partial

from asdt.contracts.errors import ConfigError
from asdt.contracts.notifications import ChannelSettings, NotificationSettings
from asdt.contracts.settings import Settings
from asdt.delivery.notifications import channels
from asdt.delivery.notifications.channels import Message, NotificationStatus, Sender
from asdt.workspace.access import redact

_SECONDS = 5
_LONGEST_TITLE = 150
_LONGEST_BODY = 1_500  # Discord refuses a message of over 2,000 characters
_LONGEST_INPUT = 100_000
_OUTCOMES = {
    "all": ("completed", "blocked", "failed"),
    "errors": ("blocked", "failed"),
    "blocked": ("blocked",),
}


def notify(settings: Settings, *, outcome: NotificationStatus, title: str, body: str) -> list[str]:
    """Send to every channel at once, and return a warning for each that failed."""
    if outcome not in _OUTCOMES[settings.notifications.level]:
        return []
    senders, warnings = _senders(settings.notifications)
    if not senders:
        return warnings
    title = " ".join(_plain(title, _LONGEST_TITLE).split()) or f"asdt: {outcome}"
    message = Message(outcome, title, _plain(body, _LONGEST_BODY) or outcome)
    failures: dict[str, str | None] = dict.fromkeys(senders, f"no answer in {_SECONDS} s")

    def send(name: str) -> None:
        try:
            failures[name] = senders[name](message)
        except Exception as error:  # its text may hold the address
            failures[name] = type(error).__name__

    # Daemons, so that a server that answers slowly cannot hold up the exit either.
    threads = [threading.Thread(target=send, args=(name,), daemon=True) for name in senders]
    deadline = time.monotonic() + _SECONDS
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
    return warnings + [
        f"{name} was not delivered ({failure}); check that setting, and that its server is up"
        for name, failure in failures.items()
        if failure
    ]


def notification_problems(settings: Settings) -> list[str]:
    """What is wrong with the settings. Nothing is sent."""
    section = settings.notifications
    forgotten = [
        name
        for name, channel in _webhooks(section).items()
        if channel.enabled is None and (channel.url or channel.webhook_url)
    ]
    if section.email and "enabled" not in section.email:
        forgotten.append("email")
    return _senders(section)[1] + [
        f"notifications.{name} is off; add `enabled: true` to it" for name in forgotten
    ]


def _webhooks(section: NotificationSettings) -> dict[str, ChannelSettings]:
    return {"slack": section.slack, "discord": section.discord, "webhook": section.webhook}


def _wanted(section: NotificationSettings) -> Iterator[tuple[str, Callable[[], Sender | None]]]:
    if section.desktop.enabled:
        yield "desktop", channels.desktop
    for name, channel in _webhooks(section).items():
        if channel.enabled:
            yield name, partial(channels.webhook, name, channel)
    if "enabled" in section.email:
        yield "email", partial(channels.email, section.email)
    for number, url in enumerate(section.urls, 1):
        yield f"urls item {number}", partial(channels.apprise_url, url)


def _senders(section: NotificationSettings) -> tuple[dict[str, Sender], list[str]]:
    senders, warnings = {}, []
    for key, prepare in _wanted(section):
        name = f"notifications.{key}"
        try:
            if sender := prepare():
                senders[name] = sender
        except ImportError:
            warnings.append("notifications need apprise; run `pip install 'asdt[notify]'`")
        except ConfigError as error:
            warnings.append(f"{name}: {error}")
        except Exception as error:  # its text may hold the address
            warnings.append(f"{name} cannot be used ({type(error).__name__}); check its values")
    return senders, list(dict.fromkeys(warnings))


def _plain(text: str, limit: int) -> str:
    # Masked before it is cut, since half a secret is no longer recognised.
    lines = redact(text[:_LONGEST_INPUT]).strip().splitlines()
    text = "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
