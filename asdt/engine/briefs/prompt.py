"""Lays a brief's sections out as one prompt that fits the context budget."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ConfigError

CHARACTERS_PER_TOKEN = 4
_OUTLINE_DEPTH = 6
_OUTLINE_CHOICES = 20


@frozen(kw_only=True)
class Section:
    title: str
    text: str
    tag: str = ""  # quoted material is wrapped in this tag, to set it apart from instructions
    rest: str = ""  # how to read on if it is cut; {offset} and {line} say from where
    is_essential: bool = False  # it is never cut
    is_input: bool = False  # another step's artifact, which `read_artifact` can page through

    def render(self, limit: int | None = None) -> str:
        text, notice = self._quoted(), ""
        if limit is not None and limit < len(text):
            text, notice = text[:limit], self._notice(limit)
        if self.tag:
            text = f"<{self.tag}>\n{text}\n</{self.tag}>"
        return f"## {self.title}\n\n{text}{notice}\n\n"

    def size(self) -> int:
        return len(self._quoted())

    def overhead(self) -> int:
        """The most that its heading and a notice can take."""
        return len(self.render(0)) + 3 * len(str(self.size()))

    def _quoted(self) -> str:
        # The same length as the text, so that offsets still hold.
        return self.text.replace(f"</{self.tag}>", f"<|{self.tag}>") if self.tag else self.text

    def _notice(self, limit: int) -> str:
        line = self.text.count("\n", 0, limit) + 1
        rest = self.rest.replace("{offset}", str(limit)).replace("{line}", str(line))
        return f"\n[Cut to fit the budget: {limit} of {len(self.text)} characters shown. {rest}]"


def schema_outline(schema: Any, depth: int = 0) -> str:
    """A schema's shape in one line. Local servers often drop a tool schema's nested parts."""
    if not isinstance(schema, dict) or depth > _OUTLINE_DEPTH:
        return "..."
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"][:_OUTLINE_CHOICES]))
    if "properties" in schema:
        required = schema.get("required", ())
        fields = (
            f'"{name}"{"" if name in required else "?"}: {schema_outline(field, depth + 1)}'
            for name, field in schema["properties"].items()
        )
        return "{" + ", ".join(fields) + "}"
    if "items" in schema:
        return f"[{schema_outline(schema['items'], depth + 1)}]"
    return str(schema.get("type", "..."))


def fit_to_budget(sections: Sequence[Section], budget: int) -> tuple[str, list[Section]]:
    """The prompt, and the sections that were cut. The longest are cut first, to equal lengths."""
    room = budget * CHARACTERS_PER_TOKEN
    whole = [section.render() for section in sections]
    if sum(map(len, whole)) <= room:
        return "".join(whole).rstrip(), []

    def length(cap: int) -> int:
        return sum(min(size, cap + overhead) for size, overhead in costs)

    costs = [
        (len(text), len(text) if section.is_essential else section.overhead())
        for section, text in zip(sections, whole, strict=True)
    ]
    if length(0) > room:
        needed = length(0) // CHARACTERS_PER_TOKEN + 500
        raise ConfigError(f"this step needs more than context.budget; raise it to {needed} or more")
    cap = bisect_right(range(room), room, key=length) - 1
    is_cut = [size > cap + overhead for size, overhead in costs]
    parts = [
        s.render(cap) if cut else text for s, text, cut in zip(sections, whole, is_cut, strict=True)
    ]
    return "".join(parts).rstrip(), [s for s, cut in zip(sections, is_cut, strict=True) if cut]
