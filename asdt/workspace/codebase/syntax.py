"""The one way to parse code."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from asdt.contracts.errors import UsageError, suggest

if TYPE_CHECKING:
    from ast_grep_py import SgNode

# The parser panics on any other name.
_GRAMMARS = (
    "bash c cpp csharp css elixir go haskell html java javascript json jsx kotlin lua php python "
    "ruby rust scala swift tsx typescript"
)
_INDENTATION = re.compile(r"(?<=[\r\n])(?:[ \t\f]|\\\n)++")
_MOST_INDENTATIONS = 300
_MOST_MARKS = 100_000
_MOST_COLUMN_WORK = 300_000_000


def parse_code(text: str, language: str) -> SgNode | None:
    """The root of an ast-grep syntax tree, or None if parsing would be too slow or is not safe.

    `language` is ast-grep's name, such as "python", "javascript", "typescript", "tsx" or "go".
    Text with syntax errors gives a tree that has ERROR nodes.
    """
    from ast_grep_py import SgRoot

    if language not in (known := _GRAMMARS.split()):
        raise UsageError(f"there is no parser for '{language}'; {suggest(language, known)}")
    # Marks estimate the nodes that will be visited. Locating one costs the length of its line.
    long_lines = [each for each in text.split("\n") if len(each) > 2000]
    column_work = sum(len(each) * _marks(each) for each in long_lines)
    if _marks(text) > _MOST_MARKS or column_work > _MOST_COLUMN_WORK:
        return None
    # The Python grammar keeps its open blocks in a fixed buffer, and aborts the whole process when
    # they overflow it. Python itself stops at 100.
    if language == "python" and _indentations(text) > _MOST_INDENTATIONS:
        return None
    return SgRoot(text, language).root()


def _marks(text: str) -> int:
    return sum(map(text.count, "([{=:,"))


def _indentations(text: str) -> int:
    return len(set(_INDENTATION.findall(text)))


def find_nodes(root: SgNode, kinds: str) -> list[SgNode]:
    """The nodes of these space-separated kinds, in the order that they start."""
    return root.find_all(any=[{"kind": kind} for kind in kinds.split()])


def start_line(node: SgNode) -> int:
    return node.range().start.line + 1


def field_text(node: SgNode, name: str) -> str:
    found = node.field(name)
    return found.text() if found else ""
