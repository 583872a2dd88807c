"""Finds and expands $VAR and ${VAR} in the configuration."""

import os
import re
from collections.abc import Iterator
from typing import Any, get_args, get_origin

import attrs

from asdt.contracts.errors import ConfigError
from asdt.contracts.settings import Settings
from asdt.registry.documents import YamlList, YamlTable, YamlText, with_place

VARIABLE_REFERENCE = re.compile(r"\$(?:\{(\w+)\}|([A-Za-z_]\w*))")

Keys = tuple[str, ...]

# Text in any other section is expanded where it is used, or by the shell that runs it.
_EXPANDED_ON_LOADING = ("project", "git", "context", "specialists")


def expand_variables(text: str, setting: str) -> str:
    """Expand $VAR and ${VAR}. It is called on use, so that an unused setting cannot fail."""

    def value(reference: re.Match[str]) -> str:
        name = reference[1] or reference[2]
        if name not in os.environ:
            raise ConfigError(f"{setting} refers to ${name}, which is not set; export it")
        return os.environ[name]

    return VARIABLE_REFERENCE.sub(value, text)


def references(value: Any, kind: Any = Settings, keys: Keys = ()) -> Iterator[tuple[Keys, bool]]:
    """Each setting that names a variable, and whether it is expanded on loading."""
    if not isinstance(value, YamlTable):
        texts = value if isinstance(value, YamlList) else [value]
        if any(isinstance(text, YamlText) and VARIABLE_REFERENCE.search(text) for text in texts):
            yield keys, kind not in (str, tuple[str, ...]) or keys[0] in _EXPANDED_ON_LOADING
    elif attrs.has(kind) or get_origin(kind) is dict:
        for key, item in value.items():
            inner = attrs.fields_dict(kind)[key].type if attrs.has(kind) else get_args(kind)[1]
            yield from references(item, inner, (*keys, key))


def expand_on_loading(table: YamlTable) -> None:
    """Numbers, switches and choices cannot wait until they are used: they need their type now."""

    def expanded(value: Any) -> Any:
        if isinstance(value, YamlList):
            return with_place([expanded(item) for item in value], value.place)
        if isinstance(value, YamlText):
            return with_place(expand_variables(value, f"{value.place}: the value"), value.place)
        return value

    for keys in [keys for keys, is_due in references(table) if is_due]:
        holder = holder_of(table, keys)
        holder[keys[-1]] = expanded(holder[keys[-1]])


def holder_of(table: YamlTable, keys: Keys) -> Any:
    """The table that holds the last of these keys."""
    for key in keys[:-1]:
        table = table[key]
    return table
