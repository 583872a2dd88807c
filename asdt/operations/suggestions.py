"""Ranks the commands that the user could run now, for `asdt next`.

Suggestions come from five sources: set-up problems, unfinished changes, finished branches, tasks
and plans that have not run, and specialists that could follow the latest run. Each suggestion has
a confidence from 0 to 1, which is its rank.
"""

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

_RECENT_CHANGES = 50
_MAX_REASON_LENGTH = 240
_MAX_WAVE_SIZE = 8
_TIMELINE_ENTRIES = 100
_MAX_READERS = 2
_READER_CONFIDENCE = 0.35  # for a specialist that can read the latest run's artifacts
_MAX_HABIT_BONUS = 0.45  # added for a specialist that has always come next, and succeeded


def suggest_next(project: ProjectContext, limit: int) -> list[Suggestion]:
    """Return up to `limit` suggestions, the best first, with no command twice."""
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    changes = change_statuses(project, None, _RECENT_CHANGES)
    try:
        has_model, model_error = project.has_model(), ""
    except AsdtError as error:
        has_model, model_error = False, str(error)
    step_flag = () if has_model else ("--step",)
    suggestions = [
        *_setup_suggestions(project, has_model, model_error),
        *_unfinished_suggestions(project, changes, has_model=has_model),
        *_branch_suggestions(project),
        *_backlog_suggestions(project, changes, step_flag),
        *_follow_up_suggestions(project, changes, has_model=has_model),
        Suggestion(
            command=shlex.join(["asdt", "deliver", "YOUR REQUEST", *step_flag]),
            reason="start a new change",
            confidence=0.2,
        ),
    ]
    best: dict[str, Suggestion] = {}
    for suggestion in sorted(suggestions, key=lambda s: -s.confidence):  # ties stay newest first
        best.setdefault(suggestion.command, suggestion)
    return list(best.values())[:limit]


def _setup_suggestions(
    project: ProjectContext, has_model: bool, model_error: str
) -> Iterator[Suggestion]:
    if ignored := project.config.ignored:
        reason = f"the settings for {', '.join(ignored)} are ignored; read them first"
        yield Suggestion(command="asdt trust", reason=reason, confidence=0.95)
    elif model_error:
        yield Suggestion(command="asdt doctor", reason=model_error, confidence=0.95)
    elif not has_model and project.settings.provider.type.lower() != "none":
        reason = "there is no model; this command says how to add one"
        yield Suggestion(command="asdt doctor", reason=reason, confidence=0.6)
    has_commands = project.settings.validation.commands
    if not (has_commands or find_config_file(project.root / ".asdt") or ignored):
        reason = "there is no configuration, so nothing would validate an edit"
        yield Suggestion(command="asdt init", reason=reason, confidence=0.7)


def _unfinished_suggestions(
    project: ProjectContext, changes: Sequence[ChangeOverview], *, has_model: bool
) -> Iterator[Suggestion]:
    """Suggest how to continue each change that has not succeeded."""
    unfinished = [change for change in changes if change.status not in (*SUCCEEDED, "undone")]
    plan_paths = {change.source for change in unfinished if change.kind == "plan"}
    plans = list_plans(project.root)[0] if plan_paths else []
    # A plan's task is continued through the plan, which merges the task's commits.
    in_plans = {entry.path for plan in plans if plan.path in plan_paths for entry in plan.entries}
    for change in unfinished:
        if change.source in in_plans:
            continue
        if continuation := _how_to_continue(project, change, has_model=has_model):
            command, reason, confidence = continuation
            yield Suggestion(
                command=command,
                reason=shorten(reason, _MAX_REASON_LENGTH, placeholder="…"),
                confidence=confidence,
                change=change.change,
                wave=_ready_subtasks(project, change),
            )


