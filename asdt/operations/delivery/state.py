"""A delivery's progress, saved after each stage so that any process can continue it.

These records are stored, so their fields keep their names. The texts in them go into later briefs
and into approval keys.
"""

from typing import Any, Literal

from attrs import field, frozen

from asdt.contracts.assignments import Check
from asdt.contracts.findings import Severity
from asdt.contracts.proofs import Proof
from asdt.contracts.runs import StepResult
from asdt.contracts.specialists import Complexity

Verdict = Literal["", "APPROVED", "NEEDS_REVISION", "BLOCKED"]
# "verified" is only about its check. The user is shown "unproven" until the change is proven too.
SubtaskState = Literal["pending", "verified", "unverified", "blocked"]
RecoveryAction = Literal["second opinion", "rollback", "escalation"]


@frozen(kw_only=True)
class Subtask:
    id: str
    title: str
    goal: str = ""
    files: tuple[str, ...] = ()  # patterns; with none, any file may change
    depends: tuple[str, ...] = ()  # subtask ids
    criteria: tuple[str, ...] = ()  # ids of the spec's acceptance criteria
    check: Check = field(factory=Check)
    wave: int = 1

    @property
    def part(self) -> str:
        """The key that this subtask's progress and attempts are stored under."""
        return self.id.lower()


@frozen(kw_only=True)
class SpecState:
    done: tuple[str, ...] = ()  # the phases that have run
    due: tuple[str, ...] = ()  # phases to run again, before any that has not run yet
    spec: dict[str, Any] = field(factory=dict)
    faults: tuple[str, ...] = ()  # the blocking faults of the latest critique
    doubts: tuple[str, ...] = ()  # all of that critique's faults, until the spec changes
    rounds: int = 0  # of critique
    rounds_from: int = 0  # the limit counts from this round; the user's note resets it
    subtasks: tuple[Subtask, ...] = ()
    plan_faults: tuple[str, ...] = ()  # why the latest plan was refused
    plan_tries: int = 0  # how many plans have been refused


@frozen(kw_only=True)
class FailedApproach:
    summary: str
    error: str
    ending: str  # why the approach was abandoned


@frozen(kw_only=True)
class SubtaskProgress:
    """The progress of a subtask, or of a fix that a review asked for."""

    state: SubtaskState = "pending"
    checkpoint: str = ""  # the commit that the work began on, and that a rollback returns to
    counts_from: int = 0  # limits count from this attempt; the user's note resets it
    approaches: tuple[FailedApproach, ...] = ()
    attempts_seen: int = 0  # the number of attempts when the latest approach was abandoned
    given_up: int = 0  # approaches abandoned since the user's latest note
    due: tuple[RecoveryAction, ...] = ()  # to do before the next approach
    is_escalated: bool = False
    advice: dict[str, str] = field(factory=dict)  # sections of the next brief, by title
    wanted_files: tuple[str, ...] = ()  # files that the escalation's advice needs to change
    deviations: tuple[str, ...] = ()  # from the spec or the plan, as the builder reports them
    self_critique: str = ""


@frozen(kw_only=True)
class ReviewFinding:
    """A finding in one part of a review. A failed command has no file or line."""

    title: str
    severity: Severity
    part: str
    file: str = ""
    line: int = 0
    evidence: str = ""
    mend: str = ""  # the suggested fix
    by: str = ""  # the check, tool or reviewer that reported it
    is_fact: bool = False  # a failed command, which neither a model nor --approve can overrule


@frozen(kw_only=True)
class ReviewCheckResults:
    """What the checks and tools found in one round of review, before any model is asked."""

    files: tuple[str, ...] = ()  # the changed files
    findings: tuple[ReviewFinding, ...] = ()
    checked_by: dict[str, tuple[str, ...]] = field(factory=dict)  # by part, if the part applies
    gaps: tuple[str, ...] = ()  # what could not be checked
    failed_tools: dict[str, str] = field(factory=dict)  # the cause, by the tool's name
    without_findings: tuple[str, ...] = ()  # the tools whose payload has no place for findings
    excused: tuple[str, ...] = ()  # the checks whose failure the user has accepted
    ran_no_tests: bool = False  # there is no test command, or it found no test


