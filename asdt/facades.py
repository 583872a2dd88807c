"""The parts of the public API behind `team.tasks`, `.plans`, `.findings` and `.worktrees`."""

import builtins
import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, Unpack

from attrs import evolve, frozen

from asdt.contracts.arguments import TaskArguments, TaskArgumentsWithLimits
from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UsageError
from asdt.contracts.findings import Finding
from asdt.contracts.providers import Brief
from asdt.contracts.runs import Run, RunResult
from asdt.contracts.status import QA_REPORT_TOPIC
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.tasks import Task, TaskPlan
from asdt.files.tree import Tree
from asdt.findings.accepted import AcceptedFindings
from asdt.findings.collect import FindingSource, finding_location, limit_to_diff, merge_findings
from asdt.git.repository import fork_point
from asdt.git.worktree_folders import WarningHandler
from asdt.git.worktrees import Worktree, WorktreeManager, WorktreeStatus
from asdt.operations.delivery.payload_fields import object_list
from asdt.operations.findings import finding_sources
from asdt.operations.tasks.plan_format import find_plan, list_plans, read_plan
from asdt.operations.tasks.task_files import find_task
from asdt.operations.tasks.task_format import list_tasks, read_task
from asdt.operations.tasks.task_writing import new_task
from asdt.project import Project
from asdt.system.checkout import Checkout
from asdt.system.locks import hold_lock

PathOrName = str | os.PathLike[str]  # a path, a file's name or the number it starts with


@frozen(kw_only=True)
class Preview:
    """What `Tasks.preview` returns."""

    task: Task
    role: str
    specialists: list[str]
    in_place: bool
    brief: Brief  # of the task's last step, without the earlier steps' results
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

    def show(self, task: PathOrName) -> Task:
        """Read a task, given its path, its file's name or its leading number."""
        return read_task(self._project.root, self._find(task))

    def preview(
        self, task: PathOrName, *, complexity: str | None = None, tdd: bool = False
    ) -> Preview:
        """Return the brief and scope that a run would get. No model or command is called."""
        from asdt.operations.driver import Operation
        from asdt.operations.tasks.task_request import (
            prepare_task,
            scope_warnings,
            task_run_request,
        )

        context = self._project.context
        prepared = prepare_task(context, self._find(task))
        operation = Operation(kind="task", complexity=complexity, tdd=tdd)
        return Preview(
            task=prepared.task,
            role=prepared.role.name,
            specialists=[*prepared.role.specialists],
            in_place=context.config.is_aidf_only,
            brief=context.runner.preview(
                task_run_request(context, prepared, operation, context.root)
            ),
            warnings=scope_warnings(prepared.task),
        )

    def run(self, *tasks: PathOrName, **options: Unpack[TaskArgumentsWithLimits]) -> RunResult:
        """Run one task or several. The result of several also has `.tasks`, each one's result."""
        from asdt.operations.start import run_operation

        return run_operation(self._project.context, **self._operation_fields(tasks), **options)

    def start(self, *tasks: PathOrName, **options: Unpack[TaskArguments]) -> Run:
        """Like `run`, with briefs that you answer yourself. An open brief is resumed."""
        from asdt.operations.start import start_operation

        return start_operation(self._project.context, **self._operation_fields(tasks), **options)

    def _find(self, task: PathOrName) -> Path:
        return find_task(self._project.root, os.fspath(task))

    def _operation_fields(self, tasks: Sequence[PathOrName]) -> dict[str, Any]:
        files = tuple(dict.fromkeys(str(self._find(task)) for task in tasks))
        if not files:
            raise UsageError("no task was named; `asdt task list` shows them")
        return {"kind": "tasks" if files[1:] else "task", "targets": files}

    def list(self) -> builtins.list[Task]:
        """List the tasks. Those that do not load go to the team's `warnings`."""
        tasks, problems = list_tasks(self._project.root)
        self._project.add_problems(problems)
        return tasks


