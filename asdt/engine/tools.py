"""The tools that a step is given, and the one place where they are called."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any

from pathspec import GitIgnoreSpec

from asdt.contracts.artifacts import Observation
from asdt.contracts.errors import PayloadRejected, ToolRefused, UnreadableFile, suggest
from asdt.contracts.providers import Tool
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.edits.permissions import with_held_edits, write_or_hold
from asdt.engine.payloads import find_json, schema_faults
from asdt.engine.schedule import Job
from asdt.files import edits
from asdt.files.access import read_masked, redact, require_readable
from asdt.files.tree import Tree

# MERGED: The tools that look at the repository. Each depends on a tree alone, so it can be replayed.


MAX_OUTPUT = 12_000
_MAX_LISTED = 200
_MAX_MATCHES = 60
_MAX_MATCHES_A_FILE = 8
_MAX_LINE = 2_000


def list_files(tree: Tree, path: str = "") -> str:
    folder, paths = _select(tree, path)
    if len(paths) <= _MAX_LISTED:
        return "\n".join(paths) or "No files."
    # Too many to name, so show one level.
    prefix = f"{folder}/" if folder else ""
    entries = Counter("".join(p.removeprefix(prefix).partition("/")[:2]) for p in paths)
    lines = [
        f"{prefix}{name} ({count} files)" if name.endswith("/") else prefix + name
        for name, count in sorted(entries.items(), key=lambda entry: not entry[0].endswith("/"))
    ]
    if len(lines) > _MAX_LISTED:
        lines[_MAX_LISTED:] = [f"[{len(lines) - _MAX_LISTED} more; narrow `path` with a glob]"]
    return "\n".join(lines)


def search(tree: Tree, text: str, path: str = "") -> str:
    if not text.strip():
        raise ToolRefused("`text` is empty; give the text to find")
    found = list(islice(_matches(tree, text.lower(), _select(tree, path)[1]), _MAX_MATCHES + 1))
    if len(found) > _MAX_MATCHES:
        found[-1] = "[more matches; narrow `text` or `path`]"
    return "\n".join(found) or "No matches. The text is matched literally, within one line."


def read_file(tree: Tree, path: str, start_line: int = 1, end_line: int | None = None) -> str:
    try:
        lines = read_masked(tree, path).removesuffix("\n").split("\n")
    except UnreadableFile as error:
        if error.reason != "missing":
            raise
        if (tree.root / tree.relative(path)).is_dir():
            raise ToolRefused(f"{path} is a folder; use list_files") from None
        name = path.rpartition("/")[2].lower()
        alike = [p for p in tree.paths() if p.lower().rpartition("/")[2] == name]
        mend = suggest(path, alike) if alike else "find the right path with list_files or search"
        raise ToolRefused(f"{path} does not exist; {mend}") from None
    start = max(int(start_line), 1)
    shown, size = [], 0
    for number, line in enumerate(lines[start - 1 : int(end_line or len(lines))], start):
        if size > MAX_OUTPUT:
            shown.append(f"[{len(lines)} lines in all; go on with start_line={number}]")
            break
        shown.append(f"{number}|{line[:_MAX_LINE]}{'[line cut]' if line[_MAX_LINE:] else ''}")
        size += len(shown[-1])
    return "\n".join(shown) or f"{path} has {len(lines)} lines, and none in that range."


READERS: dict[str, Callable[..., str]] = {
    "list_files": list_files,
    "search": search,
    "read_file": read_file,
}


def _select(tree: Tree, path: str) -> tuple[str, list[str]]:
    """The folder that `path` names, if it is not a glob, and the files that it covers."""
    paths = tree.paths()
    folder = require_readable(tree, "" if path.rstrip("/") in ("", str(tree.root)) else path)
    within = [p for p in paths if not folder or p == folder or p.startswith(f"{folder}/")]
    if within or not set(path) & set("*?["):
        return ("" if within == [folder] else folder), within
    if path.count("*") > 8:
        raise ToolRefused("the glob has too many wildcards; simplify it")
    try:
        return "", list(map(str, GitIgnoreSpec.from_lines([folder]).match_files(paths)))
    except ValueError:
        raise ToolRefused(f"{path} is not a valid glob") from None


def _matches(tree: Tree, needle: str, paths: list[str]) -> Iterator[str]:
    for path in paths:
        try:
            if needle not in tree.read(path).lower():
                continue
            # Matching the masked text keeps a secret from being guessed by search.
            lines = read_masked(tree, path).split("\n")
        except ToolRefused:
            continue
        hits = [(n, line.strip()) for n, line in enumerate(lines, 1) if needle in line.lower()]
        shown = hits if len(paths) == 1 else hits[:_MAX_MATCHES_A_FILE]
        for number, line in shown:
            start = max(line.lower().find(needle) - 100, 0)
            yield f"{path}:{number}: {line[start : start + 180]}"
        if len(hits) > len(shown):
            yield f"{path}: [{len(hits) - len(shown)} more matches]"


# MERGED: The tools that a step is given, and the one place where they are called.


_FEW_LINES = 4


def _tool(name: str, description: str, *required: str, **kinds: str) -> Tool:
    properties = {key: {"type": kinds.get(key, "string")} for key in (*required, *kinds)}
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return Tool(name=name, description=description, schema=schema)


READING_TOOLS = (
    _tool("list_files", "List the repository, or a folder or glob in `path`.", path="string"),
    _tool(
        "search",
        "Find lines that contain `text` (literal, any case), optionally in a folder or glob.",
        "text",
        path="string",
    ),
    _tool(
        "read_file",
        "Read a file. Each line starts with its number and `|`, which are not in the file.",
        "path",
        start_line="integer",
        end_line="integer",
    ),
)
WRITING_TOOLS = (
    _tool("create_file", "Create a new file.", "path", "content"),
    _tool(
        "edit_file",
        "Replace `old`, which must occur exactly once in the file, with `new`.",
        "path",
        "old",
        "new",
    ),
    _tool("delete_file", "Delete a file.", "path"),
)
READ_ARTIFACT = _tool(
    "read_artifact", "Read on in an input that was cut.", "topic_key", offset="integer"
)

_WRITERS: dict[str, tuple[Callable[..., edits.FileEdit], str]] = {
    "create_file": (edits.prepare_create, "Created"),
    "edit_file": (edits.prepare_replace, "Edited"),
    "delete_file": (edits.prepare_delete, "Deleted"),
}


def payload_text(payload: Mapping[str, Any]) -> str:
    """JSON, and then any text of many lines as it is: a patch is unreadable once escaped."""
    long = {k: v for k, v in payload.items() if isinstance(v, str) and v.count("\n") > _FEW_LINES}
    rest = json.dumps({k: v for k, v in payload.items() if k not in long}, ensure_ascii=False)
    return "\n\n".join([rest, *(f"{name}:\n{text}" for name, text in long.items())])


def call_reading_tool(tree: Tree, name: str, arguments: Mapping[str, Any]) -> tuple[str, bool]:
    """What a reading tool returns, and whether that is a refusal."""
    try:
        return redact(READERS[name](tree, **arguments)), False
    except ToolRefused as error:
        return redact(str(error)), True


class Toolbox:
    """One open step's tools. It keeps a record of everything that they return."""

    def __init__(self, context: RunContext, job: Job, tools: tuple[Tool, ...]) -> None:
        self.observations: list[Observation] = []
        self._context = context
        self._job = job
        self._tools = {tool.name: tool for tool in tools}
        self._inputs = job.step.inputs

    def call(self, name: str, arguments: Any) -> str:
        if name not in self._tools:
            raise ToolRefused(f"this step has no tool '{name}'; {suggest(name, self._tools)}")
        checked = _checked(self._tools[name], arguments)
        journal, tree = self._context.journal, self._context.tree
        if name in _WRITERS:
            work_out, done = _WRITERS[name]
            edit = work_out(with_held_edits(self._context), **checked)
            if write_or_hold(self._context, self._job, edit):
                return f"{done} {edit.path}."
            return (
                f"The change to {edit.path} waits for the user's approval, and read_file will not "
                "show it yet. Go on as if it were made."
            )
        if name == READ_ARTIFACT.name:
            return self._read_artifact(**checked)
        text, is_refusal = call_reading_tool(tree, name, checked)
        seen = Observation(
            tool=name, arguments=checked, digest=digest(text), edits_seen=len(journal)
        )
        if seen not in self.observations:
            self.observations.append(seen)
        if is_refusal:
            raise ToolRefused(text)
        return text

    def _read_artifact(self, topic_key: str, offset: int = 0) -> str:
        artifact = self._context.latest(topic_key) if topic_key in self._inputs else None
        if not artifact:
            raise ToolRefused(f"'{topic_key}' is not an input; {suggest(topic_key, self._inputs)}")
        text, start = payload_text(artifact.payload), max(int(offset), 0)
        end = start + MAX_OUTPUT
        return (text[start:end] or "[end]") + (f"\n[go on with offset={end}]" if text[end:] else "")


def _checked(tool: Tool, arguments: Any) -> dict[str, Any]:
    try:
        given = (
            find_json(arguments) if arguments and isinstance(arguments, str) else arguments or {}
        )
    except PayloadRejected:
        given = None
    if not isinstance(given, Mapping):
        raise ToolRefused("the arguments are not one complete JSON object; nothing was done")
    properties = tool.schema["properties"]
    checked = {}
    for key, value in given.items():
        if key not in properties:
            raise ToolRefused(f"{tool.name} takes no `{key}`; it takes {', '.join(properties)}")
        is_quoted_number = isinstance(value, str) and value.isdecimal() and len(value) < 10
        if value is not None:
            wants_number = properties[key]["type"] == "integer"
            checked[key] = int(value) if wants_number and is_quoted_number else value
    if faults := schema_faults(tool.schema, checked):
        raise ToolRefused("; ".join(faults))
    return checked
