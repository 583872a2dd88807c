"""Runs a browser check: a visit to the project's own server in Chromium.

The visit runs this module in a child process. That enforces the time limit whatever the page does,
leaves no browser behind, and lets any thread start a check.
"""

from __future__ import annotations

import json
import re
import shutil
import socket
import sys
import threading
import time
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from attrs import asdict

from asdt.checks.http import build_url, excerpt
from asdt.checks.server import CheckFailed
from asdt.contracts.assignments import Check
from asdt.system.process import run_command

if TYPE_CHECKING:
    from playwright.sync_api import Page

ACTION_PATTERN = re.compile(
    r"(?is)click\s++(?P<clicked>.+)"
    r"""|fill\s++(?P<filled>(?:\[[^\]]*+\]|"[^"]*+"|[^\["])+?)\s=(?:\s(?P<text>.*))?"""
)
_CHROMIUM_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_MAX_WAIT_SECONDS = 10
_POLL_MILLISECONDS = 100


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUM_PROGRAMS)), None)


def run_browser_check(
    check: Check, origin: str, timeout: float, cancelled: threading.Event
) -> None:
    """Visit the check's page, and raise `CheckFailed` unless the page behaves as expected."""
    arguments = {"check": asdict(check), "origin": origin, "timeout": timeout}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        result = run_command(
            ["env", f"TMPDIR={folder}", sys.executable, "-P", "-m", __name__],
            cwd=Path(),
            stdin=json.dumps(arguments),
            timeout=timeout,
            output_limit=8_000,
            cancelled=cancelled,
        )
    if result.exit_code:
        raise CheckFailed(result.stderr.strip() or "the browser stopped")


def _visit(check: Check, origin: str, timeout: float) -> str:
    """Open the page in a new browser, and return what went wrong, or "" if the check passed."""
    from playwright.sync_api import Error, sync_playwright

    page_errors: list[str] = []
    failed_urls: list[str] = []
    with socket.socket() as closed_socket, sync_playwright() as playwright:
        closed_socket.bind(("127.0.0.1", 0))
        try:
            flags = _same_origin_flags(origin, closed_socket.getsockname()[1])
            page = playwright.chromium.launch(
                executable_path=find_chromium(), args=flags
            ).new_page()
            page.on("pageerror", lambda error: page_errors.append(f"{error.name}: {error.message}"))
            page.on("requestfailed", lambda request: failed_urls.append(request.url))
            page.on("dialog", lambda dialog: dialog.accept())
            failure = _run_actions(
                page, check, origin, min(_MAX_WAIT_SECONDS, timeout / 3), page_errors
            )
        except Error as error:
            reason = error.message.partition("\nCall log:")[0]
            failure = f"expected a page, but the browser said: {reason[:500]}"
    if page_errors:
        failure = f"expected no uncaught error in the page, but got {excerpt(page_errors[0])}"
    blocked_urls = [url[:200] for url in failed_urls if not url.startswith(f"{origin}/")]
    if failure and blocked_urls:
        failure += f"\nRequests to other origins were blocked: {', '.join(blocked_urls[:5])}"
    return failure


def _same_origin_flags(origin: str, closed_port: int) -> list[str]:
    """Return Chromium flags that block other origins, by sending them to a proxy on a closed port.

    Unlike Playwright's routes, this also covers redirects, WebSockets and workers.
    """
    return [
        f"--proxy-server=http://127.0.0.1:{closed_port}",
        f"--proxy-bypass-list=<-loopback>;{origin.removeprefix('http://')}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1, EXCLUDE localhost",
        "--webrtc-ip-handling-policy=disable_non_proxied_udp",
        "--disable-quic",
        "--disable-gpu",
    ]


def _run_actions(
    page: Page, check: Check, origin: str, wait_seconds: float, page_errors: list[str]
) -> str:
    """Load the page, do the actions and wait for the expected text. Return the failure, or ""."""
    from playwright.sync_api import Error

    response = page.goto(build_url(origin, check.path), timeout=0)
    if response and response.status != check.status:
        return (
            f"expected status {check.status}, but got {response.status} with {_page_excerpt(page)}"
        )
    page.set_default_timeout(ceil(wait_seconds) * 1000)
    for action in check.actions:
        parts = ACTION_PATTERN.fullmatch(action.strip())
        assert parts
        try:
            if parts["clicked"]:
                page.click(parts["clicked"])
            elif page.locator(parts["filled"]).first.evaluate("it => it.matches('select')"):
                page.select_option(parts["filled"], parts["text"] or "")
            else:
                page.fill(parts["filled"], parts["text"] or "")
        except Error as error:
            cause = error.message.partition("\n")[0]
            shown = _page_excerpt(page)
            return f"expected to {action}, but could not ({cause}); the page shows {shown}"
    deadline = time.monotonic() + wait_seconds
    expected = " ".join(check.expect.casefold().split())  # a style sheet may change the case
    while not (is_shown := expected in _visible_text(page).casefold()):
        if page_errors or time.monotonic() > deadline:
            break
        page.wait_for_timeout(_POLL_MILLISECONDS)
    page.wait_for_timeout(_POLL_MILLISECONDS)  # catch an error raised just after the text appears
    if not page.url.startswith(f"{origin}/"):
        return "expected to stay on the project's server, but the page left it"
    return (
        ""
        if is_shown
        else f"expected {check.expect!r} in the page, but it shows {_page_excerpt(page)}"
    )


def _visible_text(page: Page) -> str:
    return " ".join(page.inner_text("body").split())


def _page_excerpt(page: Page) -> str:
    return excerpt(_visible_text(page))


if __name__ == "__main__":
    _arguments = json.load(sys.stdin)
    sys.exit(_visit(Check(**_arguments["check"]), _arguments["origin"], _arguments["timeout"]) or 0)
