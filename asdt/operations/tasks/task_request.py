"""Chooses the specialists for a task, and turns the task into a `RunRequest` for the engine."""

from pathlib import Path

from attrs import evolve, field, frozen
from attrs.converters import optional

from asdt.config.yaml_files import find_file, read_markdown_body, stays_within
from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import ConfigError, UsageError, suggest
from asdt.contracts.tasks import Task, TaskPlan
from asdt.contracts.text import digest
from asdt.engine.request import RunRequest
from asdt.git.merge import safe_name
from asdt.operations.context import ProjectContext
from asdt.operations.data_files import read_builtin, with_project_file
from asdt.operations.driver import Operation
from asdt.operations.tasks.plan_format import list_plans
from asdt.operations.tasks.task_files import display_path, possible_paths, stable_name
from asdt.operations.tasks.task_format import read_task
from asdt.plugins.specialists import UnknownSpecialist

_ROLE_MAP_FILE = ".asdt/roles.yaml"
_MAX_GOAL_LENGTH = 2_000  # in the request, which drives search and recall; the brief has it all


def _lower(name: str) -> str:
    return name.lower()


@frozen(kw_only=True)
class RoleEntry:
    """The specialist and mode that a role stands for."""

    specialist: str = field(converter=_lower)
    mode: str | None = field(default=None, converter=optional(_lower))
    reads_only: bool = False  # the role map's writer never follows this role


@frozen(kw_only=True)
class RoleMap:
    """The contents of `roles.yaml`."""

    default: str = field(converter=_lower)
    writer: RoleEntry
    roles: dict[str, RoleEntry] = field(factory=dict)


@frozen(kw_only=True)
class TaskRole:
    """Who works on one task, and with which instructions."""

    name: str
    specialists: dict[str, str | None]  # each with its mode
    text: str  # the project's own description of the role
    skills: tuple[str, ...]
    must_write: bool


@frozen(kw_only=True)
class PreparedTask:
    """A task that has been read and checked, and so can start."""

    task: Task
    file: Path
    change: str
    role: TaskRole
    plan: TaskPlan | None

    @property
    def hash(self) -> str:
        """Return a hash that changes when the task is reworded."""
        return digest(self.task.text.split())


def task_change(root: Path, file: Path) -> str:
    """Return the name of a task's change. It survives a move, and is unique to the file."""
    return f"{safe_name(file.stem)[:48].rstrip('-')}-{digest(stable_name(root, file))[:4]}"


def prepare_task(project: ProjectContext, file: Path, plan: TaskPlan | None = None) -> PreparedTask:
    task = read_task(project.root, file)
    if task.status == "CANCELLED":
        raise UsageError(f"{task.path} is cancelled; remove its status to run it")
    plans = [plan] if plan else list_plans(project.root)[0]
    containing = (p for p in plans if any(entry.path == task.path for entry in p.entries))
    return evolve(prepare_loaded_task(project, task, next(containing, None)), file=file)


def prepare_loaded_task(project: ProjectContext, task: Task, plan: TaskPlan | None) -> PreparedTask:
    file = project.root / task.path
    change, role = task_change(project.root, file), _choose_role(project, task)
    return PreparedTask(task=task, file=file, change=change, role=role, plan=plan)


def task_run_request(
    project: ProjectContext, prepared: PreparedTask, operation: Operation, root: Path
) -> RunRequest:
    task, role, plan = prepared.task, prepared.role, prepared.plan
    # These headings and texts are hashed: rewording them makes stored steps run again.
    sections = {"The task": task.text.strip()}
    if plan:
        sections["The plan that this task is one part of"] = plan.text.strip()
    protected = sorted(display_path(project.root, path) for path in possible_paths(prepared.file))
    permissions = project.settings.permissions
    return RunRequest(
        specialists=role.specialists,
        is_route=True,
        request=f"{task.title}\n\n{task.goal[:_MAX_GOAL_LENGTH]}",
        change=prepared.change,
        complexity=operation.complexity,
        note=operation.note,
        tdd=operation.tdd,
        fresh=operation.fresh,
        approve=operation.approve,
        concurrency=1,
        assignment=Assignment(
            title=task.title,
            root="" if root == project.root else str(root),
            role=role.text,
            skills=role.skills,
            context=sections,
            scope=task.scope,
            enforcement=permissions.scope_enforcement,
            protected=tuple(protected),
            done_when=task.done_when,
            must_write=role.must_write,
            change_kind=task.type,
            commits=permissions.auto_commit,
        ),
    )


