"""What a run is asked to do, and what it reports."""

from collections.abc import Awaitable, Mapping
from typing import Any, Literal, Protocol

from attrs import field, frozen

from asdt.contracts.artifacts import Artifact, Payload, Usage, topic_key_of
from asdt.contracts.errors import UsageError
from asdt.contracts.proofs import Proof
from asdt.contracts.providers import Brief
from asdt.contracts.specialists import Complexity, StepKind, StepRole
from asdt.contracts.stops import Stop

Status = Literal["running", "completed", "unverified", "partial", "blocked", "failed"]
SUCCEEDED: tuple[Status, ...] = ("completed", "unverified")
StepOutcome = Literal["ran", "reused", "skipped", "failed"]
EventKind = Literal[
    "step_started", "tool_called", "rejected", "validating", "step_ended", "notice", "text"
]


@frozen(kw_only=True)
class DiffPiece:
    """As much of a diff as one reviewer's brief shows. A small diff is one piece."""

    text: str
    files: tuple[str, ...]
    number: int = 1
    count: int = 1


@frozen(kw_only=True)
class RunOptions:
    """Selects one specialist's steps for a run."""

    specialist: str
    complexity: Complexity
    mode: str | None = None
    steps: tuple[str, ...] | None = None
    until: str | None = None
    since: str | None = None  # a commit
    tdd: bool = False
    fresh: bool = False
    # For a delivery's phases that share a brief: its name, and the inputs that this phase adds.
    brief: str = ""
    reads: tuple[str, ...] = ()


@frozen(kw_only=True)
class StepResult:
    specialist: str
    name: str
    kind: StepKind
    outcome: StepOutcome
    topic_key: str = ""  # of the artifact that the step stored or reused, if any
    detail: str = ""  # why it failed, was skipped or ran again
    open_items: tuple[str, ...] = ()
    usage: Usage = Usage()
    status: Status = "completed"  # the best status that the run can still end with
    stops: tuple[Stop, ...] = ()
    missing_inputs: tuple[str, ...] = ()  # topic keys, each with a line in `open_items`
    role: StepRole = ""


@frozen(kw_only=True)
class RunResult:
    status: Status
    change: str
    open_items: list[str]
    steps: list[StepResult]
    artifacts: dict[str, Artifact] = field(repr=False)
    usage: Usage
    complexity: Complexity
    hints: list[str]  # what the user could do next
    # For a task, a plan or a delivery:
    branch: str | None = None
    worktree: str | None = None
    commits: list[str] = field(factory=list)
    stops: list[Stop] = field(factory=list)  # why it is blocked, failed or partial
    document: str = field(default="", repr=False)  # the answer as Markdown; empty for an operation
    proof: Proof | None = None  # None if nothing was to be changed
    pull_request: str | None = None  # its address

    def payload(self, kind: type[Payload]) -> Payload:
        """Return the payload of a type's topic, or raise `UsageError` if the run has none."""
        if (topic_key := topic_key_of(kind)) not in self.artifacts:
            stored = ", ".join(self.artifacts) or "nothing"
            raise UsageError(f"the run is {self.status}, with no {topic_key}; it stored {stored}")
        return self.artifacts[topic_key].payload_as(kind)


def is_document(step: StepResult) -> bool:
    """Return whether the step gave a document that a model wrote."""
    return step.role == "document" and step.outcome in ("ran", "reused")


def conclusions(result: RunResult) -> list[Artifact]:
    """Return each specialist's last typed payload, and the artifacts that changed files."""
    usable = {key: each for key, each in result.artifacts.items() if each.kind != "rejected"}
    last_keys = {
        step.specialist: step.topic_key
        for step in result.steps
        if step.topic_key in usable and not step.role
    }
    return [
        artifact
        for key, artifact in usable.items()
        if key in last_keys.values() or artifact.provenance.wrote
    ]


@frozen(kw_only=True)
class PlanResult(RunResult):
    """The result of a plan. Each task's artifacts are in that task's own result."""

    tasks: dict[str, RunResult] = field(factory=dict, repr=False)  # by the task's name


@frozen(kw_only=True)
class Event:
    """Something that has happened. `on_event` and plugins get every kind but "text"."""

    kind: EventKind
    change: str
    specialist: str = ""  # neither is set in a notice about the work as a whole
    step: str = ""
    detail: str = ""
    result: StepResult | None = None  # with "step_ended"


class Observer(Protocol):
    def __call__(self, event: Event, /) -> object: ...


@frozen(kw_only=True)
class Question:
    """A request for the user's approval."""

    change: str
    text: str
    detail: str = ""  # a diff, or whatever else the user should read first


class Approver(Protocol):
    def __call__(self, question: Question, /) -> bool: ...


class AsyncApprover(Protocol):
    def __call__(self, question: Question, /) -> Awaitable[bool]: ...


class Run(Protocol):
    """Take briefs from `next_step` until it returns None, and `submit` a payload for each."""

    @property
    def result(self) -> RunResult:
        """The result of the run so far."""

    def next_step(self) -> Brief | None:
        """Run until a brief is open, and return the brief. Return None once the run has stopped."""

    def call_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> str:
        """Call one of the open brief's tools. A refusal comes back as text that starts "Error:"."""

    def submit(self, brief: Brief | str, payload: object) -> Artifact:
        """Store the payload (data, or text that holds JSON) for a brief or a brief's id.

        Return the artifact of `Brief.step`. Those of the brief's other steps are in `result`.
        """
