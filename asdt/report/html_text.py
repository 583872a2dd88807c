"""Template filters that put untrusted text into HTML, masked and unable to act as markup."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from asdt.contracts.text import escape_unprintable
from asdt.secrets import mask_secrets

_MAX_TEXT_CHARS = 20_000
_MAX_MARKDOWN_CHARS = 100_000
_CODE_SPAN = re.compile(r"(?<!`)`([^`\n]{1,500})`(?!`)")
_HEADING_OFFSET = 3  # the page's own h1 to h3 surround an artifact


def safe_text(value: object, limit: int = _MAX_TEXT_CHARS) -> str:
    """Return the value as printable text, with secrets masked and at most `limit` characters."""
    # Mask before cutting, since half a secret is not recognised.
    text = escape_unprintable(mask_secrets(str(value)))
    excess = len(text) - limit
    return f"{text[:limit]} [{pluralize(excess, 'more character')} cut]" if excess > 0 else text


def finalize(value: object) -> object:
    """Apply `safe_text` to everything that a template prints. Jinja then escapes the result."""
    return value if isinstance(value, Markup | int | float) else safe_text(value)


def text_to_html(value: object) -> Markup:
    """Escape plain text, and turn `backticks` into code elements."""
    return Markup(_CODE_SPAN.sub(r"<code>\1</code>", str(escape(safe_text(value)))))


def markdown_to_html(text: str, heading_offset: int = _HEADING_OFFSET) -> Markup:
    """Render Markdown, leaving raw HTML, images and links as text."""
    parser = _markdown_parser()
    tokens = parser.parse(safe_text(text, _MAX_MARKDOWN_CHARS))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + heading_offset, 6)}"
        # Column alignment is an inline style, which the Content Security Policy forbids.
        token.attrs.pop("style", None)
    return Markup(escape_unprintable(parser.renderer.render(tokens, parser.options, {})))


def pluralize(count: int, noun: str) -> str:
    """Return, for example, "1 file" or "1,200 files"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


@cache
def _markdown_parser() -> MarkdownIt:
    parser = MarkdownIt("js-default").disable(["link", "image", "autolink", "reference"])

    def render_fence(_: object, tokens: Sequence[Token], index: int, *__: Any) -> str:
        return f"<pre>{escape(tokens[index].content)}</pre>"

    parser.add_render_rule("fence", render_fence)
    return parser
