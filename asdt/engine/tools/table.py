"""asdt's own tools for a model, and the table that joins them with plugins' tools."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from attrs import evolve, frozen

from asdt.contracts.extensions import ModelTool
from asdt.contracts.providers import SUBMIT_TOOL, Tool
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.engine.tools import commands, history, plugin_tools, reading, writing

Offered = Literal["always", "when the step writes", "when an input was cut"]


@frozen
class ReplayedTool:
    """A tool whose result depends only on the files, so that reuse can repeat a call.

    A plugin's `ModelTool` becomes one of these.
    """

    definition: Tool
    function: Callable[..., str]  # takes a `Tree`, then the tool's arguments
    describe_change: Callable[[Mapping[str, Any]], str]  # why a call now gives another result
    offered: Offered = "always"
    fingerprint: Callable[..., str] | None = None  # if set, it is replayed in place of `function`
    unhashed: str = ""  # a marker that older steps' results lacked, and so is left out of the hash
    specialists: Sequence[str] = ()  # as in `ModelTool`


@frozen
class ActionTool:
    """A tool that changes something, or reads more than the files. It is never replayed."""

    definition: Tool
    function: Callable[..., str]  # takes the `RunContext` and the `Job`, then the arguments
    offered: Offered = "always"
    # For a description that depends on the step. The tool is not offered if that is empty.
    describe: Callable[[RunContext, Job], str] | None = None


_EDITS = {
    "type": "array",
    "items": {
        "type": "object",
        "properties": {key: {"type": "string"} for key in ("path", "old", "new")},
        "required": ["path", "old", "new"],
    },
}


def _define(name: str, description: str, *required: str, **types: str | dict[str, Any]) -> Tool:
    """Build a tool's definition. An argument is a string, unless `types` gives a type or schema."""
    kinds = {key: types.get(key, "string") for key in (*required, *types)}
    properties = {
        key: {"type": kind} if isinstance(kind, str) else kind for key, kind in kinds.items()
    }
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return Tool(name=name, description=description, schema=schema)


BUILT_IN_TOOLS: tuple[ReplayedTool | ActionTool, ...] = (
    ReplayedTool(
        _define("list_files", "List the repository, or a folder or glob in `path`.", path="string"),
        reading.list_files,
        lambda call: f"files were added to or removed from {call.get('path') or 'the repository'}",
    ),
    ReplayedTool(
        _define(
            "search",
            "Find lines that contain `text` (any case; literal unless `regex`), optionally in a "
            "folder or glob. `context` adds up to 20 lines around each.",
            "text",
            path="string",
            regex="boolean",
            context="integer",
        ),
        reading.search,
        lambda call: f"a search for '{call['text']}' now finds something else",
        unhashed=reading.LINE_CUT,
    ),
    ReplayedTool(
        _define(
            "read_file",
            "Read a file. Each line starts with its number and `|`, which are not in the file. "
            "To see more of a cut line, read it alone.",
            "path",
            start_line="integer",
            end_line="integer",
            column="integer",
        ),
        reading.read_file,
        lambda call: f"{call['path']} changed",
    ),
    ReplayedTool(
        _define(
            "git_history",
            "List commits (log), see one's diff (show), or see who last changed each line of a "
            "file (blame). `commit` defaults to HEAD.",
            "action",
            action={"type": "string", "enum": ["log", "show", "blame"]},
            path="string",
            commit="string",
            start_line="integer",
        ),
        history.git_history,
        lambda call: f"{call.get('path') or 'the repository'} changed since its history was read",
        fingerprint=history.history_fingerprint,
    ),
    ActionTool(
        _define("create_file", "Create a new file.", "path", "content"),
        writing.create_file,
        offered="when the step writes",
    ),
    ActionTool(
        _define(
            "edit_file",
            "Replace `old`, which must occur exactly once in the file, with `new`.",
            "path",
            "old",
            "new",
        ),
        writing.edit_file,
        offered="when the step writes",
    ),
    ActionTool(
        _define(
            "edit_files",
            "Make several edit_file edits, each {path, old, new}, in order. All are made, or none.",
            "edits",
            edits=_EDITS,
        ),
        writing.edit_files,
        offered="when the step writes",
    ),
    ActionTool(
        _define("move_file", "Move or rename a file.", "path", "to"),
        writing.move_file,
        offered="when the step writes",
    ),
    ActionTool(
        _define("delete_file", "Delete a file.", "path"),
        writing.delete_file,
        offered="when the step writes",
    ),
    ActionTool(
        _define(commands.RUN_COMMAND, "Run a shell command.", "command", timeout="integer"),
        commands.run_command,
        describe=commands.describe_run_command,
    ),
    ActionTool(
        _define(
            "read_artifact", "Read on in an input that was cut.", "topic_key", offset="integer"
        ),
        reading.read_artifact,
        offered="when an input was cut",
    ),
)


def model_tools(context: RunContext) -> dict[str, ReplayedTool | ActionTool]:
    """Return every tool by name. A plugin cannot replace one."""
    tools: dict[str, ReplayedTool | ActionTool] = {}
    for tool in context.plugins.listed("tools"):
        if (name := tool.definition.name) in (*tools, SUBMIT_TOOL):
            plugin_tools.warn(context, f"a plugin's tool '{name}' is left out; that name is taken")
        else:
            tools[name] = _as_replayed(context, tool) if isinstance(tool, ModelTool) else tool
    return tools


def _as_replayed(context: RunContext, tool: ModelTool) -> ReplayedTool:
    return ReplayedTool(
        tool.definition,
        partial(plugin_tools.call, tool, context),
        lambda _: f"the tool {tool.definition.name} now gives another result",
        specialists=tool.specialists,
    )


def paths_in_hand(tool: ReplayedTool | ActionTool, arguments: Mapping[str, Any]) -> list[str]:
    """Return the files that a call reads or changes. Listing or searching a file does not count."""
    if tool.definition.name != "read_file" and tool.offered != "when the step writes":
        return []
    calls = arguments.get("edits", [arguments])
    return [call[key] for call in calls for key in ("path", "to") if key in call]


def tools_for(context: RunContext, job: Job, *, has_cut_input: bool) -> tuple[Tool, ...]:
    is_offered: dict[Offered, bool] = {
        "always": True,
        "when the step writes": job.step.writes,
        "when an input was cut": has_cut_input,
    }
    definitions = (
        evolve(tool.definition, description=tool.describe(context, job))
        if isinstance(tool, ActionTool) and tool.describe
        else tool.definition
        for tool in model_tools(context).values()
        if is_offered[tool.offered]
        if isinstance(tool, ActionTool)
        or not tool.specialists
        or job.specialist.id in tool.specialists
    )
    return tuple(definition for definition in definitions if definition.description)
