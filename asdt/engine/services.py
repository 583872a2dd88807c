"""What the steps of one run work with."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.assignments import Assignment
from asdt.contracts.codebase import Match
from asdt.contracts.runs import Event, EventKind, StepResult
from asdt.contracts.settings import Settings
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.engine.approvals import Approvals
from asdt.engine.budget import Budget
from asdt.engine.journal import Journal
from asdt.engine.planning import Job
from asdt.memory.work import WorkLog
from asdt.registry.roster import Specialists
from asdt.registry.skills import SkillLibrary
from asdt.workspace.codebase import Codebase
from asdt.workspace.controls import ProtectedFiles
from asdt.workspace.tree import Tree


@frozen(kw_only=True)
class RunContext:
    project: str
    change: Change
    settings: Settings
    validation_is_held_back: bool  # the project has commands, and they are not trusted
    is_trusted: Callable[[], bool]
    specialists: Specialists
    skills: SkillLibrary
    store: Store
    tree: Tree
    home: Tree  # the user's checkout, which is `tree` unless the work has a worktree
    environment: Mapping[str, str]  # what a command needs in order to use the code in `tree`
    assignment: Assignment | None
    approvals: Approvals
    work: WorkLog
    controls: ProtectedFiles
    codebase: Codebase
    locate: Callable[[str, int], Sequence[Match]]  # its first answer serves the whole run
    journal: Journal
    budget: Budget
    notify: Callable[[Event], None]
    obstacle: str = ""  # what a person must settle before any step

    @property
    def full_environment(self) -> dict[str, str]:
        return {**os.environ, **self.environment}

    def request(self, job: Job) -> str:
        return self.change.requests.get(job.specialist.id) or self.change.request

    def latest(self, topic_key: str, passing_over: Collection[str] = ()) -> Artifact | None:
        """The newest revision in this change that none of those steps stored."""
        query = ArtifactQuery(project=self.project, change=self.change.name, topic_key=topic_key)
        found = self.store.find_artifacts(query).artifacts
        if found and found[0].step in passing_over:
            found = self.store.find_artifacts(evolve(query, every_revision=True)).artifacts
        return next((artifact for artifact in found if artifact.step not in passing_over), None)

    def artifact(self, job: Job, **fields: Any) -> Artifact:
        """An unsaved artifact from this step."""
        usual: dict[str, Any] = {
            "project": self.project,
            "change": self.change.name,
            "request": self.request(job),
            "topic_key": job.step.output,
            "schema_version": job.step.schema.get("x-version", 1),
            "producer": job.specialist.id,
            "step": job.step.name,
        }
        return Artifact(**usual | fields)

    def emit(
        self, kind: EventKind, job: Job, detail: str = "", result: StepResult | None = None
    ) -> None:
        self.notify(
            Event(
                kind=kind,
                change=self.change.name,
                specialist=job.specialist.id,
                step=job.step.name,
                detail=detail,
                result=result,
            )
        )
