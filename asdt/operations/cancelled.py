"""Builds the result of work that was cancelled or timed out."""

from asdt.contracts.artifacts import Change, Usage
from asdt.contracts.runs import RunResult
from asdt.engine.request import Caller
from asdt.operations.context import ProjectContext
from asdt.store.records import Records
from asdt.system.cancellation import why_cancelled


def cancelled_result(project: ProjectContext, caller: Caller, change: str) -> RunResult:
    """Return a blocked result with the steps that ended, and all that the call has spent."""
    stop, status = why_cancelled(caller.cancelled), project.statuses.get(change)
    steps = [event.result for event in caller.ended_steps if event.result]
    own_keys = [e.result.topic_key for e in caller.ended_steps if e.result and e.change == change]
    latest = project.run_context(Change(name=change, request=""), None, caller).latest
    stored = Records(project.store, project.id, "change", Change).get(change)
    worktree = project.worktrees.get(status.worktree) if status and status.worktree else None
    return RunResult(
        status="blocked",
        change=change,
        open_items=[*dict.fromkeys(item for step in steps for item in step.open_items), stop.text],
        stops=[stop],
        steps=steps,
        artifacts={key: artifact for key in own_keys if key and (artifact := latest(key))},
        usage=sum((step.usage for step in steps), Usage()),
        complexity=(stored and stored.complexity) or "standard",
        hints=[],
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=list(status.commits) if status else [],
    )
