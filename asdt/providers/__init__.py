"""Providers: the ways in which asdt reaches a model.

A provider is a class that is built from the `provider` settings, and has a `models` attribute and a
`reply(conversation)` method (`Provider` in asdt/contracts/providers.py). To add one to asdt:

1. Write the class in a module of its own here.
   - For an HTTP API, follow anthropic.py: describe the protocol as an `Api`, and let `Server`
     in sdk.py stream it, limit its time and explain its errors. If it works out
     `provider.max_tokens` itself, add its type to `_API_TYPES` in selection.py.
   - For an agent CLI, subclass `ProgramProvider` from program.py, as cursor_cli.py does, and add
     its type to `_PROGRAM_TYPES` in selection.py so that `provider.command` is resolved for it.
2. Add a line to `asdt_providers` below. Its key is what users write as `provider.type`.
3. Name it in the help for --provider (cli/common.py) and in docs/configuration.md, and test it as
   tests/test_providers.py (for an API) or tests/test_agent_clis.py (for a CLI) does.

A provider in another package needs no change here: the package implements the same hook. See
"Providers" in docs/writing-a-plugin.md.
"""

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
    """Return the factory for each built-in `provider.type`."""
    return {
        "anthropic": _lazy_factory("anthropic", "AnthropicProvider"),
        "openai": _lazy_factory("openai", "OpenAIProvider"),
        "bedrock": _lazy_factory("clouds", "BedrockProvider"),
        "vertex": _lazy_factory("clouds", "VertexProvider"),
        "foundry": _lazy_factory("clouds", "FoundryProvider"),
        "azure": _lazy_factory("openai", "AzureProvider"),
        "claude-cli": _lazy_factory("claude_cli", "ClaudeCliProvider"),
        "cursor-cli": _lazy_factory("cursor_cli", "CursorCliProvider"),
        "command": _lazy_factory("command", "CommandProvider"),
    }


def _lazy_factory(module: str, class_name: str) -> Callable[[ProviderSettings], Provider]:
    """Import a provider only when it is used: an SDK takes far longer to import than asdt.

    If it needs a package, name an extra after its type: the error message says to install that.
    """

    def create(settings: ProviderSettings) -> Provider:
        try:
            provider_class = getattr(import_module(f"{__name__}.{module}"), class_name)
            provider: Provider = provider_class(settings)
        except ModuleNotFoundError as error:
            raise ConfigError(
                f"the {settings.type} provider needs '{error.name}'; run "
                f"`pip install 'asdt[{settings.type}]'`"
            ) from None
        return provider

    return create
