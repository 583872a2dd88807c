"""Whether a step may change a path."""

import difflib
import os
from typing import Literal

from attrs import evolve, frozen

from asdt.contracts.assignments import HeldEdit
from asdt.contracts.errors import ToolRefused
from asdt.engine.context import RunContext
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.edits import FileEdit
from asdt.files.history import BlobStore, EarlierTree
from asdt.files.protected import CONFIG_FILES
from asdt.files.scope import classify_path
from asdt.files.snapshots import BackupFolder, file_state, restore_files, split_state
from asdt.files.tree import Tree
from asdt.secrets import holds_secrets

# MERGED: Whether a step may change a path.


PROTECTED = "is protected: only the user may change it"


@frozen
class EditPermission:
    action: Literal["allow", "warn", "ask", "refuse"]
    why: str = ""
    is_protected: bool = False  # no step may ever change the file


def approval_key(path: str) -> str:
    return f"edit:{path}"


def edit_permission(context: RunContext, job: Job | None, path: str) -> EditPermission:
    assignment = context.assignment
    protected = (*CONFIG_FILES, *(assignment.protected if assignment else ()))
    # Some file systems ignore letter case.
    if ".asdt" in path.lower().split("/") or path.lower() in map(str.lower, protected):
        return EditPermission("refuse", PROTECTED, is_protected=True)
    if not assignment:
        return EditPermission("allow")
    if not (job and job.step.writes):
        return EditPermission("refuse", "was changed in a step that may not write")
    place = "forbidden" if _links_out(context, path) else classify_path(assignment.scope, path)
    if place == "forbidden":
        return EditPermission("refuse", "is forbidden")
    if place == "allowed" or context.approvals.has([approval_key(path)]):
        return EditPermission("allow")
    why = "is outside the scope" if place == "outside" else "is under Ask Before"
    if assignment.enforcement == "permissive":
        return EditPermission("warn", why)
    is_refused = place == "outside" and assignment.enforcement == "strict"
    return EditPermission("refuse" if is_refused else "ask", why)


def _links_out(context: RunContext, path: str) -> bool:
    root = context.tree.root
    return (root / path).is_symlink() and not os.path.realpath(root / path).startswith(f"{root}/")


# MERGED: Edits that need a person's word: asked about at once, or held until they approve.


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
