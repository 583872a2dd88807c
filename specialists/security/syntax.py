"""Read Python, JavaScript, Go and Java syntax trees through one set of helpers.

The grammars' node kinds rarely clash, so each set below holds the kinds of all.
"""

from collections.abc import Iterator

from ast_grep_py import SgNode

import asdt

CALLS = {
    "call",
    "call_expression",
    "new_expression",
    "method_invocation",
    "object_creation_expression",
}
MEMBERS = {"attribute", "member_expression", "selector_expression", "field_access"}
SUBSCRIPTS = {"subscript", "subscript_expression", "index_expression"}
NAMES = {"identifier", "shorthand_property_identifier", "this", "type_identifier"}
STRINGS = {
    "string",
    "template_string",
    "string_literal",
    "interpreted_string_literal",
    "raw_string_literal",
}
ASSIGNMENTS = {
    "assignment",
    "assignment_expression",
    "variable_declarator",
    "named_expression",
    "short_var_declaration",
    "assignment_statement",
    "var_spec",
    "const_spec",
}
_AUGMENTED = {"augmented_assignment", "augmented_assignment_expression"}
SETTINGS = ASSIGNMENTS | _AUGMENTED | {"keyword_argument", "pair", "jsx_attribute", "keyed_element"}
TYPED_PARAMETERS = {"parameter_declaration", "formal_parameter"}  # Go's and Java's
FUNCTIONS = {
    "function_definition",
    "lambda",
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "func_literal",
}
_WRAPPERS = {
    "parenthesized_expression",
    "await",
    "await_expression",
    "as_expression",
    "satisfies_expression",
    "non_null_expression",
    "jsx_expression",
    "literal_element",
    "type_conversion_expression",
    "cast_expression",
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
    return [part for part in node.named_children() if "comment" not in part.kind()] if node else []


def field(node: SgNode, *names: str) -> SgNode | None:
    """Return the first of the named fields that the node has."""
    return next((child for name in names if (child := node.field(name))), None)


def field_text(node: SgNode, *names: str) -> str:
    child = field(node, *names)
    return child.text() if child else ""


def unwrap(node: SgNode) -> SgNode:
    """Return the expression inside parentheses, `await` and type assertions."""
    while node.kind() in _WRAPPERS and (inner := children(node)):
        node = field(node, "operand", "value") or inner[0]
    return node


def callee(call: SgNode) -> SgNode:
    """Return what is called. Java has no node for `a.b` in `a.b()`, so the call stands for it."""
    return unwrap(field(call, "function", "constructor", "type") or call)


def owner(node: SgNode) -> SgNode | None:
    """Return `a` for `a.b` and for `a[b]`."""
    return field(node, "object", "value", "operand")


def member(node: SgNode) -> SgNode | None:
    """Return `b` for `a.b`."""
    return field(node, "attribute", "property", "field", "name")


def is_append(setting: SgNode) -> bool:
    return setting.kind() in _AUGMENTED or field_text(setting, "operator") == "+="


def called_name(call: SgNode) -> str:
    """Return `execute` for both `execute(...)` and `db.cursor().execute(...)`."""
    function = callee(call)
    name = function if function.kind() in NAMES else member(function)
    return name.text() if name else ""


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
    if value and value.kind() == "expression_list" and target and setting.kind() != "assignment":
        # Go puts each side in a list. In `a, err := f()`, the first name takes the value.
        target, value = (children(target) or [target])[0], next(iter(children(value)), None)
    return (target, value) if target and value else None


def type_name(parameter: SgNode) -> str:
    """Return a Go or Java parameter's type, or "" in another language."""
    is_typed = parameter.kind() in TYPED_PARAMETERS
    return field_text(parameter, "type").lstrip("*") if is_typed else ""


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
        elif kind == "parameter_declaration":  # a, b string
            pending.extend((name, path) for name in node.field_children("name"))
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
