"""Keeps a copy of the user's uncommitted work where an edit that is in scope has removed it."""

from collections import defaultdict

from asdt.engine.committing import own_edits
from asdt.engine.guard import join_first_few
from asdt.engine.planning import Job
from asdt.engine.services import RunContext
from asdt.workspace.git import git
from asdt.workspace.history import BlobStore
from asdt.workspace.restoring import BackupFolder


def keep_overwritten_work(context: RunContext, job: Job, since: int) -> None:
    """An agent's `git checkout FILE` leaves nothing to commit, so nothing else would tell of it."""
    tree, work = context.tree, context.work.get()
    if not context.assignment or tree is not context.home:
        return
    blobs, aside, kept = BlobStore(tree), BackupFolder(tree), []

    def lines(id: str | None) -> set[bytes]:
        return set(((id and blobs.fetch(id)) or b"").splitlines())

    own: defaultdict[str, set[bytes]] = defaultdict(set)
    for edit in own_edits(context, job, work.committed_through):
        own[edit.path] |= lines(edit.after) - lines(edit.before)
    edits = own_edits(context, job, max(since, work.committed_through))
    last = {edit.path: edit.after for edit in edits}
    for path, before in sorted({edit.path: edit.before for edit in reversed(edits)}.items()):
        if before and (gone := lines(before) - lines(last[path]) - own[path]):
            committed = git(tree.root, "cat-file", "blob", f"HEAD:./{path}", may_fail=True) or ""
            if gone - set(committed.encode("utf-8", "surrogateescape").splitlines()):
                kept.append((path, blobs.fetch(before) or b""))
    said = (
        f"warning: uncommitted lines in {join_first_few(path for path, _ in kept)} were overwritten"
    )
    if kept and not any(remark.startswith(said) for remark in work.remarks):
        for path, theirs in kept:
            aside.save(path, theirs)
        context.work.add_remark(f"{said}; the earlier files are in {aside.folder}")
