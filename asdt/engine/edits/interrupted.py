"""Deals with edits that were made for a brief which was never answered, as after a kill."""

from attrs import evolve

from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.permissions import edit_permission
from asdt.engine.schedule import Job, Schedule
from asdt.system.atomic_write import remove_temp_file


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
