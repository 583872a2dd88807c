"""Lays a brief's sections out as one prompt that fits the context budget."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ConfigError

CHARACTERS_PER_TOKEN = 4
_OUTLINE_DEPTH = 7
_OUTLINE_CHOICES = 20


@frozen(kw_only=True)
class Section:
    title: str
    text: str
    tag: str = ""  # quoted material is wrapped in this tag, to set it apart from instructions
    how_to_continue: str = ""  # shown if the text is cut; {offset} and {line} say where
    is_essential: bool = False  # never cut
    is_input: bool = False  # another step's artifact, which `read_artifact` can page through

    def render(self, limit: int | None = None) -> str:
        """Return the section as Markdown, with its text cut to `limit` characters."""
        text, notice = self._escaped_text(), ""
        if limit is not None and limit < len(text):
            text, notice = text[:limit], self._cut_notice(limit)
        if self.tag:
            text = f"<{self.tag}>\n{text}\n</{self.tag}>"
        return f"## {self.title}\n\n{text}{notice}\n\n"

    def size(self) -> int:
        return len(self._escaped_text())

    def overhead(self) -> int:
        """Return the most characters that the heading, the tags and a cut notice can take."""
        return len(self.render(0)) + 3 * len(str(self.size()))

    def _escaped_text(self) -> str:
        # The text must not close its own tag. The replacement is as long, so offsets stay valid.
        return self.text.replace(f"</{self.tag}>", f"<|{self.tag}>") if self.tag else self.text

    def _cut_notice(self, limit: int) -> str:
        line = self.text.count("\n", 0, limit) + 1
        advice = self.how_to_continue.replace("{offset}", str(limit)).replace("{line}", str(line))
        return f"\n[Cut to fit the budget: {limit} of {len(self.text)} characters shown. {advice}]"


def schema_outline(schema: Any, depth: int = 0) -> str:
    """Describe a schema in one line. Local servers often drop a tool schema's nested parts."""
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
    """Return the prompt, and the sections that were cut to fit `budget` tokens.

    The longest sections are cut first, all to the same length.
    """
    max_characters = budget * CHARACTERS_PER_TOKEN
    full_texts = [section.render() for section in sections]
    if sum(map(len, full_texts)) <= max_characters:
        return "".join(full_texts).rstrip(), []

    def prompt_length(cap: int) -> int:
        return sum(min(size, cap + overhead) for size, overhead in costs)

    costs = [
        (len(text), len(text) if section.is_essential else section.overhead())
        for section, text in zip(sections, full_texts, strict=True)
    ]
    if prompt_length(0) > max_characters:
        needed_tokens = prompt_length(0) // CHARACTERS_PER_TOKEN + 500
        raise ConfigError(
            f"this step needs more than context.budget; raise it to {needed_tokens} or more"
        )
    # Find the greatest length that the cut sections can keep.
    cap = bisect_right(range(max_characters), max_characters, key=prompt_length) - 1
    is_cut = [size > cap + overhead for size, overhead in costs]
    parts = [
        section.render(cap) if cut else text
        for section, text, cut in zip(sections, full_texts, is_cut, strict=True)
    ]
    return "".join(parts).rstrip(), list(compress(sections, is_cut))
