"""Where a change stands, in one small record."""

from typing import Literal

from attrs import field, frozen

from asdt.contracts.artifacts import Usage, now
from asdt.contracts.runs import RunOptions, Status, StepOutcome
from asdt.contracts.stops import Stop

# MERGED: Where a change stands, in one small record.


# What code itself stores in a delivery or a review.
SPEC_TOPIC, PROGRESS_TOPIC, QA_REPORT_TOPIC = (
    "delivery/spec",
    "delivery/progress",
    "delivery/qa-report",
)


ChangeKind = Literal["run", "task", "plan", "delivery", "review"]


@frozen(kw_only=True)
class ChangeStatus:
    change: str
    kind: ChangeKind = "run"
    title: str = ""
    status: Literal[Status, "undone"] = "running"
    phase: str = ""
    source: str = ""  # the task's or plan's file
    source_hash: str = ""
    branch: str = ""
    worktree: str = ""  # its name; empty for work in the user's own checkout
    merged_into: str = ""  # the worktree of the plan that took its commits
    commits: tuple[str, ...] = ()
    spec: str = ""
    qa: str = ""
    verified: int = 0  # of its subtasks, or its plan's tasks
    total: int = 0
    usage: Usage = Usage()
    blockers: tuple[str, ...] = ()  # the texts of its stops, if it is blocked or has failed
    updated_at: str = field(factory=now)
    stops: tuple[Stop, ...] = ()
    run_options: tuple[RunOptions, ...] = ()  # of the latest run, if `kind` is "run"


@frozen(kw_only=True)
class TimelineEntry:
    """One step's ending, in a change's timeline."""

    step: str  # as "<specialist>/<step>"
    outcome: StepOutcome
    topic_key: str = ""
    detail: str = ""
    usage: Usage = Usage()
    seconds: float = 0
    at: str = field(factory=now)


# MERGED: A change's stored status, with what can only be told by looking now.


# Of a change that is running: a process has it, a brief awaits its answer, or neither.
Activity = Literal["", "working", "waiting", "stopped"]


@frozen(kw_only=True)
class ChangeOverview(ChangeStatus):
    activity: Activity = ""  # empty once it has ended, or where it cannot be told


# MERGED: Something to do now.


@frozen(kw_only=True)
class Suggestion:
    command: str  # quoted for a shell; words in capitals are for the person to replace
    reason: str
    confidence: float  # from 0 to 1: a rank, and not a measured probability
    change: str = ""
    wave: tuple[str, ...] = ()  # the tasks or subtasks that are ready, and independent
