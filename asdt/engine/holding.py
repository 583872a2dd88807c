"""Edits that need a person's word: asked about at once, or held until they approve."""

import difflib

from attrs import evolve

from asdt.contracts.assignments import HeldEdit
from asdt.contracts.errors import ToolRefused
from asdt.engine.journal import Edit
from asdt.engine.planning import Job
from asdt.engine.rulings import EditPermission, approval_key, edit_permission
from asdt.engine.services import RunContext
from asdt.workspace.access import redact
from asdt.workspace.edits import FileEdit
from asdt.workspace.history import BlobStore, EarlierTree
from asdt.workspace.restoring import BackupFolder, restore_files
from asdt.workspace.secrets import holds_secrets
from asdt.workspace.snapshots import file_state, split_state
from asdt.workspace.tree import Tree

_MAX_COMPARED = 200_000  # difflib can take quadratic time
_MAX_SHOWN = 6_000


def is_edit_allowed(context: RunContext, permission: EditPermission, edit: Edit) -> bool | None:
    """None if it takes a person's word, and nobody is there."""
    if permission.action == "warn":
        context.work.add_remark(f"warning: {edit.path} {permission.why}, and was changed")
    if permission.action != "ask":
        return permission.action != "refuse"
    blobs, tree = BlobStore(context.tree), context.tree
    if edit.after and not blobs.has(edit.after) and not edit.after.startswith("large"):
        blobs.save(tree.read_raw(edit.path, edit.modes[1]))
    question = f"{edit.path} {permission.why}. Allow this change?"
    shown = _edit_diff(tree, edit.path, edit.before, edit.after)
    if answer := context.approvals.request([approval_key(edit.path)], question, shown):
        context.work.add_remark(f"approved: the change to {edit.path}")
    return answer


def hold_edit(context: RunContext, edit: Edit) -> None:
    earlier = context.work.get().held.get(edit.path)
    held = HeldEdit(earlier.before if earlier else edit.states[0], edit.states[1])
    context.work.update(lambda work: evolve(work, held={**work.held, edit.path: held}))


def with_held_edits(context: RunContext) -> Tree:
    """The tree that a writing tool works from, so that two held edits to a file add up."""
    held = {path: split_state(edit.after)[1] for path, edit in context.work.get().held.items()}
    return EarlierTree(context.tree, BlobStore(context.tree), held) if held else context.tree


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
            waiting[path] = _edit_diff(tree, path, old, new)
        elif answer:
            context.journal.append([made])
            restore_files(tree, {path: edit.after}, BackupFolder(tree))
    still_held = {} if drop_others else {path: held[path] for path in waiting}
    context.work.update(lambda work: evolve(work, held=still_held))
    return waiting


def _edit_diff(tree: Tree, path: str, before: str | None, after: str | None) -> str:
    old, new = ((id and BlobStore(tree).fetch(id)) or b"" for id in (before, after))
    if holds_secrets(path) or b"\0" in old + new or len(old + new) > _MAX_COMPARED:
        return f"{path}: {len(old):,} bytes become {len(new):,}"
    a, b = (redact(data.decode("utf-8", "replace")).splitlines() for data in (old, new))
    text = "\n".join(difflib.unified_diff(a, b, f"a/{path}", f"b/{path}", lineterm=""))
    return text[:_MAX_SHOWN] + ("\n[cut]" if text[_MAX_SHOWN:] else "")
