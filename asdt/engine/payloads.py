"""Cleans a payload, checks it against its schema and the repository, and reads its fields."""

import ast
import json
import math
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import islice
from operator import getitem
from typing import Any

from asdt.config.yaml_files import MAX_DEPTH
from asdt.contracts.artifacts import Artifact
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import ConfigError, PayloadRejected, UnreadableFile
from asdt.contracts.specialists import Step
from asdt.contracts.stops import Stop
from asdt.engine.replies import find_json
from asdt.files.access import redact
from asdt.files.tree import Tree

DONE_FIELD = "definition_of_done"

_MAX_PAYLOAD_CHARACTERS = 1_000_000
_MAX_ESCAPED_LINES = 4  # `payload_text` shows longer text outside the JSON
_MAX_FAULTS = 8
_MAX_CONVERSIONS = 2_000  # at one depth
_MAX_CONVERSION_DEPTH = 4  # strings inside what other strings spelled


def clean_payload(payload: object) -> dict[str, Any]:
    """Return a copy as plain JSON data, with secrets masked. A string is searched for its JSON."""
    value = find_json(payload) if isinstance(payload, str) else payload
    if not isinstance(value, Mapping):
        raise PayloadRejected("the payload must be one JSON object")
    cleaned: dict[str, Any] = _clean(value, 1, [_MAX_PAYLOAD_CHARACTERS])
    return cleaned


def checked_payload(schema: Mapping[str, Any], payload: object) -> dict[str, Any]:
    """Return the cleaned payload, or raise `PayloadRejected` if it does not fit the schema."""
    cleaned = clean_payload(payload)
    if not schema_faults(schema, cleaned):
        return cleaned
    convert_strings(schema, cleaned)
    cleaned = clean_payload(cleaned)  # what the strings held has not been cleaned
    if faults := schema_faults(schema, cleaned):
        # Models often write null for an optional field that they mean to leave out.
        for _, part in nested_objects(cleaned):
            for key in [key for key, item in part.items() if item is None]:
                del part[key]
        if schema_faults(schema, cleaned):
            raise PayloadRejected("the payload does not fit the schema: " + "; ".join(faults))
    return cleaned


def convert_strings(schema: Mapping[str, Any], value: dict[str, Any]) -> None:
    """Replace each string that stands where the schema wants another type with what it spells.

    Many servers hand over a list, an object, a number or a boolean as a string.
    """
    for _ in range(_MAX_CONVERSION_DEPTH):
        errors, converted = _schema_errors(schema, value, _MAX_CONVERSIONS), {}
        for error in errors:
            errors.extend(error.context)  # the branches of an anyOf
            if error.validator in ("type", "enum") and isinstance(error.instance, str):
                with suppress(SyntaxError, TypeError, ValueError, RecursionError, MemoryError):
                    spelled = _spelled_value(error.instance)
                    if error.validator == "type" or spelled in error.validator_value:
                        converted[tuple(error.absolute_path)] = spelled
        if not converted:
            return
        for (*parents, key), spelled in converted.items():
            reduce(getitem, parents, value)[key] = spelled


def _spelled_value(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text, strict=False)
    # Some templates print Python's form, with single quotes and True.
    with warnings.catch_warnings(action="ignore"):
        return json.loads(json.dumps(ast.literal_eval(text.strip())))


def schema_faults(schema: Mapping[str, Any], value: object) -> list[str]:
    """Return the first few ways in which the value does not fit the schema."""
    errors = _schema_errors(schema, value, _MAX_FAULTS)
    return [f"{error.json_path}: {_shortened(error.message)}" for error in errors]


def _schema_errors(schema: Mapping[str, Any], value: object, limit: int) -> list[Any]:
    from jsonschema import Draft202012Validator
    from referencing import Registry

    # With an empty registry, a $ref can never make the validator fetch a URL.
    validator = Draft202012Validator(schema, registry=Registry())
    try:
        return list(islice(validator.iter_errors(value), limit))
    except RecursionError:
        raise ConfigError("a schema's $ref leads back to itself; correct the schema") from None


def check_schema(step: Step) -> None:
    """Raise if the step's schema is not a usable JSON Schema."""
    if step.schema_path and (fault := _find_schema_fault(json.dumps(step.schema))):
        raise ConfigError(f"{step.schema_path}: {fault}; correct the JSON Schema")


