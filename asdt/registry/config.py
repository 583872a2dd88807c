"""Merges the layers of configuration, holding back what an untrusted repository asks for."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ConfigError
from asdt.contracts.settings import Settings
from asdt.registry.documents import Table, Text, placed, read_table, stays_within
from asdt.registry.structuring import known_keys, structure
from asdt.registry.trust import Trust, user_folder

_VARIABLES = {"ASDT_PROVIDER": "type", "ASDT_MODEL": "model", "ASDT_BASE_URL": "base_url"}
_REFERENCE = re.compile(r"\$(?:\{(\w+)\}|([A-Za-z_]\w*))")


@frozen(kw_only=True)
class Configuration:
    settings: Settings
    guarded: dict[str, Any]  # the project's settings that need trust, as written
    validation_is_held_back: bool
    is_aidf_only: bool  # it has .ai/ and no .asdt/config.yaml
    warnings: tuple[str, ...]


def config_file(folder: Path) -> Path | None:
    found = [file for name in ("config.yaml", "config.yml") if (file := folder / name).is_file()]
    if len(found) > 1:
        raise ConfigError(f"{folder} has both config.yaml and config.yml; keep one")
    return found[0] if found else None


def is_aidf_only(root: Path) -> bool:
    return (root / ".ai").is_dir() and not config_file(root / ".asdt")


def load_configuration(root: Path, trust: Trust, overrides: Mapping[str, Any]) -> Configuration:
    warnings: list[str] = []
    user = _read(user_folder(), warnings)
    project = _read(root / ".asdt", warnings)
    guarded = _guarded(project, root)
    ignored = tuple(guarded) if guarded and not trust.allows(guarded) else ()
    wants_no_model = _provider_type(project) == "none"
    for dotted in ignored:
        section, _, key = dotted.partition(".")
        del (project[section] if key else project)[key or section]
    if wants_no_model and "provider" in ignored:
        project.update(placed({"provider": {"type": "none"}}, "config.yaml"))
    if ignored:
        warnings.append(
            f"ignored {', '.join(ignored)} in {config_file(root / '.asdt')}, which is not "
            "trusted; read it, then run `asdt trust`"
        )

    layers = [user, project, _from_environment()]
    layers.append(known_keys(placed(dict(overrides), "settings"), Settings, None))
    merged = placed({}, "settings")
    for layer in layers:
        _drop_other_providers_settings(merged, layer)
        _merge(merged, layer)
    return Configuration(
        settings=structure(merged, Settings),
        guarded=guarded,
        validation_is_held_back="validation" in ignored and "validation" not in overrides,
        is_aidf_only=is_aidf_only(root),
        warnings=tuple(warnings),
    )


def expand(text: str, setting: str) -> str:
    """Expand $VAR and ${VAR}. It is called on use, so that an unused setting cannot fail."""

    def value(reference: re.Match[str]) -> str:
        name = reference[1] or reference[2]
        if name not in os.environ:
            raise ConfigError(f"{setting} refers to ${name}, which is not set; export it")
        return os.environ[name]

    return _REFERENCE.sub(value, text)


def _read(folder: Path, warnings: list[str]) -> Any:
    file = config_file(folder)
    if not file:
        return placed({}, str(folder))
    table = known_keys(read_table(file), Settings, warnings.append)
    structure(table, Settings)  # a mistake is reported even in a part that is then left out
    return table


def _guarded(project: Any, root: Path) -> dict[str, Any]:
    """The settings that run a command, reach an address or look outside the repository."""
    sections = {key: project.get(key, {}) for key in ("validation", "memory")}
    guarded = {key: section for key, section in sections.items() if any(section.values())}
    provider = project.get("provider")
    if provider and (list(provider), _provider_type(project)) != (["type"], "none"):
        guarded["provider"] = provider
    folders = project.get("skills", {}).get("directories", [])
    if any(
        "$" in folder or folder.startswith("~") or not stays_within(root / folder, root)
        for folder in ([folders] if isinstance(folders, Text) else folders)
    ):
        guarded["skills.directories"] = folders
    return guarded


def _from_environment() -> Any:
    layer = placed({"provider": {}}, "the environment")
    for variable, key in _VARIABLES.items():
        if value := os.environ.get(variable):
            layer["provider"][placed(key, variable)] = placed(value, variable)
    return layer


def _provider_type(layer: Any) -> str:
    provider = layer.get("provider")
    return str(provider.get("type", "")).lower() if isinstance(provider, Table) else ""


def _drop_other_providers_settings(merged: Any, layer: Any) -> None:
    """One provider's key, address and models must never be handed to another."""
    before, after = _provider_type(merged), _provider_type(layer)
    if before and after and before != after:
        del merged["provider"]


def _merge(merged: Table, layer: Table) -> None:
    for key, value in layer.items():
        if isinstance(value, Table) and isinstance(merged.get(key), Table):
            _merge(merged[key], value)
        else:
            merged[key] = value
