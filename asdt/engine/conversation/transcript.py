"""What the model has said and been told in one step, and how many tokens that takes."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from attrs import Factory, define, evolve, frozen

from asdt.contracts.providers import Reply, ToolCall, Turn
from asdt.engine.briefs.prompt import Section
from asdt.files.access import redact

# Only for text that no server has counted yet. Code takes more tokens than prose does.
CHARACTERS_PER_CODE_TOKEN = 3

_JSON_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*+)"?')  # a reply may end inside one
_SHORTEST_SECRET = 12  # with its name
_HISTORY_LEAD = (
    "This step's conversation grew too long, or was interrupted. This is a shortened record of "
    "what you did, and your edits are still in the files. Read again whatever you need in full, "
    "and continue with real tool calls."
)


@frozen
class PastTurn:
    """A turn from before the conversation was restarted, as text."""

    action: str
    result: str

    @property
    def text(self) -> str:
        return f"You: {self.action}\nResult: {self.result}"


@frozen(kw_only=True)
class Opening:
    """The first message of a conversation. It never changes, so that servers can cache it."""

    brief: str
    summary: str = ""  # the model's own notes on the turns before `history`
    history: tuple[PastTurn, ...] = ()
    last_attempt: str = ""

    @property
    def text(self) -> str:
        sections = []
        if self.summary or self.history:
            record = "\n\n".join(
                filter(None, [self.summary, *(turn.text for turn in self.history)])
            )
            sections += [
                Section(title="Work so far", text=_HISTORY_LEAD),
                Section(title="The record", text=record, tag="history"),
            ]
        if self.last_attempt:
            sections.append(Section(title="The last attempt", text=self.last_attempt))
        return f"{self.brief}\n\n{''.join(section.render() for section in sections)}".rstrip()


@define
class StepTranscript:
    """An opening and the turns after it. Turns are only ever appended.

    Servers refuse a model's thinking once anything before it has changed. So a conversation is
    never edited: it is restarted, with its turns written into a new opening.
    """

    opening: Opening
    turns: list[Turn] = Factory(list)

    def restarted(self, last_attempt: str = "") -> "StepTranscript":
        history = (*self.opening.history, *map(as_past_turn, self.turns))
        last_attempt = last_attempt or self.opening.last_attempt
        return StepTranscript(evolve(self.opening, history=history, last_attempt=last_attempt))

    def estimate_tokens(self, other_characters: int) -> int:
        """Estimate the next request's size, from the server's latest count if it gave one.

        `other_characters` is the size of the system prompt and the tool definitions.
        """
        characters = 0
        for turn in reversed(self.turns):
            characters += len(_result_text(turn))
            usage = turn.reply.usage
            if counted := usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens:
                return counted + usage.output_tokens + characters // CHARACTERS_PER_CODE_TOKEN
            characters += len(describe_reply(turn.reply))
        return (characters + len(self.opening.text) + other_characters) // CHARACTERS_PER_CODE_TOKEN


def describe_reply(reply: Reply) -> str:
    return f"{reply.text}\n{describe_calls(reply.tool_calls)}".strip()


def describe_calls(calls: Iterable[ToolCall]) -> str:
    return "\n".join(
        f"{call.name} {json.dumps(call.arguments, ensure_ascii=False, default=str)}"
        for call in calls
    )


def masked(text: str) -> str:
    """Mask the secrets in a model's text, including those that JSON's escapes would hide."""

    def mask_string(found: re.Match[str]) -> str:
        with suppress(ValueError):
            value = json.loads(f'"{found[1]}"', strict=False)
            if len(value) > _SHORTEST_SECRET and (hidden := masked(value)) != value:
                return json.dumps(hidden, ensure_ascii=False)
        return found[0]

    return redact(_JSON_STRING.sub(mask_string, text))


def as_past_turn(turn: Turn) -> PastTurn:
    return PastTurn(masked(describe_reply(turn.reply)), redact(_result_text(turn)))


def _result_text(turn: Turn) -> str:
    return "\n".join(filter(None, [*(result.text for result in turn.results), turn.feedback]))
