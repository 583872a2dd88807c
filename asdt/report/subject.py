"""Everything that is stored about one change."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from attrs import frozen

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.errors import ConfigError, UsageError
from asdt.contracts.specialists import SpecialistDescriptor, Step
from asdt.contracts.status import ChangeStatus, TimelineEntry
from asdt.contracts.stores import ArtifactQuery
from asdt.delivery.desk import ProjectContext
from asdt.memory.changes import LAST_CHANGE, Changes
from asdt.memory.timeline import Timeline
from asdt.team import Team


@frozen(kw_only=True)
class Subject:
    context: ProjectContext
    change: Change
    status: ChangeStatus
    revisions: list[Artifact]  # all of them, oldest first
    artifacts: dict[str, Artifact]  # the latest under each key, in the order of their first
    stale: dict[str, str]  # why, by key
    moments: list[TimelineEntry]

    @property
    def specialists(self) -> Mapping[str, SpecialistDescriptor]:
        return self.context.specialists

    def step(self, specialist: str, name: str) -> Step | None:
        owner = self.specialists.get(specialist)
        return next((s for s in owner.workflow.steps if s.name == name), None) if owner else None

    def schema_of(self, artifact: Artifact) -> Mapping[str, Any]:
        """Empty if its specialist is gone, or broken."""
        step = self.step(artifact.producer, artifact.step)
        try:
            return step.schema if step and artifact.kind != "rejected" else {}
        except ConfigError:
            return {}

    def anchor(self, key: str) -> str:
        return f"artifact-{list(self.artifacts).index(key) + 1}" if key in self.artifacts else ""


def gather(team: Team, name: str | None) -> Subject:
    context = team._project.context
    (status,) = team.status(
        _latest(context) if name is None or name.lower() == LAST_CHANGE else name
    )
    change = Change(name=status.change, request="")
    with suppress(UsageError):  # a plan has only a status
        change = Changes(context.store, context.id).existing(status.change)
    query = ArtifactQuery(project=context.id, change=change.name, every_revision=True)
    revisions = list(context.store.find_artifacts(query).artifacts)[::-1]
    artifacts = {artifact.topic_key: artifact for artifact in revisions}
    # A task's or a delivery's steps rest on an assignment and a tree that a bare run lacks.
    checked = [a for a in artifacts.values() if a.kind != "rejected" and status.kind == "run"]
    reasons = zip(checked, team.why_stale(checked), strict=True)
    return Subject(
        context=context,
        change=change,
        status=status,
        revisions=revisions,
        artifacts=artifacts,
        stale={artifact.topic_key: reason for artifact, reason in reasons if reason},
        moments=Timeline(context.store, context.id, change.name).latest(),
    )


def _latest(context: ProjectContext) -> str:
    """A plan counts too, though `last` elsewhere stands for the last of its tasks."""
    changes = Changes(context.store, context.id)
    times = {each.change: each.updated_at for each in context.statuses.recent(1)}
    with suppress(UsageError):
        last = changes.existing(LAST_CHANGE)
        times.setdefault(last.name, last.updated_at)
    if not times:
        raise UsageError("there is no change to report on yet; start one with `asdt run`")
    return max(times, key=times.__getitem__)
