"""Reads the blocks of a task or a plan with their lines, and writes text that stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from attrs import evolve, frozen

from asdt.contracts.errors import ConfigError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token


# MERGED: Reads the blocks of a task or a plan with their lines, and writes text that stays text.


MAX_NESTING = 40
MAX_STRAY_FENCES = 3
MAX_LINES = 20_000

# Each keeps a line where it is, so that line numbers still hold.
_SLIPS = {
    r"\x1b\[[0-9;]*m": "",
    r"[\u00a0\u3000]": " ",
    r"(?m)^(#{2,6})(?=[^\W\d])": r"\1 ",
    r"(?m)^( *)[•◦] ?": r"\1- ",
}


@frozen
class MarkdownBlock:
    kind: Literal["heading", "underlined", "item", "paragraph", "code"]
    text: str
    start: int  # lines count from 0, and `end` is the first line after the block
    end: int
    level: int = 0  # of a heading, or how many list items enclose the block


def read_blocks(text: str, file: Path) -> list[MarkdownBlock]:
    """An item is the first paragraph under a bullet. Comments are left out."""
    if text.count("\n") > MAX_LINES:
        raise ConfigError(f"{file}: over the limit of {MAX_LINES:,} lines; make it smaller")
    for slip, mend in _SLIPS.items():
        text = re.sub(slip, mend, text)
    lines = text.split("\n")
    for _ in range(MAX_STRAY_FENCES + 1):
        tokens = _parser().parse("\n".join(lines) + "\n")
        stray = next((token.map[0] for token in tokens if token.map and _is_unclosed(token)), None)
        if stray is None:
            return list(_blocks(tokens, file))
        lines[stray] = ""  # left in, it would hide every section after it
    raise ConfigError(f"{file}:{(stray or 0) + 1}: this code fence is never closed; close it")


def without_comments(text: str) -> str:
    return re.sub(r"(?s)(?<![\\`])<!--(?:(?!<!--).)*?-->", "", text)


def escape_markdown(text: str) -> str:
    """One line that opens no heading, list, fence, image or HTML, wherever it is put."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    line = re.sub(r"\\+|<(?=[A-Za-z/!?])|(?<=!)\[", _escaped, line)
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-#>+*=~_•◦[]|```))", r"\1\\", line)


def _escaped(found: re.Match[str]) -> str:
    if found[0][0] != "\\":
        return f"\\{found[0]}"
    return found[0] * (2 if found.string.startswith("<", found.end()) else 1)


def _is_unclosed(token: Token) -> bool:
    start, end = token.map or (0, 0)
    return token.type == "fence" and token.content.count("\n") == end - start - 1


def _blocks(tokens: list[Token], file: Path) -> Iterator[MarkdownBlock]:
    items = quotes = 0
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        items += token.nesting * (token.tag == "li")
        quotes += token.nesting * (token.tag == "blockquote")
        if token.level >= MAX_NESTING:
            raise ConfigError(f"{file}:{start + 1}: lists or quotes nest too deeply; flatten them")
        if token.type == "html_block" and "-->" not in token.content:
            raise ConfigError(f"{file}:{start + 1}: this comment is never closed; end it with -->")
        if token.type in ("fence", "code_block"):
            yield MarkdownBlock("code", token.content, start + (token.type == "fence"), end, items)
        elif token.type == "heading_open" and not quotes:
            text, level = without_comments(tokens[index + 1].content).strip(), int(token.tag[1])
            yield MarkdownBlock(
                "heading" if "#" in token.markup else "underlined", text, start, end, level
            )
        elif token.type in ("paragraph_open", "heading_open", "html_block"):
            is_item = index > 0 and tokens[index - 1].type == "list_item_open"
            if text := without_comments(token.content or tokens[index + 1].content).strip():
                yield MarkdownBlock("item" if is_item else "paragraph", text, start, end, items)


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import html_block

    def comment(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        """Other HTML, such as <details>, must not swallow the headings and bullets under it."""
        is_comment = state.src.startswith("<!--", state.bMarks[line] + state.tShift[line])
        return is_comment and html_block(state, line, end, silent)

    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 4})
    parser.block.ruler.at("html_block", comment, {"alt": ["paragraph", "blockquote"]})
    return parser.disable(["inline", "reference"])


