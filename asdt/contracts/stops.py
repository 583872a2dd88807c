"""Why a piece of work stopped before it was complete.

A new kind needs its flags in operations/next_command.py, or else the same command is printed again.
It also needs a row in docs/runs.md.
"""

from collections.abc import Iterable
from typing import Literal

from attrs import frozen

StopKind = Literal[
    "needs_trust",  # the project's commands may not run until the user runs `asdt trust`
    "needs_model",
    "needs_confirmation",  # a delivery's spec and plan wait for --yes
    "needs_approval",  # something waits for --approve
    "question",  # the model, or asdt, has asked the user something
    "needs_guidance",  # more attempts of the same kind would not help, and a note might
    "no_edits",  # the work was meant to change files, and changed none
    "needs_manual_fix",  # the user must act outside asdt first, as with a merge conflict
    "budget",  # a limit on calls, tokens, cost, turns or time was reached
    "cancelled",  # by the program that started the work
    "error",  # a provider, probe or other part failed
    "detail",  # explains the other stops, and asks for nothing
]


@frozen
class Stop:
    """One reason why work stopped. Code decides by `kind`; the rest is for the user to read."""

    kind: StopKind
    reason: str
    advice: str = ""

    @property
    def text(self) -> str:
        return f"{self.reason}; {self.advice}" if self.advice else self.reason


def stop_texts(stops: Iterable[Stop]) -> tuple[str, ...]:
    return tuple(stop.text for stop in stops)
