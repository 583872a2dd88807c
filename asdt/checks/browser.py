"""A visit to the project's own server in Chromium.

The visit is a program of its own, so that it has a time limit whatever the page does, leaves no
browser behind, and can be started from any thread.
"""

from __future__ import annotations

import json
import re
import shutil
import socket
import sys
import time
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from attrs import asdict

from asdt.checks.http import excerpt, url_of
from asdt.checks.server import CheckFailed
from asdt.contracts.assignments import Check
from asdt.system.process import run_command

if TYPE_CHECKING:
    from playwright.sync_api import Page

ACTION = re.compile(
    r"(?is)click\s++(?P<clicked>.+)"
    r"""|fill\s++(?P<filled>(?:\[[^\]]*+\]|"[^"]*+"|[^\["])+?)\s=(?:\s(?P<text>.*))?"""
)
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PATIENCE_SECONDS = 10
_POLL_MILLISECONDS = 100


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


def check_page(check: Check, origin: str, timeout: float) -> None:
    order = {"check": asdict(check), "origin": origin, "timeout": timeout}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        result = run_command(
            ["env", f"TMPDIR={folder}", sys.executable, "-P", "-m", __name__],
            cwd=Path(),
            stdin=json.dumps(order),
            timeout=timeout,
            output_limit=8_000,
        )
    if result.exit_code:
        raise CheckFailed(result.stderr.strip() or "the browser stopped")


def _visit(check: Check, origin: str, timeout: float) -> str:
    """What went wrong, or nothing."""
    from playwright.sync_api import Error, sync_playwright

    errors: list[str] = []
    blocked: list[str] = []
    with socket.socket() as closed, sync_playwright() as playwright:
        closed.bind(("127.0.0.1", 0))
        try:
            flags = _confining_flags(origin, closed.getsockname()[1])
            page = playwright.chromium.launch(
                executable_path=find_chromium(), args=flags
            ).new_page()
            page.on("pageerror", lambda error: errors.append(f"{error.name}: {error.message}"))
            page.on("requestfailed", lambda request: blocked.append(request.url))
            page.on("dialog", lambda dialog: dialog.accept())
            fault = _act(page, check, origin, min(_PATIENCE_SECONDS, timeout / 3), errors)
        except Error as error:
            said = error.message.partition("\nCall log:")[0]
            fault = f"expected a page, but the browser said: {said[:500]}"
    if errors:
        fault = f"expected no uncaught error in the page, but got {excerpt(errors[0])}"
    outside = [each[:200] for each in blocked if not each.startswith(f"{origin}/")]
    if fault and outside:
        fault += f"\nRequests to other origins were blocked: {', '.join(outside[:5])}"
    return fault


def _confining_flags(origin: str, closed_port: int) -> list[str]:
    """Every other origin goes to a proxy that is not there.

    Unlike Playwright's routes, that holds for redirects, WebSockets and workers too.
    """
    return [
        f"--proxy-server=http://127.0.0.1:{closed_port}",
        f"--proxy-bypass-list=<-loopback>;{origin.removeprefix('http://')}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1, EXCLUDE localhost",
        "--webrtc-ip-handling-policy=disable_non_proxied_udp",
        "--disable-quic",
        "--disable-gpu",
    ]


def _act(page: Page, check: Check, origin: str, patience: float, errors: list[str]) -> str:
    from playwright.sync_api import Error

    response = page.goto(url_of(origin, check.path), timeout=0)
    if response and response.status != check.status:
        return f"expected status {check.status}, but got {response.status} with {_seen(page)}"
    page.set_default_timeout(ceil(patience) * 1000)
    for action in check.actions:
        parts = ACTION.fullmatch(action.strip())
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
            return f"expected to {action}, but could not ({cause}); the page shows {_seen(page)}"
    deadline = time.monotonic() + patience
    expected = " ".join(check.expect.casefold().split())  # a style sheet may change the case
    while not (is_there := expected in _visible_text(page).casefold()):
        if errors or time.monotonic() > deadline:
            break
        page.wait_for_timeout(_POLL_MILLISECONDS)
    page.wait_for_timeout(_POLL_MILLISECONDS)  # for an error that follows the text
    if not page.url.startswith(f"{origin}/"):
        return "expected to stay on the project's server, but the page left it"
    return "" if is_there else f"expected {check.expect!r} in the page, but it shows {_seen(page)}"


def _visible_text(page: Page) -> str:
    return " ".join(page.inner_text("body").split())


def _seen(page: Page) -> str:
    return excerpt(_visible_text(page))


if __name__ == "__main__":
    _order = json.load(sys.stdin)
    sys.exit(_visit(Check(**_order["check"]), _order["origin"], _order["timeout"]) or 0)
