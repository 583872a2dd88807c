"""Extracts each artifact's findings, and remembers which lines of code they were about."""

from collections.abc import Iterable

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.files.tree import Tree
from asdt.findings.collect import Anchor, FindingSource, compute_anchors, extract_findings
from asdt.operations.context import ProjectContext
from asdt.store.records import Records


@frozen
class _StoredAnchors:
    """An artifact's stored anchors. They are computed once, since later edits shift the lines."""

    created_at: str  # the artifact's; a newer revision needs new anchors
    anchors: dict[str, Anchor]


def finding_sources(
    project: ProjectContext, artifacts: Iterable[Artifact], tree: Tree, *, is_current: bool
) -> list[FindingSource]:
    """Return the findings and anchors of every artifact that was not rejected.

    `is_current` means that the artifacts from probes were made from `tree` as it is now.
    """
    return [
        _finding_source(project, artifact, tree, is_current)
        for artifact in artifacts
        if artifact.kind != "rejected"
    ]


def _finding_source(
    project: ProjectContext, artifact: Artifact, tree: Tree, is_current: bool
) -> FindingSource:
    if not (findings := extract_findings(_without_excluded_fields(project, artifact), tree)):
        return FindingSource(artifact, (), {})
    records = Records(project.store, project.id, "anchors", _StoredAnchors)
    key = f"{artifact.change}:{artifact.topic_key}"
    stored = records.get(key)
    # A probe's line numbers are up to date. A model's answer may be a reused, older one.
    is_probed = is_current and artifact.kind == "evidence"
    if is_probed or not stored or stored.created_at != artifact.created_at:
        stored = _StoredAnchors(artifact.created_at, compute_anchors(findings, tree))
        records.put(key, stored)
    return FindingSource(artifact, findings, stored.anchors)


def _without_excluded_fields(project: ProjectContext, artifact: Artifact) -> Artifact:
    """Leave out each top-level field whose schema says `x-findings: false`."""
    specialists = project.specialists
    steps = (
        specialists[artifact.producer].workflow.steps if artifact.producer in specialists else ()
    )
    excluded = {
        name
        for step in steps
        if step.name == artifact.step
        for name, field in step.schema.get("properties", {}).items()
        if isinstance(field, dict) and field.get("x-findings") is False
    }
    payload = {name: value for name, value in artifact.payload.items() if name not in excluded}
    return evolve(artifact, payload=payload)