def scope_warnings(task: Task) -> list[str]:
    warnings = [f"not enforced, only passed to the model: {line}" for line in task.unenforced]
    if task.allows_only_in_prose:
        warnings.append("Allowed holds no pattern, so any file that is not forbidden may change")
    return warnings


def _choose_role(project: ProjectContext, task: Task) -> TaskRole:
    """Return the task's first known role. If its specialist writes no files, add one that does.

    The writer is that of a later role or, if the task allows files, the role map's `writer`.
    """
    role_map = with_project_file(read_builtin("roles.yaml", RoleMap), project.root, "roles.yaml")
    suggested = task.roles or (role_map.default,)
    entries = {name: entry for name in suggested if (entry := _role_entry(project, role_map, name))}
    if not entries:
        name, source = suggested[0], task.path if task.roles else _ROLE_MAP_FILE
        raise ConfigError(
            f"{source}: no specialist has the role '{name}'; describe it in .asdt/roles/{name}.md, "
            f"or {suggest(name, [*role_map.roles, *project.specialists])}"
        )
    name, lead = next(iter(entries.items()))
    writer = next((entry for entry in entries.values() if _writes_files(project, entry)), None)
    follower = writer or (role_map.writer if task.scope.allowed and not lead.reads_only else lead)
    skills = _skills_for(project, task, name, lead)
    return TaskRole(
        name=name,
        specialists={entry.specialist: entry.mode for entry in (lead, follower)},
        text=_role_description(project, name),
        skills=skills,
        must_write=writer is not None,
    )


def _skills_for(project: ProjectContext, task: Task, role: str, lead: RoleEntry) -> tuple[str, ...]:
    """Return the role's own skill, if it has one, and the task's. Raise if one does not load."""
    tree = project.specialists[lead.specialist].tree
    role_skill = [f"aidf-{role}"] if project.skills.has(f"aidf-{role}", tree) else []
    task_skills = [
        name
        for name in task.skills
        if project.settings.skills.enabled or project.skills.has(name, tree)
    ]
    try:
        for name in task_skills:
            project.skills.get(name, tree)
    except ConfigError as error:
        raise ConfigError(f"{task.path}: {error}") from None
    return tuple(dict.fromkeys([*role_skill, *task_skills]))


def _role_entry(project: ProjectContext, role_map: RoleMap, role: str) -> RoleEntry | None:
    """Look a role up in the role map, then among the specialists, then among the role files."""
    if role in role_map.roles:
        return role_map.roles[role]
    if role in project.specialists:
        return RoleEntry(specialist=role)
    return RoleEntry(specialist=role_map.default) if _role_description(project, role) else None


def _writes_files(project: ProjectContext, entry: RoleEntry) -> bool:
    mode = entry.mode or "default"
    try:
        workflow = project.specialists[entry.specialist].workflow
    except UnknownSpecialist as error:
        raise ConfigError(f"{_ROLE_MAP_FILE}: {error}") from None
    if mode not in workflow.modes:
        hint = suggest(mode, workflow.modes)
        raise ConfigError(f"{_ROLE_MAP_FILE}: {entry.specialist} has no mode '{mode}'; {hint}")
    return any(step.writes and step.name in workflow.modes[mode] for step in workflow.steps)


def _role_description(project: ProjectContext, role: str) -> str:
    for folder in (project.root / ".asdt/roles", project.root / ".ai/roles"):
        if file := find_file(folder, f"{role}.md"):
            if not (stays_within(file, folder) and stays_within(file, project.root)):
                raise ConfigError(f"{file}: a link that leaves its folder; copy the role in")
            return read_markdown_body(file)
    return ""
