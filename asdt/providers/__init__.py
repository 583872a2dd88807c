"""Ways of reaching a model. This module is also the plugin that offers them."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from asdt.contracts.errors import ConfigError
from asdt.plugins.hooks import hookimpl

if TYPE_CHECKING:
    from collections.abc import Callable

    from asdt.contracts.providers import Provider
    from asdt.contracts.settings import ProviderSettings


@hookimpl
def asdt_providers() -> dict[str, Callable[[ProviderSettings], Provider]]:
    return {
        "anthropic": _on_first_use("anthropic", "AnthropicProvider"),
        "openai": _on_first_use("openai", "OpenAIProvider"),
        "claude-cli": _on_first_use("claude_cli", "ClaudeCliProvider"),
        "cursor-cli": _on_first_use("cursor_cli", "CursorCliProvider"),
        "command": _on_first_use("command", "CommandProvider"),
    }


def _on_first_use(module: str, name: str) -> Callable[[ProviderSettings], Provider]:
    """An SDK takes far longer to import than all the rest of asdt."""

    def create(settings: ProviderSettings) -> Provider:
        try:
            provider: Provider = getattr(import_module(f"{__name__}.{module}"), name)(settings)
        except ModuleNotFoundError as error:
            raise ConfigError(
                f"the {module} provider needs '{error.name}'; run `pip install {module}`"
            ) from None
        return provider

    return create
