"""Derives a round's verdict and report from exit codes and findings. No model gives one."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from attrs import asdict, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.findings import SEVERITIES, is_at_least
from asdt.delivery.finding_sources import finding_sources
from asdt.delivery.pipeline.course import Delivery
from asdt.delivery.pipeline.definitions import Phase
from asdt.delivery.pipeline.shapes import line_field, object_list, text_field
from asdt.delivery.pipeline.state import CheckResults, ReviewFinding, Verdict
from asdt.workspace.findings.gathering import merge_findings
from asdt.workspace.findings.sightings import real_path

_FINAL = "final assessment"
ReviewerAnswers = Sequence[tuple[Phase, Artifact]]


@frozen(kw_only=True)
class ReviewResult:
    verdict: Verdict
    reasons: tuple[str, ...]
    findings: tuple[ReviewFinding, ...]
    requests: tuple[ReviewFinding, ...]
    remarks: tuple[str, ...]


def decide_verdict(
    delivery: Delivery, evidence: CheckResults, opinions: ReviewerAnswers, *, is_last: bool
) -> ReviewResult:
    """With nothing wrong there is still no verdict, unless a model and validation have both run."""
    said = [
        each
        for phase, artifact in opinions
        for each in _reviewer_findings(delivery, phase, artifact)
    ]
    places = {(each.part, each.file, each.line) for each in evidence.findings if each.file}
    findings = sorted(
        (*evidence.findings, *(o for o in said if (o.part, o.file, o.line) not in places)),
        key=lambda each: (not each.is_fact, -SEVERITIES.index(each.severity)),
    )
    threshold = delivery.settings.review.blocks_from
    # A model may rate what a tool found higher than the tool did.
    raised = [o for o in said if is_at_least(o.severity, threshold) and o not in findings]
    requests = [o for o in findings if o.is_fact or is_at_least(o.severity, threshold)]
    requests += [o for o in raised if (o.file, o.line) not in {(r.file, r.line) for r in requests}]
    stops = [
        f"rethink: {why}" for _, each in opinions if (why := line_field(each.payload, "rethink"))
    ]
    if not evidence.files:
        stops.append("the diff is empty, so there is nothing to approve")
    elif requests and is_last:
        stops.append("findings remain after the last round (review.max_rounds)")
    is_read = opinions or not delivery.pipelines.review.reviewers
    is_whole = is_read and not delivery.project.config.validation_is_held_back
    sound: Verdict = "APPROVED" if is_whole else ""
    return ReviewResult(
        verdict="BLOCKED" if stops else "NEEDS_REVISION" if requests else sound,
        reasons=(*map(describe_finding, requests), *stops),
        findings=tuple(findings),
        requests=tuple(requests),
        remarks=(*evidence.gaps, *_doubts(opinions)),
    )


def review_report(
    delivery: Delivery,
    evidence: CheckResults,
    opinions: ReviewerAnswers,
    judged: ReviewResult,
    round: int,
) -> dict[str, Any]:
    listed = [
        asdict(each, filter=lambda field, _: field.name != "is_fact") for each in judged.findings
    ]
    return {
        "round": round,
        "verdict": judged.verdict,
        "summary": next((text_field(each.payload, "summary") for _, each in opinions), ""),
        "reasons": judged.reasons,
        "since": delivery.state.base,
        "parts": list(_parts(delivery, evidence, opinions, judged)),
        "findings": [
            {"id": f"F{number}"} | {key: value for key, value in each.items() if value}
            for number, each in enumerate(listed, 1)
        ],
    }


def describe_finding(each: ReviewFinding) -> str:
    return f"{each.severity}: {each.title}" + (f" ({each.file}:{each.line})" if each.file else "")


def _reviewer_findings(
    delivery: Delivery, phase: Phase, artifact: Artifact
) -> Iterator[ReviewFinding]:
    by = artifact.topic_key
    for item in object_list(artifact.payload, "criteria"):
        if item.get("verdict") == "unmet":
            title, evidence = f"Not met: {line_field(item, 'title')}", text_field(item, "evidence")
            yield ReviewFinding(title=title, severity="high", part=_FINAL, evidence=evidence, by=by)
    read = [a for a in delivery.artifacts() if a.topic_key in artifact.input_hashes]
    sources = finding_sources(delivery.project, [*read, artifact], delivery.tree, is_current=False)
    known = merge_findings(sources, delivery.project.root)
    accepted = {(f.file, f.line) for f in known if f.state == "accepted"}
    accepted -= {(f.file, f.line) for f in known if f.state != "accepted"}
    for item in object_list(artifact.payload, "findings"):
        number = item["line"] if isinstance(item.get("line"), int) else 0
        if (path := real_path(delivery.tree, line_field(item, "file")), number) in accepted:
            continue
        severity, part = (
            line_field(item, "severity").lower(),
            line_field(item, "part") or phase.part,
        )
        yield ReviewFinding(
            title=line_field(item, "title") or "Untitled",
            severity=cast(Any, severity if severity in SEVERITIES else "medium"),
            part=part or _FINAL,
            file=path if line_field(item, "file") else "",
            line=number,
            evidence=text_field(item, "evidence"),
            mend=text_field(item, "mend") or text_field(item, "fix"),
            by=by,
        )


def _doubts(opinions: ReviewerAnswers) -> Iterator[str]:
    for _, artifact in opinions:
        for item in object_list(artifact.payload, "criteria"):
            if item.get("verdict") == "unknown":
                yield f"the review could not tell whether this is met: {line_field(item, 'title')}"


def _parts(
    delivery: Delivery, evidence: CheckResults, opinions: ReviewerAnswers, judged: ReviewResult
) -> Iterator[dict[str, str]]:
    for name, part in delivery.pipelines.review.parts.items():
        own = [each for each in judged.findings if each.part == name]
        readers = [a.topic_key for phase, a in opinions if phase.part in ("", name)]
        by = [*evidence.checked_by.get(name, ()), *(readers if part.needs_reviewer else ())]
        status, detail = "passed", f"{len(own)} finding{'s' * (len(own) > 1)}" if own else ""
        if any(each.part == name for each in judged.requests):
            status = "failed"
        elif name not in evidence.checked_by and not own:
            status, by, detail = "not applicable", [], "no file of its kind changed"
        elif set(by) & set(evidence.excused):
            status, detail = "accepted", "a command fails as it did before, which you accepted"
        elif not by or (part.needs_reviewer and not readers):
            status, detail = "tools only" if by else "not checked", "it needs a model"
        yield {"name": name, "status": status, "by": ", ".join(by), "detail": detail}
    status = {"APPROVED": "passed", "": "not checked"}.get(judged.verdict, "failed")
    yield {"name": _FINAL, "status": status, "by": "asdt", "detail": judged.verdict}
