"""A test as the search for weakened ones sees it, whatever its language."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import TYPE_CHECKING

from attrs import frozen

from asdt.codemap.languages import find_nodes

if TYPE_CHECKING:
    from ast_grep_py import SgNode


# MERGED: A test as the search for weakened ones sees it, whatever its language.


Tokens = tuple[str, ...]
Marks = tuple[tuple[str, str], ...]  # what keeps a test from counting, and on what condition

SKIPPED = "skipped"
EXPECTED_TO_FAIL = "expected to fail"
FOCUSED = "focused, so that the others are skipped"
ASSERTION = re.compile(
    r"(?i)\b\w*?(?:assert|expect|verif|check|should|ensure|validate|compare)\w*+\s*+[(.!<`]"
    r"|\bassert\b|\bshould\b|\b(?:raises|warns|deprecated_call|fail\w*|throws|rejects|panic!?)\s*\("
    r"|\b(?:raise|throw)\b"
    r"|\b(?:t|st|tb|b|require)\.(?!log|skip|parallel|helper|run|temp|end\b)\w+\("
    r"|\(\s*[tb]\s*[,)]|\.unwrap\(|_match\w*\(|\.match\w*\("
)
_TRIVIAL = re.compile(
    r"(?im)\bassert\w*+(?:\.ok)?[ (!]+(?:true|1|not false)\s*(?:\)|,|;|$)"
    r"|\bassert\w*+[ (!]+(\d+|true) *(?:==|,) *\1\s*(?:\)|$)|\bexpect\((?:true|\d+)\)"
)
_TOKEN = re.compile(r"""\w+|[^\w\s'"`,;()\\]""")
_EMPTY_STRING = re.compile(r"""(?<!["'\\])(["'])\1(?!["'])""")  # would leave no token
_QUOTED = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_HASH_STYLE = re.compile(
    rf"""(?P<comment>#.*)|(?s:'''.*?(?:'''|\Z)|\"\"\".*?(?:\"\"\"|\Z))|{_QUOTED}"""
)
_SLASH_STYLE = re.compile(
    rf"(?P<comment>(?<!\\)//.*|(?<!\\)/\*(?s:.*?)(?:\*/|\Z))|`[^`]*+`|(?<![&<])(?:{_QUOTED})"
)


@frozen(kw_only=True)
class Case:
    name: str
    groups: tuple[str, ...] = ()  # the classes or `describe` blocks around it
    body: tuple[str, ...] = ()  # tokens, so that formatting makes no difference
    lines: tuple[Tokens, ...] = ()  # the body, a line at a time
    table: tuple[Tokens, ...] = ()  # its sets of parameters, where they are written out
    marks: Marks = ()
    asserts: bool = False
    early_returns: int = 0
    rows: int | None = None  # in its table of parameters, where that is written out
    is_collected: bool = True


def tokens(code: str) -> Tokens:
    return tuple(_TOKEN.findall(_EMPTY_STRING.sub(" \u2205 ", code)))


def lines_of(code: str) -> tuple[Tokens, ...]:
    """A line runs on while a bracket is open, since its pieces alone would match anything."""
    lines: list[list[str]] = []
    depth = 0
    for line in re.sub("[{}]", " ", code).split("\n"):
        if depth <= 0:
            lines.append([])
            depth = 0
        lines[-1] += tokens(line)
        depth += sum(map(line.count, "([")) - sum(map(line.count, ")]"))
    return tuple(map(tuple, filter(None, lines)))


def has_assertion(code: str) -> bool:
    return ASSERTION.search(_TRIVIAL.sub("", code)) is not None


def without_comments(text: str, language: str, *, strings: bool = True) -> str:
    """The text with spaces for its comments, and for what its strings hold unless `strings`."""

    def blanked(match: re.Match[str]) -> str:
        if strings and not match["comment"]:
            return match[0]
        return re.sub(r"[^\n]" if match["comment"] else r"[^\n'\"`]", " ", match[0])

    style = _HASH_STYLE if language in ("python", "ruby", "elixir") else _SLASH_STYLE
    return style.sub(blanked, text)


# MERGED: A parsed test file, and what every language's tests have in common.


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
