"""Converts attrs records to JSON data and back. Fields are stored under their Python names."""

from collections.abc import Iterator
from typing import Any, TypeVar

import cattrs
from cattrs.errors import CattrsError

from asdt.contracts.errors import StoreError

T = TypeVar("T")

_converter = cattrs.Converter(detailed_validation=False)


class _MalformedRecord(StoreError, ValueError):
    """Stored data does not fit its class. Callers that parse input catch this as `ValueError`."""


def to_data(record: object) -> dict[str, Any]:
    data: dict[str, Any] = _converter.unstructure(record)
    return data


def from_data(data: object, record_type: type[T]) -> T:
    try:
        return _converter.structure(data, record_type)
    except (ArithmeticError, AttributeError, CattrsError, KeyError, TypeError, ValueError) as error:
        raise _MalformedRecord(
            f"a stored {record_type.__name__} cannot be read ({error!r:.100}); restore the "
            "database, or remove its change with `asdt memory forget`"
        ) from None


def iter_strings(value: object) -> Iterator[str]:
    """Yield every string in a payload, except the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from iter_strings(item)
