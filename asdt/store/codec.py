"""Records to JSON data and back."""

from collections.abc import Iterator
from typing import Any, TypeVar

import cattrs
from cattrs.errors import CattrsError

from asdt.contracts.errors import StoreError

T = TypeVar("T")

_converter = cattrs.Converter(detailed_validation=False)


class Misshapen(StoreError, ValueError):
    pass


def to_data(record: object) -> dict[str, Any]:
    data: dict[str, Any] = _converter.unstructure(record)
    return data


def from_data(data: object, record: type[T]) -> T:
    try:
        return _converter.structure(data, record)
    except (ArithmeticError, AttributeError, CattrsError, KeyError, TypeError, ValueError) as error:
        raise Misshapen(
            f"a stored {record.__name__} cannot be read ({error!r:.100}); restore the database, "
            "or remove its change with `asdt memory forget`"
        ) from None


def iter_strings(value: object) -> Iterator[str]:
    """Every string in a payload, leaving out the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from iter_strings(item)
