"""Finds the tests in a Python file, and the marks that skip them."""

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
    count_rows,
    elements,
    tokenize,
    tokenize_lines,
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
        self._helpers = self._source.asserting_functions("function_definition")
        self._import_aliases = {
            field_text(alias, "alias"): field_text(alias, "name")
            for alias in find_nodes(root, "aliased_import")
        }
        self._marks_by_name: dict[str, Marks] = {}
        for node in find_nodes(root, "assignment function_definition"):
            name = field_text(node, "left") or field_text(node, "name")
            if not name.startswith("test") and (marks := self._marks_in(node, ignoring=name)):
                self._marks_by_name[name] = marks
        self._base_classes = set(re.findall(r"\w+", " ".join(re.findall(r"class \w+\((.*)", text))))

    def cases(self) -> list[Case]:
        # A later definition of a name replaces the earlier one.
        cases = self._cases_in(self._source.root, (), (), is_collected=True)
        return list({(case.groups, case.name): case for case in cases}.values())

    def _cases_in(
        self, block: SgNode, groups: tuple[str, ...], marks: Marks, *, is_collected: bool
    ) -> Iterator[Case]:
        statements = list(_statements(block))
        marks += tuple(mark for statement in statements for mark in self._group_marks(statement))
        for statement in statements:
            node = statement.field("definition") or statement
            name, body = field_text(node, "name"), node.field("body")
            if statement.kind() not in _DEFINITIONS or not body:
                continue
            decorators = [child for child in statement.children() if child.kind() == "decorator"]
            own_marks = marks + self._decorator_marks(decorators) + _dead_branch_marks(statement)
            if node.kind() == "class_definition":
                has_bases = field_text(node, "superclasses").strip("()") not in ("", "object")
                is_test_class = name.startswith("Test") or has_bases or name in self._base_classes
                yield from self._cases_in(
                    body, (*groups, name), own_marks, is_collected=is_test_class
                )
            elif name.startswith("test") and not any(map(_is_fixture, decorators)):
                code, tables = self._body_code(body), _parameter_tables(decorators)
                yield Case(
                    name=name,
                    groups=groups,
                    body=tokenize(code),
                    lines=tokenize_lines(code),
                    table=tuple(
                        tokenize(row.text()) for table in tables for row in elements(table)
                    ),
                    marks=own_marks + self._marks_in(node),
                    asserts=self._source.asserts(body, self._helpers - {name}),
                    early_returns=self._source.early_returns(body),
                    rows=_count_parameter_sets(tables),
                    is_collected=is_collected,
                )

    def _body_code(self, body: SgNode) -> str:
        parts = [child for child in body.children() if not _does_nothing(child)]
        return "\n".join(map(self._source.code, parts))

    def _group_marks(self, statement: SgNode) -> Marks:
        """Return the marks that a statement in a module or class puts on every test there."""
        node = statement.field("definition") or statement
        code = self._source.bare_code(statement)
        if node.kind() == "function_definition":
            is_automatic = _SET_UP.fullmatch(field_text(node, "name")) or "autouse=True" in code
            return self._marks_in(node, ignoring=field_text(node, "name")) if is_automatic else ()
        if re.match(r"__test__\s*=\s*False", code):
            return ((SKIPPED, ""),)
        is_alias = re.match(r"(?!pytestmark)\w+\s*[=:]", code) and "importorskip" not in code
        if is_alias or node.kind() == "class_definition" or "import_" in node.kind():
            return ()
        return self._marks_in(statement, ignoring="pytestmark")

    def _decorator_marks(self, decorators: list[SgNode]) -> Marks:
        marks: Marks = ()
        for decorator in decorators:
            imported = _IMPORTED_SKIP.match(decorator.text())
            marks += self._marks_in(decorator) or (((SKIPPED, imported[1]),) if imported else ())
        return marks

    def _marks_in(self, node: SgNode, ignoring: str = "") -> Marks:
        """Return the marks in the node, and those of the helpers and aliases that it names."""
        code = self._source.bare_code(node)
        names = set(re.findall(r"(?:(?<=self\.)|(?<![.\w]))\w+", code)) - {ignoring}
        marks = [mark for name in sorted(names) for mark in self._marks_by_name.get(name, ())]
        if _MAY_SKIP.search(code) or not names.isdisjoint(self._import_aliases):
            marks += filter(None, map(self._mark_for, find_nodes(node, "attribute identifier")))
        return tuple(dict.fromkeys(marks))

    def _mark_for(self, node: SgNode) -> tuple[str, str] | None:
        first, dot, rest = node.text().partition(".")
        match = _SKIP.fullmatch(self._import_aliases.get(first, first) + dot + rest)
        parent = node.parent()
        if not match or not parent or parent.kind() == "attribute":
            return None
        if not dot and parent.kind() not in ("call", "decorator", "raise_statement"):
            return None  # a variable that happens to be called `skip`
        arguments = elements(parent.field("arguments"))
        condition = ""
        if arguments and not match["always"]:
            is_reason = match["fails"] and arguments[0].kind() in ("string", "keyword_argument")
            condition = "" if is_reason else self._source.code(arguments[0])
        if branch := next(
            (ancestor for ancestor in node.ancestors() if ancestor.kind() in _BRANCHES), None
        ):
            condition += field_text(branch, "condition") or "sometimes"
        condition = "" if condition in ("True", "1") else " ".join(tokenize(condition))
        return (EXPECTED_TO_FAIL if match["fails"] else SKIPPED, condition)


def _statements(block: SgNode) -> Iterator[SgNode]:
    """Yield a module's or class's statements, including those under `if`, `try` and `with`."""
    pending = block.children()[::-1]
    while pending:
        node = pending.pop()
        if re.fullmatch(r"(if|try|with)_statement|\w+_clause|block", node.kind()):
            pending += node.children()[::-1]
        elif node.kind().endswith(("_statement", "_definition")):
            yield node


def _dead_branch_marks(node: SgNode) -> Marks:
    is_dead = any(
        field_text(ancestor, "condition") in ("False", "0") for ancestor in node.ancestors()
    )
    return ((SKIPPED, ""),) if is_dead else ()


def _is_fixture(decorator: SgNode) -> bool:
    return re.match(r"@[\w.]*fixture\b", decorator.text()) is not None


def _does_nothing(statement: SgNode) -> bool:
    first = statement.child(0)
    return first is None or first.kind() in ("string", "ellipsis", "pass")


def _parameter_tables(decorators: list[SgNode]) -> list[SgNode | None]:
    calls = [
        decorator.find(kind="argument_list")
        for decorator in decorators
        if ".parametrize(" in decorator.text()
    ]
    return [arguments[1] if len(arguments) > 1 else None for arguments in map(elements, calls)]


def _count_parameter_sets(tables: list[SgNode | None]) -> int | None:
    counts = [count_rows(table) if table else None for table in tables]
    return prod(count or 0 for count in counts) if counts and None not in counts else None
