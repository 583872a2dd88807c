"""What is queued, and how far it has come. This is in the team's store; Temporal gets only ids."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from attrs import evolve, field, frozen

from asdt.contracts.artifacts import now
from asdt.contracts.errors import ConfigError, UsageError, suggest
from asdt.contracts.stores import Store
from asdt.contracts.tasks import Task, TaskPlan
from asdt.contracts.text import digest
from asdt.engine.request import Caller, checked_complexity
from asdt.operations.driver import Driver, Operation
from asdt.operations.issues import issue_request, number_in
from asdt.operations.publisher import Publisher
from asdt.operations.tasks.batch import BatchTask, load_batch
from asdt.project import Project
from asdt.store.records import Records
from asdt.store.shared import SharedStore
from asdt.store.sqlite import SqliteStore


@frozen(kw_only=True)
class Answer:
    """The user's latest word on stopped work. Applying it twice does no more than once."""

    at: str = field(factory=now)
    change: str = ""  # the one that stopped, which in a plan is a task's
    approves: tuple[str, ...] = ()  # the keys that were pending then
    note: str | None = None


@frozen(kw_only=True)
class QueuedWork:
    """A delivery, a task or a plan. Only users write this record."""

    name: str  # its change
    title: str
    base: str  # the remote's branch that it starts from
    request: str = ""
    issue: int = 0  # the one that `request` was read from
    tasks: tuple[Task, ...] = ()  # in order, as they were when they were added
    plan: TaskPlan | None = None
    complexity: str | None = field(default=None, converter=checked_complexity)
    yes: bool = False
    pr: bool = False
    answer: Answer = field(factory=Answer)


@frozen(kw_only=True)
class Progress:
    """What workers have made of a `QueuedWork`."""

    name: str
    owner: float = 0  # when Temporal started the latest attempt; no earlier one may write
    state: Literal["", "waiting", "failed", "done", "cancelled"] = ""
    answered: str = ""  # the `Answer.at` that led to this state
    change: str = ""  # the one that stopped
    pending: tuple[str, ...] = ()  # its approval keys
    reasons: tuple[str, ...] = ()
    branch: str = ""
    pull_request: str = ""

    @property
    def has_ended(self) -> bool:
        return self.state in ("done", "cancelled")


class Backlog:
    """One project's queued work, by name, and its progress, by id."""

    def __init__(self, project: Project) -> None:
        self.store = _team_store(project)
        self.project_id = project.id
        self.task_queue = f"asdt-{project.id}"
        self.work = Records(self.store, project.id, "queued", QueuedWork)
        self.progress = Records(self.store, project.id, "queue-progress", Progress)

    def id_of(self, name: str) -> str:
        """Return the workflow's id. A name would not do, since it quotes the request."""
        return f"asdt-{digest([self.project_id, name])}"

    def progress_of(self, name: str) -> Progress:
        return self.progress.get(self.id_of(name)) or Progress(name=name)

    def require(self, name: str) -> QueuedWork:
        if work := self.work.get(name):
            return work
        names = [work.name for work in self.work.recent()]
        raise UsageError(f"'{name}' is not in the queue; {suggest(name, names)}")


def _request_work(project: Project, request: str, /, **options: Any) -> QueuedWork:
    change = project.runner.change_for(None, request)
    return QueuedWork(name=change.name, title=change.title, request=change.request, **options)


def _issue_work(project: Project, issue: str, /, **options: Any) -> QueuedWork:
    """Read the issue now, so that a later comment cannot start the work over."""
    number = number_in(project.context, issue, "--issue")
    operation = Operation(kind="delivery", targets=(name := f"issue-{number}",))
    request = issue_request(Publisher(Driver(project.context, operation, Caller())), number)
    return evolve(_request_work(project, request, **options), name=name, issue=number)


def _task_work(project: Project, task: str, /, **options: Any) -> QueuedWork:
    [only] = load_batch(project.context, Operation(kind="tasks", targets=(task,))).tasks
    assert only.prepared
    loaded, plan = only.prepared.task, only.prepared.plan
    if loaded.status == "COMPLETED":
        raise UsageError(f"{loaded.path} is already completed; remove its status to queue it")
    return QueuedWork(name=only.change, title=loaded.title, tasks=(loaded,), plan=plan, **options)


def _plan_work(project: Project, plan: str, /, **options: Any) -> QueuedWork:
    batch = load_batch(project.context, Operation(kind="plan", targets=(plan,)))
    if not (tasks := _unfinished_in_order(batch.tasks)):
        raise UsageError(f"the plan {plan} has no task left to do; untick one to queue it")
    return QueuedWork(name=batch.change, title=batch.title, tasks=tasks, plan=batch.plan, **options)


READERS: dict[str, Callable[..., QueuedWork]] = {
    "requests": _request_work,
    "issues": _issue_work,
    "tasks": _task_work,
    "plans": _plan_work,
}


def _unfinished_in_order(tasks: Sequence[BatchTask]) -> tuple[Task, ...]:
    """Return the tasks as the plan lists them, except where a wave or a dependency comes first."""
    left, ordered = list(tasks), []
    while left:
        entries = {task.entry for task in left}
        wave = min((task.wave for task in left if task.wave is not None), default=None)
        left.remove(
            task := next(t for t in left if t.wave in (None, wave) and not t.needs & entries)
        )
        if task.prepared:
            ordered.append(task.prepared.task)
        elif not task.is_ticked and any(task.entry in other.needs for other in left):
            raise UsageError(f"{task.name} is cancelled, and another task needs it; edit the plan")
    return tuple(task for task in ordered if task.status != "COMPLETED")


def _team_store(project: Project) -> Store:
    store = project.store
    if not isinstance(store, SharedStore) or isinstance(store.parts[0], SqliteStore):
        raise ConfigError(
            "the queue needs a store that every machine can reach, and this project's is a SQLite "
            "file; set memory.url to a PostgreSQL database, then run `asdt trust`"
        )
    return store.parts[0]
