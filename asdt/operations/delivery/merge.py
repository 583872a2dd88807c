"""Merges a finished delivery into the user's branch, and removes its worktree."""

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult
from asdt.contracts.stops import Stop
from asdt.engine.stops import status_fields
from asdt.git.merge import MergeRefused, contains_commit, head_commit, merge
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.operations.lifecycle import blocked_by


def merge_new_commits(delivery: Delivery) -> None:
    """Bring in what the caller has committed meanwhile, so that what lands can be validated."""
    delivery.update_status(phase="merge")
    theirs, reviewing = head_commit(delivery.project.root), delivery.state.reviewing
    if not contains_commit(delivery.root, theirs):
        try:
            merged = merge(delivery.root, theirs, "Merge the commits made since this branch began")
        except UsageError as error:
            reason = error.reason if isinstance(error, MergeRefused) else str(error)
            advice = f"run `git merge {theirs[:12]}` in {delivery.root}, then deliver it again"
            raise DeliveryStopped(
                Stop("needs_manual_fix", f"not merged: {reason}", advice)
            ) from None
        delivery.save(base=theirs, reviewing=evolve(reviewing, commit=merged, fixed_from=""))


def merge_delivery(delivery: Delivery, result: RunResult) -> RunResult:
    worktrees, name = delivery.project.worktrees, delivery.change
    try:
        if not delivery.state.is_merged:
            worktrees.merge(name)
            delivery.save(is_merged=True)
    except UsageError as error:
        result = blocked_by(result, Stop("needs_manual_fix", f"not merged: {error}"))
        delivery.update_status(phase="merge", **status_fields(result.status, result.stops))
        return result
    items = list(result.open_items)
    try:
        if worktrees.get(name):
            worktrees.cleanup(name)
    except UsageError as error:
        items.append(f"its worktree is left: {error}")
    delivery.update_status(phase="done", branch="")
    hints = [*result.hints, "It is merged into your branch."]
    return evolve(result, open_items=items, hints=hints, branch=None, worktree=None)
