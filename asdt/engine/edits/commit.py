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

_MAX_SUBJECT = 100
_MAX_BODY = 2_000


def own_edits(context: RunContext, job: Job, since: int = 0) -> list[Edit]:
    """Those of every step that has written for this piece of work."""
    return [
        edit
        for edit in context.journal.edits[since:]
        if edit.step and edit.step.partition("#")[2] == job.part
    ]


def commit_edits(context: RunContext, job: Job, summary: str) -> str:
    """The new commit, if there was anything to commit. Raises `InseparableChanges` or `CommitRefused`."""
    assert context.assignment
    work, blobs = context.work.get(), BlobStore(context.tree)
    if not (edits := own_edits(context, job, work.committed_through)):
        return ""
    if context.tree is context.user_tree:
        _refuse_if_shared(context, edits)
    first = {edit.path: edit.before for edit in reversed(edits)}
    earlier = {path: blobs.fetch(id) if id else None for path, id in first.items()}
    prefix = expand_variables(context.settings.git.commit_prefix, "git.commit_prefix")
    subject = " ".join(f"{prefix} {context.assignment.title}".split())[:_MAX_SUBJECT]
    message = f"{subject}\n\n{summary[:_MAX_BODY]}".replace("\0", "")
    # Where the project's commands already run, its hooks may too.
    hooks = bool(context.settings.validation.commands) or context.is_trusted()
    root, through = context.tree.root, len(context.journal)
    landed = work.committing if work.committing and contains_commit(root, work.committing) else ""
    commits = (*work.commits, *filter(None, [landed]))

    def note(**fields: Any) -> None:
        context.work.update(lambda work: evolve(work, **fields))

    made = commit_own_changes(
        root,
        earlier,
        message,
        hooks=hooks,
        before_moving=lambda commit: note(commits=commits, committing=commit),
    )
    note(commits=(*commits, *filter(None, [made])), committing="", committed_through=through)
    commit = made or landed
    if commit:
        context.emit("notice", job, f"committed {commit[:10]}")
    return commit


def _refuse_if_shared(context: RunContext, edits: list[Edit]) -> None:
    """The user may have edited a file between two attempts, or after the last."""
    last: dict[str, str | None] = {}
    shared = set()
    for edit in edits:
        if last.get(edit.path, edit.before) != edit.before:
            shared.add(edit.path)
        last[edit.path] = edit.after
    shared |= {path for path, id in last.items() if context.tree.id_of(path) != id}
    literal = (f":(literal){path}" for path in sorted(shared))
    if shared and git(context.tree.root, "status", "--porcelain", "--", *literal):
        raise InseparableChanges(
            f"you have also edited {join_first_few(sorted(shared))}, so the task's changes cannot be "
            "committed alone; commit those files yourself, then run it again"
        )
