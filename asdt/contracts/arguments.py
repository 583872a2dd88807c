"""The keyword arguments of the calls on `Team` and its facades."""

import threading
from collections.abc import Sequence
from typing import TypedDict

from asdt.contracts.runs import Approver, AsyncApprover, Observer


class _EventArguments(TypedDict, total=False):
    on_event: Observer | None


class _CommonArguments(_EventArguments, total=False):
    complexity: str | None
    note: str | None
    fresh: bool  # reuse nothing
    approve: bool  # grant whatever waits for approval
    ask: Approver | AsyncApprover | None  # asks for an approval; only `AsyncTeam` can await it


class CallArguments(_EventArguments, total=False):
    """What every long call takes."""

    timeout: float | None  # seconds
    cancel: threading.Event | None  # set it from any thread to stop the call
    on_text: Observer | None  # gets the model's text as it arrives


class _BudgetArguments(CallArguments, total=False):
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


class RouteArgumentsWithLimits(RouteArguments, _BudgetArguments, total=False):
    concurrency: int | None


class RunArgumentsWithLimits(RunArguments, _BudgetArguments):
    pass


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
    issue: int | str | None  # its number or address; the issue is the request
    pr: bool  # push the branch, and open or update its pull request
    feedback: bool  # act on the pull request's new review comments and failed checks


class DeliveryArgumentsWithLimits(DeliveryArguments, _BudgetArguments):
    pass


class ReviewArguments(_CommonArguments, total=False):
    change: str | None
    since: str | None
    request: str | None  # what the changes are meant to do
    pr: int | str | None  # a pull request's number or address
    post: bool  # comment on that pull request


class ReviewArgumentsWithLimits(ReviewArguments, _BudgetArguments):
    pass
