"""Reads the files in `data/`, and applies the project's copies in `.asdt/` on top of them."""

from pathlib import Path
from typing import TypeVar

from attrs import evolve
from importlib_resources import files

from asdt.config.structuring import known_keys, structure
from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import YamlTable, find_file, read_table, with_place
from asdt.contracts.errors import ConfigError

T = TypeVar("T")


def read_builtin(path: str, record: type[T]) -> T:
    return structure(_builtin_table(path), record)


def with_project_file(value: T, root: Path, path: str) -> T:
    """Apply each key of the project's file to `value`.

    A table of named entries is merged by name, `key+` appends to a list, and anything else
    replaces what was there.
    """
    place, record = root / ".asdt" / path, type(value)
    if not (file := find_file(place.parent, place.name, place.with_suffix(".yml").name)):
        return value
    refuse_unsafe_links(place.with_name(file.name), root)
    own = read_table(file)
    appended = {
        with_place(key[:-1], key.place): own.pop(key) for key in list(own) if key[-1:] == "+"
    }
    appending = with_place({}, own.place)
    appending.update(appended)
    for table, appends in ((own, False), (appending, True)):
        given = known_keys(table, record, None)
        # The built-in file supplies the required keys that the project's leaves out.
        complete = known_keys(_builtin_table(path), record, None)
        complete.update(given)
        parsed = structure(complete, record)
        for key in given:
            old, new = getattr(value, key), getattr(parsed, key)
            if appends and not isinstance(old, tuple):
                raise ConfigError(f"{key.place}: only a list can be appended to; remove the +")
            merged = old + new if appends else {**old, **new} if isinstance(old, dict) else new
            value = evolve(value, **{key: merged})  # type: ignore[misc]
    return value


def _builtin_table(path: str) -> YamlTable:
    return read_table(files(__package__) / "data" / path)
