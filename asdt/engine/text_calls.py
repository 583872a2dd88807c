"""Reads the tool calls that a model wrote in its reply's text.

Each family of models has its own way to write a call. A server that has no parser for it, or whose
parser fails, hands the call over as text.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from asdt.contracts.errors import PayloadRejected
from asdt.contracts.providers import SUBMIT_TOOL, Brief, ToolCall
from asdt.engine.replies import (
    CALL_MARKER,
    MAX_REPLY_CHARACTERS,
    OBJECT_START,
    decode_object,
    find_json,
    is_inside_sentence,
    read_complete_signal,
    without_thinking,
)

_MAX_CANDIDATES = 200
_NAME_KEYS = ("name", "tool", "tool_name", "function")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "tool_input")
_PREFIX = r"(?:[\w-]{1,20}:|[\s|\uff5c]{1,4}DSML[\s|\uff5c]{1,4})?"
# The forms that give the tool's name before its arguments. Each has one group, for the name.
_NAMED_FORMS = (
    r"<function=([\w.-]+)[>=]?",  # Qwen, Llama
    rf"<{_PREFIX}(?:invoke|function|tool_call|tool) name=[\"']([\w.-]+)[\"']>",  # Claude, DeepSeek
    r"<tool_call>\s*([\w.-]+)\s*(?=<arg_key>|</tool_call>|\{)",  # GLM
    r"\[TOOL_CALLS\]\s*([\w.-]+)(?:\[CALL_ID\]\w+)?(?:\[ARGS\])?",  # Mistral
    r"<\|tool_call_begin\|>\s*([\w.-]+):\d+\s*<\|tool_call_argument_begin\|>",  # Kimi
    r"<.tool.call.begin.>(?:function<.tool.sep.>)?([\w.-]+)(?:<.tool.sep.>|\s*```json)",  # DeepSeek
    r"\bto=(functions\.[\w-]+)[^{\n]{0,80}<\|message\|>",  # gpt-oss
)
# The forms of one argument. Each has its name as `key`, and says what ends its value.
_ARGUMENT_FORMS = (
    (r"\s*<parameter=(?P<key>[\w.-]+)>", "</parameter>"),
    (
        rf"\s*<{_PREFIX}param(?:eter)? name=[\"'](?P<key>[\w.-]+)[\"'][^<>]*>",
        rf"</{_PREFIX}param(?:eter)?>",
    ),
    (r"\s*<arg_key>(?P<key>[\w.-]+)</arg_key>\s*<arg_value>", "</arg_value>"),
    (r"\s*<(?P<key>\w+)>", "</{key}>"),
)
_CALL_END = re.compile(r"\s*</[^<>]{1,40}>")


class _UnreadableCall(Exception):
    """The text starts a call that cannot be read to its end."""


def calls_in_text(text: str, brief: Brief) -> tuple[ToolCall, ...]:
    """Return the calls that a reply's text spells out, in order, or else the text as a submission.

    If one call cannot be read then none is run: what is returned is rejected with that reason.
    """
    as_payload = (ToolCall(name=SUBMIT_TOOL, arguments=text),)
    if len(text) > MAX_REPLY_CHARACTERS:
        return as_payload
    try:
        calls = _Reader(without_thinking(text), brief).calls()
    except _UnreadableCall:
        return (ToolCall(name=SUBMIT_TOOL, arguments="<tool_call>"),)
    if not calls and brief.writes and (claim := read_complete_signal(text)):
        try:
            find_json(text)
        except PayloadRejected:
            return (ToolCall(name=SUBMIT_TOOL, arguments=claim),)
    return calls or as_payload


class _Reader:
    """Goes through the text once, so that markup inside an argument or a payload stays text."""

    def __init__(self, text: str, brief: Brief) -> None:
        self._text, self._position, self._brief = text, 0, brief
        self._tools = [tool.name for tool in brief.tools]
        self._fields = brief.schema.get("properties", {}).keys()
        self._calls: list[ToolCall] = []
        self._mentioned: list[ToolCall] = []  # inside a sentence, so perhaps only examples
        self._payloads: list[object] = []
        names = "|".join(map(re.escape, [*self._tools, SUBMIT_TOOL]))
        self._start = re.compile(
            "|".join(
                [
                    *_NAMED_FORMS,
                    rf"<({names})>",
                    rf"(?:^|(?<=[>\[])|(?<=\),)) {{0,8}}({names})(?=\((?:\w+ ?=|[{{\"')])| \{{)",
                    CALL_MARKER.pattern,
                    OBJECT_START.pattern,
                ]
            ),
            re.MULTILINE,
        )

    def calls(self) -> tuple[ToolCall, ...]:
        marked_at = None  # the end of a marker whose call has not come yet
        for found in self._candidates():
            if marked_at and self._text[marked_at : found.start()].strip(" \t\r\n[`json"):
                raise _UnreadableCall
            if found.lastindex:
                self._calls.append(self._call(found[found.lastindex], self._arguments()))
            elif found[0].startswith("{"):
                self._read_object(found.start(), is_marked=bool(marked_at))
            is_marker = not (found.lastindex or found[0].startswith("{"))
            marked_at = found.end() if is_marker else None
        calls = self._calls or ([] if self._payloads else self._mentioned)
        if marked_at or (not self._calls and len(calls) > 1):
            raise _UnreadableCall
        is_submitted = any(call.name == SUBMIT_TOOL for call in calls)
        if self._payloads and (calls or self._mentioned) and not is_submitted:
            calls.append(ToolCall(name=SUBMIT_TOOL, arguments=self._payloads[-1]))
        return tuple(calls)

    def _read_object(self, start: int, *, is_marked: bool) -> None:
        value, self._position = decode_object(self._text, start)
        if calls := self._calls_in(value):
            before = self._text[:start].rpartition("\n")[2].strip()
            stands_alone = is_marked or not before or before.endswith(("[", "},", "}", "```json"))
            (self._calls if stands_alone else self._mentioned).extend(calls)
        elif self._is_payload(value):
            self._payloads.append(value)
        elif is_marked or (isinstance(value, str) and self._names_a_tool(start)):
            raise _UnreadableCall

    def _candidates(self) -> Iterator[re.Match[str]]:
        for _ in range(_MAX_CANDIDATES):
            if not (found := self._start.search(self._text, self._position)):
                return
            self._position = found.end()
            is_quoted = self._text[found.start() - 1 : found.start()] == "`"
            if found[0].startswith("{") or not (is_quoted or is_inside_sentence(self._text, found)):
                yield found
        if self._calls:
            raise _UnreadableCall

    def _names_a_tool(self, start: int) -> bool:
        named = re.match(r'\{\s*"\w+"\s*:\s*"(\w+)"', self._text[start : start + 100])
        return named is not None and named[1] in self._tools

    def _is_payload(self, value: object) -> bool:
        required = set(self._brief.schema.get("required", ()))
        return isinstance(value, dict) and required <= value.keys() and bool(self._fields & value)

    def _calls_in(self, value: object) -> list[ToolCall]:
        """Return the calls that a JSON object stands for, in any of the APIs' own shapes."""
        match value:
            case dict() if self._fields & {*_ARGUMENT_KEYS, "tool_calls"} & value.keys():
                return []
            case {"tool_calls": list(items)}:
                return [call for item in items for call in self._calls_in(item)]
            case {"function": dict(inner)} | {"function_call": dict(inner)}:
                return self._calls_in(inner)
            case dict():
                name = next((value[key] for key in _NAME_KEYS if key in value), None)
                rest = {k: v for k, v in value.items() if k not in (*_NAME_KEYS, "id", "type")}
                if isinstance(name, str) and len(rest) == 1 and rest.keys() <= {*_ARGUMENT_KEYS}:
                    return [self._call(name, *rest.values())]
                if name in self._tools and not self._is_payload(value):
                    return [self._call(str(name), rest)]
        return []

    def _call(self, name: str, arguments: Any) -> ToolCall:
        name = name.removeprefix("functions.")
        # Small models call the step itself, or a name of their own, when they mean to submit.
        fits = isinstance(arguments, dict) and self._fields & arguments.keys()
        is_submission = name not in self._tools and (fits or name == self._brief.step)
        return ToolCall(name=SUBMIT_TOOL if is_submission else name, arguments=arguments)

    def _arguments(self) -> dict[str, Any]:
        """Read the arguments that follow a tool's name: JSON, Python keywords or tags."""
        if found := self._take(r"\s*\(?\s*(?=\{)"):
            value, self._position = decode_object(self._text, found.end())
            if isinstance(value, str):
                raise _UnreadableCall
            return value
        if self._text.startswith("(", self._position):
            return self._python_keywords()
        arguments = {}
        while argument := self._tagged_argument():
            arguments[argument[0]] = argument[1]
        # Without its closing tag, the call may lack its last arguments.
        if not self._take(_CALL_END.pattern):
            raise _UnreadableCall
        return arguments

    def _tagged_argument(self) -> tuple[str, str] | None:
        for start, end in _ARGUMENT_FORMS:
            if found := self._take(start):
                closing = re.compile(end.replace("{key}", found["key"]))
                # A value may quote its own closing tag. The real one has another tag after it.
                closed = re.compile(rf"{closing.pattern}(?=\s*<)").search(self._text, found.end())
                value = self._text[found.end() : closed.start()] if closed else ""
                if not closed or (not closing.search(value) and "\n<parameter=" in value):
                    raise _UnreadableCall
                self._position = closed.end()
                return found["key"], re.sub(r"\A\r?\n|\r?\n\Z", "", value)
        return None

    def _python_keywords(self) -> dict[str, Any]:
        # Strings are passed over, so that a bracket in one does not end the call.
        strings = r'""".*?"""|"(?:\\.|[^"\\])*+"|' + r"'''.*?'''|'(?:\\.|[^'\\])*+'"
        found = self._take(rf"(?s)\((?:{strings}|[^()\"'])*+\)")
        try:
            with warnings.catch_warnings(action="ignore"):  # such as for `\d` in a string
                call = ast.parse(f"f{found[0] if found else '('}", mode="eval").body
            if isinstance(call, ast.Call) and not call.args:
                return {str(word.arg): _literal(word.value) for word in call.keywords}
        except (SyntaxError, TypeError, ValueError, RecursionError, MemoryError):
            pass
        raise _UnreadableCall

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(pattern).match(self._text, self._position)
        self._position = found.end() if found else self._position
        return found


def _literal(node: ast.expr) -> Any:
    # A bare word, such as JSON's `true`, is left for the schema to convert.
    return node.id if isinstance(node, ast.Name) else ast.literal_eval(node)
