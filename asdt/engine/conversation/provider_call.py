"""Makes one call to any provider: prices and traces it, masks its text, and can cancel it."""

import json
import threading
from collections.abc import Mapping
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.errors import Cancelled
from asdt.contracts.providers import Conversation, Models, Provider, Reply, ToolCall
from asdt.contracts.runs import Event, Observer
from asdt.contracts.settings import Price
from asdt.engine.conversation.transcript import masked
from asdt.files.access import redact
from asdt.providers.prices import with_cost
from asdt.secrets.streaming import StreamMasker
from asdt.system.cancellation import POLL_SECONDS, Cancellation, start_thread
from asdt.system.tracing import Span, span

_CONVENTIONAL_NAMES = {
    "azure": "azure.ai.openai",
    "bedrock": "aws.bedrock",
    "foundry": "azure.ai.inference",
    "vertex": "gcp.vertex_ai",
}
_GRACE_SECONDS = 0.3  # for a cancelled provider to stop by itself


@frozen
class SupervisedProvider:
    """A provider, as one caller's work on one change uses it."""

    provider: Provider
    prices: Mapping[str, Price]
    change: str
    cancelled: threading.Event
    on_text: Observer | None

    @property
    def models(self) -> Models:
        return self.provider.models

    def reply(self, conversation: Conversation) -> Reply:
        if self.cancelled.is_set():
            raise Cancelled
        attributes = {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": _provider_name(self.provider),
            "gen_ai.request.model": conversation.model,
        }
        with span(f"chat {conversation.model}", attributes, "CLIENT") as traced:
            traced.set_change(self.change)
            _trace_request(traced, conversation)
            try:
                reply = self._streaming_text(evolve(conversation, cancelled=self.cancelled))
            except Exception:
                if self.cancelled.is_set():  # a provider may stop by raising anything
                    raise Cancelled from None
                raise
            usage = with_cost(reply.usage, conversation.model, self.provider, self.prices)
            _trace_reply(traced, reply := evolve(reply, usage=usage))
        return reply

    def _streaming_text(self, conversation: Conversation) -> Reply:
        if not (on_text := self.on_text):
            return self._until_cancelled(conversation)
        masker, brief, has_streamed = StreamMasker(), conversation.brief, False
        event = Event(kind="text", change=self.change, specialist=brief.specialist, step=brief.step)

        def show(text: str) -> None:
            if text and not self.cancelled.is_set():
                on_text(evolve(event, detail=text.encode(errors="replace").decode()))

        def add(piece: str) -> None:
            nonlocal has_streamed
            has_streamed |= bool(piece)
            show(masker.add(piece))

        reply = self._until_cancelled(evolve(conversation, on_text=add))
        # After an error the last word is dropped: half a secret cannot be recognised.
        show(masker.finish() if has_streamed else masked(reply.text))
        return reply

    def _until_cancelled(self, conversation: Conversation) -> Reply:
        """Ask in another thread, which is left behind if the provider ignores a cancellation."""
        # An agent is waited for, since it would go on editing files that nothing guards.
        is_agent = getattr(self.provider, "has_own_tools", False)
        if is_agent or not isinstance(self.cancelled, Cancellation):
            return self.provider.reply(conversation)
        outcome: list[Reply | BaseException] = []

        def ask() -> None:
            try:
                outcome.append(self.provider.reply(conversation))
            except BaseException as error:
                outcome.append(error)

        thread = start_thread(ask)
        try:
            while thread.is_alive() and not self.cancelled.is_set():
                thread.join(POLL_SECONDS)
        except KeyboardInterrupt:
            self.cancelled.set()
            raise
        thread.join(_GRACE_SECONDS)
        if isinstance(reply := outcome[0] if outcome else Cancelled(), BaseException):
            raise reply
        return reply


def masked_arguments(call: ToolCall) -> str:
    arguments = call.arguments
    return masked(arguments if isinstance(arguments, str) else json.dumps(arguments, default=str))


def _provider_name(provider: Provider) -> str:
    name = type(provider).__name__.removesuffix("Provider").lower()
    return _CONVENTIONAL_NAMES.get(name, name)


def _trace_request(traced: Span, conversation: Conversation) -> None:
    def messages() -> list[dict[str, Any]]:
        found = [{"role": "user", "parts": _text_parts(conversation.prompt)}]
        for turn in conversation.turns:
            results = [
                {"type": "tool_call_response", "id": each.call_id, "response": redact(each.text)}
                for each in turn.results
            ]
            found += [
                _assistant_message(turn.reply),
                {"role": "tool", "parts": results},
                {"role": "user", "parts": _text_parts(turn.feedback)},
            ]
        return [message for message in found if message["parts"]]

    traced.set_content("gen_ai.system_instructions", lambda: _text_parts(conversation.system))
    traced.set_content("gen_ai.input.messages", messages)


def _trace_reply(traced: Span, reply: Reply) -> None:
    usage, finished = reply.usage, "tool_call" if reply.tool_calls else "stop"
    reason = {"cut_off": "length", "refused": "content_filter"}.get(reply.stop, finished)
    cached = usage.cache_read_tokens + usage.cache_write_tokens
    traced.set(
        {
            "asdt.usage.cost": usage.cost,
            "gen_ai.response.model": next(iter(usage.models), None),
            "gen_ai.response.finish_reasons": [reason],
            "gen_ai.usage.input_tokens": usage.input_tokens + cached,
            "gen_ai.usage.output_tokens": usage.output_tokens,
            "gen_ai.usage.cache_read.input_tokens": usage.cache_read_tokens,
            "gen_ai.usage.cache_creation.input_tokens": usage.cache_write_tokens,
        }
    )
    traced.set_content(
        "gen_ai.output.messages", lambda: [_assistant_message(reply) | {"finish_reason": reason}]
    )


def _assistant_message(reply: Reply) -> dict[str, Any]:
    calls = [
        {"type": "tool_call", "id": call.id, "name": call.name, "arguments": masked_arguments(call)}
        for call in reply.tool_calls
    ]
    return {"role": "assistant", "parts": [*_text_parts(reply.text), *calls]}


def _text_parts(text: str) -> list[dict[str, Any]]:
    return [{"type": "text", "content": masked(text)}] if text else []
