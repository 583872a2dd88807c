"""The objects that the steps of one run share."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.codemap.codebase import Codebase
from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.assignments import Assignment
from asdt.contracts.codebase import Match, Neighbourhood
from asdt.contracts.runs import Event, EventKind, Observer, StepResult
from asdt.contracts.settings import Settings
from asdt.contracts.specialists import Step
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.engine.approvals import Approvals
from asdt.engine.budget import Budget
from asdt.engine.journal import Journal
from asdt.engine.schedule import Job
from asdt.files.protected import ProtectedFiles
from asdt.files.tree import Tree
from asdt.memory.progress import WorkLog
from asdt.plugins.manager import Plugins
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.specialists import Specialists
from asdt.system.command_runner import CommandRunner


@frozen(kw_only=True)
class RunContext:
    """Everything that a step needs from its project and its run. See `Project.run_context`."""

    project_id: str
    change: Change
    settings: Settings
    validation_is_untrusted: bool  # the project has validation commands, but is not trusted
    is_trusted: Callable[[], bool]
    specialists: Specialists
    skills: SkillLibrary
    plugins: Plugins
    store: Store
    tree: Tree  # where the steps read and edit
    user_tree: Tree  # the same as `tree`, unless the work has a worktree
    base_tree: Tree | None  # a review's base, if the checkout's rules differ from it
    commands: CommandRunner  # runs the project's code in `tree`
    assignment: Assignment | None  # None unless the run is part of an operation
    approvals: Approvals
    work: WorkLog  # attempts, held edits and commits
    protected_files: ProtectedFiles
    codebase: Codebase
    locate: Callable[[str, int], Sequence[Match]]  # finds likely files; cached for the whole run
    neighbourhood: Callable[[str], Neighbourhood]  # cached in the same way
    journal: Journal
    budget: Budget
    notify: Callable[[Event], None]
    on_text: Observer | None
    stop: Stop | None = None  # what the user must settle before any step can run

    @property
    def instructions_tree(self) -> Tree:
        """Where AGENTS.md and the like are read."""
        return self.base_tree or self.user_tree

    def request(self, job: Job) -> str:
        """Return the specialist's own request in this change, or else the change's request."""
        return self.change.requests.get(job.specialist.id) or self.change.request

    def latest(self, topic_key: str, skipping_steps: Collection[str] = ()) -> Artifact | None:
        """Return a topic's newest revision in this change, ignoring those by `skipping_steps`."""
        query = ArtifactQuery(project=self.project_id, change=self.change.name, topic_key=topic_key)
        revisions = self.store.find_artifacts(query).artifacts
        if revisions and revisions[0].step in skipping_steps:
            revisions = self.store.find_artifacts(evolve(query, every_revision=True)).artifacts
        return next(
            (artifact for artifact in revisions if artifact.step not in skipping_steps), None
        )

    def input(self, job: Job, topic_key: str) -> Artifact | None:
        """Return the revision of a topic that the job's step is given."""
        if topic_key in job.failed_outputs:
            return None
        # On a rerun, a step reads the draft again, and not a later step's revision of it.
        is_own = topic_key in job.specialist.outputs
        return self.latest(topic_key, job.later_steps if is_own else ())

    def step_of(self, artifact: Artifact) -> Step | None:
        """Return the step that stored an artifact, or None if a user did or the step is gone."""
        producer = self.specialists.get(artifact.producer)
        steps = producer.workflow.steps if producer else ()
        return next((step for step in steps if step.name == artifact.step), None)

    def artifact(self, job: Job, **fields: Any) -> Artifact:
        """Build an unsaved artifact for the job's step. `fields` override the defaults."""
        defaults: dict[str, Any] = {
            "project": self.project_id,
            "change": self.change.name,
            "request": self.request(job),
            "topic_key": job.step.output,
            "schema_version": job.step.schema.get("x-version", 1),
            "producer": job.specialist.id,
            "step": job.step.name,
        }
        return Artifact(**defaults | fields)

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
