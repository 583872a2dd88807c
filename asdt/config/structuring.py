"""Converts a YAML table into an attrs record. Errors give the file, the line and the fix."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs

from asdt.config.yaml_files import YamlList, YamlTable, YamlText, with_place
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import COMPLEXITIES, COMPLEXITY_SYNONYMS, Complexity

T = TypeVar("T")

_MAX_FLOAT = 1_000_000  # floats are seconds or minutes, and much more overflows the system's timers
_MAX_INT = 2**53

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def field_name(key: str) -> str:
    """Return the field that a key stands for, such as `pre_push` for `Pre-Push`."""
    return key.strip().lower().replace("-", "_")


def structure(table: YamlTable, record: type[T], *, warn: Callable[[str], None] | None = None) -> T:
    """Build a `record`. An unknown key is passed to `warn`, or raises if that is None."""
    return _converter.structure(known_keys(table, record, warn), record)


def known_keys(value: Any, target_type: Any, warn: Callable[[str], None] | None) -> Any:
    """Return a copy of `value` with only the keys of `target_type`, spelled as its fields are.

    An unknown key is passed to `warn`, or raises `ConfigError` if that is None.
    """
    if isinstance(value, YamlList) and get_origin(target_type) is tuple:
        items = with_place([], value.place)
        items.extend(known_keys(item, get_args(target_type)[0], warn) for item in value)
        return items
    if not isinstance(value, YamlTable) or not (
        attrs.has(target_type) or get_origin(target_type) is dict
    ):
        return value
    table = with_place({}, value.place)
    fields = attrs.fields_dict(target_type) if attrs.has(target_type) else None
    for key, item in value.items():
        name = with_place(key.lower() if fields is None else field_name(key), key.place)
        if name in table:
            raise ConfigError(f"{key.place}: '{key}' appears twice; keep one")
        if fields is None:
            table[name] = known_keys(item, get_args(target_type)[1], warn)
        elif name in fields:
            table[name] = known_keys(item, fields[name].type, warn)
        elif warn:
            warn(f"{key.place}: asdt does not act on '{key}'; {suggest(key, fields)}")
        else:
            raise ConfigError(f"{key.place}: unknown key '{key}'; {suggest(key, fields)}")
    return table


def _type_error(value: Any, expected: str) -> ConfigError:
    actual = f"'{value[:60]}'" if isinstance(value, YamlText) else "a list"
    if isinstance(value, YamlTable):
        actual = "`key: value` pairs (text that contains ': ' needs quotes)"
    return ConfigError(f"{value.place}: expected {expected}, not {actual}")


def _to_record(value: Any, target_type: Any) -> Any:
    fields: dict[str, Any] = attrs.fields_dict(target_type)
    if not isinstance(value, YamlTable):
        raise _type_error(value, f"keys under it, such as `{next(iter(fields))}: ...`")
    arguments = {}
    for name, field in fields.items():
        if name in value:
            arguments[name] = _converter.structure(value[name], field.type)
            try:
                if field.validator:
                    field.validator(None, field, arguments[name])
            except ValueError as error:
                raise ConfigError(f"{value[name].place}: {error}; change the value") from None
        elif field.default is attrs.NOTHING:
            raise ConfigError(f"{value.place}: '{name}' is missing; add it")
    return target_type(**arguments)


def _to_text(value: Any, target_type: Any) -> str:
    if not isinstance(value, YamlText) or "\0" in value:
        raise _type_error(value, "text")
    return value if target_type is YamlText else str(value)


def _to_boolean(value: Any, _: Any) -> bool:
    if str(value).lower() not in BOOLEANS:
        raise _type_error(value, "true or false")
    return BOOLEANS[value.lower()]


def _to_number(value: Any, target_type: Any) -> Any:
    try:
        if abs(number := target_type(value)) <= (_MAX_FLOAT if target_type is float else _MAX_INT):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise _type_error(
        value, "a whole number" if target_type is int else f"a number up to {_MAX_FLOAT:,}"
    )


def _to_choice(value: Any, target_type: Any) -> str:
    choice = _to_text(value, str).lower()
    choice = COMPLEXITY_SYNONYMS.get(choice, choice)
    allowed = get_args(target_type)
    if choice not in allowed:
        raise ConfigError(
            f"{value.place}: '{value}' is not allowed here; {suggest(choice, allowed)}"
        )
    return choice


def _to_tuple(value: Any, target_type: Any) -> tuple[Any, ...]:
    if isinstance(value, YamlTable):
        raise _type_error(value, "a list, with `- ` before each item")
    items = value if isinstance(value, YamlList) else [value]
    return tuple(_converter.structure(item, get_args(target_type)[0]) for item in items)


def _to_dict(value: Any, target_type: Any) -> dict[Any, Any]:
    key_type, item_type = get_args(target_type)
    if key_type == Complexity and not isinstance(value, YamlTable):  # the same at every level
        return dict.fromkeys(COMPLEXITIES, _converter.structure(value, item_type))
    if not isinstance(value, YamlTable):
        raise _type_error(value, "`name: value` pairs")
    to_key = _to_choice if key_type == Complexity else _to_text
    return {
        to_key(key, key_type): _converter.structure(item, item_type) for key, item in value.items()
    }


def _has_origin(origin: object) -> Callable[[Any], bool]:
    return lambda target_type: get_origin(target_type) is origin


_converter = cattrs.BaseConverter()
_converter.register_structure_hook(str, _to_text)
_converter.register_structure_hook(bool, _to_boolean)
_converter.register_structure_hook(int, _to_number)
_converter.register_structure_hook(float, _to_number)
_converter.register_structure_hook_func(attrs.has, _to_record)
_converter.register_structure_hook_func(_has_origin(Literal), _to_choice)
_converter.register_structure_hook_func(_has_origin(tuple), _to_tuple)
_converter.register_structure_hook_func(_has_origin(dict), _to_dict)
