"""Turns a caller's arguments for a delivery or a review into an errand's fields."""

from collections.abc import Sequence
from typing import Any

from asdt.contracts.errors import UsageError
from asdt.delivery.desk import ProjectContext
from asdt.workspace.git.repository import Repository


def delivery_arguments(
    project: ProjectContext,
    request: str | None,
    *,
    change: str | None = None,
    phases: Sequence[str] = (),
    until: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    name = project.runner.change_for(change, request).name
    known = project.statuses.get(name)
    if known and known.kind not in ("run", "delivery"):
        deliveries = (each.change for each in project.statuses.recent() if each.kind == "delivery")
        other = next((f"use --change {each}, the latest delivery" for each in deliveries), "")
        mend = other or "name another"
        raise UsageError(f"{name} is a {known.kind}'s change; {mend}, or give a request")
    only = tuple(each.lower() for each in ([phases] if isinstance(phases, str) else phases))
    return {
        "kind": "delivery",
        "targets": (name,),
        "request": request and request.strip(),
        "only": only,
        "until": until and until.lower(),
        **options,
    }


def review_arguments(
    project: ProjectContext,
    branch: str | None,
    *,
    change: str | None = None,
    request: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """A delivery's change is reviewed in its own worktree, by its own rules."""
    project.worktrees.require_ready()
    subject = branch or Repository(project.root).branch() or "this commit"
    if change is not None and not request:
        stored = project.runner.change_for(change, None)
        known = project.statuses.get(stored.name)
        if known and known.kind == "delivery":
            if options.pop("since", None) or branch:
                raise UsageError(f"{stored.name} is a delivery, and has its own branch and diff")
            return delivery_arguments(
                project, None, change=stored.name, phases=["review"], **options
            )
    elif change is None:
        request = f"Review {subject}" + (
            f", which is meant to do this: {request}" if request else ""
        )
    name = project.runner.change_for(change, request).name
    known = project.statuses.get(name)
    if known and known.kind not in ("run", "review"):
        raise UsageError(f"{name} is a {known.kind}'s change; review its branch, without --change")
    return {"kind": "review", "targets": (name,), "request": request, "branch": branch, **options}