# MERGED: Finds the sections of a task file, however their headings are dressed.


_SECTIONS = {
    "goal": r"goals?|objectives?|objetivos?",
    "type": r"(task )?type",
    "roles": r"(suggested )?roles?",
    "skills": r"skills?",
    "scope": r"(file |task )?scope|alcance",
    "requirements": r"requirements?|requisitos",
    "done": r"definition of done|done when|acceptance criteria|dod",
    "status": r"status( (completed|blocked|failed|ready|cancell?ed))?",
}
_UNDER_STATUS = r"execution (log|history)|files modified|blocking issue|resume attempt history"


@frozen
class TaskSection:
    heading: MarkdownBlock
    blocks: list[MarkdownBlock]
    end: int

    @property
    def value(self) -> str:
        """What the heading says after its name, as in `## Status: Ready`."""
        return split_label(self.heading.text)[1]


def split_label(line: str) -> tuple[str, str]:
    """The lower-case words before a colon or a dash, less any note, and the text after it."""
    name, *rest = re.split(r":(?:\*\*(?!/)|__)?|\s[-\u2013\u2014]\s", line, maxsplit=1)
    words = re.findall(r"[^\W\d_]+", re.sub(r"\([^()]*\)|</?\w+>", "", name).lower())
    return " ".join(words), "".join(rest).strip()


def section_name(heading: MarkdownBlock) -> str:
    words = split_label(heading.text)[0]
    return next((name for name, form in _SECTIONS.items() if re.fullmatch(form, words)), "")


class TaskOutline:
    def __init__(self, text: str, file: Path) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.blocks = _with_underlines_settled(read_blocks(text, file))
        self._names = {i: section_name(b) for i, b in enumerate(self.blocks) if b.kind == "heading"}
        first = next((i for i, name in self._names.items() if name == "goal"), None)
        self.top_level = 2 if first is None else max(2, self.blocks[first].level)

    def sections(self, name: str) -> list[TaskSection]:
        """Those at the top, or else the shallowest. A deeper `Status` is about something else."""
        levels = {i: self.blocks[i].level for i, found in self._names.items() if found == name}
        deepest = self.top_level
        if name != "status":
            deepest = max(deepest, min(levels.values(), default=0))
        return [self.section_at(index) for index, level in levels.items() if level <= deepest]

    def section_at(self, index: int) -> TaskSection:
        after = range(index + 1, len(self.blocks))
        stop = next((i for i in after if i in self._names and self._ends(index, i)), None)
        end = len(self.lines) if stop is None else self.blocks[stop].start
        return TaskSection(self.blocks[index], self.blocks[index + 1 : stop], end)

    def _ends(self, opening: int, index: int) -> bool:
        heading = self.blocks[index]
        if self._names.get(opening) == "status":  # it is rewritten, so it takes in only its own
            return not re.fullmatch(_UNDER_STATUS, split_label(heading.text)[0])
        is_section = bool(self._names[index]) and heading.level <= self.top_level
        return (
            is_section or opening not in self._names or heading.level <= self.blocks[opening].level
        )


def _with_underlines_settled(blocks: list[MarkdownBlock]) -> list[MarkdownBlock]:
    """Among `##` headings, dashes straight under a sentence are meant as a rule."""
    uses_hashes = any(b.kind == "heading" and section_name(b) == "goal" for b in blocks)

    def settled(block: MarkdownBlock) -> MarkdownBlock:
        is_name = "\n" not in block.text and (section_name(block) or block.level == 1)
        if is_name or not uses_hashes:
            return evolve(block, kind="heading")
        return evolve(block, kind="paragraph", level=0)

    return [settled(block) if block.kind == "underlined" else block for block in blocks]
