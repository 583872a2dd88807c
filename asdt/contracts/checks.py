"""A way to verify a piece of work, besides the project's validation."""

from typing import Literal

from attrs import frozen

CheckKind = Literal["validation", "command", "http", "browser", "manual"]


@frozen(kw_only=True)
class Check:
    kind: CheckKind = "validation"
    command: str = ""  # with "command"
    path: str = ""  # with "http" and "browser": on the project's own server, such as /login
    method: str = "GET"
    body: str = ""
    status: int = 200
    actions: tuple[str, ...] = ()  # with "browser": "click SELECTOR" or "fill SELECTOR = TEXT"
    expect: str = ""  # text that the response or page holds; with "manual", what a person checks
