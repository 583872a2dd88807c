"""The facade's tasks and plans."""

import builtins
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack

from attrs import frozen

from asdt.contracts.arguments import TaskArguments, TaskArgumentsWithLimits
from asdt.contracts.briefs import Brief
from asdt.contracts.errors import UsageError
from asdt.contracts.runs import Run, RunResult
from asdt.contracts.tasks import Task, TaskPlan
from asdt.delivery.plans.files import find_plan, list_plans, read_plan
from asdt.delivery.tasks.creating import new_task
from asdt.delivery.tasks.files import list_tasks, read_task
from asdt.delivery.tasks.places import find_task
from asdt.project import Project

Name = str | os.PathLike[str]  # a path, a file's name or its leading number


@frozen(kw_only=True)
class Preview:
    task: Task
    role: str
    specialists: list[str]
    in_place: bool
    brief: Brief  # of the step that concludes the task, before the earlier steps add to it
    warnings: list[str]


class Tasks:
    def __init__(self, project: Project) -> None:
        self._project = project

    def new(
        self,
        title: str,
        *,
        goal: str = "",
        role: str = "",
        type: str = "",
        allowed: Sequence[str] = (),
        forbidden: Sequence[str] = (),
        done_when: Sequence[str] = (),
    ) -> Path:
        """Write a task file, and return its path."""
        lists = {"allowed": allowed, "forbidden": forbidden, "done_when": done_when}
        given = {key: [items] if isinstance(items, str) else items for key, items in lists.items()}
        return new_task(self._project.root, title, goal=goal, role=role, type=type, **given)

    def show(self, task: Name) -> Task:
        """A task as asdt reads it, by its path, its file's name or its leading number."""
        return read_task(self._project.root, self._find(task))

    def preview(self, task: Name, *, complexity: str | None = None, tdd: bool = False) -> Preview:
        """What a run would be given. No model or command is called."""
        from asdt.delivery.driving import Operation
        from asdt.delivery.tasks.orders import prepare_task, scope_warnings, task_run_request

        context = self._project.context
        prepared = prepare_task(context, self._find(task))
        operation = Operation(kind="task", complexity=complexity, tdd=tdd)
        return Preview(
            task=prepared.task,
            role=prepared.cast.role,
            specialists=[*prepared.cast.specialists],
            in_place=context.config.is_aidf_only,
            brief=context.runner.preview(
                task_run_request(context, prepared, operation, context.root)
            ),
            warnings=scope_warnings(prepared.task),
        )

    def run(self, *tasks: Name, **options: Unpack[TaskArgumentsWithLimits]) -> RunResult:
        """Run one task or several. The result of several also has `.tasks`, each one's result."""
        from asdt.delivery.errands import run_operation

        return run_operation(self._project.context, **self._operation(tasks), **options)

    def start(self, *tasks: Name, **options: Unpack[TaskArguments]) -> Run:
        """Like `run`, with briefs that you answer yourself. It returns to one that is open."""
        from asdt.delivery.errands import start_operation

        return start_operation(self._project.context, **self._operation(tasks), **options)

    def _find(self, task: Name) -> Path:
        return find_task(self._project.root, os.fspath(task))

    def _operation(self, tasks: Sequence[Name]) -> dict[str, Any]:
        files = tuple(dict.fromkeys(str(self._find(task)) for task in tasks))
        if not files:
            raise UsageError("no task was named; `asdt task list` shows them")
        return {"kind": "tasks" if files[1:] else "task", "targets": files}

    def list(self) -> builtins.list[Task]:
        """Every task. Any that do not load are added to the team's `warnings`."""
        tasks, problems = list_tasks(self._project.root)
        self._project.note_problems(problems)
        return tasks


class Plans:
    def __init__(self, project: Project) -> None:
        self._project = project

    def show(self, plan: Name) -> TaskPlan:
        """A plan as asdt reads it, by its path or its name."""
        return read_plan(self._project.root, find_plan(self._project.root, os.fspath(plan)))

    def run(
        self, plan: Name, *, only: Sequence[str] = (), **options: Unpack[TaskArgumentsWithLimits]
    ) -> RunResult:
        """Run the unticked tasks, or `only` these and what they depend on."""
        from asdt.delivery.errands import run_operation

        return run_operation(self._project.context, **self._operation(plan, only), **options)

    def start(
        self, plan: Name, *, only: Sequence[str] = (), **options: Unpack[TaskArguments]
    ) -> Run:
        """Like `run`, with briefs that you answer yourself."""
        from asdt.delivery.errands import start_operation

        return start_operation(self._project.context, **self._operation(plan, only), **options)

    def _operation(self, plan: Name, only: Sequence[str]) -> dict[str, Any]:
        file = find_plan(self._project.root, os.fspath(plan))
        chosen = (only,) if isinstance(only, str) else tuple(only)
        return {"kind": "plan", "targets": (str(file),), "only": chosen}

    def list(self) -> builtins.list[TaskPlan]:
        """Every plan. Any that do not load are added to the team's `warnings`."""
        plans, problems = list_plans(self._project.root)
        self._project.note_problems(problems)
        return plans