def _how_to_continue(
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
        reason, confidence = "it was interrupted, with its finished steps kept", 0.85
    elif change.status == "running":
        reason, confidence = "it has steps left", 0.55
    elif has_model:
        reason, confidence = "it skipped the steps that need a model, and now there is one", 0.6
    else:
        reason, confidence = "it skipped the steps that need a model; answer them yourself", 0.3
    is_waiting = change.activity == "waiting"
    stops = () if is_waiting else change.stops
    try:
        if not (work := _work_to_rerun(project, change)):
            return None
        command = next_command(
            project, change.change, work, stops, by_hand=is_waiting or not has_model
        )
    except (ConfigError, UsageError):  # its file no longer loads, or the change was forgotten
        return None
    return command, reason, confidence


def _work_to_rerun(project: ProjectContext, change: ChangeOverview) -> Work | None:
    """Work out from a change's status what was run. Return None if that cannot run again."""
    if change.kind == "delivery":
        from asdt.operations.delivery.context import delivery_states

        state = delivery_states(project).get(change.change)
        pr, feedback = (state.call.pr, state.call.feedback) if state else (False, False)
        return Operation(kind="delivery", merge=change.phase == "merge", pr=pr, feedback=feedback)
    if change.kind == "run":
        return _options_to_rerun(project, change)
    in_place = not (change.worktree or project.config.is_aidf_only)
    if change.kind == "plan" and not change.source:  # several tasks, which its title lists
        return Operation(kind="tasks", targets=tuple(change.title.split(", ")), in_place=in_place)
    if change.kind == "review":
        return None
    if not (file := find_by_path(project.root, change.source, [project.root])):
        return None
    if change.kind == "task" and read_task(project.root, file).status == "CANCELLED":
        return None
    return Operation(kind=change.kind, targets=(str(file),), in_place=in_place)


def _options_to_rerun(
    project: ProjectContext, change: ChangeOverview
) -> Sequence[RunOptions] | None:
    """Return the options of the change's latest run, or None if a specialist in it is gone."""
    project.changes.existing(change.change)  # raises if the change was forgotten
    waiting = next(runs_with_open_brief(project, change.change), None)
    options = waiting.parts if waiting else change.run_options
    specialist, _, step = change.phase.partition("/")
    # A status stored by an older version names only its latest step.
    if not options and specialist in project.specialists:
        workflow = project.specialists[specialist].workflow
        modes = [mode for mode, steps in workflow.modes.items() if step in steps]
        mode = modes[0] if modes and "default" not in modes else None
        options = (RunOptions(specialist=specialist, complexity="standard", mode=mode),)
    return options if all(part.specialist in project.specialists for part in options) else None


def _ready_subtasks(project: ProjectContext, change: ChangeOverview) -> tuple[str, ...]:
    """Return the ids and titles of a delivery's subtasks that can start now."""
    query = ArtifactQuery(project=project.id, change=change.change, topic_key=PROGRESS_TOPIC)
    progress = project.store.find_artifacts(query).artifacts
    subtasks = progress[0].payload.get("subtasks", []) if progress else []
    remaining = [subtask for subtask in subtasks if subtask["state"] in ("pending", "blocked")]
    remaining_ids = {subtask["id"] for subtask in remaining}
    ready = [s for s in remaining if remaining_ids.isdisjoint(s.get("depends", ()))]
    first_wave = min((subtask.get("wave") or 0 for subtask in ready), default=0)
    return tuple(f"{s['id']} {s['title']}" for s in ready if (s.get("wave") or 0) == first_wave)


def _branch_suggestions(project: ProjectContext) -> Iterator[Suggestion]:
    """Suggest merging, cleaning up or looking at the worktree of each finished change."""
    checkout = project.user_tree.checkout
    is_usable = checkout.git_top and checkout.first_commit()
    for worktree in project.worktrees.list() if is_usable else ():
        status, name = project.statuses.get(worktree.name), as_argument(worktree.name)
        if not status or status.status not in SUCCEEDED or worktree.running:
            continue
        if project.root.is_relative_to(worktree.path):
            continue  # neither a merge nor a clean-up can be done from inside the worktree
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
            elif (proof := project.work(status.change).get().proof) and proof.status == "unproven":
                reason = "is not merged, and not proven: read it first"
        yield Suggestion(
            command=command,
            reason=f"{worktree.branch} {reason}",
            confidence=confidence,
            change=status.change,
        )


def _backlog_suggestions(
    project: ProjectContext, changes: Sequence[ChangeStatus], step_flag: Sequence[str]
) -> Iterator[Suggestion]:
    """Suggest the tasks and plans that are written and not yet done."""
    tasks, task_problems = list_tasks(project.root)
    plans, plan_problems = list_plans(project.root)
    for noun, problems in (("task", task_problems), ("plan", plan_problems)):
        if problems:
            yield Suggestion(command=f"asdt {noun} list", reason=problems[0], confidence=0.5)
    started = {change.source: change for change in reversed(changes) if change.status != "undone"}
    # A blocked plan is left to `_unfinished_suggestions`, which says what the plan waits for.
    blocked = {source for source, change in started.items() if change.status == "blocked"}
    for plan in plans:
        if plan.path not in blocked and not all(entry.is_done for entry in plan.entries):
            change = started[plan.path].change if plan.path in started else ""
            yield evolve(_plan_suggestion(plan, tasks, step_flag), change=change)
    covered = {*started, *(entry.path for plan in plans for entry in plan.entries)}
    pending = [t for t in tasks if t.status in ("", "PENDING") and t.path not in covered]
    wave = _independent_tasks(pending)
    if len(wave) > 1:
        yield Suggestion(
            command=shlex.join(["asdt", "task", "run", *(task.path for task in wave), *step_flag]),
            reason=f"{len(wave)} pending tasks change different files",
            confidence=0.66,
            wave=tuple(task.name for task in wave),
        )
        pending = [task for task in pending if task not in wave]
    for task in pending:
        command = shlex.join(["asdt", "task", "run", task.path, *step_flag])
        yield Suggestion(command=command, reason=f"pending: {task.title}", confidence=0.65)


def _plan_suggestion(plan: TaskPlan, tasks: Sequence[Task], step_flag: Sequence[str]) -> Suggestion:
    show_command = shlex.join(["asdt", "plan", "show", plan.path])
    remaining = [entry for entry in plan.entries if not entry.is_done]
    try:
        needs = prerequisites(plan)
    except ConfigError as error:
        return Suggestion(command=show_command, reason=str(error), confidence=0.5)
    if unwritten := [entry.file for entry in remaining if not entry.path]:
        reason = f"the plan cannot run until {', '.join(unwritten[:3])} is written"
        return Suggestion(command=show_command, reason=reason, confidence=0.4)
    remaining_files = {entry.file for entry in remaining}
    first_wave = min((entry.wave for entry in remaining if entry.wave is not None), default=None)
    ready = [
        entry.path
        for entry in remaining
        if entry.wave in (None, first_wave) and not needs[entry.file] & remaining_files
    ]
    by_path = {task.path: task for task in tasks}
    wave = _independent_tasks([by_path[path] for path in ready if path in by_path])
    return Suggestion(
        command=shlex.join(["asdt", "plan", "run", plan.path, *step_flag]),
        reason=f"{len(remaining)} of its {len(plan.entries)} tasks to do: {plan.title}",
        confidence=0.68,
        wave=tuple(task.name for task in wave),
    )


def _independent_tasks(tasks: Sequence[Task]) -> list[Task]:
    """Return the tasks that would start together: those whose scope overlaps no earlier task's."""
    candidates = tasks[: 4 * _MAX_WAVE_SIZE]
    return [
        task
        for index, task in enumerate(candidates)
        if not any(may_overlap(task.scope, earlier.scope) for earlier in candidates[:index])
    ][:_MAX_WAVE_SIZE]


def _follow_up_suggestions(
    project: ProjectContext, changes: Sequence[ChangeStatus], *, has_model: bool
) -> Iterator[Suggestion]:
    """Suggest who could follow the latest run: who came next before, or who reads its artifacts."""
    # A task or a delivery chooses its own specialists, so it says nothing of the user's habits.
    runs = [change for change in changes if change.kind == "run"]
    if not runs or runs[0].status not in ("completed", "unverified"):
        return
    latest = runs[0].change
    timeline = _timeline(project, latest)
    if not (ran := _specialists_in_order(timeline)):
        return

    def suggest_run(specialist: str, reason: str, confidence: float) -> Suggestion:
        run = [RunOptions(specialist=specialist, complexity="standard")]
        command = next_command(project, latest, run, (), by_hand=not has_model)
        return Suggestion(command=command, reason=reason, confidence=confidence, change=latest)

    tried, succeeded = _count_followers(project, runs[1:], ran[-1])
    for follower, count in succeeded.items():
        if follower in project.specialists and follower not in ran:
            reason = (
                f"{follower} came after {ran[-1]} in {count} earlier change{'s' * (count > 1)} "
                f"that completed, of {tried[follower]} that tried it"
            )
            share = count / (tried.total() + 1)
            confidence = round(_READER_CONFIDENCE + _MAX_HABIT_BONUS * share, 2)
            yield suggest_run(follower, reason, confidence)
    stored = {entry.topic_key for entry in timeline}
    readers = [run.specialist for run in find_readers(project, stored, ran) if not run.mode]
    for reader in readers[:_MAX_READERS]:
        keys = sorted(_default_inputs(project.specialists[reader]) & stored)
        yield suggest_run(reader, f"{reader} reads {', '.join(keys)}", _READER_CONFIDENCE)


def _count_followers(
    project: ProjectContext, earlier: Sequence[ChangeStatus], leader: str
) -> tuple[Counter[str], Counter[str]]:
    """Count who ran right after `leader`: in all ended changes, and in the completed ones."""
    tried, succeeded = Counter[str](), Counter[str]()
    for change in earlier:
        if change.status in ("completed", "blocked", "failed", "undone"):
            order = _specialists_in_order(_timeline(project, change.change))
            followers = {then for first, then in pairwise(order) if first == leader}
            tried.update(followers)
            succeeded.update(followers if change.status == "completed" else ())
    return tried, succeeded


def _timeline(project: ProjectContext, change: str) -> list[TimelineEntry]:
    return Timeline(project.store, project.id, change).latest(_TIMELINE_ENTRIES)


def _specialists_in_order(timeline: Sequence[TimelineEntry]) -> list[str]:
    return list(dict.fromkeys(entry.step.partition("/")[0] for entry in timeline))


def _default_inputs(specialist: SpecialistDescriptor) -> set[str]:
    workflow = specialist.workflow
    steps = (step for step in workflow.steps if step.name in workflow.modes["default"])
    return {key for step in steps for key in step.inputs}
