"""Derives a review's verdict and report from exit codes and findings. No model gives a verdict.

A verdict's reasons go into later briefs and into an approval key, so their wording must not change.
"""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from attrs import asdict, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.findings import SEVERITIES, is_at_least
from asdt.findings.collect import merge_findings, nested_findings, real_path
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.payload_fields import line_field, object_list, text_field
from asdt.operations.delivery.pipeline import EVERY_PART, Phase, ReviewPart, steps_of
from asdt.operations.delivery.review_checks import part_applies
from asdt.operations.delivery.split_diff import unseen_source
from asdt.operations.delivery.state import ReviewCheckResults, ReviewFinding, Verdict
from asdt.operations.findings import finding_sources

_FINAL_PART = "final assessment"
_MAX_NAMED_FILES = 20

ReviewerAnswers = Sequence[tuple[Phase, Artifact]]


@frozen(kw_only=True)
class ReviewResult:
    verdict: Verdict
    reasons: tuple[str, ...]
    findings: tuple[ReviewFinding, ...]
    requests: tuple[ReviewFinding, ...]  # the findings that must be fixed
    remarks: tuple[str, ...]  # what could not be checked or decided
    is_incomplete: bool  # nothing blocks it but files or parts that could not be checked


def decide_verdict(
    delivery: Delivery, checks: ReviewCheckResults, answers: ReviewerAnswers, *, is_last: bool
) -> ReviewResult:
    """Decide a round. If a reviewer or validation could not run, a clean diff gets no verdict."""
    from_reviewers = [
        finding
        for phase, artifact in answers
        for finding in _reviewer_findings(delivery, phase, artifact)
    ]
    tool_places = {(f.part, f.file, f.line) for f in checks.findings if f.file}
    additional = (f for f in from_reviewers if (f.part, f.file, f.line) not in tool_places)
    findings = sorted(
        (*checks.findings, *_missing_proof(delivery), *additional),
        key=lambda finding: (not finding.is_fact, -SEVERITIES.index(finding.severity)),
    )
    threshold = delivery.settings.review.blocks_from
    requests = [f for f in findings if f.is_fact or is_at_least(f.severity, threshold)]
    # A reviewer may rate a tool's finding higher than the tool did.
    upgraded = [
        f for f in from_reviewers if is_at_least(f.severity, threshold) and f not in findings
    ]
    requested_places = {(f.file, f.line) for f in requests}
    requests += [f for f in upgraded if (f.file, f.line) not in requested_places]

    why_blocked = [
        f"rethink: {reason}"
        for _, artifact in answers
        if (reason := line_field(artifact.payload, "rethink"))
    ]
    if not checks.files:
        why_blocked.append("the diff is empty, so there is nothing to approve")
    elif requests and is_last:
        why_blocked.append("findings remain after the last round (review.max_rounds)")
    left_out = delivery.state.reviewing.left_out
    unchecked = list(_unchecked(delivery, checks, answers))
    is_incomplete = bool(unchecked) and not (requests or why_blocked)
    why_blocked += unchecked if is_incomplete else []

    was_reviewed = answers or not delivery.pipelines.review.reviewers
    verdict: Verdict = ""
    if why_blocked:
        verdict = "BLOCKED"
    elif requests:
        verdict = "NEEDS_REVISION"
    elif was_reviewed and not delivery.project.config.validation_is_untrusted:
        verdict = "APPROVED"
    return ReviewResult(
        verdict=verdict,
        reasons=(*map(describe_finding, requests), *why_blocked),
        findings=tuple(findings),
        requests=tuple(requests),
        remarks=(
            *checks.gaps,
            *([] if is_incomplete else unchecked),
            *_who_could_not_object(delivery, checks, answers),
            *_undecided_criteria(answers),
            *_not_shown(left_out, answers),
        ),
        is_incomplete=is_incomplete,
    )


def review_report(
    delivery: Delivery,
    checks: ReviewCheckResults,
    answers: ReviewerAnswers,
    result: ReviewResult,
    round: int,
) -> dict[str, Any]:
    """Return the payload of `delivery/qa-report`."""
    findings = [
        asdict(finding, filter=lambda field, value: field.name != "is_fact" and bool(value))
        for finding in result.findings
    ]
    reasons = delivery.state.reviewing.left_out
    left_out = [{"name": path, "reason": reason} for path, reason in reasons.items()]
    return {
        "round": round,
        "verdict": result.verdict,
        "summary": next((text_field(artifact.payload, "summary") for _, artifact in answers), ""),
        "reasons": result.reasons,
        "since": delivery.state.base,
        "parts": list(_part_rows(delivery, checks, answers, result)),
        "findings": [{"id": f"F{number}"} | fields for number, fields in enumerate(findings, 1)],
        **({"left_out": left_out} if left_out else {}),
    }


