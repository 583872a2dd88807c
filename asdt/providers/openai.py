"""The provider for OpenAI, and for the servers that implement one of its APIs."""

import openai
from attrs import evolve

from asdt.contracts.errors import ConfigError
from asdt.contracts.providers import Conversation, Models, Reply
from asdt.contracts.settings import ProviderSettings
from asdt.providers.openai_chat import CHAT_COMPLETIONS
from asdt.providers.openai_responses import RESPONSES
from asdt.providers.sdk import DEFAULT_MAX_TOKENS, Server, client_options, find_api_key

_KEY_VARIABLE = "OPENAI_API_KEY"
_APIS = {"chat": CHAT_COMPLETIONS, "responses": RESPONSES}


class OpenAIProvider:
    def __init__(self, settings: ProviderSettings) -> None:
        if not settings.model:
            raise ConfigError("the openai provider needs a model; set provider.model or --model")
        self.models = Models(
            default=settings.model, fast=settings.fast_model, strong=settings.strong_model
        )
        if not find_api_key(settings, _KEY_VARIABLE):
            raise ConfigError(
                f"the openai provider has no key; set {_KEY_VARIABLE} or provider.base_url"
            )
        try:
            client = openai.OpenAI(**client_options(settings, _KEY_VARIABLE))
        except Exception as error:  # a bad proxy or address: each has its own type
            raise ConfigError(f"cannot set up OpenAI ({error}); check the provider") from None
        # OpenAI's current models take tools only through Responses, which few other servers have.
        is_openai = f".{client.base_url.host}".endswith(".api.openai.com")
        automatic = RESPONSES if is_openai else evolve(CHAT_COMPLETIONS, replacement=RESPONSES)
        # With no limit, OpenAI and local servers allow all that fits. Other hosts allow little.
        needs_limit = client.base_url.scheme == "https" and not is_openai
        self._server = Server(
            sdk=openai,
            client=client,
            settings=settings,
            key_variable=_KEY_VARIABLE,
            api=_APIS.get(settings.api, automatic),
            default_max_tokens=DEFAULT_MAX_TOKENS if needs_limit else None,
        )

    @property
    def billed_by(self) -> str | None:
        return self._server.billed_by

    def reply(self, conversation: Conversation) -> Reply:
        return self._server.reply(conversation)
