"""Arranges any payload for reading, from its schema and its shape. It knows no specialist."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from attrs import frozen

MAX_ITEMS = 100
_MAX_DEPTH = 7
_MAX_REFERENCES = 10
_LONGEST_WORD = 60
_LONGEST_CELL = 80
_MOST_COLUMNS = 4
_TITLES = ("title", "name", "path", "command")
_STATES = ("severity", "status", "verdict", "state")
_VERBATIM = ("output", "diff", "patch", "code", "held", "replies")

Schema = Mapping[str, Any]
Kind = Literal["text", "badge", "verbatim", "markdown", "words", "list", "table", "cards", "fields"]


@frozen(kw_only=True)
class Block:
    kind: Kind
    key: str = ""
    label: str = ""
    hint: str = ""  # the schema's description
    text: str = ""
    parts: tuple["Block", ...] = ()
    heading: tuple["Block", ...] = ()  # of a card: its id, title and states
    columns: tuple["Block", ...] = ()  # of a table, for their labels
    left_out: int = 0


def lay_out(payload: Mapping[str, Any], schema: Schema) -> tuple[Block, ...]:
    return _Layout(schema).block("", payload, schema, 0).parts


class _Layout:
    def __init__(self, root: Schema) -> None:
        self._root = root

    def block(self, key: str, value: Any, described: object, depth: int) -> Block:
        schema = self._resolved(described)
        named: dict[str, Any] = {
            "key": key,
            "label": str(schema.get("title") or _label(key)),
            "hint": str(schema.get("description") or ""),
        }
        if not isinstance(value, Mapping | list):
            return Block(kind=_kind_of(key, value, schema), text=_spelled(value), **named)
        if depth >= _MAX_DEPTH:
            return Block(kind="verbatim", text=json.dumps(value, ensure_ascii=False), **named)
        if isinstance(value, list):
            return self._sequence(value, schema, depth, named)
        known = _mapping(schema.get("properties"))
        if isinstance(value.get("file"), str) and isinstance(value.get("line"), int):
            value = {**value, "file": f"{value['file']}:{value['line']}", "line": None}
        keys = [k for k in {"id": None, **known, **value} if value.get(k) not in (None, "", [], {})]
        parts = tuple(
            self.block(k, value[k], known.get(k, schema.get("additionalProperties")), depth + 1)
            for k in keys[:MAX_ITEMS]
        )
        parts = tuple(part for part in parts if part.parts or part.text)
        return Block(kind="fields", parts=parts, left_out=len(keys[MAX_ITEMS:]), **named)

    def _sequence(self, items: list[Any], schema: Schema, depth: int, named: Any) -> Block:
        key, each = named["key"], schema.get("items")
        parts = tuple(self.block(key, item, each, depth + 1) for item in items[:MAX_ITEMS])
        named["left_out"] = len(items) - len(parts)
        if all(_is_word(part) for part in parts):
            return Block(kind="words", parts=parts, **named)
        if any(part.kind != "fields" for part in parts):
            return Block(kind="list", parts=parts, **named)
        columns = {cell.key: cell for row in parts for cell in row.parts}
        long = [cell for row in parts for cell in row.parts if not _is_brief(cell)]
        is_flat = len({cell.key for cell in long}) <= 1 and all(c.kind == "text" for c in long)
        if is_flat and 1 < len(columns) <= _MOST_COLUMNS:
            return Block(kind="table", parts=parts, columns=tuple(columns.values()), **named)
        return Block(kind="cards", parts=tuple(map(_as_card, parts)), **named)

    def _resolved(self, described: object, depth: int = 0) -> Schema:
        """With what it refers to in the same file, and its alternatives, folded in."""
        schema = dict(_mapping(described))
        if depth > _MAX_REFERENCES or not {"$ref", "allOf", "anyOf", "oneOf"} & set(schema):
            return schema
        others = [self._referred(schema.pop("$ref", ""))]
        for keyword in ("allOf", "anyOf", "oneOf"):
            others += listed if isinstance(listed := schema.pop(keyword, None), list) else []
        # Only a lone reference is followed far, so that a schema which loops cannot fan out.
        step = 1 if len(others) == 1 else _MAX_REFERENCES // 2
        for other in (self._resolved(other, depth + step) for other in others):
            properties = {**_mapping(other.get("properties")), **_mapping(schema.get("properties"))}
            schema = {**other, **schema, "properties": properties}
        return schema

    def _referred(self, reference: object) -> Schema:
        start, *names = str(reference).split("/")
        found = self._root if start == "#" else {}
        for name in names:
            found = _mapping(found.get(name.replace("~1", "/").replace("~0", "~")))
        return found


def _as_card(item: Block) -> Block:
    texts = {part.key: part for part in item.parts if part.kind == "text"}
    title = next((texts[key] for key in _TITLES if key in texts), None)
    badges = [part for part in item.parts if part.kind == "badge"]
    heading = tuple(filter(None, (texts.get("id"), title, *badges)))
    rest = tuple(part for part in item.parts if part not in heading)
    return Block(kind="fields", heading=heading, parts=rest, left_out=item.left_out)


def _kind_of(key: str, value: object, schema: Schema) -> Kind:
    if not isinstance(value, str):
        return "text"
    media = schema.get("contentMediaType", "text/markdown" if key == "markdown" else "")
    if media == "text/markdown":
        return "markdown"
    if ("enum" in schema or key in _STATES) and len(value) <= _LONGEST_WORD // 2:
        return "badge"
    is_aligned = "\n" in value and (key in _VERBATIM or "\n  " in value or "\n\t" in value)
    return "verbatim" if media or is_aligned else "text"


def _is_word(block: Block) -> bool:
    is_short = len(block.text) <= _LONGEST_WORD and len(block.text.split()) == 1
    return block.kind == "badge" or (block.kind == "text" and is_short)


def _is_brief(block: Block) -> bool:
    is_line = block.kind in ("text", "badge") and len(block.text) <= _LONGEST_CELL
    return is_line or (block.kind == "words" and len(block.parts) <= _MOST_COLUMNS)


def _spelled(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _label(key: str) -> str:
    """A key that is data, such as a path, stays as it is."""
    return key[:1].upper() + key[1:].replace("_", " ") if key.isidentifier() else key


def _mapping(value: object) -> Schema:
    return value if isinstance(value, Mapping) else {}
