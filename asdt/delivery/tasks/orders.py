"""Turns a task file into an order for the engine."""

from pathlib import Path

from attrs import frozen

from asdt.contracts.assignments import Assignment
from asdt.contracts.errors import UsageError
from asdt.contracts.hashing import digest
from asdt.contracts.tasks import Task, TaskPlan
from asdt.delivery.desk import ProjectContext
from asdt.delivery.driving import Operation
from asdt.delivery.plans.files import list_plans
from asdt.delivery.tasks.files import read_task
from asdt.delivery.tasks.places import places_of, shown_path, stable_name
from asdt.delivery.tasks.roles import TaskRole, role_for
from asdt.engine.orders import RunRequest
from asdt.workspace.git.merging import safe_name

_MAX_GOAL = 2_000  # the brief has the whole task; the request also drives search and recall


@frozen(kw_only=True)
class PreparedTask:
    """A task that is known to be able to start."""

    task: Task
    file: Path
    change: str
    cast: TaskRole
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
        cast=role_for(project, task),
        plan=next(listing, None),
    )


def task_run_request(
    project: ProjectContext, prepared: PreparedTask, operation: Operation, root: Path
) -> RunRequest:
    task, cast, plan = prepared.task, prepared.cast, prepared.plan
    sections = {"The task": task.text.strip()}
    if plan:
        sections["The plan that this task is one part of"] = plan.text.strip()
    protected = sorted(shown_path(project.root, place) for place in places_of(prepared.file))
    permissions = project.settings.permissions
    return RunRequest(
        specialists=cast.specialists,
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
            role=cast.text,
            skills=cast.skills,
            context=sections,
            scope=task.scope,
            enforcement=permissions.scope_enforcement,
            protected=tuple(protected),
            done_when=task.done_when,
            must_write=cast.must_write,
            commits=permissions.auto_commit,
        ),
    )


def scope_warnings(task: Task) -> list[str]:
    warnings = [f"not enforced, only passed to the model: {line}" for line in task.unenforced]
    if task.allows_only_in_prose:
        warnings.append("Allowed holds no pattern, so any file that is not forbidden may change")
    return warnings
