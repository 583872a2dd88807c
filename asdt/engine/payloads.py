"""Checks a payload against its schema and against the repository."""

import json
import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from asdt.config.yaml_files import MAX_DEPTH
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import ConfigError, PayloadRejected, UnreadableFile
from asdt.contracts.specialists import Step
from asdt.contracts.stops import Stop
from asdt.engine.replies import find_json
from asdt.files.access import redact
from asdt.files.tree import Tree

MAX_PAYLOAD = 1_000_000
_MAX_FAULTS = 8


def clean_payload(payload: object) -> dict[str, Any]:
    """A copy as plain JSON data, with secrets masked. Text is searched for the JSON in it."""
    value = find_json(payload) if isinstance(payload, str) else payload
    if not isinstance(value, Mapping):
        raise PayloadRejected("the payload must be one JSON object")
    cleaned: dict[str, Any] = _clean(value, 1, [MAX_PAYLOAD])
    return cleaned


def _clean(value: object, depth: int, room: list[int]) -> Any:
    room[0] -= len(value) + 1 if isinstance(value, str) else 1
    if depth > MAX_DEPTH or room[0] < 0:
        raise PayloadRejected(
            f"the payload is over the limit of {MAX_DEPTH} levels of nesting or "
            f"{MAX_PAYLOAD:,} characters; make it smaller"
        )
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, Mapping):
        return {_clean(str(k), depth, room): _clean(v, depth + 1, room) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_clean(item, depth + 1, room) for item in value]
    if (
        value is None
        or isinstance(value, int)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    raise PayloadRejected(f"the payload holds {value!r:.60}, which is not JSON data")


def check_schema(step: Step) -> None:
    """Raise if the step's schema is not a usable JSON Schema."""
    if step.schema_path and (fault := _schema_fault(json.dumps(step.schema))):
        raise ConfigError(f"{step.schema_path}: {fault}; correct the JSON Schema")


@lru_cache(maxsize=256)
def _schema_fault(text: str) -> str:
    from jsonschema import Draft202012Validator, SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    schema = json.loads(text)
    try:
        Draft202012Validator.check_schema(schema)
        resolver = Registry().resolver_with_root(DRAFT202012.create_resource(schema))
        for _, part in nested_objects(schema):
            for keyword in ("$ref", "$dynamicRef"):
                if isinstance(part.get(keyword), str):
                    resolver.lookup(part[keyword])
    except SchemaError as error:
        return f"at {error.json_path}, {error.message[:200]}"
    except Unresolvable as error:
        return f"$ref '{error.ref}' does not point to a part of this file"
    return "" if isinstance(schema.get("x-version", 1), int) else "x-version is not a whole number"


def schema_faults(schema: Mapping[str, Any], value: object) -> list[str]:
    from jsonschema import Draft202012Validator
    from referencing import Registry

    # With an empty registry, a $ref can never make it fetch an address.
    validator = Draft202012Validator(schema, registry=Registry())
    try:
        errors = list(islice(validator.iter_errors(value), _MAX_FAULTS))
    except RecursionError:
        raise ConfigError("a schema's $ref leads back to itself; correct the schema") from None
    return [f"{error.json_path}: {_shortened(error.message)}" for error in errors]


def _shortened(message: str) -> str:
    return message if len(message) < 240 else f"{message[:100]} ... {message[-130:]}"


def checked_payload(schema: Mapping[str, Any], payload: object) -> dict[str, Any]:
    """The cleaned payload, if it fits the schema."""
    cleaned = clean_payload(payload)
    if faults := schema_faults(schema, cleaned):
        # Models often write null for an optional field that they mean to leave out.
        for _, part in nested_objects(cleaned):
            for key in [key for key, item in part.items() if item is None]:
                del part[key]
        if schema_faults(schema, cleaned):
            raise PayloadRejected("the payload does not fit the schema: " + "; ".join(faults))
    return cleaned


def nested_objects(value: object, path: str = "$") -> Iterator[tuple[str, dict[str, Any]]]:
    if isinstance(value, dict):
        yield path, value
        for key, item in list(value.items()):
            yield from nested_objects(item, f"{path}.{key}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from nested_objects(item, f"{path}[{index}]")


def false_citations(tree: Tree, payload: dict[str, Any]) -> list[tuple[dict[str, Any], str]]:
    """Each object whose `file` and `line` name a place that does not exist, and what is wrong."""
    lengths: dict[str, float | str] = {}
    found = []
    for path, part in nested_objects(payload):
        file, line = part.get("file"), part.get("line")
        if isinstance(file, str) and isinstance(line, int | float):
            if file not in lengths:
                lengths[file] = _line_count(tree, file)
            length = lengths[file]
            if isinstance(length, str):
                found.append((part, f"{path}: '{file}' {length}"))
            elif not 1 <= line <= length:
                found.append((part, f"{path}: {file} has {length} lines, and no line {line}"))
    return found


def _line_count(tree: Tree, file: str) -> float | str:
    try:
        return tree.read(file).removesuffix("\n").count("\n") + 1
    except UnreadableFile as error:
        absent = error.reason in ("missing", "outside the repository")
        return "is not a file in the repository" if absent else math.inf


def assign_ids(schema: Mapping[str, Any], payload: dict[str, Any]) -> None:
    """Number the items of each top-level list whose schema has `x-ids: PREFIX`."""
    for name, described in schema.get("properties", {}).items():
        prefix = isinstance(described, dict) and described.get("x-ids")
        if prefix and isinstance(payload.get(name), list):
            payload[name] = [
                {"id": "", **item} | {"id": f"{prefix}{number}"} if isinstance(item, dict) else item
                for number, item in enumerate(payload[name], 1)
            ]


def questions_in(schema: Mapping[str, Any], payload: Mapping[str, Any]) -> tuple[Stop, ...]:
    """Return what the model asks of the user, in the optional fields `questions` and `blocked`."""
    lines: list[str] = []
    for name, label in (("questions", "question"), ("blocked", "blocked")):
        if name in schema.get("properties", {}) and name not in schema.get("required", ()):
            value = payload.get(name) or []
            entries = value if isinstance(value, list) else [value]
            lines += [f"{label}: {entry}" for entry in entries if str(entry).strip()]
    return tuple(Stop("question", line) for line in lines)


DONE = "definition_of_done"


def unmet_items(assignment: Assignment | None, payload: Mapping[str, Any]) -> list[Stop]:
    answers = payload.get(DONE, {}) if assignment else {}
    return [
        Stop("needs_guidance", f"not met: {text} ({answers[f'D{n}']['evidence']})")
        for n, text in enumerate(assignment.done_when if assignment else (), 1)
        if answers.get(f"D{n}", {}).get("status") == "unmet"
    ]


_FEW_LINES = 4


def payload_text(payload: Mapping[str, Any]) -> str:
    """JSON, and then any text of many lines as it is: a patch is unreadable once escaped."""
    long = {k: v for k, v in payload.items() if isinstance(v, str) and v.count("\n") > _FEW_LINES}
    rest = json.dumps({k: v for k, v in payload.items() if k not in long}, ensure_ascii=False)
    return "\n\n".join([rest, *(f"{name}:\n{text}" for name, text in long.items())])
