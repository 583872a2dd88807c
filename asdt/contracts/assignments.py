"""What an operation gives a run (a scope, checks, what counts as done), and the attempts made."""

from typing import Any, Literal

from attrs import field, frozen

from asdt.contracts.artifacts import Usage, now
from asdt.contracts.proofs import Proof
from asdt.contracts.settings import Enforcement

PathClass = Literal["allowed", "ask before", "outside", "forbidden"]
CheckKind = Literal["validation", "command", "http", "browser", "manual"]
# The limit that ended a step's attempts, or "" if none did.
AttemptLimit = Literal["", "same error", "no progress", "failures", "iterations"]


@frozen(kw_only=True)
class Scope:
    """Which files a piece of work may change, as patterns from the root.

    An empty `allowed` permits every file that the other lists do not match.
    """

    allowed: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    ask_before: tuple[str, ...] = ()


@frozen(kw_only=True)
class Check:
    """A way to verify a piece of work, besides the project's validation."""

    kind: CheckKind = "validation"
    command: str = ""  # with "command"
    path: str = ""  # with "http" and "browser": on the project's own server, such as /login
    method: str = "GET"
    body: str = ""
    status: int = 200
    actions: tuple[str, ...] = ()  # with "browser": "click SELECTOR" or "fill SELECTOR = TEXT"
    expect: str = ""  # text in the response or page; with "manual", what the user checks


@frozen(kw_only=True)
class Assignment:
    """What a task, plan, delivery or review asks of one run."""

    title: str
    root: str = ""  # of the worktree; empty for the user's own checkout
    part: str = ""  # tells it apart from the change's other assignments, such as subtasks
    role: str = ""  # the project's own instructions for the specialist
    skills: tuple[str, ...] = ()
    context: dict[str, str] = field(factory=dict)  # extra sections of each brief, by title
    inputs: tuple[str, ...] = ()  # topic keys that each brief also gets, if they exist
    scope: Scope = field(factory=Scope)
    enforcement: Enforcement = "strict"
    protected: tuple[str, ...] = ()  # paths that no step may change, such as the task's file
    done_when: tuple[str, ...] = ()  # the Definition of Done
    checks: tuple[Check, ...] = ()
    must_write: bool = False  # an attempt fails if no file has changed
    commits: bool = False  # commit the edits that pass the gate
    is_validated_later: bool = False  # so the affected tests are enough, if they can be found
    wants_self_critique: bool = False
    # The index of the first attempt that counts towards `max_iterations`. None means this run's
    # first attempt.
    counts_from: int | None = None
    # These two end the attempts early, so that a delivery can try another way to recover.
    same_error_limit: int | None = None
    stall_seconds: float | None = None
    is_reproducing: bool = False  # it writes only tests, which must fail on the unchanged code
    base: str = ""  # the commit that the proof compares with; by default, what the steps found
    change_kind: str = ""  # as the spec or the task's file states it, such as "refactoring"

    @property
    def ends_the_work(self) -> bool:
        """Whether no later assignment follows, so that the change is to be proven now."""
        return not (self.is_reproducing or self.is_validated_later)


@frozen(kw_only=True)
class Attempt:
    """One try at a step that writes, and its result. The settings call this an iteration."""

    # "progress": files changed and only the Definition of Done is unmet. "waiting": for the user.
    outcome: Literal["passed", "progress", "failed", "waiting"]
    reason: str = ""  # the texts of its stops
    summary: str = ""  # as the model gave it
    error: str = ""  # the end of the failing output
    signature: str = ""  # equal for attempts that fail with the same error
    failures: int = 0  # failing tests or commands, plus unmet Definition of Done items
    failed_command: str = ""  # the first validation command or check that failed
    has_scope_violation: bool = False
    files: tuple[str, ...] = ()
    commit: str = ""
    seconds: float = 0  # the model's time, without validation
    at: str = field(factory=now)


@frozen
class HeldEdit:
    """An edit that waits for approval, as the file's states (see `file_state`) before and after."""

    before: str | None
    after: str | None
    waits_for: tuple[str, ...] = ()  # other paths in the same tool call that need approval


@frozen
class UnvalidatedReply:
    """A model's answer that the gate has not finished checking."""

    brief_id: str
    payload: dict[str, Any]
    usage: Usage


@frozen(kw_only=True)
class WrittenFile:
    """A test file that `reproduce` changed, with its content ids before and after."""

    path: str
    before: str | None
    after: str | None
    is_held_back: bool = False


@frozen
class CitedTest:
    criterion: str
    file: str
    name: str  # as it is written in the file


@frozen(kw_only=True)
class Reproduction:
    """The tests that were written from a spec, and how they did on the unchanged code."""

    files: tuple[WrittenFile, ...] = ()
    cases: tuple[CitedTest, ...] = ()
    has_excuse: bool = False  # the answer says that some criteria cannot be tested
    fails: bool = False
    failing: tuple[str, ...] = ()  # the ids of the tests that loaded and failed
    results: str = ""  # the content id of the whole results
    placed: dict[str, str] = field(factory=dict)  # each path that is in the tree, with its part

    @property
    def waiting(self) -> list[WrittenFile]:
        return [file for file in self.files if file.path not in self.placed]


@frozen(kw_only=True)
class WorkState:
    """The attempts, held edits and commits of one change, or of one part of a change."""

    attempts: tuple[Attempt, ...] = ()
    stop: AttemptLimit = ""  # the limit that the latest attempt reached; not a `Stop`
    # The failures of each command that failed before any edit. None until the commands have run.
    baseline: dict[str, tuple[str, ...]] | None = None
    baseline_tests: str = ""  # the content id of the list of tests that ran then
    failing_files: tuple[str, ...] = ()  # the test files that the latest attempt broke
    is_partly_validated: bool = False  # the latest attempt ran only the affected tests
    held: dict[str, HeldEdit] = field(factory=dict)  # by path
    remarks: tuple[str, ...] = ()  # warnings and approvals, which the user sees as open items
    commits: tuple[str, ...] = ()
    backed_up: tuple[str, ...] = ()  # files whose uncommitted lines were overwritten, and saved
    # Ignored code that an agent or a command has changed: each file's earlier content id, by path.
    changed_ignored: dict[str, str] = field(factory=dict)
    generated: tuple[str, ...] = ()  # a step's new files that were taken for build output
    # Settings that run code and changed during the work: each file's earlier state, by path.
    changed_settings: dict[str, str | None] = field(factory=dict)
    committing: str = ""  # a commit that a killed process may have put on the branch
    committed_through: int = 0  # how many of the journal's edits the commits cover
    reply: UnvalidatedReply | None = None  # kept so that a kill during validation does not lose it
    # The rest are kept only for the change as a whole.
    reproduction: Reproduction = field(factory=Reproduction)
    had_failures: bool = False  # the work may have fixed a test that failed before any edit
    proof: Proof | None = None
    proof_key: str = ""  # a hash of the files that the proof is about
    held_back_failures: str = ""  # for the user, and never for a brief or an artifact
