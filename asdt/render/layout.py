"""Arranges any payload as blocks for display, using only its schema and its shape.

This is the only code that walks a payload in order to show it. Three modules draw the blocks:
`cli/output.py` for the terminal, `render/markdown.py`, and `report/templates/blocks.html`.
"""

import json
from collections.abc import Mapping
from typing import Any, Literal

from attrs import evolve, frozen

_MAX_ITEMS = 100
_MAX_DEPTH = 7  # anything deeper is shown as JSON
_MAX_REF_DEPTH = 10
_MAX_BADGE_CHARS = 30
_MAX_WORD_CHARS = 60
_MAX_CELL_CHARS = 80
_MAX_CELL_WORDS = 4
_MAX_COLUMNS = 4
_TITLE_KEYS = ("title", "name", "path", "command")
_BADGE_KEYS = ("severity", "status", "verdict", "state")
_VERBATIM_KEYS = ("output", "diff", "patch", "code", "held", "replies")

_Schema = Mapping[str, Any]
_Kind = Literal[
    # A single value, in `text`:
    "text",
    "badge",  # a short state, or one of an enum's values
    "verbatim",  # text whose spacing matters
    "markdown",
    # A list, with its items in `parts`:
    "words",  # of single words
    "table",  # of small, flat objects
    "cards",  # of other objects
    "list",  # of anything else
    # An object, with its non-empty fields in `parts`:
    "fields",
]


@frozen(kw_only=True)
class Block:
    """One value of a payload, and how to show it. Its strings are not escaped."""

    kind: _Kind
    key: str = ""
    label: str = ""
    hint: str = ""  # the schema's description
    text: str = ""
    parts: tuple["Block", ...] = ()
    heading: tuple["Block", ...] = ()  # a card's id, title and badges
    columns: tuple["Block", ...] = ()  # one cell from each of a table's columns, for its label
    left_out: int = 0  # how many parts were cut
    is_location: bool = False  # "FILE:LINE", made from an object's `file` and `line`

    @property
    def is_scalar(self) -> bool:
        return self.kind in ("text", "badge", "verbatim", "markdown")


def lay_out(
    payload: Mapping[str, Any], schema: _Schema, *, max_items: int | None = _MAX_ITEMS
) -> tuple[Block, ...]:
    """Return a block for each non-empty field, in the schema's order and then the payload's.

    Each list and object is cut to `max_items` parts, unless that is None.
    """
    return _Layout(schema, max_items).block("", payload, schema, depth=0).parts


def as_card(item: Block) -> Block:
    """Move an object's id, title and badges from its parts to its heading.

    A card is returned unchanged, so any object in a list can be drawn as one.
    """
    if item.heading:
        return item
    texts = {part.key: part for part in item.parts if part.kind == "text"}
    title = next((texts[key] for key in _TITLE_KEYS if key in texts), None)
    badges = [part for part in item.parts if part.kind == "badge"]
    heading = tuple(filter(None, (texts.get("id"), title, *badges)))
    rest = tuple(part for part in item.parts if part not in heading)
    return Block(kind="fields", heading=heading, parts=rest, left_out=item.left_out)


