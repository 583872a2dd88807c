"""What a delivery or a review reports once it has stopped."""

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.runs import RunResult
from asdt.delivery.pipeline.course import Course, Halt
from asdt.workspace.access import as_safe_text
from asdt.workspace.git import git_text


def conclude(course: Course, ending: Halt) -> RunResult:
    course.save(call=evolve(course.state.call, has_stopped=True))
    state, desk = course.state, course.desk
    worktree = desk.worktrees.get(course.change)
    remarks = [
        line for part in state.progress for line in desk.work(course.change, part).get().remarks
    ]
    reasons = [as_safe_text(reason) for reason in ending.reasons]
    items = [*state.remarks, *remarks, *state.reviewing.remarks, *reasons]
    failed = {step.topic_key for step in state.steps[-1:] if step.status != "completed"}
    commits = list(known.commits) if (known := desk.statuses.get(course.change)) else []
    if worktree and state.progress and not state.is_merged:
        span = f"{worktree.base}..{worktree.branch}"
        listed = git_text(desk.root, "rev-list", "--reverse", "--first-parent", "--no-merges", span)
        commits = listed.split()
    is_held_up = ending.status in ("blocked", "failed")
    course.show(status=ending.status, blockers=tuple(reasons * is_held_up), commits=tuple(commits))
    return RunResult(
        status=ending.status,
        change=course.change,
        open_items=list(dict.fromkeys(map(as_safe_text, items))),
        steps=list(state.steps),
        artifacts={
            each.topic_key: each
            for each in course.artifacts()
            if each.kind != "rejected" or each.topic_key in failed
        },
        usage=sum((step.usage for step in state.steps), Usage()),
        complexity=state.complexity,
        hints=[],
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=commits,
    )
