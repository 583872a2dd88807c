"""What a model is given, and the interface to a provider, which calls a model."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, Protocol

from attrs import field, frozen

from asdt.contracts.artifacts import Usage
from asdt.contracts.specialists import Tier

SUBMIT_TOOL = "submit"


@frozen(kw_only=True)
class Tool:
    """A tool that the model may call, with the JSON Schema of its arguments."""

    name: str
    description: str
    schema: dict[str, Any]


@frozen(kw_only=True)
class Brief:
    """A prompt, the JSON Schema of its answer and the tools that the model may use.

    With several `steps`, the answer has each one's payload under its name, and `step` is the first.
    """

    id: str
    specialist: str
    step: str
    prompt: str = field(repr=False)
    schema: dict[str, Any] = field(repr=False)
    tools: tuple[Tool, ...] = field(repr=False)
    writes: bool = False
    tier: Tier = "default"
    steps: tuple[str, ...] = ()  # every step that it answers
    is_second_look: bool = False  # whoever answers it should not have seen the first answer
    is_hidden_from_builder: bool = False  # whoever answers it should not write the code


@frozen(kw_only=True)
class ToolCall:
    name: str
    arguments: Any  # as the model sent them, which may be any JSON or broken text
    id: str = ""


@frozen(kw_only=True)
class ToolResult:
    """The output of one tool call, or the reason that the call failed."""

    call_id: str
    text: str
    is_error: bool = False


@frozen(kw_only=True)
class Reply:
    """One answer from a model: tool calls, or text that holds the payload."""

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    usage: Usage = Usage(calls=1)
    stop: Literal["finished", "cut_off", "refused"] = "finished"
    native: Any = field(default=None, repr=False)  # the provider's own form, for later turns


@frozen(kw_only=True)
class Turn:
    """An earlier reply and asdt's response: one result for each call, or else feedback."""

    reply: Reply
    results: tuple[ToolResult, ...] = ()
    feedback: str = ""


@frozen(kw_only=True)
class Conversation:
    """A step so far. `prompt` and `tools` are the brief's, plus the means to submit a payload."""

    brief: Brief
    model: str
    system: str
    prompt: str
    tools: tuple[Tool, ...]
    turns: tuple[Turn, ...]
    root: Path
    seconds_left: float | None = None  # raise `ProviderTimeout` after this long
    environment: Mapping[str, str] = field(factory=dict)  # to add for a program started in `root`
    report: Callable[[str], object] = lambda _: None  # shows one line of progress
    on_text: Callable[[str], object] = lambda _: None  # takes each piece of text as it arrives
    cancelled: threading.Event = field(factory=threading.Event, eq=False)  # once set, stop


@frozen(kw_only=True)
class Models:
    """The model behind each tier. A step that one model answered is not reused for another."""

    default: str
    fast: str | None = None
    strong: str | None = None

    def for_tier(self, tier: Tier) -> str:
        return {"fast": self.fast, "strong": self.strong}.get(tier) or self.default


class Provider(Protocol):
    """Calls a model. A provider that reads or edits files itself sets `has_own_tools = True`."""

    @property
    def models(self) -> Models: ...

    def reply(self, conversation: Conversation) -> Reply:
        """Get the model's next reply, or raise `ProviderError`."""
