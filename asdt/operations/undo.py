"""Undoes a change's edits, wherever they are now, and keeps them recoverable."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.status import ChangeStatus
from asdt.contracts.text import join_first_few
from asdt.engine.journal import Journal, read_edits
from asdt.git.merge import contains_commit, has_changes_of, head_commit, revert
from asdt.memory.changes import LAST_CHANGE
from asdt.operations.context import ProjectContext
from asdt.operations.status import write_views
from asdt.operations.tasks.batch import plan_change
from asdt.operations.tasks.plan_format import find_plan, list_plans, read_plan, set_entry_done
from asdt.operations.tasks.task_files import find_task
from asdt.operations.tasks.task_request import task_change
from asdt.operations.tasks.task_writing import write_status
from asdt.operations.uncommitted_edits import reverse_edits
from asdt.system.locks import hold_lock, is_locked

_CHANGES_TO_SEARCH = 200  # for the latest one that has edits


@frozen(kw_only=True)
class Undone:
    change: str
    actions: list[str]  # what was done, each with where the work is kept


def undo(project: ProjectContext, name: str | None) -> Undone:
    """Restore a change's uncommitted files, revert its merged commits, and remove its worktree."""
    change = _find_change(project, name)
    status = project.statuses.get(change) or ChangeStatus(change=change)
    if status.merged_into and is_locked(project.state_folder, status.merged_into):
        raise UsageError(f"{status.merged_into} is running; wait for it, or stop it")
    with hold_lock(project.state_folder, change):
        actions = _undo_edits(project, status)
    if project.user_tree.checkout.git_top and (worktree := project.worktrees.get(change)):
        ref = project.worktrees.cleanup(worktree.name, force=True, report=actions.append)
        backup = f"; its work is kept in {ref}" if ref else ""
        actions.append(f"removed {worktree.branch}{backup}")
    if not actions and Journal(project.store, project.id, change, project.user_tree).watches:
        raise UsageError(
            f"{change} stopped in the middle of a step, whose edits are not recorded yet; "
            "continue it as `asdt next` says and then undo it, or remove the edits by hand"
        )
    if not actions:
        raise UsageError(f"{change} has no edits left to undo")
    recent = project.statuses.recent() if status.kind == "plan" else []
    plan_tasks = [task for task in recent if task.merged_into == change]
    for undone in (status, *plan_tasks):
        _mark_undone(project, undone, actions)
    write_views(project)
    return Undone(change=change, actions=actions)


def _find_change(project: ProjectContext, name: str | None) -> str:
    """Return the change that `name` means: a change, a task, a branch or a plan.

    With no name, return the latest change that has edits.
    """
    changes = project.changes
    if name is None or name.lower() == LAST_CHANGE:
        for change in changes.recent(_CHANGES_TO_SEARCH):
            if any(edit.step for edit in read_edits(project.store, project.id, change.name)):
                return change.name
        raise UsageError("there is nothing to undo: no change has edited a file")
    if project.statuses.get(name):
        return name
    with suppress(UsageError):
        return task_change(project.root, find_task(project.root, name))
    if project.user_tree.checkout.git_top and (worktree := project.worktrees.get(name)):
        return worktree.name
    with suppress(UsageError):
        return plan_change(read_plan(project.root, find_plan(project.root, name)))
    return changes.existing(name).name


def _undo_edits(project: ProjectContext, status: ChangeStatus) -> list[str]:
    """Undo the edits that are in the user's checkout or a plan's worktree. Say what was done."""
    plan_worktree = project.worktrees.get(status.merged_into) if status.merged_into else None
    shares_worktree = status.worktree not in ("", status.change)
    if shares_worktree and (shared := project.worktrees.get(status.worktree)):
        raise UsageError(
            f"{status.change} has no commits of its own; undo {shared.name} as a whole"
        )
    edits = read_edits(project.store, project.id, status.change)
    work = project.work(status.change).get()
    commits = list(dict.fromkeys([*status.commits, *work.commits]))
    if commits and has_changes_of(project.root, commits[-1]):
        raise UsageError(
            f"your branch has the edits of {status.change} in other commits, as after a squash or "
            "a rebase, so nothing was undone; reverse those with `git revert` first"
        )
    uncommitted = [] if status.worktree else edits[work.committed_through :]
    actions = reverse_edits(project.user_tree, [edit for edit in uncommitted if edit.step])
    roots = [project.root, *([plan_worktree.path] if plan_worktree else [])] if commits else []
    for root in roots:
        if action := _revert_commits(root, commits, status.title):
            return [*actions, action]
    return actions


def _revert_commits(root: Path, commits: Sequence[str], title: str) -> str:
    """Revert those of `commits` that the branch at `root` has. Return what was done, or ""."""
    present = [commit for commit in commits if contains_commit(root, commit)]
    old_head = head_commit(root)
    if not present or (new_head := revert(root, present, f"Revert {title!r}")) == old_head:
        return ""
    short_ids = join_first_few(commit[:10] for commit in present)
    return f"reverted {short_ids} with {new_head[:10]}, in {root}"


def _mark_undone(project: ProjectContext, change_status: ChangeStatus, actions: list[str]) -> None:
    """Reset the stored status. For a task, also update its file and untick it in every plan."""
    project.start_over(change_status.change)
    project.statuses.update(
        change_status.change,
        status="undone",
        commits=(),
        branch="",
        blockers=(),
        stops=(),
        verified=0,
        phase="",
    )
    if change_status.kind != "task":
        return
    with suppress(AsdtError):  # the task's file may be gone
        file = find_task(project.root, str(project.root / change_status.source))
        for plan in list_plans(project.root)[0]:
            for entry in plan.entries:
                if entry.is_done and entry.path and project.root / entry.path == file:
                    set_entry_done(project.root / plan.path, entry.file, False)
        write_status(file, "BLOCKED", log=actions, files=[], reason="It was undone.")
