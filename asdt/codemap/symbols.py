"""Outlines a file of code: the symbols that it defines and the names that it imports."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from attrs import define, field

from asdt.codemap.languages import field_text, find_nodes, grammar_of, parse_code, start_line

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_PYTHON_NODES = "function_definition class_definition import_statement import_from_statement ERROR"

# Here "script" means JavaScript or TypeScript.
_SCRIPT_DECLARATIONS = {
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
_SCRIPT_FUNCTION_VALUES = {"arrow_function", "function_expression", "generator_function"}
_SCRIPT_FUNCTION_SCOPES = _SCRIPT_FUNCTION_VALUES | {
    "function_declaration",
    "generator_function_declaration",
}
_SCRIPT_FUNCTION_SCOPES |= {"method_definition"}
_SCRIPT_CONTAINERS = {"export_statement", "ambient_declaration", "class_body", "class"}
_SCRIPT_CONTAINERS |= {"lexical_declaration", "variable_declaration", "expression_statement"}
_SCRIPT_FIELDS = {"public_field_definition", "field_definition"}
_TYPE_ONLY_IMPORT = re.compile(r"(import|export)\s+type\s+(?!from\s*['\"])")
_NAMED_IMPORTS = re.compile(r"(?:import|export)\s*\{([^}]+)\}")
_SCRIPT_COMMENT = re.compile(r"//.*|/\*[^*]*\*/")

# Languages whose files hold scripts among markup.
_COMPONENT_LANGUAGES = ("vue", "svelte", "astro")
_SCRIPT_BLOCK = re.compile(r"(?ms)(?:^<script\b[^\n]{0,300}?>|\A---$)(.*?)(?:</script>|^---$|\Z)")
# Languages that need no code of their own: for each kind of symbol, the nodes that declare one.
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

# For every other language: the keywords that start each kind of definition.
_DEFINITION_KEYWORDS = {
    "function": "def|defp|fn|fun|func|function|sub",
    "class": "class|module|defmodule|object",
    "type": "struct|enum|interface|trait|protocol",
}
_DEFINITION = re.compile(
    r"[ \t]*(?:[a-z]+ ){0,4}(?:"
    + "|".join(
        rf"(?:{words}) (?:<[^>]*> )?(?:\w+\.(?=\w))?(?P<{kind}>\w+)"
        for kind, words in _DEFINITION_KEYWORDS.items()
    )
    + ")"
)


class OutlineSymbol(NamedTuple):
    name: str
    kind: str
    line: int


class OutlineImport(NamedTuple):
    name: str
    line: int
    is_deferred: bool = False  # it does not run when the file is loaded
    members: tuple[str, ...] = ()  # the names in Python's `from x import ...`, which may be modules


@define
class FileOutline:
    """What one file defines and imports, as plain values that are cheap to store as JSON."""

    symbols: list[OutlineSymbol] = field(factory=list)
    imports: list[OutlineImport] = field(factory=list)
    is_program: bool = False
    has_errors: bool = False


def outline_file(path: str, language: str, text: str) -> FileOutline:
    """Outline a file from its syntax tree where that is supported, and else by keywords."""
    grammar = grammar_of(path, text)
    if language in _COMPONENT_LANGUAGES:
        grammar, text = "tsx", _extract_scripts(text)
    if grammar not in ("python", "typescript", "tsx", *_NAMED_NODES):
        return _outline_by_keywords(text)
    root = parse_code(text, grammar)
    if root is None:
        return FileOutline(symbols=_outline_by_keywords(text).symbols, has_errors=True)
    if language in _NAMED_NODES:
        outline = _outline_named_nodes(root, language)
    else:
        outline = _outline_python(root) if language == "python" else _outline_script(root)
    outline.symbols = sorted((s for s in outline.symbols if s.name), key=lambda s: s.line)
    outline.imports.sort(key=lambda imported: imported.line)
    return outline


def _outline_python(root: SgNode) -> FileOutline:
    outline = FileOutline()
    function_end = class_end = -1
    for node in find_nodes(root, _PYTHON_NODES):
        kind, span = node.kind(), node.range()
        start, line = span.start.index, span.start.line + 1
        if kind == "ERROR":
            outline.has_errors = True
        elif kind.startswith("import"):
            outline.imports += _python_imports(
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
        outline.symbols += _python_assignments(statement)
        if statement.kind() == "if_statement":
            outline.is_program |= "__main__" in field_text(statement, "condition")
    return outline


def _python_assignments(statement: SgNode) -> Iterator[OutlineSymbol]:
    if statement.kind() == "type_alias_statement":
        yield OutlineSymbol(
            field_text(statement, "left").partition("[")[0], "type", start_line(statement)
        )
    elif statement.kind() == "expression_statement" and (expression := statement.child(0)):
        name = field_text(expression, "left") if expression.kind() == "assignment" else ""
        if name.isidentifier() and not name.startswith("__"):
            yield OutlineSymbol(name, "variable", start_line(statement))


def _python_imports(statement: SgNode, line: int, is_deferred: bool) -> list[OutlineImport]:
    names = [field_text(name, "name") or name.text() for name in statement.field_children("name")]
    if module := field_text(statement, "module_name"):
        return [OutlineImport(module, line, is_deferred, tuple(names))]
    return [OutlineImport(name, line, is_deferred) for name in names]


def _is_under_type_checking(node: SgNode) -> bool:
    for ancestor in node.ancestors():
        if ancestor.kind() == "if_statement" and node.kind() == "block":
            condition = field_text(ancestor, "condition")
            if condition.endswith("TYPE_CHECKING") and not condition.startswith("not "):
                return True
        node = ancestor
    return False


def _outline_script(root: SgNode) -> FileOutline:
    outline = FileOutline(symbols=list(_script_symbols(root)))
    for node in find_nodes(root, "import_statement export_statement ERROR"):
        if node.kind() == "ERROR":
            outline.has_errors = True
        elif source := node.field("source") or _require_clause_source(node):
            outline.imports.append(
                OutlineImport(source.text()[1:-1], start_line(node), _is_type_only_import(node))
            )
    outline.imports += _imports_by_call(root)
    return outline


def _require_clause_source(statement: SgNode) -> SgNode | None:
    """Return the string in TypeScript's `import x = require("...")`."""
    clauses = (n for n in statement.named_children() if n.kind() == "import_require_clause")
    return next((clause.field("source") for clause in clauses), None)


