"""Decides whether a step may change a path, and asks the user where the scope says to."""

import difflib
import os
from typing import Literal

from attrs import frozen

from asdt.codemap.languages import role_of
from asdt.engine.context import RunContext
from asdt.engine.journal import Edit
from asdt.engine.proof.written_tests import change_log
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.earlier_tree import BlobStore
from asdt.files.protected import CONFIG_FILES
from asdt.files.scope import classify_path
from asdt.files.tree import Tree
from asdt.secrets import holds_secrets

PROTECTED_REASON = "is protected: only the user may change it"


_MAX_COMPARED_BYTES = 200_000  # difflib can take quadratic time
_MAX_DIFF_CHARACTERS = 6_000


@frozen
class EditPermission:
    action: Literal["allow", "warn", "ask", "refuse"]
    why: str = ""  # follows the path in a message, as in "a.py is forbidden"
    is_protected: bool = False  # no step may ever change the file


def approval_key(path: str) -> str:
    return f"edit:{path}"


def edit_permission(context: RunContext, job: Job | None, path: str) -> EditPermission:
    """Return what the scope and its enforcement say about changing the path."""
    assignment = context.assignment
    protected = (*CONFIG_FILES, *(assignment.protected if assignment else ()))
    # Some file systems ignore letter case.
    if ".asdt" in path.lower().split("/") or path.lower() in map(str.lower, protected):
        return EditPermission("refuse", PROTECTED_REASON, is_protected=True)
    if not assignment:
        return EditPermission("allow")
    if not (job and job.step.writes):
        return EditPermission("refuse", "was changed in a step that may not write")
    path_class = (
        "forbidden" if _links_outside_tree(context, path) else classify_path(assignment.scope, path)
    )
    if path_class == "forbidden":
        return EditPermission("refuse", "is forbidden")
    if assignment.is_reproducing:
        if role_of(path) == "test" or path.endswith(".rs"):  # Rust has tests beside the code
            return EditPermission("allow")
        return EditPermission("refuse", "is not a test file")
    if path_class != "allowed" and path in change_log(context).get().reproduction.placed:
        return EditPermission("allow")  # a formatter or a linter may want it changed
    if path_class == "allowed" or context.approvals.has([approval_key(path)]):
        return EditPermission("allow")
    why = "is outside the scope" if path_class == "outside" else "is under Ask Before"
    if assignment.enforcement == "permissive":
        return EditPermission("warn", why)
    is_refused = path_class == "outside" and assignment.enforcement == "strict"
    return EditPermission("refuse" if is_refused else "ask", why)


def is_edit_allowed(context: RunContext, permission: EditPermission, edit: Edit) -> bool | None:
    """Return whether the edit may be made, or None if it needs approval and nobody can be asked."""
    if permission.action == "warn":
        context.work.add_remark(f"warning: {edit.path} {permission.why}, and was changed")
    if permission.action != "ask":
        return permission.action != "refuse"
    blobs, tree = BlobStore(context.tree), context.tree
    # Save the new content, for the diff and in case the edit is held. A large file is never saved.
    if edit.after and not blobs.has(edit.after) and not edit.after.startswith("large"):
        blobs.save(tree.read_raw(edit.path, edit.modes[1]))
    question = f"{edit.path} {permission.why}. Allow this change?"
    diff = edit_diff(tree, edit.path, edit.before, edit.after)
    if is_approved := context.approvals.request([approval_key(edit.path)], question, diff):
        context.work.add_remark(f"approved: the change to {edit.path}")
    return is_approved


def edit_diff(tree: Tree, path: str, before: str | None, after: str | None) -> str:
    """Return a diff to show the user, or only the sizes for a secret, binary or large file."""
    old, new = ((blob_id and BlobStore(tree).fetch(blob_id)) or b"" for blob_id in (before, after))
    if holds_secrets(path) or b"\0" in old + new or len(old + new) > _MAX_COMPARED_BYTES:
        return f"{path}: {len(old):,} bytes become {len(new):,}"
    old_lines, new_lines = (
        redact(data.decode("utf-8", "replace")).splitlines() for data in (old, new)
    )
    text = "\n".join(
        difflib.unified_diff(old_lines, new_lines, f"a/{path}", f"b/{path}", lineterm="")
    )
    return text[:_MAX_DIFF_CHARACTERS] + ("\n[cut]" if text[_MAX_DIFF_CHARACTERS:] else "")


def _links_outside_tree(context: RunContext, path: str) -> bool:
    root = context.tree.root
    return (root / path).is_symlink() and not os.path.realpath(root / path).startswith(f"{root}/")
