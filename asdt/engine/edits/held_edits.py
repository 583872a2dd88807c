"""Holds edits that need approval: they stay off the disk until the user approves them."""

from attrs import evolve

from asdt.contracts.assignments import HeldEdit
from asdt.contracts.errors import ToolRefused
from asdt.engine.context import RunContext
from asdt.engine.edits.permissions import edit_diff, edit_permission, is_edit_allowed
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.edits import FileEdit
from asdt.files.history import BlobStore, EarlierTree
from asdt.files.snapshots import BackupFolder, file_state, restore_files, split_state
from asdt.files.tree import Tree


def write_or_hold(context: RunContext, job: Job, wanted: FileEdit) -> bool:
    """Make a tool's edit, or hold it and return False. Nothing is written if it is refused."""
    permission = edit_permission(context, job, wanted.path)
    blobs, mode = BlobStore(context.tree), context.tree.mode_of(wanted.path)
    before, after = (None if d is None else blobs.save(d) for d in (wanted.before, wanted.after))
    edit = Edit(job.writer, wanted.path, before, after, (mode, mode or 0o100644))
    answer = is_edit_allowed(context, permission, edit)
    if answer is None:
        hold_edit(context, edit)
    elif answer:
        context.journal.apply_edit(edit, wanted)
    else:
        why = f"{permission.why}{', and the user declined' if permission.action == 'ask' else ''}"
        context.work.add_remark(f"refused: {wanted.path} {why}")
        raise ToolRefused(f"{wanted.path} {why}; leave it as it is, or say that you are blocked")
    return bool(answer)


def hold_edit(context: RunContext, edit: Edit) -> None:
    earlier = context.work.get().held.get(edit.path)
    held = HeldEdit(earlier.before if earlier else edit.states[0], edit.states[1])
    context.work.update(lambda work: evolve(work, held={**work.held, edit.path: held}))


def with_held_edits(context: RunContext) -> Tree:
    """The tree that a writing tool works from, so that two held edits to a file add up."""
    held = {path: split_state(edit.after)[1] for path, edit in context.work.get().held.items()}
    return EarlierTree(context.tree, BlobStore(context.tree), held) if held else context.tree


def release_held(context: RunContext, job: Job, *, drop_others: bool = False) -> dict[str, str]:
    """Make the held edits that are now approved. Returns the diff of each that still waits."""
    tree, waiting = context.tree, {}
    if not (held := context.work.get().held):
        return {}
    for path, edit in held.items():
        (old_mode, old), (new_mode, new) = split_state(edit.before), split_state(edit.after)
        made = Edit(job.writer, path, old, new, (old_mode, new_mode))
        if file_state(tree, path) != edit.before:
            context.work.add_remark(
                f"a held change to {path} was dropped: the file has changed since"
            )
        elif (
            answer := is_edit_allowed(context, edit_permission(context, job, path), made)
        ) is None:
            waiting[path] = edit_diff(tree, path, old, new)
        elif answer:
            context.journal.append([made])
            restore_files(tree, {path: edit.after}, BackupFolder(tree))
    still_held = {} if drop_others else {path: held[path] for path in waiting}
    context.work.update(lambda work: evolve(work, held=still_held))
    return waiting
