"""What a delivery or a review reports once it has stopped."""

from collections.abc import Iterable

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.runs import RunResult, Status
from asdt.contracts.stops import Stop, stop_texts
from asdt.engine.stops import redact_stop
from asdt.files.access import redact
from asdt.operations.delivery.context import Delivery
from asdt.system.git import git_text


def delivery_result(
    delivery: Delivery, status: Status, stops: Iterable[Stop] = (), caveats: Iterable[str] = ()
) -> RunResult:
    """End the current command, and return its result. `caveats` are further open items."""
    delivery.save(call=evolve(delivery.state.call, has_stopped=True))
    state, project = delivery.state, delivery.project
    worktree = project.worktrees.get(delivery.change)
    remarks = [
        line
        for part in state.progress
        for line in project.work(delivery.change, part).get().remarks
    ]
    stops = [redact_stop(stop) for stop in stops]
    items = [*state.remarks, *remarks, *state.reviewing.remarks, *caveats, *stop_texts(stops)]
    failed = {step.topic_key for step in state.steps[-1:] if step.status != "completed"}
    commits = list(known.commits) if (known := project.statuses.get(delivery.change)) else []
    if worktree and state.progress and not state.is_merged:
        span = f"{worktree.base}..{worktree.branch}"
        listed = git_text(
            project.root, "rev-list", "--reverse", "--first-parent", "--no-merges", span
        )
        commits = listed.split()
    return RunResult(
        status=status,
        stops=stops,
        change=delivery.change,
        open_items=list(dict.fromkeys(map(redact, items))),
        steps=list(state.steps),
        artifacts={
            each.topic_key: each
            for each in delivery.artifacts()
            if each.kind != "rejected" or each.topic_key in failed
        },
        usage=sum((step.usage for step in state.steps), Usage()),
        complexity=state.complexity,
        hints=[],
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=commits,
    )
