"""The provider for Anthropic's Messages API, and for local servers that implement it."""

import os
from collections.abc import Iterable
from typing import Any

import anthropic

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.providers import Conversation, Models, Reply
from asdt.contracts.settings import ProviderSettings
from asdt.providers.history import earlier_turns, replayed_arguments, valid_calls
from asdt.providers.prices import model_names
from asdt.providers.sdk import (
    DEFAULT_MAX_TOKENS,
    Api,
    Server,
    ServerProvider,
    client_options,
    token_count,
)
from asdt.providers.server_errors import ServerFailure
from asdt.providers.streams import IncompleteReply

_KEY_VARIABLE = "ANTHROPIC_API_KEY"
_TOKEN_VARIABLE = "ANTHROPIC_AUTH_TOKEN"
_DEFAULT_MODELS = Models(
    default="claude-sonnet-5-6", fast="claude-haiku-5-5", strong="claude-opus-5-6"
)
_CACHE_BREAKPOINT = {"cache_control": {"type": "ephemeral"}}
_DELTA_FIELDS = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}
_CUT_OFF_REASONS = ("max_tokens", "schema_enforcement_failed")


class AnthropicProvider(ServerProvider):
    def __init__(self, settings: ProviderSettings) -> None:
        # `provider.model` also stands in for any tier that has no model of its own.
        tiers = Models(default=settings.model) if settings.model else _DEFAULT_MODELS
        self.models = Models(
            default=tiers.default,
            fast=settings.fast_model or tiers.fast,
            strong=settings.strong_model or tiers.strong,
        )
        has_key = settings.api_key or os.environ.get(_KEY_VARIABLE)
        key_variable = (
            _TOKEN_VARIABLE if os.environ.get(_TOKEN_VARIABLE) and not has_key else _KEY_VARIABLE
        )
        try:
            options = client_options(settings, key_variable)
            if key_variable == _TOKEN_VARIABLE:
                options["auth_token"] = options.pop("api_key")
            client = anthropic.Anthropic(**options)
        except Exception as error:  # a bad profile, proxy or address: each has its own type
            raise ConfigError(f"cannot set up Anthropic ({error}); check the provider") from None
        if not (client.api_key or client.auth_token or client.credentials):
            raise ConfigError(f"the anthropic provider has no key; set {_KEY_VARIABLE}")

        self._server = Server(
            sdk=anthropic,
            client=client,
            settings=settings,
            key_variable=key_variable,
            api=MESSAGES,
            default_max_tokens=DEFAULT_MAX_TOKENS,
        )


def _request(
    conversation: Conversation, max_tokens: int | None, refused: frozenset[str]
) -> dict[str, Any]:
    brief = {"type": "text", "text": conversation.prompt, **_CACHE_BREAKPOINT}
    messages: list[Any] = [{"role": "user", "content": [brief]}]
    for said, results, feedback in earlier_turns(conversation, "messages"):
        blocks: list[Any] = [
            {
                "type": "tool_result",
                "tool_use_id": result.call_id,
                "content": result.text,
                "is_error": result.is_error,
            }
            for result in results
        ]
        blocks += [{"type": "text", "text": feedback}] if feedback else []
        messages += [*said, {"role": "user", "content": blocks}]
    # The brief and everything up to this turn are read from the cache in the next one.
    messages[-1]["content"][-1].update(_CACHE_BREAKPOINT)
    # No forced tool choice: the newest models refuse it, and local servers ignore it.
    body = {
        "model": conversation.model,
        "max_tokens": max_tokens,
        "system": conversation.system,
        "messages": messages,
        "tools": [
            {"name": tool.name, "description": tool.description, "input_schema": tool.schema}
            for tool in conversation.tools
        ],
        "stream": True,
    }
    return {name: value for name, value in body.items() if value and name not in refused}


def _read(events: Iterable[dict[str, Any]], conversation: Conversation) -> Reply:
    message = _whole_message(events)
    stop, counts = message.get("stop_reason"), message.get("usage")
    if stop == "model_context_window_exceeded":
        raise ServerFailure(stop)
    usage = Usage(
        calls=1,
        input_tokens=token_count(counts, "input_tokens"),
        output_tokens=token_count(counts, "output_tokens"),
        cache_read_tokens=token_count(counts, "cache_read_input_tokens"),
        cache_write_tokens=token_count(counts, "cache_creation_input_tokens"),
        models=model_names(message.get("model")),
    )
    if stop == "refusal":
        details = map((message.get("stop_details") or {}).get, ("category", "explanation"))
        return Reply(text=": ".join(filter(None, details)), stop="refused", usage=usage)
    # An empty text block is refused in the history. Thinking must go back exactly as it came.
    blocks = [
        b for b in message["content"] or () if b["type"] != "text" or (b["text"] or "").strip()
    ]
    text = "\n".join(block["text"] for block in blocks if block["type"] == "text")
    uses = [block for block in blocks if block["type"] == "tool_use"]
    calls = valid_calls(conversation, [(b.get("id"), b["name"], b.get("input")) for b in uses])
    for block, call in zip(uses, calls, strict=True):
        block.update(id=call.id, name=call.name, input=replayed_arguments(call))
    is_replayed = stop not in _CUT_OFF_REASONS and (calls or text)  # thinking alone is refused
    return Reply(
        text=text,
        tool_calls=tuple(calls),
        stop="cut_off" if stop in _CUT_OFF_REASONS else "finished",
        usage=usage,
        native={"messages": [{"role": "assistant", "content": blocks}]} if is_replayed else None,
    )


def _whole_message(events: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """Put a stream's events together into the message that a plain reply would be."""
    message: dict[str, Any] = {"usage": {}}
    blocks: dict[int, dict[str, Any]] = {}
    pieces: dict[tuple[int, str], list[str]] = {}
    for event in events:
        match event:
            case {"type": "content_block_delta", "index": index, "delta": delta}:
                key = _DELTA_FIELDS.get(delta["type"], "")
                pieces.setdefault((index, key), []).append(delta.get(key) or "")
            case {"type": "content_block_start", "index": index, "content_block": block}:
                blocks[index] = block
            case {"type": "message_start", "message": part} | {
                "type": "message_delta",
                "delta": part,
            }:
                counts = event.get("usage") or part.get("usage") or {}
                usage = message["usage"] | {name: n for name, n in counts.items() if n}
                message |= part | {"usage": usage}
            case {"content": _}:  # the server did not stream
                message, blocks = event, dict(enumerate(event["content"] or ()))
                message["stop_reason"] = event.get("stop_reason") or "end_turn"
    if not message.get("stop_reason"):
        raise IncompleteReply
    for (index, key), texts in pieces.items():
        if text := "".join(texts):
            name = "input" if key == "partial_json" else key
            blocks[index][name] = (blocks[index].get(key) or "") + text
    return message | {"content": [blocks[index] for index in sorted(blocks)]}


MESSAGES = Api(path="/v1/messages", request=_request, read=_read, optional_fields=("stream",))
