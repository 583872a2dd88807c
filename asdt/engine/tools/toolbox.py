"""Calls a step's tools, and records what the replayed ones return."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from asdt.contracts.artifacts import Observation
from asdt.contracts.errors import PayloadRejected, ToolRefused, suggest
from asdt.contracts.providers import Tool
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.payloads import convert_strings, schema_faults
from asdt.engine.replies import find_only_json
from asdt.engine.schedule import Job
from asdt.engine.tools.table import ActionTool, ReplayedTool, model_tools, paths_in_hand
from asdt.files.access import redact
from asdt.files.tree import Tree


class Toolbox:
    """The tools of one open step."""

    def __init__(self, context: RunContext, job: Job, tools: tuple[Tool, ...]) -> None:
        self.observations: list[Observation] = []
        self.paths_in_hand: list[str] = []  # the files that the latest call read or changed
        self._context = context
        self._job = job
        offered = {tool.name for tool in tools}
        self._tools = {name: tool for name, tool in model_tools(context).items() if name in offered}

    def call(self, name: str, arguments: Any) -> str:
        if name not in self._tools:
            raise ToolRefused(f"this step has no tool '{name}'; {suggest(name, self._tools)}")
        tool = self._tools[name]
        checked = _checked_arguments(tool.definition, arguments)
        self.paths_in_hand = paths_in_hand(tool, checked)
        if isinstance(tool, ActionTool):
            return tool.function(self._context, self._job, **checked)
        tree = self._context.tree
        text, is_refusal = _call(tool.function, tree, checked)
        hashed = replay(tool, tree, checked) if tool.fingerprint else text
        observation = Observation(
            tool=name,
            arguments=checked,
            digest=digest(hashed.replace(tool.unhashed, "")),
            edits_seen=len(self._context.journal),
        )
        if observation not in self.observations:
            self.observations.append(observation)
        if is_refusal:
            raise ToolRefused(text)
        return text


def replay(tool: ReplayedTool, tree: Tree, arguments: Mapping[str, Any]) -> str:
    """Return the text whose hash tells whether a call would give the same result."""
    return _call(tool.fingerprint or tool.function, tree, arguments)[0].replace(tool.unhashed, "")


def _call(
    function: Callable[..., str], tree: Tree, arguments: Mapping[str, Any]
) -> tuple[str, bool]:
    """Return the tool's text, and whether that text is a refusal."""
    try:
        return redact(function(tree, **arguments)), False
    except ToolRefused as error:
        return redact(str(error)), True


def _checked_arguments(tool: Tool, arguments: Any) -> dict[str, Any]:
    try:
        parsed = (
            find_only_json(arguments)
            if arguments and isinstance(arguments, str)
            else arguments or {}
        )
    except PayloadRejected:
        parsed = None
    if not isinstance(parsed, Mapping):
        raise ToolRefused("the arguments are not one complete JSON object; nothing was done")
    properties = tool.schema["properties"]
    if unknown := [key for key in parsed if key not in properties]:
        raise ToolRefused(f"{tool.name} takes no `{unknown[0]}`; it takes {', '.join(properties)}")
    checked = {key: deepcopy(value) for key, value in parsed.items() if value is not None}
    convert_strings(tool.schema, checked)
    checked = {key: value for key, value in checked.items() if value is not None}
    if faults := schema_faults(tool.schema, checked):
        raise ToolRefused("; ".join(faults))
    # JSON Schema takes 1.0 for an integer, and some servers send every number that way.
    return {
        key: int(value) if isinstance(value, float) and value.is_integer() else value
        for key, value in checked.items()
    }
