"""Find where each dependency is imported, and which dependencies are certainly unused."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

import asdt

from .declarations import Declaration, Project
from .installed import folder_and_parents
from .lock_files import is_lock_file

_ECOSYSTEMS = {"python": "python", "go": "go", "rust": "cargo"}
# Well-known packages whose module cannot be guessed from their name.
_KNOWN_MODULE_NAMES = {
    "attrs": "attr",
    "beautifulsoup4": "bs4",
    "djangorestframework": "rest_framework",
    "gitpython": "git",
    "grpcio": "grpc",
    "opencv-python": "cv2",
    "pillow": "pil",
    "protobuf": "google.protobuf",
    "pycryptodome": "crypto",
    "scikit-image": "skimage",
    "scikit-learn": "sklearn",
    "setuptools": "pkg_resources",
}
# Drivers, servers, plugins and runtimes, which something else loads.
_USED_WITHOUT_IMPORT = re.compile(
    r"psycopg|mysql|sqlite|asyncpg|odbc|^pg\b|redis|icorn|waitress|gevent|uvloop"
    r"|multipart|email-validator|dotenv|tzdata|setuptools|wheel|^pip$|certifi|crypt|argon2|socks"
    r"|lxml|html5lib|openpyxl|pyarrow|pillow|jinja2|greenlet|colorama|brotli|^h2$|itsdangerous"
    r"|types|stubs|plugin|preset|loader|config|theme|lint|pytest|sphinx|mkdocs|polyfill|runtime"
    r"|^(?:react|react-dom|react-native.*|expo.*|tslib|core-js|typescript|sharp|sass|less|postcss"
    r"|rxjs|zone\.js|graphql|reflect-metadata|ejs|pug|vue|svelte|black|ruff|mypy|flake8|coverage)$"
    r"|^@(?:emotion|angular|nestjs|popperjs|babel|swc)/|-sys$"
)
_USUALLY_INDIRECT = re.compile(
    r"idna|urllib3|six|markupsafe|werkzeug|asgiref|sqlparse|typing-extensions|anyio|zipp|pycparser"
)
_PROSE = (".md", ".rst", ".txt", ".in", "PKG-INFO", ".map", ".svg", ".po", ".lock")
_WORD = re.compile(r"[\w@][\w@./-]*+")


def record_importers(project: Project, declared: list[Declaration]) -> set[str]:
    """Fill in each declaration's importers, and return the Python imports that match none."""
    providers: dict[tuple[str, str, str], list[Declaration]] = defaultdict(list)
    for dep in declared:
        for module in _import_names(dep):
            providers[dep.ecosystem, dep.folder, module].append(dep)
    undeclared_imports = set()
    modules = project.map.modules
    handwritten = (path for path, module in modules.items() if module.role != "generated")
    for path in sorted(
        handwritten, key=lambda path: (modules[path].role != "source", path.count("/"))
    ):
        ecosystem = _ECOSYSTEMS.get(modules[path].language, "npm")
        for name in _external_imports(project, path):
            keys = [
                (ecosystem, folder, prefix)
                for folder in folder_and_parents(path)
                for prefix in _prefixes(name, ecosystem)
            ]
            matching = [dep for key in keys for dep in providers.get(key, ())]
            for dep in matching:
                if dep.importers[-1:] != [path]:
                    dep.importers.append(path)
            if not matching and ecosystem == "python" and modules[path].role == "source":
                undeclared_imports.add(name)
    return undeclared_imports


def find_unused(
    project: Project, declared: list[Declaration], undeclared_imports: set[str]
) -> list[Declaration]:
    """Return the dependencies that no file imports or names, and nothing is known to load."""
    modules = project.map.modules.values()
    with_code = {
        (_ECOSYSTEMS.get(module.language, "npm"), folder)
        for module in modules
        if module.role == "source" and module.language != "shell"
        for folder in folder_and_parents(module.path)
    }
    freeze_files = _pip_freeze_files(declared)
    candidates = [
        dep
        for dep in declared
        if not (dep.importers or dep.is_dev or dep.is_optional)
        and (dep.ecosystem, dep.folder) in with_code
        and dep.manifest not in freeze_files
        and not _may_be_loaded(dep, bool(undeclared_imports))
    ]
    if not candidates:
        return []
    words = _words_in_use(project, {dep.manifest for dep in declared})
    return [
        dep
        for dep in candidates
        if words.isdisjoint({dep.name.lower().rpartition("/")[2], *_import_names(dep)})
    ]


