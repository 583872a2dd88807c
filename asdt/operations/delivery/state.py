"""All that a delivery has finished, saved as it goes so that any process can carry it on."""

from typing import Any, Literal

from attrs import field, frozen

from asdt.contracts.assignments import Check
from asdt.contracts.findings import Severity
from asdt.contracts.runs import StepResult
from asdt.contracts.specialists import Complexity

Verdict = Literal["", "APPROVED", "NEEDS_REVISION", "BLOCKED"]
SubtaskState = Literal["pending", "verified", "unverified", "blocked"]


@frozen(kw_only=True)
class Subtask:
    id: str
    title: str
    goal: str = ""
    files: tuple[str, ...] = ()  # with none, any file may change
    depends: tuple[str, ...] = ()
    criteria: tuple[str, ...] = ()
    check: Check = field(factory=Check)
    wave: int = 1

    @property
    def part(self) -> str:
        return self.id.lower()


@frozen(kw_only=True)
class SpecState:
    done: tuple[str, ...] = ()
    due: tuple[str, ...] = ()  # phases that come again, before any that is not done
    spec: dict[str, Any] = field(factory=dict)
    faults: tuple[str, ...] = ()  # those that block, in the latest critique
    doubts: tuple[str, ...] = ()  # all that it found, while the spec is the one that it read
    rounds: int = 0
    rounds_from: int = 0  # a person's note gives the limit of rounds anew
    subtasks: tuple[Subtask, ...] = ()
    plan_faults: tuple[str, ...] = ()
    plan_tries: int = 0


@frozen(kw_only=True)
class FailedApproach:
    summary: str
    error: str
    ending: str


@frozen(kw_only=True)
class SubtaskProgress:
    """Of a subtask or a fix."""

    state: SubtaskState = "pending"
    checkpoint: str = ""
    counts_from: int = 0
    approaches: tuple[FailedApproach, ...] = ()
    attempts_seen: int = 0  # when the latest of those was given up
    given_up: int = 0  # since a person last gave guidance
    due: tuple[Literal["second opinion", "rollback", "escalation"], ...] = ()
    is_escalated: bool = False
    advice: dict[str, str] = field(factory=dict)  # sections of the next brief, by title
    wanted_files: tuple[str, ...] = ()
    deviations: tuple[str, ...] = ()  # from the spec or the plan, by the builder's own account
    self_critique: str = ""


@frozen(kw_only=True)
class ReviewFinding:
    """A finding in one part of a review. One about an exit code has no place."""

    title: str
    severity: Severity
    part: str
    file: str = ""
    line: int = 0
    evidence: str = ""
    mend: str = ""
    by: str = ""
    is_fact: bool = False  # an exit code, which nobody's opinion outweighs


@frozen(kw_only=True)
class CheckResults:
    """What tools found in one round, before any model is asked."""

    files: tuple[str, ...] = ()
    findings: tuple[ReviewFinding, ...] = ()
    checked_by: dict[str, tuple[str, ...]] = field(factory=dict)  # for each part that applies
    gaps: tuple[str, ...] = ()  # what could not be checked
    excused: tuple[str, ...] = ()  # the checks whose failure a person has accepted


@frozen(kw_only=True)
class ReviewState:
    rounds: int = 0
    rounds_from: int = 0
    evidence: CheckResults | None = None  # of the round under way
    opinions: tuple[str, ...] = ()  # the topic keys that its reviewers have stored so far
    commit: str = ""  # that the verdict is about
    verdict: Verdict = ""
    reasons: tuple[str, ...] = ()
    requests: tuple[ReviewFinding, ...] = ()  # the findings that must be mended
    remarks: tuple[str, ...] = ()
    advice: str = ""
    fixes: int = 0
    fixed_from: str = ""  # the commit that the latest fix began on
    due: Literal["", "fix", "escalation"] = ""


@frozen(kw_only=True)
class Invocation:
    """The caller's latest command. What it brings is used once, however often it is entered."""

    began: str = ""
    note: str = ""  # until a step has taken it
    last_note: str = ""
    is_fresh: bool = False
    approves_in_advance: bool = False
    has_stopped: bool = False


@frozen(kw_only=True)
class DeliveryState:
    request: str
    complexity: Complexity = "standard"
    is_complexity_given: bool = False
    routed: tuple[str, ...] = ()
    scores: str = ""
    base: str = ""  # the commit that the diff is from
    validated: str = ""  # a commit on which every check that can run has passed
    is_merged: bool = False
    call: Invocation = field(factory=Invocation)
    steps: tuple[StepResult, ...] = ()
    remarks: tuple[str, ...] = ()
    specifying: SpecState = field(factory=SpecState)
    progress: dict[str, SubtaskProgress] = field(factory=dict)  # by part
    reviewing: ReviewState = field(factory=ReviewState)
