"""Serves the tools with the official SDK. All state is in the store, so a restart loses nothing."""

import json
import sys
import threading
from collections.abc import Mapping
from contextlib import nullcontext, redirect_stdout
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

import anyio
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from asdt.contracts.errors import AsdtError
from asdt.contracts.runs import Event, Observer
from asdt.mcp.actions import Actions
from asdt.mcp.responses import ToolResponse
from asdt.mcp.tools import INSTRUCTIONS, TOOLS, validate_arguments
from asdt.team import Team

_PROGRESS_SECONDS = 1
# Otherwise Claude Code shows only the first 2 KB of a long brief.
_LONG_RESULT_META = {"anthropic/maxResultSizeChars": 400_000}


def serve(folder: Path) -> None:
    async def over_stdio() -> None:
        server = create_server(folder)
        async with stdio_server() as (incoming, outgoing):
            with redirect_stdout(sys.stderr):  # a plugin may print
                await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(over_stdio)


def create_server(folder: Path) -> Server[Any]:
    # One writing call at a time: a client that times out on a long validation submits again.
    write_lock = threading.Lock()

    def run_tool(name: str, raw_arguments: Mapping[str, Any], on_event: Observer) -> ToolResponse:
        try:
            arguments = validate_arguments(name, raw_arguments)
            lock = nullcontext() if TOOLS[name].only_reads else write_lock
            # A new team for each call sees what the user has trusted or configured since.
            with lock, Team(folder) as team:
                response: ToolResponse = getattr(Actions(team, on_event), name)(**arguments)
                if warnings := team.warnings:
                    response.data["warnings"] = warnings
                return response
        except AsdtError as error:
            return ToolResponse({"error": str(error)}, is_error=True)

    async def call_tool(
        context: ServerRequestContext[Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        progress = _Progress(call.name)
        async with anyio.create_task_group() as group:
            group.start_soon(progress.report, context)
            response = await anyio.to_thread.run_sync(
                run_tool, call.name, call.arguments or {}, progress.on_event
            )
            group.cancel_scope.cancel()
        texts = filter(None, (json.dumps(response.data, ensure_ascii=False), response.prompt))
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=_valid_unicode(text)) for text in texts],
            is_error=response.is_error,
        )

    return Server(
        "asdt",
        version=version("asdt"),
        instructions=INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=call_tool,
    )


class _Progress:
    """Repeats the latest event, which keeps a client waiting through a long validation."""

    def __init__(self, line: str) -> None:
        self._line = line

    def on_event(self, event: Event) -> None:
        step = f"{event.specialist}/{event.step}" if event.step else event.change
        self._line = f"{step}: {event.kind.replace('_', ' ')} {event.detail}".strip()

    async def report(self, context: ServerRequestContext[Any]) -> None:
        for tick in count(1):
            await anyio.sleep(_PROGRESS_SECONDS)
            await context.session.report_progress(tick, None, _valid_unicode(self._line[:200]))


async def _list_tools(*_: object) -> types.ListToolsResult:
    read_only = types.ToolAnnotations(read_only_hint=True)
    tools = [
        types.Tool(
            name=name,
            description=tool.description,
            input_schema=tool.schema,
            annotations=read_only if tool.only_reads else None,
            _meta=None if tool.only_reads else _LONG_RESULT_META,
        )
        for name, tool in TOOLS.items()
    ]
    return types.ListToolsResult(tools=tools)


def _valid_unicode(text: str) -> str:
    """Replace lone surrogates, as from a non-UTF-8 file name, which would end the connection."""
    return text.encode("utf-8", "replace").decode()
