"""Reads manifests, such as pyproject.toml and package.json, and the dependencies in them."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from asdt.codemap.stacks import NON_PROJECT_FOLDER
from asdt.contracts.codebase import Dependency
from asdt.contracts.errors import UnreadableFile
from asdt.files.tree import Tree

_MANIFEST_ENDINGS = (
    *("package.json", "pyproject.toml", "setup.py", "setup.cfg", "Pipfile", "go.mod", "Cargo.toml"),
    *("pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties", ".versions.toml"),
    *(".txt", ".in"),  # requirements files
)
_REQUIREMENTS_FILE = re.compile(
    r"(^|/)([\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(txt|in)$"
)
# tsconfig.json allows comments and trailing commas. Strings are matched so as to be left alone.
_JSON_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)')
_TRAILING_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*[}\]])')
# tomllib's time and memory grow with the square of a key's depth.
_DEEP_TOML_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""

_Declaration = tuple[str, str, bool]  # the name, the requirement and `is_dev`
_REQUIREMENT_LINE = re.compile(r"([A-Za-z0-9][\w.-]*+)\s*(?:\[[^\]]*\])?\s*((?:[<>=!~@(;].*)?)")
_DEVELOPMENT_NAME = re.compile(
    r"(?i)(?<![a-z])(dev(el(op(ment)?)?)?|test(s|ing)?|lint(ing)?|docs?|typ(es|ing)|mypy|ci|build"
    r"|cov(erage)?|bench(marks?)?|release)(?![a-z])"
)


class Manifests:
    """The project's manifests. Each is parsed once, and one of the wrong shape counts as empty."""

    def __init__(self, tree: Tree, paths: Iterable[str]) -> None:
        self._tree = tree
        self._paths = sorted(path for path in paths if path.endswith(_MANIFEST_ENDINGS))
        self._data: dict[str, dict[str, Any]] = {}
        self.unparsable: set[str] = set()

    def named(self, *names: str) -> list[str]:
        """Return the manifests with these file names, except those of samples and fixtures."""
        return [
            path
            for name in names
            for path in self._paths
            if path.rpartition("/")[2] == name
            and not NON_PROJECT_FOLDER.search(path.removesuffix(name))
        ]

    def ending(self, ending: str) -> list[str]:
        return [path for path in self._paths if path.endswith(ending)]

    def requirements_files(self) -> list[str]:
        return [
            path
            for path in self._paths
            if (match := _REQUIREMENTS_FILE.search(path))
            and not NON_PROJECT_FOLDER.search(path[: match.start()])
        ]

    def text(self, path: str) -> str:
        try:
            # Do not follow a link, which could lead to a file of secrets.
            return self._tree.read(path) if self._tree.relative(path) == path else ""
        except UnreadableFile:
            return ""

    def data(self, path: str) -> dict[str, Any]:
        if path not in self._data:
            try:
                self._data[path] = get_table(_parse_manifest(path, self.text(path)))
            except (ValueError, RecursionError):
                self._data[path] = {}
                self.unparsable.add(path)
        return self._data[path]


def declared_dependencies(manifests: Manifests) -> tuple[Dependency, ...]:
    readers = (
        ("python", manifests.named("pyproject.toml"), _read_pyproject),
        ("python", manifests.named("setup.py", "setup.cfg"), _read_setuptools),
        ("python", manifests.named("Pipfile"), _read_pipfile),
        ("python", manifests.requirements_files(), _read_requirements_file),
        ("npm", manifests.named("package.json"), _read_package_json),
        ("go", manifests.named("go.mod"), _read_go_mod),
        ("cargo", manifests.named("Cargo.toml"), _read_cargo_toml),
    )
    dependencies = (
        Dependency(
            ecosystem=ecosystem,
            name=name,
            requirement=_mask_credentials(requirement),
            manifest=path,
            is_dev=is_dev,
        )
        for ecosystem, paths, read in readers
        for path in paths
        for name, requirement, is_dev in read(manifests, path)
    )
    return tuple(dict.fromkeys(dependencies))


