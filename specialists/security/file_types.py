"""Classify a file for the scan: its language, and whether it is code that the project runs.

The tables differ from `asdt.language_of` and `asdt.role_of`. The coverage report names more
languages, and configuration and build output count as source, where a secret is most severe.
"""

import math
import re
from pathlib import PurePosixPath
from typing import Literal

FileRole = Literal[
    "source", "tests", "documentation", "examples", "vendored", "minified or generated"
]

GRAMMARS = {
    **dict.fromkeys((".py", ".pyw"), "python"),
    **dict.fromkeys((".js", ".jsx", ".mjs", ".cjs"), "javascript"),
    **dict.fromkeys((".ts", ".mts", ".cts"), "typescript"),
    ".tsx": "tsx",
    ".go": "go",
    ".java": "java",
}
_GRAMMAR_LANGUAGES = {"python": "Python", "javascript": "JavaScript", "go": "Go", "java": "Java"}
_OTHER_LANGUAGES = {
    "C": ".c .h",
    "C#": ".cs",
    "C++": ".cc .cpp .cxx .hpp",
    "Clojure": ".clj",
    "Dart": ".dart",
    "Elixir": ".ex .exs",
    "Erlang": ".erl",
    "Groovy": ".groovy",
    "Haskell": ".hs",
    "HTML and templates": ".html .htm .jinja .jinja2 .j2 .ejs .hbs .pug .erb .jsp .twig .tpl",
    "Jupyter notebooks": ".ipynb",
    "Kotlin": ".kt .kts",
    "Lua": ".lua",
    "Objective-C": ".m .mm",
    "Perl": ".pl .pm",
    "PHP": ".php",
    "PowerShell": ".ps1",
    "R": ".r",
    "Ruby": ".rb",
    "Rust": ".rs",
    "Scala": ".scala",
    "Shell": ".sh .bash .zsh",
    "Solidity": ".sol",
    "SQL": ".sql",
    "Svelte": ".svelte",
    "Swift": ".swift",
    "Terraform": ".tf",
    "Vue": ".vue",
    "Zig": ".zig",
}
_LANGUAGE_BY_SUFFIX = {
    suffix: name for name, suffixes in _OTHER_LANGUAGES.items() for suffix in suffixes.split()
} | {suffix: _GRAMMAR_LANGUAGES.get(name, "TypeScript") for suffix, name in GRAMMARS.items()}

_ROLES: dict[FileRole, re.Pattern[str]] = {
    "vendored": re.compile(
        r"/(?:_?vendor(?:ed|s)?|\.yarn|third[_-]?party|node_modules|bower_components|site-packages)/"
        r"|/(?:jquery|bootstrap|lodash|angular)(?:[.-][\d.]+|\.bundle|\.slim)?\.js$"
        r"|/jquery\.[\w.-]+\.js$|/(?:static|public|assets|webapp)/(?:.*/)?(?:libs?|plugins)/"
    ),
    "tests": re.compile(
        r"/(?:(?:\w+[_-])?tests?|__tests__|__mocks__|specs?|e2e|cypress|_*fixtures?_*|test_?data)/"
        r"|/(?:test_[^/]*|[^/]*_tests?|tests|conftest)\.\w+$|[.-](?:test|spec|stories)\.\w+$"
    ),
    "documentation": re.compile(r"^/(?:docs?|document|documentation)/|\.(?:md|mdx|rst|adoc|po)$"),
    "examples": re.compile(
        r"/(?:examples?|samples|demos)/|\.(?:example|sample|template)(?:\.\w+)?$"
    ),
    "minified or generated": re.compile(
        r"[.-](?:min|bundle|chunk)\.[cm]?js$|\.map$|_pb2\.py$"
        r"|\.(?:lock|sarif)$|[-.]lock\.(?:json|yaml)$"
    ),
}
_DEVELOPMENT = re.compile(
    r"^(?:\.?ci|\.github|\.circleci|\.devcontainer|benchmarks|bin|contrib|hack)/"
    r"|^\.(?:travis|gitlab-ci|drone)|^(?:setup|noxfile|conf)\.py$"
    r"|(?:^|/)(?:scripts/|migrations?/|makefile$|healthcheck\.|(?:gulp|grunt)file\.)"
    r"|(?:^|/)(?:(?:settings|configs?)[/._](?:ci|local|test|testing)|(?:ci|local)_settings)\.\w+$"
    r"|(?:^|[/._-])(?:dev|development|e2e|mocks?|seed(?:er)?s?|cypress|playwright|postman)"
    r"(?:[/._-]|$)",
    re.IGNORECASE,
)
# In code these words often name a feature, such as local storage.
_DEVELOPMENT_CONFIG = re.compile(
    r"(?:^|[/._-])(?:local|localhost|ci|tests?|testing|demo)(?:[/._-]|$)"
)
_DEVELOPMENT_BLOCK = re.compile(
    r"""\s*(?:class \w*(?:Test|Dev(?!ice)|Local(?!e))|if \(?(?:\w+\.)?(?:DEBUG|TESTING)\b"""
    r"""|["']?(?:dev|development|test|local)["']?: *\{? *$)"""
)
_MAX_LINES_ABOVE = 200
_MAX_AVERAGE_LINE_LENGTH = 250


def suffix_of(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def language_name(path: str) -> str | None:
    """Return the language's name as the coverage report shows it, or None if it is not code."""
    return _LANGUAGE_BY_SUFFIX.get(suffix_of(path))


def is_for_development(path: str) -> bool:
    """Tell whether only the project's own developers run or load this file."""
    path = re.sub(r"/main/java/.*/", "/", path)  # in a package's name, `dev` is a domain
    return bool(
        _DEVELOPMENT.search(path) or (not language_name(path) and _DEVELOPMENT_CONFIG.search(path))
    )


def is_in_development_block(lines: list[str], number: int) -> bool:
    """Tell whether a line is indented under `class TestConfig`, `if DEBUG` or the like."""
    depth = math.inf
    for line in reversed(lines[max(0, number - _MAX_LINES_ABOVE) : number]):
        if line.strip() and (indent := len(line) - len(line.lstrip())) < depth:
            depth = indent
            if _DEVELOPMENT_BLOCK.match(line):
                return True
    return False


def file_role(path: str, text: str) -> FileRole:
    # A Java package such as com/example says nothing about the code in it.
    rooted = "/" + re.sub(r"/(?:com|org|net)/example/", "/", path.lower())
    for role, pattern in _ROLES.items():
        if pattern.search(rooted):
            return role
    is_minified = len(text) > 2000 and len(text) > _MAX_AVERAGE_LINE_LENGTH * (text.count("\n") + 1)
    return (
        "minified or generated" if is_minified and language_name(path) == "JavaScript" else "source"
    )
