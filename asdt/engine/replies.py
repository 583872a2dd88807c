"""Reads a model's reply text: finds the JSON object in it, and the blocked and complete signals."""

import json
import re
from typing import Any

from asdt.contracts.errors import PayloadRejected

MAX_REPLY_CHARACTERS = 4_000_000
_MAX_FALSE_STARTS = 50
_OBJECT_START = re.compile(r'\{\s*["}]')
_decoder = json.JSONDecoder(strict=False)  # models put raw line breaks in strings


# AIDF's text signals count only on a line of their own, and not when a sentence mentions one.
_BLOCKED = re.compile(r"^[ \t]*<(?:TASK_BLOCKED|BLOCKED:(.*))>[ \t\r]*$", re.MULTILINE)
_COMPLETE = re.compile(r"^[ \t]*<(?:TASK_COMPLETE|DONE)>[ \t\r]*$", re.MULTILINE)


def find_json(text: str) -> dict[str, Any]:
    """Return the longest JSON object in the text, whatever prose and code fences surround it."""
    if not text.strip():
        raise PayloadRejected("the reply is empty; answer with one JSON object")
    if len(text) > MAX_REPLY_CHARACTERS:
        raise PayloadRejected(f"the reply is over {MAX_REPLY_CHARACTERS:,} characters; shorten it")
    # A broken object counts too, so that an object nested in it is never taken for the answer.
    # `longest` is a length, with the object or with the reason that it cannot be read.
    longest: tuple[int, dict[str, Any] | str] = (0, "it has no JSON object")
    position = false_starts = 0
    while false_starts < _MAX_FALSE_STARTS and (match := _OBJECT_START.search(text, position)):
        try:
            value, position = _decoder.raw_decode(text, match.start())
        except json.JSONDecodeError as error:
            false_starts += 1
            position = max(error.pos, match.end())
            value = f"its JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}"
            if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
                longest = (len(text), value)  # the reply was cut off, so nothing else may win
        except (RecursionError, ValueError):
            raise PayloadRejected(
                "the JSON is too deeply nested or too large; simplify it"
            ) from None
        if position - match.start() >= longest[0]:
            longest = (position - match.start(), value)
    if isinstance(longest[1], str):
        raise PayloadRejected(f"the reply cannot be used: {longest[1]}; send one JSON object")
    return longest[1]


def read_blocked_signal(text: str) -> str:
    """Return the reason that the model gives for being blocked, or "" if it has no such signal."""
    match = _BLOCKED.search(text)
    if not match:
        return ""
    return (match[1] or _BLOCKED.sub("", text)[-500:]).strip() or "the model gave no reason"


def read_complete_signal(text: str) -> dict[str, str] | None:
    """Return a payload for a reply that signals completion. The gate checks it like any other."""
    if not _COMPLETE.search(text):
        return None
    return {"summary": _COMPLETE.sub("", text).strip()[-2_000:] or text.strip()}
