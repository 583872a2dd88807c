"""A change's findings, as `asdt findings list` has them, each beside the code that it cites."""

from collections import Counter

from attrs import evolve, frozen

from asdt.contracts.findings import Finding
from asdt.delivery.preflight import result_without_steps
from asdt.report.layout import Block, lay_out
from asdt.report.sources import Line, Sources
from asdt.report.subject import Subject
from asdt.team import Team
from asdt.workspace.findings.sightings import extract_findings
from asdt.workspace.secrets import MASK

MAX_FINDINGS = 100
_LABELS = {"cwe": "CWE", "reason": "Accepted because", "disputed": "A model disputes it"}


@frozen(kw_only=True)
class Citation:
    finding: Finding
    code: list[Line]
    remark: str
    details: tuple[Block, ...]


@frozen(kw_only=True)
class Citations:
    shown: list[Citation]  # the open ones first, and the worst first among those
    open: dict[str, int]  # by severity
    total: int


def citations_of(team: Team, subject: Subject, sources: Sources) -> Citations:
    for artifact in subject.revisions:
        for seen in extract_findings(artifact, sources.tree):
            if MASK in seen.evidence:
                sources.withhold(artifact, seen.file, seen.line, seen.evidence)
    found = _findings(team, subject, sources)
    return Citations(
        shown=[_cite(subject, sources, finding) for finding in found[:MAX_FINDINGS]],
        open=Counter(finding.severity for finding in found if finding.state == "open"),
        total=len(found),
    )


def _findings(team: Team, subject: Subject, sources: Sources) -> list[Finding]:
    if not subject.artifacts:
        return []
    if sources.tree is subject.context.home:
        return team.findings.of(subject.change.name)
    result = result_without_steps(subject.change.name, "completed")
    return team.findings.of(
        evolve(result, artifacts=subject.artifacts, worktree=str(sources.tree.root))
    )


def _cite(subject: Subject, sources: Sources, finding: Finding) -> Citation:
    # A step that ended while the page was being written is not among the subject's.
    artifact = subject.artifacts.get(finding.sources[0], subject.revisions[-1])
    code, remark = sources.excerpt(artifact, finding.file, finding.line)
    if code and artifact.topic_key in subject.stale:
        remark = remark or "This finding is stale, so the code may have moved."
    details = {name: getattr(finding, name) for name in ("evidence", "mend", *_LABELS)}
    if any(finding.evidence in line.html.unescape() for line in code):
        del details["evidence"]
    schema = {"properties": {name: {"title": _LABELS.get(name)} for name in details}}
    return Citation(finding=finding, code=code, remark=remark, details=lay_out(details, schema))
