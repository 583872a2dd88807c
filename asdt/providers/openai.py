"""The providers for OpenAI, Azure and the other servers that implement one of OpenAI's APIs."""

import os
import re

import openai
from attrs import evolve

from asdt.contracts.errors import ConfigError
from asdt.contracts.settings import ProviderSettings
from asdt.providers.openai_chat import CHAT_COMPLETIONS
from asdt.providers.openai_responses import RESPONSES
from asdt.providers.sdk import (
    DEFAULT_MAX_TOKENS,
    Server,
    ServerProvider,
    client_options,
    find_api_key,
    named_models,
)

_KEY_VARIABLE = "OPENAI_API_KEY"
_AZURE_KEY_VARIABLE = "AZURE_OPENAI_API_KEY"
_APIS = {"chat": CHAT_COMPLETIONS, "responses": RESPONSES}


class OpenAIProvider(ServerProvider):
    def __init__(self, settings: ProviderSettings) -> None:
        self.models = named_models(settings)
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


class AzureProvider(ServerProvider):
    """Uses Azure's v1 API, which has no dated versions, and takes a deployment as the model."""

    def __init__(self, settings: ProviderSettings) -> None:
        self.models = named_models(settings, "the name of your deployment")
        endpoint = settings.base_url or os.environ.get("AZURE_OPENAI_ENDPOINT", "").strip()
        # The portal also shows whole addresses, with a deployment and a version in them.
        if not (resource := re.match(r"(?i)(https?://[^?]+?)(/openai(/.*)?)?/?(\?.*)?$", endpoint)):
            raise ConfigError(
                "the azure provider needs an address; set provider.base_url or "
                "AZURE_OPENAI_ENDPOINT to https://RESOURCE.openai.azure.com"
            )
        key = (settings.api_key or os.environ.get(_AZURE_KEY_VARIABLE, "")).strip()
        if not (key or os.environ.get("AZURE_OPENAI_AD_TOKEN")):
            raise ConfigError(f"the azure provider has no key; set {_AZURE_KEY_VARIABLE}")
        try:
            client = openai.AzureOpenAI(
                base_url=f"{resource[1]}/openai/v1",
                api_version="v1",
                api_key=key or None,
                max_retries=0,
            )
        except Exception as error:  # a bad proxy or address: each has its own type
            raise ConfigError(f"cannot set up Azure ({error}); check the provider") from None
        self._server = Server(
            sdk=openai,
            client=client,
            settings=settings,
            key_variable=_AZURE_KEY_VARIABLE,
            api=_APIS.get(settings.api, RESPONSES),
            default_max_tokens=None,
            seller="azure",
        )
