"""Fills in what a model need not write: fields carried from an input, and a skipped step.

A draft is the part of a step's payload that its inputs already give. The answer only changes it.
"""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any

from asdt.contracts.errors import PayloadRejected
from asdt.contracts.specialists import InputField, Step
from asdt.engine.payloads import (
    DONE_FIELD,
    assign_ids,
    checked_payload,
    nested_objects,
    schema_faults,
)

_Payload = dict[str, Any]
LIST_EDITS = "list_edits"

_NEVER_CARRIED = ("questions", "blocked", DONE_FIELD, "self_critique")  # these are about one answer
_EMPTY_VALUES = {"array": list, "object": dict, "string": str}


def has_nothing_to_work_on(
    step: Step, inputs: Mapping[str, _Payload], missing: Collection[str]
) -> bool:
    """Return whether the step is skipped. It runs without a `missing` input, as any step does."""
    return bool(step.skip_without) and not any(
        source.topic_key in missing or _value(source, inputs) for source in step.skip_without
    )


def source_keys(step: Step) -> set[str]:
    """Return the topic keys of the inputs that the step carries from, or is skipped without."""
    sources = (*step.skip_without, *step.carries.values())
    return {step.output, *(source.topic_key for source in sources)} & {*step.inputs}


def skipped_payload(step: Step) -> _Payload:
    """Return the step's texts, lists and objects empty, with the reason under `skipped`."""
    empty = {
        name: _EMPTY_VALUES[_type(field)]()
        for name, field in step.schema.get("properties", {}).items()
        if _type(field) in _EMPTY_VALUES and name not in _NEVER_CARRIED
    }
    sources = ", ".join(dict.fromkeys(source.topic_key for source in step.skip_without))
    return {**empty, "skipped": f"nothing to work on in {sources}"}


def carried_fields(step: Step, schema: Mapping[str, Any]) -> dict[str, InputField]:
    """Return the source of each field that is carried. A step that revises carries them all."""
    revises = step.output in step.inputs and not step.writes
    names = [name for name in schema.get("properties", {}) if name not in _NEVER_CARRIED]
    own = {name: InputField(step.output, (name,)) for name in names if revises}
    return own | {name: source for name, source in step.carries.items() if name in names}


def draft_of(step: Step, schema: Mapping[str, Any], inputs: Mapping[str, _Payload]) -> _Payload:
    """Return the carried values that fit the schema. A user may have stored anything."""
    values = {name: _value(source, inputs) for name, source in carried_fields(step, schema).items()}
    one_field = {
        key: schema[key] for key in ("properties", "$defs", "definitions") if key in schema
    }
    return {
        name: deepcopy(value)
        for name, value in values.items()
        if value is not None and not _faults(one_field, {name: value})
    }


def changes_schema(step: Step, schema: Mapping[str, Any], drafted: Collection[str]) -> _Payload:
    """Return the schema of an answer that need not repeat the `drafted` fields."""
    if not drafted:
        return dict(schema)
    properties = dict(schema["properties"])
    if lists := [n for n in carried_fields(step, schema) if _type(properties[n]) == "array"]:
        properties[LIST_EDITS] = _list_edits_schema(lists)
    required = [name for name in schema.get("required", ()) if name not in drafted]
    return {**schema, "properties": properties, "required": required}


def completed_payload(
    step: Step, schema: Mapping[str, Any], inputs: Mapping[str, _Payload], answer: object
) -> _Payload:
    """Return the whole payload, with its ids, or raise `PayloadRejected`."""
    draft = draft_of(step, schema, inputs)
    given = checked_payload(changes_schema(step, schema, draft), answer)
    assign_ids(schema, given)
    if not draft:
        return given
    edits = given.pop(LIST_EDITS, ())
    payload = draft | given
    for name, field in schema["properties"].items():
        own_edits = [edit for edit in edits if edit["list"] == name]
        if own_edits or (name in draft and _id_prefix(field)):
            payload[name] = _edited(name, payload.get(name, []), own_edits, _id_prefix(field))
    if faults := _faults(schema, payload):
        raise PayloadRejected(
            "with your changes, the payload does not fit the schema: " + "; ".join(faults)
        )
    return {name: payload[name] for name in schema["properties"] if name in payload} | payload


