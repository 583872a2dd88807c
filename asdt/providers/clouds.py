"""The providers for Claude on Amazon Bedrock, Google Vertex AI and Microsoft Foundry."""

import os
import re
from pathlib import Path
from typing import Any, ClassVar

import anthropic
from attrs import evolve

from asdt.contracts.errors import ConfigError, ProviderError
from asdt.contracts.providers import Conversation, Reply
from asdt.contracts.settings import ProviderSettings
from asdt.providers.anthropic import MESSAGES
from asdt.providers.sdk import DEFAULT_MAX_TOKENS, Server, ServerProvider, named_models
from asdt.providers.server_errors import one_line

_OR_METADATA = "or provider.use_metadata_server to sign in as the cloud machine that this runs on"


class _CloudProvider(ServerProvider):
    seller: ClassVar[str]  # its id in genai-prices
    credentials: ClassVar[str]  # what to check if they are refused
    model_example: ClassVar[str]
    api = MESSAGES

    def __init__(self, settings: ProviderSettings) -> None:
        # Each account enables its own models, so there is no default.
        self.models = named_models(settings, self.model_example)
        self._type = settings.type
        try:
            client = self.connect(settings, base_url=settings.base_url or None, max_retries=0)
        except (ConfigError, ModuleNotFoundError):
            raise
        except Exception as error:  # a bad profile, proxy or address: each has its own type
            raise ConfigError(f"cannot set up {self._type} ({error}); check the provider") from None
        self._server = Server(
            sdk=anthropic,
            client=client,
            settings=settings,
            key_variable=self.credentials,
            api=self.api,
            default_max_tokens=DEFAULT_MAX_TOKENS,
            seller=self.seller,
        )

    def connect(self, settings: ProviderSettings, **options: Any) -> object:
        """Return the SDK's client, without using the network."""
        raise NotImplementedError

    def reply(self, conversation: Conversation) -> Reply:
        try:
            return super().reply(conversation)
        except Exception as error:
            # The SDK passes these libraries' errors on, and they share no base class.
            if not type(error).__module__.startswith(("botocore.", "google.auth.")):
                raise
            detail = one_line(f"{type(error).__name__}: {error}", "")
            raise ProviderError(
                f"the call to {self._type} failed ({detail}); check {self.credentials}, and "
                "provider.base_url if it is set"
            ) from None


class BedrockProvider(_CloudProvider):
    seller = "aws"
    credentials = "your AWS credentials"
    model_example = "an id such as us.anthropic.claude-sonnet-5-6"
    api = evolve(MESSAGES, optional_fields=(), is_rewritten_by_sdk=True)

    def connect(self, settings: ProviderSettings, **options: Any) -> object:
        import boto3  # noqa: F401  # the SDK would miss it only at the first call
        import botocore.session

        session = botocore.session.get_session()
        region = os.environ.get("AWS_REGION") or session.get_config_variable("region")
        region = _required(settings, "region", "AWS_REGION", region)
        key = (settings.api_key or os.environ.get("AWS_BEARER_TOKEN_BEDROCK", "")).strip()
        if not (key or settings.use_metadata_server):
            # The SDK asks these last, so it never does if there are other credentials.
            for source in ("container-role", "iam-role"):
                session.get_component("credential_provider").remove(source)
            if not session.get_credentials():
                raise ConfigError(
                    "the bedrock provider has no credentials; set AWS_PROFILE, AWS_ACCESS_KEY_ID "
                    f"or AWS_BEARER_TOKEN_BEDROCK, {_OR_METADATA}"
                )
        client = anthropic.AnthropicBedrock(
            aws_region=region,
            # With any middleware, the SDK turns AWS's binary frames into server-sent events.
            middleware=[lambda request, send: send(request)],
            **options,
        )
        client.api_key = key or None  # the SDK would take an empty variable for a key
        return client


class VertexProvider(_CloudProvider):
    seller = "google"
    credentials = "your Google credentials"
    model_example = "an id such as claude-sonnet-5-6"
    api = evolve(MESSAGES, is_rewritten_by_sdk=True)

    def connect(self, settings: ProviderSettings, **options: Any) -> object:
        import google.auth  # noqa: F401  # the SDK would miss it only at the first call

        region = _required(settings, "region", "CLOUD_ML_REGION")
        project = _required(settings, "project", "ANTHROPIC_VERTEX_PROJECT_ID")
        token = settings.api_key.strip()
        # Google's library asks the metadata server only if it has neither of these files.
        gcloud = Path(os.environ.get("CLOUDSDK_CONFIG") or Path.home() / ".config/gcloud")
        has_file = (
            os.environ.get("GOOGLE_APPLICATION_CREDENTIALS")
            or (gcloud / "application_default_credentials.json").is_file()
        )
        if not (token or has_file or settings.use_metadata_server):
            raise ConfigError(
                "the vertex provider has no credentials; run `gcloud auth application-default "
                f"login`, or set GOOGLE_APPLICATION_CREDENTIALS, {_OR_METADATA}"
            )
        return anthropic.AnthropicVertex(
            region=region, project_id=project, access_token=token or None, **options
        )


class FoundryProvider(_CloudProvider):
    seller = "azure"
    credentials = "ANTHROPIC_FOUNDRY_API_KEY"
    model_example = "the name of your deployment"

    def connect(self, settings: ProviderSettings, **options: Any) -> object:
        variables = ("ANTHROPIC_FOUNDRY_RESOURCE", "ANTHROPIC_FOUNDRY_BASE_URL")
        if not (settings.base_url or any(map(os.environ.get, variables))):
            raise ConfigError(
                "the foundry provider needs an address; set ANTHROPIC_FOUNDRY_RESOURCE, or "
                "provider.base_url to https://RESOURCE.services.ai.azure.com/anthropic"
            )
        if not (key := (settings.api_key or os.environ.get(self.credentials, "")).strip()):
            raise ConfigError(f"the foundry provider has no key; set {self.credentials}")
        return anthropic.AnthropicFoundry(api_key=key, **options)


def _required(settings: ProviderSettings, name: str, variable: str, fallback: str = "") -> str:
    """Return the region or the project, which goes into the server's address."""
    value = (getattr(settings, name) or os.environ.get(variable) or fallback or "").strip().lower()
    fix = f"set provider.{name} or {variable}"
    if not value:
        raise ConfigError(f"the {settings.type} provider needs a {name}; {fix}")
    # An old Google project's id may start with its domain, as in example.com:name.
    if not re.fullmatch(r"[a-z0-9-]+" if name == "region" else r"[a-z0-9.:-]+", value):
        raise ConfigError(f"{value!r} is not the id of a {name}; {fix}")
    return value
