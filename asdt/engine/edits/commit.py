"""Commits an assignment's own edits."""

from typing import Any

from attrs import evolve

from asdt.config.loading import expand_variables
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.history import BlobStore
from asdt.git.commits import InseparableChanges, commit_own_changes
from asdt.git.merge import contains_commit
from asdt.system.git import git

_MAX_SUBJECT_CHARACTERS = 100
_MAX_BODY_CHARACTERS = 2_000


def own_edits(context: RunContext, job: Job, first_edit: int = 0) -> list[Edit]:
    """Return the edits of every step in the job's part of the change."""
    return [
        edit
        for edit in context.journal.edits[first_edit:]
        if not edit.is_by_product and edit.step.partition("#")[2] == job.part
    ]


def commit_edits(context: RunContext, job: Job, summary: str) -> str:
    """Commit the edits that are not committed yet. Return the commit, or "" if there were none.

    Raise `InseparableChanges` if the user's edits are mixed in, or `CommitRefused` if a hook
    refuses.
    """
    assert context.assignment
    work, blobs = context.work.get(), BlobStore(context.tree)
    if not (edits := own_edits(context, job, work.committed_through)):
        return ""
    if context.tree is context.user_tree:
        _refuse_if_user_edited(context, edits)
    original_ids = {edit.path: edit.before for edit in reversed(edits)}
    original_contents = {
        path: blobs.fetch(blob_id) if blob_id else None for path, blob_id in original_ids.items()
    }
    prefix = expand_variables(context.settings.git.commit_prefix, "git.commit_prefix")
    subject = " ".join(f"{prefix} {context.assignment.title}".split())[:_MAX_SUBJECT_CHARACTERS]
    message = f"{subject}\n\n{summary[:_MAX_BODY_CHARACTERS]}".replace("\0", "")
    # Git hooks are the project's code, so they run only where its commands may run.
    runs_hooks = bool(context.settings.validation.commands) or context.is_trusted()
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
        hooks=runs_hooks,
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
