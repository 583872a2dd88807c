"""The provider for Anthropic's Messages API, and for local servers that implement it."""

import os
from typing import Any

import anthropic

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.providers import Conversation, Models, Reply, ToolCall, Turn
from asdt.contracts.settings import ProviderSettings
from asdt.providers.sdk import call_sdk, client_options, token_count

_KEY_VARIABLE = "ANTHROPIC_API_KEY"
_TOKEN_VARIABLE = "ANTHROPIC_AUTH_TOKEN"
_DEFAULT_MODELS = Models(
    default="claude-sonnet-5-6", fast="claude-haiku-5-5", strong="claude-opus-5-6"
)
_CACHE_BREAKPOINT = {"cache_control": {"type": "ephemeral"}}
_CUT_OFF_REASONS = ("max_tokens", "model_context_window_exceeded", "schema_enforcement_failed")


class AnthropicProvider:
    def __init__(self, settings: ProviderSettings) -> None:
        # `provider.model` also stands in for any tier that has no model of its own.
        tiers = Models(default=settings.model) if settings.model else _DEFAULT_MODELS
        self.models = Models(
            default=tiers.default,
            fast=settings.fast_model or tiers.fast,
            strong=settings.strong_model or tiers.strong,
        )
        self._max_tokens = settings.max_tokens
        has_key = settings.api_key or os.environ.get(_KEY_VARIABLE)
        self._key_variable = (
            _TOKEN_VARIABLE if os.environ.get(_TOKEN_VARIABLE) and not has_key else _KEY_VARIABLE
        )
        try:
            options = client_options(anthropic, settings, self._key_variable)
            if self._key_variable == _TOKEN_VARIABLE:
                options["auth_token"] = options.pop("api_key")
            self._client = client = anthropic.Anthropic(**options)
        except Exception as error:  # a bad profile, proxy or address: each has its own type
            raise ConfigError(f"cannot set up Anthropic ({error}); check the provider") from None
        if not (client.api_key or client.auth_token or client.credentials):
            raise ConfigError(f"the anthropic provider has no key; set {_KEY_VARIABLE}")

    def reply(self, conversation: Conversation) -> Reply:
        def send() -> Any:
            # No forced tool choice: the newest models refuse it, and local servers ignore it.
            return self._client.messages.with_raw_response.create(
                model=conversation.model,
                max_tokens=self._max_tokens,
                system=conversation.system,
                messages=_build_messages(conversation),
                tools=[
                    {"name": t.name, "description": t.description, "input_schema": t.schema}
                    for t in conversation.tools
                ],
            )

        return call_sdk(
            anthropic, self._client, conversation, self._key_variable, send=send, read=_parse_reply
        )


def _build_messages(conversation: Conversation) -> list[Any]:
    brief = {"type": "text", "text": conversation.prompt, **_CACHE_BREAKPOINT}
    messages: list[Any] = [{"role": "user", "content": [brief]}]
    for turn in conversation.turns:
        if turn.reply.native:
            messages.append({"role": "assistant", "content": turn.reply.native})
        messages.append({"role": "user", "content": _user_content(turn)})
    # The brief and everything up to this turn are read from the cache in the next one.
    messages[-1]["content"][-1].update(_CACHE_BREAKPOINT)
    return messages


def _user_content(turn: Turn) -> list[dict[str, Any]]:
    results = [
        {"type": "tool_result", "tool_use_id": r.call_id, "content": r.text, "is_error": r.is_error}
        for r in turn.results
    ]
    return [*results, {"type": "text", "text": turn.feedback}] if turn.feedback else results


def _parse_reply(message: Any) -> Reply:
    blocks = [
        b for b in message["content"] or () if b["type"] != "text" or (b["text"] or "").strip()
    ]
    stop, usage = message.get("stop_reason"), message.get("usage")
    return Reply(
        text="\n".join(block["text"] for block in blocks if block["type"] == "text"),
        tool_calls=tuple(
            ToolCall(id=block.get("id"), name=str(block["name"]), arguments=block.get("input"))
            for block in blocks
            if block["type"] == "tool_use"
        ),
        stop="cut_off"
        if stop in _CUT_OFF_REASONS
        else "refused"
        if stop == "refusal"
        else "finished",
        usage=Usage(
            calls=1,
            input_tokens=token_count(usage, "input_tokens"),
            output_tokens=token_count(usage, "output_tokens"),
            cache_read_tokens=token_count(usage, "cache_read_input_tokens"),
            cache_write_tokens=token_count(usage, "cache_creation_input_tokens"),
        ),
        # Thinking blocks must go back exactly as they came.
        native=None if stop in _CUT_OFF_REASONS else blocks,
    )
