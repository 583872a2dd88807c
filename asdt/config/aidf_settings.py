"""Rewrites AIDF's ways of saying a setting as asdt's, keeping each value's place."""

from collections.abc import Callable
from typing import Any

from asdt.config.structuring import field_name
from asdt.config.yaml_files import YamlList, YamlTable, with_place
from asdt.contracts.errors import ConfigError

_PROVIDER_TYPES = {"anthropic-api": "anthropic", "openai-api": "openai"}
_BEHAVIOUR = ("scope_enforcement", "auto_commit", "auto_push")
_STAGES = {
    "lint": "pre_commit",
    "typecheck": "pre_commit",
    "format": "pre_commit",
    "test": "pre_push",
    "build": "pre_pr",
}


def modernise(table: YamlTable, warn: Callable[[str], None]) -> None:
    table.pop(_key(table, "version"), None)
    if isinstance(table.get(key := _key(table, "project")), YamlTable):
        warn(f"{key.place}: asdt does not act on the details under '{key}'")
        del table[key]
    if isinstance(table.get(key := _key(table, "behavior")), YamlTable):
        _move_behaviour(table.pop(key), table, warn)
    permissions = table.get(_key(table, "permissions"))
    if isinstance(permissions, YamlTable) and (key := _key(permissions, "auto_pr")):
        # As an unknown key, it would be taken for a misspelling of auto_push.
        warn(f"{key.place}: asdt does not act on '{key}', since it opens no pull requests")
        del permissions[key]
    if isinstance(validation := table.get(_key(table, "validation")), YamlTable):
        _sort_into_stages(validation)


def provider_type(written: str) -> str:
    return _PROVIDER_TYPES.get(written.lower(), written.lower())


def _move_behaviour(behaviour: YamlTable, table: YamlTable, warn: Callable[[str], None]) -> None:
    section = _key(table, "permissions") or with_place("permissions", behaviour.place)
    permissions = table.setdefault(section, with_place({}, behaviour.place))
    for name in _BEHAVIOUR:
        key = _key(behaviour, name)
        if key and isinstance(permissions, YamlTable) and not _key(permissions, name):
            permissions[with_place(name, key.place)] = behaviour.pop(key)
    for key in behaviour:
        warn(f"{key.place}: asdt does not act on 'behavior.{key}'")


def _sort_into_stages(validation: YamlTable) -> None:
    """Where a file has both forms, the commands of both are run."""
    for name, stage in _STAGES.items():
        if not (key := _key(validation, name)):
            continue
        section = _key(validation, stage) or with_place(stage, key.place)
        commands = with_place([], key.place)
        for value in (validation.get(section), validation.pop(key)):
            if isinstance(value, YamlTable):
                raise ConfigError(f"{value.place}: expected a command; put it in quotes")
            commands += value if isinstance(value, YamlList) else [value]
        commands[:] = [command for command in commands if command]
        if commands:
            validation[section] = commands


def _key(table: YamlTable, name: str) -> Any:
    """The key as it is written, be that autoCommit or auto-commit, or None."""

    def bare(key: str) -> str:
        return field_name(key).replace("_", "")

    return next((key for key in table if bare(key) == bare(name)), None)
