"""The evidence that a change's tests fail without it and pass with it."""

from typing import Literal

from attrs import frozen

ProofStatus = Literal["proven", "unproven", "not applicable"]
# "unchanged": its tests pass with the change and without it.
CriterionStatus = Literal["proven", "unchanged", "confirmed by hand", "not proven"]
ChangeKind = Literal["fix", "feature", "refactoring"]
ProofOutcome = Literal["passed", "failed", "could not load", "hung", "skipped", "not run", "flaky"]


@frozen(kw_only=True)
class ComparedTest:
    """One test of the new version, run on the old source and on the new."""

    id: str
    file: str
    before: ProofOutcome
    after: ProofOutcome
    message: str = ""  # why it failed on the new source, or else on the old


@frozen(kw_only=True)
class Hunk:
    """Neighbouring changed lines, numbered as in the new file."""

    file: str
    start: int
    end: int


@frozen(kw_only=True)
class CriterionProof:
    """One of a spec's criteria, with the tests or checks that asdt ran for it."""

    id: str
    text: str = ""
    status: CriterionStatus = "not proven"
    tests: tuple[ComparedTest, ...] = ()


@frozen(kw_only=True)
class Proof:
    status: ProofStatus
    reason: str
    base: str  # the commit that the change was compared with
    tests: tuple[ComparedTest, ...] = ()  # those that are new, or do not pass both times
    untested_hunks: tuple[Hunk, ...] = ()  # the tests pass without these
    unchecked_hunks: tuple[Hunk, ...] = ()  # the time ran out before these were tried
    is_coarse: bool = False  # a whole command counted as one test, for want of a report
    criteria: tuple[CriterionProof, ...] = ()  # in a delivery
    is_approved: bool = False  # it is unproven, and the user has accepted that
    changes_no_code: bool = False  # the source differs only in comments or layout
