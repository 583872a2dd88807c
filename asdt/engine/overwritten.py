"""Keeps a copy of the user's uncommitted work where an edit that is in scope has removed it."""

from collections import defaultdict

from asdt.engine.committing import own_edits
from asdt.engine.guard import some
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.workspace.git import git
from asdt.workspace.history import Vault
from asdt.workspace.restoring import SetAside


def keep_overwritten_work(services: Services, job: Job, since: int) -> None:
    """An agent's `git checkout FILE` leaves nothing to commit, so nothing else would tell of it."""
    tree, work = services.tree, services.work.get()
    if not services.assignment or tree is not services.home:
        return
    vault, aside, kept = Vault(tree), SetAside(tree), []

    def lines(id: str | None) -> set[bytes]:
        return set(((id and vault.fetch(id)) or b"").splitlines())

    own: defaultdict[str, set[bytes]] = defaultdict(set)
    for edit in own_edits(services, job, work.committed_through):
        own[edit.path] |= lines(edit.after) - lines(edit.before)
    edits = own_edits(services, job, max(since, work.committed_through))
    last = {edit.path: edit.after for edit in edits}
    for path, before in sorted({edit.path: edit.before for edit in reversed(edits)}.items()):
        if before and (gone := lines(before) - lines(last[path]) - own[path]):
            committed = git(tree.root, "cat-file", "blob", f"HEAD:./{path}", may_fail=True) or ""
            if gone - set(committed.encode("utf-8", "surrogateescape").splitlines()):
                kept.append((path, vault.fetch(before) or b""))
    said = f"warning: uncommitted lines in {some(path for path, _ in kept)} were overwritten"
    if kept and not any(remark.startswith(said) for remark in work.remarks):
        for path, theirs in kept:
            aside.save(path, theirs)
        services.work.remark(f"{said}; the earlier files are in {aside.folder}")
