"""Merges a finished delivery into the branch that it started from, and removes its worktree."""

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult
from asdt.contracts.stops import Stop
from asdt.engine.edits.changed_settings import confirm_changed_settings
from asdt.engine.stop_storage import status_fields
from asdt.git.merge import MergeRefused, contains_commit, head_commit, merge
from asdt.git.repository import Repository
from asdt.git.worktree_files import update_submodules
from asdt.operations.delivery.build import require_validation_pass
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.operations.lifecycle import blocked_by


def require_confirmed_settings(delivery: Delivery) -> None:
    """Stop if a setting that runs code changed in the last step, since a merge would obey it."""
    project, name = delivery.project, delivery.change
    stop, _ = confirm_changed_settings(
        project.user_tree, project.work(name), project.approvals(name)
    )
    if stop:
        raise DeliveryStopped(stop)


def validate_merged_result(delivery: Delivery) -> None:
    """Validate the branch with the user's commits, again if they commit while the tests run."""
    while True:
        _merge_new_commits(delivery)
        require_validation_pass(delivery)
        if contains_commit(delivery.root, head_commit(delivery.project.root)):
            return


def _merge_new_commits(delivery: Delivery) -> None:
    delivery.update_status(phase="merge")
    try:
        delivery.project.worktrees.require_start_branch(delivery.change)
    except MergeRefused as error:
        raise DeliveryStopped(Stop("needs_manual_fix", f"not merged: {error}")) from None
    user_head, reviewing = head_commit(delivery.project.root), delivery.state.reviewing
    if not contains_commit(delivery.root, user_head):
        try:
            message = "Merge the commits made since this branch began"
            merge_commit = merge(delivery.root, user_head, message)
        except UsageError as error:
            reason = error.reason if isinstance(error, MergeRefused) else str(error)
            advice = f"run `git merge {user_head[:12]}` in {delivery.root}, then deliver it again"
            raise DeliveryStopped(
                Stop("needs_manual_fix", f"not merged: {reason}", advice)
            ) from None
        delivery.save(
            base=user_head, reviewing=evolve(reviewing, commit=merge_commit, fixed_from="")
        )
        update_submodules(Repository(delivery.project.root).top, Repository(delivery.root).top)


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
    open_items = list(result.open_items)
    try:
        if worktrees.get(name):
            worktrees.cleanup(name, report=open_items.append)
    except UsageError as error:
        open_items.append(f"the worktree was not removed: {error}")
    delivery.update_status(phase="done", branch="")
    branch = Repository(delivery.project.root).branch() or "your detached HEAD"
    hints = [*result.hints, f"It is merged into {branch}."]
    return evolve(result, open_items=open_items, hints=hints, branch=None, worktree=None)
