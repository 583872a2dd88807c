"""Outlines a file of code: with a parser where there is one, and else from its text."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from asdt.workspace.codebase.outline import FileOutline, OutlineImport, OutlineSymbol
from asdt.workspace.codebase.python_outline import outline_python
from asdt.workspace.codebase.script_outline import outline_script
from asdt.workspace.codebase.syntax import field_text, find_nodes, parse_code, start_line

if TYPE_CHECKING:
    from ast_grep_py import SgNode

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
    if language in _COMPONENT_LANGUAGES:
        language, text = "typescript", _scripts_in(text)
    if language in ("javascript", "typescript"):
        # Only a .ts file can hold `<Type>value`. The TSX grammar reads the rest, Flow types too.
        language = "typescript" if path.endswith("ts") else "tsx"
    elif language != "python" and language not in _NAMED_NODES:
        return _from_text(text)
    root = parse_code(text, language)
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