def _may_be_loaded(dep: Declaration, has_undeclared: bool) -> bool:
    if _USED_WITHOUT_IMPORT.search(dep.key) or (dep.installed and dep.installed.has_commands):
        return True
    if dep.lock and dep.key in dep.lock.needed_by_others:
        return True
    is_name_guessed = dep.ecosystem == "python" and not (dep.installed and dep.installed.modules)
    return is_name_guessed and (has_undeclared or bool(_USUALLY_INDIRECT.fullmatch(dep.key)))


def _pip_freeze_files(declared: list[Declaration]) -> set[str]:
    """Return the manifests that look like `pip freeze` output, with indirect dependencies."""
    pins = [dep for dep in declared if dep.lock and dep.lock.path == dep.manifest]
    unimported = [dep for dep in pins if not dep.importers]
    sizes = Counter(dep.manifest for dep in pins)
    unused_counts = Counter(
        dep.manifest for dep in unimported if not _USED_WITHOUT_IMPORT.search(dep.key)
    )
    mostly_unused = {path for path, number in unused_counts.items() if 2 * number > sizes[path]}
    with_indirect = {dep.manifest for dep in unimported if _USUALLY_INDIRECT.fullmatch(dep.key)}
    return mostly_unused | with_indirect


def _words_in_use(project: Project, manifests: set[str]) -> set[str]:
    words: set[str] = set()
    for path in project.paths:
        if path.endswith(_PROSE) or is_lock_file(path) or asdt.holds_secrets(path):
            continue
        with suppress(asdt.UnreadableFile):
            text = project.read(path)
            if path in manifests:  # only a manifest's scripts count as use
                scripts = re.search(r'"scripts"\s*:\s*\{(?:"(?:[^"\\]|\\.)*+"|[^"}])*+', text)
                text = scripts[0] if scripts else ""
            for word in set(_WORD.findall(text.lower())):
                words.update(_prefixes(word, "npm"), _prefixes(word, "python"), word.split("/"))
    return words


def _import_names(dep: Declaration) -> set[str]:
    """Return the names that the dependency may be imported by, in lower case."""
    if dep.ecosystem != "python":
        lowered = dep.name.lower()
        return {lowered.replace("-", "_") if dep.ecosystem == "cargo" else lowered}
    if dep.installed and dep.installed.modules:
        return {module.lower() for module in dep.installed.modules}
    short_name = re.sub(r"^(?:python-|py-?|django-)|-(?:python|py|binary)$", "", dep.key)
    guesses = {
        name.replace("-", separator)
        for name in (dep.key, short_name)
        for separator in ("_", ".", "")
    }
    return (guesses | {_KNOWN_MODULE_NAMES.get(dep.key, dep.key)}) - sys.stdlib_module_names


def _external_imports(project: Project, path: str) -> set[str]:
    module = project.map.modules[path]
    if module.language == "rust":
        with suppress(asdt.UnreadableFile):
            return set(re.findall(r"(?<![\w:])([a-z]\w*+)::", project.read(path)))
    names = {import_.name.lower() for import_ in module.imports if import_.target is None}
    if module.language == "python":
        return {n for n in names if n.partition(".")[0] not in {"", *sys.stdlib_module_names}}
    return names


def _prefixes(name: str, ecosystem: str) -> Iterator[str]:
    """Yield `a.b.c`, `a.b` and `a`, or the same with slashes outside Python."""
    separator = "." if ecosystem == "python" else "/"
    parts = name.split(separator, 6)
    return (separator.join(parts[:size]) for size in range(len(parts), 0, -1))
