"""Each artifact's findings, tied to the code as it was when they were made."""

from collections.abc import Iterable

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.files.tree import Tree
from asdt.findings.collect import Anchor, FindingSource, compute_anchors, extract_findings
from asdt.operations.context import ProjectContext
from asdt.store.records import Records


@frozen
class _Pinned:
    """What an artifact's places held when it was made, since later edits shift the lines."""

    created_at: str
    anchors: dict[str, Anchor]


def finding_sources(
    project: ProjectContext, artifacts: Iterable[Artifact], tree: Tree, *, is_current: bool
) -> list[FindingSource]:
    """`is_current` says that the probes among them have just looked at `tree`."""
    kept = (each for each in artifacts if each.kind != "rejected")
    return [_source(project, artifact, tree, is_current) for artifact in kept]


def _source(
    project: ProjectContext, artifact: Artifact, tree: Tree, is_current: bool
) -> FindingSource:
    if not (sightings := extract_findings(_without_restatements(project, artifact), tree)):
        return FindingSource(artifact, (), {})
    records = Records(project.store, project.id, "anchors", _Pinned)
    key = f"{artifact.change}:{artifact.topic_key}"
    pinned = records.get(key)
    # A probe has just looked again, whereas a model's answer may be an earlier one reused.
    is_probed = is_current and artifact.kind == "evidence"
    if is_probed or not pinned or pinned.created_at != artifact.created_at:
        pinned = _Pinned(artifact.created_at, compute_anchors(sightings, tree))
        records.put(key, pinned)
    return FindingSource(artifact, sightings, pinned.anchors)


def _without_restatements(project: ProjectContext, artifact: Artifact) -> Artifact:
    """Leave out each top-level field whose schema says `x-findings: false`."""
    roster = project.specialists
    steps = roster[artifact.producer].workflow.steps if artifact.producer in roster else ()
    left_out = {
        name
        for step in steps
        if step.name == artifact.step
        for name, field in step.schema.get("properties", {}).items()
        if isinstance(field, dict) and field.get("x-findings") is False
    }
    payload = {name: value for name, value in artifact.payload.items() if name not in left_out}
    return evolve(artifact, payload=payload)
