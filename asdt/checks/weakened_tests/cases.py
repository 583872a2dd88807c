"""Describes a test in a form that is the same for every language, and helps to parse one."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import TYPE_CHECKING

from attrs import frozen

from asdt.codemap.languages import find_nodes

if TYPE_CHECKING:
    from ast_grep_py import SgNode

Tokens = tuple[str, ...]
# Each mark, such as SKIPPED, with its condition. An empty condition means "always".
Marks = tuple[tuple[str, str], ...]

SKIPPED = "skipped"
EXPECTED_TO_FAIL = "expected to fail"
FOCUSED = "focused, so that the others are skipped"
_ASSERTION = re.compile(
    r"(?i)\b\w*?(?:assert|expect|verif|check|should|ensure|validate|compare)\w*+\s*+[(.!<`]"
    r"|\bassert\b|\bshould\b|\b(?:raises|warns|deprecated_call|fail\w*|throws|rejects|panic!?)\s*\("
    r"|\b(?:raise|throw)\b"
    r"|\b(?:t|st|tb|b|require)\.(?!log|skip|parallel|helper|run|temp|end\b)\w+\("
    r"|\(\s*[tb]\s*[,)]|\.unwrap\(|_match\w*\(|\.match\w*\("
)
_TRIVIAL_ASSERTION = re.compile(
    r"(?im)\bassert\w*+(?:\.ok)?[ (!]+(?:true|1|not false)\s*(?:\)|,|;|$)"
    r"|\bassert\w*+[ (!]+(\d+|true) *(?:==|,) *\1\s*(?:\)|$)|\bexpect\((?:true|\d+)\)"
)
_TOKEN = re.compile(r"""\w+|[^\w\s'"`,;()\\]""")
_EMPTY_STRING = re.compile(r"""(?<!["'\\])(["'])\1(?!["'])""")  # would otherwise have no token
_QUOTED = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_HASH_COMMENT_OR_STRING = re.compile(
    rf"""(?P<comment>#.*)|(?s:'''.*?(?:'''|\Z)|\"\"\".*?(?:\"\"\"|\Z))|{_QUOTED}"""
)
_SLASH_COMMENT_OR_STRING = re.compile(
    rf"(?P<comment>(?<!\\)//.*|(?<!\\)/\*(?s:.*?)(?:\*/|\Z))|`[^`]*+`|(?<![&<])(?:{_QUOTED})"
)

_BARE_RETURN = re.compile(r"return\s*(?:None|null|undefined|True|true|done\(\))?;?")
_SWALLOWING_HANDLER = re.compile(
    r"except(?:\s*:|.*\b(?:AssertionError|(?:Base)?Exception)\b)|catch\b(?!(?s:.*)\b(?:done|reject)\()"
)
_FUNCTION_KIND = re.compile(r"function|func_literal|method_|lambda")


@frozen(kw_only=True)
class Case:
    """One test, reduced to what is needed to compare two versions of it."""

    name: str
    groups: tuple[str, ...] = ()  # the enclosing classes or `describe` blocks
    body: tuple[str, ...] = ()  # tokens, so that formatting makes no difference
    lines: tuple[Tokens, ...] = ()  # the body, a line at a time
    table: tuple[Tokens, ...] = ()  # the parameter sets, if they are literals
    marks: Marks = ()
    asserts: bool = False
    early_returns: int = 0
    rows: int | None = None  # the number of parameter sets, if known
    is_collected: bool = True  # False in a class that the test runner would not look in


class ParsedTestFile:
    """A test file's syntax tree, with its text blanked out in several ways for searching.

    `string_kinds` and `branch_kinds` name the grammar's node kinds for string contents and for `if`
    and `try` statements.
    """

    def __init__(self, text: str, root: SgNode, string_kinds: str, branch_kinds: str) -> None:
        self.root = root
        self._without_comments = _blank_out(text, find_nodes(root, "comment"))
        self._without_strings = _blank_out(self._without_comments, find_nodes(root, string_kinds))
        cannot_fail = [node for node in find_nodes(root, branch_kinds) if self._cannot_fail(node)]
        self._able_to_fail = _blank_out(self._without_strings, cannot_fail)

    def code(self, node: SgNode) -> str:
        """Return a node's text without comments."""
        return self._without_comments[_span(node)]

    def bare_code(self, node: SgNode) -> str:
        """Return a node's text without comments or the contents of strings."""
        return self._without_strings[_span(node)]

    def early_returns(self, body: SgNode) -> int:
        """Count the returns that precede every assertion, or that always skip the rest."""
        body_span = _span(body)
        first_assertion = _ASSERTION.search(self._without_strings, body_span.start, body_span.stop)
        count = 0
        for node in find_nodes(body, "return_statement"):
            span = _span(node)
            ancestors = list(takewhile(lambda ancestor: ancestor != body, node.ancestors()))
            if any(_FUNCTION_KIND.search(ancestor.kind()) for ancestor in ancestors):
                continue
            if all(ancestor.kind() == "statement_list" for ancestor in ancestors):
                count += bool(self._without_strings[span.stop : body_span.stop].strip(" \t\n;}"))
            elif first_assertion and span.stop <= first_assertion.start():
                count += bool(_BARE_RETURN.fullmatch(self.bare_code(node)))
        return count

    def asserts(self, body: SgNode, helpers: set[str]) -> bool:
        """Return whether the body has an assertion that can fail, or names one of `helpers`."""
        code = self._able_to_fail[_span(body)]
        return has_assertion(code) or not helpers.isdisjoint(re.findall(r"\w+", code))

    def asserting_functions(self, kinds: str) -> set[str]:
        """Return the names of the functions that contain an assertion."""
        return {
            name.text()
            for node in find_nodes(self.root, kinds)
            if (name := node.field("name"))
            and (body := node.field("body") or _value_body(node))
            and has_assertion(self.bare_code(body))
        }

    def _cannot_fail(self, node: SgNode) -> bool:
        """Return whether the node is a branch never taken, or a `try` that swallows assertions."""
        if condition := node.field("condition"):
            is_dead = self.bare_code(condition).strip("()") in ("False", "false", "0")
            return is_dead and not node.field("alternative")
        handlers = [self.bare_code(child) for child in node.children() if "_clause" in child.kind()]
        return any(map(_SWALLOWING_HANDLER.match, handlers)) and not any(
            map(has_assertion, handlers)
        )


def tokenize(code: str) -> Tokens:
    return tuple(_TOKEN.findall(_EMPTY_STRING.sub(" \u2205 ", code)))


def tokenize_lines(code: str) -> tuple[Tokens, ...]:
    """Return the tokens of each logical line.

    A line continues while a bracket is open, since its short pieces would match almost anything.
    """
    lines: list[list[str]] = []
    depth = 0
    for line in re.sub("[{}]", " ", code).split("\n"):
        if depth <= 0:
            lines.append([])
            depth = 0
        lines[-1] += tokenize(line)
        depth += sum(map(line.count, "([")) - sum(map(line.count, ")]"))
    return tuple(map(tuple, filter(None, lines)))


def has_assertion(code: str) -> bool:
    return _ASSERTION.search(_TRIVIAL_ASSERTION.sub("", code)) is not None


def without_comments(text: str, language: str, *, keep_strings: bool = True) -> str:
    """Return the text with comments blanked out, and string contents too unless `keep_strings`."""

    def blank_out(match: re.Match[str]) -> str:
        if keep_strings and not match["comment"]:
            return match[0]
        return re.sub(r"[^\n]" if match["comment"] else r"[^\n'\"`]", " ", match[0])

    style = (
        _HASH_COMMENT_OR_STRING
        if language in ("python", "ruby", "elixir")
        else _SLASH_COMMENT_OR_STRING
    )
    return style.sub(blank_out, text)


def elements(node: SgNode | None) -> list[SgNode]:
    """Return the arguments of a call, or the items of a list."""
    children = node.children() if node else []
    return [child for child in children if child.is_named() and child.kind() != "comment"]


def count_rows(table: SgNode) -> int | None:
    """Return the length of a literal list, or None if the length is not known from the source."""
    if table.kind() not in ("list", "tuple", "array"):
        return None
    rows = elements(table)
    return None if any(row.text().startswith(("*", "...")) for row in rows) else len(rows)


def _value_body(declarator: SgNode) -> SgNode | None:
    value = declarator.field("value")
    return value.field("body") if value else None


def _span(node: SgNode) -> slice:
    node_range = node.range()
    return slice(node_range.start.index, node_range.end.index)


def _blank_out(text: str, nodes: list[SgNode]) -> str:
    parts, position = [], 0
    for span in map(_span, nodes):
        if span.start >= position:
            parts += [text[position : span.start], " " * (span.stop - span.start)]
            position = span.stop
    return "".join(parts) + text[position:]
