"""Says that a task has ended. Nothing that goes wrong here may fail the task."""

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

# MERGED: The ways to deliver a notification. Each checks its settings and returns a sender.
# MERGED: No error here repeats a setting's value, since an address is often a credential.


NotificationStatus = Literal["completed", "blocked", "failed"]


class Message(NamedTuple):
    outcome: NotificationStatus
    title: str
    body: str


Sender = Callable[[Message], str | None]  # returns why it failed

_TYPES = {"completed": "success", "blocked": "warning", "failed": "failure"}
_MARKUP = re.compile(r"@(?=[\w&!])|<(?=[^\s<])|\](?=[(\[:])")
_EMAIL_KEYS = ("enabled", "smtp_host", "smtp_port", "smtp_user", "smtp_pass", "from", "to")
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1", re.IGNORECASE)
_ONLY_THE_MESSAGE = dict.fromkeys(("version", "title", "attachments", "type"), "")
_APPLESCRIPT = "on run a\ndisplay notification (item 2 of a) with title (item 1 of a)\nend run"


def desktop() -> Sender:
    # apprise's own desktop plugins need GTK or D-Bus bindings, which few environments have.
    name = "osascript" if sys.platform == "darwin" else "notify-send"
    if not (program := shutil.which(name)):
        raise ConfigError(f"`{name}` is not on the PATH; install libnotify, or turn this off")

    def send(message: Message) -> str | None:
        if name == "osascript":
            words = ["-e", _APPLESCRIPT, "--", message.title, message.body]
        else:  # the body is read for markup and for backslash escapes
            body = html.escape(message.body, quote=False).replace("\\", "\\\\")
            words = ["--app-name=asdt", "--", message.title, body]
        code = run_command([program, *words], cwd=Path("/"), timeout=4).exit_code
        return f"{name} exited with {code}" if code else None

    return send


def webhook(kind: str, channel: ChannelSettings) -> Sender:
    """apprise's Slack and Discord plugins post to those services whatever host is given."""
    from apprise.plugins.custom_json import NotifyJSON

    key = "url" if kind == "webhook" else "webhook_url"
    url = urlsplit(_value(channel.webhook_url or channel.url, key))
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ConfigError(f"{key} is not an address; give one that starts with https://")
    headers = {name: _value(text, f"headers.{name}") for name, text in channel.headers.items()}
    if not all(text.isprintable() for pair in headers.items() for text in pair):
        raise ConfigError("a header holds a line break; write each on one line")

    def send(message: Message) -> str | None:
        text, fields = _payload(kind, message)
        service = NotifyJSON(  # type: ignore[no-untyped-call]
            secure=url.scheme == "https",
            host=url.netloc.rpartition("@")[2],
            user=url.username,
            password=url.password,
            fullpath=url.path + (f"?{url.query}" if url.query else ""),
            headers=headers,
            payload=fields,
            redirect=False,  # a redirected POST becomes a GET, which delivers nothing
            asset=_asset(),
        )
        return _deliver(service, message._replace(body=text))

    return send


def _payload(kind: str, message: Message) -> tuple[str, dict[str, Any]]:
    """The text, and the changes to apprise's JSON: a field is dropped, renamed or added."""
    if kind == "webhook":
        return message.body, {"status": message.outcome}
    text = _inert(f"{message.title}\n{message.body}")
    if kind == "slack":
        fields = {"message": "text", "mrkdwn": False, "unfurl_links": False}
        return html.escape(text, quote=False), _ONLY_THE_MESSAGE | fields
    fields = {"message": "content", "allowed_mentions": {"parse": []}}
    return text[:2_000], _ONLY_THE_MESSAGE | fields


def email(written: Mapping[str, Sequence[str]]) -> Sender | None:
    given = {field_name(key): ", ".join(values) for key, values in written.items()}
    if given["enabled"].lower() in ("false", "no", "off"):
        return None
    if given["enabled"].lower() not in ("true", "yes", "on"):
        raise ConfigError("enabled is neither true nor false; make it one of them")
    if unknown := next((key for key in given if key not in _EMAIL_KEYS), None):
        raise ConfigError(f"unknown key '{unknown}'; {suggest(unknown, _EMAIL_KEYS)}")
    from apprise.plugins.email import NotifyEmail

    _, host, port, user, password, sender, to = (_value(given.get(k, ""), k) for k in _EMAIL_KEYS)
    if not (host and to and "@" in (sender or user)):
        raise ConfigError("it needs smtp_host, and addresses in from and to; add them")
    if not re.fullmatch(r"\d{1,5}", port := port or "587"):
        raise ConfigError("smtp_port is not a number; give one such as 587")
    is_plain = _LOOPBACK.fullmatch(host) or (port == "25" and not password)
    service = NotifyEmail(  # type: ignore[no-untyped-call]
        host=host,
        smtp_host=host,
        port=int(port),
        secure_mode="ssl" if port == "465" else "insecure" if is_plain else "starttls",
        from_addr=sender or user,
        targets=to,
        format="text",
        asset=_asset(),
    )
    service.user, service.password = user or None, password or None  # not to be URL-decoded
    if not service.targets:
        raise ConfigError("to holds no email address; correct it")
    return lambda message: _deliver(service, message)


def apprise_url(written: str) -> Sender:
    from apprise import Apprise

    service = Apprise.instantiate(_value(written, "the address"), asset=_asset())
    if service is None:
        raise ConfigError("apprise cannot use it; see https://appriseit.com/services/ for its form")
    return lambda m: _deliver(service, Message(m.outcome, _inert(m.title), _inert(m.body)))


def _inert(text: str) -> str:
    """A space of no width stops a mention, a tag or a disguised link, in any chat's markup."""
    return _MARKUP.sub("\\g<0>\u200b", text)


def _value(written: str, key: str) -> str:
    try:
        return expand_variables(written, key).strip()
    except ConfigError:
        if re.fullmatch(r"\$[A-Z_][A-Z\d_]*|.*\$\{\w+\}.*", written):
            raise
        # What follows the $ may be part of a password.
        raise ConfigError(
            f"{key} holds a $ that names no variable; export it, or move the value into one"
        ) from None


def _asset() -> Any:
    from apprise import AppriseAsset

    # With a timeout of its own, apprise sends from threads that the exit then waits for.
    return AppriseAsset(app_id="asdt", app_desc="asdt", async_mode=False, service_timeout=0)


def _deliver(service: Any, message: Message) -> str | None:
    from apprise import Apprise, NotifyType

    result = Apprise(service, asset=service.asset).notify(
        message.body, message.title, NotifyType(_TYPES[message.outcome]), body_format="text"
    )
    if result:
        return None
    status = re.search(r"error=(\d{3})\b", " ".join(entry.message for entry in result.logs()))
    return f"status {status[1]}" if status else "no connection, or it was refused"


# MERGED: Says that a task has ended. Nothing that goes wrong here may fail the task.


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
        yield "desktop", desktop
    for name, channel in _webhooks(section).items():
        if channel.enabled:
            yield name, partial(webhook, name, channel)
    if "enabled" in section.email:
        yield "email", partial(email, section.email)
    for number, url in enumerate(section.urls, 1):
        yield f"urls item {number}", partial(apprise_url, url)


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
