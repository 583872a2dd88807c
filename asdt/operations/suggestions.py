"""Ranks what to do now."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import shorten

from attrs import evolve

from asdt.config.loading import find_config_file
from asdt.contracts.errors import AsdtError, ConfigError, UsageError
from asdt.contracts.runs import SUCCEEDED, RunOptions
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.contracts.status import (
    PROGRESS_TOPIC,
    ChangeOverview,
    ChangeStatus,
    Suggestion,
    TimelineEntry,
)
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.tasks import Task, TaskPlan
from asdt.files.scope import may_overlap
from asdt.memory.progress import Timeline
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Operation
from asdt.operations.next_command import (
    Work,
    as_argument,
    find_readers,
    merge_command,
    next_command,
)
from asdt.operations.status import change_statuses, runs_with_open_brief
from asdt.operations.tasks.plan_format import list_plans, prerequisites
from asdt.operations.tasks.task_files import find_by_path
from asdt.operations.tasks.task_format import list_tasks, read_task

# MERGED: Suggests the tasks and plans that are written down and not yet done.


_WIDEST_WAVE = 8


def backlog_suggestions(
    project: ProjectContext, changes: Sequence[ChangeStatus], manner: Sequence[str]
) -> Iterator[Suggestion]:
    (tasks, bad_tasks), (plans, bad_plans) = list_tasks(project.root), list_plans(project.root)
    for noun, problems in (("task", bad_tasks), ("plan", bad_plans)):
        for problem in problems[:1]:
            yield Suggestion(command=f"asdt {noun} list", reason=problem, confidence=0.5)
    begun = {change.source: change for change in reversed(changes) if change.status != "undone"}
    blocked = {source for source, change in begun.items() if change.status == "blocked"}
    for plan in plans:  # a blocked one is a loose end, and is suggested with what it waits for
        if plan.path not in blocked and not all(entry.is_done for entry in plan.entries):
            suggestion = _for_plan(plan, tasks, manner)
            yield evolve(suggestion, change=begun[plan.path].change if plan.path in begun else "")
    planned = {entry.path for plan in plans for entry in plan.entries}
    pending = [t for t in tasks if t.status in ("", "PENDING") and t.path not in {*planned, *begun}]
    if (wave := _independent(pending))[1:]:
        yield Suggestion(
            command=shlex.join(["asdt", "task", "run", *(task.path for task in wave), *manner]),
            reason=f"{len(wave)} pending tasks change different files",
            confidence=0.66,
            wave=tuple(task.name for task in wave),
        )
    for task in pending:
        if not (wave[1:] and task in wave):
            command = shlex.join(["asdt", "task", "run", task.path, *manner])
            yield Suggestion(command=command, reason=f"pending: {task.title}", confidence=0.65)


def _for_plan(plan: TaskPlan, tasks: Sequence[Task], manner: Sequence[str]) -> Suggestion:
    show = shlex.join(["asdt", "plan", "show", plan.path])
    left = [entry for entry in plan.entries if not entry.is_done]
    try:
        needs = prerequisites(plan)
    except ConfigError as error:
        return Suggestion(command=show, reason=str(error), confidence=0.5)
    if unwritten := [entry.file for entry in left if not entry.path]:
        reason = f"it cannot run until {', '.join(unwritten[:3])} is written"
        return Suggestion(command=show, reason=reason, confidence=0.4)
    awaited = {entry.file for entry in left}
    first = min((entry.wave for entry in left if entry.wave is not None), default=None)
    ready = [e.path for e in left if e.wave in (None, first) and not needs[e.file] & awaited]
    by_path = {task.path: task for task in tasks}
    wave = _independent([by_path[path] for path in ready if path in by_path])
    return Suggestion(
        command=shlex.join(["asdt", "plan", "run", plan.path, *manner]),
        reason=f"{len(left)} of its {len(plan.entries)} tasks to do: {plan.title}",
        confidence=0.68,
        wave=tuple(task.name for task in wave),
    )


def _independent(tasks: Sequence[Task]) -> list[Task]:
    """Those that no earlier one could share a file with, as a run would start them."""
    ahead = tasks[: 4 * _WIDEST_WAVE]
    return [
        task
        for place, task in enumerate(ahead)
        if not any(may_overlap(task.scope, earlier.scope) for earlier in ahead[:place])
    ][:_WIDEST_WAVE]


# MERGED: Suggests how to take on the changes that have stopped, and the branches that they left.


_LONGEST_REASON = 240


def unfinished_suggestions(
    project: ProjectContext, changes: Sequence[ChangeOverview], *, has_model: bool
) -> Iterator[Suggestion]:
    unfinished = [each for each in changes if each.status not in (*SUCCEEDED, "undone")]
    begun = {change.source for change in unfinished if change.kind == "plan"}
    plans = [plan for plan in list_plans(project.root)[0] if plan.path in begun] if begun else []
    # A plan's task goes on through the plan, which gathers its commits.
    in_plans = {entry.path for plan in plans for entry in plan.entries}
    for change in unfinished:
        if change.source not in in_plans and (
            found := _for_unfinished(project, change, has_model=has_model)
        ):
            command, reason, confidence = found
            yield Suggestion(
                command=command,
                reason=shorten(reason, _LONGEST_REASON, placeholder="…"),
                confidence=confidence,
                change=change.change,
                wave=_ready_subtasks(project, change),
            )


def branch_suggestions(project: ProjectContext) -> Iterator[Suggestion]:
    checkout = project.user_tree.checkout
    is_usable = checkout.git_top and checkout.first_commit()
    for worktree in project.worktrees.list() if is_usable else ():
        status, name = project.statuses.get(worktree.name), as_argument(worktree.name)
        if not status or status.status not in SUCCEEDED or worktree.running:
            continue
        if project.root.is_relative_to(worktree.path):
            continue  # neither a merge nor a clean-up can be done from inside it
        if worktree.dirty:
            command = shlex.join(["asdt", "worktree", "switch", *name])
            reason, confidence = "has uncommitted edits", 0.7
        elif worktree.merged or not worktree.ahead:
            command = shlex.join(["asdt", "worktree", "cleanup", *name])
            reason, confidence = "is merged", 0.45
        else:
            command = merge_command(status.change, is_delivery=status.kind == "delivery")
            reason, confidence = "is finished, and not merged", 0.8
            if status.status == "unverified":
                reason, confidence = "is not merged, and not all verified: read it first", 0.55
        yield Suggestion(
            command=command,
            reason=f"{worktree.branch} {reason}",
            confidence=confidence,
            change=status.change,
        )


def _for_unfinished(
    project: ProjectContext, change: ChangeOverview, *, has_model: bool
) -> tuple[str, str, float] | None:
    """Return the command that continues a change, with the reason and the confidence."""
    blockers = "; ".join(change.blockers)
    if change.activity == "working":
        watch = shlex.join(["asdt", "status", "--watch", *as_argument(change.change)])
        return watch, "it is running now", 0.5
    if change.activity == "waiting":
        reason, confidence = "a brief awaits your answer", 0.85
    elif change.status == "blocked":
        reason, confidence = f"blocked: {blockers or 'it needs you'}", 0.9
    elif change.status == "failed":
        reason, confidence = f"failed, with its finished steps kept: {blockers}", 0.75
    elif change.activity == "stopped":
        reason, confidence = "it stopped before its end, with its finished steps kept", 0.85
    elif change.status == "running":
        reason, confidence = "it has steps left", 0.55
    elif has_model:
        reason, confidence = "it skipped the steps that need a model, and now there is one", 0.6
    else:
        reason, confidence = "it skipped the steps that need a model; answer them yourself", 0.3
    is_waiting = change.activity == "waiting"
    stops = () if is_waiting else change.stops
    try:
        if not (work := _work_behind(project, change)):
            return None
        command = next_command(
            project, change.change, work, stops, by_hand=is_waiting or not has_model
        )
    except (ConfigError, UsageError):  # its file no longer loads, or the change was forgotten
        return None
    return command, reason, confidence


def _work_behind(project: ProjectContext, change: ChangeOverview) -> Work | None:
    """Work out from a change's status what was run, unless its file or specialist is gone."""
    if change.kind == "delivery":
        return Operation(kind="delivery", merge=change.phase == "merge")
    if change.kind == "run":
        return _run_behind(project, change)
    in_place = not (change.worktree or project.config.is_aidf_only)
    if change.kind == "plan" and not change.source:  # several tasks, which its title lists
        return Operation(kind="tasks", targets=tuple(change.title.split(", ")), in_place=in_place)
    if change.kind == "review" or not (
        file := find_by_path(project.root, change.source, [project.root])
    ):
        return None
    if change.kind == "task" and read_task(project.root, file).status.startswith("CANCEL"):
        return None
    return Operation(kind=change.kind, targets=(str(file),), in_place=in_place)


