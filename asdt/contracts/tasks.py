"""Tasks and plans, as read from the Markdown files that users write."""

from typing import Literal

from attrs import field, frozen

from asdt.contracts.assignments import Scope

TaskOutcome = Literal["COMPLETED", "BLOCKED", "FAILED"]


@frozen(kw_only=True)
class Task:
    path: str  # from the root, or absolute if the file is outside it
    name: str
    title: str
    goal: str
    type: str = ""
    roles: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    scope: Scope = field(factory=Scope)
    unenforced: tuple[str, ...] = ()  # what the scope says in prose, each after its section's name
    # Allowed has prose but no pattern, so it does not limit the task as its author meant.
    allows_only_in_prose: bool = False
    requirements: str = ""
    done_when: tuple[str, ...] = ()
    status: str = ""
    text: str = ""  # the file without its Status section, so a new status does not change this


@frozen(kw_only=True)
class PlanEntry:
    file: str  # as written
    path: str | None = None  # None while there is no such task
    description: str = ""
    is_done: bool = False
    wave: int | None = None
    depends: tuple[str, ...] = ()  # another entry's `file`, or as written if it names no entry
    line: int = 0


@frozen(kw_only=True)
class TaskPlan:
    path: str
    name: str
    title: str
    text: str = ""  # with every box empty, so ticking a box does not change this
    entries: tuple[PlanEntry, ...] = ()
    completed_outside: tuple[str, ...] = ()  # dependencies that are finished tasks, not entries
