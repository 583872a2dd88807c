"""Read the elements in JSX, and the components that a script exports."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from .elements import COMPUTED, Element

_ELEMENTS = ("jsx_element", "jsx_self_closing_element")
_DEFINITIONS = ("function_declaration", "class_declaration", "variable_declarator")
_HTML_ATTRIBUTE_NAMES = {"htmlfor": "for", "classname": "class"}
_CONTENT_ATTRIBUTES = ("children", "dangerouslysetinnerhtml")
_MAKES_A_COMPONENT = re.compile(r"</|/>|=\s*styled[.(]")


def read_jsx(root: SgNode) -> list[Element]:
    elements: list[Element] = []
    open_elements: list[tuple[int, Element]] = []
    for node in root.find_all(any=[{"kind": kind} for kind in _ELEMENTS]):
        span = node.range()
        while open_elements and open_elements[-1][0] <= span.start.index:
            open_elements.pop()
        opening = node.field("open_tag") or node
        tag = name.text() if (name := opening.field("name")) else "Fragment"
        element = Element(tag, span.start.line + 1, open_elements[-1][1] if open_elements else None)
        for attribute in opening.field_children("attribute"):
            _add_attribute(element, attribute)
        if node.kind() == "jsx_element":
            element.has_text |= any(map(_may_render_text, node.named_children()))
        elements.append(element)
        open_elements.append((span.end.index, element))
    return elements


def exported_components(root: SgNode) -> Iterator[tuple[str, int]]:
    """Yield the name and line of each exported component."""
    exported: set[str] = set()
    definitions: list[SgNode] = []
    for statement in root.named_children():
        declared = statement.field("declaration")
        nodes = [declared or statement, *(declared or statement).named_children()]
        nodes = [node for node in nodes if node.kind() in _DEFINITIONS]
        definitions += nodes
        if declared:
            exported.update(name.text() for node in nodes if (name := node.field("name")))
        elif statement.kind() == "export_statement" or "exports" in statement.text()[:20]:
            exported.update(re.findall(r"\w+", statement.text()))
    for node in definitions:
        name_text = name.text() if (name := node.field("name")) else ""
        is_component_name = name_text[:1].isupper() and not name_text.isupper()
        if is_component_name and name_text in exported and _MAKES_A_COMPONENT.search(node.text()):
            yield name_text, node.range().start.line + 1


def _add_attribute(element: Element, attribute: SgNode) -> None:
    if attribute.kind() != "jsx_attribute":
        element.has_spread = True
        return
    name, *values = attribute.named_children()
    key = name.text().lower()
    value_text = values[0].text() if values else ""
    inner = value_text[1:-1].strip()
    if key in ("style", "classname"):  # these are only searched for words
        inner = re.sub(r"['\"`]", " ", inner)
    elif value_text.startswith("{") and not key.startswith("on"):
        literal = re.fullmatch(r"-?\d+|'[^']*'|\"[^\"]*\"", inner)
        inner = inner.strip("'\"") if literal else COMPUTED
    element.attributes[_HTML_ATTRIBUTE_NAMES.get(key, key)] = inner
    element.has_text |= key in _CONTENT_ATTRIBUTES


def _may_render_text(child: SgNode) -> bool:
    if child.kind() == "jsx_expression":
        return any(part.kind() != "comment" for part in child.named_children())
    return child.kind() in ("jsx_text", "html_character_reference") and bool(child.text().strip())
