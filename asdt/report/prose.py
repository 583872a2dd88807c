"""Turns other people's text into HTML in which it is still only text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from asdt.contracts.text import escape_unprintable
from asdt.secrets import mask_secrets

MAX_TEXT = 20_000
_MAX_DOCUMENT = 100_000
_CODE_SPAN = re.compile(r"(?<!`)`([^`\n]{1,500})`(?!`)")
_HEADINGS_ABOVE = 3  # the page's own, around an artifact


def shown(value: object, limit: int = MAX_TEXT) -> str:
    """Masked before it is cut, since half a secret is not recognised."""
    text = escape_unprintable(mask_secrets(str(value)))
    more = len(text) - limit
    return f"{text[:limit]} [{counted(more, 'more character')} cut]" if more > 0 else text


def finalized(value: object) -> object:
    """Everything that a template prints passes through here, and is then escaped."""
    return value if isinstance(value, Markup | int | float) else shown(value)


def sentence(value: object) -> Markup:
    """Plain text, with what stands in backticks set as code."""
    return Markup(_CODE_SPAN.sub(r"<code>\1</code>", str(escape(shown(value)))))


def document(text: str) -> Markup:
    """Markdown without raw HTML, images or links: an address is shown, and never followed."""
    parser = _parser()
    tokens = parser.parse(shown(text, _MAX_DOCUMENT))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + _HEADINGS_ABOVE, 6)}"
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy forbids
    return Markup(escape_unprintable(parser.renderer.render(tokens, parser.options, {})))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default").disable(["link", "image", "autolink", "reference"])

    def code(_: object, tokens: Sequence[Token], index: int, *__: Any) -> str:
        return f"<pre>{escape(tokens[index].content)}</pre>"

    parser.add_render_rule("fence", code)
    return parser
