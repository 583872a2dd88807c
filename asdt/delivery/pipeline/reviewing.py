"""The QA loop: review, report, fix, and review again."""

from typing import Any

from attrs import evolve

from asdt.contracts.hashing import digest
from asdt.contracts.scopes import Scope
from asdt.contracts.status import QA_REPORT
from asdt.delivery.endings import unlike_its_branch
from asdt.delivery.finding_sources import sources_of
from asdt.delivery.pipeline.building import runnable_checks
from asdt.delivery.pipeline.course import Course, Halt
from asdt.delivery.pipeline.documents import bullets, spec_markdown
from asdt.delivery.pipeline.evidence import gather_evidence
from asdt.delivery.pipeline.recovering import escalate, widened, write
from asdt.delivery.pipeline.state import Evidence, Objection
from asdt.delivery.pipeline.subtasks import subtasks_of
from asdt.delivery.pipeline.verdicts import Opinions, describe_objection, judge, report
from asdt.workspace.git import git_text
from asdt.workspace.git.merging import contains, head


def review_and_fix(course: Course) -> None:
    """Returns once the branch as it stands is approved, or a person has accepted it."""
    while True:
        fix_if_due(course)
        reviewing = course.state.reviewing
        if reviewing.due == "escalation":
            seek_advice(course)
        elif reviewing.commit != head(course.root):
            require_committed(course)
            course.require_model()
            review_once(course, may_fix=course.settings.review.auto_fix)
        elif is_approved(course):
            return
        else:
            raise _for_a_person(course)


def is_approved(course: Course) -> bool:
    reviewing = course.state.reviewing
    return reviewing.verdict == "APPROVED" or course.approvals.has([_key(course)])


def require_committed(course: Course) -> None:
    if reason := unlike_its_branch(
        course.desk, course.change, course.desk.worktrees.require(course.change)
    ):
        raise Halt(reason)


def review_once(course: Course, *, may_fix: bool) -> None:
    course.show(phase="review")
    was = course.state.reviewing
    evidence = was.evidence or gather_evidence(course)
    _save(course, evidence=evidence)
    opinions = _opinions(course, evidence) if evidence.files and course.driver.has_model else []
    round = was.rounds + 1
    is_last = may_fix and round - was.rounds_from >= course.settings.review.max_rounds
    judged = judge(course, evidence, opinions, is_last=is_last)
    course.publish(QA_REPORT, report(course, evidence, opinions, judged, round))
    sources_of(course.desk, course.artifacts(), course.tree, is_current=False)  # pins their lines
    # A tool will say the same about the same files, whatever the builder answers.
    said_by = {artifact.topic_key for _, artifact in opinions}
    is_stuck = was.requests == judged.requests and not said_by & {r.by for r in judged.requests}
    is_fixable = may_fix and not (is_stuck and was.fixed_from == head(course.root))
    due = {"BLOCKED": "escalation" * bool(opinions), "NEEDS_REVISION": "fix" * is_fixable}
    _save(
        course,
        rounds=round,
        evidence=None,
        opinions=(),
        commit=head(course.root),
        verdict=judged.verdict,
        reasons=judged.reasons,
        requests=judged.requests,
        remarks=judged.remarks,
        advice="",
        due=due.get(judged.verdict, ""),
    )
    course.show(qa=judged.verdict)
    course.say(f"review, round {round}: {judged.verdict or 'no verdict'}")


def seek_advice(course: Course) -> None:
    reviewing = course.state.reviewing
    account = f"After round {reviewing.rounds} of review:\n{bullets(reviewing.reasons)}"
    context = {"Why the change is blocked": account, **_background(course)}
    advice, _ = escalate(course, context)
    _save(course, advice=advice, due="")


def told(course: Course) -> list[str]:
    reviewing, adviser = course.state.reviewing, course.pipelines.build.escalation.id
    advice = [f"{adviser} advised: {reviewing.advice[:1_000]}"] if reviewing.advice else []
    return [*reviewing.reasons, *advice]


def _save(course: Course, **fields: Any) -> None:
    course.save(reviewing=evolve(course.state.reviewing, **fields))


