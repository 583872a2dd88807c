"""One representation for the elements of HTML, templates and JSX."""

import re
from collections.abc import Iterator

from attrs import Factory, define

COMPUTED = "\ue000"  # placeholder for text that an expression supplies
_MAX_LEVELS = 60


@define(eq=False)
class Element:
    tag: str  # lower case for a built-in HTML element
    line: int
    parent: "Element | None"
    attributes: dict[str, str] = Factory(dict)  # keyed by the HTML name, in every dialect
    has_spread: bool = False  # may get more attributes at run time, as with {...props}
    has_text: bool = False
    is_replaced: bool = False  # the template puts other markup in its place, as with th:replace
    children: "list[Element]" = Factory(list)

    def __attrs_post_init__(self) -> None:
        if self.parent:
            self.parent.children.append(self)

    @property
    def is_component(self) -> bool:
        return not re.fullmatch(r"[a-z][a-z0-9]*", self.tag)

    def value(self, name: str) -> str:
        return self.attributes.get(name, "").strip()

    def ancestors(self) -> Iterator["Element"]:
        element = self.parent
        for _ in range(_MAX_LEVELS):
            if element is None:
                return
            yield element
            element = element.parent
