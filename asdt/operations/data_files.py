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
    project_path, record = root / ".asdt" / path, type(value)
    names = project_path.name, project_path.with_suffix(".yml").name
    if not (file := find_file(project_path.parent, *names)):
        return value
    refuse_unsafe_links(project_path.with_name(file.name), root)
    overrides = read_table(file)
    additions = {
        with_place(key[:-1], key.place): overrides.pop(key)
        for key in list(overrides)
        if key[-1:] == "+"
    }
    additions_table = with_place({}, overrides.place)
    additions_table.update(additions)
    for table, appends in ((overrides, False), (additions_table, True)):
        given_keys = known_keys(table, record, None)
        # The built-in file supplies the required keys that the project's leaves out.
        all_keys = known_keys(_builtin_table(path), record, None)
        all_keys.update(given_keys)
        parsed = structure(all_keys, record)
        for key in given_keys:
            old, new = getattr(value, key), getattr(parsed, key)
            if appends and not isinstance(old, tuple):
                raise ConfigError(f"{key.place}: only a list can be appended to; remove the +")
            merged = old + new if appends else {**old, **new} if isinstance(old, dict) else new
            value = evolve(value, **{key: merged})  # type: ignore[misc]
    return value


def _builtin_table(path: str) -> YamlTable:
    return read_table(files(__package__) / "data" / path)