def _run_behind(project: ProjectContext, change: ChangeOverview) -> Sequence[RunOptions] | None:
    project.changes.existing(change.change)  # raises if it was forgotten
    waiting = next(runs_with_open_brief(project, change.change), None)
    options = waiting.parts if waiting else change.run_options
    id, _, step = change.phase.partition("/")
    if not options and id in project.specialists:  # an older status names only its latest step
        modes = [
            mode for mode, steps in project.specialists[id].workflow.modes.items() if step in steps
        ]
        mode = modes[0] if modes and "default" not in modes else None
        options = (RunOptions(specialist=id, complexity="standard", mode=mode),)
    return options if all(each.specialist in project.specialists for each in options) else None


def _ready_subtasks(project: ProjectContext, change: ChangeOverview) -> tuple[str, ...]:
    query = ArtifactQuery(project=project.id, change=change.change, topic_key=PROGRESS_TOPIC)
    found = project.store.find_artifacts(query).artifacts
    subtasks = found[0].payload.get("subtasks", []) if found else []
    left = [each for each in subtasks if each["state"] in ("pending", "blocked")]
    awaited = {each["id"] for each in left}
    ready = [each for each in left if awaited.isdisjoint(each.get("depends", ()))]
    first = min((each.get("wave") or 0 for each in ready), default=0)
    return tuple(f"{e['id']} {e['title']}" for e in ready if (e.get("wave") or 0) == first)


