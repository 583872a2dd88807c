"""Turns a loaded table into a frozen record, with errors that give the place and the mend."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs

from asdt.config.yaml_files import YamlList, YamlTable, YamlText, with_place
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import COMPLEXITY_SYNONYMS

T = TypeVar("T")

MAX_AMOUNT = 1_000_000  # of seconds or minutes; the system's timers overflow on much more
MAX_COUNT = 2**53

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def field_name(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def structure(table: YamlTable, record: type[T], *, warn: Callable[[str], None] | None = None) -> T:
    """Build `record`. An unknown key is an error, unless there is a `warn` to report it to."""
    return _converter.structure(known_keys(table, record, warn), record)


def known_keys(value: Any, kind: Any, warn: Callable[[str], None] | None) -> Any:
    """A copy of `value` with only the keys that `kind` has, spelled as it spells them."""
    if isinstance(value, YamlList) and get_origin(kind) is tuple:
        items = with_place([], value.place)
        items.extend(known_keys(item, get_args(kind)[0], warn) for item in value)
        return items
    if not isinstance(value, YamlTable) or not (attrs.has(kind) or get_origin(kind) is dict):
        return value
    table = with_place({}, value.place)
    fields = attrs.fields_dict(kind) if attrs.has(kind) else None
    for key, item in value.items():
        name = with_place(key.lower() if fields is None else field_name(key), key.place)
        if name in table:
            raise ConfigError(f"{key.place}: '{key}' appears twice; keep one")
        if fields is None:
            table[name] = known_keys(item, get_args(kind)[1], warn)
        elif name in fields:
            table[name] = known_keys(item, fields[name].type, warn)
        elif warn:
            warn(f"{key.place}: asdt does not act on '{key}'; {suggest(key, fields)}")
        else:
            raise ConfigError(f"{key.place}: unknown key '{key}'; {suggest(key, fields)}")
    return table


def _expected(value: Any, what: str) -> ConfigError:
    found = f"'{value[:60]}'" if isinstance(value, YamlText) else "a list"
    if isinstance(value, YamlTable):
        found = "`key: value` pairs (text that holds ': ' needs quotes)"
    return ConfigError(f"{value.place}: expected {what}, not {found}")


def _record(value: Any, kind: Any) -> Any:
    fields: dict[str, Any] = attrs.fields_dict(kind)
    if not isinstance(value, YamlTable):
        raise _expected(value, f"keys under it, such as `{next(iter(fields))}: ...`")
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
    return kind(**arguments)


def _text(value: Any, kind: Any) -> str:
    if not isinstance(value, YamlText) or "\0" in value:
        raise _expected(value, "text")
    return value if kind is YamlText else str(value)


def _boolean(value: Any, _: Any) -> bool:
    if str(value).lower() not in BOOLEANS:
        raise _expected(value, "true or false")
    return BOOLEANS[value.lower()]


def _number(value: Any, kind: Any) -> Any:
    try:
        if abs(number := kind(value)) <= (MAX_AMOUNT if kind is float else MAX_COUNT):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise _expected(value, "a whole number" if kind is int else f"a number up to {MAX_AMOUNT:,}")


def _choice(value: Any, kind: Any) -> str:
    word = _text(value, str).lower()
    word = COMPLEXITY_SYNONYMS.get(word, word)
    if word not in get_args(kind):
        raise ConfigError(
            f"{value.place}: '{value}' is not allowed here; {suggest(word, get_args(kind))}"
        )
    return word


def _sequence(value: Any, kind: Any) -> tuple[Any, ...]:
    if isinstance(value, YamlTable):
        raise _expected(value, "a list, with `- ` before each item")
    items = value if isinstance(value, YamlList) else [value]
    return tuple(_converter.structure(item, get_args(kind)[0]) for item in items)


def _mapping(value: Any, kind: Any) -> dict[Any, Any]:
    if not isinstance(value, YamlTable):
        raise _expected(value, "`name: value` pairs")
    key_kind, item_kind = get_args(kind)
    return {_text(k, key_kind): _converter.structure(v, item_kind) for k, v in value.items()}


def _is_a(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


_converter = cattrs.BaseConverter()
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(bool, _boolean)
_converter.register_structure_hook(int, _number)
_converter.register_structure_hook(float, _number)
_converter.register_structure_hook_func(attrs.has, _record)
_converter.register_structure_hook_func(_is_a(Literal), _choice)
_converter.register_structure_hook_func(_is_a(tuple), _sequence)
_converter.register_structure_hook_func(_is_a(dict), _mapping)
