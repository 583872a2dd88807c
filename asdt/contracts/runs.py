"""What a run is asked to do, and what it reports."""

from typing import Literal, Protocol

from attrs import field, frozen

from asdt.contracts.artifacts import Artifact, Usage
from asdt.contracts.specialists import Complexity, StepKind

Status = Literal["running", "completed", "unverified", "partial", "blocked", "failed"]
Outcome = Literal["ran", "reused", "skipped", "failed"]
EventKind = Literal["step_started", "tool_called", "rejected", "validating", "step_ended"]


@frozen(kw_only=True)
class RunOptions:
    specialist: str
    complexity: Complexity
    mode: str | None = None
    steps: tuple[str, ...] | None = None
    until: str | None = None
    tdd: bool = False
    fresh: bool = False


@frozen(kw_only=True)
class StepResult:
    specialist: str
    name: str
    kind: StepKind
    outcome: Outcome
    topic_key: str = ""  # of the artifact that it left, if any
    detail: str = ""  # why it failed, was skipped or ran again
    open_items: tuple[str, ...] = ()
    usage: Usage = Usage()
    status: Status = "completed"  # the best that the run can now end as


@frozen(kw_only=True)
class RunResult:
    status: Status
    change: str
    open_items: list[str]
    steps: list[StepResult]
    artifacts: dict[str, Artifact] = field(repr=False)
    usage: Usage
    complexity: Complexity
    hints: list[str]  # what a person could do next


@frozen(kw_only=True)
class Event:
    kind: EventKind
    change: str
    specialist: str
    step: str
    detail: str = ""
    result: StepResult | None = None  # with "step_ended"


class Observer(Protocol):
    def __call__(self, event: Event, /) -> object: ...
