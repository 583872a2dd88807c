"""`Team`, the entry point of the Python API.

Most imports are inside the methods, so that `import asdt` and short commands start quickly.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from attrs import evolve

from asdt.contracts.errors import Cancelled, Interrupted, UsageError
from asdt.contracts.specialists import in_dependency_order
from asdt.project import Project

if TYPE_CHECKING:
    from asdt.codemap.codebase import Codebase
    from asdt.contracts.arguments import (
        CallArguments,
        DeliveryArguments,
        DeliveryArgumentsWithLimits,
        ReviewArguments,
        ReviewArgumentsWithLimits,
        RouteArguments,
        RouteArgumentsWithLimits,
        RunArguments,
        RunArgumentsWithLimits,
    )
    from asdt.contracts.artifacts import Artifact
    from asdt.contracts.codebase import CodebaseMap
    from asdt.contracts.proofs import ChangeKind, Proof
    from asdt.contracts.providers import Provider
    from asdt.contracts.routes import Route
    from asdt.contracts.runs import Approver, Observer, Run, RunResult
    from asdt.contracts.specialists import Skill, SpecialistDescriptor
    from asdt.contracts.status import ChangeOverview, Suggestion
    from asdt.contracts.stores import Store
    from asdt.engine.request import Caller, RunRequest
    from asdt.facades import Findings, Plans, Tasks, Worktrees
    from asdt.memory.artifacts import Memory
    from asdt.memory.lessons import Lessons
    from asdt.operations.undo import Undone


class Team:
    """The specialists, the memory and the configuration of the project that holds `path`.

    `settings` has the shape of `config.yaml`, and overrides every other source. `trusted`
    overrides what `asdt trust` recorded.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] = ".",
        *,
        provider: Provider | None = None,
        store: Store | None = None,
        plugins: Iterable[object] = (),
        trusted: bool | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self._project = Project(
            Path(path),
            provider=provider,
            store=store,
            plugins=plugins,
            trusted=trusted,
            overrides=settings,
        )

    @property
    def root(self) -> Path:
        """The project's folder."""
        return self._project.root

    @property
    def specialists(self) -> Mapping[str, SpecialistDescriptor]:
        """The team, by id."""
        return self._project.specialists

    @property
    def warnings(self) -> list[str]:
        """What was ignored or did not load, each with how to fix it."""
        return [*self._project.config.warnings, *self._project.problems()]

    @cached_property
    def memory(self) -> Memory:
        return self._project.memory

    @cached_property
    def worktrees(self) -> Worktrees:
        from asdt.facades import Worktrees

        return Worktrees(self._project.worktrees)

    @cached_property
    def findings(self) -> Findings:
        from asdt.facades import Findings

        return Findings(self._project)

    @cached_property
    def tasks(self) -> Tasks:
        from asdt.facades import Tasks

        return Tasks(self._project)

    @cached_property
    def plans(self) -> Plans:
        from asdt.facades import Plans

        return Plans(self._project)

    @cached_property
    def lessons(self) -> Lessons:
        from asdt.memory.lessons import Lessons

        return Lessons(self._project.store, self._project.id)

    def skills(self) -> list[Skill]:
        """List every skill that can be declared. Those that do not load go to `warnings`."""
        return self._project.every_skill()

    def run(
        self, specialist: str, request: str | None = None, **options: Unpack[RunArgumentsWithLimits]
    ) -> RunResult:
        """Run a specialist with the team's provider. With no provider, only its probes run."""
        return self._run(self._specialist_request(specialist, request, **options))

    def start(
        self,
        specialist: str,
        request: str | None = None,
        *,
        carry_on: bool = False,
        **options: Unpack[RunArguments],
    ) -> Run:
        """Start a run whose briefs you answer yourself.

        With `carry_on`, an unfinished run continues from where it is, without checking whether its
        finished steps are still fresh.
        """
        run_request, runner = (
            self._specialist_request(specialist, request, **options),
            self._project.runner,
        )
        return runner.continue_or_start(run_request) if carry_on else runner.start(run_request)

    def resume(
        self, brief_id: str, *, on_event: Observer | None = None, ask: Approver | None = None
    ) -> Run:
        """Return the run that handed out a brief, in this process or another."""
        from asdt.engine.request import Caller

        caller = Caller(on_event=on_event, approver=ask)
        if not (owner := self._project.runner.owner_of(brief_id)):
            return self._project.runner.resume(brief_id, caller)
        from asdt.operations.start import resume_operation

        return resume_operation(self._project.context, owner, brief_id, caller)

    def advise(
        self,
        request: str | None = None,
        *,
        change: str | None = None,
        offline: bool = False,
        **options: Unpack[CallArguments],
    ) -> Route:
        """Propose who should work on a request, with at most one call to the fast model."""
        from asdt.advisor.advisor import route_change
        from asdt.contracts.routes import Route
        from asdt.engine.conversation.provider_call import SupervisedProvider
        from asdt.store.records import Records

        project = self._project
        subject = project.runner.change_for(change, request)
        stored_routes = Records(project.store, project.id, "route", Route)
        with _interruptible("advise", options) as caller:
            provider = None if offline else project.provider
            if provider:
                provider = SupervisedProvider(
                    provider,
                    project.settings.provider.prices,
                    subject.name,
                    caller.cancelled,
                    caller.on_text,
                )
            return route_change(
                project.advisor, subject, provider, stored_routes, project.specialists, self.root
            )

    def run_route(self, route: Route, **options: Unpack[RouteArgumentsWithLimits]) -> RunResult:
        """Run a route's specialists, with independent steps at the same time."""
        return self._run(self._route_request(route, **options))

    def start_route(
        self, route: Route, *, carry_on: bool = False, **options: Unpack[RouteArguments]
    ) -> Run:
        """Like `start`, over all of a route's specialists."""
        run_request, runner = self._route_request(route, **options), self._project.runner
        return runner.continue_or_start(run_request) if carry_on else runner.start(run_request)

    def deliver(
        self, request: str | None = None, **options: Unpack[DeliveryArgumentsWithLimits]
    ) -> RunResult:
        """Take a request to a reviewed, validated branch, in a worktree of its own."""
        from asdt.operations.start import delivery_arguments, run_operation

        context = self._project.context
        return run_operation(context, **delivery_arguments(context, request, **options))

    def start_delivery(
        self, request: str | None = None, **options: Unpack[DeliveryArguments]
    ) -> Run:
        """Like `deliver`, with briefs that you answer yourself. An open brief is resumed."""
        from asdt.operations.start import delivery_arguments, start_operation

        context = self._project.context
        return start_operation(context, **delivery_arguments(context, request, **options))

    def review(
        self, branch: str | None = None, **options: Unpack[ReviewArgumentsWithLimits]
    ) -> RunResult:
        """Review a branch or, with none, this checkout. The report is `delivery/qa-report`."""
        from asdt.operations.start import review_arguments, run_operation

        context = self._project.context
        return run_operation(context, **review_arguments(context, branch, **options))

    def start_review(self, branch: str | None = None, **options: Unpack[ReviewArguments]) -> Run:
        """Like `review`, with briefs that you answer yourself."""
        from asdt.operations.start import review_arguments, start_operation

        context = self._project.context
        return start_operation(context, **review_arguments(context, branch, **options))

    def prove(
        self,
        branch: str | None = None,
        *,
        since: str | None = None,
        kind: ChangeKind | None = None,
        hunk_seconds: float = 120,
        **options: Unpack[CallArguments],
    ) -> Proof:
        """Run the tests of a branch, or of this checkout, with its change and without it."""
        from asdt.operations.prove import prove_branch

        context = self._project.context
        with _interruptible("prove", options) as caller:
            return prove_branch(
                context, caller, branch=branch, since=since, kind=kind, hunk_seconds=hunk_seconds
            )

    def undo(self, change: str | None = None) -> Undone:
        """Take back the edits of a change, a task or a branch, and keep them recoverable."""
        from asdt.operations.undo import undo

        return undo(self._project.context, change)

    def status(self, change: str | None = None, *, limit: int = 20) -> list[ChangeOverview]:
        """Return the status of one change, or of the most recent ones."""
        from asdt.operations.status import change_statuses

        return change_statuses(self._project.context, change, limit)

    def suggest(self, *, limit: int = 5) -> list[Suggestion]:
        """Suggest the commands to run next, best first."""
        from asdt.operations.suggestions import suggest_next

        return suggest_next(self._project.context, limit)

    def why_stale(self, artifacts: Iterable[Artifact]) -> list[str | None]:
        """Return why each artifact's step would run again, or None if it would be reused."""
        from asdt.engine.request import Caller
        from asdt.engine.reuse import explain_staleness
        from asdt.files.tree import CachedTree

        project, tree = self._project, CachedTree(self._project.checkout)
        run_context = cache(
            lambda name: project.run_context(project.changes.existing(name), None, Caller(), tree)
        )
        return [
            explain_staleness(run_context(artifact.change), artifact) or None
            for artifact in artifacts
        ]

    def map(self) -> CodebaseMap:
        """Return the current stacks, entry points, modules, symbols and dependencies."""
        return self._project.codebase.map()

    def locate(self, request: str, *, limit: int = 5) -> list[str]:
        """Return the files that a request is likely to touch, best first."""
        return [match.path for match in self._project.codebase.locate(request, limit)]

    def close(self) -> None:
        """Release the databases, except a store that was passed in."""
        self._project.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _codebase(self) -> Codebase:
        return self._project.codebase

    def _run(self, run_request: RunRequest) -> RunResult:
        project = self._project
        if run_request.change is not None:  # `last` may be another run's change by the end
            run_request = evolve(run_request, change=project.changes.resolve(run_request.change))
        try:
            return project.runner.run(run_request)
        except (Cancelled, KeyboardInterrupt) as error:
            from asdt.engine.stop_storage import status_fields
            from asdt.operations.cancelled import cancelled_result
            from asdt.system.cancellation import why_cancelled

            change = project.runner.change_for(run_request.change, run_request.request).name
            stop = why_cancelled(run_request.caller.cancelled)
            project.context.statuses.stop_run(change, status_fields("blocked", [stop]))
            if not isinstance(error, Cancelled):
                raise
            return cancelled_result(project.context, run_request.caller, change)

    def _specialist_request(
        self, specialist: str, request: str | None, mode: str | None = None, **options: Any
    ) -> RunRequest:
        from asdt.engine.request import RunRequest

        return RunRequest(
            specialists={self.specialists[specialist].id: mode},
            request=request,
            **self._request_fields(options),
        )

    def _route_request(
        self, route: Route, complexity: str | None = None, **options: Any
    ) -> RunRequest:
        from asdt.engine.request import RunRequest

        if not route.specialists:
            raise UsageError("the route has no specialists; name at least one")
        members = in_dependency_order(
            self.specialists[id] for id in dict.fromkeys(route.specialists)
        )
        return RunRequest(
            specialists={member.id: route.modes.get(member.id) for member in members},
            is_route=True,
            request=route.request,
            complexity=complexity or route.complexity,
            **self._request_fields(options),
        )

    def _request_fields(self, options: dict[str, Any]) -> dict[str, Any]:
        from asdt.engine.request import Caller

        options["caller"] = Caller.take_from(options)
        if options.get("since") is not None:
            from asdt.git.repository import fork_point

            options["since"] = fork_point(self.root, options["since"])
        return options


@contextmanager
def _interruptible(name: str, options: CallArguments) -> Iterator[Caller]:
    """Trace a call whose result has no status, and raise `Interrupted` if it is cancelled."""
    from asdt.engine.request import Caller
    from asdt.system.cancellation import why_cancelled
    from asdt.system.tracing import workflow_span

    caller = Caller.take_from(unknown := dict(options))
    if unknown:
        raise TypeError(f"Team.{name}() got an unexpected keyword argument '{min(unknown)}'")
    try:
        with workflow_span(name):
            yield caller
    except Cancelled:
        raise Interrupted(why_cancelled(caller.cancelled).reason) from None
