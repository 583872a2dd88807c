"""Tells a file's language and its role in the project, and parses code into a syntax tree."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from asdt.contracts.errors import UsageError, suggest

if TYPE_CHECKING:
    from ast_grep_py import SgNode


class _Language(NamedTuple):
    suffixes: str  # separated by spaces
    grammar: str = ""  # the name that `parse_code` takes, if ast-grep can parse the language


# The only table of languages in asdt: add a language or a suffix here.
_LANGUAGES = {
    "python": _Language("py pyi pyw", grammar="python"),
    "javascript": _Language("js jsx mjs cjs", grammar="tsx"),  # it reads JSX and Flow types too
    "typescript": _Language("ts tsx mts cts", grammar="typescript"),
    "go": _Language("go", grammar="go"),
    "rust": _Language("rs", grammar="rust"),
    "java": _Language("java", grammar="java"),
    "kotlin": _Language("kt kts", grammar="kotlin"),
    "scala": _Language("scala", grammar="scala"),
    "csharp": _Language("cs", grammar="csharp"),
    "c": _Language("c h", grammar="c"),
    "cpp": _Language("cc cpp cxx hh hpp", grammar="cpp"),
    "objective-c": _Language("m mm"),
    "cython": _Language("pyx pxd"),
    "swift": _Language("swift", grammar="swift"),
    "dart": _Language("dart"),
    "ruby": _Language("rb", grammar="ruby"),
    "php": _Language("php", grammar="php"),
    "elixir": _Language("ex exs", grammar="elixir"),
    "haskell": _Language("hs", grammar="haskell"),
    "lua": _Language("lua", grammar="lua"),
    "zig": _Language("zig"),
    "shell": _Language("sh bash zsh", grammar="bash"),
    "vue": _Language("vue"),
    "svelte": _Language("svelte"),
    "astro": _Language("astro"),
}
_LANGUAGE_BY_SUFFIX = {
    suffix: name for name, language in _LANGUAGES.items() for suffix in language.suffixes.split()
}
_MARKUP_SUFFIXES = (
    r"html?|s?css|sass|less|jinja2?|j2|hbs|ejs|erb|njk|twig|sql|graphql|proto|prisma|tf"
)
_SHEBANG = re.compile(r"#!.*\b(?:(?P<python>python)|(?P<javascript>node)|(?P<shell>(ba)?sh)\b)")

# A file has the first role whose pattern matches its path.
_ROLES = {
    "vendored": r"(^|/)(_?vendor(ed)?|third[_-]?party|node_modules|site-packages|\.yarn)/",
    "test": r"(^|/)(_*tests?_*|__(mocks|snapshots|fixtures)__|testdata|test[_-](utils|helpers|d)"
    r"|e2e|cypress|[\w-]+[_-]tests)/|^(testing|specs?|fixtures)/|(^|/)(conf)?tests?\.\w+$"
    r"|(^|/)test_[^/]*$|[._-]test(-d)?\.\w+$|\.(spec|cy|e2e)\.\w+$|_spec\.rb$"
    r"|[a-z]Tests?\.(java|kt|cs|swift|php)$",
    "generated": r"(^|/)(dist|_*generated_*|[^/]+\.egg-info)/|^(build|out)/|[.-](min|bundle)\.\w+$"
    r"|\.(map|lock|svg|po|pot|snap)$|[.-]lock\.\w+$|(^|/)(go\.sum|PKG-INFO)$"
    r"|(_pb2(_grpc)?|\.pb|\.gen|\.generated)\.\w+$|^\.\w+/skills/asdt-[^/]+/SKILL\.md$"
    r"|(^|/)(mvnw|gradlew)(\.cmd|\.bat)?$|(^|/)(\.mvn|gradle)/wrapper/",
    "example": r"^(?!src/main/|.*/src/main/)(.*/)?"  # not a Java package such as com/example
    r"(_?examples?|samples?|demos?|playgrounds?|bench(marks?)?|docs_src)/"
    r"|\.(stories|bench)\.\w+$",
    "docs": r"^(docs?|documentation)/|\.(mdx?|rst|adoc)$"
    r"|(^|/)(README|CHANGE|LICEN[CS]E|AUTHORS|NEWS|NOTICE|COPYING|HISTORY)[A-Za-z-]*(\.txt)?$",
    "config": r"(^|/)\.|^(setup|noxfile)\.py$|(^|/)[\w.-]+\.conf(ig)?\.[cm]?[jt]s$"
    r"|\.gradle\.kts$",
    "source": rf"\.({'|'.join(_LANGUAGE_BY_SUFFIX)}|{_MARKUP_SUFFIXES})$",
}
_ROLE_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_GENERATED_NOTICE = re.compile(
    r"(?im)^\s*(#|//|/?\*).*(@generated\b|generated\b.*\bdo not (edit|modify))"
)
_MINIFIED_LINE_LENGTH = 500
_STRING = (
    r'(?s:""".*?(?:"""|\Z))'
    r"|(?s:'''.*?(?:'''|\Z))"
    r"""|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
)
_HASH_COMMENT_OR_STRING = re.compile(rf"#.*|{_STRING}")
_SLASH_COMMENT_OR_STRING = re.compile(rf"//.*|/\*(?s:.*?)(?:\*/|\Z)|{_STRING}")
_SLASH_OR_BACKTICK = re.compile(rf"{_SLASH_COMMENT_OR_STRING.pattern}|`[^`]*`")

