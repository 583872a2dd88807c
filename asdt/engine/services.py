"""What the steps of one run work with."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.runs import Event, EventKind, StepResult
from asdt.contracts.settings import Settings
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.engine.budget import Budget
from asdt.engine.journal import Journal
from asdt.engine.planning import Job
from asdt.registry.roster import Roster
from asdt.registry.skills import SkillLibrary
from asdt.workspace.codebase import Codebase
from asdt.workspace.tree import Tree


@frozen(kw_only=True)
class Services:
    project: str
    change: Change
    settings: Settings
    validation_is_held_back: bool  # the project has commands, and they are not trusted
    is_trusted: Callable[[], bool]
    roster: Roster
    skills: SkillLibrary
    store: Store
    tree: Tree
    codebase: Codebase
    journal: Journal
    budget: Budget
    notify: Callable[[Event], None]

    def latest(self, topic_key: str) -> Artifact | None:
        query = ArtifactQuery(project=self.project, change=self.change.name, topic_key=topic_key)
        return next(iter(self.store.find_artifacts(query).artifacts), None)

    def revisions(self, topic_key: str) -> tuple[Artifact, ...]:
        """The newest first."""
        query = ArtifactQuery(
            project=self.project, change=self.change.name, topic_key=topic_key, every_revision=True
        )
        return self.store.find_artifacts(query).artifacts

    def artifact(self, job: Job, **fields: Any) -> Artifact:
        """An unsaved artifact from this step."""
        usual: dict[str, Any] = {
            "project": self.project,
            "change": self.change.name,
            "request": self.change.request,
            "topic_key": job.step.output,
            "schema_version": job.step.schema.get("x-version", 1),
            "producer": job.specialist.id,
            "step": job.step.name,
        }
        return Artifact(**usual | fields)

    def announce(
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
