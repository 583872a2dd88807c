"""The sequence that every task, plan, delivery and review goes through."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import Cancelled, UsageError
from asdt.contracts.runs import SUCCEEDED, RunResult, Status
from asdt.contracts.status import WorkKind
from asdt.contracts.stops import Stop, stop_texts
from asdt.engine.request import checked_complexity
from asdt.engine.stop_storage import status_fields
from asdt.operations.driver import Driver
from asdt.operations.lessons.learn import record_lessons
from asdt.operations.notify import notify
from asdt.operations.publisher import Publisher
from asdt.operations.status import write_views
from asdt.operations.worktrees import require_programs
from asdt.system.tracing import workflow_span

NO_MODEL = Stop("needs_model", "there are files to write, and no model")
_UNTRUSTED = Stop(
    "needs_trust", "the validation commands are not trusted", "read them, then run `asdt trust`"
)


class Lifecycle(ABC):
    """One operation on one change. A subclass fills in the stages that `run` calls.

    The order of the saves is what makes a kill safe: the status says "running" before any step
    runs, and says anything else only after all that it refers to is stored.
    """

    kind: ClassVar[WorkKind]
    # The parts of the change whose attempts give lessons. "" is the whole change; None is no part.
    lesson_parts: Sequence[str] | None = None

    def __init__(self, driver: Driver, change: str, title: str) -> None:
        self.driver = driver
        self.project = driver.project
        self.change = change
        self.title = title

    def run(self) -> RunResult:
        self.driver.change = self.driver.change or self.change
        with workflow_span(self.kind) as traced:
            traced.set_change(self.change)
            result = self._run_stages()
            traced.set_status(result.status)
        return result

    def _run_stages(self) -> RunResult:
        if stop := self.preflight():
            complexity = checked_complexity(self.driver.operation.complexity) or "standard"
            return evolve(result_without_steps(self.change, "blocked", stop), complexity=complexity)
        self.before_claim()
        with self.claim():
            fields = self.open()
            self.update_status(
                kind=self.kind, title=self.title, **status_fields("running"), **fields
            )
            try:
                result = self.work()
            except KeyboardInterrupt:
                self.driver.caller.cancelled.set()  # Ctrl-C reaches only the main thread
                raise
            if self.driver.caller.cancelled.is_set():  # too late to stop the work, but not a push
                raise Cancelled
            self.record(result)
            if self.lesson_parts is not None:
                record_lessons(self.project, self.change, self.lesson_parts)
        result = self.close(result)
        if self.should_push(result):
            status, result = result.status, self.publish(result)
            if result.status != status:
                self.update_status(**status_fields(result.status, result.stops))
        return self._notify(result) if self.should_notify(result) else result

    @abstractmethod
    def preflight(self) -> Stop | None:
        """Return what the user must do before anything can start. Raise for a wrong set-up."""

    def before_claim(self) -> None:  # noqa: B027
        """Remove an outdated worktree, which cannot be done once the change is claimed."""

    def claim(self) -> AbstractContextManager[None]:
        return self.project.claim(self.change)

    @abstractmethod
    def open(self) -> dict[str, Any]:
        """Prepare the worktree and any stored state. Return further fields for the status."""

    @abstractmethod
    def work(self) -> RunResult:
        """Do whatever is left to do. After a kill or an answered brief, this is called again."""

    def record(self, result: RunResult, **fields: Any) -> None:
        fields |= status_fields(result.status, result.stops)
        self.update_status(commits=tuple(result.commits), **fields)

    def close(self, result: RunResult) -> RunResult:
        """Merge or remove the worktree, if that is due. The claim has been released."""
        return result

    def should_push(self, result: RunResult) -> bool:
        return True

    def publish(self, result: RunResult) -> RunResult:
        return push_if_asked(self.driver, result)

    def should_notify(self, result: RunResult) -> bool:
        return True

    def notification_lines(self, result: RunResult) -> Sequence[str]:
        return result.open_items

    def update_status(self, **fields: Any) -> None:
        self.project.statuses.update(self.change, **fields)
        write_views(self.project)

    def _notify(self, result: RunResult) -> RunResult:
        branch = [f"Branch: {result.branch}"] if result.branch else []
        warnings = notify(
            self.project.settings,
            outcome=result.status if result.status in ("blocked", "failed") else "completed",
            title=f"asdt {result.status}: {self.title}",
            body="\n".join([*self.notification_lines(result), *branch]),
        )
        return evolve(result, hints=[*result.hints, *(f"warning: {line}" for line in warnings)])


def check_ready_to_write(driver: Driver, *, needs_model: bool = True) -> Stop | None:
    """Check what must hold before a model is paid to change files."""
    project = driver.project
    project.worktrees.require_ready()
    if project.config.validation_is_untrusted:
        return _UNTRUSTED
    if not project.settings.worktrees.setup:  # which may be what installs the programs
        require_programs(project, project.root)
    return NO_MODEL if needs_model and not driver.has_model else None


def push_if_asked(driver: Driver, result: RunResult) -> RunResult:
    is_asked = driver.operation.push or driver.project.settings.permissions.auto_push
    if not (is_asked and result.status in SUCCEEDED and result.commits):
        return result
    try:
        Publisher(driver).push_to_upstream(result.branch)
    except UsageError as error:
        return blocked_by(result, Stop("needs_manual_fix", str(error)))
    return evolve(result, hints=[*result.hints, "The branch was pushed."])


def blocked_by(result: RunResult, stop: Stop) -> RunResult:
    """Return `result` as blocked, with one more stop."""
    open_items, stops = [*result.open_items, stop.text], [*result.stops, stop]
    return evolve(result, status="blocked", open_items=open_items, stops=stops)


def result_without_steps(change: str, status: Status, *stops: Stop) -> RunResult:
    return RunResult(
        status=status,
        change=change,
        open_items=list(stop_texts(stops)),
        stops=list(stops),
        steps=[],
        artifacts={},
        usage=Usage(),
        complexity="standard",
        hints=[],
    )
