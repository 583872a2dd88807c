"""Keeps a copy of the user's uncommitted work where an edit that is in scope has removed it."""

from collections import defaultdict

from attrs import evolve

from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.commit import own_edits
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.permissions import edit_permission
from asdt.engine.schedule import Job, Schedule
from asdt.files.history import BlobStore
from asdt.files.snapshots import BackupFolder
from asdt.system.atomic_write import remove_temp_file
from asdt.system.git import git

# MERGED: Keeps a copy of the user's uncommitted work where an edit that is in scope has removed it.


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


# MERGED: Deals with the edits that were made for a guarded brief which nobody answered.


def recover_interrupted_edits(context: RunContext, schedule: Schedule) -> Stop | None:
    """Deal with edits left by a brief that nobody answered. Return what the user must settle."""
    for edit in context.journal.edits[-1:]:
        remove_temp_file(context.tree.root / edit.path)
    stops = []
    for job in schedule.jobs:
        if not (watch := context.journal.watches.get(job.writer)):
            continue
        if context.tree is not context.user_tree:
            # Nobody else works here. The control files are the user's, who may have had days.
            if (breaches := (guard := Guard(context, job)).undo_violations(None)).reasons:
                context.work.add_remark(f"undone after an interruption: {breaches.describe()}")
            guard.stop_watching()
        elif watch.git:
            stops.append(_in_the_users_checkout(context, job))
        else:
            context.journal.record_outside_edits([job.writer])
    return next(filter(None, stops), None)


def _in_the_users_checkout(context: RunContext, job: Job) -> Stop | None:
    sighting = context.journal.unrecorded_edits(job.writer)
    assert sighting
    own = tuple(
        e for e in sighting.edits if edit_permission(context, job, e.path).action == "allow"
    )
    strangers = [
        edit.path
        for edit in sighting.edits
        if edit not in own and not edit_permission(context, job, edit.path).is_protected
    ]
    keys = [f"leave:{path}" for path in strangers]
    text = (
        f"{join_first_few(strangers)} changed after {job.key} was interrupted, and asdt cannot tell who "
        "changed them"
    )
    if keys and not context.approvals.request(keys, f"{text}. Leave them as your own?"):
        context.approvals.set_pending(keys)
        return Stop(
            "needs_approval", text, "put them back, or leave them as your own with --approve"
        )
    context.journal.record(job.writer, evolve(sighting, edits=own))
    context.journal.stop_watching(job.writer)
    return None
