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
    """Record or undo the edits of interrupted steps. Return a stop if the user must decide."""
    for edit in context.journal.edits[-1:]:
        remove_temp_file(context.tree.root / edit.path)
    stops = []
    for job in schedule.jobs:
        if not (watch := context.journal.watches.get(job.journal_name)):
            continue
        if context.tree is not context.user_tree:
            # Nobody else edits a worktree, so its violations can be undone. The protected files
            # are left alone, since the user may have changed them after the interruption.
            guard = Guard(context, job)
            if (violations := guard.undo_violations(None)).reasons:
                context.work.add_remark(f"undone after an interruption: {violations.describe()}")
            guard.stop_watching()
        elif watch.git:
            stops.append(_recover_in_user_tree(context, job))
        else:
            context.journal.record_outside_edits([job.journal_name])
    return next(filter(None, stops), None)


def _recover_in_user_tree(context: RunContext, job: Job) -> Stop | None:
    """Record the edits in scope as the step's. Ask about the others, which may be the user's."""
    unrecorded = context.journal.unrecorded_edits(job.journal_name)
    assert unrecorded
    in_scope = tuple(
        edit
        for edit in unrecorded.edits
        if edit_permission(context, job, edit.path).action == "allow"
    )
    unexplained = [
        edit.path
        for edit in unrecorded.edits
        if edit not in in_scope and not edit_permission(context, job, edit.path).is_protected
    ]
    keys = [f"leave:{path}" for path in unexplained]
    reason = (
        f"{join_first_few(unexplained)} changed after {job.key} was interrupted, and asdt cannot "
        "tell who changed them"
    )
    if keys and not context.approvals.request(keys, f"{reason}. Leave them as your own?"):
        context.approvals.set_pending(keys)
        return Stop(
            "needs_approval", reason, "put them back, or leave them as your own with --approve"
        )
    context.journal.record(job.journal_name, evolve(unrecorded, edits=in_scope))
    context.journal.stop_watching(job.journal_name)
    return None
