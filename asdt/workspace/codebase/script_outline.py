"""Outlines JavaScript and TypeScript."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from asdt.workspace.codebase.outline import FileOutline, OutlineImport, OutlineSymbol
from asdt.workspace.codebase.syntax import field_text, find_nodes, start_line

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_DECLARATIONS = {
    "function_declaration": "function",
    "generator_function_declaration": "function",
    "function_signature": "function",
    "class_declaration": "class",
    "abstract_class_declaration": "class",
    "method_definition": "method",
    "interface_declaration": "type",
    "type_alias_declaration": "type",
    "enum_declaration": "type",
}
_FUNCTIONS = {"arrow_function", "function_expression", "generator_function"}
_SCOPES = _FUNCTIONS | {"function_declaration", "generator_function_declaration"}
_SCOPES |= {"method_definition"}
_CONTAINERS = {"export_statement", "ambient_declaration", "class_body", "class"}
_CONTAINERS |= {"lexical_declaration", "variable_declaration", "expression_statement"}
_FIELDS = {"public_field_definition", "field_definition"}
_SKIPPED_FOR_TYPES = re.compile(r"(import|export)\s+type\s+(?!from\s*['\"])")
_NAMED_LIST = re.compile(r"(?:import|export)\s*\{([^}]+)\}")
_COMMENT = re.compile(r"//.*|/\*[^*]*\*/")


def outline_script(root: SgNode) -> FileOutline:
    outline = FileOutline(symbols=list(_symbols(root)))
    for node in find_nodes(root, "import_statement export_statement ERROR"):
        if node.kind() == "ERROR":
            outline.has_errors = True
        elif source := node.field("source") or _required_by(node):
            outline.imports.append(
                OutlineImport(source.text()[1:-1], start_line(node), _is_type_only_import(node))
            )
    outline.imports += _loaded_by_calls(root)
    return outline


def _required_by(statement: SgNode) -> SgNode | None:
    clauses = (n for n in statement.named_children() if n.kind() == "import_require_clause")
    return next((clause.field("source") for clause in clauses), None)


def _is_type_only_import(statement: SgNode) -> bool:
    text = statement.text()
    if listed := _NAMED_LIST.match(text):
        names = [name.split() for name in _COMMENT.sub("", listed[1]).split(",") if name.strip()]
        return bool(names) and all(len(name) > 1 and name[0] == "type" for name in names)
    return _SKIPPED_FOR_TYPES.match(text) is not None


def _loaded_by_calls(root: SgNode) -> Iterator[OutlineImport]:
    for call in root.find_all(kind="call_expression", regex=r"^(require|import)\s*\("):
        function, arguments = field_text(call, "function"), call.field("arguments")
        if function in ("require", "import") and arguments:
            given = [node for node in arguments.named_children() if node.kind() != "comment"]
            if given and given[0].kind() == "string":
                is_deferred = function == "import" or any(
                    outer.kind() in _SCOPES for outer in call.ancestors()
                )
                yield OutlineImport(given[0].text()[1:-1], start_line(call), is_deferred)


def _symbols(root: SgNode) -> Iterator[OutlineSymbol]:
    pending = root.named_children()
    while pending:
        node = pending.pop()
        kind = node.kind()
        if kind in _CONTAINERS:
            pending += node.named_children()
        elif kind in _DECLARATIONS:
            yield OutlineSymbol(field_text(node, "name"), _DECLARATIONS[kind], start_line(node))
            if _DECLARATIONS[kind] == "class":
                pending += node.field_children("body")
        elif value := node.field("value") or node.field("right"):
            yield from _bound(node, value)


def _bound(node: SgNode, value: SgNode) -> Iterator[OutlineSymbol]:
    is_function = value.kind() in _FUNCTIONS
    if node.kind() == "variable_declarator":
        name = field_text(node, "name")
        if not name.startswith(("{", "[")) and field_text(value, "function") != "require":
            yield OutlineSymbol(name, "function" if is_function else "variable", start_line(node))
    elif is_function and node.kind() in _FIELDS:
        name = field_text(node, "name") or field_text(node, "property")
        yield OutlineSymbol(name, "method", start_line(node))
    elif is_function and node.kind() == "assignment_expression":  # CommonJS and prototypes
        owner, _, name = field_text(node, "left").rpartition(".")
        kind = "method" if owner.endswith("prototype") else "function"
        yield OutlineSymbol(field_text(value, "name") or name, kind, start_line(node))