def describe_finding(finding: ReviewFinding) -> str:
    place = f" ({finding.file}:{finding.line})" if finding.file else ""
    return f"{finding.severity}: {finding.title}{place}"


def _unchecked(
    delivery: Delivery, checks: ReviewCheckResults, answers: ReviewerAnswers
) -> Iterator[str]:
    """Yield what should have been checked and was not. With any of it, nothing is approved."""
    if unseen := unseen_source(delivery.state.reviewing.left_out):
        yield f"no reviewer saw this source, so read it yourself: {_names(unseen)}"
    for name, cause in checks.failed_tools.items():
        setting = f"specialists.{name.partition('/')[0]}.takes_part"
        yield f"{name} did not finish: {cause}, or set `{setting}: false`"
    parts = [
        name
        for name in delivery.pipelines.review.parts
        if _needs_reviewer(delivery, checks, name) and not _reviewers_of(delivery, answers, name)
    ]
    if parts and delivery.driver.has_model:
        yield (
            f"no reviewer covers {', '.join(parts)}; in .asdt/pipelines/review.yaml, add one with "
            f"that `part` (or `part: {EVERY_PART}`), or give the part `needs_reviewer: false`"
        )


def _who_could_not_object(
    delivery: Delivery, checks: ReviewCheckResults, answers: ReviewerAnswers
) -> Iterator[str]:
    if dropped := [phase.name for phase in delivery.pipelines.dropped_reviewers]:
        yield (
            f"`reviewers` in .asdt/pipelines/review.yaml drops {', '.join(dropped)}; to add to "
            "them instead, write `reviewers+`"
        )
    for problem in delivery.project.specialists.load_failures:
        yield f"left out: {problem}"
    for name in _without_findings(delivery, checks, answers):
        yield f"{name} has no `findings` list, so it cannot hold a change back; read it yourself"


def _without_findings(
    delivery: Delivery, checks: ReviewCheckResults, answers: ReviewerAnswers
) -> list[str]:
    """Return the tools and reviewers whose answer has no field in which to object."""
    names = list(checks.without_findings)
    for phase, answer in answers:
        steps = steps_of(delivery.project.specialists, phase)
        schema = next((step.schema for step in steps if step.name == answer.step), {})
        fields = {*answer.payload, *schema.get("properties", ())}
        if fields.isdisjoint(("findings", "criteria")) and not nested_findings(answer.payload):
            names.append(answer.topic_key)
    return names


def _missing_proof(delivery: Delivery) -> Iterator[ReviewFinding]:
    """Yield a finding if `asdt review` needs a proof and has none. A delivery's gate does this."""
    proof, project = delivery.work.get().proof, delivery.project
    is_required = delivery.settings.proof == "required" and not delivery.state.progress
    # Without trust there is no verdict anyway.
    can_run = not project.config.validation_is_untrusted
    if is_required and can_run and proof and proof.status == "unproven":
        parts = delivery.pipelines.review.parts
        yield ReviewFinding(
            title=f"Not proven: {proof.reason}",
            severity="high",
            part=next((name for name in parts if "tests" in parts[name].checks), _FINAL_PART),
            mend="Add a test that fails without the change, and passes with it.",
            by="proof",
            is_fact=True,
        )


def _reviewer_findings(
    delivery: Delivery, phase: Phase, artifact: Artifact
) -> Iterator[ReviewFinding]:
    """Yield a reviewer's unmet criteria, and those of its findings that are not accepted."""
    for item in object_list(artifact.payload, "criteria"):
        if item.get("verdict") == "unmet":
            yield ReviewFinding(
                title=f"Not met: {line_field(item, 'title')}",
                severity="high",
                part=_FINAL_PART,
                evidence=text_field(item, "evidence"),
                by=artifact.topic_key,
            )
    accepted = _accepted_places(delivery, artifact)
    own_part = "" if phase.part.lower() == EVERY_PART else phase.part.lower()
    payload = artifact.payload
    items = object_list(payload, "findings") if "findings" in payload else nested_findings(payload)
    for item in items:
        line = item["line"] if isinstance(item.get("line"), int) else 0
        path = real_path(delivery.tree, line_field(item, "file"))
        if (path, line) in accepted:
            continue
        severity = line_field(item, "severity").lower()
        yield ReviewFinding(
            title=line_field(item, "title") or "Untitled",
            severity=cast(Any, severity if severity in SEVERITIES else "medium"),
            part=line_field(item, "part") or own_part or _FINAL_PART,
            file=path if line_field(item, "file") else "",
            line=line,
            evidence=text_field(item, "evidence"),
            mend=text_field(item, "mend") or text_field(item, "fix"),
            by=artifact.topic_key,
        )


