"""Runs an HTTP check: one request to the project's own server."""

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

_MAX_RESPONSE_BYTES = 2_000_000
_MAX_EXCERPT_LENGTH = 1_000


class _SameOriginRedirects(HTTPRedirectHandler):
    def __init__(self, origin: str, *, follow: bool) -> None:
        self._origin, self._follow = origin, follow

    def redirect_request(self, *details: Any) -> Request | None:
        _, response, *_, target = details
        if not (self._follow and f"{target}/".startswith(f"{self._origin}/")):
            return None
        response.close()  # otherwise urllib reads the whole body, however long
        return super().redirect_request(*details)


def build_url(origin: str, path: str) -> str:
    return origin + quote(path, safe="/?#&=%+:@!$'()*,;", errors="replace")


def excerpt(text: str) -> str:
    """Return the start of the text, quoted for a failure message."""
    return repr(text[:_MAX_EXCERPT_LENGTH]) + "…" * (len(text) > _MAX_EXCERPT_LENGTH)


def run_http_check(check: Check, origin: str, timeout: float) -> None:
    """Send the check's request, and raise `CheckFailed` unless the response is as expected."""
    try:
        with _send_request(check, origin, timeout) as response:
            content = response.read(_MAX_RESPONSE_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise CheckFailed(f"expected a response, but the request failed: {cause}") from None
    text, location = _decode_body(content, response.headers), response.headers.get("Location", "")
    received = excerpt(text) + (f" and a redirect to {excerpt(location)}" if location else "")
    if response.status != check.status:
        raise CheckFailed(
            f"expected status {check.status}, but got {response.status} with {received}"
        )
    if not _contains_expected(
        f"{text} {location}", check.expect, response.headers.get_content_type()
    ):
        where = (
            f"first {_MAX_RESPONSE_BYTES:,} bytes"
            if len(content) == _MAX_RESPONSE_BYTES
            else "response"
        )
        raise CheckFailed(f"expected {check.expect!r} in the {where}, but got {received}")


def _decode_body(content: bytes, headers: Message) -> str:
    try:
        return content.decode(headers.get_content_charset("utf-8"), "replace")
    except (LookupError, ValueError):
        raise CheckFailed(f"expected a known charset in {headers['Content-Type']!r}") from None


def _contains_expected(text: str, expected: str, content_type: str) -> bool:
    """Return whether the text contains `expected`, either as sent or with its escapes decoded.

    Runs of whitespace count as one space. In JSON, whitespace is ignored altogether.
    """
    separator, variants = " ", [text]
    if "json" in content_type:
        separator = ""
        with suppress(ValueError, RecursionError):
            variants.append(json.dumps(json.loads(text), ensure_ascii=False))
    elif "html" in content_type:
        variants.append(html.unescape(text))
    return any(
        separator.join(expected.split()) in separator.join(variant.split()) for variant in variants
    )


def _send_request(check: Check, origin: str, timeout: float) -> HTTPResponse | HTTPError:
    redirects = _SameOriginRedirects(origin, follow=check.status // 100 != 3)
    request = Request(
        build_url(origin, check.path),
        method=check.method.upper(),
        data=check.body.encode(errors="replace") or None,
        headers={"Content-Type": "application/json"} if _looks_like_json(check.body) else {},
    )
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(), redirects)
    try:
        response: HTTPResponse = opener.open(request, timeout=timeout)
    except HTTPError as error:
        return error
    return response


def _looks_like_json(body: str) -> bool:
    """Return True for malformed JSON too, since a check may send that on purpose."""
    return body.lstrip().startswith(("{", "["))