def _is_type_only_import(statement: SgNode) -> bool:
    text = statement.text()
    if braces := _NAMED_IMPORTS.match(text):
        names = [
            name.split() for name in _SCRIPT_COMMENT.sub("", braces[1]).split(",") if name.strip()
        ]
        return bool(names) and all(len(name) > 1 and name[0] == "type" for name in names)
    return _TYPE_ONLY_IMPORT.match(text) is not None


def _imports_by_call(root: SgNode) -> Iterator[OutlineImport]:
    """Yield each `require("...")` and `import("...")`."""
    for call in root.find_all(kind="call_expression", regex=r"^(require|import)\s*\("):
        function, arguments = field_text(call, "function"), call.field("arguments")
        if function in ("require", "import") and arguments:
            values = [node for node in arguments.named_children() if node.kind() != "comment"]
            if values and values[0].kind() == "string":
                is_deferred = function == "import" or any(
                    ancestor.kind() in _SCRIPT_FUNCTION_SCOPES for ancestor in call.ancestors()
                )
                yield OutlineImport(values[0].text()[1:-1], start_line(call), is_deferred)


def _script_symbols(root: SgNode) -> Iterator[OutlineSymbol]:
    pending = root.named_children()
    while pending:
        node = pending.pop()
        kind = node.kind()
        if kind in _SCRIPT_CONTAINERS:
            pending += node.named_children()
        elif kind in _SCRIPT_DECLARATIONS:
            yield OutlineSymbol(
                field_text(node, "name"), _SCRIPT_DECLARATIONS[kind], start_line(node)
            )
            if _SCRIPT_DECLARATIONS[kind] == "class":
                pending += node.field_children("body")
        elif value := node.field("value") or node.field("right"):
            yield from _script_assignments(node, value)


def _script_assignments(node: SgNode, value: SgNode) -> Iterator[OutlineSymbol]:
    """Yield the symbol, if any, that a variable, a class field or an assignment defines."""
    is_function = value.kind() in _SCRIPT_FUNCTION_VALUES
    if node.kind() == "variable_declarator":
        name = field_text(node, "name")
        if not name.startswith(("{", "[")) and field_text(value, "function") != "require":
            yield OutlineSymbol(name, "function" if is_function else "variable", start_line(node))
    elif is_function and node.kind() in _SCRIPT_FIELDS:
        name = field_text(node, "name") or field_text(node, "property")
        yield OutlineSymbol(name, "method", start_line(node))
    elif is_function and node.kind() == "assignment_expression":  # CommonJS and prototypes
        owner, _, name = field_text(node, "left").rpartition(".")
        kind = "method" if owner.endswith("prototype") else "function"
        yield OutlineSymbol(field_text(value, "name") or name, kind, start_line(node))


def _extract_scripts(component: str) -> str:
    """Return only the scripts of a single-file component, keeping their line numbers."""
    pieces, copied_to = [], 0
    for block in _SCRIPT_BLOCK.finditer(component):
        pieces += ["\n" * component.count("\n", copied_to, block.start(1)), block[1]]
        copied_to = block.end(1)
    return "".join(pieces)


def _outline_named_nodes(root: SgNode, language: str) -> FileOutline:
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


def _outline_by_keywords(text: str) -> FileOutline:
    outline = FileOutline()
    for line, content in enumerate(text.split("\n"), 1):
        if (match := _DEFINITION.match(content)) and (kind := match.lastgroup):
            outline.symbols.append(OutlineSymbol(match[kind], kind, line))
    return outline
