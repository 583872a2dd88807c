"""Decides who takes a task, from its suggested roles and the role map."""

from attrs import field, frozen
from attrs.converters import optional

from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.tasks import Task
from asdt.delivery.data_files import read_data_file
from asdt.delivery.desk import ProjectContext
from asdt.registry.documents import find_file, read_markdown_body, stays_within
from asdt.registry.roster import UnknownSpecialist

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
    role: str
    specialists: dict[str, str | None]  # each with its mode
    text: str  # the project's own description of the role
    skills: tuple[str, ...]
    must_write: bool


def role_map(project: ProjectContext) -> RoleMap:
    return read_data_file(project.root, "roles.yaml", RoleMap)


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
        role=role,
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
