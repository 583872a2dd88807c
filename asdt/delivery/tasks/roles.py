"""Decides who takes a task, from its suggested roles and the role map."""

from attrs import field, frozen
from attrs.converters import optional

from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.tasks import Task
from asdt.delivery.data_files import read_data_file
from asdt.delivery.desk import Desk
from asdt.registry.documents import find_file, read_body, stays_within
from asdt.registry.roster import UnknownSpecialist

_MAP = ".asdt/roles.yaml"


def _lower(name: str) -> str:
    return name.lower()


@frozen(kw_only=True)
class Seat:
    specialist: str = field(converter=_lower)
    mode: str | None = field(default=None, converter=optional(_lower))
    reads_only: bool = False


@frozen(kw_only=True)
class RoleMap:
    default: str = field(converter=_lower)
    writer: Seat
    roles: dict[str, Seat] = field(factory=dict)


@frozen(kw_only=True)
class Cast:
    role: str
    specialists: dict[str, str | None]  # each with its mode
    text: str  # the project's own description of the role
    skills: tuple[str, ...]
    must_write: bool


def role_map(desk: Desk) -> RoleMap:
    return read_data_file(desk.root, "roles.yaml", RoleMap)


def cast_for(desk: Desk, task: Task) -> Cast:
    """The first role that is known leads. If it writes no files, one that does may follow it."""
    known = role_map(desk)
    seats = {r: seat for r in task.roles or (known.default,) if (seat := _seat(desk, known, r))}
    if not seats:
        role = task.roles[0] if task.roles else known.default
        place = task.path if task.roles else _MAP
        raise ConfigError(
            f"{place}: nobody has the role '{role}'; describe it in .asdt/roles/{role}.md, "
            f"or {suggest(role, [*known.roles, *desk.roster])}"
        )
    role, lead = next(iter(seats.items()))
    writer = next((seat for seat in seats.values() if _writes(desk, seat)), None)
    follower = writer or (known.writer if task.scope.allowed and not lead.reads_only else lead)
    tree = desk.roster[lead.specialist].tree
    own_skill = [name for name in [f"aidf-{role}"] if desk.skills.has(name, tree)]
    listed = [
        name for name in task.skills if desk.settings.skills.enabled or desk.skills.has(name, tree)
    ]
    try:
        for name in listed:
            desk.skills.get(name, tree)
    except ConfigError as error:
        raise ConfigError(f"{task.path}: {error}") from None
    return Cast(
        role=role,
        specialists={seat.specialist: seat.mode for seat in (lead, follower)},
        text=_description(desk, role),
        skills=tuple(dict.fromkeys([*own_skill, *listed])),
        must_write=writer is not None,
    )


def _seat(desk: Desk, known: RoleMap, role: str) -> Seat | None:
    if role in known.roles:
        return known.roles[role]
    if role in desk.roster:
        return Seat(specialist=role)
    return Seat(specialist=known.default) if _description(desk, role) else None


def _writes(desk: Desk, seat: Seat) -> bool:
    id, mode = seat.specialist, seat.mode or "default"
    try:
        workflow = desk.roster[id].workflow
    except UnknownSpecialist as error:
        raise ConfigError(f"{_MAP}: {error}") from None
    if mode not in workflow.modes:
        raise ConfigError(f"{_MAP}: {id} has no mode '{mode}'; {suggest(mode, workflow.modes)}")
    return any(step.writes and step.name in workflow.modes[mode] for step in workflow.steps)


def _description(desk: Desk, role: str) -> str:
    for folder in (".asdt/roles", ".ai/roles"):
        if file := find_file(desk.root / folder, f"{role}.md"):
            if not stays_within(file, desk.root / folder) or not stays_within(file, desk.root):
                raise ConfigError(f"{file}: a link that leaves its folder; copy the role in")
            return read_body(file)
    return ""
