"""Where a change stands, in one small record."""

from typing import Literal

from attrs import field, frozen

from asdt.contracts.artifacts import Usage, now
from asdt.contracts.runs import Status, StepOutcome

# What code itself stores in a delivery or a review.
SPEC_TOPIC, PROGRESS_TOPIC, QA_REPORT_TOPIC = (
    "delivery/spec",
    "delivery/progress",
    "delivery/qa-report",
)


@frozen(kw_only=True)
class ChangeStatus:
    change: str
    kind: Literal["run", "task", "plan", "delivery", "review"] = "run"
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
    blockers: tuple[str, ...] = ()
    updated_at: str = field(factory=now)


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
