"""Reads the blocks of a task or a plan with their lines, and writes text that stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from attrs import frozen

from asdt.contracts.errors import ConfigError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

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
