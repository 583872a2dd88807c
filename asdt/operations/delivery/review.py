"""The QA loop: review, report, fix, and review again."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from attrs import asdict, evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.assignments import Scope
from asdt.contracts.findings import SEVERITIES, is_at_least
from asdt.contracts.status import QA_REPORT_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.findings.collect import merge_findings, real_path
from asdt.git.merge import contains_commit, head_commit
from asdt.operations.delivery.build import runnable_checks
from asdt.operations.delivery.confirmation import bullets, spec_markdown
from asdt.operations.delivery.context import Delivery, DeliveryStopped, details
from asdt.operations.delivery.payload_fields import line_field, object_list, text_field
from asdt.operations.delivery.pipeline import Phase, SpecialistPhase, require_usable
from asdt.operations.delivery.recovery import escalate, widened, write_code
from asdt.operations.delivery.review_checks import run_review_checks
from asdt.operations.delivery.state import CheckResults, ReviewFinding, Verdict
from asdt.operations.delivery.subtasks import subtasks_of
from asdt.operations.findings import finding_sources
from asdt.operations.worktrees import check_work_is_committed
from asdt.system.git import git_text

# MERGED: Derives a round's verdict and report from exit codes and findings. No model gives one.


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


# MERGED: The QA loop: review, report, fix, and review again.


def review_and_fix(delivery: Delivery) -> None:
    """Returns once the branch as it stands is approved, or a person has accepted it."""
    while True:
        fix_if_due(delivery)
        reviewing = delivery.state.reviewing
        if reviewing.due == "escalation":
            seek_advice(delivery)
        elif reviewing.commit != head_commit(delivery.root):
            require_committed(delivery)
            delivery.require_model()
            review_once(delivery, may_fix=delivery.settings.review.auto_fix)
        elif is_approved(delivery):
            return
        else:
            raise _for_a_person(delivery)


def require_reviewers(delivery: Delivery) -> None:
    """Raise if a reviewer or a tool that this review needs cannot run."""
    review = delivery.pipelines.review
    reviewers = review.reviewers if delivery.driver.has_model else ()
    for phase in (*reviewers, *review.tools):
        # A specialist that has loaded can have its own entries left out instead.
        is_optional = (
            isinstance(phase, SpecialistPhase) and phase.id in delivery.project.specialists
        )
        if not is_optional and delivery.takes_part(phase):
            require_usable(delivery.project.specialists, phase)


def is_approved(delivery: Delivery) -> bool:
    reviewing = delivery.state.reviewing
    return reviewing.verdict == "APPROVED" or delivery.approvals.has(
        [_verdict_approval_key(delivery)]
    )


def require_committed(delivery: Delivery) -> None:
    if stop := check_work_is_committed(
        delivery.project, delivery.change, delivery.project.worktrees.require(delivery.change)
    ):
        raise DeliveryStopped(stop)


def review_once(delivery: Delivery, *, may_fix: bool) -> None:
    delivery.update_status(phase="review")
    was = delivery.state.reviewing
    evidence = was.evidence or run_review_checks(delivery)
    _save(delivery, evidence=evidence)
    opinions = _opinions(delivery, evidence) if evidence.files and delivery.driver.has_model else []
    round = was.rounds + 1
    is_last = may_fix and round - was.rounds_from >= delivery.settings.review.max_rounds
    judged = decide_verdict(delivery, evidence, opinions, is_last=is_last)
    delivery.store_artifact(
        QA_REPORT_TOPIC, review_report(delivery, evidence, opinions, judged, round)
    )
    finding_sources(
        delivery.project, delivery.artifacts(), delivery.tree, is_current=False
    )  # pins their lines
    # A tool will say the same about the same files, whatever the builder answers.
    said_by = {artifact.topic_key for _, artifact in opinions}
    is_stuck = was.requests == judged.requests and not said_by & {r.by for r in judged.requests}
    is_fixable = may_fix and not (is_stuck and was.fixed_from == head_commit(delivery.root))
    due = {"BLOCKED": "escalation" * bool(opinions), "NEEDS_REVISION": "fix" * is_fixable}
    _save(
        delivery,
        rounds=round,
        evidence=None,
        opinions=(),
        commit=head_commit(delivery.root),
        verdict=judged.verdict,
        reasons=judged.reasons,
        requests=judged.requests,
        remarks=judged.remarks,
        advice="",
        due=due.get(judged.verdict, ""),
    )
    delivery.update_status(qa=judged.verdict)
    delivery.notice(f"review, round {round}: {judged.verdict or 'no verdict'}")


def seek_advice(delivery: Delivery) -> None:
    reviewing = delivery.state.reviewing
    account = f"After round {reviewing.rounds} of review:\n{bullets(reviewing.reasons)}"
    sections = {"Why the change is blocked": account, **_background(delivery)}
    can_advise = delivery.can_run_optional(delivery.pipelines.build.escalation)
    advice = escalate(delivery, sections)[0] if can_advise else ""
    _save(delivery, advice=advice, due="")


def stop_reasons(delivery: Delivery) -> list[Stop]:
    reviewing, advice = delivery.state.reviewing, []
    if reviewing.advice:
        advice = [f"{delivery.pipelines.build.escalation.id} advised: {reviewing.advice[:1_000]}"]
    return details([*reviewing.reasons, *advice])


def _save(delivery: Delivery, **fields: Any) -> None:
    delivery.save(reviewing=evolve(delivery.state.reviewing, **fields))


def _opinions(delivery: Delivery, evidence: CheckResults) -> ReviewerAnswers:
    was, since = delivery.state.reviewing, delivery.state.base
    sections = {
        "What tools have found already; do not repeat it": _listed(evidence.findings),
        "What the builders say, as claims to check": _claims(delivery),
    }
    # A verdict on the fixes alone would lose what was left unmended, so that is asked again.
    if was.rounds:
        sections[f"This is round {was.rounds + 1}"] = (
            "Judge the fixes. Report again whichever of these is not mended, and whatever the "
            f"fixes broke. Leave the rest, which has been reviewed.\n{_listed(was.requests)}"
        )
        has_moved = was.fixed_from not in ("", head_commit(delivery.root))
        since = (
            was.fixed_from
            if has_moved and contains_commit(delivery.root, was.fixed_from)
            else since
        )
    reviewers = [each for each in delivery.pipelines.review.reviewers if delivery.takes_part(each)]
    for phase in reviewers[len(was.opinions) :]:
        key = delivery.run_phase(phase, sections, since=since).topic_key
        _save(delivery, opinions=(*delivery.state.reviewing.opinions, key))
    keys = delivery.state.reviewing.opinions
    return [
        (phase, delivery.artifacts(key)[0]) for phase, key in zip(reviewers, keys, strict=False)
    ]


def fix_if_due(delivery: Delivery) -> None:
    """What a review or a person's note has asked for."""
    reviewing, subtasks = delivery.state.reviewing, subtasks_of(delivery.state)
    if reviewing.due != "fix":
        return
    patterns = [pattern for each in subtasks for pattern in each.files]
    scope = Scope(allowed=tuple(dict.fromkeys(patterns)) if all(s.files for s in subtasks) else ())
    request = (
        "The spec is built. Mend these and nothing else. Where a finding is wrong, leave the code "
        f"and say why in your summary.\n{_listed(reviewing.requests) or 'See the latest note.'}"
    )
    delivery.update_status(phase="review")
    write_code(
        delivery,
        f"fix-{reviewing.fixes + 1}",
        {
            "The spec": spec_markdown(delivery.state),
            "Fix request": request,
            "Advice on the fix": reviewing.advice,
        },
        widened(scope, (each.file for each in reviewing.requests if each.file)),
        title=f"Mend what review {reviewing.rounds} found"
        if reviewing.requests
        else "Follow a note",
        checks=runnable_checks(delivery),
        must_write=not reviewing.requests or any(each.is_fact for each in reviewing.requests),
    )
    delivery.save(validated=head_commit(delivery.root))
    _save(delivery, due="", fixes=reviewing.fixes + 1, fixed_from=reviewing.commit, commit="")


