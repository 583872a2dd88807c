"""Choose the source files of the user interface, and search their text."""

import re
from collections.abc import Iterator, Sequence

STYLES = (".css", ".scss", ".sass", ".less", ".pcss")
SCRIPTS = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx")
JAVA_TEMPLATES = (".jsp", ".jspf", ".tag", ".ftl", ".ftlh")
TEMPLATES = (
    *(".html", ".htm", ".jinja", ".jinja2", ".j2", ".njk", ".twig", ".liquid", ".hbs"),
    *(".handlebars", ".mustache", ".ejs", ".erb", ".gohtml", ".tmpl", ".blade.php"),
    *(".gotmpl", *JAVA_TEMPLATES),
)

_NOT_THE_PRODUCT = re.compile(
    r"/(?:_?vendor(?:ed|s)?|third[_-]?party|node_modules|bower_components|_?build|dist|_site"
    r"|\.next|\.nuxt|htmlcov|coverage|(?:\w+_)?tests?|__\w+__|e2e|cypress|fixtures?|test_?data|\.asdt)/"
    r"|/(?:static|public|assets)/(?:[^/]+/){0,3}(?:libs?|plugins)/"
    r"|[.-](?:min|bundle|chunk|test|spec|stories|d)\.\w+$"
    r"|/(?:bootstrap|font-?awesome|jquery|normalize|select2|codemirror)[\w.-]*\.(?:css|js)$"
)
_BUILD_OUTPUT = re.compile(r"(?<![^/])(?:lib|esm?|cjs|out)/")
_IMPORT = re.compile(r"\bimport\s((?:(?!import\s)[\w\s{},*$]){1,2000}?)\sfrom\s+['\"]([^'\"\n]+)")
_DOCS_OR_EXAMPLE = re.compile(r"(?:^|/)(?:(?:java|api)?docs?|examples?|demos?|samples?)/")
_MAX_AVERAGE_LINE_LENGTH = 250


def product_files(paths: Sequence[str]) -> list[str]:
    """Drop tests, third-party code, and files that a build has made from `src`."""
    stems = {path.rpartition(".")[0] for path in paths}
    return [
        path
        for path in paths
        if not _NOT_THE_PRODUCT.search("/" + path.lower())
        and not (
            _BUILD_OUTPUT.search(path)
            and _BUILD_OUTPUT.sub("src/", path, 1).rpartition(".")[0] in stems
        )
    ]


def is_docs_or_example(path: str) -> bool:
    """Tell whether the file is a doc or an example. Those rank after the product itself."""
    return bool(_DOCS_OR_EXAMPLE.search(path))


def is_minified(text: str) -> bool:
    return len(text) > max(5000, _MAX_AVERAGE_LINE_LENGTH * (text.count("\n") + 1))


def import_origins(text: str) -> dict[str, str]:
    """Map each imported name to its module, in a script or a single-file component."""
    imports = _IMPORT.findall(text)
    return {name: origin for names, origin in imports for name in re.findall(r"\w+", names)}


def matches_with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], int]]:
    line, counted_to = 1, 0
    for match in pattern.finditer(text):
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        yield match, line
