"""OpenAI's Responses protocol. Nothing is stored on the server, so each request has it all."""

import json
from collections.abc import Iterable
from typing import Any, Literal

from asdt.contracts.providers import Conversation, Reply, ToolCall
from asdt.providers.history import earlier_turns, replayed_arguments, valid_calls
from asdt.providers.sdk import Api, openai_usage
from asdt.providers.server_errors import ServerFailure
from asdt.providers.streams import IncompleteReply

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")


def _request(
    conversation: Conversation, max_tokens: int | None, refused: frozenset[str]
) -> dict[str, Any]:
    items: list[Any] = [{"role": "user", "content": conversation.prompt}]
    for said, results, feedback in earlier_turns(conversation, "responses"):
        items += said
        items += [
            {"type": "function_call_output", "call_id": result.call_id, "output": result.text}
            for result in results
        ]
        if not results:
            items.append({"role": "user", "content": feedback})
        elif feedback:  # a user's message would make the server drop the reasoning before it
            items[-1]["output"] += f"\n\n{feedback}"
    body = {
        "model": conversation.model,
        "instructions": conversation.system,
        "input": items,
        # Strict mode, which is the default, makes every optional argument a required one.
        "tools": [
            {
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.schema,
                "strict": False,
            }
            for tool in conversation.tools
        ],
        "max_output_tokens": max_tokens,
        "include": ["reasoning.encrypted_content"],
        "stream": True,
    }
    return {k: v for k, v in body.items() if v and k not in refused} | {"store": False}


def _read(events: Iterable[dict[str, Any]], conversation: Conversation) -> Reply:
    response, finished_items = None, []
    for event in events:
        if event.get("type") == "response.output_item.done":
            finished_items.append(event["item"])
        elif event.get("type") in _LAST_EVENTS:
            response = event["response"]
        elif "type" not in event:  # the server did not stream
            response = event
    if response is None:
        raise IncompleteReply
    if response.get("error") or response.get("status") in ("failed", "cancelled"):
        raise ServerFailure(response.get("error") or response["status"])
    items = response.get("output") or finished_items
    parts = [part for item in items if item["type"] == "message" for part in item["content"]]
    text = "\n".join(part["text"] for part in parts if part["type"] == "output_text")
    refusal = "\n".join(part["refusal"] for part in parts if part["type"] == "refusal")
    stop: Literal["finished", "cut_off", "refused"] = "finished"
    if refusal or (response.get("incomplete_details") or {}).get("reason") == "content_filter":
        stop, text = "refused", refusal or "the server's filter said content_filter"
    elif response.get("status") == "incomplete":
        stop = "cut_off"
    sent = [item for item in items if item["type"] == "function_call"]
    calls = valid_calls(
        conversation, [(item.get("call_id"), item["name"], item.get("arguments")) for item in sent]
    )
    is_replayed = stop == "finished" and (calls or text.strip())
    return Reply(
        text=text,
        tool_calls=tuple(calls),
        stop=stop,
        usage=openai_usage(
            response.get("usage"), "input_tokens", "output_tokens", response.get("model")
        ),
        native={"responses": _for_history(items, calls)} if is_replayed else None,
    )


def _for_history(items: list[dict[str, Any]], calls: list[ToolCall]) -> list[dict[str, Any]]:
    history, remaining_calls = [], iter(calls)
    for item in items:
        kept = {key: value for key, value in item.items() if value is not None}
        if item["type"] == "function_call":
            call = next(remaining_calls)
            arguments = json.dumps(replayed_arguments(call), ensure_ascii=False)
            kept |= {"call_id": call.id, "name": call.name, "arguments": arguments}
        history.append(kept)
    # The server would look an empty reasoning item up by its id, and has not stored it. It pairs
    # the items after one with it by their ids, so those go too.
    if any(
        _is_reasoning(i) and not (i.get("encrypted_content") or i.get("content")) for i in items
    ):
        others = (item for item in history if not _is_reasoning(item))
        return [{key: value for key, value in item.items() if key != "id"} for item in others]
    while _is_reasoning(history[-1]):  # refused unless something follows it
        history.pop()
    return history


def _is_reasoning(item: dict[str, Any]) -> bool:
    return bool(item["type"] == "reasoning")


RESPONSES = Api(
    path="/responses", request=_request, read=_read, optional_fields=("stream", "include")
)
