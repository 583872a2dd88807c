"""Sends requests to GitHub through the `gh` program, which holds the user's sign-in."""

import json
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.parser import HeaderParser
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from attrs import field, frozen

from asdt.contracts.errors import ForgeError
from asdt.contracts.probes import CommandResult
from asdt.files.access import redact
from asdt.system.process import run_command, without_forge_tokens

# These would add colours or a log to the output, or have gh ask other servers.
_PLAIN = {"GH_FORCE_TTY": "", "CLICOLOR_FORCE": "0", "GH_DEBUG": "0", "GH_NO_UPDATE_NOTIFIER": "1"}
_NOT_SIGNED_IN = 4  # gh's exit code
_SECONDARY_LIMIT_SECONDS = 60  # the wait that GitHub asks for, when it names none


class Refused(ForgeError):
    """GitHub answered with an error that a later try would get too."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


@frozen
class Api:
    host: str
    _environment: Mapping[str, str] = field(repr=False)

    def get(self, path: str, **query: object) -> Any:
        return self.send("GET", f"{path}?{urlencode(query)}" if query else path)

    def pages(self, path: str, key: str = "", **query: object) -> Iterator[Any]:
        """Yield every item of a list, which is under `key` if the reply is an object."""
        for page in count(1):
            address = f"{path}?{urlencode({**query, 'per_page': 100, 'page': page})}"
            headers, text = self._request("GET", address)
            yield from _parse(text)[key] if key else _parse(text)
            if 'rel="next"' not in headers.get("link", ""):
                return

    def send(self, method: str, path: str, /, **body: object) -> Any:
        return _parse(self._request(method, path, body)[1])

    def graphql(self, query: str, **variables: object) -> Any:
        return self.send("POST", "graphql", query=query, variables=variables)["data"]

    def text(self, path: str) -> str:
        """Return a reply that is not JSON, such as a log with colours."""
        flag = "--allow-escape-sequences"  # a recent gh needs it, and an older one refuses it
        is_known = flag in _gh(["api", "--help"], self._environment).stdout
        return self._request("GET", path, None, *[flag] * is_known)[1]

    def _request(
        self, method: str, path: str, body: Mapping[str, object] | None = None, *flags: str
    ) -> tuple[dict[str, str], str]:
        """Return the reply's headers and text."""
        arguments = ["api", "--include", "--hostname", self.host, "--method", method, path]
        stdin = json.dumps(body) if body else ""
        result = _gh([*arguments, *flags, *["--input", "-"] * bool(body)], self._environment, stdin)
        head, _, text = result.stdout.replace("\r\n", "\n").partition("\n\n")
        status_line, _, fields = head.partition("\n")
        headers = {name.lower(): value for name, value in HeaderParser().parsestr(fields).items()}
        if result.exit_code:
            status = int(status_line.split()[1]) if status_line.startswith("HTTP/") else 0
            status = 401 if result.exit_code == _NOT_SIGNED_IN else status
            action = f"{method} {path.partition('?')[0]}"
            raise self._error(action, status, headers, _reason(text) or result.stderr)
        return headers, text

    def _error(self, action: str, status: int, headers: dict[str, str], reason: str) -> ForgeError:
        reason = " ".join(redact(reason).split())[:300] or "no reason was given"
        if status in (200, 403, 429):  # GraphQL reports an error with 200
            wait = None
            if headers.get("retry-after", "").isdigit():
                wait = float(headers["retry-after"])
            elif headers.get("x-ratelimit-remaining") == "0":
                wait = max(0, float(headers.get("x-ratelimit-reset", 0)) - time.time()) + 1
            elif status == 429 or "rate limit" in reason.lower():
                wait = _SECONDARY_LIMIT_SECONDS
            if wait is not None:
                return ForgeError(f"{self.host}'s rate limit is reached", retry_after=wait)
        if not status or status >= 500:
            return ForgeError(f"{self.host} did not answer {action} ({reason})", retry_after=0)
        needed = headers.get("x-accepted-github-permissions") or "access to it"
        advice = {
            401: f"; run `gh auth login --hostname {self.host}`, or set GH_TOKEN",
            403: f"; the token needs {needed}",
            404: "; check that it exists, and that `gh auth status` shows someone who may see it",
        }
        return Refused(f"{self.host} refused {action} ({reason}){advice.get(status, '')}", status)


def connect(host: str) -> Api | None:
    """Return the API of a host that the user has named as a GitHub, or else None.

    gh would send GH_ENTERPRISE_TOKEN to any host that it is given, and a remote may be anywhere.
    """
    if host in ("github.com", os.environ.get("GH_HOST", "").lower()):
        if not shutil.which("gh"):
            raise ForgeError("GitHub needs the `gh` program; install it, then run `gh auth login`")
        return Api(host, os.environ)
    environment = without_forge_tokens(os.environ)
    if shutil.which("gh") and not _gh(["auth", "token", "-h", host], environment).exit_code:
        return Api(host, environment)
    return None


def _gh(arguments: list[str], environment: Mapping[str, str], stdin: str = "") -> CommandResult:
    command, env = ["gh", *arguments], {**environment, **_PLAIN}
    return run_command(command, cwd=Path("/"), env=env, stdin=stdin, timeout=60, supervised=False)


def _parse(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise ForgeError("GitHub's reply was cut short, or is not JSON", retry_after=0) from None


def _reason(text: str) -> str:
    with suppress(ValueError, AttributeError):
        data = json.loads(text)
        details = (
            error.get("message") or f"{error.get('field')} is {error.get('code')}"
            if isinstance(error, dict)
            else error
            for error in data.get("errors", ())
        )
        return ": ".join(filter(None, (data.get("message"), *details)))
    return ""
