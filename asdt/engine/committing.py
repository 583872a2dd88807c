"""Commits an assignment's own edits."""

from typing import Any

from attrs import evolve

from asdt.engine.guard import some
from asdt.engine.journal import Edit
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.registry.config import expand
from asdt.workspace.git import git
from asdt.workspace.git.commits import Entangled, commit_own
from asdt.workspace.git.merging import contains
from asdt.workspace.history import Vault

_MAX_SUBJECT = 100
_MAX_BODY = 2_000


def own_edits(services: Services, job: Job, since: int = 0) -> list[Edit]:
    """Those of every step that has written for this piece of work."""
    return [
        edit
        for edit in services.journal.edits[since:]
        if edit.step and edit.step.partition("#")[2] == job.part
    ]


def commit_edits(services: Services, job: Job, summary: str) -> str:
    """The new commit, if there was anything to commit. Raises `Entangled` or `CommitRefused`."""
    assert services.assignment
    work, vault = services.work.get(), Vault(services.tree)
    if not (edits := own_edits(services, job, work.committed_through)):
        return ""
    if services.tree is services.home:
        _refuse_if_shared(services, edits)
    first = {edit.path: edit.before for edit in reversed(edits)}
    earlier = {path: vault.fetch(id) if id else None for path, id in first.items()}
    prefix = expand(services.settings.git.commit_prefix, "git.commit_prefix")
    subject = " ".join(f"{prefix} {services.assignment.title}".split())[:_MAX_SUBJECT]
    message = f"{subject}\n\n{summary[:_MAX_BODY]}".replace("\0", "")
    # Where the project's commands already run, its hooks may too.
    hooks = bool(services.settings.validation.commands) or services.is_trusted()
    root, through = services.tree.root, len(services.journal)
    landed = work.committing if work.committing and contains(root, work.committing) else ""
    commits = (*work.commits, *filter(None, [landed]))

    def note(**fields: Any) -> None:
        services.work.update(lambda work: evolve(work, **fields))

    made = commit_own(
        root,
        earlier,
        message,
        hooks=hooks,
        before_moving=lambda commit: note(commits=commits, committing=commit),
    )
    note(commits=(*commits, *filter(None, [made])), committing="", committed_through=through)
    commit = made or landed
    if commit:
        services.announce("notice", job, f"committed {commit[:10]}")
    return commit


def _refuse_if_shared(services: Services, edits: list[Edit]) -> None:
    """The user may have edited a file between two attempts, or after the last."""
    last: dict[str, str | None] = {}
    shared = set()
    for edit in edits:
        if last.get(edit.path, edit.before) != edit.before:
            shared.add(edit.path)
        last[edit.path] = edit.after
    shared |= {path for path, id in last.items() if services.tree.id_of(path) != id}
    literal = (f":(literal){path}" for path in sorted(shared))
    if shared and git(services.tree.root, "status", "--porcelain", "--", *literal):
        raise Entangled(
            f"you have also edited {some(sorted(shared))}, so the task's changes cannot be "
            "committed alone; commit those files yourself, then run it again"
        )