class _Layout:
    def __init__(self, root_schema: _Schema, max_items: int | None) -> None:
        self._max_items = max_items
        self._root_schema = root_schema

    def block(self, key: str, value: Any, raw_schema: object, depth: int) -> Block:
        schema = self._resolve(raw_schema)
        empty = Block(
            kind="text",
            key=key,
            label=str(schema.get("title") or _default_label(key)),
            hint=str(schema.get("description") or ""),
        )
        if not isinstance(value, Mapping | list):
            return evolve(empty, kind=_scalar_kind(key, value, schema), text=_scalar_text(value))
        if depth >= _MAX_DEPTH:
            return evolve(empty, kind="verbatim", text=json.dumps(value, ensure_ascii=False))
        if isinstance(value, list):
            return self._list_block(empty, value, schema, depth)
        return self._object_block(empty, value, schema, depth)

    def _object_block(
        self, empty: Block, fields: Mapping[str, Any], schema: _Schema, depth: int
    ) -> Block:
        has_location = isinstance(fields.get("file"), str) and isinstance(fields.get("line"), int)
        if has_location:
            fields = {**fields, "file": f"{fields['file']}:{fields['line']}", "line": None}
        properties = _as_mapping(schema.get("properties"))
        other_schema = schema.get("additionalProperties")
        ordered_keys = dict.fromkeys(["id", *properties, *fields])
        keys = [key for key in ordered_keys if fields.get(key) not in (None, "", [], {})]
        kept_keys = keys[: self._max_items]
        blocks = (
            self.block(key, fields[key], properties.get(key, other_schema), depth + 1)
            for key in kept_keys
        )
        parts = tuple(
            evolve(block, is_location=True) if has_location and block.key == "file" else block
            for block in blocks
            if block.parts or block.text
        )
        return evolve(empty, kind="fields", parts=parts, left_out=len(keys) - len(kept_keys))

    def _list_block(self, empty: Block, items: list[Any], schema: _Schema, depth: int) -> Block:
        parts = tuple(
            self.block(empty.key, item, schema.get("items"), depth + 1)
            for item in items[: self._max_items]
        )
        block = evolve(empty, kind="list", parts=parts, left_out=len(items) - len(parts))
        if all(_is_word(part) for part in parts):
            return evolve(block, kind="words")
        if any(part.kind != "fields" for part in parts):
            return block
        columns = {cell.key: cell for row in parts for cell in row.parts}
        long_cells = [cell for row in parts for cell in row.parts if not _is_short(cell)]
        # A table has room for one column of long text.
        long_keys = {cell.key for cell in long_cells}
        is_flat = len(long_keys) <= 1 and all(cell.kind == "text" for cell in long_cells)
        if is_flat and 1 < len(columns) <= _MAX_COLUMNS:
            return evolve(block, kind="table", columns=tuple(columns.values()))
        return evolve(block, kind="cards", parts=tuple(map(as_card, parts)))

    def _resolve(self, raw_schema: object, depth: int = 0) -> _Schema:
        """Merge a schema with its local `$ref` and its allOf, anyOf and oneOf schemas."""
        schema = dict(_as_mapping(raw_schema))
        if depth > _MAX_REF_DEPTH or not {"$ref", "allOf", "anyOf", "oneOf"} & set(schema):
            return schema
        others = [self._follow_ref(schema.pop("$ref", ""))]
        for keyword in ("allOf", "anyOf", "oneOf"):
            if isinstance(subschemas := schema.pop(keyword, None), list):
                others += subschemas
        # Branching uses up the depth limit faster, so that a recursive schema cannot fan out.
        depth += 1 if len(others) == 1 else _MAX_REF_DEPTH // 2
        for other in (self._resolve(other, depth) for other in others):
            properties = {
                **_as_mapping(other.get("properties")),
                **_as_mapping(schema.get("properties")),
            }
            schema = {**other, **schema, "properties": properties}
        return schema

    def _follow_ref(self, reference: object) -> _Schema:
        """Return the schema at a reference such as "#/$defs/item", or else an empty one."""
        document, *names = str(reference).split("/")
        schema = self._root_schema if document == "#" else {}
        for name in names:
            schema = _as_mapping(schema.get(name.replace("~1", "/").replace("~0", "~")))
        return schema


def _scalar_kind(key: str, value: object, schema: _Schema) -> _Kind:
    if not isinstance(value, str):
        return "text"
    media_type = schema.get("contentMediaType", "text/markdown" if key == "markdown" else "")
    if media_type == "text/markdown":
        return "markdown"
    if ("enum" in schema or key in _BADGE_KEYS) and len(value) <= _MAX_BADGE_CHARS:
        return "badge"
    is_code = "\n" in value and (key in _VERBATIM_KEYS or "\n  " in value or "\n\t" in value)
    return "verbatim" if media_type or is_code else "text"


def _scalar_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _is_word(block: Block) -> bool:
    is_one_word = len(block.text) <= _MAX_WORD_CHARS and len(block.text.split()) == 1
    return block.kind == "badge" or (block.kind == "text" and is_one_word)


def _is_short(cell: Block) -> bool:
    is_short_text = cell.kind in ("text", "badge") and len(cell.text) <= _MAX_CELL_CHARS
    return is_short_text or (cell.kind == "words" and len(cell.parts) <= _MAX_CELL_WORDS)


def _default_label(key: str) -> str:
    """Turn "open_items" into "Open items". A key that is data, such as a path, stays as it is."""
    return key[:1].upper() + key[1:].replace("_", " ") if key.isidentifier() else key


def _as_mapping(value: object) -> _Schema:
    return value if isinstance(value, Mapping) else {}
