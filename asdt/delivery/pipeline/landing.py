"""Merges a finished delivery into the caller's branch, and removes its worktree."""

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult
from asdt.delivery.pipeline.course import Delivery, DeliveryStopped
from asdt.workspace.git.merging import contains_commit, head_commit, merge


def merge_new_commits(delivery: Delivery) -> None:
    """Bring in what the caller has committed meanwhile, so that what lands can be validated."""
    delivery.update_status(phase="merge")
    theirs, reviewing = head_commit(delivery.project.root), delivery.state.reviewing
    if not contains_commit(delivery.root, theirs):
        try:
            merged = merge(delivery.root, theirs, "Merge the commits made since this branch began")
        except UsageError as error:
            mend = f"run `git merge {theirs[:12]}` in {delivery.root}, then deliver it again"
            raise DeliveryStopped(f"not merged: {str(error).partition(';')[0]}; {mend}") from None
        delivery.save(base=theirs, reviewing=evolve(reviewing, commit=merged, fixed_from=""))


def merge_delivery(delivery: Delivery, result: RunResult) -> RunResult:
    worktrees, name = delivery.project.worktrees, delivery.change
    try:
        if not delivery.state.is_merged:
            worktrees.merge(name)
            delivery.save(is_merged=True)
    except UsageError as error:
        reason = f"not merged: {error}"
        delivery.update_status(status="blocked", phase="merge", blockers=(reason,))
        return evolve(result, status="blocked", open_items=[*result.open_items, reason])
    items = list(result.open_items)
    try:
        if worktrees.get(name):
            worktrees.cleanup(name)
    except UsageError as error:
        items.append(f"its worktree is left: {error}")
    delivery.update_status(phase="done", branch="")
    hints = [*result.hints, "It is merged into your branch."]
    return evolve(result, open_items=items, hints=hints, branch=None, worktree=None)
