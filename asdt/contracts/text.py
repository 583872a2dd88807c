"""Small helpers for text: escaping, listing and hashing."""

import hashlib
import json
import re
from collections.abc import Iterable

# Escape and other control characters, marks that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MENTION = re.compile(r"(?<![\w`])@(?=\w)")
_CLOSING_KEYWORD = re.compile(
    r"(?i)\b(clos(?:e[sd]?)|fix(?:e[sd])?|resolve[sd]?):?\s+"
    r"(?=(?:[\w.-]+/[\w.-]+)?#\d|gh-\d|https?://\S+/(?:issues|pull)/\d)"
)
_MAX_NAMED = 8


def escape_unprintable(text: object) -> str:
    """Make text that a user, file or model wrote safe to show."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text).replace("\r\n", "\n"))


def defuse_references(text: str) -> str:
    """Reword plain text, such as a title, so that a forge mentions nobody and closes no issue."""
    return defuse_closing_keywords(_MENTION.sub("@ ", text))


def defuse_closing_keywords(text: str) -> str:
    return _CLOSING_KEYWORD.sub(r"\1 issue ", text)


def without_whitespace(line: str) -> str:
    return "".join(line.split())


def digest(value: object) -> str:
    """Return a short, stable hash of JSON data. asdt compares and names things by this hash."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:20]


def join_first_few(items: Iterable[str], separator: str = ", ") -> str:
    all_items = list(items)
    more = f" and {len(all_items) - _MAX_NAMED} more" if all_items[_MAX_NAMED:] else ""
    return separator.join(all_items[:_MAX_NAMED]) + more


def dollars(amount: float) -> str:
    """Write an amount of US dollars, with two more places if it is small."""
    if 0 < amount < 0.0001:
        return "under $0.0001"
    return (
        f"${amount:,.2f}" if amount >= 1 else f"${amount:.4f}".removesuffix("0").removesuffix("0")
    )
