"""Writes untrusted text and payloads as Markdown, so that their content cannot act as markup."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from asdt.contracts.text import escape_unprintable
from asdt.render.layout import Block, as_card, lay_out

# Group 1 of the next three patterns is a code span.
_CODE_SPAN = r"((?<![`\\])`[^`]+`(?!`))"
_INLINE_MARKUP = re.compile(_CODE_SPAN + r"|[\\`*\[\]<~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_HTML_OR_LINK = re.compile(_CODE_SPAN + r"|\\.|(<(?=[A-Za-z/!?])|(?<=\])[(:])")
_ESCAPE_OR_CODE_SPAN = re.compile(r"\\.|(`[^`]+`)")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+>#=:]))")
_UNSAFE_TOKENS = {"html_block", "html_inline", "image", "link_open"}
_INDENT = "  "


def markdown_line(value: object) -> str:
    """Return the value as one line of Markdown, with all markup escaped except `code` spans."""
    line = " ".join(escape_unprintable(value).split())
    line = _INLINE_MARKUP.sub(lambda match: match[1] or f"\\{match[0]}", line)
    line = _BLOCK_MARKUP.sub(r"\1\\", line)
    return re.sub(r"(?<= )#(?=#*$)", r"\\#", line)  # a heading would drop its trailing #s


def sanitize_markdown(markdown: str) -> str:
    """Turn a document's HTML, links and images into text. Headings, lists and code are kept."""
    from markdown_it import MarkdownIt

    original = escape_unprintable(markdown).strip("\n")
    blocks = MarkdownIt("commonmark", {"html": False}).parse(original)
    spans = [token.map for token in blocks if token.map and token.type in ("fence", "code_block")]
    code_lines = {number for span in spans for number in range(*span)}
    escaped = "\n".join(
        line if number in code_lines else _escape_html_and_links(line)
        for number, line in enumerate(original.split("\n"))
    )
    # Check the result with a parser: the patterns can misread a code span that crosses two lines
    # or two table cells. If anything unsafe is left, show the whole document as code.
    tokens = MarkdownIt("commonmark").enable("table").parse(escaped)
    types = {part.type for token in tokens for part in (token, *(token.children or ()))}
    return code_block(original) if types & _UNSAFE_TOKENS else escaped


def code_block(text: str) -> str:
    fence = backtick_fence(text, min_length=3)
    return f"{fence}text\n{text}\n{fence}"


def backtick_fence(text: str, *, min_length: int) -> str:
    """Return a run of backticks that is longer than any in the text."""
    return "`" * max([min_length, *(len(run) + 1 for run in re.findall("`+", text))])


def payload_sections(
    payload: Mapping[str, Any], schema: Mapping[str, Any], *, max_items: int | None = None
) -> Iterator[str]:
    """Yield a heading and then the content for each field, to be joined with blank lines."""
    for block in lay_out(payload, schema, max_items=max_items):
        yield f"## {markdown_line(block.label)}"
        if block.is_scalar:
            for paragraph in re.split(r"\n\s*\n", block.text.strip()):
                yield "  \n".join(map(markdown_line, paragraph.split("\n")))
        elif block.kind == "table":
            yield "\n".join(_table_lines(block))
        else:
            yield "\n".join(_bullet_lines(block))
        if block.left_out:
            yield f"And {block.left_out} more, which `asdt memory show` prints."


def list_as_markdown(items: list[Any], columns: Sequence[str]) -> str:
    """Draw a list as bullets or, if columns are named, as a table of those fields."""
    if columns:  # `lay_out` joins `file` and `line` into one cell
        kept = {*columns, *(["line"] if "file" in columns else [])}
        items = [
            {key: item[key] for key in item if key in kept} if isinstance(item, Mapping) else item
            for item in items
        ]
    for block in lay_out({"items": items}, {}, max_items=None):
        cells = {cell.key: cell for row in block.parts for cell in (*row.heading, *row.parts)}
        if not (shown := tuple(cells[key] for key in columns if key in cells)):
            return "\n".join(_bullet_lines(block))
        rows = tuple(evolve(row, parts=(*row.heading, *row.parts)) for row in block.parts)
        return "\n".join(_table_lines(evolve(block, columns=shown, parts=rows)))
    return "None."


def _table_lines(table: Block) -> Iterator[str]:
    yield _table_row(column.label for column in table.columns)
    yield "|" + "---|" * len(table.columns)
    for row in table.parts:
        cells = {cell.key: _cell_text(cell) for cell in row.parts}
        yield _table_row(cells.get(column.key, "") for column in table.columns)


def _cell_text(cell: Block) -> str:
    return cell.text if cell.is_scalar else ", ".join(map(_cell_text, cell.parts))


def _table_row(texts: Iterable[str]) -> str:
    # A pipe ends a cell even inside a code span, where `markdown_line` does not escape it.
    cells = (_ESCAPE_OR_CODE_SPAN.sub(_escape_pipes, markdown_line(text)) for text in texts)
    return f"| {' | '.join(cells)} |"


def _escape_pipes(match: re.Match[str]) -> str:
    return match[1].replace("|", "\\|") if match[1] else match[0]


def _bullet_lines(block: Block) -> Iterator[str]:
    """Draw a list or an object as bullets. The rows of a nested table are drawn as cards."""
    for number, part in enumerate(block.parts, 1):
        if block.kind == "fields":
            yield from _bullet(f"{markdown_line(part.label)}:", part)
        elif part.kind == "fields":
            card = as_card(part)
            yield from _bullet(_card_heading(card, number), card)
        else:
            yield from _bullet("" if part.is_scalar else f"**{number}**", part)


def _bullet(label: str, block: Block) -> Iterator[str]:
    yield "- " + f"{label} {markdown_line(block.text)}".strip()
    yield from (_INDENT + line for line in _bullet_lines(block))


def _card_heading(card: Block, number: int) -> str:
    """Return "**ID** TITLE (LABEL: BADGE)". With no id the title is bold, or else the number."""
    names = [markdown_line(part.text) for part in card.heading if part.kind != "badge"]
    first, *others = [name for name in names if name] or [str(number)]
    badges = [
        f"({markdown_line(part.label)}: {markdown_line(part.text)})"
        for part in card.heading
        if part.kind == "badge"
    ]
    return " ".join([f"**{first}**", *others, *badges])


def _escape_html_and_links(line: str) -> str:
    return _HTML_OR_LINK.sub(lambda match: f"\\{match[2]}" if match[2] else match[0], line)
