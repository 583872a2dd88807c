"""Reads the YAML, JSON and Markdown files that users write, with limits on their size.

Each value that `read_table` returns has a `place`, such as "config.yaml:3", for error messages.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml

from asdt.contracts.errors import ConfigError

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

T = TypeVar("T")

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
_MAX_VALUES = 50_000  # with every alias expanded

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FRONTMATTER = re.compile(
    r"\A\s*(?:#[^\n]*\n\s*)?---[ \t]*\n(?P<yaml>.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE
)
# Users write `description: Use when: reviewing`, which is not valid YAML until it is quoted.
_PROSE_VALUE = re.compile(r"^([\w-]+:[ \t]+)([^\s\"'|>].*)$", re.MULTILINE)
_JSON_ESCAPE = r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})"
_RAW_ONLY_IN_JSON = r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]"
_PASTE_MISTAKES = {
    r"^ *\t": ("a tab", "indent with spaces"),
    "\u00a0": ("a no-break space", "type an ordinary space in its place"),
    "^```": ("a Markdown fence", "remove the ``` lines"),
}


class YamlText(str):
    """A scalar as it was typed. The field that receives it decides its type."""

    place: str


class YamlList(list[Any]):
    place: str


class YamlTable(dict[Any, Any]):
    place: str


def with_place(value: Any, place: str) -> Any:
    """Wrap plain data so that errors about it can say where it came from."""
    wrapped: YamlText | YamlList | YamlTable
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if item is not None}
        wrapped = YamlTable(
            {with_place(key, place): with_place(item, place) for key, item in kept.items()}
        )
    elif isinstance(value, list | tuple):
        wrapped = YamlList(with_place(item, place) for item in value)
    else:
        wrapped = YamlText(value)
    wrapped.place = place
    return wrapped


def stays_within(entry: Traversable, folder: Traversable) -> bool:
    """Return whether `entry` is inside `folder` once links are followed. Archives have none."""
    if not isinstance(entry, Path) or not isinstance(folder, Path):
        return True
    path, top = str(entry), str(folder)
    # Look only at the folders between the two: resolving whole paths slows start-up noticeably.
    while path.startswith(f"{top}/") and not path.endswith("/..") and not os.path.islink(path):  # noqa: PTH114
        path = path.rpartition("/")[0]
    return path == top or f"{os.path.realpath(entry)}/".startswith(
        os.path.realpath(folder).rstrip("/") + "/"
    )


def find_file(folder: Traversable, *names: str) -> Traversable | None:
    """Return the file in `folder` that has one of these names, in any letter case."""
    try:
        entries = {entry.name.lower(): entry for entry in folder.iterdir()}
    except OSError:
        return None
    candidates = (entries[name.lower()] for name in names if name.lower() in entries)
    return next((entry for entry in candidates if entry.is_file()), None)


def read_text(file: Traversable) -> str:
    """Return the text of a UTF-8 file with "\\n" line ends, or raise `ConfigError`."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"{file}: {error.strerror}; check the path and its permissions") from None
    if len(data) > MAX_BYTES:
        raise ConfigError(f"{file}: over the limit of {MAX_BYTES:,} bytes; make it smaller")
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{file}:{line}: not UTF-8 text; save the file as UTF-8") from None


def cache_by_file_text(read: Callable[[Traversable], T]) -> Callable[[Traversable], T]:
    """Cache `read` until the file's text changes. Results are shared, so never modify one."""
    cached: Callable[..., T] = lru_cache(256)(lambda file, _: read(file))
    return lambda file: cached(file, read_text(file))


def read_table(file: Traversable) -> YamlTable:
    """Read a YAML or JSON mapping, leaving its scalars as `YamlText`."""
    text = read_text(file)
    if file.name.endswith(".json"):  # JSON is YAML, except for tabs and a few characters
        text = re.sub(_JSON_ESCAPE, _decode_surrogate_pair, text.replace("\t", " "))
        text = re.sub(_RAW_ONLY_IN_JSON, lambda match: f"\\u{ord(match[0]):04x}", text)
    return parse_table(text, str(file))


def parse_table(text: str, name: str) -> YamlTable:
    """Parse a YAML mapping. `name` is the file name to use in places and errors."""
    node = _compose(text, name)
    value = _convert_node(node, name) if node else None
    if value is None:
        value = with_place({}, f"{name}:1")
    if not isinstance(value, YamlTable):
        raise ConfigError(f"{value.place}: expected `key: value` lines; start a title with #")
    return value


def read_yaml(file: Traversable) -> Any:
    """Read a YAML file as ordinary Python data, with YAML's own types and no places."""
    text = read_text(file)
    node = _compose(text, str(file))
    try:
        return node and yaml.constructor.SafeConstructor().construct_document(node)
    except (yaml.YAMLError, ValueError) as error:
        raise _syntax_error(error, text, str(file)) from None
    except (AttributeError, LookupError):  # as for `!!bool maybe`
        raise ConfigError(f"{file}: a value does not fit its !!tag; remove the tag") from None