# The grammars that ast-grep has. It panics on any other name.
_KNOWN_GRAMMARS = (
    "bash c cpp csharp css elixir go haskell html java javascript json jsx kotlin lua php python "
    "ruby rust scala swift tsx typescript"
)
_INDENTATION = re.compile(r"(?<=[\r\n])(?:[ \t\f]|\\\n)++")
_MAX_DISTINCT_INDENTATIONS = 300
_MAX_NODES = 100_000
_MAX_COLUMN_COST = 300_000_000


def language_of(path: str, text: str = "") -> str:
    """Return a file's programming language in lower case, or "" for prose, data and markup.

    `text` is used only for a file with no suffix, whose `#!` line may name the language.
    """
    _, dot, suffix = path.rpartition("/")[2].rpartition(".")
    if dot:
        return _LANGUAGE_BY_SUFFIX.get(suffix, "")
    shebang = _SHEBANG.match(text[:100])
    return (shebang and shebang.lastgroup) or ""


def grammar_of(path: str, text: str = "") -> str:
    """Return the name to give `parse_code` for a file, or "" if its language has no parser.

    JavaScript gets "tsx", which also reads JSX. `text` is used as in `language_of`.
    """
    if path.endswith(".tsx"):  # the "typescript" grammar would take a JSX tag for a `<Type>` cast
        return "tsx"
    language = language_of(path, text)
    return _LANGUAGES[language].grammar if language else ""


def role_of(path: str, text: str = "") -> str:
    """Return "source", "test", "docs", "example", "config", "generated" or "vendored" for a file.

    `path` is relative to the project's root. With `text`, source that is minified or has a
    generator's notice counts as generated.
    """
    role = next((role for role, pattern in _ROLE_PATTERNS.items() if pattern.search(path)), None)
    role = role or ("source" if language_of(path, text) else "config")
    return "generated" if role == "source" and _looks_generated(text) else role


def is_minified(text: str) -> bool:
    return len(text) > _MINIFIED_LINE_LENGTH * (text.count("\n") + 10)


def blank_comments_and_strings(text: str, language: str, *, keep_strings: bool = False) -> str:
    """Return code with spaces in place of its comments and strings, so that positions stay."""

    def blank(match: re.Match[str]) -> str:
        if keep_strings and match[0][0] in "'\"":
            return match[0]
        return "\n".join(" " * len(line) for line in match[0].split("\n"))

    if language in ("python", "cython", "ruby", "shell", "elixir"):
        return _HASH_COMMENT_OR_STRING.sub(blank, text)
    has_backticks = language in ("go", "javascript", "typescript")
    return (_SLASH_OR_BACKTICK if has_backticks else _SLASH_COMMENT_OR_STRING).sub(blank, text)


def parse_code(text: str, language: str) -> SgNode | None:
    """Return the root of an ast-grep syntax tree, or None if parsing would be too slow or unsafe.

    `language` is ast-grep's name, such as "python", "javascript", "typescript", "tsx" or "go";
    `grammar_of` gives it for a path. Text with syntax errors gives a tree that has ERROR nodes.
    """
    from ast_grep_py import SgRoot

    if language not in (known := _KNOWN_GRAMMARS.split()):
        raise UsageError(f"there is no parser for '{language}'; {suggest(language, known)}")
    # Finding a node's column takes time in proportion to the length of its line.
    long_lines = [line for line in text.split("\n") if len(line) > 2000]
    column_cost = sum(len(line) * _estimate_nodes(line) for line in long_lines)
    if _estimate_nodes(text) > _MAX_NODES or column_cost > _MAX_COLUMN_COST:
        return None
    # The Python grammar keeps its open blocks in a fixed buffer, and aborts the whole process when
    # they overflow it. Python itself allows only 100 levels of indentation.
    if language == "python" and len(set(_INDENTATION.findall(text))) > _MAX_DISTINCT_INDENTATIONS:
        return None
    return SgRoot(text, language).root()


def find_nodes(root: SgNode, kinds: str) -> list[SgNode]:
    """Return the nodes of these space-separated kinds, in the order in which they start."""
    return root.find_all(any=[{"kind": kind} for kind in kinds.split()])


def start_line(node: SgNode) -> int:
    """Return the line on which a node starts, counting from 1."""
    return node.range().start.line + 1


def field_text(node: SgNode, name: str) -> str:
    """Return the text of a node's named child, or "" if there is no such child."""
    child = node.field(name)
    return child.text() if child else ""


def _looks_generated(text: str) -> bool:
    is_compiled = "\n//# sourceMappingURL=" in text[-300:]
    return is_compiled or is_minified(text) or _GENERATED_NOTICE.search(text[:600]) is not None


def _estimate_nodes(text: str) -> int:
    """Estimate the size of the syntax tree from the punctuation, without parsing."""
    return sum(map(text.count, "([{=:,"))
