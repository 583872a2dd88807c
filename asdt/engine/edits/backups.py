"""Keeps a copy of the user's uncommitted work where an edit that is in scope has removed it."""

from collections import defaultdict

from attrs import evolve

from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.commit import own_edits
from asdt.engine.schedule import Job
from asdt.files.history import BlobStore
from asdt.files.snapshots import BackupFolder
from asdt.system.git import git


def keep_overwritten_work(context: RunContext, job: Job, since: int) -> None:
    """An agent's `git checkout FILE` leaves nothing to commit, so nothing else would tell of it."""
    tree, work = context.tree, context.work.get()
    if not context.assignment or tree is not context.user_tree:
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
    paths = [path for path, _ in kept]
    if set(paths) - set(work.backed_up):
        for path, theirs in kept:
            aside.save(path, theirs)
        context.work.update(lambda work: evolve(work, backed_up=(*work.backed_up, *paths)))
        context.work.add_remark(
            f"warning: uncommitted lines in {join_first_few(paths)} were overwritten; the earlier "
            f"files are in {aside.folder}"
        )
