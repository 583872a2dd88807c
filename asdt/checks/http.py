"""One request to the project's own server."""

import html
import json
from contextlib import suppress
from email.message import Message
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import (
    HTTPCookieProcessor,
    HTTPRedirectHandler,
    ProxyHandler,
    Request,
    build_opener,
)

from asdt.checks.server import CheckFailed
from asdt.contracts.assignments import Check

_MOST_BYTES = 2_000_000
_MOST_QUOTED = 1_000


class _LocalRedirects(HTTPRedirectHandler):
    def __init__(self, origin: str, *, follows: bool) -> None:
        self._origin, self._follows = origin, follows

    def redirect_request(self, *details: Any) -> Request | None:
        _, response, *_, target = details
        if not (self._follows and f"{target}/".startswith(f"{self._origin}/")):
            return None
        response.close()  # or its body would be read, however long
        return super().redirect_request(*details)


def url_of(origin: str, path: str) -> str:
    return origin + quote(path, safe="/?#&=%+:@!$'()*,;", errors="replace")


def excerpt(text: str) -> str:
    return repr(text[:_MOST_QUOTED]) + "…" * (len(text) > _MOST_QUOTED)


def check_response(check: Check, origin: str, timeout: float) -> None:
    try:
        with _send(check, origin, timeout) as response:
            content = response.read(_MOST_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise CheckFailed(f"expected a response, but the request failed: {cause}") from None
    text, location = _decoded(content, response.headers), response.headers.get("Location", "")
    seen = excerpt(text) + (f" and a redirect to {excerpt(location)}" if location else "")
    if response.status != check.status:
        raise CheckFailed(f"expected status {check.status}, but got {response.status} with {seen}")
    if not _holds(f"{text} {location}", check.expect, response.headers.get_content_type()):
        where = f"first {_MOST_BYTES:,} bytes" if len(content) == _MOST_BYTES else "response"
        raise CheckFailed(f"expected {check.expect!r} in the {where}, but got {seen}")


def _decoded(content: bytes, headers: Message) -> str:
    try:
        return content.decode(headers.get_content_charset("utf-8"), "replace")
    except (LookupError, ValueError):
        raise CheckFailed(f"expected a known charset in {headers['Content-Type']!r}") from None


def _holds(text: str, expected: str, content_type: str) -> bool:
    """As it was sent, or with its escapes read. Spacing is no part of what JSON says."""
    space, forms = " ", [text]
    if "json" in content_type:
        space = ""
        with suppress(ValueError, RecursionError):
            forms.append(json.dumps(json.loads(text), ensure_ascii=False))
    elif "html" in content_type:
        forms.append(html.unescape(text))
    return any(space.join(expected.split()) in space.join(form.split()) for form in forms)


def _send(check: Check, origin: str, timeout: float) -> HTTPResponse | HTTPError:
    redirects = _LocalRedirects(origin, follows=check.status // 100 != 3)
    request = Request(
        url_of(origin, check.path),
        method=check.method.upper(),
        data=check.body.encode(errors="replace") or None,
        headers={"Content-Type": "application/json"} if _is_json(check.body) else {},
    )
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(), redirects)
    try:
        response: HTTPResponse = opener.open(request, timeout=timeout)
    except HTTPError as error:
        return error
    return response


def _is_json(body: str) -> bool:
    """A body that is meant as JSON counts even if it is broken, which may be the point."""
    return body.lstrip().startswith(("{", "["))
