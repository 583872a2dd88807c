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


def write_or_hold(context: RunContext, job: Job, file_edit: FileEdit) -> bool:
    """Make a tool's edit and return True, or hold it and return False.

    Raise `ToolRefused`, with nothing written, if the edit is not allowed.
    """
    permission = edit_permission(context, job, file_edit.path)
    blobs, mode = BlobStore(context.tree), context.tree.mode_of(file_edit.path)
    before, after = (
        None if content is None else blobs.save(content)
        for content in (file_edit.before, file_edit.after)
    )
    edit = Edit(job.journal_name, file_edit.path, before, after, (mode, mode or 0o100644))
    is_allowed = is_edit_allowed(context, permission, edit)
    if is_allowed is None:
        hold_edit(context, edit)
    elif is_allowed:
        context.journal.apply_edit(edit, file_edit)
    else:
        why = f"{permission.why}{', and the user declined' if permission.action == 'ask' else ''}"
        context.work.add_remark(f"refused: {file_edit.path} {why}")
        raise ToolRefused(f"{file_edit.path} {why}; leave it as it is, or say that you are blocked")
    return bool(is_allowed)


def hold_edit(context: RunContext, edit: Edit) -> None:
    already_held = context.work.get().held.get(edit.path)
    held = HeldEdit(already_held.before if already_held else edit.states[0], edit.states[1])
    context.work.update(lambda work: evolve(work, held={**work.held, edit.path: held}))


def with_held_edits(context: RunContext) -> Tree:
    """Return the tree as if the held edits were made, so that two edits to one file add up."""
    held = {path: split_state(edit.after)[1] for path, edit in context.work.get().held.items()}
    return EarlierTree(context.tree, BlobStore(context.tree), held) if held else context.tree


def apply_approved_edits(
    context: RunContext, job: Job, *, drop_unapproved: bool = False
) -> dict[str, str]:
    """Make the held edits that are now approved. Return the diff of each that still waits."""
    tree, waiting = context.tree, {}
    if not (held := context.work.get().held):
        return {}
    for path, edit in held.items():
        (old_mode, old), (new_mode, new) = split_state(edit.before), split_state(edit.after)
        journal_edit = Edit(job.journal_name, path, old, new, (old_mode, new_mode))
        if file_state(tree, path) != edit.before:
            context.work.add_remark(
                f"a held change to {path} was dropped: the file has changed since"
            )
            continue
        is_allowed = is_edit_allowed(context, edit_permission(context, job, path), journal_edit)
        if is_allowed is None:
            waiting[path] = edit_diff(tree, path, old, new)
        elif is_allowed:
            context.journal.append([journal_edit])
            restore_files(tree, {path: edit.after}, BackupFolder(tree))
    still_held = {} if drop_unapproved else {path: held[path] for path in waiting}
    context.work.update(lambda work: evolve(work, held=still_held))
    return waiting
