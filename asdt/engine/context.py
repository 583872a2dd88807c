"""What the steps of one run work with."""

import threading
from collections.abc import Callable, Collection, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.codemap.codebase import Codebase
from asdt.contracts.artifacts import Artifact, Change, Usage
from asdt.contracts.assignments import Assignment
from asdt.contracts.codebase import Match
from asdt.contracts.errors import UsageError
from asdt.contracts.runs import Event, EventKind, StepResult
from asdt.contracts.settings import ExecutionSettings, Settings
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.engine.approvals import Approvals
from asdt.engine.journal import Journal
from asdt.engine.schedule import Job
from asdt.files.protected import ProtectedFiles
from asdt.files.tree import Tree
from asdt.memory.progress import WorkLog
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.specialists import Specialists
from asdt.system.command_runner import CommandRunner

# MERGED: Counts what one run spends on a model, across its threads, and says when to stop.


class Budget:
    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self._max_calls = max_calls
        self._max_tokens = max_tokens
        self._calls = self._tokens = 0
        self._lock = threading.Lock()

    @classmethod
    def from_limits(
        cls, limits: ExecutionSettings, max_calls: int | None, max_tokens: int | None
    ) -> "Budget":
        """The caller's limits, or else the configured ones."""
        for name, given in (("max_calls", max_calls), ("max_tokens", max_tokens)):
            if given is not None and given < 0:
                raise UsageError(f"{name} is {given}; make it 0 or more")
        return cls(
            limits.max_calls if max_calls is None else max_calls,
            limits.max_tokens if max_tokens is None else max_tokens,
        )

    def check(self) -> Stop | None:
        """Return why no further call may be made, if a limit is reached."""
        for spent, limit, unit in (
            (self._calls, self._max_calls, "calls"),
            (self._tokens, self._max_tokens, "tokens"),
        ):
            if limit is not None and spent >= limit:
                reason = f"the budget of {limit:,} {unit} is spent"
                return Stop("budget", reason, "run it again to continue")
        return None

    def take_call(self) -> Stop | None:
        """Count a call before it is made, or return why it may not be made."""
        with self._lock:
            stop = self.check()
            self._calls += not stop
            return stop

    def count(self, used: Usage) -> None:
        cached = used.cache_read_tokens + used.cache_write_tokens
        with self._lock:
            self._tokens += used.input_tokens + used.output_tokens + cached


# MERGED: What the steps of one run work with.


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
