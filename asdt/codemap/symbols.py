"""Outlines a file of code: with a parser where there is one, and else from its text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from attrs import define, field

from asdt.codemap.languages import field_text, find_nodes, grammar_of, parse_code, start_line

if TYPE_CHECKING:
    from ast_grep_py import SgNode


# MERGED: What one file defines and imports, as plain values that are cheap to store.


class OutlineSymbol(NamedTuple):
    name: str
    kind: str
    line: int


class OutlineImport(NamedTuple):
    name: str
    line: int
    is_deferred: bool = False
    members: tuple[str, ...] = ()  # of Python's `from`: each may be a module of its own


@define
class FileOutline:
    symbols: list[OutlineSymbol] = field(factory=list)
    imports: list[OutlineImport] = field(factory=list)
    is_program: bool = False
    has_errors: bool = False


# MERGED: Outlines Python.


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


# MERGED: Outlines JavaScript and TypeScript.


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


# MERGED: Outlines a file of code: with a parser where there is one, and else from its text.


_COMPONENT_LANGUAGES = ("vue", "svelte", "astro")
_SCRIPT_BLOCK = re.compile(r"(?ms)(?:^<script\b[^\n]{0,300}?>|\A---$)(.*?)(?:</script>|^---$|\Z)")
# For each language, the kinds of node that have a name, by the kind of symbol.
_NAMED_NODES = {
    "go": {
        "function": "function_declaration",
        "method": "method_declaration",
        "type": "type_spec type_alias",
        "variable": "const_spec",
    },
    "rust": {"function": "function_item", "type": "struct_item enum_item trait_item type_item"},
    "java": {
        "class": "class_declaration record_declaration",
        "type": "interface_declaration enum_declaration",
        "method": "method_declaration",
    },
    "csharp": {
        "class": "class_declaration record_declaration struct_declaration",
        "type": "interface_declaration enum_declaration",
        "method": "method_declaration",
    },
}
_KEYWORDS = {
    "function": "def|defp|fn|fun|func|function|sub",
    "class": "class|module|defmodule|object",
    "type": "struct|enum|interface|trait|protocol",
}
_DEFINITION = re.compile(
    r"[ \t]*(?:[a-z]+ ){0,4}(?:"
    + "|".join(rf"(?:{words}) (?:self\.)?(?P<{kind}>\w+)" for kind, words in _KEYWORDS.items())
    + ")"
)


def outline_of(path: str, language: str, text: str) -> FileOutline:
    grammar = grammar_of(path, text)
    if language in _COMPONENT_LANGUAGES:
        grammar, text = "tsx", _scripts_in(text)
    if grammar not in ("python", "typescript", "tsx", *_NAMED_NODES):
        return _from_text(text)
    root = parse_code(text, grammar)
    if root is None:
        return FileOutline(symbols=_from_text(text).symbols, has_errors=True)
    if language in _NAMED_NODES:
        outline = _from_named_nodes(root, language)
    else:
        outline = outline_python(root) if language == "python" else outline_script(root)
    outline.symbols = sorted((s for s in outline.symbols if s.name), key=lambda each: each.line)
    outline.imports.sort(key=lambda each: each.line)
    return outline


def _scripts_in(component: str) -> str:
    """The scripts of a single-file component, on their own lines."""
    pieces, copied_to = [], 0
    for block in _SCRIPT_BLOCK.finditer(component):
        pieces += ["\n" * component.count("\n", copied_to, block.start(1)), block[1]]
        copied_to = block.end(1)
    return "".join(pieces)


def _from_named_nodes(root: SgNode, language: str) -> FileOutline:
    outline = FileOutline(has_errors=root.find(kind="ERROR") is not None)
    for kind, nodes in _NAMED_NODES[language].items():
        names = (node.field("name") for node in find_nodes(root, nodes))
        outline.symbols += [
            OutlineSymbol(name.text(), kind, start_line(name)) for name in names if name
        ]
    outline.is_program = any(symbol.name in ("main", "Main") for symbol in outline.symbols)
    if language == "go":
        for node in find_nodes(root, "import_spec"):
            outline.imports.append(OutlineImport(field_text(node, "path")[1:-1], start_line(node)))
    return outline


def _from_text(text: str) -> FileOutline:
    outline = FileOutline()
    for line, content in enumerate(text.split("\n"), 1):
        if (found := _DEFINITION.match(content)) and (kind := found.lastgroup):
            outline.symbols.append(OutlineSymbol(found[kind], kind, line))
    return outline
