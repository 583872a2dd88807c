"""`team.findings`: what the specialists found, and which of it a person has accepted."""

from collections.abc import Collection, Sequence
from pathlib import Path

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.findings import Finding
from asdt.contracts.runs import RunResult
from asdt.contracts.status import QA_REPORT_TOPIC
from asdt.contracts.stores import ArtifactQuery
from asdt.delivery.finding_sources import finding_sources
from asdt.delivery.pipeline.shapes import object_list
from asdt.memory.changes import Changes
from asdt.project import Project
from asdt.workspace.checkout import Checkout
from asdt.workspace.findings.accepted import AcceptedFindings
from asdt.workspace.findings.gathering import FindingSource, limit_to_diff, merge_findings
from asdt.workspace.findings.sightings import finding_location
from asdt.workspace.git.differences import fork_point
from asdt.workspace.locks import hold_lock
from asdt.workspace.tree import Tree


class Findings:
    def __init__(self, project: Project) -> None:
        self._project = project

    def of(self, source: RunResult | str = "last", *, since: str | None = None) -> list[Finding]:
        """Those of a run that has just ended, or all that a change has stored."""
        project, tree = self._project, self._project.tree
        artifacts: Collection[Artifact]
        if isinstance(source, str):
            change = Changes(project.store, project.id).existing(source).name
            query = ArtifactQuery(project=project.id, change=change)
            artifacts = project.store.find_artifacts(query).artifacts
        else:
            artifacts = source.artifacts.values()
            if source.worktree and Path(source.worktree).is_dir():
                tree = Tree(Checkout(Path(source.worktree), is_root=True))
        report = next((each for each in artifacts if each.topic_key == QA_REPORT_TOPIC), None)
        is_current = not (isinstance(source, str) or report)
        sources = finding_sources(project.context, artifacts, tree, is_current=is_current)
        if report:
            sources = _within_report(sources, report)
        elif since is not None:
            sources = limit_to_diff(sources, tree, fork_point(tree.root, since))
        return merge_findings(sources, project.root)

    def accept(self, findings: Sequence[Finding], reason: str) -> Path:
        """Record that these may stay, and give the file to commit."""
        with hold_lock(self._project.checkout.state_folder, "accepting findings", wait=True):
            acceptances = AcceptedFindings(self._project.root)
            unmarked = (evolve(f, state="open") if f.state == "accepted" else f for f in findings)
            if new := [f for f in unmarked if acceptances.mark_if_accepted(f).state != "accepted"]:
                acceptances.add(new, reason)
        return acceptances.file


def _within_report(sources: list[FindingSource], report: Artifact) -> list[FindingSource]:
    """Other artifacts also hold what was mended since, and what the diff did not bring."""
    places = {
        f"{each.get('file')}:{each.get('line')}" for each in object_list(report.payload, "findings")
    }
    return [
        evolve(source, sightings=[f for f in source.sightings if finding_location(f) in places])
        for source in sources
    ]
