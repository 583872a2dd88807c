"""Merges the layers of configuration, holding back what an untrusted repository asks for."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args, get_origin

import attrs
from attrs import frozen

from asdt.config.aidf_settings import modernise, provider_type
from asdt.config.structuring import BOOLEANS, known_keys, structure
from asdt.config.trust import Trust, refuse_unsafe_links, user_folder
from asdt.config.yaml_files import (
    YamlList,
    YamlTable,
    YamlText,
    read_table,
    stays_within,
    with_place,
)
from asdt.contracts.errors import ConfigError
from asdt.contracts.settings import Settings

# MERGED: Finds and expands $VAR and ${VAR} in the configuration.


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


# MERGED: Merges the layers of configuration, holding back what an untrusted repository asks for.


_VARIABLES = {"ASDT_PROVIDER": "type", "ASDT_MODEL": "model", "ASDT_BASE_URL": "base_url"}
_GUARDED_SECTIONS = ("validation", "memory", "notifications", "worktrees", "verification")
_OWN_CAUTION = (
    ("execution", "max_calls"),
    ("execution", "max_tokens"),
    ("permissions", "scope_enforcement"),
    ("permissions", "auto_commit"),
)


@frozen(kw_only=True)
class Configuration:
    settings: Settings
    guarded: dict[str, Any]  # the project's settings that need trust, as written
    ignored: tuple[str, ...]  # their names, while they are not trusted
    validation_is_held_back: bool
    is_aidf_only: bool  # it has .ai/ and no .asdt/config.yaml
    warnings: tuple[str, ...]


def find_config_file(folder: Path) -> Path | None:
    found = [file for name in ("config.yaml", "config.yml") if (file := folder / name).is_file()]
    if len(found) > 1:
        raise ConfigError(f"{folder} has both config.yaml and config.yml; keep one")
    return found[0] if found else None


def aidf_config_files(root: Path) -> list[Path]:
    """AIDF reads only the first."""
    names = ("config.yml", "config.yaml", "config.json")
    return [file for name in names if (file := root / ".ai" / name).is_file()]


def is_aidf_only(root: Path) -> bool:
    return (root / ".ai").is_dir() and not find_config_file(root / ".asdt")


def load_configuration(root: Path, trust: Trust, overrides: Mapping[str, Any]) -> Configuration:
    warnings: list[str] = []
    user = _read(find_config_file(user_folder()), warnings)
    theirs = aidf_config_files(root)
    warnings += [f"ignored {file}, since {theirs[0].name} is there too" for file in theirs[1:]]
    files = [file for file in (*theirs[:1], find_config_file(root / ".asdt")) if file]
    for file in files:
        refuse_unsafe_links(file, root)
    project = _merged([_read(file, warnings) for file in files])
    places = list(dict.fromkeys([*_needing_trust(project, root), *_overruling(project, user)]))
    guarded = {".".join(keys): holder_of(project, keys)[keys[-1]] for keys in places}
    ignored = tuple(guarded) if guarded and not trust.allows(guarded) else ()
    if ignored:
        _hold_back(project, places)
        warnings.append(
            f"ignored {', '.join(ignored)} in {' and '.join(map(str, files))}, which is not "
            "trusted; read it, then run `asdt trust`"
        )

    given = known_keys(with_place(dict(overrides), "settings"), Settings, None)
    layers = [user, _merged([project]), _from_environment(), given]  # `guarded` stays as written
    merged = _merged([_with_provider_named(layer) for layer in layers])
    expand_on_loading(merged)
    return Configuration(
        settings=structure(merged, Settings),
        guarded=guarded,
        ignored=ignored,
        validation_is_held_back="validation" in ignored and "validation" not in overrides,
        is_aidf_only=is_aidf_only(root),
        warnings=tuple(warnings),
    )


def _read(file: Path | None, warnings: list[str]) -> Any:
    if not file:
        return with_place({}, "settings")
    written = read_table(file)
    modernise(written, warnings.append)
    table = known_keys(written, Settings, warnings.append)
    # A mistake is reported even in a part that is then left out. No variable is read for that.
    literal = known_keys(table, Settings, None)
    for keys, is_expanded_on_loading in references(table):
        if is_expanded_on_loading and len(keys) > 1:
            del holder_of(literal, keys)[keys[-1]]
    structure(literal, Settings)
    return table


def _needing_trust(project: Any, root: Path) -> list[Keys]:
    """The settings that run a command, reach an address, read a variable or leave the root."""
    places: list[Keys] = [(s,) for s in _GUARDED_SECTIONS if any(project.get(s, {}).values())]
    provider = project.get("provider")
    if provider and (list(provider), _provider_type(project)) != (["type"], "none"):
        places.append(("provider",))
    permissions = project.get("permissions", {})
    if permissions.get("commands"):
        places.append(("permissions", "commands"))
    if BOOLEANS.get(str(permissions.get("auto_push")).lower()):
        places.append(("permissions", "auto_push"))
    folders = project.get("skills", {}).get("directories", [])
    if any(
        folder.startswith("~") or not stays_within(root / folder, root)
        for folder in ([folders] if isinstance(folders, YamlText) else folders)
    ):
        places.append(("skills", "directories"))
    named = [keys for keys, _ in references(project) if keys[:1] not in places]
    return places + named


def _overruling(project: Any, user: Any) -> list[Keys]:
    """The limits that the user has set for themselves, and the project sets otherwise."""
    return [
        (section, key)
        for section, key in _OWN_CAUTION
        if (own := user.get(section, {}).get(key)) and project.get(section, {}).get(key, own) != own
    ]


def _hold_back(project: Any, places: list[Keys]) -> None:
    wants_no_model = _provider_type(project) == "none"
    for keys in places:
        del holder_of(project, keys)[keys[-1]]
    if wants_no_model:
        project.update(with_place({"provider": {"type": "none"}}, "config.yaml"))


def _from_environment() -> Any:
    layer = with_place({"provider": {}}, "the environment")
    for variable, key in _VARIABLES.items():
        if value := os.environ.get(variable):
            layer["provider"][with_place(key, variable)] = with_place(value, variable)
    return layer


def _provider_type(layer: Any) -> str:
    provider = layer.get("provider")
    return provider_type(str(provider.get("type", ""))) if isinstance(provider, YamlTable) else ""


def _with_provider_named(layer: Any) -> Any:
    if _provider_type(layer) and isinstance(written := layer["provider"]["type"], YamlText):
        with suppress(ConfigError):  # a variable that is not set matters once a model is needed
            kind = provider_type(expand_variables(written, "provider.type"))
            layer["provider"]["type"] = with_place(kind, written.place)
    return layer


def _merged(layers: list[Any]) -> Any:
    merged = with_place({}, "settings")
    for layer in layers:
        # One provider's key, address and models must never be handed to another.
        before, after = _provider_type(merged), _provider_type(layer)
        if before and after and before != after:
            del merged["provider"]
        _merge(merged, layer)
    return merged


def _merge(merged: YamlTable, layer: YamlTable) -> None:
    """Tables are copied, so that changing the result leaves the layer as it was."""
    for key, value in layer.items():
        if isinstance(value, YamlTable):
            if not isinstance(merged.get(key), YamlTable):
                merged[key] = with_place({}, value.place)
            _merge(merged[key], value)
        else:
            merged[key] = value
