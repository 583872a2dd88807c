"""What the steps of one run work with."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.codemap.codebase import Codebase
from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.assignments import Assignment
from asdt.contracts.codebase import Match
from asdt.contracts.runs import Event, EventKind, StepResult
from asdt.contracts.settings import Settings
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.engine.approvals import Approvals
from asdt.engine.budget import Budget
from asdt.engine.journal import Journal
from asdt.engine.schedule import Job
from asdt.files.protected import ProtectedFiles
from asdt.files.tree import Tree
from asdt.memory.progress import WorkLog
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.specialists import Specialists
from asdt.system.command_runner import CommandRunner


@frozen(kw_only=True)
class RunContext:
    project_id: str
    change: Change
    settings: Settings
    validation_is_held_back: bool  # the project has commands, and they are not trusted
    is_trusted: Callable[[], bool]
    specialists: Specialists
    skills: SkillLibrary
    store: Store
    tree: Tree
    user_tree: Tree  # the same as `tree`, unless the work has a worktree
    commands: CommandRunner  # runs the project's code in `tree`
    assignment: Assignment | None
    approvals: Approvals
    work: WorkLog
    protected_files: ProtectedFiles
    codebase: Codebase
    locate: Callable[[str, int], Sequence[Match]]  # its first answer serves the whole run
    journal: Journal
    budget: Budget
    notify: Callable[[Event], None]
    stop: Stop | None = None  # what the user must settle before any step can run

    def request(self, job: Job) -> str:
        return self.change.requests.get(job.specialist.id) or self.change.request

    def latest(self, topic_key: str, passing_over: Collection[str] = ()) -> Artifact | None:
        """The newest revision in this change that none of those steps stored."""
        query = ArtifactQuery(project=self.project_id, change=self.change.name, topic_key=topic_key)
        found = self.store.find_artifacts(query).artifacts
        if found and found[0].step in passing_over:
            found = self.store.find_artifacts(evolve(query, every_revision=True)).artifacts
        return next((artifact for artifact in found if artifact.step not in passing_over), None)

    def artifact(self, job: Job, **fields: Any) -> Artifact:
        """An unsaved artifact from this step."""
        usual: dict[str, Any] = {
            "project": self.project_id,
            "change": self.change.name,
            "request": self.request(job),
            "topic_key": job.step.output,
            "schema_version": job.step.schema.get("x-version", 1),
            "producer": job.specialist.id,
            "step": job.step.name,
        }
        return Artifact(**usual | fields)

    def emit(
        self, kind: EventKind, job: Job | None, detail: str = "", result: StepResult | None = None
    ) -> None:
        self.notify(
            Event(
                kind=kind,
                change=self.change.name,
                specialist=job.specialist.id if job else "",
                step=job.step.name if job else "",
                detail=detail,
                result=result,
            )
        )
