"""Chooses the provider that the settings and the environment ask for."""

import os
import re
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from attrs import evolve

from asdt.config.loading import expand_variables
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.providers import Provider
from asdt.contracts.settings import ProviderSettings
from asdt.providers.program import command_label, resolve_command

# These work out `provider.max_tokens` if it is not set.
_API_TYPES = ("anthropic", "openai", "bedrock", "vertex", "foundry", "azure")
_PLUGIN_MAX_TOKENS = 16_000  # a plugin always gets a number, and one that needs no streaming
_PROGRAM_TYPES = ("claude-cli", "cursor-cli", "command")  # these take `provider.command`
_PROVIDER_TYPE_BY_CLI = {"claude": "claude-cli", "cursor-agent": "cursor-cli"}
_CLIS_WITHOUT_A_PROVIDER = ("codex", "gemini")


def select_provider(
    settings: ProviderSettings,
    factories: Mapping[str, Callable[[ProviderSettings], Provider]],
    root: Path,
) -> Provider | None:
    """Build the configured provider, with variables in its settings expanded, or return None."""
    default_type = "anthropic" if os.environ.get("ANTHROPIC_API_KEY") else "none"
    kind = expand_variables(settings.type, "provider.type").lower() or default_type
    if kind == "none":
        return None
    if kind not in factories:
        raise ConfigError(f"unknown provider.type '{kind}'; {suggest(kind, [*factories, 'none'])}")
    names = ("model", "fast_model", "strong_model", "base_url", "api_key", "region", "project")
    values = {name: expand_variables(getattr(settings, name), f"provider.{name}") for name in names}
    if values["base_url"] and not re.match(r"https?://[^\s/]+\S*$", values["base_url"], re.I):
        raise ConfigError("provider.base_url is not an address; start it with http:// or https://")
    settings = evolve(settings, type=kind, **values)  # type: ignore[arg-type]
    if kind not in _API_TYPES:
        settings = evolve(settings, max_tokens=settings.max_tokens or _PLUGIN_MAX_TOKENS)
    if kind in _PROGRAM_TYPES:
        command = resolve_command(settings.command, root)
        if kind == "command" and command and not settings.model:
            settings = evolve(settings, model=command_label(settings.command, root))
        settings = evolve(settings, command=command)
    return factories[kind](settings)


def model_setup_hint(step_command: str) -> str:
    """Tell a user with no model how to add one, naming an agent CLI if one is installed."""
    if kind := next(
        (kind for name, kind in _PROVIDER_TYPE_BY_CLI.items() if shutil.which(name)), None
    ):
        return f"To add a model: set ANTHROPIC_API_KEY, or add `--provider {kind}`"
    assistant = next(
        (f"`{name}`" for name in _CLIS_WITHOUT_A_PROVIDER if shutil.which(name)), "your assistant"
    )
    return f"To add a model: set ANTHROPIC_API_KEY, or have {assistant} run `{step_command}`"
