"""Keeps a conversation's history in a form that strict servers accept, whatever the model sent."""

import json
import re
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from asdt.contracts.providers import Conversation, ToolCall, ToolResult
from asdt.contracts.text import digest


def earlier_turns(
    conversation: Conversation, api: str
) -> Iterator[tuple[list[Any], tuple[ToolResult, ...], str]]:
    """Yield each turn as the model's messages in this API's form, the results and the feedback.

    Neither side of a turn is ever empty, since many chat templates insist that the roles alternate.
    """
    for turn in conversation.turns:
        results = tuple(evolve(r, text=r.text or "(no output)") for r in turn.results)
        messages = turn.reply.native.get(api) if isinstance(turn.reply.native, dict) else None
        if messages:
            yield messages, results, turn.feedback or ("" if results else "Go on.")
        else:  # the reply was empty or cut off, or it came through another API
            feedback = "\n\n".join(filter(None, [*(r.text for r in results), turn.feedback]))
            yield [{"role": "assistant", "content": "(not shown)"}], (), feedback or "Go on."


def valid_calls(conversation: Conversation, sent: list[tuple[Any, Any, Any]]) -> list[ToolCall]:
    """Turn each (id, name, arguments) into a call whose id is unique and whose name is legal."""
    used = {call.id for turn in conversation.turns for call in turn.reply.tool_calls}
    calls = []
    for call_id, name, arguments in sent:
        is_usable = isinstance(call_id, str) and call_id.strip() and call_id not in used
        # Mistral takes only nine letters or digits.
        used.add(call_id := call_id if is_usable else digest(str(len(used)))[:9])
        # Some servers leave the template's own tokens in the name.
        name = str(name or "").strip().removeprefix("functions.").partition("<|")[0]
        name = re.sub(r"[^\w-]", "_", name, flags=re.ASCII)[:64] or "unnamed"
        calls.append(ToolCall(id=call_id, name=name, arguments=_parsed(arguments)))
    return calls


def replayed_arguments(call: ToolCall) -> dict[str, Any]:
    """Return the arguments for the history: servers parse those, and refuse any but an object."""
    return call.arguments if isinstance(call.arguments, dict) else {}


def _parsed(arguments: Any) -> Any:
    """Decode arguments that came as JSON text, even twice over. Broken text stays as it is."""
    value = arguments
    try:
        for _ in range(2):
            if isinstance(value, str):
                value = json.loads(value, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return arguments
    return value
