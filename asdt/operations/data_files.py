"""Reads one of asdt's data files, with the keys that the project's copy gives in place of ours."""

from pathlib import Path
from typing import TypeVar

from importlib_resources import files

from asdt.config.structuring import known_keys, structure
from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import YamlTable, find_file, read_table

T = TypeVar("T")


def read_data_file(root: Path, path: str, record: type[T]) -> T:
    table = known_keys(read_table(files(__package__) / "data" / path), record, None)
    place = root / ".asdt" / path
    if own := find_file(place.parent, place.name, place.with_suffix(".yml").name):
        refuse_unsafe_links(place.with_name(own.name), root)
        for key, value in known_keys(read_table(own), record, None).items():
            is_by_name = isinstance(value, YamlTable) and all(
                isinstance(item, YamlTable) for item in value.values()
            )
            if is_by_name and isinstance(table.get(key), YamlTable):
                table[key].update(value)
            else:
                table[key] = value
    return structure(table, record)
