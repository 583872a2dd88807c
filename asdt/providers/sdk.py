"""What the Anthropic and OpenAI providers share: one streamed call, fitted to the server.

The SDKs sign in and connect. They have the same interface for that, so `Server` takes either one's
module. Their classes for requests and replies are not used: they check nothing, and are slow.
"""

import json
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Any

import httpx2
from attrs import define, field, frozen

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError, ContextTooLong, ProviderError, TransientError
from asdt.contracts.providers import Conversation, Models, Reply
from asdt.contracts.settings import ProviderSettings
from asdt.providers.connections import allow_hanging_up, hanging_up_when
from asdt.providers.limits import TimeLimit
from asdt.providers.prices import model_names
from asdt.providers.server_errors import ServerFailure, one_line
from asdt.providers.streams import IncompleteReply, read_events, text_in

# Thinking counts as output. This is halved for as long as a server says that it is too much.
DEFAULT_MAX_TOKENS = 64_000
_LEAST_MAX_TOKENS = 2_000
_USEFUL_MAX_TOKENS = 8_000  # rather than go below this, shorten the conversation

_MALFORMED_REPLY_ERRORS = (AttributeError, LookupError, RecursionError, TypeError, ValueError)
_DROPPED_CONNECTION_ERRORS = (
    httpx2.ReadError,
    httpx2.WriteError,
    httpx2.RemoteProtocolError,
    httpx2.DecodingError,
)
_OLLAMA_PORT = 11434
_KEY_ATTRIBUTES = ("api_key", "auth_token", "access_token")  # each client has one or two


@frozen(kw_only=True)
class Api:
    """One protocol: how to write its request, and how to read its reply."""

    path: str
    # Takes the conversation, the limit on output tokens, and the optional fields to leave out.
    request: Callable[[Conversation, int | None, frozenset[str]], dict[str, Any]]
    read: Callable[[Iterable[dict[str, Any]], Conversation], Reply]
    optional_fields: tuple[str, ...]
    replacement: "Api | None" = None  # to use when the server asks for the Responses API
    is_rewritten_by_sdk: bool = False  # the client moves the model from the body into the path


@define
class _ModelLimits:
    """What the server has been found to accept for one model."""

    api: Api
    max_tokens: int | None
    refused_fields: frozenset[str] = field(factory=frozenset)


def find_api_key(settings: ProviderSettings, key_variable: str) -> str | None:
    # A local server needs no key, but the SDKs insist on one.
    placeholder = "unused" if settings.base_url else None
    return (settings.api_key or os.environ.get(key_variable, "")).strip() or placeholder


def client_options(settings: ProviderSettings, key_variable: str) -> dict[str, Any]:
    """Return the keyword arguments for an SDK's client. Retries are left to the engine."""
    return {
        "api_key": find_api_key(settings, key_variable),
        "base_url": settings.base_url or None,
        "max_retries": 0,
    }


