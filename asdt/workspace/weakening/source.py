"""A parsed test file, and what every language's tests have in common."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import TYPE_CHECKING

from asdt.workspace.codebase.syntax import find_nodes
from asdt.workspace.weakening.cases import ASSERTION, has_assertion

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_BARE_RETURN = re.compile(r"return\s*(?:None|null|undefined|True|true|done\(\))?;?")
_SWALLOWING = re.compile(
    r"except(?:\s*:|.*\b(?:AssertionError|(?:Base)?Exception)\b)|catch\b(?!(?s:.*)\b(?:done|reject)\()"
)
_FUNCTION = re.compile(r"function|func_literal|method_|lambda")


class ParsedTestFile:
    def __init__(self, text: str, root: SgNode, string_kinds: str, branch_kinds: str) -> None:
        self.root = root
        self._code = _blanked(text, find_nodes(root, "comment"))
        self._bare = _blanked(self._code, find_nodes(root, string_kinds))
        idle = [each for each in find_nodes(root, branch_kinds) if self._cannot_fail(each)]
        self._effective = _blanked(self._bare, idle)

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
        for node in find_nodes(body, "return_statement"):
            span = _span(node)
            around = list(takewhile(lambda each: each != body, node.ancestors()))
            if any(_FUNCTION.search(each.kind()) for each in around):
                continue
            if all(each.kind() == "statement_list" for each in around):
                count += bool(self._bare[span.stop : whole.stop].strip(" \t\n;}"))
            elif first and span.stop <= first.start():
                count += bool(_BARE_RETURN.fullmatch(self.bare(node)))
        return count

    def asserts(self, body: SgNode, helpers: set[str]) -> bool:
        """Whether it has an assertion, or names one of the `helpers` that have."""
        code = self._effective[_span(body)]
        return has_assertion(code) or not helpers.isdisjoint(re.findall(r"\w+", code))

    def asserting(self, kinds: str) -> set[str]:
        """The names of the functions that have an assertion."""
        return {
            name.text()
            for each in find_nodes(self.root, kinds)
            if (name := each.field("name"))
            and (body := each.field("body") or _value_body(each))
            and has_assertion(self.bare(body))
        }

    def _cannot_fail(self, node: SgNode) -> bool:
        """Whether it is a branch that is never taken, or a `try` that swallows assertions."""
        if condition := node.field("condition"):
            is_dead = self.bare(condition).strip("()") in ("False", "false", "0")
            return is_dead and not node.field("alternative")
        handlers = [self.bare(each) for each in node.children() if "_clause" in each.kind()]
        return any(map(_SWALLOWING.match, handlers)) and not any(map(has_assertion, handlers))


def elements(node: SgNode | None) -> list[SgNode]:
    """The arguments of a call, or the items of a list."""
    children = node.children() if node else []
    return [each for each in children if each.is_named() and each.kind() != "comment"]


def rows_in(table: SgNode) -> int | None:
    """The length of a list that is written out in full."""
    if table.kind() not in ("list", "tuple", "array"):
        return None
    rows = elements(table)
    return None if any(each.text().startswith(("*", "...")) for each in rows) else len(rows)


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
