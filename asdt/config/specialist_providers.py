"""Merges `specialists.<id>.model` and `.provider` with the other layers, and with `provider`."""

from collections.abc import Iterator
from typing import Any

from asdt.config.aidf_settings import canonical_provider_type
from asdt.config.yaml_files import YamlTable, YamlText, with_place
from asdt.contracts.errors import ConfigError

CHOICE_KEYS = ("provider", "model")
_DEFAULT_TYPE = "anthropic"


def specialist_tables(layer: Any) -> Iterator[tuple[str, Any]]:
    """Yield each specialist's id and settings. Anything malformed is reported elsewhere."""
    if isinstance(specialists := layer.get("specialists"), YamlTable):
        yield from ((id, own) for id, own in specialists.items() if isinstance(own, YamlTable))


def provider_type(table: Any) -> str:
    """Return the type that a layer or a specialist names, or "" if it names none."""
    provider = table.get("provider")
    if not isinstance(provider, YamlTable):
        return ""
    return canonical_provider_type(str(provider.get("type", "")))


def spell_out_providers(layer: Any) -> None:
    """Rewrite a specialist's `provider: openai` as `provider: {type: openai}`."""
    for _, own in specialist_tables(layer):
        if isinstance(kind := own.get("provider"), YamlText):
            own["provider"] = with_place({"type": kind}, kind.place)
        if provider_type(own) == "none":
            raise ConfigError(
                f"{own['provider'].place}: one specialist cannot go without a model; remove this, "
                "and leave its phases out with delivery.skip"
            )


def drop_for_other_providers(merged: Any, layer: Any) -> None:
    """Remove the specialists' choices that were made for a provider which `layer` replaces."""
    later = dict(specialist_tables(layer))
    for id, own in specialist_tables(merged):
        before = provider_type(own) or provider_type(merged)
        after = provider_type(later.get(id, {})) or provider_type(own) or provider_type(layer)
        if before and before != (after or before):
            _drop_choice(own)


def drop_overruled(merged: Any, overrides: Any) -> None:
    """Remove the specialists' choices that the caller's --model or --provider overrules."""
    kind, provider = provider_type(overrides), overrides.get("provider")
    names_model = isinstance(provider, YamlTable) and provider.get("model")
    for _, own in specialist_tables(merged):
        if names_model or (kind and provider_type(own) not in ("", kind)):
            _drop_choice(own)


def complete_providers(merged: Any) -> None:
    """Give each specialist that chooses a model or a provider its whole `provider` section."""
    shared, shared_type = merged.get("provider", {}), provider_type(merged) or _DEFAULT_TYPE
    for _, own in specialist_tables(merged):
        chosen = own.get("provider", {})
        if shared_type == "none":
            _drop_choice(own)
        elif (chosen or own.get("model")) and isinstance(chosen, dict) and isinstance(shared, dict):
            # One provider's key, address and models must never be passed to another provider.
            inherited = dict(shared) if provider_type(own) in ("", shared_type) else {}
            if chosen.get("base_url", shared.get("base_url")) != shared.get("base_url"):
                inherited.pop("api_key", None)
            if model := own.get("model") or chosen.get("model"):  # it answers every tier
                inherited = {k: v for k, v in inherited.items() if not k.endswith("_model")}
                chosen = {**chosen, with_place("model", own.place): model}
            section = own[with_place("provider", own.place)] = with_place({}, own.place)
            section.update(inherited | chosen)


def _drop_choice(own: Any) -> None:
    for key in CHOICE_KEYS:
        own.pop(key, None)
