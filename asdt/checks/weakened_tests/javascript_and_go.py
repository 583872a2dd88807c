"""The tests in a JavaScript, TypeScript or Go file, with whatever skips each one."""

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
    elements,
    lines_of,
    rows_in,
    tokens,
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
_SHARED = re.compile(r"(?:test\.)?before\w*\(|this\.skip\(|test\.(?:skip|fixme)\((?!\s*['\"`])")
_GO_TEST = re.compile(r"(?:Test|Fuzz|Example)(?![a-z])\w*")


def script_cases(text: str, root: SgNode) -> Iterator[Case]:
    source = ParsedTestFile(
        text, root, "string_fragment regex_pattern", "if_statement try_statement"
    )
    helpers = source.asserting("function_declaration variable_declarator")
    shared = _shared_marks(root)
    # Calls come in the order that they start, so the open groups are a stack.
    groups: list[tuple[int, str, Marks]] = []
    for call in find_nodes(root, "call_expression"):
        callee = _CALLEE.fullmatch(field_text(call, "function"))
        given = elements(call.field("arguments"))
        if not callee or not given or not _is_declaration(call, callee["rest"], given):
            continue
        while groups and groups[-1][0] <= call.range().start.index:
            groups.pop()
        name = " ".join(re.sub(r"""\\(['"])""", r"\1", given[0].text()).strip("'\"`").split())
        function = next((each for each in given if each.field("body")), given[-1])
        body = function.field("body") or function
        name = "(unnamed)" if function == given[0] and function.field("body") else name
        marks = (groups[-1][2] if groups else shared) + _modifiers(callee, given)
        if callee["word"] in ("describe", "context", "suite") or ".describe" in callee["rest"]:
            groups.append((call.range().end.index, name, marks + _shared_marks(body)))
            continue
        table = _table(call)
        is_pending = len(given) == 1 and not function.field("body")
        yield Case(
            name=name,
            groups=tuple(each[1] for each in groups),
            body=tuple(each for each in tokens(source.code(body)) if each not in "{}"),
            marks=marks + _skip_calls(body) + ((SKIPPED, ""),) * is_pending,
            lines=lines_of(source.code(body)),
            table=tuple(tokens(row.text()) for row in elements(table)),
            rows=rows_in(table) if table else None,
            asserts=source.asserts(body, helpers),
            early_returns=source.early_returns(body),
        )


def go_cases(text: str, root: SgNode) -> Iterator[Case]:
    source = ParsedTestFile(
        text, root, "interpreted_string_literal raw_string_literal", "if_statement"
    )
    helpers = source.asserting("function_declaration")
    constraint = re.search(r"(?m)^//go:build (.+)", text.partition("\npackage ")[0])
    shared = ((SKIPPED, constraint[1].replace("ignore", "").strip()),) if constraint else ()
    for node in find_nodes(root, "function_declaration method_declaration"):
        name, body = field_text(node, "name"), node.field("body")
        if body and _GO_TEST.fullmatch(name) and name != "TestMain":
            yield Case(
                name=name,
                groups=tokens(field_text(node, "receiver"))[-1:],
                body=tokens(source.code(body))[1:-1],
                lines=lines_of(source.code(body)),
                marks=shared + _skip_calls(body),
                asserts=source.asserts(body, helpers) or "// Output:" in body.text(),
                early_returns=source.early_returns(body),
            )


def _table(call: SgNode) -> SgNode | None:
    callee = call.field("function")
    given = elements(callee.field("arguments")) if callee else []
    return given[0] if given else None


def _shared_marks(block: SgNode | None) -> Marks:
    """The skips in a group's own statements and hooks."""
    statements = [each for each in elements(block) if _SHARED.match(each.text())]
    return tuple(mark for each in statements for mark in _skip_calls(each))


def _is_declaration(call: SgNode, modifiers: str, given: list[SgNode]) -> bool:
    """As opposed to a hook, the `it.each(rows)` before one, or a `test.skip(condition)` in one."""
    parent = call.parent()
    if modifiers.endswith((".each", ".for", ".skipIf", ".runIf")):
        return False
    if _NOT_A_TEST.match(modifiers) or (parent and parent.kind() == "call_expression"):
        return False
    is_titled = given[0].kind() in ("string", "template_string")
    return is_titled or any(each.field("body") for each in given)


def _modifiers(callee: re.Match[str], given: list[SgNode]) -> Marks:
    chain = re.split(r"\.(?:each|for)\b", callee["rest"])[0]
    words = re.findall(r"\w+", chain.partition("(")[0])
    words += {"x": ["skip"], "f": ["only"]}.get(callee["prefix"], [])
    marks = [(_MODIFIERS[word], "") for word in words if word in _MODIFIERS]
    if found := re.search(r"(?s)\.(?:skipIf|runIf)\((.*)\)", chain):
        marks.append((SKIPPED, _condition(found[1])))
    for option in (pair for each in given if each.kind() == "object" for pair in each.children()):
        key, value = field_text(option, "key"), field_text(option, "value")
        if key in _MODIFIERS and value != "false":
            marks.append((_MODIFIERS[key], "" if value[0] in "'\"`" else _condition(value)))
    return tuple(marks)


def _skip_calls(body: SgNode) -> Marks:
    if not re.search(r"(?i)skip|todo|fixme|pending", body.text()):
        return ()
    return tuple(
        (SKIPPED, _condition("".join(field_text(each, "condition") for each in call.ancestors())))
        for call in find_nodes(body, "call_expression")
        if _SKIP_CALL.fullmatch(field_text(call, "function"))
    )


def _condition(code: str) -> str:
    condition = " ".join(tokens(code))
    return "" if condition == "true" else condition