def _list_edits_schema(lists: list[str]) -> _Payload:
    item = "The id of the item to change or remove, or a text item's first words. Omit it to add."
    value = "The new item, or just the fields of it that change. Omit it to remove."
    return {
        "type": "array",
        "description": "Changes to single items of a list that is kept.",
        "items": {
            "type": "object",
            "required": ["list"],
            "additionalProperties": False,
            "properties": {
                "list": {"type": "string", "enum": lists},
                "item": {"type": "string", "minLength": 1, "description": item},
                "value": {"description": value},
            },
        },
    }


def _edited(name: str, items: list[Any], edits: list[_Payload], id_prefix: str) -> list[Any]:
    """Apply the edits. Items keep their ids, since other artifacts cite them."""
    ids = [str(item.get("id", "")) if isinstance(item, dict) else "" for item in items]
    numbers = [id.removeprefix(id_prefix) for id in ids]
    last_number = max((int(n) for n in numbers if n.isdecimal() and len(n) < 10), default=0)
    edited = dict(enumerate(items))
    for index, edit in enumerate(edits, len(items)):
        value = edit.get("value")
        if "item" in edit:
            index = _index_of(name, items, ids, edit["item"])
        old = edited.get(index, {})
        if value is None:
            edited.pop(index, None)
        elif isinstance(old, dict) and isinstance(value, dict):
            kept = {key: part for key, part in old.items() if key != "unverified"}
            edited[index] = kept | {k: v for k, v in value.items() if k != "id" or not id_prefix}
        else:
            edited[index] = value
    for index, item in edited.items():
        if id_prefix and isinstance(item, dict) and "id" not in item:
            last_number += 1
            edited[index] = {"id": f"{id_prefix}{last_number}", **item}
    return [edited[index] for index in sorted(edited)]


def _index_of(name: str, items: list[Any], ids: list[str], wanted: str) -> int:
    """Find an item by its id, or by how it starts. An object starts with its first text field."""

    def text(item: Any) -> str:
        parts = item.values() if isinstance(item, dict) else [item]
        return next((part for part in parts if isinstance(part, str)), "")

    found = (
        [index for index, id in enumerate(ids) if id.lower() == wanted.lower()]
        or [index for index, item in enumerate(items) if text(item) == wanted][:1]
        or [i for i, item in enumerate(items) if not ids[i] and text(item).startswith(wanted)]
    )
    if len(found) != 1:
        raise PayloadRejected(
            f"{len(found)} items of `{name}` match '{wanted[:80]}'; give one item's id, or "
            "enough of its first words"
        )
    return found[0]


def _faults(schema: Mapping[str, Any], payload: _Payload) -> list[str]:
    """Check a payload as its model would have written it, without the fields that asdt adds."""
    written = deepcopy(payload)
    for _, part in nested_objects(written):
        part.pop("unverified", None)
    faults = schema_faults(schema, written)
    for name, items in written.items():
        if faults and _id_prefix(schema["properties"].get(name)) and isinstance(items, list):
            for item in (item for item in items if isinstance(item, dict)):
                item.pop("id", None)
    return faults and schema_faults(schema, written)


def _value(source: InputField, inputs: Mapping[str, _Payload]) -> Any:
    value: Any = inputs.get(source.topic_key)
    for name in source.path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _type(field: Any) -> str:
    return str(field.get("type")) if isinstance(field, dict) else ""


def _id_prefix(field: Any) -> str:
    return str(field.get("x-ids") or "") if isinstance(field, dict) else ""
