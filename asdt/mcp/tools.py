"""Describes the tools to the assistant. Every conversation pays for this text, so keep it short."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.specialists import COMPLEXITIES
from asdt.engine.payloads import schema_faults

INSTRUCTIONS = (
    "asdt runs this repository's specialists with you as the model. Start work, then answer each "
    "brief with submit until none comes back. Only the user may trust, approve, merge or push."
)


@frozen
class McpTool:
    description: str
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    only_reads: bool = False

    @property
    def schema(self) -> dict[str, Any]:
        names = (*self.required, *self.optional)
        properties = {name: _ARGUMENT_SCHEMAS.get(name, {"type": "string"}) for name in names}
        required = {"required": list(self.required)} if self.required else {}
        return {"type": "object", "properties": properties, **required}


# Any other argument is a string.
_ARGUMENT_SCHEMAS: dict[str, dict[str, Any]] = {
    "change": {"type": "string", "description": "An earlier change's name, or last"},
    "complexity": {"type": "string", "enum": list(COMPLEXITIES)},
    "note": {"type": "string", "description": "The user's answer or correction"},
    "offset": {"type": "integer", "minimum": 0},
    "payload": {"type": "object"},
    "since": {"type": "string", "description": "Review only the diff from this git ref"},
    "specialists": {"type": "array", "items": {"type": "string"}},
    "tdd": {"type": "boolean", "description": "Also write tests"},
}
_WORK_ARGUMENTS = ("request", "change", "complexity", "note")

TOOLS = {
    "advise": McpTool(
        "Say which specialists suit a request and why, and list the team. Runs nothing.",
        ("request",),
        only_reads=True,
    ),
    "start_specialist": McpTool(
        "Start one specialist on a request, or on an earlier change. Returns a brief.",
        ("specialist",),
        (*_WORK_ARGUMENTS, "mode", "since", "tdd"),
    ),
    "start_route": McpTool(
        "Start several specialists in order: the advised ones, unless named. Returns a brief.",
        optional=(*_WORK_ARGUMENTS, "specialists", "tdd"),
    ),
    "start_task": McpTool(
        "Start a scoped task file, or a plan of them, in a worktree. Returns a brief.",
        optional=("task", "plan", "complexity", "note", "tdd"),
    ),
    "start_delivery": McpTool(
        "Take a request through spec, plan, code and review to a branch. Returns a brief.",
        optional=_WORK_ARGUMENTS,
    ),
    "next_brief": McpTool(
        "Fetch a change's open brief again; with offset, one page of it.",
        optional=("change", "offset"),
    ),
    "submit": McpTool(
        "Answer a brief, by its id, with a payload that fits its schema. Your edits are checked "
        "for scope and validated. Returns the next brief, the result, or why it was rejected.",
        ("brief", "payload"),
    ),
    "search_memory": McpTool(
        "Search the team's stored decisions and findings.", ("words",), ("change",), only_reads=True
    ),
    "read_artifact": McpTool(
        "Read a stored payload.", ("topic_key",), ("change", "offset"), only_reads=True
    ),
    "status": McpTool(
        "Show where changes stand, and the open tasks and plans.",
        optional=("change",),
        only_reads=True,
    ),
}

# Tools and arguments that an assistant may try, and what the user must run instead.
_USER_ONLY_COMMANDS = {
    "trust": "asdt trust",
    "trusted": "asdt trust",
    "approve": "the blocked command with --approve",
    "yes": "asdt deliver --change NAME --step --yes",
    "merge": "asdt worktree merge NAME",
    "push": "git push",
}


def validate_arguments(name: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """Check a call and return its arguments, less the null and "" that models send for none."""
    arguments = {key: value for key, value in given.items() if value not in (None, "")}
    for action, command in _USER_ONLY_COMMANDS.items():
        if action == name or arguments.get(action):
            raise UsageError(f"'{action}' is the user's decision; ask them to run {command}")
    if name not in TOOLS:
        raise UsageError(f"unknown tool '{name[:100]}'; {suggest(name[:100], TOOLS)}")
    schemas = TOOLS[name].schema["properties"]
    for key, value in arguments.items():
        if key not in schemas:
            raise UsageError(f"{name} takes no '{key[:100]}'; it takes {', '.join(schemas)}")
        # A payload is checked against its brief's schema, and may come as text that holds JSON.
        if key != "payload" and (faults := schema_faults(schemas[key], value)):
            raise UsageError(f"'{key}' is wrong ({faults[0]}); correct it")
    if missing := [key for key in TOOLS[name].required if key not in arguments]:
        raise UsageError(f"{name} needs {' and '.join(missing)}; call it again with that")
    return arguments