# MERGED: Suggests who could take the latest change further: who did so before, or who reads its work.


_MOMENTS = 100
_MOST_READERS = 2
_FLOOR = 0.35  # for a specialist that only reads what is there
_RANGE = 0.45  # what a sequence that has always succeeded adds, in the limit


def sequence_suggestions(
    project: ProjectContext, changes: Sequence[ChangeStatus], *, has_model: bool
) -> Iterator[Suggestion]:
    # A task or a delivery chooses its own specialists, so it says nothing of a person's habits.
    runs = [change for change in changes if change.kind == "run"]
    if not runs or runs[0].status not in ("completed", "unverified"):
        return
    latest, moments = runs[0].change, _timeline(project, runs[0].change)
    if not (ran := _specialists(moments)):
        return

    def suggestion(id: str, reason: str, confidence: float) -> Suggestion:
        run = [RunOptions(specialist=id, complexity="standard")]
        command = next_command(project, latest, run, (), by_hand=not has_model)
        return Suggestion(command=command, reason=reason, confidence=confidence, change=latest)

    tried, succeeded = _followers(project, runs[1:], ran[-1])
    for id, count in succeeded.items():
        if id in project.specialists and id not in ran:
            reason = f"{id} came after {ran[-1]} in {count} earlier change{'s' * (count > 1)}"
            reason += f" that completed, of {tried[id]} that tried it"
            share = count / (tried.total() + 1)
            yield suggestion(id, reason, round(_FLOOR + _RANGE * share, 2))
    stored = {moment.topic_key for moment in moments}
    readers = [
        reader.specialist for reader in find_readers(project, stored, ran) if not reader.mode
    ]
    for id in readers[:_MOST_READERS]:
        keys = sorted(_default_inputs(project.specialists[id]) & stored)
        yield suggestion(id, f"{id} reads {', '.join(keys)}", _FLOOR)


def _followers(
    project: ProjectContext, earlier: Sequence[ChangeStatus], leader: str
) -> tuple[Counter[str], Counter[str]]:
    """Who came next after `leader` in the changes that have ended, and in those that completed."""
    tried, succeeded = Counter[str](), Counter[str]()
    for change in earlier:
        if change.status in ("completed", "blocked", "failed", "undone"):
            order = _specialists(_timeline(project, change.change))
            followers = {then for first, then in pairwise(order) if first == leader}
            tried.update(followers)
            succeeded.update(followers if change.status == "completed" else ())
    return tried, succeeded


def _timeline(project: ProjectContext, change: str) -> list[TimelineEntry]:
    return Timeline(project.store, project.id, change).latest(_MOMENTS)


def _specialists(moments: Sequence[TimelineEntry]) -> list[str]:
    return list(dict.fromkeys(moment.step.partition("/")[0] for moment in moments))


def _default_inputs(specialist: SpecialistDescriptor) -> set[str]:
    workflow = specialist.workflow
    steps = (step for step in workflow.steps if step.name in workflow.modes["default"])
    return {key for step in steps for key in step.inputs}


# MERGED: Ranks what to do now.


_RECENT = 50


def suggest_next(project: ProjectContext, limit: int) -> list[Suggestion]:
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    changes = change_statuses(project, None, _RECENT)
    has_model, model_fault = _model(project)
    manner = () if has_model else ("--step",)
    found = [
        *_set_up(project, has_model, model_fault),
        *unfinished_suggestions(project, changes, has_model=has_model),
        *branch_suggestions(project),
        *backlog_suggestions(project, changes, manner),
        *sequence_suggestions(project, changes, has_model=has_model),
        Suggestion(
            command=shlex.join(["asdt", "deliver", "YOUR REQUEST", *manner]),
            reason="start a new change",
            confidence=0.2,
        ),
    ]
    best: dict[str, Suggestion] = {}
    for suggestion in sorted(found, key=lambda each: -each.confidence):  # ties stay newest first
        best.setdefault(suggestion.command, suggestion)
    return list(best.values())[:limit]


def _model(project: ProjectContext) -> tuple[bool, str]:
    try:
        return project.provider() is not None, ""
    except AsdtError as error:
        return False, str(error)


def _set_up(project: ProjectContext, has_model: bool, model_fault: str) -> Iterator[Suggestion]:
    if ignored := project.config.ignored:
        reason = f"the settings for {', '.join(ignored)} are ignored; read them first"
        yield Suggestion(command="asdt trust", reason=reason, confidence=0.95)
    elif model_fault:
        yield Suggestion(command="asdt doctor", reason=model_fault, confidence=0.95)
    elif not has_model and project.settings.provider.type.lower() != "none":
        reason = "there is no model; this says how to add one"
        yield Suggestion(command="asdt doctor", reason=reason, confidence=0.6)
    if not (
        project.settings.validation.commands or find_config_file(project.root / ".asdt") or ignored
    ):
        reason = "there is no configuration, so nothing would validate an edit"
        yield Suggestion(command="asdt init", reason=reason, confidence=0.7)
