"""A file's language, and its role in the project."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from asdt.contracts.errors import UsageError, suggest

if TYPE_CHECKING:
    from ast_grep_py import SgNode


# MERGED: A file's language, and its role in the project.


_SUFFIXES = {
    "python": "py pyi pyw",
    "javascript": "js jsx mjs cjs",
    "typescript": "ts tsx mts cts",
    "go": "go",
    "rust": "rs",
    "java": "java",
    "kotlin": "kt kts",
    "scala": "scala",
    "csharp": "cs",
    "c": "c h",
    "cpp": "cc cpp cxx hh hpp",
    "objective-c": "m mm",
    "cython": "pyx pxd",
    "swift": "swift",
    "dart": "dart",
    "ruby": "rb",
    "php": "php",
    "elixir": "ex exs",
    "haskell": "hs",
    "lua": "lua",
    "zig": "zig",
    "shell": "sh bash zsh",
    "vue": "vue",
    "svelte": "svelte",
    "astro": "astro",
}
_LANGUAGES = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_MARKUP = r"html?|s?css|sass|less|jinja2?|j2|hbs|ejs|erb|njk|twig|sql|graphql|proto|prisma|tf"

# The first that matches wins.
_ROLES = {
    "vendored": r"(^|/)(_?vendor(ed)?|third[_-]?party|node_modules|site-packages|\.yarn)/",
    "test": r"(^|/)(_*tests?_*|__(mocks|snapshots|fixtures)__|testdata|test[_-](utils|helpers|d)"
    r"|e2e|cypress|[\w-]+[_-]tests)/|^(testing|specs?|fixtures)/|(^|/)(conf)?tests?\.\w+$"
    r"|(^|/)test_[^/]*$|[._-]test(-d)?\.\w+$|\.(spec|cy|e2e)\.\w+$|_spec\.rb$"
    r"|[a-z]Tests?\.(java|kt|cs|swift|php)$",
    "generated": r"(^|/)(dist|_*generated_*|[^/]+\.egg-info)/|^(build|out)/|[.-](min|bundle)\.\w+$"
    r"|\.(map|lock|svg|po|pot|snap)$|[.-]lock\.\w+$|(^|/)(go\.sum|PKG-INFO)$"
    r"|(_pb2(_grpc)?|\.pb|\.gen|\.generated)\.\w+$|^\.\w+/skills/asdt-[^/]+/SKILL\.md$",
    "example": r"^(?!src/main/|.*/src/main/)(.*/)?"  # where Java has com/example/demo
    r"(_?examples?|samples?|demos?|playgrounds?|bench(marks?)?|docs_src)/"
    r"|\.(stories|bench)\.\w+$",
    "docs": r"^(docs?|documentation)/|\.(mdx?|rst|adoc)$"
    r"|(^|/)(README|CHANGE|LICEN[CS]E|AUTHORS|NEWS|NOTICE|COPYING|HISTORY)[A-Za-z-]*(\.txt)?$",
    "config": r"(^|/)\.|^(setup|noxfile)\.py$|(^|/)[\w.-]+\.conf(ig)?\.[cm]?[jt]s$",
    "source": rf"\.({'|'.join(_LANGUAGES)}|{_MARKUP})$",
}
_ROLE_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_GENERATED_NOTICE = re.compile(
    r"(?im)^\s*(#|//|/?\*).*(@generated\b|generated\b.*\bdo not (edit|modify))"
)
_INTERPRETER = re.compile(r"#!.*\b(?:(?P<python>python)|(?P<javascript>node)|(?P<shell>(ba)?sh)\b)")
_MINIFIED_LINE = 500


def language_of(path: str, text: str = "") -> str:
    """The programming language, or nothing for prose, data and markup."""
    _, dot, suffix = path.rpartition("/")[2].rpartition(".")
    if dot:
        return _LANGUAGES.get(suffix, "")
    interpreter = _INTERPRETER.match(text[:100])
    return (interpreter and interpreter.lastgroup) or ""


def role_of(path: str, text: str = "") -> str:
    role = next((role for role, pattern in _ROLE_PATTERNS.items() if pattern.search(path)), None)
    role = role or ("source" if language_of(path, text) else "config")
    return "generated" if role == "source" and _looks_generated(text) else role


def _looks_generated(text: str) -> bool:
    is_compiled = "\n//# sourceMappingURL=" in text[-300:]
    return is_compiled or is_minified(text) or _GENERATED_NOTICE.search(text[:600]) is not None


def is_minified(text: str) -> bool:
    return len(text) > _MINIFIED_LINE * (text.count("\n") + 10)


# MERGED: The one way to parse code.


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
