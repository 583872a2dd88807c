"""Reads a model's reply text: its JSON object and its signals, leaving out its thinking."""

import json
import re
from typing import Any

from asdt.contracts.errors import PayloadRejected

MAX_REPLY_CHARACTERS = 4_000_000
OBJECT_START = re.compile(r'\{\s*["}]')
# What comes before a tool call in text, whatever form the call itself has.
CALL_MARKER = re.compile(
    r"<(?:\w{1,20}:|[|\uff5c]|[|\uff5c]{1,2}DSML[|\uff5c]{1,2} ?)?"
    r"(?:tool.?call|tool_use|function_call|start_function_call|invoke\b)(?![^<>\n]{0,80}end.>)"
    r"[^<>\n]{0,80}>"
    r"|\[TOOL_(?:CALLS|REQUEST)\]|<\|python_tag\|>"
)

_MAX_FALSE_STARTS = 50
_decoder = json.JSONDecoder(strict=False)  # models put raw line breaks in strings

_THINKING_TAG = r"(?:\w{1,10}:)?(?:think|thinking|thought|reasoning)"
_THINKING_END = re.compile(
    rf"(?<!`)(?:</{_THINKING_TAG}>|\[/THINK\]|◁/think▷|<channel\|>)", re.IGNORECASE
)
_THINKING_TOKEN = re.compile(
    rf"(?<!`)(?P<start><{_THINKING_TAG}>|\[THINK\]|◁think▷|<\|channel>thought)"
    r"|(?P<analysis><\|channel\|>analysis<\|message\|>)"
    rf"|(?P<end>{_THINKING_END.pattern})"
    # A value in tags, or a JSON object, may quote any of the above.
    r"|<(?P<tag>parameter|arg_value|content|old|new)\b[^<>]{0,80}>"
    r"(?:(?!</?(?P=tag)\b).){0,200000}+</(?P=tag)>"
    rf"|(?P<json>{OBJECT_START.pattern})",
    re.IGNORECASE | re.DOTALL,
)
_THINKING_WORD = re.compile(
    r"(?:think|thinking|thought|reasoning)[>\]▷]|channel\|?>", re.IGNORECASE
)
_ANALYSIS_END = re.compile(r"<\|end\|>|(?=<\|channel\|>)")

# AIDF's text signals count only on a line of their own, and not when a sentence mentions one.
_BLOCKED = re.compile(r"^[ \t]*<(?:TASK_BLOCKED|BLOCKED:(.*))>[ \t\r]*$", re.MULTILINE)
_COMPLETE = re.compile(r"^[ \t]*<(?:TASK_COMPLETE|DONE)>[ \t\r]*$", re.MULTILINE)


def without_thinking(text: str) -> str:
    """Return the text without the model's thinking, which may hold calls that it rejected."""
    if not _THINKING_WORD.search(text):
        return text
    kept: list[str] = []
    kept_from = position = false_starts = 0
    may_close = True  # until a search has reached the end of the text
    while found := _THINKING_TOKEN.search(text, position):
        position = found.end()
        if found["json"] and false_starts < _MAX_FALSE_STARTS:
            value, end = decode_object(text, found.start())
            false_starts += isinstance(value, str)
            position = end if isinstance(value, dict) else position
        elif found["end"]:  # the server's template wrote the opening tag into the prompt
            kept, kept_from = [], position
        elif found["start"] or found["analysis"]:
            end_tag = _THINKING_END if found["start"] else _ANALYSIS_END
            closed = end_tag.search(text, position) if may_close else None
            if not (may_close := bool(closed)) and is_inside_sentence(text, found):
                continue
            kept.append(text[kept_from : found.start()])
            kept_from = position = closed.end() if closed else len(text)
    return "\n".join(filter(None, [*kept, text[kept_from:]]))


def is_inside_sentence(text: str, tag: re.Match[str]) -> bool:
    """Return whether a tag has a word on each side, and so is mentioned rather than used."""
    before, after = text[max(0, tag.start() - 2) : tag.start()], text[tag.end() : tag.end() + 2]
    return re.fullmatch(r"\w [ ,.]\w|\w [,.]\s", before + after) is not None


def decode_object(text: str, start: int) -> tuple[dict[str, Any] | str, int]:
    """Return the JSON object at `start`, or what is wrong with it, and where reading stopped."""
    try:
        return _decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        fault = f"its JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}"
        return fault, len(text) if error.msg.startswith("Unterminated") else error.pos
    except (RecursionError, ValueError):
        return "its JSON is too deeply nested or too large", len(text)


def find_json(text: str) -> dict[str, Any]:
    """Return the longest JSON object in the text, whatever prose and fences surround it."""
    if not text.strip():
        raise PayloadRejected("the reply is empty; answer with one JSON object")
    if len(text) > MAX_REPLY_CHARACTERS:
        raise PayloadRejected(f"the reply is over {MAX_REPLY_CHARACTERS:,} characters; shorten it")
    if not (text := without_thinking(text)).strip():
        raise PayloadRejected("the reply is all thinking, which is never acted on; act after it")
    # A broken object competes too, so that a piece of one is never taken for the whole.
    longest: tuple[int, dict[str, Any] | str] = (0, "it has no JSON object")
    position = false_starts = 0
    while false_starts < _MAX_FALSE_STARTS and (found := OBJECT_START.search(text, position)):
        value, position = decode_object(text, found.start())
        if isinstance(value, str):
            false_starts += 1
            if position >= len(text.rstrip()):
                longest = (len(text), value)
        if position - found.start() >= longest[0]:
            longest = (position - found.start(), value)
    if isinstance(longest[1], dict):
        return longest[1]
    if CALL_MARKER.search(text):
        raise PayloadRejected(
            "a tool call in the reply's text cannot be read, so nothing was run; call the tool "
            'itself, or write <tool_call>{"name": ..., "arguments": {...}}</tool_call> as JSON'
        )
    raise PayloadRejected(f"the reply cannot be used: {longest[1]}; send one JSON object")


def find_only_json(text: str) -> dict[str, Any]:
    """As `find_json`, but refuse text with a second object: a server ran two calls together."""
    value, position = find_json(text), 0
    while found := OBJECT_START.search(text, position):
        other, position = decode_object(text, found.start())
        if other not in (value, {}):
            raise PayloadRejected("the text holds more than one JSON object")
    return value


def read_blocked_signal(text: str) -> str:
    """Return why the model says that it is blocked, or nothing if it does not."""
    found = _BLOCKED.search(text) and _BLOCKED.search(text := without_thinking(text))
    if not found:
        return ""
    return (found[1] or _BLOCKED.sub("", text)[-500:]).strip() or "the model gave no reason"


def read_complete_signal(text: str) -> dict[str, str] | None:
    """Return a bare signal of completion as a payload. Like any claim, it proves nothing."""
    if not _COMPLETE.search(text := without_thinking(text)):
        return None
    return {"summary": _COMPLETE.sub("", text).strip()[-2_000:] or text.strip()}