class Plans:
    def __init__(self, project: Project) -> None:
        self._project = project

    def show(self, plan: PathOrName) -> TaskPlan:
        """Read a plan, given its path or its name."""
        return read_plan(self._project.root, find_plan(self._project.root, os.fspath(plan)))

    def run(
        self,
        plan: PathOrName,
        *,
        only: Sequence[str] = (),
        **options: Unpack[TaskArgumentsWithLimits],
    ) -> RunResult:
        """Run the unticked tasks, or `only` these and what they depend on."""
        from asdt.operations.start import run_operation

        return run_operation(self._project.context, **self._operation_fields(plan, only), **options)

    def start(
        self, plan: PathOrName, *, only: Sequence[str] = (), **options: Unpack[TaskArguments]
    ) -> Run:
        """Like `run`, with briefs that you answer yourself."""
        from asdt.operations.start import start_operation

        return start_operation(
            self._project.context, **self._operation_fields(plan, only), **options
        )

    def _operation_fields(self, plan: PathOrName, only: Sequence[str]) -> dict[str, Any]:
        file = find_plan(self._project.root, os.fspath(plan))
        chosen = (only,) if isinstance(only, str) else tuple(only)
        return {"kind": "plan", "targets": (str(file),), "only": chosen}

    def list(self) -> builtins.list[TaskPlan]:
        """List the plans. Those that do not load go to the team's `warnings`."""
        plans, problems = list_plans(self._project.root)
        self._project.add_problems(problems)
        return plans


class Findings:
    def __init__(self, project: Project) -> None:
        self._project = project

    def of(self, source: RunResult | str = "last", *, since: str | None = None) -> list[Finding]:
        """Return the findings of a run that has just ended, or all that a change has stored."""
        project, tree = self._project, self._project.tree
        artifacts: Collection[Artifact]
        if isinstance(source, str):
            change = project.changes.existing(source).name
            query = ArtifactQuery(project=project.id, change=change)
            artifacts = project.store.find_artifacts(query).artifacts
        else:
            artifacts = source.artifacts.values()
            if source.worktree and Path(source.worktree).is_dir():
                tree = Tree(Checkout(Path(source.worktree), is_root=True))
        report = next((a for a in artifacts if a.topic_key == QA_REPORT_TOPIC), None)
        is_current = not (isinstance(source, str) or report)
        sources = finding_sources(project.context, artifacts, tree, is_current=is_current)
        if report:
            sources = _limit_to_report(sources, report)
        elif since is not None:
            sources = limit_to_diff(sources, tree, fork_point(tree.root, since))
        findings = merge_findings(sources, project.root)
        if report and not isinstance(source, str):  # only its base can have accepted one
            return [evolve(f, state="open") if f.state == "accepted" else f for f in findings]
        if since is not None and not report and any(f.state == "accepted" for f in findings):
            from asdt.operations.delivery.base_rules import without_own_acceptances

            return without_own_acceptances(project.context, findings, since)
        return findings

    def accept(self, findings: Sequence[Finding], reason: str) -> Path:
        """Record that these findings may stay, and return the file to commit."""
        with hold_lock(self._project.checkout.state_folder, "accepting findings", wait=True):
            acceptances = AcceptedFindings(self._project.root)
            unmarked = (evolve(f, state="open") if f.state == "accepted" else f for f in findings)
            if new := [f for f in unmarked if acceptances.mark_if_accepted(f).state != "accepted"]:
                acceptances.add(new, reason)
        return acceptances.file


class Worktrees:
    """The branches and folders that asdt has made. A `name` can also be the branch's name."""

    def __init__(self, manager: WorktreeManager) -> None:
        self._manager = manager

    def create(
        self, name: str, *, start: str = "HEAD", report: WarningHandler | None = None
    ) -> Worktree:
        """Make a branch and a worktree, and run the set-up commands in it."""
        return self._manager.create(name, start=start, report=report or _ignore_warning)

    def show(self, name: str) -> Worktree:
        """Return a worktree's branch, its path and the commit that it started from."""
        return self._manager.require(name)

    def list(self) -> builtins.list[WorktreeStatus]:
        """List the worktrees, with whether each is ahead, dirty, merged, running or missing."""
        return self._manager.list()

    def restore(self, name: str, *, report: WarningHandler | None = None) -> Worktree:
        """Like `show`, and recreate the worktree's folder if it is gone."""
        return self._manager.restore(name, report=report or _ignore_warning)

    def merge(self, name: str) -> str:
        """Merge a worktree's branch into the current branch, and return the new HEAD."""
        return self._manager.merge(name)

    def cleanup(
        self, name: str, *, force: bool = False, report: Callable[[str], None] = lambda line: None
    ) -> str | None:
        """Remove a worktree and its branch. Return the ref that keeps what `force` dropped."""
        return self._manager.cleanup(name, force=force, report=report)


def _limit_to_report(sources: list[FindingSource], report: Artifact) -> list[FindingSource]:
    """Keep a review's own findings. Its other artifacts also hold fixed and older ones."""
    places = {
        f"{item.get('file')}:{item.get('line')}" for item in object_list(report.payload, "findings")
    }
    return [
        evolve(source, findings=[f for f in source.findings if finding_location(f) in places])
        for source in sources
    ]


def _ignore_warning(_: str) -> None:
    return None
