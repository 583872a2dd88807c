"""What a delivery or a review reports once it has stopped."""

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.runs import RunResult
from asdt.files.access import redact
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.system.git import git_text


def delivery_result(delivery: Delivery, ending: DeliveryStopped) -> RunResult:
    delivery.save(call=evolve(delivery.state.call, has_stopped=True))
    state, project = delivery.state, delivery.project
    worktree = project.worktrees.get(delivery.change)
    remarks = [
        line
        for part in state.progress
        for line in project.work(delivery.change, part).get().remarks
    ]
    reasons = [redact(reason) for reason in ending.reasons]
    items = [*state.remarks, *remarks, *state.reviewing.remarks, *reasons]
    failed = {step.topic_key for step in state.steps[-1:] if step.status != "completed"}
    commits = list(known.commits) if (known := project.statuses.get(delivery.change)) else []
    if worktree and state.progress and not state.is_merged:
        span = f"{worktree.base}..{worktree.branch}"
        listed = git_text(
            project.root, "rev-list", "--reverse", "--first-parent", "--no-merges", span
        )
        commits = listed.split()
    is_held_up = ending.status in ("blocked", "failed")
    delivery.update_status(
        status=ending.status, blockers=tuple(reasons * is_held_up), commits=tuple(commits)
    )
    return RunResult(
        status=ending.status,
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
