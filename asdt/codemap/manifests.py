"""Reads manifests, each once, and takes one of any wrong shape for empty."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from asdt.codemap.stacks import NOT_THE_PROJECT
from asdt.contracts.codebase import Dependency
from asdt.contracts.errors import UnreadableFile
from asdt.files.tree import Tree

# MERGED: Reads manifests, each once, and takes one of any wrong shape for empty.


_NAMES = ("package.json", "pyproject.toml", "setup.py", "setup.cfg", "Pipfile", "go.mod")
_NAMES_AND_LISTS = (*_NAMES, "Cargo.toml", ".txt", ".in")
_REQUIREMENTS = re.compile(r"(^|/)([\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(txt|in)$")
# tsconfig.json allows comments and trailing commas. Strings are matched so as to be left alone.
_JSON_EXTRAS = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)')
_TRAILING_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*[}\]])')
# tomllib's time and memory grow with the square of a key's depth.
_DEEP_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""


class Manifests:
    def __init__(self, tree: Tree, paths: Iterable[str]) -> None:
        self._tree = tree
        self._paths = sorted(path for path in paths if path.endswith(_NAMES_AND_LISTS))
        self._data: dict[str, dict[str, Any]] = {}
        self.unparsable: set[str] = set()

    def named(self, name: str) -> list[str]:
        """The project's own, without those of its samples and fixtures."""
        named = (path for path in self._paths if path.rpartition("/")[2] == name)
        return [path for path in named if not NOT_THE_PROJECT.search(path.removesuffix(name))]

    def requirement_lists(self) -> list[str]:
        found = (_REQUIREMENTS.search(path) for path in self._paths)
        return [f.string for f in found if f and not NOT_THE_PROJECT.search(f.string[: f.start()])]

    def text(self, path: str) -> str:
        try:
            # A link could lead to a file of secrets.
            return self._tree.read(path) if self._tree.relative(path) == path else ""
        except UnreadableFile:
            return ""

    def data(self, path: str) -> dict[str, Any]:
        if path not in self._data:
            try:
                self._data[path] = table(_parse(path, self.text(path)))
            except (ValueError, RecursionError):
                self._data[path] = {}
                self.unparsable.add(path)
        return self._data[path]


def table(value: object, *keys: str) -> dict[str, Any]:
    """The table under these keys, or an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def strings_in(value: object) -> list[str]:
    """Every string in a value, however deep."""
    found, pending = [], [value]
    while pending:
        if isinstance(value := pending.pop(), str):
            found.append(value)
        elif isinstance(value, dict | list | tuple):
            pending += reversed(list(value.values() if isinstance(value, dict) else value))
    return found


def _parse(path: str, text: str) -> object:
    if path.endswith("package.json"):
        return json.loads(text)
    if path.endswith(".json"):
        return json.loads(_TRAILING_COMMA.sub(r"\1", _JSON_EXTRAS.sub(r"\1", text)))
    if path.endswith("setup.py"):
        return _setup_arguments(text)
    if path.endswith("setup.cfg"):
        return _setup_options(text)
    import tomllib

    if re.search(_DEEP_KEY, text):
        raise ValueError("a key nests too deeply")
    return tomllib.loads(text)


def _setup_arguments(text: str) -> dict[str, object]:
    """The literal keyword arguments in a setup.py, which is never run."""
    from asdt.codemap.languages import field_text, find_nodes, parse_code

    root = parse_code(text, "python")
    if root is None:
        return {}
    variables = {field_text(n, "left"): n.field("right") for n in find_nodes(root, "assignment")}

    def literal(node: Any, lookups: int = 2) -> object:
        if node and node.kind() == "identifier" and lookups:
            node, lookups = variables.get(node.text()), lookups - 1
        parts = node.named_children() if node else []
        if node and node.kind() == "dictionary":
            pairs = {field_text(part, "key").strip("'\""): part.field("value") for part in parts}
            return {key: literal(value, lookups) for key, value in pairs.items()}
        if node and node.kind() in ("list", "tuple", "binary_operator"):
            return [literal(part, lookups) for part in parts]
        return node.text()[1:-1] if node and node.kind() == "string" else None

    arguments = find_nodes(root, "keyword_argument")
    return {field_text(node, "name"): literal(node.field("value")) for node in arguments}


def _setup_options(text: str) -> dict[str, object]:
    """A setup.cfg in the shape of setup.py's arguments."""
    import configparser

    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(text)
    except configparser.Error as error:
        raise ValueError from error
    sections = {
        name.removeprefix("options."): {key: value.split("\n") for key, value in section.items()}
        for name, section in parser.items()
    }
    return {**sections.get("options", {}), **sections}


# MERGED: The dependencies that the project's manifests declare.


_Declared = tuple[str, str, bool]  # the name, the requirement, and whether only for development
_REQUIREMENT = re.compile(r"([A-Za-z0-9][\w.-]*+)\s*(?:\[[^\]]*\])?\s*((?:[<>=!~@(;].*)?)")
_DEVELOPMENT = re.compile(
    r"(?i)(?<![a-z])(dev(el(op(ment)?)?)?|test(s|ing)?|lint(ing)?|docs?|typ(es|ing)|mypy|ci|build"
    r"|cov(erage)?|bench(marks?)?|release)(?![a-z])"
)


