"""Reads the JSON events in a server's reply as they arrive, within the time limits."""

import codecs
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import httpx2

from asdt.contracts.errors import ProviderError
from asdt.providers.server_errors import ServerFailure

_MAX_BYTES = 200_000_000  # several times the longest reply, streamed a token at a time


class IncompleteReply(Exception):
    """The reply ended before the server said that it was complete."""


def read_events(response: httpx2.Response, max_silence: float) -> Iterator[dict[str, Any]]:
    """Yield each event of a stream, or the one object of a server that does not stream.

    This goes by the content, since servers and proxies mislabel both kinds. Only output counts
    as a sign of life: a gateway goes on sending blanks and pings while the model is stuck.
    """
    plain_lines: list[bytes] = []
    data, is_stream, heard_at = b"", False, time.monotonic()
    for lines in _lines_by_chunk(response):
        for line in lines:
            field, _, value = line.removeprefix(codecs.BOM_UTF8).partition(b":")
            if field in (b"data", b"error"):  # the second is llama-server's
                is_stream, data = True, (data + value).strip()
                with suppress(json.JSONDecodeError):  # an event may take several lines
                    event, data = {"type": "done"} if data == b"[DONE]" else _parse(data), b""
                    event = _checked({"error": event} if field == b"error" else event)
                    heard_at = heard_at if _is_ping(event) else time.monotonic()
                    yield event
            elif data and not line.strip():
                raise IncompleteReply
            elif field and not is_stream:
                plain_lines.append(line)
        if time.monotonic() - heard_at > max_silence:
            raise httpx2.ReadTimeout("no event came in time")
    if not is_stream:
        yield _plain_reply(b"\n".join(plain_lines).strip())


def text_in(event: dict[str, Any]) -> str:
    """Return the piece of the model's text that an event of any of the protocols brings."""
    match event:
        case (
            {"delta": {"type": "text_delta", "text": str(text)}}
            | {"content_block": {"type": "text", "text": str(text)}}
            | {"choices": [{"delta": {"content": str(text)}}]}
            | {"type": "response.output_text.delta", "delta": str(text)}
        ):
            return text
    return ""


def _is_ping(event: dict[str, Any]) -> bool:
    match event:
        case {"choices": [{"delta": dict(delta), **choice}]}:
            has_output = any(value for name, value in delta.items() if name != "role")
            return not (has_output or choice.get("finish_reason"))
    return not event or event.get("type") in ("ping", "keepalive")


def _lines_by_chunk(response: httpx2.Response) -> Iterator[list[bytes]]:
    # `iter_lines` would also split at U+2028, which JSON allows inside a string.
    unfinished = bytearray()
    for chunk in response.iter_bytes():
        if response.num_bytes_downloaded > _MAX_BYTES:
            raise ProviderError("the model's reply never ends; set provider.max_tokens")
        unfinished += chunk
        lines: list[bytes] = []
        if b"\n" in chunk:
            *lines, rest = bytes(unfinished).split(b"\n")
            unfinished = bytearray(rest)
        yield lines
    yield [bytes(unfinished)]


def _plain_reply(body: bytes) -> dict[str, Any]:
    try:
        return _checked(_parse(body))
    except json.JSONDecodeError:
        if not body or body.startswith((b"{", b"event:")):
            raise IncompleteReply from None
        raise


def _parse(data: bytes) -> Any:
    return json.loads(data.removeprefix(codecs.BOM_UTF8).decode("utf-8", "replace"))


def _checked(event: Any) -> dict[str, Any]:
    # A server that has already sent its 200 reports a failure in the body.
    if event.get("error") or "error" in (event.get("type"), event.get("object")):
        raise ServerFailure(event)
    return dict(event)
