"""Reads manifests, each once, and takes one of any wrong shape for empty."""

import json
import re
from collections.abc import Iterable
from typing import Any

from asdt.contracts.errors import UnreadableFile
from asdt.workspace.stacks import NOT_THE_PROJECT
from asdt.workspace.tree import Tree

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
    from asdt.workspace.codebase.syntax import field_text, find_nodes, parse_code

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
