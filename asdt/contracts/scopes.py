"""Which files a piece of work may change."""

from typing import Literal

from attrs import frozen

PathClass = Literal["allowed", "ask before", "outside", "forbidden"]


@frozen(kw_only=True)
class Scope:
    """Patterns from the root, as written. An empty `allowed` permits whatever is not listed."""

    allowed: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    ask_before: tuple[str, ...] = ()
