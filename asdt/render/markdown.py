"""Lays out a payload as Markdown in which nothing that it says becomes markup."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from asdt.contracts.text import escape_unprintable

_CODE_SPAN = r"((?<![`\\])`[^`]+`(?!`))"
_INLINE_MARKUP = re.compile(_CODE_SPAN + r"|[\\`*\[\]<~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_HTML_OR_LINK = re.compile(_CODE_SPAN + r"|\\.|(<(?=[A-Za-z/!?])|(?<=\])[(:])")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+>#=:]))")
_ACTIVE_TOKENS = {"html_block", "html_inline", "image", "link_open"}
_INDENT = "  "


def markdown_line(value: object) -> str:
    """Only `code` keeps its meaning."""
    line = " ".join(escape_unprintable(value).split())
    line = _INLINE_MARKUP.sub(lambda found: found[1] or f"\\{found[0]}", line)
    return re.sub(r"(?<= )#(?=#*$)", r"\\#", _BLOCK_MARKUP.sub(r"\1\\", line))


def sanitize_markdown(markdown: str) -> str:
    """A document's headings, lists and code, with its HTML, links and images left as text."""
    from markdown_it import MarkdownIt

    original = escape_unprintable(markdown).strip("\n")
    blocks = MarkdownIt("commonmark", {"html": False}).parse(original)
    spans = [token.map for token in blocks if token.map and token.type in ("fence", "code_block")]
    code = {number for span in spans for number in range(*span)}
    text = "\n".join(
        line if number in code else _HTML_OR_LINK.sub(lambda m: f"\\{m[2]}" if m[2] else m[0], line)
        for number, line in enumerate(original.split("\n"))
    )
    # A parser has the last word, since a code span may be hiding in two lines or two cells.
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    if not _ACTIVE_TOKENS & {part.type for t in tokens for part in (t, *(t.children or ()))}:
        return text
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", original))])
    return f"{fence}text\n{original}\n{fence}"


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
