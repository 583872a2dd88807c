"""Loads the settings from their layers, and expands environment variables in them.

From weakest to strongest, the layers are the user's config.yaml, the project's AIDF file, the
project's .asdt/config.yaml, the ASDT_* variables and the caller's overrides. Project settings that
could do harm are ignored until the user trusts them.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args, get_origin

import attrs
from attrs import frozen

from asdt.config.aidf_settings import canonical_provider_type, convert_aidf_settings
from asdt.config.specialist_providers import (
    CHOICE_KEYS,
    complete_providers,
    drop_for_other_providers,
    drop_overruled,
    provider_type,
    specialist_tables,
    spell_out_providers,
)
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
from asdt.contracts.settings import Settings, SpecialistSettings

VARIABLE_REFERENCE = re.compile(r"\$(?:\{(\w+)\}|([A-Za-z_]\w*))")

_KeyPath = tuple[str, ...]  # such as ("permissions", "commands")

# Text in any other section is expanded where it is used, or by the shell that runs it.
_EXPANDED_ON_LOADING = ("project", "git", "context", "specialists")

_PROVIDER_VARIABLES = {"ASDT_PROVIDER": "type", "ASDT_MODEL": "model", "ASDT_BASE_URL": "base_url"}
# A project needs trust to set anything in these sections.
_GUARDED_SECTIONS = (
    "validation",
    "memory",
    "notifications",
    "worktrees",
    "verification",
    "sandbox",
)
# Where the user has set one of these, a project needs trust to change it.
_USER_LIMITS = (
    ("execution", "max_calls"),
    ("execution", "max_tokens"),
    ("execution", "max_cost"),
    ("permissions", "scope_enforcement"),
    ("permissions", "auto_commit"),
)


@frozen(kw_only=True)
class Configuration:
    """The merged settings, and what was left out of them."""

    settings: Settings
    guarded: dict[str, Any]  # the project's settings that need trust, as written
    ignored: tuple[str, ...]  # the names of those settings, if they are not trusted
    validation_is_untrusted: bool  # the validation commands are among the ignored settings
    has_file: bool  # it was read from a file in the project
    is_aidf_only: bool  # the project has .ai/ and no .asdt/config.yaml
    warnings: tuple[str, ...]


def load_configuration(root: Path, trust: Trust, overrides: Mapping[str, Any]) -> Configuration:
    warnings: list[str] = []
    user = _read_layer(find_config_file(user_folder()), warnings)
    aidf_files = aidf_config_files(root)
    warnings += [
        f"ignored {file}, since {aidf_files[0].name} is there too" for file in aidf_files[1:]
    ]
    files = [file for file in (*aidf_files[:1], find_config_file(root / ".asdt")) if file]
    for file in files:
        refuse_unsafe_links(file, root)
    project = _merge_layers([_read_layer(file, warnings) for file in files])
    key_paths = _keys_needing_trust(project, root) + _keys_overriding_user_limits(project, user)
    key_paths = list(dict.fromkeys(key_paths))
    guarded = {".".join(keys): _parent_table(project, keys)[keys[-1]] for keys in key_paths}
    ignored = tuple(guarded) if guarded and not trust.allows(guarded) else ()
    if ignored:
        _remove_untrusted(project, key_paths)
        warnings.append(
            f"ignored {', '.join(ignored)} in {' and '.join(map(str, files))}, which is not "
            "trusted; read it, then run `asdt trust`"
        )

    passed_in = known_keys(with_place(dict(overrides), "settings"), Settings, None)
    spell_out_providers(passed_in)
    # The project's layer is copied, so that the values in `guarded` stay as they were written.
    layers = [user, _merge_layers([project]), _environment_layer(), passed_in]
    *configured, passed_in = map(_with_provider_type_resolved, layers)
    merged = _merge_layers(configured)
    drop_overruled(merged, passed_in)
    merged = _merge_layers([merged, passed_in])
    _expand_on_loading(merged)
    complete_providers(merged)
    return Configuration(
        settings=_with_validation_timeout(structure(merged, Settings), merged),
        guarded=guarded,
        ignored=ignored,
        validation_is_untrusted="validation" in ignored and "validation" not in overrides,
        has_file=bool(files),
        is_aidf_only=is_aidf_only(root),
        warnings=tuple(warnings),
    )


def with_review_rules(config: Configuration, rules: Settings) -> Configuration:
    """Replace the settings that could make a review more lenient, or steer its reviewers."""
    specialists = {
        id: attrs.evolve(own, skills=other.skills, takes_part=other.takes_part)
        for id, own in config.settings.specialists.items()
        for other in [rules.specialists.get(id, SpecialistSettings())]
    }
    sections = {name: getattr(rules, name) for name in ("review", "skills", "context")}
    settings = attrs.evolve(config.settings, specialists=specialists, **sections)
    return attrs.evolve(config, settings=settings, has_file=False)


def find_config_file(folder: Path) -> Path | None:
    files = [file for name in ("config.yaml", "config.yml") if (file := folder / name).is_file()]
    if len(files) > 1:
        raise ConfigError(f"{folder} has both config.yaml and config.yml; keep one")
    return files[0] if files else None


def aidf_config_files(root: Path) -> list[Path]:
    """Return the AIDF configuration files that exist. As in AIDF, only the first is read."""
    names = ("config.yml", "config.yaml", "config.json")
    return [file for name in names if (file := root / ".ai" / name).is_file()]


def is_aidf_only(root: Path) -> bool:
    return (root / ".ai").is_dir() and not find_config_file(root / ".asdt")


def expand_variables(text: str, setting: str) -> str:
    """Expand $VAR and ${VAR} in the value of `setting`, or raise if one is not set.

    Call this when the value is used, so that an unused setting cannot cause an error.
    """

    def look_up(reference: re.Match[str]) -> str:
        name = reference[1] or reference[2]
        if name not in os.environ:
            raise ConfigError(f"{setting} refers to ${name}, which is not set; export it")
        return os.environ[name]

    return VARIABLE_REFERENCE.sub(look_up, text)


def _with_validation_timeout(settings: Settings, merged: Any) -> Settings:
    """A `timeout_per_iteration` that is set limits validation too, unless that has its own."""
    is_set = "timeout_per_iteration" in merged.get("execution", {})
    if not is_set or "timeout" in merged.get("validation", {}):
        return settings
    return attrs.evolve(settings, validation=attrs.evolve(settings.validation, timeout=None))


def _read_layer(file: Path | None, warnings: list[str]) -> Any:
    if not file:
        return with_place({}, "settings")
    raw = read_table(file)
    convert_aidf_settings(raw, warnings.append)
    table = known_keys(raw, Settings, warnings.append)
    spell_out_providers(table)
    # Report mistakes now, even in settings that will be ignored as untrusted. Values that need a
    # variable are left out of this check, since an untrusted file may not read variables.
    checkable = known_keys(table, Settings, None)
    for keys, is_expanded_on_loading in _variable_references(table):
        if is_expanded_on_loading and len(keys) > 1:
            del _parent_table(checkable, keys)[keys[-1]]
    structure(checkable, Settings)
    return table


def _keys_needing_trust(project: Any, root: Path) -> list[_KeyPath]:
    """Return the settings that run a command, use a URL or a variable, or leave the root."""
    key_paths: list[_KeyPath] = [
        (section,) for section in _GUARDED_SECTIONS if any(project.get(section, {}).values())
    ]
    provider = project.get("provider")
    if provider and (list(provider), provider_type(project)) != (["type"], "none"):
        key_paths.append(("provider",))
    for id, own in specialist_tables(project):
        key_paths += [("specialists", id, key) for key in CHOICE_KEYS if key in own]
    permissions = project.get("permissions", {})
    if permissions.get("commands"):
        key_paths.append(("permissions", "commands"))
    if BOOLEANS.get(str(permissions.get("auto_push")).lower()):
        key_paths.append(("permissions", "auto_push"))
    folders = project.get("skills", {}).get("directories", [])
    if any(
        folder.startswith("~") or not stays_within(root / folder, root)
        for folder in ([folders] if isinstance(folders, YamlText) else folders)
    ):
        key_paths.append(("skills", "directories"))
    with_variables = [
        keys
        for keys, _ in _variable_references(project)
        if not any(keys[: len(path)] == path for path in key_paths)
    ]
    return key_paths + with_variables


def _keys_overriding_user_limits(project: Any, user: Any) -> list[_KeyPath]:
    """Return the limits that the user has set and to which the project gives another value."""
    return [
        (section, key)
        for section, key in _USER_LIMITS
        if (limit := user.get(section, {}).get(key))
        and project.get(section, {}).get(key, limit) != limit
    ]


def _remove_untrusted(project: Any, key_paths: list[_KeyPath]) -> None:
    """Remove these settings, but keep `provider.type: none`, which is always safe."""
    wants_no_model = provider_type(project) == "none"
    for keys in key_paths:
        del _parent_table(project, keys)[keys[-1]]
    if wants_no_model:
        project.update(with_place({"provider": {"type": "none"}}, "config.yaml"))


def _environment_layer() -> Any:
    layer = with_place({"provider": {}}, "the environment")
    for variable, key in _PROVIDER_VARIABLES.items():
        if value := os.environ.get(variable):
            layer["provider"][with_place(key, variable)] = with_place(value, variable)
    return layer


def _with_provider_type_resolved(layer: Any) -> Any:
    """Expand and normalize `provider.type`, so that the layers' types can be compared."""
    for table in (layer, *dict(specialist_tables(layer)).values()):
        if provider_type(table) and isinstance(raw := table["provider"]["type"], YamlText):
            with suppress(ConfigError):  # an unset variable is reported when a model is needed
                resolved = canonical_provider_type(expand_variables(raw, "provider.type"))
                table["provider"]["type"] = with_place(resolved, raw.place)
    return layer