def mark_false_citations(tree: Tree, payload: dict[str, Any]) -> list[str]:
    """Mark each object whose `file` and `line` do not exist as unverified. Return the faults."""
    line_counts: dict[str, float | str] = {}
    citations = []
    for path, part in nested_objects(payload):
        file, line = part.get("file"), part.get("line")
        if isinstance(file, str) and isinstance(line, int | float) and not part.get("unverified"):
            if file not in line_counts:
                line_counts[file] = _line_count(tree, file)
            line_count = line_counts[file]
            if isinstance(line_count, str):
                citations.append((part, f"{path}: '{file}' {line_count}"))
            elif not 1 <= line <= line_count:
                citations.append(
                    (part, f"{path}: {file} has {line_count} lines, and no line {line}")
                )
    for part, _ in citations:
        part["unverified"] = True
    return [fault for _, fault in citations]


def assign_ids(schema: Mapping[str, Any], payload: dict[str, Any]) -> None:
    """Number the items of each top-level list whose schema has `x-ids: PREFIX`."""
    for name, field_schema in schema.get("properties", {}).items():
        prefix = isinstance(field_schema, dict) and field_schema.get("x-ids")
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


def unmet_done_items(assignment: Assignment | None, payload: Mapping[str, Any]) -> list[Stop]:
    """Return a stop for each Definition of Done item that the model reports as unmet."""
    answers = payload.get(DONE_FIELD, {}) if assignment else {}
    return [
        Stop("needs_guidance", f"not met: {text} ({answers[f'D{number}']['evidence']})")
        for number, text in enumerate(assignment.done_when if assignment else (), 1)
        if answers.get(f"D{number}", {}).get("status") == "unmet"
    ]


def input_text(artifact: Artifact, *, has_diff: bool) -> str:
    """Return an input as a brief shows it. A review's own diff replaces a probe's account of it."""
    payload = artifact.payload
    if has_diff and artifact.kind == "evidence" and "patch" in payload:
        payload = {
            name: payload[name] for name in payload if name not in ("patch", "files", "summary")
        }
    return payload_text(payload)


def list_field(payload: Mapping[str, Any], name: str) -> list[Any]:
    """Return a payload's list, or an empty one if the field is missing or is not a list."""
    return value if isinstance(value := payload.get(name), list) else []


def payload_text(payload: Mapping[str, Any]) -> str:
    """Render a payload as JSON, then its multi-line strings: an escaped patch is unreadable."""
    multiline = {
        k: v
        for k, v in payload.items()
        if isinstance(v, str) and v.count("\n") > _MAX_ESCAPED_LINES
    }
    rest = json.dumps({k: v for k, v in payload.items() if k not in multiline}, ensure_ascii=False)
    return "\n\n".join([rest, *(f"{name}:\n{text}" for name, text in multiline.items())])


def _clean(value: object, depth: int, characters_left: list[int]) -> Any:
    # `characters_left` is a list of one number, so that all levels of the recursion share it.
    characters_left[0] -= len(value) + 1 if isinstance(value, str) else 1
    if depth > MAX_DEPTH or characters_left[0] < 0:
        raise PayloadRejected(
            f"the payload is over the limit of {MAX_DEPTH} levels of nesting or "
            f"{_MAX_PAYLOAD_CHARACTERS:,} characters; make it smaller"
        )
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, Mapping):
        return {
            _clean(str(k), depth, characters_left): _clean(v, depth + 1, characters_left)
            for k, v in value.items()
        }
    if isinstance(value, list | tuple):
        return [_clean(item, depth + 1, characters_left) for item in value]
    if (
        value is None
        or isinstance(value, int)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    raise PayloadRejected(f"the payload holds {value!r:.60}, which is not JSON data")


@lru_cache(maxsize=256)
def _find_schema_fault(text: str) -> str:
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
        schema_faults(schema, {})
    except ConfigError:
        return "a $ref leads back to itself"
    except SchemaError as error:
        return f"at {error.json_path}, {error.message[:200]}"
    except Unresolvable as error:
        return f"$ref '{error.ref}' does not point to a part of this file"
    return "" if isinstance(schema.get("x-version", 1), int) else "x-version is not a whole number"


def _shortened(message: str) -> str:
    return message if len(message) < 240 else f"{message[:100]} ... {message[-130:]}"


def nested_objects(value: object, path: str = "$") -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield every object in the value, with its JSON path."""
    if isinstance(value, dict):
        yield path, value
        for key, item in list(value.items()):
            yield from nested_objects(item, f"{path}.{key}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from nested_objects(item, f"{path}[{index}]")


def _line_count(tree: Tree, file: str) -> float | str:
    """Return the number of lines, infinity for an unreadable file, or why there is no such file."""
    try:
        return tree.read(file).removesuffix("\n").count("\n") + 1
    except UnreadableFile as error:
        is_absent = error.reason in ("missing", "outside the repository")
        return "is not a file in the repository" if is_absent else math.inf
