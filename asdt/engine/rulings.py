"""Whether a step may change a path."""

import os
from typing import Literal

from attrs import frozen

from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.workspace.controls import CONFIGURATION
from asdt.workspace.scope import standing


@frozen
class Ruling:
    action: Literal["allow", "warn", "ask", "refuse"]
    why: str = ""


def approval_key(path: str) -> str:
    return f"edit:{path}"


def rule_on(services: Services, job: Job, path: str) -> Ruling:
    assignment = services.assignment
    protected = (*CONFIGURATION, *(assignment.protected if assignment else ()))
    # Some file systems ignore letter case.
    if ".asdt" in path.lower().split("/") or path.lower() in map(str.lower, protected):
        return Ruling("refuse", "is protected: only a person may change it")
    if not assignment:
        return Ruling("allow")
    if not job.step.writes:
        return Ruling("refuse", "was changed in a step that may not write")
    place = "forbidden" if _links_out(services, path) else standing(assignment.scope, path)
    if place == "forbidden":
        return Ruling("refuse", "is forbidden")
    if place == "allowed" or services.approvals.has([approval_key(path)]):
        return Ruling("allow")
    why = "is outside the scope" if place == "outside" else "is under Ask Before"
    if assignment.enforcement == "permissive":
        return Ruling("warn", why)
    is_refused = place == "outside" and assignment.enforcement == "strict"
    return Ruling("refuse" if is_refused else "ask", why)


def _links_out(services: Services, path: str) -> bool:
    root = services.tree.root
    return (root / path).is_symlink() and not os.path.realpath(root / path).startswith(f"{root}/")
