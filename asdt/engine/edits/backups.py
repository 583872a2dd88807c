"""Backs up the user's uncommitted lines when an edit within the scope removes them."""

from collections import defaultdict

from attrs import evolve

from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.commit import own_edits
from asdt.engine.schedule import Job
from asdt.files.earlier_tree import BlobStore
from asdt.files.snapshots import BackupFolder
from asdt.system.git import git


def back_up_overwritten_work(context: RunContext, job: Job, first_edit: int) -> None:
    """Save each file that lost uncommitted lines, and warn the user.

    An agent's `git checkout FILE` leaves nothing to commit, so nothing else would reveal the loss.
    """
    tree, work = context.tree, context.work.get()
    if not context.assignment or tree is not context.user_tree:
        return
    blobs, backup, overwritten = BlobStore(tree), BackupFolder(tree), []

    def lines(blob_id: str | None) -> set[bytes]:
        return set(((blob_id and blobs.fetch(blob_id)) or b"").splitlines())

    own_lines: defaultdict[str, set[bytes]] = defaultdict(set)
    for edit in own_edits(context, job, work.committed_through):
        own_lines[edit.path] |= lines(edit.after) - lines(edit.before)
    edits = own_edits(context, job, max(first_edit, work.committed_through))
    latest_ids = {edit.path: edit.after for edit in edits}
    for path, before in sorted({edit.path: edit.before for edit in reversed(edits)}.items()):
        if before and (removed_lines := lines(before) - lines(latest_ids[path]) - own_lines[path]):
            committed = git(tree.root, "cat-file", "blob", f"HEAD:./{path}", may_fail=True) or ""
            if removed_lines - set(committed.encode("utf-8", "surrogateescape").splitlines()):
                overwritten.append((path, blobs.fetch(before) or b""))
    paths = [path for path, _ in overwritten]
    if set(paths) - set(work.backed_up):
        for path, content in overwritten:
            backup.save(path, content)
        context.work.update(lambda work: evolve(work, backed_up=(*work.backed_up, *paths)))
        context.work.add_remark(
            f"warning: uncommitted lines in {join_first_few(paths)} were overwritten; the earlier "
            f"files are in {backup.folder}"
        )
