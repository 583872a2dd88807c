"""OpenAI's Chat Completions protocol, as the many servers that copy it really speak it."""

import json
from collections.abc import Iterable
from typing import Any, Literal

from asdt.contracts.providers import Conversation, Reply
from asdt.providers.history import earlier_turns, replayed_arguments, valid_calls
from asdt.providers.sdk import Api, openai_usage
from asdt.providers.server_errors import ServerFailure
from asdt.providers.streams import IncompleteReply

# Each server has its own name for reasoning. Many refuse a history without it, and others refuse
# any name but their own, so it goes back under the name that it came with.
_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_text", "reasoning_opaque")
_STOPS: dict[str, Literal["finished", "cut_off", "refused"]] = {
    "length": "cut_off",
    "max_tokens": "cut_off",
    "content_filter": "refused",
    "sensitive": "refused",
}
_FAILED_FINISHES = (
    *("error", "abort", "network_error", "insufficient_system_resource"),
    *("model_length", "model_context_window_exceeded"),
)


def _request(
    conversation: Conversation, max_tokens: int | None, refused: frozenset[str]
) -> dict[str, Any]:
    messages: list[Any] = [
        {"role": "system", "content": conversation.system},
        {"role": "user", "content": conversation.prompt},
    ]
    for said, results, feedback in earlier_turns(conversation, "chat"):
        messages += [{k: v for k, v in message.items() if k not in refused} for message in said]
        messages += [
            {"role": "tool", "tool_call_id": result.call_id, "content": result.text}
            for result in results
        ]
        if not results:
            messages.append({"role": "user", "content": feedback})
        elif feedback:  # Mistral's templates refuse a user's message after a tool's
            messages[-1]["content"] += f"\n\n{feedback}"
    # Compatible servers ignore or refuse the newer name, and OpenAI's models refuse the older.
    limit_name = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
    body = {
        "model": conversation.model,
        "messages": messages,
        "tools": [
            {
                "type": "function",
                "function": {"name": t.name, "description": t.description, "parameters": t.schema},
            }
            for t in conversation.tools
        ],
        limit_name: max_tokens,
        "stream": True,
        "stream_options": None if "stream" in refused else {"include_usage": True},
    }
    return {name: value for name, value in body.items() if value and name not in refused}


def _read(events: Iterable[dict[str, Any]], conversation: Conversation) -> Reply:
    message, usage, finish, model = _StreamedMessage(), None, None, None
    for event in events:
        model = event.get("model") or model
        usage = event.get("usage") or (event.get("x_groq") or {}).get("usage") or usage
        if event.get("type") == "done":
            finish = finish or "stop"
        for choice in event.get("choices") or ():
            if choice.get("error") or choice.get("finish_reason") in _FAILED_FINISHES:
                raise ServerFailure(choice.get("error") or choice["finish_reason"])
            is_whole = not choice.get("delta") and bool(choice.get("message"))
            if is_whole:
                message = _StreamedMessage()
            message.add(choice["message"] if is_whole else choice.get("delta") or {}, is_whole)
            usage = choice.get("usage") or usage
            finish = choice.get("finish_reason") or finish or ("stop" if is_whole else None)
    if not finish:
        raise IncompleteReply
    refusal = message.text("refusal")
    stop = _STOPS.get("content_filter" if refusal else str(finish), "finished")
    sent = [(call["id"], call["name"], call["arguments"]) for call in message.calls]
    calls = valid_calls(conversation, sent)
    native = message.for_history()
    if calls:
        native["tool_calls"] = [
            {
                **streamed["extra"],
                "id": call.id,
                "type": "function",
                "function": {
                    "name": call.name,
                    "arguments": json.dumps(replayed_arguments(call), ensure_ascii=False),
                },
            }
            for call, streamed in zip(calls, message.calls, strict=True)
        ]
    text = message.text("content")
    return Reply(
        text=refusal or f"the server's filter said {finish}" if stop == "refused" else text,
        tool_calls=tuple(calls),
        stop=stop,
        usage=openai_usage(usage, "prompt_tokens", "completion_tokens", model),
        native={"chat": [native]} if stop == "finished" and (calls or text.strip()) else None,
    )


