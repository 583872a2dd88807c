"""Providers that stand in for a model in tests. None is ever a default."""

import json
import math
from collections.abc import Iterable, Mapping
from typing import Any

from asdt.contracts.errors import ProviderError
from asdt.contracts.providers import Brief, Conversation, Models, Reply, ToolCall

_MAX_SAMPLE_SIZE = 100_000


class StubProvider:
    """Answers every brief with the smallest payload that its schema allows."""

    models = Models(default="stub")

    def __init__(self) -> None:
        self.calls: list[Brief] = []

    def reply(self, conversation: Conversation) -> Reply:
        self.calls.append(conversation.brief)
        return Reply(text=json.dumps(smallest_payload(conversation.brief.schema)))


class ScriptedProvider:
    """Gives these replies in order, one for each call to the model.

    A mapping is a payload, a string is raw text, a `ToolCall` or a list of them uses tools, a
    `Reply` is sent as it is, and an exception is raised.
    """

    models = Models(default="scripted")

    def __init__(self, replies: Iterable[Any]) -> None:
        self.calls: list[Brief] = []
        self.conversations: list[Conversation] = []
        self._replies = list(replies)

    def reply(self, conversation: Conversation) -> Reply:
        self.calls.append(conversation.brief)
        self.conversations.append(conversation)
        if not self._replies:
            raise ProviderError(f"the script has no reply left for '{conversation.brief.step}'")
        match scripted := self._replies.pop(0):
            case BaseException():
                raise scripted
            case Reply():
                return scripted
            case ToolCall():
                return Reply(tool_calls=(scripted,))
            case list():
                return Reply(tool_calls=tuple(scripted))
            case Mapping():
                return Reply(text=json.dumps(scripted))
        return Reply(text=scripted or "")


def smallest_payload(schema: Mapping[str, Any]) -> Any:
    """Return the smallest value that fits a JSON Schema. A `pattern` needs `examples` beside it."""
    try:
        return _smallest_value(schema, schema, 0, 1)
    except RecursionError:
        raise ProviderError(
            "the schema's $ref leads back to itself through required fields; make one optional"
        ) from None


def _smallest_value(schema: Any, root: Mapping[str, Any], variant: int, copies: int) -> Any:
    """Build the value for one part of the `root` schema.

    Each `variant` gives a different value, for `uniqueItems`. `copies` is how many times the
    enclosing arrays repeat this value.
    """
    schema = _flatten_schema(schema, root)
    copies *= max(schema.get("minItems", 1), schema.get("minLength", 1), 1)
    if copies > _MAX_SAMPLE_SIZE:
        raise ProviderError("the schema's smallest valid payload is too large; lower its minimums")
    if "const" in schema:
        return schema["const"]
    if choices := schema.get("enum") or ("pattern" in schema and schema.get("examples")):
        return choices[variant % len(choices)]
    kind = schema.get("type", "object" if "properties" in schema else "string")
    match kind if isinstance(kind, str) else kind[0]:
        case "object":
            properties = schema.get("properties", {})
            names = schema.get("required", ())
            return {
                name: _smallest_value(properties.get(name, {}), root, variant, copies)
                for name in names
            }
        case "array":
            count, items = schema.get("minItems", 0), schema.get("items", {})
            step = 1 if schema.get("uniqueItems") else 0
            return [_smallest_value(items, root, index * step, copies) for index in range(count)]
        case "string":
            return "x" * (schema.get("minLength", 0) + variant)
        case "integer" | "number":
            return _smallest_number(schema, is_whole=kind == "integer") + variant
        case "boolean":
            return bool(variant)
    return None


def _smallest_number(schema: Mapping[str, Any], *, is_whole: bool) -> float:
    low = schema.get("minimum", schema.get("exclusiveMinimum"))
    high = schema.get("maximum", schema.get("exclusiveMaximum"))
    if low is None:
        return 0 if high is None or high > 0 else math.ceil(high) - 1
    unit = schema.get("multipleOf", 1)
    steps = math.ceil(low / unit) if "minimum" in schema else math.floor(low / unit) + 1
    fits = is_whole or high is None or steps * unit < high or "multipleOf" in schema
    return float((low + high) / 2) if not fits else steps * unit


def _flatten_schema(schema: Any, root: Mapping[str, Any]) -> dict[str, Any]:
    """Merge a schema with its `$ref`, its `allOf` and its first alternative."""
    flat = dict(schema) if isinstance(schema, Mapping) else {}
    parts = [*flat.pop("allOf", ()), *flat.pop("anyOf", ())[:1], *flat.pop("oneOf", ())[:1]]
    if "$ref" in flat:
        target: Any = root
        for name in flat.pop("$ref").split("/")[1:]:
            target = target[name]
        parts.append(target)
    for part in (_flatten_schema(part, root) for part in parts):
        merged = {**part, **flat}
        if "properties" in merged or "required" in merged:
            merged["properties"] = {**part.get("properties", {}), **flat.get("properties", {})}
            merged["required"] = [*part.get("required", ()), *flat.get("required", ())]
        flat = merged
    return flat
