"""Merges a finished delivery into the caller's branch, and removes its worktree."""

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult
from asdt.delivery.pipeline.course import Course, Halt
from asdt.workspace.git.merging import contains, head, merge


def catch_up(course: Course) -> None:
    """Bring in what the caller has committed meanwhile, so that what lands can be validated."""
    course.show(phase="merge")
    theirs, reviewing = head(course.desk.root), course.state.reviewing
    if not contains(course.root, theirs):
        try:
            merged = merge(course.root, theirs, "Merge the commits made since this branch began")
        except UsageError as error:
            mend = f"run `git merge {theirs[:12]}` in {course.root}, then deliver it again"
            raise Halt(f"not merged: {str(error).partition(';')[0]}; {mend}") from None
        course.save(base=theirs, reviewing=evolve(reviewing, commit=merged, fixed_from=""))


def land(course: Course, result: RunResult) -> RunResult:
    worktrees, name = course.desk.worktrees, course.change
    try:
        if not course.state.is_merged:
            worktrees.merge(name)
            course.save(is_merged=True)
    except UsageError as error:
        reason = f"not merged: {error}"
        course.show(status="blocked", phase="merge", blockers=(reason,))
        return evolve(result, status="blocked", open_items=[*result.open_items, reason])
    items = list(result.open_items)
    try:
        if worktrees.get(name):
            worktrees.cleanup(name)
    except UsageError as error:
        items.append(f"its worktree is left: {error}")
    course.show(phase="done", branch="")
    hints = [*result.hints, "It is merged into your branch."]
    return evolve(result, open_items=items, hints=hints, branch=None, worktree=None)