def get_table(value: object, *keys: str) -> dict[str, Any]:
    """Return the mapping under these nested keys, or an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def all_strings(value: object) -> list[str]:
    """Return every string in a value, however deeply nested."""
    strings, pending = [], [value]
    while pending:
        if isinstance(value := pending.pop(), str):
            strings.append(value)
        elif isinstance(value, dict | list | tuple):
            pending += reversed(list(value.values() if isinstance(value, dict) else value))
    return strings


def _parse_manifest(path: str, text: str) -> object:
    if path.endswith("package.json"):
        return json.loads(text)
    if path.endswith(".json"):
        return json.loads(_TRAILING_COMMA.sub(r"\1", _JSON_COMMENT.sub(r"\1", text)))
    if path.endswith("setup.py"):
        return _parse_setup_py(text)
    if path.endswith("setup.cfg"):
        return _parse_setup_cfg(text)
    import tomllib

    if re.search(_DEEP_TOML_KEY, text):
        raise ValueError("a key nests too deeply")
    return tomllib.loads(text)


def _parse_setup_py(text: str) -> dict[str, object]:
    """Return the literal keyword arguments in a setup.py, without running the file."""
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


def _parse_setup_cfg(text: str) -> dict[str, object]:
    """Return the options of a setup.cfg in the shape of setup.py's arguments."""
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


def _mask_credentials(requirement: str) -> str:
    if "://" not in requirement:
        return requirement
    from asdt.secrets import mask_secrets

    return mask_secrets(requirement)


def _read_pyproject(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    data = manifests.data(path)
    project, poetry = get_table(data, "project"), get_table(data, "tool", "poetry")
    extras = _from_extras(project.get("optional-dependencies"))
    yield from _from_requirement_lines(project.get("dependencies"), is_dev=False)
    yield from (extra for extra in extras if extra[0] != project.get("name"))
    groups = get_table(data, "dependency-groups") | get_table(
        data, "tool", "pdm", "dev-dependencies"
    )
    for group in (*groups.values(), get_table(data, "tool", "uv").get("dev-dependencies")):
        items = group if isinstance(group, list) else []
        lines = [item for item in items if isinstance(item, str)]
        yield from _from_requirement_lines(lines, is_dev=True)
    poetry_main = _from_version_table(poetry.get("dependencies"), is_dev=False)
    yield from (declaration for declaration in poetry_main if declaration[0] != "python")
    yield from _from_version_table(poetry.get("dev-dependencies"), is_dev=True)
    for name, group in get_table(poetry, "group").items():
        yield from _from_version_table(get_table(group, "dependencies"), is_dev=name != "main")


def _read_setuptools(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    data = manifests.data(path)
    yield from _from_requirement_lines(data.get("install_requires"), is_dev=False)
    yield from _from_extras(data.get("extras_require"))
    yield from _from_requirement_lines(data.get("tests_require"), is_dev=True)


def _read_pipfile(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    yield from _from_version_table(manifests.data(path).get("packages"), is_dev=False)
    yield from _from_version_table(manifests.data(path).get("dev-packages"), is_dev=True)


def _read_requirements_file(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    is_dev = _DEVELOPMENT_NAME.search(path.rpartition("/")[2]) is not None
    return _from_requirement_lines(manifests.text(path).split("\n"), is_dev=is_dev)


def _read_package_json(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    for key in ("dependencies", "peerDependencies", "optionalDependencies", "devDependencies"):
        yield from _from_version_table(
            manifests.data(path).get(key), is_dev=key == "devDependencies"
        )


def _read_go_mod(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    for block, line in re.findall(r"(?m)^require\s*(?:\(([^)]*)|(.*))", manifests.text(path)):
        for entry in (block or line).split("\n"):
            words = entry.partition("//")[0].split()
            if len(words) == 2 and "// indirect" not in entry:
                yield words[0], words[1], False


def _read_cargo_toml(manifests: Manifests, path: str) -> Iterator[_Declaration]:
    data = manifests.data(path)
    for section in (data, get_table(data, "workspace"), *get_table(data, "target").values()):
        for key in ("dependencies", "dev-dependencies", "build-dependencies"):
            yield from _from_version_table(get_table(section, key), is_dev=key != "dependencies")


def _from_extras(extras: object) -> Iterator[_Declaration]:
    for name, lines in get_table(extras).items():
        yield from _from_requirement_lines(lines, is_dev=_DEVELOPMENT_NAME.search(name) is not None)


def _from_requirement_lines(lines: object, *, is_dev: bool) -> Iterator[_Declaration]:
    for line in all_strings(lines):
        if match := _REQUIREMENT_LINE.fullmatch(re.split(r"\s(?:#|--|\\)", line)[0].strip()):
            yield match[1], match[2].partition(";")[0].strip(), is_dev


def _from_version_table(versions: object, *, is_dev: bool) -> Iterator[_Declaration]:
    """Read a mapping from each name to its version, or to a table of details."""
    for name, requirement in get_table(versions).items():
        if isinstance(requirement, dict):
            inherited = "workspace" if requirement.get("workspace") else ""
            requirement = (
                requirement.get("version")
                or requirement.get("git")
                or requirement.get("path")
                or inherited
            )
        yield name, requirement if isinstance(requirement, str) else "", is_dev
