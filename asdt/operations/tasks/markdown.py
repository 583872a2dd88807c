"""Reads Markdown as blocks with line numbers, and escapes text that is written into Markdown."""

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


MAX_LINES = 20_000
_MAX_NESTING = 40
_MAX_UNCLOSED_FENCES = 3

# Common mistakes in pasted or hand-written Markdown. No fix changes a line number.
_FIXES = {
    r"\x1b\[[0-9;]*m": "",  # terminal colours
    r"[\u00a0\u3000]": " ",  # special spaces
    r"(?m)^(#{2,6})(?=[^\W\d])": r"\1 ",  # a heading with no space
    r"(?m)^( *)[•◦] ?": r"\1- ",  # a typographic bullet
}


@frozen
class MarkdownBlock:
    """One block of a Markdown file.

    An "item" is the first paragraph under a bullet. An "underlined" block has `---` or `===` below
    it, and so may be a heading or a paragraph before a horizontal rule.
    """

    kind: Literal["heading", "underlined", "item", "paragraph", "code"]
    text: str
    start: int  # lines count from 0, and `end` is the first line after the block
    end: int
    level: int = 0  # of a heading, or how many list items enclose the block


def read_blocks(text: str, file: Path) -> list[MarkdownBlock]:
    """Return the blocks of `text`, without comments. `file` is only for error messages."""
    if text.count("\n") > MAX_LINES:
        raise ConfigError(f"{file}: over the limit of {MAX_LINES:,} lines; make it smaller")
    for mistake, fix in _FIXES.items():
        text = re.sub(mistake, fix, text)
    lines = text.split("\n")
    for _ in range(_MAX_UNCLOSED_FENCES + 1):
        tokens = _parser().parse("\n".join(lines) + "\n")
        fence_line = next((t.map[0] for t in tokens if t.map and _is_unclosed_fence(t)), None)
        if fence_line is None:
            return list(_to_blocks(tokens, file))
        lines[fence_line] = ""  # the fence would hide every section after it
    raise ConfigError(f"{file}:{(fence_line or 0) + 1}: this code fence is never closed; close it")


def without_comments(text: str) -> str:
    return re.sub(r"(?s)(?<![\\`])<!--(?:(?!<!--).)*?-->", "", text)


def escape_markdown(text: str) -> str:
    """Return `text` as one line that cannot start a heading, list, fence, image or HTML tag."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    line = re.sub(r"\\+|<(?=[A-Za-z/!?])|(?<=!)\[", _escape_match, line)
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-#>+*=~_•◦[]|```))", r"\1\\", line)


def _escape_match(match: re.Match[str]) -> str:
    if match[0][0] != "\\":
        return f"\\{match[0]}"
    return match[0] * (2 if match.string.startswith("<", match.end()) else 1)


def _is_unclosed_fence(token: Token) -> bool:
    start, end = token.map or (0, 0)
    return token.type == "fence" and token.content.count("\n") == end - start - 1


def _to_blocks(tokens: list[Token], file: Path) -> Iterator[MarkdownBlock]:
    list_depth = quote_depth = 0
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        list_depth += token.nesting * (token.tag == "li")
        quote_depth += token.nesting * (token.tag == "blockquote")
        if token.level >= _MAX_NESTING:
            raise ConfigError(f"{file}:{start + 1}: lists or quotes nest too deeply; flatten them")
        if token.type == "html_block" and "-->" not in token.content:
            raise ConfigError(f"{file}:{start + 1}: this comment is never closed; end it with -->")
        if token.type in ("fence", "code_block"):
            yield MarkdownBlock(
                "code", token.content, start + (token.type == "fence"), end, list_depth
            )
        elif token.type == "heading_open" and not quote_depth:
            text, level = without_comments(tokens[index + 1].content).strip(), int(token.tag[1])
            yield MarkdownBlock(
                "heading" if "#" in token.markup else "underlined", text, start, end, level
            )
        elif token.type in ("paragraph_open", "heading_open", "html_block"):
            is_item = index > 0 and tokens[index - 1].type == "list_item_open"
            if text := without_comments(token.content or tokens[index + 1].content).strip():
                yield MarkdownBlock(
                    "item" if is_item else "paragraph", text, start, end, list_depth
                )


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import html_block

    def parse_comment(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        """Parse only comments as HTML. A <details> must not hide the headings inside it."""
        is_comment = state.src.startswith("<!--", state.bMarks[line] + state.tShift[line])
        return is_comment and html_block(state, line, end, silent)

    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING + 4})
    parser.block.ruler.at("html_block", parse_comment, {"alt": ["paragraph", "blockquote"]})
    return parser.disable(["inline", "reference"])
