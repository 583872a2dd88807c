"""Sends a notification when an operation ends, to the desktop, webhooks, email or apprise URLs.

A failure here is only ever a warning. No message repeats a setting's value, since an address is
often a credential.
"""

import html
import re
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from asdt.config.loading import expand_variables
from asdt.config.structuring import field_name
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.settings import ChannelSettings, NotificationSettings, Settings
from asdt.files.access import redact
from asdt.system.process import run_command

NotificationStatus = Literal["completed", "blocked", "failed"]

_OUTCOMES_BY_LEVEL = {
    "all": ("completed", "blocked", "failed"),
    "errors": ("blocked", "failed"),
    "blocked": ("blocked",),
}
_APPRISE_TYPES = {"completed": "success", "blocked": "warning", "failed": "failure"}
_TIMEOUT_SECONDS = 5
_MAX_TITLE_LENGTH = 150
_MAX_BODY_LENGTH = 1_500  # Discord refuses a message of over 2,000 characters
_MAX_INPUT_LENGTH = 100_000

_MARKUP = re.compile(r"@(?=[\w&!])|<(?=[^\s<])|\](?=[(\[:])")
_EMAIL_KEYS = ("enabled", "smtp_host", "smtp_port", "smtp_user", "smtp_pass", "from", "to")
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1", re.IGNORECASE)
# apprise drops a field of its JSON that is mapped to "".
_WITHOUT_APPRISE_FIELDS = dict.fromkeys(("version", "title", "attachments", "type"), "")
_APPLESCRIPT = "on run a\ndisplay notification (item 2 of a) with title (item 1 of a)\nend run"


class _Notification(NamedTuple):
    outcome: NotificationStatus
    title: str
    body: str


_Sender = Callable[[_Notification], str | None]  # returns the reason for a failure, or None


def notify(settings: Settings, *, outcome: NotificationStatus, title: str, body: str) -> list[str]:
    """Send to every channel at once, and return a warning for each that failed."""
    if outcome not in _OUTCOMES_BY_LEVEL[settings.notifications.level]:
        return []
    senders, warnings = _build_senders(settings.notifications)
    if not senders:
        return warnings
    title = " ".join(_safe_text(title, _MAX_TITLE_LENGTH).split()) or f"asdt: {outcome}"
    message = _Notification(outcome, title, _safe_text(body, _MAX_BODY_LENGTH) or outcome)
    failures: dict[str, str | None] = dict.fromkeys(senders, f"no answer in {_TIMEOUT_SECONDS} s")

    def send(name: str) -> None:
        try:
            failures[name] = senders[name](message)
        except Exception as error:  # the error's text may contain the address
            failures[name] = type(error).__name__

    # Daemon threads, so that a slow server cannot delay the exit either.
    threads = [threading.Thread(target=send, args=(name,), daemon=True) for name in senders]
    deadline = time.monotonic() + _TIMEOUT_SECONDS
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
    """Return what is wrong with the notification settings, without sending anything."""
    section = settings.notifications
    not_enabled = [
        name
        for name, channel in _webhooks(section).items()
        if channel.enabled is None and (channel.url or channel.webhook_url)
    ]
    if section.email and "enabled" not in section.email:
        not_enabled.append("email")
    return _build_senders(section)[1] + [
        f"notifications.{name} is off; add `enabled: true` to it" for name in not_enabled
    ]


def _build_senders(section: NotificationSettings) -> tuple[dict[str, _Sender], list[str]]:
    """Return a sender for each usable channel, and a warning for each of the others."""
    senders, warnings = {}, []
    for key, build_sender in _enabled_channels(section):
        name = f"notifications.{key}"
        try:
            if sender := build_sender():
                senders[name] = sender
        except ImportError:
            warnings.append("notifications need apprise; run `pip install 'asdt[notify]'`")
        except ConfigError as error:
            warnings.append(f"{name}: {error}")
        except Exception as error:  # the error's text may contain the address
            warnings.append(f"{name} cannot be used ({type(error).__name__}); check its values")
    return senders, list(dict.fromkeys(warnings))


def _enabled_channels(
    section: NotificationSettings,
) -> Iterator[tuple[str, Callable[[], _Sender | None]]]:
    """Yield each channel's name, with a function that checks its settings and builds a sender."""
    if section.desktop.enabled:
        yield "desktop", _desktop_sender
    for name, channel in _webhooks(section).items():
        if channel.enabled:
            yield name, partial(_webhook_sender, name, channel)
    if "enabled" in section.email:
        yield "email", partial(_email_sender, section.email)
    for number, url in enumerate(section.urls, 1):
        yield f"urls item {number}", partial(_apprise_sender, url)


def _webhooks(section: NotificationSettings) -> dict[str, ChannelSettings]:
    return {"slack": section.slack, "discord": section.discord, "webhook": section.webhook}


def _desktop_sender() -> _Sender:
    # apprise's own desktop plugins need GTK or D-Bus bindings, which few environments have.
    name = "osascript" if sys.platform == "darwin" else "notify-send"
    if not (program := shutil.which(name)):
        raise ConfigError(f"`{name}` is not on the PATH; install libnotify, or turn this off")

    def send(message: _Notification) -> str | None:
        if name == "osascript":
            arguments = ["-e", _APPLESCRIPT, "--", message.title, message.body]
        else:  # notify-send interprets markup and backslash escapes in the body
            body = html.escape(message.body, quote=False).replace("\\", "\\\\")
            arguments = ["--app-name=asdt", "--", message.title, body]
        code = run_command([program, *arguments], cwd=Path("/"), timeout=4).exit_code
        return f"{name} exited with {code}" if code else None

    return send


