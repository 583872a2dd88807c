"""Converts settings in the format of AIDF, an older tool, into asdt's, keeping their places."""

from collections.abc import Callable
from typing import Any

from asdt.config.structuring import field_name
from asdt.config.yaml_files import YamlList, YamlTable, with_place
from asdt.contracts.errors import ConfigError

_PROVIDER_TYPES = {"anthropic-api": "anthropic", "openai-api": "openai"}
_BEHAVIOR_KEYS = ("scope_enforcement", "auto_commit", "auto_push")
_STAGE_OF_COMMAND = {
    "lint": "pre_commit",
    "typecheck": "pre_commit",
    "format": "pre_commit",
    "test": "pre_push",
    "build": "pre_pr",
}


def convert_aidf_settings(table: YamlTable, warn: Callable[[str], None]) -> None:
    """Rewrite `table` in place, and warn about each AIDF setting that asdt ignores."""
    table.pop(_find_key(table, "version"), None)
    if isinstance(table.get(key := _find_key(table, "project")), YamlTable):
        warn(f"{key.place}: asdt does not act on the details under '{key}'")
        del table[key]
    if isinstance(table.get(key := _find_key(table, "behavior")), YamlTable):
        _move_behavior(table.pop(key), table, warn)
    permissions = table.get(_find_key(table, "permissions"))
    if isinstance(permissions, YamlTable) and (key := _find_key(permissions, "auto_pr")):
        # Left as an unknown key, it would get the advice "did you mean 'auto_push'?".
        warn(f"{key.place}: asdt does not act on '{key}', since it opens no pull requests")
        del permissions[key]
    if isinstance(validation := table.get(_find_key(table, "validation")), YamlTable):
        _sort_into_stages(validation)


def canonical_provider_type(name: str) -> str:
    """Return asdt's name for a provider type, such as `openai` for AIDF's `openai-api`."""
    return _PROVIDER_TYPES.get(name.lower(), name.lower())


def _move_behavior(behavior: YamlTable, table: YamlTable, warn: Callable[[str], None]) -> None:
    """Move the keys of AIDF's `behavior` into `permissions`, unless they are set there."""
    section = _find_key(table, "permissions") or with_place("permissions", behavior.place)
    permissions = table.setdefault(section, with_place({}, behavior.place))
    for name in _BEHAVIOR_KEYS:
        key = _find_key(behavior, name)
        if key and isinstance(permissions, YamlTable) and not _find_key(permissions, name):
            permissions[with_place(name, key.place)] = behavior.pop(key)
    for key in behavior:
        warn(f"{key.place}: asdt does not act on 'behavior.{key}'")


def _sort_into_stages(validation: YamlTable) -> None:
    """Move commands such as `lint` and `test` into stages such as `pre_commit`.

    If a file has both forms, the commands of both are kept.
    """
    for name, stage in _STAGE_OF_COMMAND.items():
        if not (key := _find_key(validation, name)):
            continue
        section = _find_key(validation, stage) or with_place(stage, key.place)
        commands = with_place([], key.place)
        for value in (validation.get(section), validation.pop(key)):
            if isinstance(value, YamlTable):
                raise ConfigError(f"{value.place}: expected a command; put it in quotes")
            commands += value if isinstance(value, YamlList) else [value]
        commands[:] = [command for command in commands if command]
        if commands:
            validation[section] = commands


def _find_key(table: YamlTable, name: str) -> Any:
    """Return the table's own spelling of a key, such as autoCommit or auto-commit, or None."""

    def normalize(key: str) -> str:
        return field_name(key).replace("_", "")

    return next((key for key in table if normalize(key) == normalize(name)), None)
