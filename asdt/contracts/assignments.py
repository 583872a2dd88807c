"""Which files a piece of work may change."""

from typing import Any, Literal

from attrs import field, frozen

from asdt.contracts.artifacts import Usage, now
from asdt.contracts.settings import Enforcement

# MERGED: Which files a piece of work may change.


PathClass = Literal["allowed", "ask before", "outside", "forbidden"]


@frozen(kw_only=True)
class Scope:
    """Patterns from the root, as written. An empty `allowed` permits whatever is not listed."""

    allowed: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    ask_before: tuple[str, ...] = ()


# MERGED: A way to verify a piece of work, besides the project's validation.


CheckKind = Literal["validation", "command", "http", "browser", "manual"]


@frozen(kw_only=True)
class Check:
    kind: CheckKind = "validation"
    command: str = ""  # with "command"
    path: str = ""  # with "http" and "browser": on the project's own server, such as /login
    method: str = "GET"
    body: str = ""
    status: int = 200
    actions: tuple[str, ...] = ()  # with "browser": "click SELECTOR" or "fill SELECTOR = TEXT"
    expect: str = ""  # text that the response or page holds; with "manual", what a person checks


# MERGED: What turns a run into a scoped piece of work, and the record of each attempt at it.


AttemptLimit = Literal["", "same error", "no progress", "failures", "iterations"]


@frozen(kw_only=True)
class Assignment:
    title: str
    root: str = ""  # of the worktree; empty for the user's own checkout
    part: str = ""  # tells it from other assignments in the same change
    role: str = ""
    skills: tuple[str, ...] = ()
    context: dict[str, str] = field(factory=dict)  # sections of each brief, by title
    inputs: tuple[str, ...] = ()  # topic keys that each brief is given too, where they exist
    scope: Scope = field(factory=Scope)
    enforcement: Enforcement = "strict"
    protected: tuple[str, ...] = ()  # such as the task's own file
    done_when: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    must_write: bool = False
    commits: bool = False
    wants_self_critique: bool = False
    counts_from: int | None = None  # the attempt where iterations start, if not this run's first
    # These end the loop early, for a caller that has a better idea than trying again.
    same_error_limit: int | None = None
    stall_seconds: float | None = None


@frozen(kw_only=True)
class Attempt:
    """One iteration: a go at a step that writes, and what came of it."""

    outcome: Literal["passed", "progress", "failed", "waiting"]
    reason: str = ""
    summary: str = ""  # the model's own account
    error: str = ""  # the end of what failed
    signature: str = ""  # the same for the same error
    failures: int = 0
    failed_command: str = ""  # the first validation command or check that failed
    has_scope_violation: bool = False
    files: tuple[str, ...] = ()
    commit: str = ""
    seconds: float = 0  # the model's, without validation
    at: str = field(factory=now)


@frozen
class HeldEdit:
    """A change that waits for approval, as the file's states before and after it."""

    before: str | None
    after: str | None


@frozen
class UnvalidatedReply:
    brief_id: str
    payload: dict[str, Any]
    usage: Usage


@frozen(kw_only=True)
class WorkState:
    """How the writing of one change, or one part of it, has gone."""

    attempts: tuple[Attempt, ...] = ()
    stop: AttemptLimit = ""
    baseline: dict[str, tuple[str, ...]] | None = None  # each failing command's failures
    held: dict[str, HeldEdit] = field(factory=dict)
    remarks: tuple[str, ...] = ()
    commits: tuple[str, ...] = ()
    backed_up: tuple[str, ...] = ()  # files whose uncommitted lines were overwritten, and saved
    committing: str = ""  # a commit that a killed process may have put on the branch
    committed_through: int = 0  # a place in the change's journal
    reply: UnvalidatedReply | None = None  # paid for, so it outlives a kill during validation
