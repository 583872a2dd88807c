"""The review loop: run the checks and reviewers, store the report, fix, and review again."""

from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Provenance, Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.runs import DiffPiece
from asdt.contracts.status import QA_REPORT_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.text import digest
from asdt.git.merge import contains_commit, head_commit
from asdt.git.repository import changed_since
from asdt.operations.delivery.confirmation import runnable_checks
from asdt.operations.delivery.context import Delivery, DeliveryStopped, detail_stops
from asdt.operations.delivery.markdown import bullets, spec_markdown
from asdt.operations.delivery.payload_fields import object_list
from asdt.operations.delivery.pipeline import Phase, require_usable
from asdt.operations.delivery.proof import proof_section, prove_delivery, record_citations
from asdt.operations.delivery.recovery import advice_stops, escalate, widen_scope, write_code
from asdt.operations.delivery.review_checks import run_review_checks
from asdt.operations.delivery.split_diff import join_answers, split_diff, unseen_source
from asdt.operations.delivery.state import ReviewCheckResults, ReviewFinding
from asdt.operations.delivery.subtasks import plan_scope
from asdt.operations.delivery.verdict import (
    ReviewerAnswers,
    decide_verdict,
    describe_finding,
    review_report,
)
from asdt.operations.findings import finding_sources
from asdt.operations.worktrees import check_work_is_committed
from asdt.system.git import git_paths, git_text


def review_and_fix(delivery: Delivery) -> None:
    """Review and fix until the branch's head is approved, or the user has accepted it."""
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
            raise _stop_for_user(delivery)


def require_reviewers(delivery: Delivery) -> None:
    """Raise if a reviewer or a tool that this review needs cannot run."""
    review = delivery.pipelines.review
    reviewers = review.reviewers if delivery.driver.has_model else ()
    for phase in (*reviewers, *review.tools):
        if not delivery.is_optional(phase) and delivery.takes_part(phase):
            require_usable(delivery.project.specialists, phase)


def is_approved(delivery: Delivery) -> bool:
    reviewing = delivery.state.reviewing
    return reviewing.verdict == "APPROVED" or delivery.approvals.has(
        [_verdict_approval_key(delivery)]
    )


def require_committed(delivery: Delivery) -> None:
    worktree = delivery.project.worktrees.require(delivery.change)
    if stop := check_work_is_committed(delivery.project, delivery.change, worktree):
        raise DeliveryStopped(stop)


def review_once(delivery: Delivery, *, may_fix: bool) -> None:
    """Run one round of review, and save its verdict and whether a fix or escalation is due."""
    delivery.update_status(phase="review")
    before = delivery.state.reviewing
    checks = before.evidence
    # A round that was interrupted starts again if its files have changed since.
    if not checks or before.began_on not in ("", _content_hash(delivery, checks)):
        checks = run_review_checks(delivery)
        _save_review(delivery, opinions=(), pieces={}, began_on=_content_hash(delivery, checks))
    _save_review(delivery, evidence=checks)
    if delivery.state.progress:
        prove_delivery(delivery)
    answers = _run_reviewers(delivery, checks) if checks.files and delivery.driver.has_model else []
    round = before.rounds + 1
    is_last = may_fix and round - before.rounds_from >= delivery.settings.review.max_rounds
    result = decide_verdict(delivery, checks, answers, is_last=is_last)
    criteria = [item for _, answer in answers for item in object_list(answer.payload, "criteria")]
    result = evolve(result, remarks=(*result.remarks, *record_citations(delivery, criteria)))
    report = review_report(delivery, checks, answers, result, round)
    delivery.store_artifact(QA_REPORT_TOPIC, report)
    # This stores the findings' anchors, before a fix can move their lines.
    finding_sources(delivery.project, delivery.artifacts(), delivery.tree, is_current=False)
    # If the last fix changed nothing and only tools object, another would end the same way.
    reviewers = {artifact.topic_key for _, artifact in answers}
    reporters = {finding.by for finding in result.requests}
    is_stuck = before.requests == result.requests and reviewers.isdisjoint(reporters)
    is_fixable = may_fix and not (is_stuck and before.fixed_from == head_commit(delivery.root))
    due = ""
    if result.verdict == "BLOCKED" and answers and not result.is_incomplete:
        due = "escalation"
    elif result.verdict == "NEEDS_REVISION" and is_fixable:
        due = "fix"
    _save_review(
        delivery,
        rounds=round,
        evidence=None,
        opinions=(),
        commit=head_commit(delivery.root),
        verdict=result.verdict,
        reasons=result.reasons,
        requests=result.requests,
        remarks=result.remarks,
        is_incomplete=result.is_incomplete,
        decided_nothing=bool(criteria) and all(c.get("verdict") == "unknown" for c in criteria),
        advice="",
        due=due,
    )
    delivery.update_status(qa=result.verdict)
    delivery.notice(f"review, round {round}: {result.verdict or 'no verdict'}")


