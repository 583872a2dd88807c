"""Runs the pre-commit hook on an assignment's own edits, and commits them."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from asdt.config.loading import expand_variables
from asdt.contracts.text import defuse_references, join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.commit_message import commit_message
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.permissions import edit_permission
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.earlier_tree import BlobStore
from asdt.files.snapshots import BackupFolder
from asdt.git.commits import (
    CommitRefused,
    InseparableChanges,
    commit_own_changes,
    find_left_out,
    has_pre_commit_hook,
    run_pre_commit_hook,
)
from asdt.git.merge import contains_commit
from asdt.system.git import git

_MAX_BODY_CHARACTERS = 2_000


def own_edits(context: RunContext, job: Job, first_edit: int = 0) -> list[Edit]:
    """Return the edits of every step in the job's part of the change."""
    return [
        edit
        for edit in context.journal.edits[first_edit:]
        if not edit.is_by_product and edit.step.partition("#")[2] == job.part
    ]


def ignored_file_key(path: str) -> str:
    """Return the key that approves committing a new file which git ignores."""
    return f"ignored:{path}"


def run_hook_on_edits(context: RunContext, job: Job) -> tuple[bool, CommitRefused | None]:
    """Run the pre-commit hook. Return whether it changed any file, and its refusal, if any.

    Like a formatter among the validation commands, the hook may change files within the scope.
    """
    variables, root = _hook_variables(context), context.tree.root
    if variables is None or not has_pre_commit_hook(root):
        return False, None
    earlier, forced = _changes_to_commit(context, job)
    guard, staged, refusal = Guard(context, job), [], None
    protected_states = guard.start_watching(is_validating=True)
    edits_seen = len(context.journal)
    try:
        staged = run_pre_commit_hook(root, earlier, variables, forced, context.commands.cancelled)
    except CommitRefused as error:
        refusal = error
    finally:
        if (violations := guard.undo_violations(protected_states)).reasons:
            context.work.add_remark(f"a git hook's changes were undone: {violations.describe()}")
    edits = context.journal.edits[edits_seen:]
    # A new file is a by-product, unless the hook has staged it.
    added = [edit for edit in edits if edit.is_by_product and edit.path in staged]
    for edit in added:
        permission = edit_permission(context, job, edit.path)
        if permission.action in ("allow", "warn"):
            own = Edit(job.journal_name, edit.path, None, edit.after, (0, edit.modes[1]))
            context.journal.append([own])
        elif edit.after:
            (backup := BackupFolder(context.tree)).move(root / edit.path)
            context.journal.append([Edit("", edit.path, edit.after, None, (edit.modes[1], 0))])
            context.work.add_remark(
                f"a git hook added {edit.path}, which {permission.why}; it is in {backup.folder}"
            )
    return bool(added) or any(not edit.is_by_product for edit in edits), refusal


def commit_edits(context: RunContext, job: Job, summary: str) -> str:
    """Commit the edits that are not committed yet. Return the commit, or "" if there were none.

    Raise `InseparableChanges` if the user's edits are mixed in, or `CommitRefused` if a hook
    refuses.
    """
    assert context.assignment
    work = context.work.get()
    original_contents, forced = _changes_to_commit(context, job)
    if not original_contents:
        return ""
    message = commit_message(
        context.tree.root,
        context.assignment.title,
        summary[:_MAX_BODY_CHARACTERS],
        original_contents,
        kind=context.assignment.change_kind,
        request=context.request(job),
        prefix=expand_variables(context.settings.git.commit_prefix, "git.commit_prefix"),
    )
    if context.change.issue:  # the message may repeat a stranger's words
        message = defuse_references(message)
    root, journal_length = context.tree.root, len(context.journal)
    # A killed process may have made a commit without recording it.
    is_on_branch = work.committing and contains_commit(root, work.committing)
    interrupted_commit = work.committing if is_on_branch else ""
    commits = (*work.commits, *filter(None, [interrupted_commit]))

    def update_work(**fields: Any) -> None:
        context.work.update(lambda work: evolve(work, **fields))

    new_commit = commit_own_changes(
        root,
        original_contents,
        message,
        hooks=_hook_variables(context),
        forced=forced,
        before_moving=lambda commit: update_work(commits=commits, committing=commit),
    )
    update_work(
        commits=(*commits, *filter(None, [new_commit])),
        committing="",
        committed_through=journal_length,
    )
    commit = new_commit or interrupted_commit
    if commit:
        context.emit("notice", job, f"committed {commit[:10]}")
    return commit


def _hook_variables(context: RunContext) -> Mapping[str, str] | None:
    # Git hooks are the project's code, so they run only where its commands may run.
    runs_hooks = context.settings.validation.commands or context.is_trusted()
    return context.commands.environment if runs_hooks else None


def _changes_to_commit(context: RunContext, job: Job) -> tuple[dict[str, bytes | None], list[str]]:
    """Return each uncommitted path's earlier content, and the ignored paths to commit anyway."""
    edits, blobs = (
        own_edits(context, job, context.work.get().committed_through),
        BlobStore(context.tree),
    )
    if context.tree is context.user_tree:
        _refuse_if_user_edited(context, edits)
    original_ids = {edit.path: edit.before for edit in reversed(edits)}
    granted = set(context.approvals.granted)
    forced = [
        edit.path for edit in own_edits(context, job) if ignored_file_key(edit.path) in granted
    ]
    contents = {path: blobs.fetch(id) if id else None for path, id in original_ids.items()}
    if forced:  # a rollback leaves an ignored file, which may then be older than these edits
        left = find_left_out(context.tree.root, forced).ignored
        contents |= dict.fromkeys(left)
    return contents, forced


def _refuse_if_user_edited(context: RunContext, edits: list[Edit]) -> None:
    """Raise if the user has edited one of these files between two attempts, or after the last."""
    latest_ids: dict[str, str | None] = {}
    user_edited = set()
    for edit in edits:
        if latest_ids.get(edit.path, edit.before) != edit.before:
            user_edited.add(edit.path)
        latest_ids[edit.path] = edit.after
    user_edited |= {
        path for path, blob_id in latest_ids.items() if context.tree.id_of(path) != blob_id
    }
    pathspecs = (f":(literal){path}" for path in sorted(user_edited))
    if user_edited and git(context.tree.root, "status", "--porcelain", "--", *pathspecs):
        raise InseparableChanges(
            f"you have also edited {join_first_few(sorted(user_edited))}, so the task's changes "
            "cannot be committed alone; commit those files yourself, then run it again"
        )