def _webhook_sender(kind: str, channel: ChannelSettings) -> _Sender:
    """Build a sender that posts JSON to Slack, Discord or any other address."""
    # apprise's Slack and Discord plugins are not used, since they ignore the address's host.
    from apprise.plugins.custom_json import NotifyJSON

    key = "url" if kind == "webhook" else "webhook_url"
    url = urlsplit(_expand_setting(channel.webhook_url or channel.url, key))
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ConfigError(f"{key} is not an address; give one that starts with https://")
    headers = {
        name: _expand_setting(text, f"headers.{name}") for name, text in channel.headers.items()
    }
    if not all(text.isprintable() for pair in headers.items() for text in pair):
        raise ConfigError("a header contains a line break; write each on one line")

    def send(message: _Notification) -> str | None:
        text, fields = _webhook_payload(kind, message)
        service = NotifyJSON(  # type: ignore[no-untyped-call]
            secure=url.scheme == "https",
            host=url.netloc.rpartition("@")[2],
            user=url.username,
            password=url.password,
            fullpath=url.path + (f"?{url.query}" if url.query else ""),
            headers=headers,
            payload=fields,
            redirect=False,  # a redirected POST becomes a GET, which delivers nothing
            asset=_apprise_options(),
        )
        return _send_with_apprise(service, message._replace(body=text))

    return send


def _webhook_payload(kind: str, message: _Notification) -> tuple[str, dict[str, Any]]:
    """Return the text to send, and the fields to drop, rename or add in apprise's JSON."""
    if kind == "webhook":
        return message.body, {"status": message.outcome}
    text = _disable_markup(f"{message.title}\n{message.body}")
    if kind == "slack":
        fields = {"message": "text", "mrkdwn": False, "unfurl_links": False}
        return html.escape(text, quote=False), _WITHOUT_APPRISE_FIELDS | fields
    fields = {"message": "content", "allowed_mentions": {"parse": []}}
    return text[:2_000], _WITHOUT_APPRISE_FIELDS | fields


def _email_sender(section: Mapping[str, Sequence[str]]) -> _Sender | None:
    values_by_key = {field_name(key): ", ".join(values) for key, values in section.items()}
    if values_by_key["enabled"].lower() in ("false", "no", "off"):
        return None
    if values_by_key["enabled"].lower() not in ("true", "yes", "on"):
        raise ConfigError("enabled is neither true nor false; make it one of them")
    if unknown := next((key for key in values_by_key if key not in _EMAIL_KEYS), None):
        raise ConfigError(f"unknown key '{unknown}'; {suggest(unknown, _EMAIL_KEYS)}")
    from apprise.plugins.email import NotifyEmail

    _, host, port, user, password, sender, to = (
        _expand_setting(values_by_key.get(key, ""), key) for key in _EMAIL_KEYS
    )
    if not (host and to and "@" in (sender or user)):
        raise ConfigError("it needs smtp_host, and addresses in from and to; add them")
    if not re.fullmatch(r"\d{1,5}", port := port or "587"):
        raise ConfigError("smtp_port is not a number; give one such as 587")
    is_unencrypted = _LOOPBACK.fullmatch(host) or (port == "25" and not password)
    service = NotifyEmail(  # type: ignore[no-untyped-call]
        host=host,
        smtp_host=host,
        port=int(port),
        secure_mode="ssl" if port == "465" else "insecure" if is_unencrypted else "starttls",
        from_addr=sender or user,
        targets=to,
        format="text",
        asset=_apprise_options(),
    )
    # Set afterwards, since the constructor would URL-decode them.
    service.user, service.password = user or None, password or None
    if not service.targets:
        raise ConfigError("`to` has no email address; correct it")
    return lambda message: _send_with_apprise(service, message)


def _apprise_sender(url: str) -> _Sender:
    from apprise import Apprise

    service = Apprise.instantiate(_expand_setting(url, "the address"), asset=_apprise_options())
    if service is None:
        raise ConfigError("apprise cannot use it; see https://appriseit.com/services/ for its form")
    return lambda message: _send_with_apprise(
        service,
        _Notification(
            message.outcome, _disable_markup(message.title), _disable_markup(message.body)
        ),
    )


def _send_with_apprise(service: Any, message: _Notification) -> str | None:
    from apprise import Apprise, NotifyType

    result = Apprise(service, asset=service.asset).notify(
        message.body, message.title, NotifyType(_APPRISE_TYPES[message.outcome]), body_format="text"
    )
    if result:
        return None
    status = re.search(r"error=(\d{3})\b", " ".join(entry.message for entry in result.logs()))
    return f"status {status[1]}" if status else "no connection, or it was refused"


def _apprise_options() -> Any:
    from apprise import AppriseAsset

    # With a timeout of its own, apprise sends from threads that the exit then waits for.
    return AppriseAsset(app_id="asdt", app_desc="asdt", async_mode=False, service_timeout=0)


def _expand_setting(value: str, key: str) -> str:
    """Replace the environment variables in a setting's value."""
    try:
        return expand_variables(value, key).strip()
    except ConfigError:
        if re.fullmatch(r"\$[A-Z_][A-Z\d_]*|.*\$\{\w+\}.*", value):
            raise
        # What follows the $ may be part of a password.
        raise ConfigError(
            f"{key} contains a $ that names no variable; export it, or move the value into one"
        ) from None


def _safe_text(text: str, limit: int) -> str:
    """Mask secrets, replace control characters, and shorten the text to `limit` characters."""
    # Mask before shortening, since half of a secret is not recognised.
    lines = redact(text[:_MAX_INPUT_LENGTH]).strip().splitlines()
    text = "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _disable_markup(text: str) -> str:
    """Insert zero-width spaces, so that no chat shows a mention, a tag or a disguised link."""
    return _MARKUP.sub("\\g<0>\u200b", text)
