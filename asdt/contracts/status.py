"""A change's status and timeline, and suggestions of what to do next."""

from typing import Literal

from attrs import field, frozen

from asdt.contracts.artifacts import Usage, now
from asdt.contracts.runs import RunOptions, Status, StepOutcome
from asdt.contracts.stops import Stop

# The topic keys that asdt itself stores in a delivery or a review.
SPEC_TOPIC = "delivery/spec"
PROGRESS_TOPIC = "delivery/progress"
QA_REPORT_TOPIC = "delivery/qa-report"

WorkKind = Literal["run", "task", "plan", "delivery", "review"]
# For a running change: a process works on it, a brief waits for an answer, or neither.
Activity = Literal["", "working", "waiting", "stopped"]


@frozen(kw_only=True)
class ChangeStatus:
    change: str
    kind: WorkKind = "run"
    title: str = ""
    status: Literal[Status, "undone"] = "running"
    phase: str = ""
    source: str = ""  # the task's or plan's file
    source_hash: str = ""
    branch: str = ""
    worktree: str = ""  # its name; empty for work in the user's own checkout
    merged_into: str = ""  # the worktree of the plan that took its commits
    commits: tuple[str, ...] = ()
    spec: str = ""  # "draft", "blocked", "approved" or "confirmed", in a delivery
    qa: str = ""  # the review's verdict
    verified: int = 0  # how many of its subtasks, or of its plan's tasks
    total: int = 0
    usage: Usage = Usage()
    blockers: tuple[str, ...] = ()  # the texts of its stops, if it is blocked or has failed
    updated_at: str = field(factory=now)
    stops: tuple[Stop, ...] = ()
    run_options: tuple[RunOptions, ...] = ()  # of the latest run, if `kind` is "run"


@frozen(kw_only=True)
class ChangeOverview(ChangeStatus):
    # Found when the status is read, and not stored. Empty if the change has ended or asdt cannot
    # tell.
    activity: Activity = ""


@frozen(kw_only=True)
class TimelineEntry:
    """One ended step, in a change's timeline."""

    step: str  # as "<specialist>/<step>"
    outcome: StepOutcome
    topic_key: str = ""
    detail: str = ""
    usage: Usage = Usage()
    seconds: float = 0
    at: str = field(factory=now)


@frozen(kw_only=True)
class Suggestion:
    command: str  # quoted for a shell; words in capitals are for the user to replace
    reason: str
    confidence: float  # from 0 to 1: a rank, and not a measured probability
    change: str = ""
    wave: tuple[str, ...] = ()  # the tasks or subtasks that are ready, and independent
