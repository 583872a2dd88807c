"""The keyword arguments of the calls on `Team` and its facades."""

from collections.abc import Sequence
from typing import TypedDict

from asdt.contracts.runs import Approver, Observer


class _CommonArguments(TypedDict, total=False):
    complexity: str | None
    note: str | None
    fresh: bool  # reuse nothing
    approve: bool  # grant whatever waits for approval
    ask: Approver | None  # asks the user for an approval during the run
    on_event: Observer | None


class _BudgetArguments(TypedDict, total=False):
    max_calls: int | None
    max_tokens: int | None
    max_cost: float | None  # US dollars


class RouteArguments(_CommonArguments, total=False):
    change: str | None  # a change's name, or "last"
    since: str | None  # limits a review to what has changed since this git ref
    tdd: bool


class RunArguments(RouteArguments, total=False):
    mode: str | None
    steps: Sequence[str] | None  # exactly these steps, whatever the complexity and mode
    until: str | None  # the last step to run


class TaskArguments(_CommonArguments, total=False):
    tdd: bool
    in_place: bool  # in the caller's checkout, and not in a worktree
    push: bool


class TaskArgumentsWithLimits(TaskArguments, _BudgetArguments, total=False):
    concurrency: int | None


class DeliveryArguments(_CommonArguments, total=False):
    change: str | None
    yes: bool  # build without waiting for the spec and plan to be confirmed
    phases: Sequence[str]  # run only these
    until: str | None  # the last phase to run
    merge: bool
    push: bool


class DeliveryArgumentsWithLimits(DeliveryArguments, _BudgetArguments):
    pass


class ReviewArguments(_CommonArguments, total=False):
    change: str | None
    since: str | None
    request: str | None  # what the changes are meant to do


class ReviewArgumentsWithLimits(ReviewArguments, _BudgetArguments):
    pass
