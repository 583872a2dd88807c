"""The provider for OpenAI's Chat Completions API, which most local servers implement."""

from typing import Any

import openai

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.providers import Conversation, Models, Reply, ToolCall
from asdt.contracts.settings import ProviderSettings
from asdt.providers.sdk import call_sdk, client_options, find_api_key, token_count

_KEY_VARIABLE = "OPENAI_API_KEY"


class OpenAIProvider:
    def __init__(self, settings: ProviderSettings) -> None:
        if not settings.model:
            raise ConfigError("the openai provider needs a model; set provider.model or --model")
        self.models = Models(
            default=settings.model, fast=settings.fast_model, strong=settings.strong_model
        )
        self._token_limits: dict[str, Any] = {"max_completion_tokens": settings.max_tokens}
        # Ollama reads only the deprecated name, which OpenAI's newer models refuse.
        is_local = settings.base_url.lower().startswith("http://")
        if is_local and settings.max_tokens != ProviderSettings().max_tokens:
            self._token_limits["max_tokens"] = settings.max_tokens
        if not find_api_key(settings, _KEY_VARIABLE):
            raise ConfigError(
                f"the openai provider has no key; set {_KEY_VARIABLE} or provider.base_url"
            )
        try:
            self._client = openai.OpenAI(**client_options(openai, settings, _KEY_VARIABLE))
        except Exception as error:  # a bad proxy or address: each has its own type
            raise ConfigError(f"cannot set up OpenAI ({error}); check the provider") from None

    def reply(self, conversation: Conversation) -> Reply:
        def send() -> Any:
            # OpenAI caches a repeated prefix by itself, and earlier turns are never rewritten.
            return self._client.chat.completions.with_raw_response.create(
                model=conversation.model,
                **self._token_limits,
                messages=_build_messages(conversation),
                tools=[
                    {
                        "type": "function",
                        "function": {
                            "name": tool.name,
                            "description": tool.description,
                            "parameters": tool.schema,
                        },
                    }
                    for tool in conversation.tools
                ],
            )

        return call_sdk(
            openai, self._client, conversation, _KEY_VARIABLE, send=send, read=_parse_reply
        )


def _build_messages(conversation: Conversation) -> list[Any]:
    messages: list[Any] = [
        {"role": "system", "content": conversation.system},
        {"role": "user", "content": conversation.prompt},
    ]
    for turn in conversation.turns:
        if turn.reply.native:
            messages.append(turn.reply.native)
        for result in turn.results:
            messages.append(
                {"role": "tool", "tool_call_id": result.call_id, "content": result.text}
            )
        if turn.feedback:
            messages.append({"role": "user", "content": turn.feedback})
    return messages


def _parse_reply(completion: Any) -> Reply:
    choice = completion["choices"][0]
    text, refusal, calls = map(choice["message"].get, ("content", "refusal", "tool_calls"))
    is_cut_off = choice.get("finish_reason") == "length"
    is_refused = choice.get("finish_reason") == "content_filter" or refusal
    native = {"role": "assistant", "content": text or ""} | ({"tool_calls": calls} if calls else {})
    usage = completion.get("usage")
    details = usage.get("prompt_tokens_details") if isinstance(usage, dict) else None
    cache_read, cache_written = (
        token_count(details, "cached_tokens"),
        token_count(details, "cache_write_tokens"),
    )
    return Reply(
        text=str(text or refusal or ""),
        tool_calls=tuple(map(_parse_tool_call, calls or ())),
        stop="cut_off" if is_cut_off else "refused" if is_refused else "finished",
        usage=Usage(
            calls=1,
            input_tokens=max(0, token_count(usage, "prompt_tokens") - cache_read - cache_written),
            output_tokens=token_count(usage, "completion_tokens"),
            cache_read_tokens=cache_read,
            cache_write_tokens=cache_written,
        ),
        native=native if (calls or text) and not is_cut_off else None,
    )


def _parse_tool_call(call: Any) -> ToolCall:
    function = call["function"]
    return ToolCall(
        id=call.get("id"), name=str(function["name"]), arguments=function.get("arguments")
    )