def _merge_layers(layers: list[Any]) -> Any:
    merged = with_place({}, "settings")
    for layer in layers:
        # One provider's key, address and models must never be passed to another provider.
        drop_for_other_providers(merged, layer)
        before, after = provider_type(merged), provider_type(layer)
        if before and after and before != after:
            del merged["provider"]
        _merge_into(merged, layer)
    return merged


def _merge_into(merged: YamlTable, layer: YamlTable) -> None:
    """Merge `layer` into `merged`, copying its tables so that later changes leave it alone."""
    for key, value in layer.items():
        if isinstance(value, YamlTable):
            if not isinstance(merged.get(key), YamlTable):
                merged[key] = with_place({}, value.place)
            _merge_into(merged[key], value)
        else:
            merged[key] = value


def _variable_references(
    value: Any, value_type: Any = Settings, keys: _KeyPath = ()
) -> Iterator[tuple[_KeyPath, bool]]:
    """Yield each setting that refers to a variable, and whether it is expanded on loading."""
    if not isinstance(value, YamlTable):
        texts = value if isinstance(value, YamlList) else [value]
        if any(isinstance(text, YamlText) and VARIABLE_REFERENCE.search(text) for text in texts):
            is_provider = keys[0] == "specialists" and any(key in CHOICE_KEYS for key in keys[2:3])
            is_early = keys[0] in _EXPANDED_ON_LOADING and not is_provider
            yield keys, value_type not in (str, tuple[str, ...]) or is_early
    elif attrs.has(value_type) or get_origin(value_type) is dict:
        for key, item in value.items():
            item_type = (
                attrs.fields_dict(value_type)[key].type
                if attrs.has(value_type)
                else get_args(value_type)[1]
            )
            yield from _variable_references(item, item_type, (*keys, key))


def _expand_on_loading(table: YamlTable) -> None:
    """Expand, in place, the variables that cannot wait until their setting is used.

    Those are the ones in numbers, booleans and choices, which must be converted now, and in the
    sections of `_EXPANDED_ON_LOADING`.
    """

    def expand(value: Any) -> Any:
        if isinstance(value, YamlList):
            return with_place([expand(item) for item in value], value.place)
        if isinstance(value, YamlText):
            return with_place(expand_variables(value, f"{value.place}: the value"), value.place)
        return value

    for keys, is_expanded_on_loading in list(_variable_references(table)):
        if is_expanded_on_loading:
            parent = _parent_table(table, keys)
            parent[keys[-1]] = expand(parent[keys[-1]])


def _parent_table(table: YamlTable, keys: _KeyPath) -> Any:
    """Return the table that contains the last of these keys."""
    for key in keys[:-1]:
        table = table[key]
    return table
