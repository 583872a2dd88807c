"""Whether a step may change a path."""

import os
from typing import Literal

from attrs import frozen

from asdt.engine.planning import Job
from asdt.engine.services import RunContext
from asdt.workspace.controls import CONFIG_FILES
from asdt.workspace.scope import classify_path


@frozen
class EditPermission:
    action: Literal["allow", "warn", "ask", "refuse"]
    why: str = ""


def approval_key(path: str) -> str:
    return f"edit:{path}"


def edit_permission(context: RunContext, job: Job, path: str) -> EditPermission:
    assignment = context.assignment
    protected = (*CONFIG_FILES, *(assignment.protected if assignment else ()))
    # Some file systems ignore letter case.
    if ".asdt" in path.lower().split("/") or path.lower() in map(str.lower, protected):
        return EditPermission("refuse", "is protected: only a person may change it")
    if not assignment:
        return EditPermission("allow")
    if not job.step.writes:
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
