"""Takes back a change's edits, wherever they are now, and keeps them recoverable."""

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
from asdt.operations.uncommitted_edits import put_back
from asdt.system.locks import hold_lock, is_locked

_RECENT = 200


@frozen(kw_only=True)
class Undone:
    change: str
    actions: list[str]  # what was done, each with where the work is kept


def undo(project: ProjectContext, name: str | None) -> Undone:
    change = _change(project, name)
    known = project.statuses.get(change) or ChangeStatus(change=change)
    if known.merged_into and is_locked(project.state_folder, known.merged_into):
        raise UsageError(f"{known.merged_into} is running; wait for it, or stop it")
    with hold_lock(project.state_folder, change):
        actions = _take_back(project, known)
    if worktree := project.worktrees.get(change) if project.user_tree.checkout.git_top else None:
        ref = project.worktrees.cleanup(worktree.name, force=True)
        actions.append(
            f"removed {worktree.branch}" + (f"; its work is kept in {ref}" if ref else "")
        )
    if not actions and Journal(project.store, project.id, change, project.user_tree).watches:
        raise UsageError(
            f"{change} stopped in the middle of a step, whose edits are not recorded yet; carry it "
            "on as `asdt next` says and then undo it, or take them out by hand"
        )
    if not actions:
        raise UsageError(f"{change} has no edits left to undo")
    parts = (
        [s for s in project.statuses.recent() if s.merged_into == change]
        if known.kind == "plan"
        else []
    )
    for each in (known, *parts):
        _mark_undone(project, each, actions)
    write_views(project)
    return Undone(change=change, actions=actions)


def _change(project: ProjectContext, name: str | None) -> str:
    """A change, a task, a plan, a branch or, with no name, the latest change that has edits."""
    changes = project.changes
    if name is None or name.lower() == LAST_CHANGE:
        for change in changes.recent(_RECENT):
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


def _take_back(project: ProjectContext, known: ChangeStatus) -> list[str]:
    gathering = project.worktrees.get(known.merged_into) if known.merged_into else None
    shared = (
        project.worktrees.get(known.worktree) if known.worktree not in ("", known.change) else None
    )
    if shared:
        raise UsageError(f"{known.change} has no commits of its own; undo {shared.name} as a whole")
    edits = read_edits(project.store, project.id, known.change)
    work = project.work(known.change).get()
    commits = list(dict.fromkeys([*known.commits, *work.commits]))
    if commits and has_changes_of(project.root, commits[-1]):
        raise UsageError(
            f"your branch has the edits of {known.change} in other commits, as after a squash or "
            "a rebase, so nothing was undone; reverse those with `git revert` first"
        )
    uncommitted = [] if known.worktree else edits[work.committed_through :]
    actions = put_back(project.user_tree, [edit for edit in uncommitted if edit.step])
    roots = [project.root, *([gathering.path] if gathering else [])] if commits else []
    for root in roots:
        if actions_there := _revert(root, commits, known):
            return [*actions, actions_there]
    return actions


def _revert(root: Path, commits: Sequence[str], known: ChangeStatus) -> str:
    present, before = (
        [commit for commit in commits if contains_commit(root, commit)],
        head_commit(root),
    )
    if not present or (after := revert(root, present, f"Revert {known.title!r}")) == before:
        return ""
    return (
        f"reverted {join_first_few(commit[:10] for commit in present)} with {after[:10]}, in {root}"
    )


def _mark_undone(project: ProjectContext, known: ChangeStatus, actions: list[str]) -> None:
    project.start_over(known.change)
    project.statuses.update(
        known.change,
        status="undone",
        commits=(),
        branch="",
        blockers=(),
        stops=(),
        verified=0,
        phase="",
    )
    if known.kind != "task":
        return
    with suppress(AsdtError):  # its file may be gone
        file = find_task(project.root, str(project.root / known.source))
        for plan in list_plans(project.root)[0]:
            for entry in plan.entries:
                if entry.is_done and entry.path and project.root / entry.path == file:
                    set_entry_done(project.root / plan.path, entry.file, False)
        write_status(file, "BLOCKED", log=actions, files=[], reason="It was undone.")
