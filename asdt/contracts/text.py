"""Makes whatever a user, file or model wrote safe to show."""

import hashlib
import json
import re
from collections.abc import Iterable

# MERGED: Makes whatever a user, file or model wrote safe to show.


# Escapes and other controls, marks that reorder text, and half characters.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_unprintable(text: object) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], str(text).replace("\r\n", "\n"))


def without_whitespace(line: str) -> str:
    return "".join(line.split())


# MERGED: The one hash that asdt compares and names things by.


def digest(value: object) -> str:
    """A short, stable hash of JSON data."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:20]


_MAX_NAMED = 8


def join_first_few(items: Iterable[str], separator: str = ", ") -> str:
    named = list(items)
    more = f" and {len(named) - _MAX_NAMED} more" if named[_MAX_NAMED:] else ""
    return separator.join(named[:_MAX_NAMED]) + more
