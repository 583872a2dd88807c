"""`team.findings`: what the specialists found, and which of it a person has accepted."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.findings import Finding
from asdt.contracts.runs import RunResult
from asdt.contracts.stores import ArtifactQuery
from asdt.memory.changes import Changes
from asdt.memory.records import Records
from asdt.project import Project
from asdt.workspace.accepted import Acceptances
from asdt.workspace.anchors import Anchor
from asdt.workspace.checkout import Checkout
from asdt.workspace.differences import earlier_paths, fork_point, new_lines
from asdt.workspace.findings import Source, gather
from asdt.workspace.locks import held
from asdt.workspace.sightings import anchors_for, sightings_in
from asdt.workspace.tree import Tree


@frozen
class _Pinned:
    """What an artifact's places held when it was made, since later edits shift the lines."""

    created_at: str
    anchors: dict[str, Anchor]


class Findings:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._pinned = Records(project.store, project.id, "anchors", _Pinned)

    def of(self, source: RunResult | str = "last", *, since: str | None = None) -> list[Finding]:
        """Those of a run that has just ended, or all that a change has stored."""
        project, tree = self._project, self._project.tree
        artifacts: Iterable[Artifact]
        if isinstance(source, str):
            change = Changes(project.store, project.id).existing(source).name
            query = ArtifactQuery(project=project.id, change=change)
            artifacts = project.store.find_artifacts(query).artifacts
        else:
            artifacts = source.artifacts.values()
            if source.worktree and Path(source.worktree).is_dir():
                tree = Tree(Checkout(Path(source.worktree), is_root=True))
        sources = [
            self._source(artifact, tree, is_current=not isinstance(source, str))
            for artifact in artifacts
            if artifact.kind != "rejected"
        ]
        if since is not None:
            sources = _within_diff(sources, tree, fork_point(tree.root, since))
        return gather(sources, project.root)

    def accept(self, findings: Sequence[Finding], reason: str) -> Path:
        """Record that these may stay, and give the file to commit."""
        with held(self._project.checkout.state_folder, "accepting findings", wait=True):
            acceptances = Acceptances(self._project.root)
            unmarked = (evolve(f, state="open") if f.state == "accepted" else f for f in findings)
            if new := [f for f in unmarked if acceptances.applied_to(f).state != "accepted"]:
                acceptances.add(new, reason)
        return acceptances.file

    def _source(self, artifact: Artifact, tree: Tree, *, is_current: bool) -> Source:
        if not (sightings := sightings_in(self._without_restatements(artifact), tree)):
            return Source(artifact, (), {})
        key = f"{artifact.change}:{artifact.topic_key}"
        pinned = self._pinned.get(key)
        # A probe has just looked again, whereas a model's answer may be an earlier one reused.
        is_probed = is_current and artifact.kind == "evidence"
        if is_probed or not pinned or pinned.created_at != artifact.created_at:
            pinned = _Pinned(artifact.created_at, anchors_for(sightings, tree))
            self._pinned.put(key, pinned)
        return Source(artifact, sightings, pinned.anchors)

    def _without_restatements(self, artifact: Artifact) -> Artifact:
        """Leave out each top-level field whose schema says `x-findings: false`."""
        roster = self._project.roster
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


def _within_diff(sources: list[Source], tree: Tree, commit: str) -> list[Source]:
    changed = earlier_paths(tree.root, commit)

    @cache
    def lines_of(file: str) -> set[int] | None:
        try:
            return new_lines(tree.root, commit, changed[file], tree.read(file))
        except UnreadableFile:
            return None

    def counts(finding: Finding, artifact: Artifact) -> bool:
        if finding.file not in changed:
            return finding.state == "unverified"
        # An edit can make an unchanged line wrong. A model was asked to judge that, and a probe
        # that names the commit has judged it.
        if artifact.kind != "evidence" or artifact.payload.get("since") == commit:
            return True
        return (lines := lines_of(finding.file)) is None or finding.line in lines

    return [evolve(s, sightings=[f for f in s.sightings if counts(f, s.artifact)]) for s in sources]
