"""Read the links, anchors and paths in a Markdown page."""

import re
from collections import Counter
from contextlib import suppress
from html.parser import HTMLParser
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .pages import PROSE_AROUND_PATH, Page, Reference

_PARSER = MarkdownIt("commonmark", {"store_labels": True}).enable("table")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n(?=[\w#]).*?\n\1\n", re.DOTALL)
_TITLE = re.compile(r"^title\s?[:=] *(.+)", re.MULTILINE)
_EXPLICIT_ID = re.compile(r"\{(?::|/\*)? ?#([\w.:-]+)|^\(([\w.:-]+)\)=$", re.MULTILINE)
_HEADING_ATTRIBUTES = re.compile(r"\{[^{}]*\}$")
_ADDS_HEADINGS = re.compile(
    r"^ *(?:::: \w|-+8<-+|\{!|\{% *include|\{\{[#<%]|<!-- ?@include|`+\{(?:include|eval-rst|auto)"
    r"|import .{1,200}\.mdx?['\"])",
    re.MULTILINE,
)


def read_markdown(path: str, text: str) -> Page:
    page = Page(path, has_all_anchors=not _ADDS_HEADINGS.search(text))
    if front_matter := _FRONT_MATTER.match(text):
        page.has_front_matter = True
        page.title = title[1].strip("\"' ") if (title := _TITLE.search(front_matter[0])) else ""
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    before, _, table = text.partition("<!-- ALL-CONTRIBUTORS-LIST:START")
    table, end, after = table.partition("ALL-CONTRIBUTORS-LIST:END -->")
    if end:  # a bot writes this table, with anchors that are not meant to lead anywhere
        text = before + "\n" * table.count("\n") + after
    for in_braces, in_brackets in _EXPLICIT_ID.findall(text):
        page.add_anchor(in_braces or in_brackets)
        page.labels.add((in_braces or in_brackets).lower())
    parser_env: dict[str, Any] = {}
    slugs: Counter[str] = Counter()
    line, in_heading = 1, False
    for token in _PARSER.parse(text, parser_env):
        line = token.map[0] + 1 if token.map else line
        if token.type == "html_block":
            _read_html(page, token.content, line)
        elif token.type == "inline":
            _read_inline(page, token, line, parser_env.get("references", {}))
            if in_heading:
                _add_heading(page, token, slugs)
        in_heading = token.type == "heading_open"
    return page


def _add_heading(page: Page, heading: Token, slugs: Counter[str]) -> None:
    parts = (t.content for t in heading.children or () if t.type in ("text", "code_inline"))
    heading_text = _HEADING_ATTRIBUTES.sub("", "".join(parts)).strip()
    page.title = page.title or heading_text
    slug = re.sub(r"[^\w -]", "", heading_text.lower()).replace(" ", "-")
    page.add_anchor(f"{slug}-{slugs[slug]}" if slugs[slug] else slug)
    slugs[slug] += 1


def _read_inline(page: Page, block: Token, line: int, definitions: dict[str, Any]) -> None:
    in_link, offset = False, 0
    for token in block.children or ():
        if token.type in ("link_open", "image"):
            target = str(token.attrs.get("href", token.attrs.get("src")))
            label = token.meta.get("label", "")
            target_line = definitions[label]["map"][0] + 1 if label in definitions else line
            if not label.startswith("^"):  # a one-word footnote looks like a definition
                is_image = token.type == "image"
                page.references.append(
                    Reference("image" if is_image else "link", target, target_line)
                )
        elif token.type == "code_inline" and not in_link:
            prose = block.content[max(0, offset - PROSE_AROUND_PATH) : offset + PROSE_AROUND_PATH]
            page.add_inline_code(token.content, line, prose)
        elif token.type == "html_inline":
            _read_html(page, token.content, line)
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        line += token.content.count("\n") + token.type.endswith("break")
        offset += len(token.content)


def _read_html(page: Page, html: str, line: int) -> None:
    with suppress(AssertionError):  # HTMLParser raises this on a malformed declaration
        _HtmlReader(page, line).feed(html)


class _HtmlReader(HTMLParser):
    def __init__(self, page: Page, first_line: int) -> None:
        super().__init__()
        self._page, self._first_line = page, first_line

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line = self._first_line + self.getpos()[0] - 1
        for name, value in attrs:
            if value and name in ("id", "name"):
                self._page.add_anchor(value)
            elif value and (tag, name) in (("a", "href"), ("img", "src")):
                reference = Reference("link" if tag == "a" else "image", value, line)
                self._page.references.append(reference)
