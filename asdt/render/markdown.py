"""Writes untrusted text and payloads as Markdown, so that their content cannot act as markup."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from asdt.contracts.text import escape_unprintable

# Group 1 of the next two patterns is a code span, which is left as it is.
_CODE_SPAN = r"((?<![`\\])`[^`]+`(?!`))"
_INLINE_MARKUP = re.compile(_CODE_SPAN + r"|[\\`*\[\]<~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_HTML_OR_LINK = re.compile(_CODE_SPAN + r"|\\.|(<(?=[A-Za-z/!?])|(?<=\])[(:])")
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


def payload_sections(payload: Mapping[str, Any], schema: Mapping[str, Any]) -> Iterator[str]:
    for label, value, described in _fields(payload, schema):
        yield f"## {label}"
        if isinstance(value, dict | list):
            yield "\n".join(_bullets(value, described))
        else:
            paragraphs = re.split(r"\n\s*\n", str(value).strip())
            yield from ("  \n".join(map(markdown_line, each.split("\n"))) for each in paragraphs)


def _bullets(value: dict[str, Any] | list[Any], schema: Mapping[str, Any]) -> Iterator[str]:
    if isinstance(value, dict):
        for label, item, described in _fields(value, schema):
            yield from _bullet(f"{label}:", item, described)
        return
    for number, item in enumerate(value, 1):
        label = f"**{number}**" if isinstance(item, dict | list) else ""
        if isinstance(item, dict) and isinstance(item.get("id"), str) and item["id"].strip():
            label, item = f"**{markdown_line(item['id'])}**", {**item, "id": None}
        yield from _bullet(label, item, _part(schema, "items"))


def _bullet(label: str, value: object, schema: Mapping[str, Any]) -> Iterator[str]:
    if isinstance(value, dict | list):
        yield f"- {label}"
        yield from (_INDENT + line for line in _bullets(value, schema))
    else:
        yield "- " + f"{label} {markdown_line(value)}".strip()


def _fields(
    data: Mapping[str, Any], schema: Mapping[str, Any]
) -> Iterator[tuple[str, Any, Mapping[str, Any]]]:
    """In the schema's order and under its titles, then whatever it does not describe."""
    properties = _part(schema, "properties")
    for key in dict.fromkeys([*properties, *data]):
        if data.get(key) not in (None, "", [], {}):
            described = _part(properties, key)
            name = str(described.get("title") or key.replace("_", " "))
            yield markdown_line(name[:1].upper() + name[1:]), data[key], described


def _part(schema: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    part = schema.get(key)
    return part if isinstance(part, Mapping) else {}


def _escape_html_and_links(line: str) -> str:
    return _HTML_OR_LINK.sub(lambda match: f"\\{match[2]}" if match[2] else match[0], line)