def _opinions(course: Course, evidence: Evidence) -> Opinions:
    was, since = course.state.reviewing, course.state.base
    context = {
        "What tools have found already; do not repeat it": _listed(evidence.findings),
        "What the builders say, as claims to check": _claims(course),
    }
    # A verdict on the fixes alone would lose what was left unmended, so that is asked again.
    if was.rounds:
        context[f"This is round {was.rounds + 1}"] = (
            "Judge the fixes. Report again whichever of these is not mended, and whatever the "
            f"fixes broke. Leave the rest, which has been reviewed.\n{_listed(was.requests)}"
        )
        has_moved = was.fixed_from not in ("", head(course.root))
        since = was.fixed_from if has_moved and contains(course.root, was.fixed_from) else since
    reviewers = [each for each in course.pipelines.review.reviewers if course.takes_part(each)]
    for phase in reviewers[len(was.opinions) :]:
        key = course.consult(phase, context, since=since).topic_key
        _save(course, opinions=(*course.state.reviewing.opinions, key))
    keys = course.state.reviewing.opinions
    return [(phase, course.artifacts(key)[0]) for phase, key in zip(reviewers, keys, strict=False)]


def fix_if_due(course: Course) -> None:
    """What a review or a person's note has asked for."""
    reviewing, subtasks = course.state.reviewing, subtasks_of(course.state)
    if reviewing.due != "fix":
        return
    patterns = [pattern for each in subtasks for pattern in each.files]
    scope = Scope(allowed=tuple(dict.fromkeys(patterns)) if all(s.files for s in subtasks) else ())
    request = (
        "The spec is built. Mend these and nothing else. Where a finding is wrong, leave the code "
        f"and say why in your summary.\n{_listed(reviewing.requests) or 'See the latest note.'}"
    )
    course.show(phase="review")
    write(
        course,
        f"fix-{reviewing.fixes + 1}",
        {
            "The spec": spec_markdown(course.state),
            "Fix request": request,
            "Advice on the fix": reviewing.advice,
        },
        widened(scope, (each.file for each in reviewing.requests if each.file)),
        title=f"Mend what review {reviewing.rounds} found"
        if reviewing.requests
        else "Follow a note",
        checks=runnable_checks(course),
        must_write=not reviewing.requests or any(each.is_fact for each in reviewing.requests),
    )
    course.save(validated=head(course.root))
    _save(course, due="", fixes=reviewing.fixes + 1, fixed_from=reviewing.commit, commit="")


def _for_a_person(course: Course) -> Halt:
    reviewing = course.state.reviewing
    # An opinion can be overruled. An exit code, or an empty diff, cannot.
    is_opinion = reviewing.advice or reviewing.requests
    may_accept = is_opinion and not any(each.is_fact for each in reviewing.requests)
    course.approvals.wait_for([_key(course)] if may_accept else [])
    ways = f"have it mended with --note, or commit a mend in {course.root}"
    ways += ", or accept it as it is with --approve" * bool(may_accept)
    return Halt(*told(course), f"the review's verdict is {reviewing.verdict}; {ways}")


def _key(course: Course) -> str:
    request, reviewing = course.state.request, course.state.reviewing
    return f"review:{digest([request, reviewing.rounds, reviewing.reasons])}"


def _background(course: Course) -> dict[str, str]:
    spec = spec_markdown(course.state) if course.state.specifying.spec else ""
    return {"The spec": spec, "What the builders say": _claims(course)}


def _claims(course: Course) -> str:
    if not course.state.progress:  # others built it, and their word is in their commits
        span = f"{course.state.base}..HEAD"
        return git_text(course.root, "log", "-20", "--no-merges", "--format=- %B", span)[:4_000]
    said = []
    for part, progress in course.state.progress.items():
        attempts = course.desk.work(course.change, part).get().attempts
        said += [f"{part}: {attempt.summary}" for attempt in attempts[-1:]]
        said += [f"{part} departs from the plan: {each}" for each in progress.deviations]
        said += [f"{part} is least sure of: {progress.self_critique}"] * bool(
            progress.self_critique
        )
    return bullets(each[:600] for each in said)


def _listed(objections: tuple[Objection, ...]) -> str:
    return "\n".join(
        "\n  ".join(filter(None, (f"- {describe_objection(each)}", each.evidence, each.mend)))
        for each in objections
    )
