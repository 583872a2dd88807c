"""A parsed test file, and what every language's tests have in common."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from asdt.workspace.codebase.syntax import nodes_of
from asdt.workspace.weakening_cases import ASSERTION, has_assertion

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_BARE_RETURN = re.compile(r"return\s*(?:None|null|undefined|True|true|done\(\))?;?")
_FUNCTION = re.compile(r"function|func_literal|method_|lambda")


class Source:
    def __init__(self, text: str, root: SgNode, string_kinds: str) -> None:
        self.root = root
        self._code = _blanked(text, nodes_of(root, "comment"))
        self._bare = _blanked(self._code, nodes_of(root, string_kinds))

    def code(self, node: SgNode) -> str:
        """A node's text without comments."""
        return self._code[_span(node)]

    def bare(self, node: SgNode) -> str:
        """A node's text without comments or what its strings hold."""
        return self._bare[_span(node)]

    def early_returns(self, body: SgNode) -> int:
        """How many returns come before all of a test's assertions, or always cut off the rest."""
        whole = _span(body)
        first = ASSERTION.search(self._bare, whole.start, whole.stop)
        count = 0
        for node in nodes_of(body, "return_statement"):
            span = _span(node)
            around = [each for each in node.ancestors() if _span(each).start > whole.start]
            if any(_FUNCTION.search(each.kind()) for each in around):
                continue
            if all(each.kind() == "statement_list" for each in around):
                count += bool(self._bare[span.stop : whole.stop].strip(" \t\n;}"))
            elif first and span.stop <= first.start():
                count += bool(_BARE_RETURN.fullmatch(self.bare(node)))
        return count

    def asserts(self, body: SgNode, helpers: set[str]) -> bool:
        """Whether it has an assertion, or names one of the `helpers` that have."""
        code = self.bare(body)
        return has_assertion(code) or not helpers.isdisjoint(re.findall(r"\w+", code))

    def asserting(self, kinds: str) -> set[str]:
        """The names of the functions that have an assertion."""
        return {
            name.text()
            for each in nodes_of(self.root, kinds)
            if (name := each.field("name"))
            and (body := each.field("body") or _value_body(each))
            and has_assertion(self.bare(body))
        }


def _value_body(declarator: SgNode) -> SgNode | None:
    value = declarator.field("value")
    return value.field("body") if value else None


def _span(node: SgNode) -> slice:
    place = node.range()
    return slice(place.start.index, place.end.index)


def _blanked(text: str, nodes: list[SgNode]) -> str:
    parts, position = [], 0
    for span in map(_span, nodes):
        if span.start >= position:
            parts += [text[position : span.start], " " * (span.stop - span.start)]
            position = span.stop
    return "".join(parts) + text[position:]
