"""The tools that a step is given, and the one place where they are called."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from asdt.contracts.artifacts import Observation
from asdt.contracts.briefs import Tool
from asdt.contracts.errors import PayloadRejected, ToolRefused, suggest
from asdt.contracts.hashing import digest
from asdt.engine.holding import with_held_edits, write_or_hold
from asdt.engine.payloads import schema_faults
from asdt.engine.planning import Job
from asdt.engine.reading import MAX_OUTPUT, READERS
from asdt.engine.replies import find_json
from asdt.engine.services import RunContext
from asdt.workspace import edits
from asdt.workspace.access import redact
from asdt.workspace.tree import Tree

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
