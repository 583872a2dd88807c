"""Read Python and JavaScript syntax trees through one set of helpers.

The two grammars' node kinds rarely clash, so each set below holds the kinds of both.
"""

from collections.abc import Iterator

from ast_grep_py import SgNode

import asdt

CALLS = {"call", "call_expression", "new_expression"}
MEMBERS = {"attribute", "member_expression"}
SUBSCRIPTS = {"subscript", "subscript_expression"}
NAMES = {"identifier", "shorthand_property_identifier", "this"}
STRINGS = {"string", "template_string"}
ASSIGNMENTS = {"assignment", "assignment_expression", "variable_declarator", "named_expression"}
APPENDS = {"augmented_assignment", "augmented_assignment_expression"}
SETTINGS = ASSIGNMENTS | APPENDS | {"keyword_argument", "pair", "jsx_attribute"}
FUNCTIONS = {
    "function_definition",
    "lambda",
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
}
_WRAPPERS = {
    "parenthesized_expression",
    "await",
    "await_expression",
    "as_expression",
    "satisfies_expression",
    "non_null_expression",
    "jsx_expression",
}


class TooComplex(Exception):
    """Parsing this file would take too long, or is not safe."""


def parse(text: str, grammar: str) -> SgNode:
    root = asdt.parse_code(text, grammar)
    if root is None:
        raise TooComplex
    return root


def start(node: SgNode) -> int:
    return node.range().start.index


def end(node: SgNode) -> int:
    return node.range().end.index


def line(node: SgNode) -> int:
    return node.range().start.line + 1


def children(node: SgNode | None) -> list[SgNode]:
    """Return the node's named children, without comments."""
    return [part for part in node.named_children() if part.kind() != "comment"] if node else []


def field(node: SgNode, *names: str) -> SgNode | None:
    """Return the first of the named fields that the node has."""
    return next((child for name in names if (child := node.field(name))), None)


def field_text(node: SgNode, *names: str) -> str:
    child = field(node, *names)
    return child.text() if child else ""


def unwrap(node: SgNode) -> SgNode:
    """Return the expression inside parentheses, `await` and type assertions."""
    while node.kind() in _WRAPPERS and (inner := children(node)):
        node = inner[0]
    return node


def callee(call: SgNode) -> SgNode:
    return unwrap(field(call, "function", "constructor") or call)


def called_name(call: SgNode) -> str:
    """Return `execute` for both `execute(...)` and `db.cursor().execute(...)`."""
    function = callee(call)
    if function.kind() in NAMES:
        return function.text()
    return field_text(function, "attribute", "property")


def arguments(call: SgNode) -> dict[int | str, SgNode]:
    """Return a call's arguments, by position or keyword. A tagged template has none."""
    argument_list = call.field("arguments")
    if argument_list is None or argument_list.kind() == "template_string":
        return {}
    if argument_list.kind() == "generator_expression":
        return {0: argument_list}
    by_key: dict[int | str, SgNode] = {}
    for position, argument in enumerate(children(argument_list)):
        if argument.kind() == "keyword_argument":
            by_key[field_text(argument, "name")] = argument.field("value") or argument
        else:
            by_key[position] = argument
    return by_key


def target_and_value(setting: SgNode) -> tuple[SgNode, SgNode] | None:
    """Split an assignment, keyword argument, property or JSX attribute into its two sides."""
    if setting.kind() == "jsx_attribute":
        name_and_value = children(setting)
        return (name_and_value[0], name_and_value[1]) if len(name_and_value) == 2 else None
    target, value = field(setting, "left", "name", "key"), field(setting, "right", "value")
    return (target, value) if target and value else None


def is_method(function: SgNode) -> bool:
    first = children(function.field("parameters"))[:1]
    return function.kind() == "method_definition" or any(p.text() in ("self", "cls") for p in first)


def bound_names(target: SgNode) -> Iterator[tuple[str, str]]:
    """Yield each name that a pattern binds, with its path: `{a: {b}}` gives `("b", ".a.b")`."""
    pending = [(target, "")]
    while pending:
        node, path = pending.pop()
        kind = node.kind()
        if kind == "shorthand_property_identifier_pattern":
            yield node.text(), f"{path}.{node.text()}"
        elif kind == "identifier" or kind in MEMBERS:
            yield node.text(), path
        elif kind == "pair_pattern" and (value := node.field("value")):
            pending.append((value, f"{path}.{field_text(node, 'key')}"))
        elif inner := field(node, "pattern", "left", "name"):  # a name with a default or a type
            pending.append((inner, path))
        elif kind == "typed_parameter":
            pending.append((children(node)[0], path))
        elif kind == "object_pattern":
            pending.extend((part, path) for part in children(node))
        elif "pattern" in kind or kind == "tuple":
            pending.extend((part, path + "[]") for part in children(node))


def imported_names(statement: SgNode) -> Iterator[tuple[str, str]]:
    """Yield each name that an import statement binds, with the dotted name that it stands for."""
    for name in statement.field_children("name"):  # Python
        dotted = field_text(name, "name") or name.text()
        alias = field_text(name, "alias")
        if module := field_text(statement, "module_name"):
            yield alias or dotted, f"{module}.{dotted}"
        elif alias:
            yield alias, dotted
    for clause in children(statement):
        if clause.kind() == "wildcard_import":
            yield "*", field_text(statement, "module_name")
        elif clause.kind() == "import_require_clause":
            yield children(clause)[0].text(), module_name(field_text(clause, "source"))
        elif clause.kind() == "import_clause":
            yield from _imported_by_clause(clause, module_name(field_text(statement, "source")))


def _imported_by_clause(clause: SgNode, module: str) -> Iterator[tuple[str, str]]:
    for part in children(clause):
        if part.kind() == "named_imports":
            for specifier in children(part):
                name = field_text(specifier, "name")
                yield field_text(specifier, "alias") or name, f"{module}.{name}"
        else:
            yield part.text().split()[-1], module


def module_name(literal: str) -> str:
    return literal.strip("\"'`").removeprefix("node:").replace("/", ".")
