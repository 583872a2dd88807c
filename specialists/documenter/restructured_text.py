"""Read the links and paths in a reStructuredText page.

The page is read line by line, because docutils alone knows none of Sphinx's directives and would
read included files.
"""

import re
from collections.abc import Iterator

from .pages import PROSE_AROUND_PATH, Page, Reference, ReferenceKind

_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|]+\| +)?([\w:-]+?)::(?: +(.*))?$")
_TARGET = re.compile(r"\.\. +_(`[^`]+`|[^:`]+):(?: +(\S+))?$")
_INLINE = re.compile(r"``([^`]+)``|(?::([\w:-]{1,40}):)?`([^`]+)`(_?)")
_ADDRESS = re.compile(r"<([^<>]+)>$")
_UNDERLINE = re.compile(r"([=~*#^-])\1{2,}")
_FILE_DIRECTIVES: dict[str, ReferenceKind] = {
    "image": "image",
    "figure": "image",
    "include": "include",
    "literalinclude": "include",
}
_ROLES: dict[str, ReferenceKind] = {"doc": "page", "download": "include", "ref": "label"}
_LITERAL = re.compile(r"code|literal|raw|math|test|console|ipython|graphviz|mermaid")


def read_restructured_text(path: str, text: str) -> Page:
    page = Page(path, has_all_anchors=False)
    prose = [""] * (text.count("\n") + 1)
    for number, line, parent in _content_lines(text):
        if directive := _DIRECTIVE.match(line):
            if directive[1] in _FILE_DIRECTIVES and directive[2]:
                page.references.append(
                    Reference(_FILE_DIRECTIVES[directive[1]], directive[2], number)
                )
        elif target := _TARGET.match(line):
            page.labels.add(target[1].strip("`").lower())
            if target[2] and not target[2].endswith("_"):
                page.references.append(Reference("link", target[2], number))
        elif line.startswith(":name: "):
            page.labels.add(line.removeprefix(":name: ").lower())
        elif parent == "toctree" and not line.startswith(":"):
            page.references.append(Reference("page", _link_target(line), number))
        else:
            prose[number - 1] = line
            if not page.title and _UNDERLINE.fullmatch(line):
                page.title = prose[number - 2]
    _read_inline(page, "\n".join(prose))
    return page


def _content_lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Yield (number, line, enclosing directive) for lines outside literal blocks and comments."""
    skip_deeper_than: int | None = None
    parent, parent_indent = "", 0
    for number, raw in enumerate(text.expandtabs().split("\n"), 1):
        line, indent = raw.strip(), len(raw) - len(raw.lstrip())
        is_name = line.startswith(":name: ")
        if not line or (skip_deeper_than is not None and indent > skip_deeper_than and not is_name):
            continue
        if not is_name:
            skip_deeper_than = None
        parent = parent if indent > parent_indent else ""
        if directive := _DIRECTIVE.match(line):
            parent, parent_indent = directive[1], indent
            skip_deeper_than = indent if _LITERAL.search(parent) else None
        elif re.match(r"\.\.(?:$| +[^_\[ ])", line):
            skip_deeper_than = indent
            continue
        elif line.endswith("::"):
            skip_deeper_than = indent + (2 if line.startswith(("* ", "- ")) else 0)
        yield number, line, parent


def _read_inline(page: Page, text: str) -> None:
    line, counted_to = 1, 0
    for match in _INLINE.finditer(text):
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        literal, role, content, is_link = match.groups()
        if literal or role == "file":
            prose = text[max(0, counted_to - PROSE_AROUND_PATH) : counted_to + PROSE_AROUND_PATH]
            page.add_inline_code(literal or content, line, prose.replace("``", "`"))
        elif role in _ROLES and not content.startswith("!"):
            page.references.append(Reference(_ROLES[role], _link_target(content), line))
        elif is_link and _ADDRESS.search(content) and not content.endswith("_>"):
            page.references.append(Reference("link", "".join(_link_target(content).split()), line))


def _link_target(content: str) -> str:
    """Return `target` from either `target` or `Some words <target>`."""
    match = _ADDRESS.search(content)
    return " ".join((match[1] if match else content).split())
