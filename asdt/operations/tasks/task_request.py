"""Turns a task file into an order for the engine."""

from pathlib import Path

from attrs import field, frozen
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
from asdt.operations.tasks.task_files import places_of, shown_path, stable_name
from asdt.operations.tasks.task_format import read_task
from asdt.plugins.specialists import UnknownSpecialist

# MERGED: Decides who takes a task, from its suggested roles and the role map.


_MAP = ".asdt/roles.yaml"


def _lower(name: str) -> str:
    return name.lower()


@frozen(kw_only=True)
class RoleEntry:
    specialist: str = field(converter=_lower)
    mode: str | None = field(default=None, converter=optional(_lower))
    reads_only: bool = False


@frozen(kw_only=True)
class RoleMap:
    default: str = field(converter=_lower)
    writer: RoleEntry
    roles: dict[str, RoleEntry] = field(factory=dict)


@frozen(kw_only=True)
class TaskRole:
    name: str
    specialists: dict[str, str | None]  # each with its mode
    text: str  # the project's own description of the role
    skills: tuple[str, ...]
    must_write: bool


def role_map(project: ProjectContext) -> RoleMap:
    return with_project_file(read_builtin("roles.yaml", RoleMap), project.root, "roles.yaml")


def role_for(project: ProjectContext, task: Task) -> TaskRole:
    """The first role that is known leads. If it writes no files, one that does may follow it."""
    known = role_map(project)
    seats = {
        r: seat for r in task.roles or (known.default,) if (seat := _role_entry(project, known, r))
    }
    if not seats:
        role = task.roles[0] if task.roles else known.default
        place = task.path if task.roles else _MAP
        raise ConfigError(
            f"{place}: nobody has the role '{role}'; describe it in .asdt/roles/{role}.md, "
            f"or {suggest(role, [*known.roles, *project.specialists])}"
        )
    role, lead = next(iter(seats.items()))
    writer = next((seat for seat in seats.values() if _writes(project, seat)), None)
    follower = writer or (known.writer if task.scope.allowed and not lead.reads_only else lead)
    tree = project.specialists[lead.specialist].tree
    own_skill = [name for name in [f"aidf-{role}"] if project.skills.has(name, tree)]
    listed = [
        name
        for name in task.skills
        if project.settings.skills.enabled or project.skills.has(name, tree)
    ]
    try:
        for name in listed:
            project.skills.get(name, tree)
    except ConfigError as error:
        raise ConfigError(f"{task.path}: {error}") from None
    return TaskRole(
        name=role,
        specialists={seat.specialist: seat.mode for seat in (lead, follower)},
        text=_description(project, role),
        skills=tuple(dict.fromkeys([*own_skill, *listed])),
        must_write=writer is not None,
    )


def _role_entry(project: ProjectContext, known: RoleMap, role: str) -> RoleEntry | None:
    if role in known.roles:
        return known.roles[role]
    if role in project.specialists:
        return RoleEntry(specialist=role)
    return RoleEntry(specialist=known.default) if _description(project, role) else None


def _writes(project: ProjectContext, seat: RoleEntry) -> bool:
    id, mode = seat.specialist, seat.mode or "default"
    try:
        workflow = project.specialists[id].workflow
    except UnknownSpecialist as error:
        raise ConfigError(f"{_MAP}: {error}") from None
    if mode not in workflow.modes:
        raise ConfigError(f"{_MAP}: {id} has no mode '{mode}'; {suggest(mode, workflow.modes)}")
    return any(step.writes and step.name in workflow.modes[mode] for step in workflow.steps)


def _description(project: ProjectContext, role: str) -> str:
    for folder in (".asdt/roles", ".ai/roles"):
        if file := find_file(project.root / folder, f"{role}.md"):
            if not stays_within(file, project.root / folder) or not stays_within(
                file, project.root
            ):
                raise ConfigError(f"{file}: a link that leaves its folder; copy the role in")
            return read_markdown_body(file)
    return ""


# MERGED: Turns a task file into an order for the engine.


_MAX_GOAL = 2_000  # the brief has the whole task; the request also drives search and recall


@frozen(kw_only=True)
class PreparedTask:
    """A task that is known to be able to start."""

    task: Task
    file: Path
    change: str
    role: TaskRole
    plan: TaskPlan | None

    @property
    def hash(self) -> str:
        return digest(self.task.text.split())


def task_change(root: Path, file: Path) -> str:
    """The same wherever the task's status moves it, and different for two files of one name."""
    return f"{safe_name(file.stem)[:48].rstrip('-')}-{digest(stable_name(root, file))[:4]}"


def prepare_task(project: ProjectContext, file: Path, plan: TaskPlan | None = None) -> PreparedTask:
    task = read_task(project.root, file)
    if task.status in ("CANCELLED", "CANCELED"):
        raise UsageError(f"{task.path} is cancelled; remove its status to run it")
    plans = [plan] if plan else list_plans(project.root)[0]
    listing = (each for each in plans if any(entry.path == task.path for entry in each.entries))
    return PreparedTask(
        task=task,
        file=file,
        change=task_change(project.root, file),
        role=role_for(project, task),
        plan=next(listing, None),
    )


def task_run_request(
    project: ProjectContext, prepared: PreparedTask, operation: Operation, root: Path
) -> RunRequest:
    task, role, plan = prepared.task, prepared.role, prepared.plan
    sections = {"The task": task.text.strip()}
    if plan:
        sections["The plan that this task is one part of"] = plan.text.strip()
    protected = sorted(shown_path(project.root, place) for place in places_of(prepared.file))
    permissions = project.settings.permissions
    return RunRequest(
        specialists=role.specialists,
        is_route=True,
        request=f"{task.title}\n\n{task.goal[:_MAX_GOAL]}",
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
            commits=permissions.auto_commit,
        ),
    )


def scope_warnings(task: Task) -> list[str]:
    warnings = [f"not enforced, only passed to the model: {line}" for line in task.unenforced]
    if task.allows_only_in_prose:
        warnings.append("Allowed holds no pattern, so any file that is not forbidden may change")
    return warnings
