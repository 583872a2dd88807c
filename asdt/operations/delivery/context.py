"""`Delivery` holds the state of a delivery or review in progress, and runs its specialists."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.assignments import Assignment
from asdt.contracts.runs import SUCCEEDED, DiffPiece, RunOptions, RunResult, Status
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery
from asdt.engine.payloads import clean_payload
from asdt.engine.request import RunRequest
from asdt.files.tree import Tree
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.payload_fields import line_field
from asdt.operations.delivery.pipeline import (
    STAGES,
    Phase,
    SpecialistPhase,
    level_for,
    phase_problem,
    require_usable,
    steps_of,
)
from asdt.operations.delivery.pipeline_loading import Pipelines
from asdt.operations.delivery.state import DeliveryState, SubtaskProgress
from asdt.operations.driver import Driver
from asdt.operations.lifecycle import NO_MODEL
from asdt.operations.status import write_views
from asdt.store.records import Records


class DeliveryStopped(Exception):
    """Raised when the work is blocked or has failed. A later command continues it."""

    def __init__(self, *stops: Stop, status: Status = "blocked") -> None:
        self.stops = stops
        self.status = status

    @classmethod
    def after(cls, result: RunResult, *more: Stop) -> "DeliveryStopped":
        """Return the exception for a run that did not succeed, with any `more` stops."""
        return cls(*result.stops, *more, status=result.status)


def detail_stops(lines: Iterable[str]) -> list[Stop]:
    return [Stop("detail", line) for line in lines]


def delivery_states(project: ProjectContext) -> Records[DeliveryState]:
    return Records(project.store, project.id, "delivery", DeliveryState)


class Delivery:
    """What every stage works with. `root` is the worktree, or the checkout under review."""

    def __init__(
        self, driver: Driver, pipelines: Pipelines, change: str, root: Path, state: DeliveryState
    ) -> None:
        self.driver = driver
        self.project = driver.project
        self.settings = driver.project.settings
        self.pipelines = pipelines
        self.change = change
        self.root = root
        self.state = state
        self.approvals = driver.project.approvals(change)
        self.work = driver.project.work(change)  # has the written tests and the proof

    @property
    def proof_fields(self) -> dict[str, Any]:
        """The fields of an `Assignment` that say what is to be proven."""
        kind = line_field(self.state.specifying.spec, "kind")
        return {"base": self.state.base, "change_kind": kind}

    @cached_property
    def tree(self) -> Tree:
        return self.project.tree_at(self.root)

    def save(self, **fields: Any) -> None:
        self.state = evolve(self.state, **fields)
        delivery_states(self.project).put(self.change, self.state)

    def progress(self, part: str) -> SubtaskProgress:
        return self.state.progress.get(part) or SubtaskProgress()

    def save_progress(self, part: str, **fields: Any) -> SubtaskProgress:
        self.save(progress={**self.state.progress, part: evolve(self.progress(part), **fields)})
        return self.progress(part)

    def add_open_item(self, line: str) -> None:
        """Tell the user now, and again in the result, whatever the outcome."""
        if line not in self.state.remarks:
            self.save(remarks=(*self.state.remarks, line))
            self.notice(line)

    def notice(self, line: str) -> None:
        self.driver.notice(self.change, line)

    def update_status(self, **fields: Any) -> None:
        self.project.statuses.update(self.change, **fields)
        write_views(self.project)

    def is_enabled(self, name: str) -> bool:
        """Return whether `delivery.skip` leaves a phase or stage on. --phase overrides it."""
        skipped = {entry.lower() for entry in self.settings.delivery.skip}
        stage = "spec" if name in self.pipelines.spec.phases else name
        return name in self.driver.operation.only or not skipped & {name, stage}

    def is_selected(self, name: str) -> bool:
        """Return whether --phase includes a phase or stage. Without --phase, all are."""
        only = self.driver.operation.only
        return not only or name in only or (name not in STAGES and "spec" in only)

    def takes_part(self, phase: Phase, changed: Sequence[str] = ()) -> bool:
        """Return whether the phase is called for, and can run."""
        if not self.is_called_for(phase, changed):
            return False
        return not self.is_optional(phase) or self.can_run_optional(phase)

    def is_called_for(self, phase: Phase, changed: Sequence[str]) -> bool:
        """Return whether the phase applies to this request, or to these changed files."""
        part = self.pipelines.review.parts.get(phase.part.lower()) if changed else None
        has_own_files = bool(part and part.files and part.matching(changed))
        is_wanted = not phase.only_if_routed or phase.id in self.state.routed or has_own_files
        return is_wanted and self.state.complexity in phase.complexity

    def is_optional(self, phase: Phase) -> bool:
        """Return whether the phase is the own entry of a specialist that has loaded."""
        return isinstance(phase, SpecialistPhase) and phase.id in self.project.specialists

    def can_run_optional(self, phase: Phase) -> bool:
        """Return whether a phase can run. If it cannot, report that it is left out."""
        if problem := phase_problem(self.project.specialists, phase):
            self.add_open_item(f"left out: {problem}")
        return not problem

    def require_model(self) -> None:
        if not self.driver.has_model:
            raise DeliveryStopped(NO_MODEL)

    def run_specialist(
        self,
        phase: Phase,
        sections: Mapping[str, str] | None = None,
        *,
        since: str | None = None,
        diff: DiffPiece | None = None,
        title: str = "",
        joined: Sequence[Phase] = (),
        **assignment_fields: Any,
    ) -> RunResult:
        """Run a phase's specialist, and record its steps.

        `sections` are added to each brief, by title. They go into the steps' hashes, so rewording
        one makes users pay for stored steps again. The `joined` phases follow in the same brief.
        """
        invocation = self.state.call
        specialists = self.project.specialists
        phases, writes = (phase, *joined), "part" in assignment_fields
        for each in phases:
            require_usable(specialists, each, writes=writes)
        uses_model = any(s.kind == "model" for each in phases for s in steps_of(specialists, each))
        if uses_model:
            self.require_model()
        assignment = Assignment(
            title=title,
            root=str(self.root),
            context={heading: text for heading, text in (sections or {}).items() if text},
            inputs=() if joined else phase.reads,
            **assignment_fields,
            **(self.proof_fields if writes else {}),
        )
        options = tuple(self._options(each, is_joined=bool(joined)) for each in phases)
        has_own_level = options[0].complexity != self.state.complexity
        result = self.driver.run(
            RunRequest(
                specialists={each.id: each.mode.lower() for each in phases},
                phases=options if joined else (evolve(options[0], since=since),) * has_own_level,
                is_route=True,
                change=self.change,
                complexity=self.state.complexity,
                since=since,
                diff=diff,
                note=invocation.note if uses_model else None,
                fresh=invocation.is_fresh,
                approve=invocation.approves_in_advance,
                concurrency=1,
                # In the user's own checkout, the guard would mistake their edits for a step's.
                assignment=None if self.root == self.project.root else assignment,
            )
        )
        steps = (evolve(step, open_items=()) for step in result.steps if step.kind != "inline")
        if uses_model:
            invocation = evolve(invocation, note="")
        self.save(steps=(*self.state.steps, *steps), call=invocation)
        return result

    def run_phase(
        self,
        phase: Phase,
        sections: Mapping[str, str] | None = None,
        *,
        since: str | None = None,
        diff: DiffPiece | None = None,
    ) -> Artifact:
        """Run a phase and return its last artifact. Stop the delivery unless the run succeeds."""
        result = self.run_specialist(phase, sections, since=since, diff=diff)
        return self.answer_of(phase, result)

    def answer_of(self, phase: Phase, result: RunResult) -> Artifact:
        """Return a phase's last artifact in a run. Stop the delivery unless the run succeeded."""
        if result.status not in SUCCEEDED:
            raise DeliveryStopped.after(result)
        own = {(phase.id, step.name) for step in steps_of(self.project.specialists, phase)}
        keys = [s.topic_key for s in result.steps if s.topic_key and (s.specialist, s.name) in own]
        if not keys:
            raise DeliveryStopped(
                Stop(
                    "needs_manual_fix",
                    f"{phase.id} stores nothing in the mode '{phase.mode}'",
                    "name another mode",
                )
            )
        answers = [result.artifacts[key] for key in keys]
        # A reviewer's last step may only sum up.
        is_reviewer = phase in self.pipelines.review.reviewers
        opinions = [a for a in answers if a.kind != "evidence" and "findings" in a.payload]
        return (opinions if is_reviewer and opinions else answers)[-1]

    def _options(self, phase: Phase, *, is_joined: bool) -> RunOptions:
        return RunOptions(
            specialist=phase.id,
            mode=phase.mode.lower(),
            complexity=level_for(self.project.specialists, phase, self.state.complexity),
            fresh=self.state.call.is_fresh,
            brief=phase.brief[self.state.complexity].lower() if is_joined else "",
            reads=phase.reads if is_joined else (),
        )

    def artifacts(self, topic_key: str | None = None) -> list[Artifact]:
        """Return the latest revision of each of the change's artifacts, oldest first."""
        query = ArtifactQuery(project=self.project.id, change=self.change, topic_key=topic_key)
        return list(reversed(self.project.store.find_artifacts(query).artifacts))

    def store_artifact(self, key: str, payload: Mapping[str, Any]) -> None:
        """Store a payload that asdt itself made, unless it equals the latest revision."""
        cleaned = clean_payload(payload)
        if [artifact.payload for artifact in self.artifacts(key)] != [cleaned]:
            self.project.store.save_artifact(
                Artifact(
                    project=self.project.id,
                    change=self.change,
                    topic_key=key,
                    payload=cleaned,
                    request=self.state.request,
                    producer=key.partition("/")[0],
                )
            )