@define(kw_only=True)
class Server:
    """A model server, reached through an SDK's client."""

    _sdk: Any
    _client: Any
    _settings: ProviderSettings
    _key_variable: str
    _api: Api
    _default_max_tokens: int | None
    _seller: str = ""  # genai-prices' id for a cloud, which may be behind any address
    _limits: dict[str, _ModelLimits] = field(factory=dict, init=False)
    _is_ollama: bool = field(default=False, init=False)
    _is_llama_server: bool = field(default=False, init=False)

    @property
    def billed_by(self) -> str | None:
        """Whose list prices apply. None for a server that runs the model itself."""
        is_ollama = self._is_ollama or self._client.base_url.port == _OLLAMA_PORT
        if is_ollama or self._is_llama_server:
            return None
        return self._seller or self._address + str(self._client.base_url.path)

    def __attrs_post_init__(self) -> None:
        allow_hanging_up(self._client._client)  # the SDK's own HTTP client

    def reply(self, conversation: Conversation) -> Reply:
        """Get one reply, asking again at once if the server refuses something that can change."""
        first_guess = _ModelLimits(self._api, self._settings.max_tokens or self._default_max_tokens)
        limits = self._limits.setdefault(conversation.model, first_guess)
        max_tokens = lasting = limits.max_tokens
        started = time.monotonic()
        while True:
            api, left_out = limits.api, limits.refused_fields
            body = api.request(conversation, max_tokens, left_out)
            try:
                reply = self._send(api, body, conversation, started)
            except ServerFailure as failure:
                if answer := _reply_in_failure(failure):
                    return answer
                error = failure.explain(
                    self._address, conversation.model, self._key, self._key_variable
                )
                refused = {name for name in api.optional_fields if failure.refuses_field(name)}
                if failure.asks_for_responses_api and api.replacement:
                    limits.api = api.replacement
                elif refused - left_out:
                    limits.refused_fields |= refused
                elif max_tokens and self._may_halve(max_tokens, failure, error):
                    max_tokens //= 2
                    # What fits in the window depends on the conversation, so it is not kept.
                    lasting = lasting if isinstance(error, ContextTooLong) else max_tokens
                else:
                    raise self._with_output_advice(error, failure) from None
            else:
                limits.max_tokens = lasting
                self._check_for_truncation(conversation, reply)
                return reply

    def _may_halve(self, max_tokens: int, failure: ServerFailure, error: ProviderError) -> bool:
        least = _LEAST_MAX_TOKENS
        if isinstance(error, ContextTooLong):
            least = min(_USEFUL_MAX_TOKENS, (error.limit or DEFAULT_MAX_TOKENS) // 8)
        is_ours = self._settings.max_tokens is None and not isinstance(error, TransientError)
        return is_ours and failure.is_about_output_limit and max_tokens // 2 >= max(least, 500)

    def _with_output_advice(self, error: ProviderError, failure: ServerFailure) -> ProviderError:
        is_users = self._settings.max_tokens and failure.is_about_output_limit
        if is_users and isinstance(error, ContextTooLong):
            return ContextTooLong(f"{error}; provider.max_tokens counts too", limit=error.limit)
        return error

    def _send(self, api: Api, body: object, conversation: Conversation, started: float) -> Reply:
        """Make one request. Raise `ServerFailure` for what the server itself reports."""
        sdk, server, timeout = self._sdk, self._address, self._settings.timeout
        limit = TimeLimit(server, timeout, conversation, started)
        content = json.dumps(body, ensure_ascii=False).encode(errors="replace")
        sent = {"body": json.loads(content)} if api.is_rewritten_by_sdk else {"content": content}
        try:
            with hanging_up_when(
                lambda: conversation.cancelled.is_set() or limit.seconds_left() == 0
            ):
                response = self._client.post(
                    api.path,
                    **sent,
                    cast_to=httpx2.Response,
                    options={"timeout": limit.seconds},
                    stream=True,
                )
                with closing(response):
                    events = self._observed(read_events(response, timeout), conversation)
                    return api.read(events, conversation)
        except sdk.APIStatusError as error:
            raise ServerFailure(error.body, error.status_code, error.response.headers) from None
        except (sdk.APIConnectionError, httpx2.RequestError, IncompleteReply) as error:
            cause = error.__cause__ if isinstance(error, sdk.APIConnectionError) else error
            if isinstance(cause, httpx2.TimeoutException) or limit.seconds_left() == 0:
                raise limit.timeout_error() from None
            detail = one_line(str(cause), self._key) or "it ended early"
            if isinstance(cause, (IncompleteReply, *_DROPPED_CONNECTION_ERRORS)):
                raise TransientError(f"{server} sent half a reply ({detail})") from None
            raise ProviderError(
                f"cannot reach {server} ({detail}); check provider.base_url and that the server "
                "is up"
            ) from None
        except (sdk.APIError, *_MALFORMED_REPLY_ERRORS) as error:
            detail = one_line(f"{type(error).__name__}: {error}", self._key)
            raise ProviderError(
                f"no usable reply from {server} ({detail}); check {self._key_variable}, and that "
                "provider.base_url serves this provider's API"
            ) from None
        except sdk.APIError.__base__ as error:  # the SDK's base error: a profile or identity failed
            raise ProviderError(
                f"cannot sign in to {server} ({one_line(str(error), self._key)}); fix that, or set "
                f"{self._key_variable}"
            ) from None

    def _observed(
        self, events: Iterator[dict[str, Any]], conversation: Conversation
    ) -> Iterator[dict[str, Any]]:
        for event in events:
            self._is_ollama |= event.get("system_fingerprint") == "fp_ollama"
            self._is_llama_server |= "timings" in event
            conversation.on_text(text_in(event))
            yield event

    def _check_for_truncation(self, conversation: Conversation, reply: Reply) -> None:
        """Raise if Ollama dropped the start of the conversation, which it does without a word."""
        if not (self._is_ollama or self._client.base_url.port == _OLLAMA_PORT):
            return
        if 0 < (read := _prompt_tokens(reply.usage)) < (sent := _least_tokens(conversation)):
            raise ContextTooLong(
                f"Ollama read only {read:,} tokens of at least {sent:,} and dropped the rest; "
                "start it with a larger OLLAMA_CONTEXT_LENGTH, and set provider.context_window "
                "to the same"
            )

    @property
    def _address(self) -> str:
        """The server's address, without any password."""
        return f"{self._client.base_url.scheme}://{self._client.base_url.netloc.decode()}"

    @property
    def _key(self) -> str:
        keys = (getattr(self._client, name, "") for name in _KEY_ATTRIBUTES)
        return next(filter(None, keys), "")


class ServerProvider:
    """The base of the providers that call a `Server`."""

    models: Models
    _server: Server

    @property
    def billed_by(self) -> str | None:
        return self._server.billed_by

    def reply(self, conversation: Conversation) -> Reply:
        return self._server.reply(conversation)


def named_models(settings: ProviderSettings, example: str = "") -> Models:
    """Return the models of a provider that has no default."""
    if not settings.model:
        raise ConfigError(
            f"the {settings.type} provider needs a model; set provider.model or --model"
            + (f" to {example}" if example else "")
        )
    return Models(default=settings.model, fast=settings.fast_model, strong=settings.strong_model)


def token_count(usage: object, *path: str) -> int:
    """Return a count from a reply's usage, or 0: a bad count is no reason to drop the answer."""
    for name in path:
        usage = usage.get(name) if isinstance(usage, dict) else None
    return max(0, usage) if isinstance(usage, int) else 0


def openai_usage(usage: object, input_name: str, output_name: str, model: object) -> Usage:
    """Read the counts of either OpenAI protocol, whose input includes what was cached."""
    details = f"{input_name}_details"
    read = token_count(usage, details, "cached_tokens")
    read = read or token_count(usage, "prompt_cache_hit_tokens")  # DeepSeek
    written = token_count(usage, details, "cache_write_tokens")
    return Usage(
        calls=1,
        input_tokens=max(0, token_count(usage, input_name) - read - written),
        output_tokens=token_count(usage, output_name),
        cache_read_tokens=read,
        cache_write_tokens=written,
        models=model_names(model),
    )


def _reply_in_failure(failure: ServerFailure) -> Reply | None:
    """Return the reply that an error stands for, if it is the model's doing."""
    usage = Usage(calls=1, cost=0.0)  # an error comes with no count of tokens
    match failure.body:
        # Groq answers 400 to a call that it cannot parse or validate, and quotes the call.
        case {"failed_generation": str(text)} | {"error": {"failed_generation": str(text)}} if text:
            native = {"chat": [{"role": "assistant", "content": text}]}
            return Reply(text=text, usage=usage, native=native)
    return (
        Reply(text=failure.message, usage=usage, stop="refused")
        if failure.is_about_policy
        else None
    )


def _prompt_tokens(usage: Usage) -> int:
    return usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens


def _least_tokens(conversation: Conversation) -> int:
    """Return a number of tokens that the whole conversation cannot be under."""

    def words(*texts: str) -> int:  # each is at least one token
        return sum(len(re.findall(r"[^\W_]+", text)) for text in texts)

    turns = conversation.turns
    added = [words(turn.feedback, *(result.text for result in turn.results)) for turn in turns]
    least = words(conversation.system, conversation.prompt) + sum(added)
    # The last count still holds, unless a user's message made the template drop earlier thinking.
    if turns and turns[-1].results and not turns[-1].feedback:
        return max(least, _prompt_tokens(turns[-1].reply.usage) + added[-1])
    return least
