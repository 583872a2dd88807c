"""What is known about an expression's value: its literal text and who can choose the rest."""

import re
from collections.abc import Iterable
from enum import IntEnum

from attrs import frozen

# In a value's text these stand for the parts that are not literal. The rules refer to them.
HOLE = "\x00"
REQUEST_HOLE = "\x01"
ALTERNATIVE = "\x02"

_LONGEST_TEXT = 2000
_PLACEHOLDER = re.compile(r"(?:(?<!%)|(?<=%%))%(?:\(\w+\))?[srd]|\{[\w.!:,]*\}")


class Origin(IntEnum):
    CONSTANT = 0
    INTERNAL = 1  # computed by the program, from nothing that visibly comes from outside
    CALLER = 2  # a function's parameter, or typed in
    REQUEST = 3


@frozen
class Value:
    origin: Origin
    text: str
    built_at: int = 0  # the line where literal text and a variable were first put together


HARMLESS = Value(Origin.CONSTANT, "_")


def opaque(origin: Origin) -> Value:
    if origin is Origin.CONSTANT:
        return HARMLESS
    return Value(origin, REQUEST_HOLE if origin is Origin.REQUEST else HOLE)


def either(values: Iterable[Value]) -> Value:
    """A value that is any one of `values`."""
    return _combine(list(dict.fromkeys(values)), ALTERNATIVE, 0)


def joined(values: Iterable[Value], line: int) -> Value:
    """The concatenation of `values`, made on `line`."""
    pieces = list(values)
    has_literal = any(not piece.origin and piece.text.strip("0123456789") for piece in pieces)
    return _combine(pieces, "", line if has_literal else 0)


def formatted(template: Value, fillers: dict[int | str, Value], line: int) -> Value:
    """The result of `template % fillers` or `template.format(...)`."""
    slots = _PLACEHOLDER.findall(template.text)
    if not slots:
        return joined([template, *fillers.values()], line)
    first, *literals = _PLACEHOLDER.split(template.text)
    any_filler = opaque(either(fillers.values()).origin)
    pieces = [Value(template.origin, first, template.built_at)]
    for position, (slot, literal) in enumerate(zip(slots, literals, strict=True)):
        name = re.sub(r"^%\(?|\)?[srd]$|^\{|[.!:}].*", "", slot)
        key = int(name) if name.isdecimal() else name or position
        filler = HARMLESS if slot.endswith(("d", ":d}")) else fillers.get(key, any_filler)
        pieces += [filler, Value(Origin.CONSTANT, literal)]
    value = joined(pieces, line)
    return Value(value.origin, value.text, line if value.origin else 0)


def separated(items: Value, separator: Value, line: int) -> Value:
    """The result of joining a collection."""
    text = items.text.replace(ALTERNATIVE, separator.text[:20])
    return joined([Value(items.origin, text, items.built_at), separator], line)


def capped(value: Value, ceiling: Origin) -> Value:
    if value.origin <= ceiling:
        return value
    if ceiling is Origin.CONSTANT:
        return HARMLESS
    return Value(ceiling, value.text.replace(REQUEST_HOLE, HOLE), value.built_at)


def _combine(values: list[Value], separator: str, line: int) -> Value:
    worst = max(values, key=lambda value: (value.origin, value.built_at), default=HARMLESS)
    text = separator.join(value.text for value in values)
    if len(text) > _LONGEST_TEXT:
        text = text[: _LONGEST_TEXT // 2] + text[-_LONGEST_TEXT // 2 :]
    return Value(worst.origin, text, (worst.built_at or line) if worst.origin else 0)