def seek_advice(delivery: Delivery) -> None:
    """Escalate a blocked review, and save the advice."""
    reviewing = delivery.state.reviewing
    reasons = f"After round {reviewing.rounds} of review:\n{bullets(reviewing.reasons)}"
    sections = {"Why the change is blocked": reasons, **_background_sections(delivery)}
    can_advise = delivery.can_run_optional(delivery.pipelines.build.escalation)
    advice = escalate(delivery, sections)[0] if can_advise else ""
    _save_review(delivery, advice=advice, due="")


def verdict_stops(delivery: Delivery) -> list[Stop]:
    """Return the reasons for the latest verdict, and any advice about it."""
    reviewing = delivery.state.reviewing
    return [*detail_stops(reviewing.reasons), *advice_stops(delivery, reviewing.advice)]


def fix_if_due(delivery: Delivery) -> None:
    """Have the builder make the fix that a review or the user's note has asked for."""
    reviewing = delivery.state.reviewing
    if reviewing.due != "fix":
        return
    findings = reviewing.requests
    request = (
        "The spec is built. Mend these and nothing else. Where a finding is wrong, leave the code "
        f"and say why in your summary.\n{_list_findings(findings) or 'See the latest note.'}"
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
        widen_scope(
            plan_scope(delivery.state), (finding.file for finding in findings if finding.file)
        ),
        title=f"Fix what review {reviewing.rounds} found" if findings else "Follow a note",
        checks=runnable_checks(delivery),
        must_write=not findings or any(finding.is_fact for finding in findings),
    )
    delivery.save(validated=head_commit(delivery.root))
    _save_review(
        delivery, due="", fixes=reviewing.fixes + 1, fixed_from=reviewing.commit, commit=""
    )


def _save_review(delivery: Delivery, **fields: Any) -> None:
    delivery.save(reviewing=evolve(delivery.state.reviewing, **fields))


def _content_hash(delivery: Delivery, checks: ReviewCheckResults) -> str:
    return digest([head_commit(delivery.root), *map(delivery.tree.id_of, checks.files)])


def _run_reviewers(delivery: Delivery, checks: ReviewCheckResults) -> ReviewerAnswers:
    """Run the reviewers that have not yet answered in this round, and return all the answers."""
    before, since = delivery.state.reviewing, delivery.state.base
    sections = {
        "What tools have found already; do not repeat it": _list_findings(checks.findings),
        **proof_section(delivery),
        "What the builders say, as claims to check": _builder_claims(delivery),
    }
    # A later round sees only the fixes' diff, so it is reminded of the earlier findings.
    if before.rounds:
        sections[f"This is round {before.rounds + 1}"] = (
            "Judge the fixes. Report again whichever of these is not mended, and whatever the "
            "fixes broke. Leave the rest, which has been reviewed.\n"
            + _list_findings(before.requests)
        )
        has_moved = before.fixed_from not in ("", head_commit(delivery.root))
        if has_moved and contains_commit(delivery.root, before.fixed_from):
            since = before.fixed_from
    reviewers = [
        phase
        for phase in delivery.pipelines.review.reviewers
        if delivery.takes_part(phase, checks.files)
    ]
    due = reviewers[len(before.opinions) :]
    pieces = _split_for_review(delivery, checks, since) if due else []
    for phase in due:
        key = _run_reviewer(delivery, phase, sections, since, pieces)
        _save_review(delivery, opinions=(*delivery.state.reviewing.opinions, key), pieces={})
    keys = delivery.state.reviewing.opinions
    answers = [
        (phase, delivery.artifacts(key)[0]) for phase, key in zip(reviewers, keys, strict=False)
    ]
    for phase, answer in answers:
        if answer.producer != phase.id:
            raise ConfigError(
                f"{answer.producer} has replaced the answer of {phase.id} in {answer.topic_key}; "
                "give its step another `output`"
            )
    return answers