class _StreamedMessage:
    """The model's message, put together from the pieces of a stream."""

    def __init__(self) -> None:
        self.calls: list[dict[str, Any]] = []
        self._texts: dict[str, list[str]] = {}
        self._details: list[dict[str, Any]] = []
        self._extra: dict[str, Any] = {}

    def add(self, delta: dict[str, Any], is_whole: bool) -> None:
        for name in ("content", "refusal", *_REASONING_FIELDS):
            if isinstance(delta.get(name), str):
                self._texts.setdefault(name, []).append(delta[name])
        if isinstance(delta.get("content"), list):  # Mistral's parts, some of which are thinking
            for part in delta["content"]:
                name = "thinking" if part.get("type") == "thinking" else "content"
                pieces = part["thinking"] if isinstance(part.get("thinking"), list) else [part]
                self._texts.setdefault(name, []).extend(p.get("text") or "" for p in pieces)
        for detail in delta.get("reasoning_details") or ():
            self._add_detail(detail, is_whole)
        if delta.get("extra_content"):
            self._extra["extra_content"] = delta["extra_content"]
        old_style = [{"function": delta["function_call"]}] if delta.get("function_call") else []
        for piece in delta.get("tool_calls") or old_style:
            self._add_call(piece, is_whole)

    def text(self, name: str) -> str:
        return "".join(self._texts.get(name, ()))

    def for_history(self) -> dict[str, Any]:
        content: Any = self.text("content")
        if thinking := self.text("thinking"):
            part = {"type": "thinking", "thinking": [{"type": "text", "text": thinking}]}
            content = [part, {"type": "text", "text": content}] if content else [part]
        return {
            "role": "assistant",
            "content": content,
            **{name: self.text(name) for name in _REASONING_FIELDS if name in self._texts},
            **({"reasoning_details": self._details} if self._details else {}),
            **self._extra,
        }

    def _add_detail(self, detail: dict[str, Any], is_whole: bool) -> None:
        """Join OpenRouter's pieces of reasoning: a signature is valid only for a whole block."""
        key = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(detail.get("type", ""))
        last = self._details[-1] if self._details and not is_whole else {}
        if key and all(last.get(name) == detail.get(name) for name in ("type", "index")):
            joined = (last.get(key) or "") + (detail.get(key) or "")
            last.update({name: value for name, value in detail.items() if value}, **{key: joined})
        else:
            self._details.append(dict(detail))

    def _add_call(self, piece: dict[str, Any], is_whole: bool) -> None:
        function = piece.get("function") or {}
        name, arguments = function.get("name"), function.get("arguments")
        call = None if is_whole else self._call_continued_by(piece, name, arguments)
        if call is None:
            call = {"index": piece.get("index"), "id": "", "name": "", "arguments": "", "extra": {}}
            self.calls.append(call)
        call["id"] = call["id"] or piece.get("id")
        if name and name != call["name"]:
            call["name"] += str(name)
        if isinstance(arguments, str) and isinstance(call["arguments"], str):
            # Some servers open with an empty object, and then send the real one.
            is_placeholder = call["arguments"] == "{}" and arguments.strip()
            call["arguments"] = arguments if is_placeholder else call["arguments"] + arguments
        elif arguments:  # already parsed
            call["arguments"] = arguments
        if piece.get("extra_content"):  # Gemini's signature of its thinking
            call["extra"]["extra_content"] = piece["extra_content"]

    def _call_continued_by(
        self, piece: dict[str, Any], name: object, arguments: object
    ) -> dict[str, Any] | None:
        """Find the call that a piece belongs to. Gemini gives no index, and Ollama the same one."""
        index = piece.get("index")
        call = next((c for c in reversed(self.calls) if index in (None, c["index"])), None)
        if not name:
            return call or (self.calls[-1] if self.calls and not piece.get("id") else None)
        if call and piece.get("id") and call["id"] and piece["id"] != call["id"]:
            return None
        starts_anew = call and (name != call["name"] or str(arguments).lstrip().startswith("{"))
        return None if call and starts_anew and _is_complete(call["arguments"]) else call


def _is_complete(arguments: object) -> bool:
    try:
        return not isinstance(arguments, str) or isinstance(json.loads(arguments), dict)
    except ValueError:
        return False


CHAT_COMPLETIONS = Api(
    path="/chat/completions",
    request=_request,
    read=_read,
    optional_fields=(
        *("stream", "stream_options", "max_tokens"),
        *(*_REASONING_FIELDS, "reasoning_details", "extra_content"),
    ),
)
