"""What the scan knows about an expression's value: its literal text, and who controls the rest."""

import re
from collections.abc import Iterable
from enum import IntEnum

from attrs import frozen

# Markers for the parts of a value's text that are not literal. The rule files match on them.
_MARKERS = "_\x00\x03\x01"  # indexed by `Origin`
_ALTERNATIVE = "\x02"  # separates the texts that the value may have

_MAX_TEXT_LENGTH = 2000
_PLACEHOLDER = re.compile(r"(?:(?<!%)|(?<=%%))%(?:\(\w+\))?[srdv]|\{[\w.!:,]*\}")


class Origin(IntEnum):
    """Where a value comes from, ordered from the safest to the most dangerous."""

    CONSTANT = 0
    INTERNAL = 1  # computed by the program, from nothing that visibly comes from outside
    CALLER = 2  # a function's parameter, or input that the user types
    REQUEST = 3


@frozen
class Value:
    origin: Origin
    text: str
    built_at: int = 0  # the line where literal text and a variable were first put together


HARMLESS = Value(Origin.CONSTANT, "_")


def unknown_value(origin: Origin) -> Value:
    """Return a value with this origin whose text is not known."""
    return Value(origin, _MARKERS[origin])


def any_of(values: Iterable[Value]) -> Value:
    """Return a value that may be any one of `values`."""
    return _combine(list(dict.fromkeys(values)), _ALTERNATIVE, 0)


def concatenate(values: Iterable[Value], line: int) -> Value:
    """Return the concatenation of `values`, made on `line`."""
    pieces = list(values)
    has_literal = any(not piece.origin and piece.text.strip("0123456789") for piece in pieces)
    return _combine(pieces, "", line if has_literal else 0)


def format_value(template: Value, arguments: dict[int | str, Value], line: int) -> Value:
    """Return the result of `template % arguments` or `template.format(...)`."""
    slots = _PLACEHOLDER.findall(template.text)
    if not slots:
        return concatenate([template, *arguments.values()], line)
    first, *literals = _PLACEHOLDER.split(template.text)
    any_argument = unknown_value(any_of(arguments.values()).origin)
    pieces = [Value(template.origin, first, template.built_at)]
    for position, (slot, literal) in enumerate(zip(slots, literals, strict=True)):
        name = re.sub(r"^%\(?|\)?[srdv]$|^\{|[.!:}].*", "", slot)
        key = int(name) if name.isdecimal() else name or position
        argument = HARMLESS if slot.endswith(("d", ":d}")) else arguments.get(key, any_argument)
        pieces += [argument, Value(Origin.CONSTANT, literal)]
    value = concatenate(pieces, line)
    return Value(value.origin, value.text, line if value.origin else 0)


def join_items(items: Value, separator: Value, line: int) -> Value:
    """Return the result of joining a collection with a separator."""
    text = items.text.replace(_ALTERNATIVE, separator.text[:20])
    return concatenate([Value(items.origin, text, items.built_at), separator], line)


def cap_origin(value: Value, max_origin: Origin) -> Value:
    """Lower the value's origin to `max_origin`, if it is more dangerous than that."""
    if value.origin <= max_origin:
        return value
    if max_origin is Origin.CONSTANT:
        return HARMLESS
    text = re.sub(f"[{_MARKERS[max_origin:]}]", _MARKERS[max_origin], value.text)
    return Value(max_origin, text, value.built_at)


def _combine(values: list[Value], separator: str, line: int) -> Value:
    worst = max(values, key=lambda value: (value.origin, value.built_at), default=HARMLESS)
    text = separator.join(value.text for value in values)
    if len(text) > _MAX_TEXT_LENGTH:
        text = text[: _MAX_TEXT_LENGTH // 2] + text[-_MAX_TEXT_LENGTH // 2 :]
    return Value(worst.origin, text, (worst.built_at or line) if worst.origin else 0)
