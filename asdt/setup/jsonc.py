"""Adds or removes one member of a JSON file that may have comments, and keeps every other byte."""

import json
import re
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ConfigError

# An unclosed string or comment runs to its end, so that no place is read twice.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\r\n]*|/\*.*?\*/|\A\ufeff)|/\*.*", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|[\[{{]\s*+,|(,)(?=\s*+[\]}}])")
_GAP = re.compile(r"[\s,:]*")
_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?=[\r\n])|")
_INDENT = re.compile(r'^[ \t]+(?=")', re.MULTILINE)
_decoder = json.JSONDecoder()


@frozen
class Member:
    start: int  # of its key
    value_start: int
    end: int
    value: Any


class JsoncDocument:
    def __init__(self, text: str, name: str) -> None:
        self.text = text
        # Spaces stand in for what JSON lacks, so that every position still holds.
        self._code = _COMMENT.sub(_blanked, text)
        self._json = _LAST_COMMA.sub(_blanked, self._code)
        mend = "mend the file, or add the settings by hand"
        try:
            data = json.loads(self._json)
        except json.JSONDecodeError as error:
            raise ConfigError(
                f"{name}:{error.lineno}: not valid JSON ({error.msg}); {mend}"
            ) from None
        except (RecursionError, ValueError):
            raise ConfigError(f"{name}: too deeply nested or too large; {mend}") from None
        if not isinstance(data, dict):
            raise ConfigError(f"{name}:1: expected a JSON object; {mend}")
        self.top = Member(0, self._json.index("{"), len(text), data)

    def member(self, parent: Member, name: str) -> Member | None:
        """The last one of that name, which is the one that counts."""
        found, at = None, self._after_gap(parent.value_start + 1)
        while self._json[at] != "}":
            key, key_end = _decoder.raw_decode(self._json, at)
            value, end = _decoder.raw_decode(self._json, start := self._after_gap(key_end))
            found = Member(at, start, end, value) if key == name else found
            at = self._after_gap(end)
        return found

    def has_comments(self, member: Member) -> bool:
        return self.text[member.start : member.end] != self._code[member.start : member.end]

    def adding(self, parent: Member, name: str, value: object) -> str:
        """It goes first, where no other line needs a new comma."""
        at = _end_of(_REST_OF_LINE, self.text, parent.value_start + 1)
        if parent.value and self.text[at] not in "\r\n":
            return f'{self.text[:at]}"{name}": {json.dumps(value)},{self.text[at:]}'
        step = found[0] if (found := _INDENT.search(self._code)) else "  "
        outer = "" if parent is self.top else step
        lines = f'\n"{name}": {json.dumps(value, indent=step)}'.replace("\n", f"\n{outer}{step}")
        lines += "," if parent.value else f"\n{outer}" if self.text[at] == "}" else ""
        line_end = "\r\n" if "\r\n" in self.text else "\n"
        return self.text[:at] + lines.replace("\n", line_end) + self.text[at:]

    def removing(self, member: Member) -> str:
        before, after = self.text[: member.start], self.text[member.end :]
        following = self._code[member.end :].lstrip()
        if following.startswith(","):
            comma = len(after) - len(following)
            after = after[:comma] + after[comma + 1 :]
        elif (preceding := self._code[: member.start].rstrip()).endswith(","):
            before = before[: len(preceding) - 1] + before[len(preceding) :]
        if after.startswith(("\r", "\n")):  # or else a comment above could swallow the rest
            before = before.rstrip(" \t").removesuffix("\n").removesuffix("\r")
        return before + after

    def _after_gap(self, at: int) -> int:
        return _end_of(_GAP, self._json, at)


def is_blank(text: str) -> bool:
    return not _COMMENT.sub(_blanked, text).strip()


def _blanked(found: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", found[0]) if found[1] else found[0]


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    assert found
    return found.end()
