"""Runs a check: a command, a request to the project's own server, or a visit in a browser."""

import re
import time
from importlib.util import find_spec

from asdt.checks.browser import ACTION_PATTERN, find_chromium, run_browser_check
from asdt.checks.http import run_http_check
from asdt.checks.permitted_commands import is_permitted
from asdt.checks.server import CheckFailed, CheckServer, parse_loopback_url
from asdt.contracts.assignments import Check
from asdt.contracts.errors import ConfigError, UsageError
from asdt.contracts.probes import CommandResult
from asdt.contracts.settings import VerificationSettings
from asdt.system.command_runner import CommandRunner

__all__ = ["check_problem", "describe_check", "is_permitted", "run_check", "why_unavailable"]

_SERVER_KINDS = ("http", "browser")
_HTTP_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_LOCAL_PATH = re.compile(r"/(?!/)[^\\\x00-\x1f\x7f]*")


def run_check(
    check: Check, commands: CommandRunner, settings: VerificationSettings, *, timeout: float
) -> CommandResult:
    """Run a command, HTTP or browser check. Exit code 0 means that the check passed.

    The caller must first make sure that a command is permitted (see `permitted_commands`).
    """
    if check.kind not in ("command", *_SERVER_KINDS):
        raise UsageError(f"a {check.kind} check has nothing of its own to run")
    if problem := check_problem(check) or why_unavailable(check, settings):
        return CommandResult(exit_code=2, stdout=f"error: {problem}\n", stderr="")
    if check.kind == "command":
        return commands.run(check.command, timeout=timeout, output_limit=200_000)
    server, failure = CheckServer(settings, commands), ""
    try:
        with server.running(timeout) as origin:
            seconds_left = max(server.deadline - time.monotonic(), 0.01)
            if check.kind == "http":
                run_http_check(check, origin, seconds_left)
            else:
                run_browser_check(check, origin, seconds_left, commands.cancelled)
    except CheckFailed as error:
        commands.raise_if_cancelled()  # cancelling stops the server, which is no failure
        failure = str(error)
    if not (failure or server.timed_out):
        return CommandResult(exit_code=0, stdout=f"passed: {describe_check(check)}\n", stderr="")
    if server.timed_out:
        failure = f"expected a result within {timeout:g} seconds, but it timed out\n{failure}"
    log = f"----- the end of the server's log -----\n{server.log}\n" if server.log else ""
    return CommandResult(
        exit_code=1, stdout=f"CheckError: {failure}\n", stderr=log, timed_out=server.timed_out
    )


def describe_check(check: Check) -> str:
    """Return one line that shows everything the check would run, for the user to approve."""
    if check.kind == "http":
        line = f"{check.method.upper()} {check.path}" + f" with {check.body}" * bool(check.body)
        line += f" gives {check.status}" + f" and {check.expect!r}" * bool(check.expect)
    elif check.kind == "browser":
        steps = [f"open {check.path} in a browser", *check.actions]
        line = ", ".join(steps + [f"see {check.expect!r}"] * bool(check.expect))
    elif check.kind == "manual":
        line = f"a person confirms: {' '.join(check.expect.split())}"
    else:
        line = check.command.strip() if check.kind == "command" else "the project's validation"
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in line)


def why_unavailable(check: Check, settings: VerificationSettings) -> str:
    """Return what the user must set up before the check can run, or "" if it can run."""
    if check.kind not in _SERVER_KINDS:
        return ""
    if not settings.serve.strip():
        return (
            f"{check.kind} checks need the project's server; set verification.serve to the "
            "command that starts it on $PORT"
        )
    try:
        if settings.url:
            parse_loopback_url(settings.url)
    except ConfigError as error:
        return str(error)
    if check.kind == "browser" and not find_spec("playwright"):
        return "browser checks need the browser extra; run `pip install 'asdt[browser]'`"
    if check.kind == "browser" and not find_chromium():
        return "browser checks need Chromium; install it, so that `chromium` is on the PATH"
    return ""


def check_problem(check: Check) -> str:
    """Return what is wrong with a proposed check, worded for the model, or "" if nothing is."""
    if check.kind == "command" and (not check.command.strip() or "\0" in check.command):
        return "a command check needs `command`, such as the one that runs its tests"
    if check.kind == "manual" and not check.expect.strip():
        return "a manual check needs `expect`: what the person should see"
    if check.kind not in _SERVER_KINDS:
        return ""
    if not _LOCAL_PATH.fullmatch(check.path):
        return f"`path` must be a path on the project's server, such as /login, not {check.path!r}"
    if not 200 <= check.status <= 599:
        return f"`status` must be from 200 to 599, not {check.status}"
    return _http_check_problem(check) if check.kind == "http" else _browser_check_problem(check)


def _http_check_problem(check: Check) -> str:
    if check.method.upper() not in _HTTP_METHODS:
        return f"`method` must be one of {', '.join(_HTTP_METHODS)}, not {check.method!r}"
    return "only a browser check has `actions`" if check.actions else ""


def _browser_check_problem(check: Check) -> str:
    for action in check.actions:
        if not ACTION_PATTERN.fullmatch(action.strip()):
            return f"an action is 'click SELECTOR' or 'fill SELECTOR = TEXT', not {action!r}"
    if check.method.upper() != "GET" or check.body:
        return "a browser check has no `method` or `body`; fill in the form with `actions`"
    return (
        "" if check.expect.strip() else "a browser check needs `expect`: text that the page shows"
    )
