"""The tests in a JavaScript, TypeScript or Go file, with whatever skips each one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from asdt.workspace.codebase.syntax import field_text, nodes_of
from asdt.workspace.weakening_cases import FOCUSED, SKIPPED, Case, tokens
from asdt.workspace.weakening_source import Source

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_Marks = tuple[tuple[str, str], ...]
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
    "failing": "expected to fail",
    "fails": "expected to fail",
    "fail": "expected to fail",
    "only": FOCUSED,
}
_SKIP_CALL = re.compile(
    r"(?:this|t|ctx|context|test)\.(?:skip|todo|fixme)|skip|pending|\w+(?:\.T\(\))?\.Skip(?:f|Now)?"
)
_GO_TEST = re.compile(r"(?:Test|Fuzz|Example)(?![a-z])\w*")


def script_cases(text: str, root: SgNode) -> Iterator[Case]:
    source = Source(text, root, "string_fragment regex_pattern")
    helpers = source.asserting("function_declaration variable_declarator")
    # Calls come in the order that they start, so the open groups are a stack.
    groups: list[tuple[int, str, _Marks]] = []
    for call in nodes_of(root, "call_expression"):
        callee = _CALLEE.fullmatch(field_text(call, "function"))
        given = _elements(call.field("arguments"))
        if not callee or not given or not _is_declaration(call, callee["rest"], given):
            continue
        while groups and groups[-1][0] <= call.range().start.index:
            groups.pop()
        name = " ".join(re.sub(r"""\\(['"])""", r"\1", given[0].text()).strip("'\"`").split())
        marks = (groups[-1][2] if groups else ()) + _modifiers(callee, given)
        if callee["word"] in ("describe", "context", "suite") or ".describe" in callee["rest"]:
            groups.append((call.range().end.index, name, marks))
            continue
        function = next((each for each in given if each.field("body")), given[-1])
        body = function.field("body") or function
        yield Case(
            name=name,
            groups=tuple(each[1] for each in groups),
            body=tuple(each for each in tokens(source.code(body)) if each not in "{}"),
            marks=marks + _skip_calls(body) + ((SKIPPED, ""),) * (len(given) == 1),
            asserts=source.asserts(body, helpers),
            early_returns=source.early_returns(body),
        )


def go_cases(text: str, root: SgNode) -> Iterator[Case]:
    source = Source(text, root, "interpreted_string_literal raw_string_literal")
    helpers = source.asserting("function_declaration")
    constraint = re.search(r"(?m)^//go:build (.+)", text.partition("\npackage ")[0])
    shared = ((SKIPPED, constraint[1].replace("ignore", "").strip()),) if constraint else ()
    for node in nodes_of(root, "function_declaration method_declaration"):
        name, body = field_text(node, "name"), node.field("body")
        if body and _GO_TEST.fullmatch(name) and name != "TestMain":
            yield Case(
                name=name,
                groups=tokens(field_text(node, "receiver"))[-1:],
                body=tokens(source.code(body))[1:-1],
                marks=shared + _skip_calls(body),
                asserts=source.asserts(body, helpers) or "// Output:" in body.text(),
                early_returns=source.early_returns(body),
            )


def _elements(node: SgNode | None) -> list[SgNode]:
    children = node.children() if node and node.kind() == "arguments" else []
    return [each for each in children if each.is_named() and each.kind() != "comment"]


def _is_declaration(call: SgNode, modifiers: str, given: list[SgNode]) -> bool:
    """As opposed to a hook, the `it.each(rows)` before one, or a `test.skip(condition)` in one."""
    parent = call.parent()
    if _NOT_A_TEST.match(modifiers) or (parent and parent.kind() == "call_expression"):
        return False
    is_titled = given[0].kind() in ("string", "template_string")
    return is_titled or any(each.field("body") for each in given)


def _modifiers(callee: re.Match[str], given: list[SgNode]) -> _Marks:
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


def _skip_calls(body: SgNode) -> _Marks:
    if not re.search(r"(?i)skip|todo|fixme|pending", body.text()):
        return ()
    return tuple(
        (SKIPPED, _condition("".join(field_text(each, "condition") for each in call.ancestors())))
        for call in nodes_of(body, "call_expression")
        if _SKIP_CALL.fullmatch(field_text(call, "function"))
    )


def _condition(code: str) -> str:
    condition = " ".join(tokens(code))
    return "" if condition == "true" else condition
