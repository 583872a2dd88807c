"""Builds a source file from two versions: one, with the other's tests or its functions' bodies."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from asdt.codemap.languages import grammar_of, parse_code

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_Span = tuple[int, int]
_Spans = dict[tuple[str, ...], _Span]  # by the names of a definition and of those around it

_FUNCTION = re.compile(r"function|method|constructor")
_RUST_TEST = re.compile(r"#\[(cfg\((all\()?test\b|(\w+::)?test\b)")
_TESTS_IN_SOURCE = {
    "python": re.compile(r">>>"),
    "rust": re.compile(r"```|#\[(cfg|.*test)"),
    **dict.fromkeys(("tsx", "typescript"), re.compile(r"import\.meta\.vitest")),
}


def with_tests_of(path: str, code: bytes | None, tests: bytes | None) -> bytes | None:
    """Return one version of a source file, with the tests that another version has in it.

    Those are Rust's test modules, Vitest's blocks, and the doctests of Python and Rust.
    """
    sign = _TESTS_IN_SOURCE.get(grammar_of(path))
    if not (sign and code and tests and sign.search((code + tests).decode(errors="replace"))):
        return code
    if not (ours := _File.parse(path, code)) or not (theirs := _File.parse(path, tests)):
        return code
    wanted = [theirs.text[start:end] for start, end in theirs.test_blocks()]
    if wanted != [ours.text[start:end] for start, end in ours.test_blocks()]:
        rest, their_rest = (f.replaced(dict.fromkeys(f.test_blocks(), "")) for f in (ours, theirs))
        if rest.rstrip() == their_rest.rstrip():
            return tests
        ours = _File.parse(path, "\n\n".join([rest.rstrip(), *wanted]).encode() + b"\n") or ours
    return _mix(ours, theirs, _File.doc_comments, sign.search)


def with_bodies_of(path: str, code: bytes | None, bodies: bytes | None) -> bytes | None:
    """Return one version of a file, in which each function that another has is as it is there."""
    if not (ours := _File.parse(path, code)) or not (theirs := _File.parse(path, bodies)):
        return code
    return _mix(ours, theirs, _File.bodies, bool)


def _mix(
    ours: _File, theirs: _File, find: Callable[[_File], _Spans], matters: Callable[[str], object]
) -> bytes:
    given = {name: theirs.text[start:end] for name, (start, end) in find(theirs).items()}
    texts = {
        (start, end): given[name]
        for name, (start, end) in find(ours).items()
        if name in given and matters(given[name] + ours.text[start:end])
    }
    return ours.replaced(texts).encode()


class _File:
    def __init__(self, text: str, root: SgNode, grammar: str) -> None:
        self.text, self._root, self._grammar = text, root, grammar

    @classmethod
    def parse(cls, path: str, data: bytes | None) -> _File | None:
        with suppress(UnicodeDecodeError):
            grammar = grammar_of(path)
            if data and grammar and (root := parse_code(data.decode(), grammar)):
                return cls(data.decode(), root, grammar)
        return None

    def replaced(self, texts: dict[_Span, str]) -> str:
        text = self.text
        for start, end in sorted(texts, reverse=True):
            text = text[:start] + texts[start, end] + text[end:]
        return text

    def bodies(self) -> _Spans:
        """Return the body of each outermost function, from its first statement."""
        spans = {}
        for name, node in self._definitions():
            if _FUNCTION.search(node.kind()) and (body := node.field("body")):
                start = self._docstring(body)[1] if self._grammar == "python" else _span(body)[0]
                spans[name] = start, _span(body)[1]
        return spans

    def doc_comments(self) -> _Spans:
        """Return where each definition's documentation is, or would be, with the space after it."""
        spans: _Spans = {(): self._docstring(self._root)} if self._grammar == "python" else {}
        for name, node in self._definitions():
            if self._grammar == "python" and (body := node.field("body")):
                spans[name] = self._docstring(body)
            elif self._grammar == "rust":
                start = end = _span(node)[0]
                above = node.prev()
                while above and above.text().startswith(("///", "#[")):
                    start = _span(above)[0]
                    end = start if above.kind() == "attribute_item" else end
                    above = above.prev()
                spans[name] = start, end
        if self._grammar == "rust" and (inner := re.search(r"(?m)(^//!.*\n)+|\Z", self.text)):
            spans[()] = inner.span() if inner[0] else (0, 0)
        return spans

    def test_blocks(self) -> Iterator[_Span]:
        start = None
        for node in self._root.children():
            if _RUST_TEST.match(node.text()) or node.text().startswith("if (import.meta.vitest"):
                start = _span(node)[0] if start is None else start
            if start is not None and node.kind() not in ("attribute_item", "line_comment"):
                yield start, _span(node)[1]
                start = None

    def _docstring(self, block: SgNode) -> _Span:
        statements = [n for n in block.children() if n.kind() != "comment"] or [block]
        first, start = statements[0], _span(statements[0])[0]
        if first.kind() != "expression_statement" or first.children()[0].kind() != "string":
            return start, start
        return start, _span(statements[1])[0] if statements[1:] else _span(first)[1]

    def _definitions(self) -> Iterator[tuple[tuple[str, ...], SgNode]]:
        """Yield each node that has a body and is not inside a function, with its full name."""
        seen: set[tuple[str, ...]] = set()
        pending: list[tuple[tuple[str, ...], SgNode]] = [((), self._root)]
        while pending:
            name, node = pending.pop()
            fields = (
                ("trait", "type") if node.kind() == "impl_item" else ("receiver", "name", "key")
            )
            name += tuple(found.text() for found in map(node.field, fields) if found)
            if node.field("body"):
                while name in seen or not name:  # an overload, a setter, or one with no name
                    name += ("another",)
                seen.add(name)
                yield name, node
            if not (node.field("body") and _FUNCTION.search(node.kind())):
                pending += [(name, child) for child in node.children()[::-1] if child.is_named()]


def _span(node: SgNode) -> _Span:
    return node.range().start.index, node.range().end.index
