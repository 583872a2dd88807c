"""Outlines Python."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from asdt.workspace.codebase.outline import FileOutline, OutlineImport, OutlineSymbol
from asdt.workspace.codebase.syntax import field_text, find_nodes, start_line

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_KINDS = "function_definition class_definition import_statement import_from_statement ERROR"


def outline_python(root: SgNode) -> FileOutline:
    outline = FileOutline()
    function_end = class_end = -1
    for node in find_nodes(root, _KINDS):
        kind, span = node.kind(), node.range()
        start, line = span.start.index, span.start.line + 1
        if kind == "ERROR":
            outline.has_errors = True
        elif kind.startswith("import"):
            outline.imports += _imports(
                node, line, start < function_end or _is_under_type_checking(node)
            )
        elif start < function_end:
            continue
        elif kind == "class_definition":
            outline.symbols.append(OutlineSymbol(field_text(node, "name"), "class", line))
            class_end = max(class_end, span.end.index)
        else:
            kind = "method" if start < class_end else "function"
            outline.symbols.append(OutlineSymbol(field_text(node, "name"), kind, line))
            function_end = span.end.index
    for statement in root.named_children():
        outline.symbols += _assigned(statement)
        if statement.kind() == "if_statement":
            outline.is_program |= "__main__" in field_text(statement, "condition")
    return outline


def _assigned(statement: SgNode) -> Iterator[OutlineSymbol]:
    if statement.kind() == "type_alias_statement":
        yield OutlineSymbol(
            field_text(statement, "left").partition("[")[0], "type", start_line(statement)
        )
    elif statement.kind() == "expression_statement" and (inner := statement.child(0)):
        name = field_text(inner, "left") if inner.kind() == "assignment" else ""
        if name.isidentifier() and not name.startswith("__"):
            yield OutlineSymbol(name, "variable", start_line(statement))


def _imports(statement: SgNode, line: int, is_deferred: bool) -> list[OutlineImport]:
    names = [field_text(name, "name") or name.text() for name in statement.field_children("name")]
    if module := field_text(statement, "module_name"):
        return [OutlineImport(module, line, is_deferred, tuple(names))]
    return [OutlineImport(name, line, is_deferred) for name in names]


def _is_under_type_checking(node: SgNode) -> bool:
    for outer in node.ancestors():
        if outer.kind() == "if_statement" and node.kind() == "block":
            condition = field_text(outer, "condition")
            if condition.endswith("TYPE_CHECKING") and not condition.startswith("not "):
                return True
        node = outer
    return False