@frozen(kw_only=True)
class ReviewState:
    rounds: int = 0
    rounds_from: int = 0  # the limit counts from this round; the user's note resets it
    evidence: ReviewCheckResults | None = None  # set only while a round is in progress
    began_on: str = ""  # a hash of the commit and the files that the evidence is about
    opinions: tuple[str, ...] = ()  # topic keys of that round's reviewers' answers so far
    # The current reviewer's answers so far: a topic key and a revision, by the piece's hash.
    pieces: dict[str, tuple[str, int]] = field(factory=dict)
    left_out: dict[str, str] = field(factory=dict)  # why no reviewer was shown a file, by path
    commit: str = ""  # the commit that the verdict is about
    verdict: Verdict = ""
    reasons: tuple[str, ...] = ()  # why the verdict is not APPROVED
    requests: tuple[ReviewFinding, ...] = ()  # the findings that must be fixed
    remarks: tuple[str, ...] = ()  # open items: what could not be checked or decided
    is_incomplete: bool = False  # it is blocked only because something was not checked
    decided_nothing: bool = False  # the reviewers could not tell whether any criterion is met
    advice: str = ""  # from the escalation after a BLOCKED verdict
    fixes: int = 0
    fixed_from: str = ""  # the commit that the latest fix began on
    due: Literal["", "fix", "escalation"] = ""  # what comes before the next round


@frozen(kw_only=True)
class FeedbackItem:
    """A thread, a review or a failed check on the pull request, until its answer is posted."""

    key: str  # hidden in the answer
    text: str  # what the builder is shown
    words: str = ""  # the start of the latest comment; a check has none
    thread: str = ""
    heading: str = ""  # says what an answer outside a thread is about
    part: str = ""
    answer: str = ""


@frozen(kw_only=True)
class Invocation:
    """The user's latest command. Its options apply once, however often the delivery resumes."""

    began: str = ""  # `Operation.began`, which identifies the command
    note: str = ""  # cleared once a model step has been given it
    last_note: str = ""
    is_fresh: bool = False
    approves_in_advance: bool = False  # --approve was given while nothing was waiting for it
    has_stopped: bool = False  # the command has returned a result
    pr: bool = False  # this and `feedback` are for the command that `asdt next` suggests
    feedback: bool = False


@frozen(kw_only=True)
class DeliveryState:
    request: str
    complexity: Complexity = "standard"
    is_complexity_given: bool = False
    routed: tuple[str, ...] = ()  # the specialists that the advisor chose
    scores: str = ""  # the advisor's assessment, as text for a brief
    base: str = ""  # the commit that the diff is from
    validated: str = ""  # a commit on which every check that can run has passed
    found_no_tests: bool = False  # the test commands passed there without running a test
    reproduced: str = ""  # a hash of the criteria that tests were written for
    cited: dict[str, str] = field(factory=dict)  # a reviewer's evidence, by criterion
    proof: Proof | None = None  # as in the latest result, with its criteria
    is_merged: bool = False
    call: Invocation = field(factory=Invocation)  # the latest command
    steps: tuple[StepResult, ...] = ()
    remarks: tuple[str, ...] = ()  # open items, reported whatever the outcome
    specifying: SpecState = field(factory=SpecState)  # the spec stage
    progress: dict[str, SubtaskProgress] = field(factory=dict)  # by `Subtask.part`, or "fix-N"
    reviewing: ReviewState = field(factory=ReviewState)  # the review stage
    pushed: str = ""  # the commit that the pull request was last seen at
    is_adopted: bool = False  # another clone specified and built it, so only its commits are known
    feedback: tuple[FeedbackItem, ...] = ()
    feedback_read: str = ""  # `Invocation.began` of the command that read it