def _accepted_places(delivery: Delivery, answer: Artifact) -> set[tuple[str, int]]:
    """Return the files and lines at which the user has accepted every finding."""
    project = delivery.project
    inputs = [other for other in delivery.artifacts() if other.topic_key in answer.input_hashes]
    sources = finding_sources(project, [*inputs, answer], delivery.tree, is_current=False)
    findings = merge_findings(sources, project.rules_root)
    accepted = {(f.file, f.line) for f in findings if f.state == "accepted"}
    return accepted - {(f.file, f.line) for f in findings if f.state != "accepted"}


def _undecided_criteria(answers: ReviewerAnswers) -> Iterator[str]:
    for _, artifact in answers:
        for item in object_list(artifact.payload, "criteria"):
            if item.get("verdict") == "unknown":
                yield f"the review could not tell whether this is met: {line_field(item, 'title')}"


def _not_shown(left_out: dict[str, str], answers: ReviewerAnswers) -> Iterator[str]:
    for reason in dict.fromkeys(left_out.values()):
        paths = [path for path in left_out if left_out[path] == reason]
        yield f"not reviewed ({reason}): {_names(paths)}"
    for _, artifact in answers:
        if titles := ", ".join(artifact.provenance.cut):
            yield f"cut to fit context.budget in the brief for {artifact.topic_key}: {titles}"


def _names(paths: list[str]) -> str:
    rest = len(paths) - _MAX_NAMED_FILES
    more = f", and {rest} more (see `left_out` in the report)" if rest > 0 else ""
    return ", ".join(paths[:_MAX_NAMED_FILES]) + more


def _needs_reviewer(delivery: Delivery, checks: ReviewCheckResults, name: str) -> bool:
    pipelines = delivery.pipelines
    part = pipelines.review.parts[name]
    return (part.needs_reviewer and part_applies(part, checks.files)) or any(
        phase.part.lower() == name and checks.files and delivery.is_called_for(phase, checks.files)
        for phase in (*pipelines.review.reviewers, *pipelines.dropped_reviewers)
    )


def _reviewers_of(delivery: Delivery, answers: ReviewerAnswers, part: str) -> list[str]:
    return [answer.topic_key for phase, answer in answers if delivery.pipelines.covers(phase, part)]


def _part_rows(
    delivery: Delivery, checks: ReviewCheckResults, answers: ReviewerAnswers, result: ReviewResult
) -> Iterator[dict[str, str]]:
    without_findings = set(_without_findings(delivery, checks, answers))
    for name, part in delivery.pipelines.review.parts.items():
        count = sum(finding.part == name for finding in result.findings)
        needs_reviewer = _needs_reviewer(delivery, checks, name)
        reviewers = _reviewers_of(delivery, answers, name) if needs_reviewer else []
        by = [*checks.checked_by.get(name, ()), *reviewers]
        status, detail = "passed", f"{count} finding{'s' * (count > 1)}" if count else ""
        if any(finding.part == name for finding in result.requests):
            status = "failed"
        elif not (name in checks.checked_by or count or needs_reviewer):
            status, detail = "not applicable", "no file of its kind changed"
        elif gap := _gap_in_checks(delivery, checks, part, by):
            status, detail = gap
        elif not (by or count or needs_reviewer or part.checks):
            status, detail = "not applicable", "no specialist was called for"
        elif not by or (needs_reviewer and not reviewers):
            status = "tools only" if by else "not checked"
            detail = "no reviewer covers it" if delivery.driver.has_model else "it needs a model"
        elif set(by) <= without_findings:
            status, detail = "not checked", "the answer has no `findings` list"
        yield {"name": name, "status": status, "by": ", ".join(by), "detail": detail}
    status = {"APPROVED": "passed", "": "not checked"}.get(result.verdict, "failed")
    yield {"name": _FINAL_PART, "status": status, "by": "asdt", "detail": result.verdict}


def _gap_in_checks(
    delivery: Delivery, checks: ReviewCheckResults, part: ReviewPart, by: Sequence[str]
) -> tuple[str, str] | None:
    """Return a part's status and its detail, if its checks or tools fell short of a pass."""
    if failed := [tool.name for tool in part.tools if tool.name in checks.failed_tools]:
        return "not checked", f"{failed[0]} did not finish"
    if set(by) & set(checks.excused):
        return "accepted", "a command fails as it did before, which you accepted"
    if "tests" in part.checks and checks.ran_no_tests:
        return "not checked", "no test is known to have run"
    proof = delivery.work.get().proof
    if "tests" in part.checks and proof and proof.status == "unproven":
        return "unproven", proof.reason
    return None
