"""Reads a payload's fields, treating one that is missing or of the wrong type as empty.

A project may put any specialist in a phase, so no payload's shape can be relied on.
"""

from collections.abc import Mapping
from typing import Any

from asdt.engine.payloads import list_field


def object_list(payload: Mapping[str, Any], name: str) -> list[dict[str, Any]]:
    return [item for item in list_field(payload, name) if isinstance(item, dict)]


def text_list(payload: Mapping[str, Any], name: str) -> list[str]:
    return [item.strip() for item in list_field(payload, name) if isinstance(item, str)]


def text_field(payload: Mapping[str, Any], name: str) -> str:
    return value.strip() if isinstance(value := payload.get(name), str) else ""


def line_field(payload: Mapping[str, Any], name: str) -> str:
    return " ".join(text_field(payload, name).split())


def criteria_by_id(spec: Mapping[str, Any]) -> dict[str, str]:
    """Return each of the spec's acceptance criteria as a sentence."""
    criteria = {}
    for number, item in enumerate(object_list(spec, "criteria"), 1):
        id = line_field(item, "id").upper() or f"AC{number}"
        given = line_field(item, "given").rstrip(".,")
        then = line_field(item, "then") or line_field(item, "title")
        optional = " (should, not must)" if item.get("priority") == "should" else ""
        criteria[id] = (f"{given} → {then}" if given else then) + optional
    return criteria