def declared_dependencies(manifests: Manifests) -> tuple[Dependency, ...]:
    readers = (
        ("python", manifests.named("pyproject.toml"), _pyproject),
        ("python", manifests.named("setup.py") + manifests.named("setup.cfg"), _setuptools),
        ("python", manifests.named("Pipfile"), _pipfile),
        ("python", manifests.requirement_lists(), _requirement_list),
        ("npm", manifests.named("package.json"), _npm),
        ("go", manifests.named("go.mod"), _go),
        ("cargo", manifests.named("Cargo.toml"), _cargo),
    )
    found = (
        Dependency(
            ecosystem=ecosystem, name=name, requirement=_safe(wanted), manifest=path, is_dev=is_dev
        )
        for ecosystem, paths, read in readers
        for path in paths
        for name, wanted, is_dev in read(manifests, path)
    )
    return tuple(dict.fromkeys(found))


def _safe(requirement: str) -> str:
    if "://" not in requirement:
        return requirement
    from asdt.secrets import mask_secrets

    return mask_secrets(requirement)


def _pyproject(manifests: Manifests, path: str) -> Iterator[_Declared]:
    data = manifests.data(path)
    project, poetry = table(data, "project"), table(data, "tool", "poetry")
    extras = _extras(project.get("optional-dependencies"))
    yield from _requirements(project.get("dependencies"), is_dev=False)
    yield from (extra for extra in extras if extra[0] != project.get("name"))
    groups = table(data, "dependency-groups") | table(data, "tool", "pdm", "dev-dependencies")
    for group in (*groups.values(), table(data, "tool", "uv").get("dev-dependencies")):
        listed = group if isinstance(group, list) else []
        yield from _requirements([each for each in listed if isinstance(each, str)], is_dev=True)
    yield from (d for d in _versions(poetry.get("dependencies"), is_dev=False) if d[0] != "python")
    yield from _versions(poetry.get("dev-dependencies"), is_dev=True)
    for name, group in table(poetry, "group").items():
        yield from _versions(table(group, "dependencies"), is_dev=name != "main")


def _setuptools(manifests: Manifests, path: str) -> Iterator[_Declared]:
    data = manifests.data(path)
    yield from _requirements(data.get("install_requires"), is_dev=False)
    yield from _extras(data.get("extras_require"))
    yield from _requirements(data.get("tests_require"), is_dev=True)


def _pipfile(manifests: Manifests, path: str) -> Iterator[_Declared]:
    yield from _versions(manifests.data(path).get("packages"), is_dev=False)
    yield from _versions(manifests.data(path).get("dev-packages"), is_dev=True)


def _requirement_list(manifests: Manifests, path: str) -> Iterator[_Declared]:
    is_dev = _DEVELOPMENT.search(path.rpartition("/")[2]) is not None
    return _requirements(manifests.text(path).split("\n"), is_dev=is_dev)


def _npm(manifests: Manifests, path: str) -> Iterator[_Declared]:
    for key in ("dependencies", "peerDependencies", "optionalDependencies", "devDependencies"):
        yield from _versions(manifests.data(path).get(key), is_dev=key == "devDependencies")


def _go(manifests: Manifests, path: str) -> Iterator[_Declared]:
    for block, line in re.findall(r"(?m)^require\s*(?:\(([^)]*)|(.*))", manifests.text(path)):
        for entry in (block or line).split("\n"):
            words = entry.partition("//")[0].split()
            if len(words) == 2 and "// indirect" not in entry:
                yield words[0], words[1], False


def _cargo(manifests: Manifests, path: str) -> Iterator[_Declared]:
    data = manifests.data(path)
    for section in (data, table(data, "workspace"), *table(data, "target").values()):
        for key in ("dependencies", "dev-dependencies", "build-dependencies"):
            yield from _versions(table(section, key), is_dev=key != "dependencies")


def _extras(extras: object) -> Iterator[_Declared]:
    for name, listed in table(extras).items():
        yield from _requirements(listed, is_dev=_DEVELOPMENT.search(name) is not None)


def _requirements(listed: object, *, is_dev: bool) -> Iterator[_Declared]:
    for line in strings_in(listed):
        if found := _REQUIREMENT.fullmatch(re.split(r"\s(?:#|--|\\)", line)[0].strip()):
            yield found[1], found[2].partition(";")[0].strip(), is_dev


def _versions(versions: object, *, is_dev: bool) -> Iterator[_Declared]:
    for name, wanted in table(versions).items():
        if isinstance(wanted, dict):
            inherited = "workspace" if wanted.get("workspace") else ""
            wanted = wanted.get("version") or wanted.get("git") or wanted.get("path") or inherited
        yield name, wanted if isinstance(wanted, str) else "", is_dev
