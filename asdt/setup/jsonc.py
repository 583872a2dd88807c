"""Adds or removes one member of a JSON file that may have comments, and keeps every other byte."""

import json
import re
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ConfigError

# In _COMMENT and _TRAILING_COMMA, group 1 is the text to blank out. The other alternatives only
# skip text, such as a string. An unclosed string or comment is skipped whole, so that no text is
# scanned twice.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\r\n]*|/\*.*?\*/|\A\ufeff)|/\*.*", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|[\[{{]\s*+,|(,)(?=\s*+[\]}}])")
_SEPARATORS = re.compile(r"[\s,:]*")
_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?=[\r\n])|")
_INDENT = re.compile(r'^[ \t]+(?=")', re.MULTILINE)
_DECODER = json.JSONDecoder()


@frozen
class Member:
    """A key and value in an object, with their offsets in the text."""

    start: int  # of the key
    value_start: int
    end: int
    value: Any


class JsoncDocument:
    """A JSON object that may have comments and trailing commas. An edit returns the new text."""

    def __init__(self, text: str, file_name: str) -> None:
        self._text = text
        # Comments and trailing commas become spaces, so offsets are the same in all three texts.
        self._uncommented = _COMMENT.sub(_blank_out, text)
        self._json = _TRAILING_COMMA.sub(_blank_out, self._uncommented)
        fix = "fix the file, or add the settings by hand"
        try:
            data = json.loads(self._json)
        except json.JSONDecodeError as error:
            raise ConfigError(
                f"{file_name}:{error.lineno}: not valid JSON ({error.msg}); {fix}"
            ) from None
        except (RecursionError, ValueError):
            raise ConfigError(f"{file_name}: too deeply nested or too large; {fix}") from None
        if not isinstance(data, dict):
            raise ConfigError(f"{file_name}:1: expected a JSON object; {fix}")
        self.root = Member(0, self._json.index("{"), len(text), data)

    def find_member(self, parent: Member, name: str) -> Member | None:
        """Return the named member. If the name repeats, the last one wins, as in JSON parsers."""
        member, offset = None, self._skip_separators(parent.value_start + 1)
        while self._json[offset] != "}":
            key, key_end = _DECODER.raw_decode(self._json, offset)
            value_start = self._skip_separators(key_end)
            value, end = _DECODER.raw_decode(self._json, value_start)
            if key == name:
                member = Member(offset, value_start, end, value)
            offset = self._skip_separators(end)
        return member

    def has_comments(self, member: Member) -> bool:
        span = slice(member.start, member.end)
        return self._text[span] != self._uncommented[span]

    def with_member(self, parent: Member, name: str, value: object) -> str:
        """Return the text with a new member. It goes first, so no other line needs a comma."""
        offset = _match_end(_REST_OF_LINE, self._text, parent.value_start + 1)
        before, after = self._text[:offset], self._text[offset:]
        if parent.value and after[0] not in "\r\n":  # a member follows on the same line
            return f'{before}"{name}": {json.dumps(value)},{after}'
        indent = match[0] if (match := _INDENT.search(self._uncommented)) else "  "
        parent_indent = "" if parent is self.root else indent
        lines = f'\n"{name}": {json.dumps(value, indent=indent)}'
        lines = lines.replace("\n", f"\n{parent_indent}{indent}")
        if parent.value:
            lines += ","
        elif after[0] == "}":
            lines += f"\n{parent_indent}"
        line_end = "\r\n" if "\r\n" in self._text else "\n"
        return before + lines.replace("\n", line_end) + after

    def without_member(self, member: Member) -> str:
        """Return the text without the member and the comma that separates it from a neighbour."""
        before, after = self._text[: member.start], self._text[member.end :]
        following = self._uncommented[member.end :].lstrip()
        if following.startswith(","):
            comma = len(after) - len(following)
            after = after[:comma] + after[comma + 1 :]
        elif (preceding := self._uncommented[: member.start].rstrip()).endswith(","):
            before = before[: len(preceding) - 1] + before[len(preceding) :]
        # Drop the member's line only if nothing follows on it, or a `//` comment on the line above
        # would swallow what follows.
        if after.startswith(("\r", "\n")):
            before = before.rstrip(" \t").removesuffix("\n").removesuffix("\r")
        return before + after

    def _skip_separators(self, offset: int) -> int:
        return _match_end(_SEPARATORS, self._json, offset)


def is_blank(text: str) -> bool:
    """Return whether the text holds only comments and whitespace."""
    return not _COMMENT.sub(_blank_out, text).strip()


def _blank_out(match: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", match[0]) if match[1] else match[0]


def _match_end(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    assert match  # the patterns that are passed here also match an empty string
    return match.end()