def _for_a_person(delivery: Delivery) -> DeliveryStopped:
    reviewing = delivery.state.reviewing
    # An opinion can be overruled. An exit code, or an empty diff, cannot.
    is_opinion = reviewing.advice or reviewing.requests
    may_accept = is_opinion and not any(each.is_fact for each in reviewing.requests)
    delivery.approvals.set_pending([_verdict_approval_key(delivery)] if may_accept else [])
    ways = f"have it fixed with --note, or commit a fix in {delivery.root}"
    ways += ", or accept it as it is with --approve" * bool(may_accept)
    return DeliveryStopped(
        *stop_reasons(delivery),
        Stop("needs_guidance", f"the review's verdict is {reviewing.verdict}", ways),
    )


def _verdict_approval_key(delivery: Delivery) -> str:
    request, reviewing = delivery.state.request, delivery.state.reviewing
    return f"review:{digest([request, reviewing.rounds, reviewing.reasons])}"


def _background(delivery: Delivery) -> dict[str, str]:
    spec = spec_markdown(delivery.state) if delivery.state.specifying.spec else ""
    return {"The spec": spec, "What the builders say": _claims(delivery)}


def _claims(delivery: Delivery) -> str:
    if not delivery.state.progress:  # others built it, and their word is in their commits
        span = f"{delivery.state.base}..HEAD"
        return git_text(delivery.root, "log", "-20", "--no-merges", "--format=- %B", span)[:4_000]
    said = []
    for part, progress in delivery.state.progress.items():
        attempts = delivery.project.work(delivery.change, part).get().attempts
        said += [f"{part}: {attempt.summary}" for attempt in attempts[-1:]]
        said += [f"{part} departs from the plan: {each}" for each in progress.deviations]
        said += [f"{part} is least sure of: {progress.self_critique}"] * bool(
            progress.self_critique
        )
    return bullets(each[:600] for each in said)


def _listed(objections: tuple[ReviewFinding, ...]) -> str:
    return "\n".join(
        "\n  ".join(filter(None, (f"- {describe_finding(each)}", each.evidence, each.mend)))
        for each in objections
    )
