"""Records to JSON data and back."""

from collections.abc import Iterator
from typing import Any, TypeVar

import cattrs

T = TypeVar("T")

_converter = cattrs.Converter(detailed_validation=False)


def to_data(record: object) -> dict[str, Any]:
    data: dict[str, Any] = _converter.unstructure(record)
    return data


def from_data(data: object, record: type[T]) -> T:
    return _converter.structure(data, record)


def texts_in(value: object) -> Iterator[str]:
    """Every string in a payload, leaving out the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