def read_markdown(file: Traversable) -> tuple[YamlTable, str]:
    """Return a Markdown file's frontmatter, which may be empty, and its body."""
    text = read_text(file)
    if not (match := _match_frontmatter(text)):
        return with_place({}, f"{file}:1"), text.strip()
    header = "\n" * text.count("\n", 0, match.start("yaml")) + match["yaml"]
    try:
        table = parse_table(header, str(file))
    except ConfigError:
        quoted = _PROSE_VALUE.sub(
            lambda line: line[1] + "'" + line[2].replace("'", "''") + "'", header
        )
        table = parse_table(quoted, str(file))
    return table, text[match.end() :].strip()


def read_markdown_body(file: Traversable) -> str:
    """Return a Markdown file's text without its frontmatter."""
    text = read_text(file)
    match = _match_frontmatter(text)
    return text[match.end() if match else 0 :].strip()


def text_fields(frontmatter: YamlTable) -> dict[str, str]:
    """Return the values of a frontmatter that are text, by their lower-case keys."""
    return {
        key.lower(): str(value) for key, value in frontmatter.items() if isinstance(value, YamlText)
    }


def _decode_surrogate_pair(match: re.Match[str]) -> str:
    """Turn a JSON surrogate pair, which YAML does not accept, into its character."""
    return str(json.loads(f'"{match[1]}"')) if match[1] else match[0]


def _match_frontmatter(text: str) -> re.Match[str] | None:
    match = _FRONTMATTER.match(text)
    # Without a `key:` line, the dashes are horizontal rules.
    return match if match and re.search(r"(?m)^[\w-]+[ \t]*:", match["yaml"]) else None


def _compose(text: str, name: str) -> yaml.Node | None:
    try:
        _refuse_oversized(text, name)
        # A closing `---` starts a second, empty document.
        nodes = [node for node in yaml.compose_all(text, _Loader) if node.value != ""]
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, name) from None
    if len(nodes) > 1:
        line = nodes[1].start_mark.line
        raise ConfigError(f"{name}:{line}: a second YAML document starts here; remove the `---`")
    return nodes[0] if nodes else None


def _refuse_oversized(text: str, name: str) -> None:
    """Raise if the document is too deep or too large once its aliases are expanded.

    This reads a stream of events, so it is safe to run before anything recursive sees the text.
    """
    value_count = 0
    anchors: dict[str | None, tuple[int, int]] = {}  # each anchor's size and height
    enclosing: list[list[Any]] = []  # anchor, values before it, greatest depth within it
    for event in yaml.parse(text, _Loader):
        size, height = 1, 0
        if isinstance(event, yaml.CollectionStartEvent):
            anchors[event.anchor] = (_MAX_VALUES, 0)  # an alias inside its anchor is endless
            enclosing.append([event.anchor, value_count, 0])
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, count_before, deepest = enclosing.pop()
            size, height = 0, deepest - len(enclosing)
            anchors[anchor] = (value_count - count_before, height)
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchors.get(event.anchor, (1, 0))
        value_count += size
        depth = len(enclosing) + height
        if enclosing:
            enclosing[-1][2] = max(enclosing[-1][2], depth)
        if depth > MAX_DEPTH or value_count > _MAX_VALUES:
            raise _too_large_error(name, event.start_mark.line + 1 if event.start_mark else 1)


def _too_large_error(name: str, line: int) -> ConfigError:
    return ConfigError(
        f"{name}:{line}: over the limit of {MAX_DEPTH} levels of nesting or {_MAX_VALUES:,} "
        "values; simplify the file"
    )


def _convert_node(node: yaml.Node, name: str) -> Any:
    place = f"{name}:{node.start_mark.line + 1}"
    if isinstance(node, yaml.ScalarNode):
        return None if node.tag.endswith(":null") else with_place(node.value, place)
    if isinstance(node, yaml.SequenceNode):
        items = with_place([], place)
        children = (_convert_node(child, name) for child in node.value)
        items.extend(child for child in children if child is not None)
        return items
    table, inherited = with_place({}, place), YamlTable()
    for key_node, value_node in node.value:
        key, value = _convert_node(key_node, name), _convert_node(value_node, name)
        if not isinstance(key, YamlText):
            raise ConfigError(f"{place}: a key must be plain text; put the value in quotes")
        if key in table:
            raise ConfigError(f"{key.place}: '{key}' appears twice; keep one")
        if key == "<<" and isinstance(value, YamlTable):
            inherited = value
        elif value is not None:
            table[key] = value
    table.update({key: value for key, value in inherited.items() if key not in table})
    return table


def _syntax_error(error: Exception, text: str, name: str) -> ConfigError:
    mark = getattr(error, "problem_mark", None)
    line = mark.line + 1 if mark else 1
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    if "nesting depth" in problem:  # the parser looks ahead, and can meet its own limit first
        return _too_large_error(name, line)
    fix = "check the indentation and brackets, quote text that has ': ', and start a title with #"
    # The parser's message does not help with invisible characters or a pasted Markdown fence.
    for number, line_text in list(enumerate(text.split("\n"), 1))[max(line - 2, 0) : line]:
        for pattern, (cause, specific_fix) in _PASTE_MISTAKES.items():
            if re.search(pattern, line_text):
                line, problem, fix = number, cause, specific_fix
    language = "JSON" if name.endswith(".json") else "YAML"
    return ConfigError(f"{name}:{line}: not valid {language} ({problem}); {fix}")
