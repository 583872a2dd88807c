"""Whether a step may change a path."""

import difflib
import os
from typing import Literal

from attrs import frozen

from asdt.engine.context import RunContext
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.history import BlobStore
from asdt.files.protected import CONFIG_FILES
from asdt.files.scope import classify_path
from asdt.files.tree import Tree
from asdt.secrets import holds_secrets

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
    shown = edit_diff(tree, edit.path, edit.before, edit.after)
    if answer := context.approvals.request([approval_key(edit.path)], question, shown):
        context.work.add_remark(f"approved: the change to {edit.path}")
    return answer


def edit_diff(tree: Tree, path: str, before: str | None, after: str | None) -> str:
    old, new = ((id and BlobStore(tree).fetch(id)) or b"" for id in (before, after))
    if holds_secrets(path) or b"\0" in old + new or len(old + new) > _MAX_COMPARED:
        return f"{path}: {len(old):,} bytes become {len(new):,}"
    a, b = (redact(data.decode("utf-8", "replace")).splitlines() for data in (old, new))
    text = "\n".join(difflib.unified_diff(a, b, f"a/{path}", f"b/{path}", lineterm=""))
    return text[:_MAX_SHOWN] + ("\n[cut]" if text[_MAX_SHOWN:] else "")
