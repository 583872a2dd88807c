"""Holds edits that need approval: they stay off the disk until the user approves them."""

from collections.abc import Sequence

from attrs import evolve

from asdt.contracts.assignments import HeldEdit
from asdt.contracts.errors import ToolRefused
from asdt.engine.context import RunContext
from asdt.engine.edits.permissions import edit_diff, edit_permission, is_edit_allowed
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.earlier_tree import BlobStore, EarlierTree
from asdt.files.edits import FileEdit
from asdt.files.snapshots import BackupFolder, file_state, restore_files, split_state
from asdt.files.tree import Tree


def write_or_hold(context: RunContext, job: Job, file_edits: Sequence[FileEdit]) -> bool:
    """Make all of one tool call's edits and return True, or hold them all and return False.

    Raise `ToolRefused`, with nothing written, if any of them is not allowed.
    """
    edits = [_journal_edit(context, job, file_edit) for file_edit in file_edits]
    permissions = {edit: edit_permission(context, job, edit.path) for edit in edits}
    held = context.work.get().held
    waits_for = {path for edit in edits if edit.path in held for path in held[edit.path].waits_for}
    # Refusals come first, so that the user is not asked about a call that fails anyway.
    order = ("refuse", "ask", "warn", "allow")
    for edit in sorted(edits, key=lambda edit: order.index(permissions[edit].action)):
        permission = permissions[edit]
        is_allowed = is_edit_allowed(context, permission, edit)
        if is_allowed is None:
            waits_for.add(edit.path)
        elif not is_allowed:
            declined = ", and the user declined" if permission.action == "ask" else ""
            refusal = f"{edit.path} {permission.why}{declined}"
            context.work.add_remark(f"refused: {refusal}")
            raise ToolRefused(f"{refusal}; leave it as it is, or say that you are blocked")
    if waits_for:
        for edit in edits:
            hold_edit(context, edit, sorted(waits_for - {edit.path}))
    else:
        _write_all(context, job, file_edits)
    return not waits_for


def hold_edit(context: RunContext, edit: Edit, waits_for: Sequence[str] = ()) -> None:
    already_held = context.work.get().held.get(edit.path)
    before = already_held.before if already_held else edit.states[0]
    held = HeldEdit(before, edit.states[1], tuple(waits_for))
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
    edits: dict[str, Edit] = {}
    decisions: dict[str, bool | None] = {}
    for path, edit in held.items():
        (old_mode, old), (new_mode, new) = split_state(edit.before), split_state(edit.after)
        edits[path] = Edit(job.journal_name, path, old, new, (old_mode, new_mode))
        if file_state(tree, path) != edit.before:
            context.work.add_remark(
                f"a held change to {path} was dropped: the file has changed since"
            )
            decisions[path] = False
            continue
        decisions[path] = is_edit_allowed(context, edit_permission(context, job, path), edits[path])
        if decisions[path] is None:
            waiting[path] = edit_diff(tree, path, old, new)
    still_held = {}
    for path, edit in held.items():
        needed = [decisions.get(each, True) for each in (path, *edit.waits_for)]
        if all(needed):
            context.journal.append([edits[path]])
            restore_files(tree, {path: edit.after}, BackupFolder(tree))
        elif False not in needed and not drop_unapproved:
            still_held[path] = edit
    context.work.update(lambda work: evolve(work, held=still_held))
    return waiting


def _journal_edit(context: RunContext, job: Job, file_edit: FileEdit) -> Edit:
    blobs, held = BlobStore(context.tree), context.work.get().held.get(file_edit.path)
    mode = context.tree.mode_of(file_edit.path) or split_state(held.after if held else None)[0]
    before, after = (
        None if content is None else blobs.save(content)
        for content in (file_edit.before, file_edit.after)
    )
    modes = (mode, file_edit.mode or mode or 0o100644)
    return Edit(job.journal_name, file_edit.path, before, after, modes)


def _write_all(context: RunContext, job: Job, file_edits: Sequence[FileEdit]) -> None:
    """Write the edits. If a file cannot be written, undo the edits before it."""

    def write(file_edit: FileEdit) -> None:
        context.journal.apply_edit(_journal_edit(context, job, file_edit), file_edit)

    for index, file_edit in enumerate(file_edits):
        try:
            write(file_edit)
        except ToolRefused:
            for written in file_edits[:index]:
                write(FileEdit(written.path, written.after, written.before))
            raise
