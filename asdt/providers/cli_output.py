"""Reads what an agent CLI prints: a stream of JSON events, one result object, or plain text."""

import json
import math
from collections.abc import Callable
from typing import Any, Literal

from asdt.contracts.artifacts import Usage
from asdt.contracts.providers import Reply
from asdt.providers.prices import model_names

_SHOWN_TOOL_ARGUMENTS = ("file_path", "command", "pattern", "globPattern", "path", "query")
_STOP_REASONS: dict[str, Literal["cut_off", "refused"]] = {
    "max_tokens": "cut_off",
    "refusal": "refused",
}
# Claude Code's name for each count, then Cursor's.
_USAGE_KEYS = {
    "input_tokens": ("input_tokens", "inputTokens"),
    "output_tokens": ("output_tokens", "outputTokens"),
    "cache_read_tokens": ("cache_read_input_tokens", "cacheReadTokens"),
    "cache_write_tokens": ("cache_creation_input_tokens", "cacheWriteTokens"),
}
_MAX_KEY_REFUSALS = 3  # a CLI may renew its sign-in after the first


class KeyRefused(Exception):
    """Raised to stop a CLI whose key is refused, since it would go on retrying for minutes."""


class Transcript:
    """Reads one run's output line by line, reports progress, and keeps the final result."""

    def __init__(self, report: Callable[[str], object], on_text: Callable[[str], object]) -> None:
        self._report = report
        self._on_text = on_text
        self._result: dict[str, Any] = {}
        self._last_text = ""
        self._model: object = None
        self._refusals = 0
        self.has_retried = False
        self.is_stream = False

    def read_line(self, line: str) -> None:
        if line.lstrip().startswith("{"):
            self._read_event(_as_dict(_parse_json(line)))

    def finish(self, stdout: str) -> None:
        """Look for the result in the whole output, if no single line held it.

        A wrapper may print the result over several lines, or all the events as one list.
        """
        if not self._result:
            parsed = _parse_json(stdout)
            for event in parsed if isinstance(parsed, list) else [parsed]:
                self._read_event(_as_dict(event))

    def error_message(self) -> str | None:
        """Return the CLI's reason if its result is a failure, and otherwise None."""
        result = self._result
        if not (result.get("is_error") or str(result.get("subtype")).startswith("error")):
            return None
        message = result.get("result") or result.get("errors") or result.get("error")
        message = "; ".join(map(str, message)) if isinstance(message, list) else message
        status = result.get("api_error_status")
        return f"{f'status {status}: ' if status else ''}{message or result.get('subtype')}"

    def reply(self, stdout: str) -> Reply:
        result, usage = self._result, _as_dict(self._result.get("usage"))
        answer = result.get("structured_output") or result.get("result") or self._last_text
        if not (answer or result or self.is_stream):
            answer = stdout
        counts = {
            name: next((usage[key] for key in keys if isinstance(usage.get(key), int)), 0)
            for name, keys in _USAGE_KEYS.items()
        }
        cost = result.get("total_cost_usd")
        cost = cost if isinstance(cost, int | float) and 0 <= cost < math.inf else None
        return Reply(
            text=answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False),
            usage=Usage(calls=1, **counts, cost=cost, models=model_names(self._model)),
            stop=_STOP_REASONS.get(str(result.get("stop_reason")), "finished"),
        )

    def _read_event(self, event: dict[str, Any]) -> None:
        match event:
            case {"type": "result"} if event.keys() & {"result", "is_error", "structured_output"}:
                self._result = event
            case {"type": "system", "subtype": "api_retry"}:
                self._record_retry(event.get("error_status"), event.get("error"))
            case {"type": "system", "subtype": "init"}:
                self._model = event.get("model")
            case {"type": "assistant", "message": {"content": list(blocks), **message}}:
                self._model = message.get("model") or self._model
                for block in blocks:
                    self._read_block(block)
            case {"type": "tool_call", "subtype": "started", "tool_call": dict(calls)}:
                for name, call in calls.items():
                    if name.endswith("ToolCall"):
                        self._report_tool(name.removesuffix("ToolCall"), _as_dict(call).get("args"))
            case _:
                return
        self.is_stream = True

    def _read_block(self, block: object) -> None:
        match block:
            case {"type": "text", "text": str(text)}:
                self._last_text = text
                self._on_text(f"{text}\n")
                if not text.lstrip().startswith(("{", "```")):
                    self._report(text)
            case {"type": "tool_use", "name": str(name), **rest} if name != "StructuredOutput":
                self._report_tool(name, rest.get("input"))

    def _report_tool(self, name: str, arguments: object) -> None:
        subjects = filter(None, map(_as_dict(arguments).get, _SHOWN_TOOL_ARGUMENTS))
        self._report(f"{name} {next(subjects, '')}")

    def _record_retry(self, status: object, cause: object) -> None:
        self.has_retried = True
        self._report(f"trying again after {status or 'no answer'} ({cause})")
        self._refusals = self._refusals + 1 if status in (401, 403) else 0
        if self._refusals >= _MAX_KEY_REFUSALS:
            raise KeyRefused(f"status {status}: {cause}")


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