def _split_for_review(
    delivery: Delivery, checks: ReviewCheckResults, since: str
) -> list[DiffPiece]:
    """Return the pieces of the diff since a commit, and save which files they leave out."""
    root, reviewed = delivery.root, set(checks.files)
    # The checks pass over validation's by-products and .asdt/, whose tracked files are work too.
    reviewed.update(path for path in git_paths(root, "ls-files") if path.startswith(".asdt/"))
    passed_over = set(changed_since(root, delivery.state.base)) - reviewed
    paths = [path for path in changed_since(root, since) if path not in passed_over]
    diff = split_diff(delivery.tree, since, paths, delivery.settings.context.budget)
    # What an earlier round left out is still unseen, even if the fix did not touch it.
    earlier = delivery.state.reviewing.left_out
    still_out = {path: earlier[path] for path in earlier.keys() & reviewed - set(paths)}
    if root == delivery.project.root:  # here a file that is passed over is no by-product
        late = (path for path in passed_over if not path.startswith(".asdt/"))
        still_out |= dict.fromkeys(late, "changed during the review")
    _save_review(delivery, left_out=dict(sorted((still_out | diff.left_out).items())))
    return diff.pieces


def _run_reviewer(
    delivery: Delivery, phase: Phase, sections: dict[str, str], since: str, pieces: list[DiffPiece]
) -> str:
    """Have one reviewer answer every piece. Return the topic key of its whole answer."""
    if len(pieces) == 1:
        return delivery.run_phase(phase, sections, since=since, diff=pieces[0]).topic_key
    keys = [digest([piece.number, piece.text]) for piece in pieces]
    for key, piece in zip(keys, pieces, strict=True):
        if key not in delivery.state.reviewing.pieces:
            delivery.notice(f"{phase.id} reviews piece {piece.number} of {piece.count}")
            answer = delivery.run_phase(phase, sections, since=since, diff=piece)
            stored = {key: (answer.topic_key, answer.revision)}
            _save_review(delivery, pieces=delivery.state.reviewing.pieces | stored)
    places = [delivery.state.reviewing.pieces[key] for key in keys]
    project, topic_key = delivery.project, places[0][0]
    query = ArtifactQuery(
        project=project.id, change=delivery.change, topic_key=topic_key, every_revision=True
    )
    revisions = {found.revision: found for found in project.store.find_artifacts(query).artifacts}
    if not all(revision in revisions for _, revision in places):  # someone has erased them
        _save_review(delivery, pieces={})
        return _run_reviewer(delivery, phase, sections, since, pieces)
    answers = [revisions[revision] for _, revision in places]
    cut = dict.fromkeys(title for answer in answers for title in answer.provenance.cut)
    whole = evolve(
        answers[-1],
        payload=join_answers([answer.payload for answer in answers]),
        usage=Usage(),
        provenance=Provenance(cut=tuple(cut)),
    )
    return project.store.save_artifact(whole).topic_key


def _stop_for_user(delivery: Delivery) -> DeliveryStopped:
    reviewing = delivery.state.reviewing
    # The user can overrule a finding, but not a failed command or an empty diff.
    is_incomplete = reviewing.is_incomplete or unseen_source(reviewing.left_out)
    has_objections = reviewing.advice or reviewing.requests or is_incomplete
    may_accept = has_objections and not any(finding.is_fact for finding in reviewing.requests)
    delivery.approvals.set_pending([_verdict_approval_key(delivery)] if may_accept else [])
    advice = f"have it fixed with --note, or commit a fix in {delivery.root}"
    if may_accept:
        advice += ", or accept it as it is with --approve"
    return DeliveryStopped(
        *verdict_stops(delivery),
        Stop("needs_guidance", f"the review's verdict is {reviewing.verdict}", advice),
    )


def _verdict_approval_key(delivery: Delivery) -> str:
    request, reviewing = delivery.state.request, delivery.state.reviewing
    return f"review:{digest([request, reviewing.rounds, reviewing.reasons])}"


def _background_sections(delivery: Delivery) -> dict[str, str]:
    spec = spec_markdown(delivery.state) if delivery.state.specifying.spec else ""
    return {"The spec": spec, "What the builders say": _builder_claims(delivery)}


def _builder_claims(delivery: Delivery) -> str:
    if not delivery.state.progress:  # asdt did not build it, so use the commit messages
        span = f"{delivery.state.base}..HEAD"
        return git_text(delivery.root, "log", "-20", "--no-merges", "--format=- %B", span)[:4_000]
    claims = []
    for part, progress in delivery.state.progress.items():
        attempts = delivery.project.work(delivery.change, part).get().attempts
        claims += [f"{part}: {attempt.summary}" for attempt in attempts[-1:]]
        claims += [f"{part} departs from the plan: {text}" for text in progress.deviations]
        if progress.self_critique:
            claims.append(f"{part} is least sure of: {progress.self_critique}")
    return bullets(claim[:600] for claim in claims)


def _list_findings(findings: tuple[ReviewFinding, ...]) -> str:
    entries = (
        (f"- {describe_finding(finding)}", finding.evidence, finding.mend) for finding in findings
    )
    return "\n".join("\n  ".join(filter(None, lines)) for lines in entries)
