"""Suggests how to take on the changes that have stopped, and the branches that they left."""

import shlex
from collections.abc import Iterator, Sequence
from textwrap import shorten

from asdt.contracts.errors import ConfigError, UsageError
from asdt.contracts.overview import ChangeOverview
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.suggestions import Suggestion
from asdt.delivery.desk import ProjectContext
from asdt.delivery.onward import answer_to
from asdt.delivery.overview import runs_with_open_brief
from asdt.delivery.plans.files import list_plans
from asdt.delivery.tasks.files import read_task
from asdt.delivery.tasks.places import find_by_path, find_task, shown_path
from asdt.memory.changes import Changes

_LONGEST_REASON = 240
_PROGRESS = "delivery/progress"
_SUCCEEDED = ("completed", "unverified")


def as_argument(text: str) -> list[str]:
    """The last of a command's words, which must not be taken for an option."""
    return ["--", text] if text.startswith("-") else [text]


def unfinished_suggestions(
    project: ProjectContext, changes: Sequence[ChangeOverview], manner: Sequence[str]
) -> Iterator[Suggestion]:
    unfinished = [each for each in changes if each.status not in (*_SUCCEEDED, "undone")]
    begun = {change.source for change in unfinished if change.kind == "plan"}
    plans = [plan for plan in list_plans(project.root)[0] if plan.path in begun] if begun else []
    # A plan's task goes on through the plan, which gathers its commits.
    in_plans = {entry.path for plan in plans for entry in plan.entries}
    for change in unfinished:
        if change.source not in in_plans and (found := _for_unfinished(project, change, manner)):
            words, reason, confidence = found
            yield Suggestion(
                command=shlex.join(["asdt", *words]),
                reason=shorten(reason, _LONGEST_REASON, placeholder="…"),
                confidence=confidence,
                change=change.change,
                wave=_ready_subtasks(project, change),
            )


def branch_suggestions(project: ProjectContext) -> Iterator[Suggestion]:
    checkout = project.home.checkout
    is_usable = checkout.git_top and checkout.first_commit()
    for worktree in project.worktrees.list() if is_usable else ():
        status, name = project.statuses.get(worktree.name), as_argument(worktree.name)
        if not status or status.status not in _SUCCEEDED or worktree.running:
            continue
        if project.root.is_relative_to(worktree.path):
            continue  # neither a merge nor a clean-up can be done from inside it
        if worktree.dirty:
            words, reason, confidence = ["worktree", "switch", *name], "has uncommitted edits", 0.7
        elif worktree.merged or not worktree.ahead:
            words, reason, confidence = ["worktree", "cleanup", *name], "is merged", 0.45
        else:
            words = ["worktree", "merge", *name]
            if status.kind == "delivery":
                words = ["deliver", "--change", status.change, "--merge"]
            reason, confidence = "is finished, and not merged", 0.8
            if status.status == "unverified":
                reason, confidence = "is not merged, and not all verified: read it first", 0.55
        yield Suggestion(
            command=shlex.join(["asdt", *words]),
            reason=f"{worktree.branch} {reason}",
            confidence=confidence,
            change=status.change,
        )


def _for_unfinished(
    project: ProjectContext, change: ChangeOverview, manner: Sequence[str]
) -> tuple[list[str], str, float] | None:
    blockers = "; ".join(change.blockers)
    if change.activity == "working":
        return ["status", "--watch", *as_argument(change.change)], "it is running now", 0.5
    flags = ["--step"] if change.activity == "waiting" else [*manner]
    if change.activity == "waiting":
        reason, confidence = "a brief awaits your answer", 0.85
    elif change.status == "blocked":
        flags += ["--yes"] if change.phase == "confirm" else answer_to(blockers)
        reason, confidence = f"blocked: {blockers or 'it needs a person'}", 0.9
    elif change.status == "failed":
        reason, confidence = f"failed, with its finished steps kept: {blockers}", 0.75
    elif change.activity == "stopped":
        reason, confidence = "it stopped before its end, with its finished steps kept", 0.85
    elif change.status == "running":
        reason, confidence = "it has steps left", 0.55
    elif manner:
        reason, confidence = "it skipped the steps that need a model; answer them yourself", 0.3
    else:
        reason, confidence = "it skipped the steps that need a model, and now there is one", 0.6
    try:
        words = _carrying_on(project, change, flags)
    except (ConfigError, UsageError):  # its file no longer loads, or the change was forgotten
        return None
    return (words, reason, confidence) if words else None


def _carrying_on(project: ProjectContext, change: ChangeOverview, flags: list[str]) -> list[str]:
    """No words, if what it was started from is gone."""
    if change.kind == "delivery":
        merge = ["--merge"] if change.phase == "merge" else []
        return ["deliver", "--change", change.change, *merge, *flags]
    if change.kind == "run":
        return _run_words(project, change, flags)
    where = [] if change.worktree or project.config.is_aidf_only else ["--in-place"]
    if change.kind == "plan" and not change.source:  # several tasks, which its title lists
        try:
            files = [find_task(project.root, name) for name in change.title.split(", ")]
        except UsageError:
            return []
        return ["task", "run", *where, *flags, *(shown_path(project.root, file) for file in files)]
    if not (file := find_by_path(project.root, change.source, [project.root])):
        return []
    if change.kind == "task" and read_task(project.root, file).status.startswith("CANCEL"):
        return []
    return [change.kind, "run", *where, *flags, *as_argument(shown_path(project.root, file))]


def _run_words(project: ProjectContext, change: ChangeOverview, flags: list[str]) -> list[str]:
    id, _, step = change.phase.partition("/")
    ran_alone = id in Changes(project.store, project.id).existing(change.change).requests
    if waiting := next(runs_with_open_brief(project, change.change), None):
        id, step = waiting.parts[0].specialist, ""
        ran_alone = not waiting.parts[1:] and ran_alone
    if not ran_alone:
        return ["team", "--change", change.change, *flags]
    if id not in project.specialists:
        return []
    modes = [
        name for name, steps in project.specialists[id].workflow.modes.items() if step in steps
    ]
    mode = ["--mode", modes[0]] if modes and "default" not in modes else []
    verb = ["step", "next"] if "--step" in flags else ["run"]
    return [*verb, id, "--change", change.change, *mode, *(f for f in flags if f != "--step")]


def _ready_subtasks(project: ProjectContext, change: ChangeOverview) -> tuple[str, ...]:
    query = ArtifactQuery(project=project.id, change=change.change, topic_key=_PROGRESS)
    found = project.store.find_artifacts(query).artifacts
    subtasks = found[0].payload.get("subtasks", []) if found else []
    left = [each for each in subtasks if each["state"] in ("pending", "blocked")]
    awaited = {each["id"] for each in left}
    ready = [each for each in left if awaited.isdisjoint(each.get("depends", ()))]
    first = min((each.get("wave") or 0 for each in ready), default=0)
    return tuple(f"{e['id']} {e['title']}" for e in ready if (e.get("wave") or 0) == first)
