"""A file's language, and its role in the project."""

import re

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
