"""The tests in a Python file, with whatever skips each one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING

from asdt.checks.weakened_tests.cases import (
    EXPECTED_TO_FAIL,
    SKIPPED,
    Case,
    Marks,
    ParsedTestFile,
    elements,
    lines_of,
    rows_in,
    tokens,
)
from asdt.codemap.languages import field_text, find_nodes

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_SKIP = re.compile(
    r"(?:(?:.*\.)?(?:pytest|mark|unittest|self|cls|case|nose)\.)?"
    r"(?:(?P<fails>xfail|expectedFailure)|(?P<always>skip|skipTest|SkipTest|skip\.Exception)"
    r"|(?P<sometimes>skipif|skipIf\w*|skipUnless\w*|importorskip))"
)
_MAY_SKIP = re.compile(r"(?i)skip|xfail|expectedFailure")
_IMPORTED_SKIP = re.compile(
    r"(?i)@(?:\w+\.)*(\w*(?:skip|xfail)\w*|(?:requires?|needs)_\w+|nottest)"
)
_SET_UP = re.compile(r"(?i)(?:async)?set_?up(?:_?(?:class|module|method|function))?")
_DEFINITIONS = ("function_definition", "class_definition", "decorated_definition")
_BRANCHES = ("if_statement", "except_clause", "conditional_expression", "case_clause")


class PythonTests:
    def __init__(self, text: str, root: SgNode) -> None:
        self._source = ParsedTestFile(text, root, "string_content", "if_statement try_statement")
        self._helpers = self._source.asserting("function_definition")
        self._renamed = {
            field_text(each, "alias"): field_text(each, "name")
            for each in find_nodes(root, "aliased_import")
        }
        self._skipping: dict[str, Marks] = {}
        for node in find_nodes(root, "assignment function_definition"):
            name = field_text(node, "left") or field_text(node, "name")
            if not name.startswith("test") and (marks := self._marks(node, unless=name)):
                self._skipping[name] = marks
        self._bases = set(re.findall(r"\w+", " ".join(re.findall(r"class \w+\((.*)", text))))

    def cases(self) -> list[Case]:
        # A later definition of a name replaces the earlier one.
        found = self._cases_in(self._source.root, (), (), is_collected=True)
        return list({(each.groups, each.name): each for each in found}.values())

    def _cases_in(
        self, block: SgNode, groups: tuple[str, ...], marks: Marks, *, is_collected: bool
    ) -> Iterator[Case]:
        statements = list(_statements(block))
        marks += tuple(mark for each in statements for mark in self._shared_marks(each))
        for statement in statements:
            node = statement.field("definition") or statement
            name, body = field_text(node, "name"), node.field("body")
            if statement.kind() not in _DEFINITIONS or not body:
                continue
            decorators = [each for each in statement.children() if each.kind() == "decorator"]
            own = marks + self._decorations(decorators) + _dead_branch(statement)
            if node.kind() == "class_definition":
                bases = field_text(node, "superclasses").strip("()") not in ("", "object")
                is_found = name.startswith("Test") or bases or name in self._bases
                yield from self._cases_in(body, (*groups, name), own, is_collected=is_found)
            elif name.startswith("test") and not any(map(_is_fixture, decorators)):
                code, tables = self._code(body), _tables(decorators)
                yield Case(
                    name=name,
                    groups=groups,
                    body=tokens(code),
                    lines=lines_of(code),
                    table=tuple(tokens(row.text()) for each in tables for row in elements(each)),
                    marks=own + self._marks(node),
                    asserts=self._source.asserts(body, self._helpers - {name}),
                    early_returns=self._source.early_returns(body),
                    rows=_rows(tables),
                    is_collected=is_collected,
                )

    def _code(self, body: SgNode) -> str:
        parts = [each for each in body.children() if not _does_nothing(each)]
        return "\n".join(map(self._source.code, parts))

    def _shared_marks(self, statement: SgNode) -> Marks:
        """What a statement in a module or a class does to all of the tests there."""
        node = statement.field("definition") or statement
        code = self._source.bare(statement)
        if node.kind() == "function_definition":
            is_automatic = _SET_UP.fullmatch(field_text(node, "name")) or "autouse=True" in code
            return self._marks(node, unless=field_text(node, "name")) if is_automatic else ()
        if re.match(r"__test__\s*=\s*False", code):
            return ((SKIPPED, ""),)
        is_alias = re.match(r"(?!pytestmark)\w+\s*[=:]", code) and "importorskip" not in code
        if is_alias or node.kind() == "class_definition" or "import_" in node.kind():
            return ()
        return self._marks(statement, unless="pytestmark")

    def _decorations(self, decorators: list[SgNode]) -> Marks:
        marks: Marks = ()
        for each in decorators:
            imported = _IMPORTED_SKIP.match(each.text())
            marks += self._marks(each) or (((SKIPPED, imported[1]),) if imported else ())
        return marks

    def _marks(self, node: SgNode, unless: str = "") -> Marks:
        code = self._source.bare(node)
        names = set(re.findall(r"(?:(?<=self\.)|(?<![.\w]))\w+", code)) - {unless}
        marks = [mark for name in sorted(names) for mark in self._skipping.get(name, ())]
        if _MAY_SKIP.search(code) or not names.isdisjoint(self._renamed):
            marks += filter(None, map(self._mark, find_nodes(node, "attribute identifier")))
        return tuple(dict.fromkeys(marks))

    def _mark(self, node: SgNode) -> tuple[str, str] | None:
        first, dot, rest = node.text().partition(".")
        found = _SKIP.fullmatch(self._renamed.get(first, first) + dot + rest)
        parent = node.parent()
        if not found or not parent or parent.kind() == "attribute":
            return None
        if not dot and parent.kind() not in ("call", "decorator", "raise_statement"):
            return None  # a variable that happens to be called `skip`
        given = elements(parent.field("arguments"))
        condition = ""
        if given and not found["always"]:
            is_reason = found["fails"] and given[0].kind() in ("string", "keyword_argument")
            condition = "" if is_reason else self._source.code(given[0])
        if branch := next((each for each in node.ancestors() if each.kind() in _BRANCHES), None):
            condition += field_text(branch, "condition") or "sometimes"
        condition = "" if condition in ("True", "1") else " ".join(tokens(condition))
        return (EXPECTED_TO_FAIL if found["fails"] else SKIPPED, condition)


def _statements(block: SgNode) -> Iterator[SgNode]:
    """A module's or class's statements, with those under `if`, `try` and `with`."""
    waiting = block.children()[::-1]
    while waiting:
        node = waiting.pop()
        if re.fullmatch(r"(if|try|with)_statement|\w+_clause|block", node.kind()):
            waiting += node.children()[::-1]
        elif node.kind().endswith(("_statement", "_definition")):
            yield node


def _dead_branch(node: SgNode) -> Marks:
    is_dead = any(field_text(each, "condition") in ("False", "0") for each in node.ancestors())
    return ((SKIPPED, ""),) if is_dead else ()


def _is_fixture(decorator: SgNode) -> bool:
    return re.match(r"@[\w.]*fixture\b", decorator.text()) is not None


def _does_nothing(statement: SgNode) -> bool:
    first = statement.child(0)
    return first is None or first.kind() in ("string", "ellipsis", "pass")


def _tables(decorators: list[SgNode]) -> list[SgNode | None]:
    calls = [
        each.find(kind="argument_list") for each in decorators if ".parametrize(" in each.text()
    ]
    return [given[1] if len(given) > 1 else None for given in map(elements, calls)]


def _rows(tables: list[SgNode | None]) -> int | None:
    counts = [rows_in(table) if table else None for table in tables]
    return prod(each or 0 for each in counts) if counts and None not in counts else None
