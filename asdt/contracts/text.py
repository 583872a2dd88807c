"""Makes whatever a user, file or model wrote safe to show."""

import re

# Escapes and other controls, marks that reorder text, and half characters.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_unprintable(text: object) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], str(text).replace("\r\n", "\n"))


def without_whitespace(line: str) -> str:
    return "".join(line.split())
