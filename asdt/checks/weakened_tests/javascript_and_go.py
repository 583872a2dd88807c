"""Finds the tests in a JavaScript, TypeScript or Go file, and the marks that skip them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from asdt.checks.weakened_tests.cases import (
    EXPECTED_TO_FAIL,
    FOCUSED,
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

_CALLEE = re.compile(
    r"(?s)(?:Deno\.|t\.)?(?P<prefix>[xf]?)(?P<word>it|test|specify|describe|context|suite)"
    r"(?P<rest>(?:\s*[.\[(`].*)?)"
)
_NOT_A_TEST = re.compile(r"\.(?:before|after|step|use|extend|set|slow|info|configure|mock)")
_MODIFIERS = {
    "skip": SKIPPED,
    "todo": SKIPPED,
    "fixme": SKIPPED,
    "ignore": SKIPPED,
    "failing": EXPECTED_TO_FAIL,
    "fails": EXPECTED_TO_FAIL,
    "fail": EXPECTED_TO_FAIL,
    "only": FOCUSED,
}
_SKIP_CALL = re.compile(
    r"(?:this|t|ctx|context|test)\.(?:skip|todo|fixme)|skip|pending|\w+(?:\.T\(\))?\.Skip(?:f|Now)?"
)
_GROUP_WIDE_STATEMENT = re.compile(
    r"(?:test\.)?before\w*\(|this\.skip\(|test\.(?:skip|fixme)\((?!\s*['\"`])"
)
_GO_TEST = re.compile(r"(?:Test|Fuzz|Example)(?![a-z])\w*")


def javascript_cases(text: str, root: SgNode) -> Iterator[Case]:
    source = ParsedTestFile(
        text, root, "string_fragment regex_pattern", "if_statement try_statement"
    )
    helpers = source.asserting_functions("function_declaration variable_declarator")
    file_marks = _group_marks(root)
    # Calls come in source order, so the open groups form a stack of (end, name, marks).
    groups: list[tuple[int, str, Marks]] = []
    for call in find_nodes(root, "call_expression"):
        callee = _CALLEE.fullmatch(field_text(call, "function"))
        arguments = elements(call.field("arguments"))
        if not callee or not arguments or not _is_declaration(call, callee["rest"], arguments):
            continue
        while groups and groups[-1][0] <= call.range().start.index:
            groups.pop()
        name = " ".join(re.sub(r"""\\(['"])""", r"\1", arguments[0].text()).strip("'\"`").split())
        function = next((node for node in arguments if node.field("body")), arguments[-1])
        body = function.field("body") or function
        name = "(unnamed)" if function == arguments[0] and function.field("body") else name
        marks = (groups[-1][2] if groups else file_marks) + _modifier_marks(callee, arguments)
        if callee["word"] in ("describe", "context", "suite") or ".describe" in callee["rest"]:
            groups.append((call.range().end.index, name, marks + _group_marks(body)))
            continue
        table = _parameter_table(call)
        is_pending = len(arguments) == 1 and not function.field("body")
        yield Case(
            name=name,
            groups=tuple(group_name for _, group_name, _ in groups),
            body=tuple(token for token in tokenize(source.code(body)) if token not in "{}"),
            marks=marks + _skip_call_marks(body) + ((SKIPPED, ""),) * is_pending,
            lines=tokenize_lines(source.code(body)),
            table=tuple(tokenize(row.text()) for row in elements(table)),
            rows=count_rows(table) if table else None,
            asserts=source.asserts(body, helpers),
            early_returns=source.early_returns(body),
        )


def go_cases(text: str, root: SgNode) -> Iterator[Case]:
    source = ParsedTestFile(
        text, root, "interpreted_string_literal raw_string_literal", "if_statement"
    )
    helpers = source.asserting_functions("function_declaration")
    constraint = re.search(r"(?m)^//go:build (.+)", text.partition("\npackage ")[0])
    file_marks = ((SKIPPED, constraint[1].replace("ignore", "").strip()),) if constraint else ()
    for node in find_nodes(root, "function_declaration method_declaration"):
        name, body = field_text(node, "name"), node.field("body")
        if body and _GO_TEST.fullmatch(name) and name != "TestMain":
            yield Case(
                name=name,
                groups=tokenize(field_text(node, "receiver"))[-1:],
                body=tokenize(source.code(body))[1:-1],
                lines=tokenize_lines(source.code(body)),
                marks=file_marks + _skip_call_marks(body),
                asserts=source.asserts(body, helpers) or "// Output:" in body.text(),
                early_returns=source.early_returns(body),
            )


def _parameter_table(call: SgNode) -> SgNode | None:
    """Return the `rows` in `it.each(rows)(...)`, if the call has that form."""
    callee = call.field("function")
    arguments = elements(callee.field("arguments")) if callee else []
    return arguments[0] if arguments else None


def _group_marks(block: SgNode | None) -> Marks:
    """Return the skips in a group's own statements and hooks."""
    statements = [
        statement for statement in elements(block) if _GROUP_WIDE_STATEMENT.match(statement.text())
    ]
    return tuple(mark for statement in statements for mark in _skip_call_marks(statement))


def _is_declaration(call: SgNode, modifiers: str, arguments: list[SgNode]) -> bool:
    """Return whether the call declares a test or a group.

    A hook does not, nor does the inner `it.each(rows)` call, nor `test.skip(condition)` in a test.
    """
    parent = call.parent()
    if modifiers.endswith((".each", ".for", ".skipIf", ".runIf")):
        return False
    if _NOT_A_TEST.match(modifiers) or (parent and parent.kind() == "call_expression"):
        return False
    is_titled = arguments[0].kind() in ("string", "template_string")
    return is_titled or any(argument.field("body") for argument in arguments)


def _modifier_marks(callee: re.Match[str], arguments: list[SgNode]) -> Marks:
    chain = re.split(r"\.(?:each|for)\b", callee["rest"])[0]
    names = re.findall(r"\w+", chain.partition("(")[0])
    names += {"x": ["skip"], "f": ["only"]}.get(callee["prefix"], [])
    marks = [(_MODIFIERS[name], "") for name in names if name in _MODIFIERS]
    if match := re.search(r"(?s)\.(?:skipIf|runIf)\((.*)\)", chain):
        marks.append((SKIPPED, _normalize_condition(match[1])))
    for option in (
        pair
        for argument in arguments
        if argument.kind() == "object"
        for pair in argument.children()
    ):
        key, value = field_text(option, "key"), field_text(option, "value")
        if key in _MODIFIERS and value != "false":
            marks.append(
                (_MODIFIERS[key], "" if value[0] in "'\"`" else _normalize_condition(value))
            )
    return tuple(marks)


def _skip_call_marks(body: SgNode) -> Marks:
    if not re.search(r"(?i)skip|todo|fixme|pending", body.text()):
        return ()
    return tuple(
        (
            SKIPPED,
            _normalize_condition(
                "".join(field_text(ancestor, "condition") for ancestor in call.ancestors())
            ),
        )
        for call in find_nodes(body, "call_expression")
        if _SKIP_CALL.fullmatch(field_text(call, "function"))
    )


def _normalize_condition(code: str) -> str:
    condition = " ".join(tokenize(code))
    return "" if condition == "true" else condition
