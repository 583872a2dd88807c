"""What a caller asks a run to do, and the checks on those arguments."""

import threading
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Self

from attrs import field, frozen

from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.runs import (
    Approver,
    AsyncApprover,
    DiffPiece,
    Event,
    Observer,
    Question,
    RunOptions,
)
from asdt.contracts.specialists import COMPLEXITIES, COMPLEXITY_SYNONYMS, Complexity
from asdt.engine.budget import Budget
from asdt.files.access import redact
from asdt.system.cancellation import Cancellation

_MAX_TEXT_CHARACTERS = 50_000


@frozen(kw_only=True)
class Caller:
    """How the code that started some work follows it, answers its questions and cancels it."""

    on_event: Observer | None = None
    on_text: Observer | None = None
    approver: Approver | AsyncApprover | None = None
    cancelled: threading.Event = field(factory=threading.Event)
    ended_steps: list[Event] = field(factory=list)  # for the result, if the work is cancelled
    # Events and questions come from many threads, and no event may interrupt a question.
    lock: AbstractContextManager[object] = field(factory=threading.RLock)

    @classmethod
    def take_from(cls, options: dict[str, Any]) -> Self:
        """Build a caller from the keyword arguments of a call on `Team`, and remove those."""
        cancel, timeout = options.pop("cancel", None), options.pop("timeout", None)
        is_limited = cancel is not None or timeout is not None
        return cls(
            on_event=options.pop("on_event", None),
            on_text=options.pop("on_text", None),
            approver=options.pop("ask", None),
            cancelled=Cancellation(cancel, timeout) if is_limited else threading.Event(),
        )

    def ask(self, question: Question) -> bool:
        with self.lock:
            answer = self.approver(question) if self.approver else False
        if isinstance(answer, Awaitable):  # which would count as a yes
            getattr(answer, "close", lambda: None)()
            raise UsageError("`ask` is async; use asdt.AsyncTeam, or pass a plain function")
        return bool(answer)


@frozen(kw_only=True)
class RunRequest:
    """A caller's arguments, before they are checked."""

    specialists: Mapping[str, str | None]  # each id, with its mode
    is_route: bool = False
    # A delivery's phases that share a brief, in order. A specialist may have several.
    phases: tuple[RunOptions, ...] = ()
    request: str | None = None
    change: str | None = None
    complexity: str | None = None
    steps: Sequence[str] | None = None
    until: str | None = None
    since: str | None = None
    diff: DiffPiece | None = None
    note: str | None = None
    tdd: bool = False
    fresh: bool = False
    concurrency: int | None = None
    max_calls: int | None = None
    max_tokens: int | None = None
    max_cost: float | None = None
    approve: bool = False
    caller: Caller = field(factory=Caller)
    assignment: Assignment | None = None
    owner: str = ""  # the `Operation` that the run is part of, as JSON
    budget: Budget | None = None  # shared with other runs, in place of the limits above

    def run_options(self, default_complexity: Complexity) -> tuple[RunOptions, ...]:
        """Return the options for each specialist."""
        steps = [self.steps] if isinstance(self.steps, str) else self.steps
        return self.phases or tuple(
            RunOptions(
                specialist=id,
                complexity=checked_complexity(self.complexity) or default_complexity,
                mode=mode and mode.lower(),
                steps=None if steps is None else tuple(name.lower() for name in steps),
                until=self.until and self.until.lower(),
                since=self.since,
                tdd=self.tdd,
                fresh=self.fresh,
            )
            for id, mode in self.specialists.items()
        )


def checked_text(text: str | None, label: str) -> str:
    """Return a request or note with secrets masked, or raise if it is too long."""
    if len(text or "") > _MAX_TEXT_CHARACTERS:
        raise UsageError(
            f"the {label} is over the limit of {_MAX_TEXT_CHARACTERS:,} characters; put the "
            "detail in a file in the repository, and give the file's path"
        )
    return redact(text or "").strip()


def checked_request(text: str | None) -> str:
    if request := checked_text(text, "request"):
        return request
    raise UsageError("the request is empty; say what you want done")


def checked_complexity(name: str | None) -> Complexity | None:
    complexity = name and COMPLEXITY_SYNONYMS.get(name.lower(), name.lower())
    if complexity is not None and complexity not in COMPLEXITIES:
        raise UsageError(f"unknown complexity '{name}'; {suggest(complexity, COMPLEXITIES)}")
    return complexity
