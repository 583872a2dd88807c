"""Where each dependency is imported, and which are certainly not."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

import asdt

from .declarations import Declared
from .installed import folders_from
from .locks import is_lock
from .project import Project

_ECOSYSTEMS = {"python": "python", "go": "go", "rust": "cargo"}
# Well-known packages whose module cannot be guessed from their name.
_MODULES = {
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


def set_importers(project: Project, declared: list[Declared]) -> set[str]:
    """Fills in each one's importers. Returns the Python imports that none accounts for."""
    providers: dict[tuple[str, str, str], list[Declared]] = defaultdict(list)
    for each in declared:
        for module in _modules(each):
            providers[each.ecosystem, each.folder, module].append(each)
    unexplained = set()
    modules = project.map.modules
    written = (path for path, module in modules.items() if module.role != "generated")
    for path in sorted(written, key=lambda path: (modules[path].role != "source", path.count("/"))):
        ecosystem = _ECOSYSTEMS.get(modules[path].language, "npm")
        for name in _outside_imports(project, path):
            keys = [
                (ecosystem, f, p) for f in folders_from(path) for p in _prefixes(name, ecosystem)
            ]
            users = [each for key in keys for each in providers.get(key, ())]
            for each in users:
                if each.importers[-1:] != [path]:
                    each.importers.append(path)
            if not users and ecosystem == "python" and modules[path].role == "source":
                unexplained.add(name)
    return unexplained


def never_used(project: Project, declared: list[Declared], unexplained: set[str]) -> list[Declared]:
    """Those that no file imports or even names, and that nothing else is known to load."""
    modules = project.map.modules.values()
    with_code = {
        (_ECOSYSTEMS.get(module.language, "npm"), folder)
        for module in modules
        if module.role == "source" and module.language != "shell"
        for folder in folders_from(module.path)
    }
    frozen = _frozen_lists(declared)
    suspects = [
        each
        for each in declared
        if not (each.importers or each.is_dev or each.is_optional)
        and (each.ecosystem, each.folder) in with_code
        and each.manifest not in frozen
        and not _may_be_loaded(each, bool(unexplained))
    ]
    if not suspects:
        return []
    words = _words_in_use(project, {each.manifest for each in declared})
    return [
        each
        for each in suspects
        if words.isdisjoint({each.name.lower().rpartition("/")[2], *_modules(each)})
    ]


def _may_be_loaded(each: Declared, has_unexplained_imports: bool) -> bool:
    if _USED_WITHOUT_IMPORT.search(each.key) or (each.installed and each.installed.has_commands):
        return True
    if each.lock and each.key in each.lock.needed_by_others:
        return True
    is_a_guess = each.ecosystem == "python" and not (each.installed and each.installed.modules)
    return is_a_guess and (has_unexplained_imports or bool(_USUALLY_INDIRECT.fullmatch(each.key)))


def _frozen_lists(declared: list[Declared]) -> set[str]:
    """Lists of pins that look like `pip freeze`'s, which has what the dependencies need too."""
    pins = [each for each in declared if each.lock and each.lock.path == each.manifest]
    unimported = [each for each in pins if not each.importers]
    sizes = Counter(each.manifest for each in pins)
    unexplained = Counter(e.manifest for e in unimported if not _USED_WITHOUT_IMPORT.search(e.key))
    return {
        manifest for manifest, number in unexplained.items() if 2 * number > sizes[manifest]
    } | {each.manifest for each in unimported if _USUALLY_INDIRECT.fullmatch(each.key)}


def _words_in_use(project: Project, manifests: set[str]) -> set[str]:
    words: set[str] = set()
    for path in project.paths:
        if path.endswith(_PROSE) or is_lock(path) or asdt.holds_secrets(path):
            continue
        with suppress(asdt.UnreadableFile):
            text = project.read(path)
            if path in manifests:  # only its commands count, and not the declarations
                scripts = re.search(r'"scripts"\s*:\s*\{(?:"(?:[^"\\]|\\.)*+"|[^"}])*+', text)
                text = scripts[0] if scripts else ""
            for word in set(_WORD.findall(text.lower())):
                words.update(_prefixes(word, "npm"), _prefixes(word, "python"), word.split("/"))
    return words


def _modules(each: Declared) -> set[str]:
    """The names that it may be imported by, in lower case."""
    if each.ecosystem != "python":
        return {
            each.name.lower().replace("-", "_") if each.ecosystem == "cargo" else each.name.lower()
        }
    if each.installed and each.installed.modules:
        return {module.lower() for module in each.installed.modules}
    bare = re.sub(r"^(?:python-|py-?|django-)|-(?:python|py|binary)$", "", each.key)
    guesses = {name.replace("-", joint) for name in (each.key, bare) for joint in ("_", ".", "")}
    return (guesses | {_MODULES.get(each.key, each.key)}) - sys.stdlib_module_names


def _outside_imports(project: Project, path: str) -> set[str]:
    module = project.map.modules[path]
    if module.language == "rust":
        with suppress(asdt.UnreadableFile):
            return set(re.findall(r"(?<![\w:])([a-z]\w*+)::", project.read(path)))
    names = {each.name.lower() for each in module.imports if each.target is None}
    if module.language == "python":
        return {n for n in names if n.partition(".")[0] not in {"", *sys.stdlib_module_names}}
    return names


def _prefixes(name: str, ecosystem: str) -> Iterator[str]:
    joint = "." if ecosystem == "python" else "/"
    parts = name.split(joint, 6)
    return (joint.join(parts[:size]) for size in range(len(parts), 0, -1))
