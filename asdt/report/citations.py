"""A change's findings, the worst first, each beside the code that it cites."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from asdt.contracts.artifacts import Artifact
from asdt.report.layout import Block, lay_out
from asdt.report.sources import Line, Sources
from asdt.report.subject import Subject
from asdt.workspace.secrets import MASK

MAX_FINDINGS = 100
SEVERITIES = ("critical", "high", "medium", "low", "nit")
_IN_HEADING = ("id", "title", "severity", "file", "line", "unverified")


@frozen(kw_only=True)
class Citation:
    source: str  # the artifact's key
    title: str
    severity: str
    place: str
    code: list[Line]
    remark: str
    details: tuple[Block, ...]


@frozen(kw_only=True)
class Citations:
    shown: list[Citation]
    counts: dict[str, int]  # by severity, the worst first
    left_out: int
    sources: set[str]  # the artifacts whose findings are all among those shown


def citations_of(subject: Subject, sources: Sources) -> Citations:
    for artifact in subject.revisions:
        for item in findings_in(artifact):
            if (place := _place(item)) and MASK in (evidence := str(item.get("evidence"))):
                sources.withhold(artifact, *place, evidence)
    current = _current(subject)
    distinct = {_identity(item): (a, item) for a in current for item in findings_in(a)}
    ranked = sorted(distinct.values(), key=lambda pair: _rank(pair[1]))
    shown = {_identity(item) for _, item in ranked[:MAX_FINDINGS]}
    return Citations(
        shown=[_cite(subject, sources, *pair) for pair in ranked[:MAX_FINDINGS]],
        counts=Counter(_severity(item) for _, item in ranked),
        left_out=len(ranked[MAX_FINDINGS:]),
        sources={
            a.topic_key
            for a in current
            if sum(_identity(item) in shown for item in findings_in(a))
            == len(a.payload["findings"])
        },
    )


def findings_in(artifact: Artifact) -> Iterator[Mapping[str, Any]]:
    listed = artifact.payload.get("findings")
    for item in listed if isinstance(listed, list) else ():
        if isinstance(item, Mapping) and item.get("title"):
            yield item


def _current(subject: Subject) -> list[Artifact]:
    """A review that read a probe's findings has confirmed or dismissed them, and so speaks last."""
    listing = [a for a in subject.artifacts.values() if isinstance(a.payload.get("findings"), list)]
    weighed = {
        key
        for review in listing
        for key, hash in review.input_hashes.items()
        if hash and review.topic_key not in subject.stale
        if key in subject.artifacts and subject.artifacts[key].producer == review.producer
    }
    return [a for a in listing if a.kind != "evidence" or a.topic_key not in weighed]


def _cite(
    subject: Subject, sources: Sources, artifact: Artifact, item: Mapping[str, Any]
) -> Citation:
    place = _place(item)
    code, remark = sources.excerpt(artifact, *place) if place else ([], "")
    if code and artifact.topic_key in subject.stale:
        remark = remark or "This finding is stale, so the code may have moved."
    rest = {key: value for key, value in item.items() if key not in _IN_HEADING}
    if code and artifact.kind == "evidence" and _is_quoted(rest.get("evidence"), code):
        del rest["evidence"]
    laid_out = lay_out({"findings": [rest]}, subject.schema_of(artifact))[0].parts[0]
    return Citation(
        source=artifact.topic_key,
        title=str(item["title"]),
        severity=_severity(item),
        place=":".join(str(item[key]) for key in ("file", "line") if item.get(key)),
        code=code,
        remark=remark,
        details=(*laid_out.heading, *laid_out.parts),
    )


def _is_quoted(evidence: object, code: list[Line]) -> bool:
    return bool(evidence) and any(str(evidence).strip() in line.html.unescape() for line in code)


def _place(item: Mapping[str, Any]) -> tuple[str, int] | None:
    file, line = item.get("file"), item.get("line")
    return (file, line) if file and isinstance(file, str) and isinstance(line, int) else None


def _identity(item: Mapping[str, Any]) -> str:
    return repr([item.get(key) for key in ("title", "file", "line")])


def _severity(item: Mapping[str, Any]) -> str:
    return str(item.get("severity") or "unrated").lower()


def _rank(item: Mapping[str, Any]) -> int:
    severity = _severity(item)
    return SEVERITIES.index(severity) if severity in SEVERITIES else len(SEVERITIES)
