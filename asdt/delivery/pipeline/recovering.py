"""Gets one piece of writing through the task loop, changing course when attempts go nowhere."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from asdt.contracts.assignments import Work
from asdt.contracts.hashing import digest
from asdt.contracts.runs import RunResult
from asdt.contracts.scopes import Scope
from asdt.delivery.endings import SUCCEEDED
from asdt.delivery.pipeline.course import Course, Halt
from asdt.delivery.pipeline.shapes import line, texts
from asdt.delivery.pipeline.state import Approach, Progress
from asdt.engine.gate import IDLE
from asdt.engine.journal import read_edits
from asdt.engine.tools import payload_text
from asdt.workspace.git.merging import head, roll_back
from asdt.workspace.scope import check_pattern, standing

_RECOVERABLE = {
    "same error": "the same error kept coming back",
    "no progress": "it stopped making progress",
    "failures": "every attempt failed",
}
_ERROR_SHOWN = 800
_ESCALATED = "Advice, now that this has been escalated"


def write(
    course: Course,
    part: str,
    context: Mapping[str, str],
    scope: Scope,
    *,
    must_write: bool,
    **assigned: Any,
) -> None:
    """It halts once a person is needed, or for an error that is fatal."""
    work = course.desk.work(course.change, part)
    if not course.progress(part).checkpoint:
        attempts = len(work.get().attempts)
        course.save_progress(
            part, checkpoint=head(course.root), counts_from=attempts, attempts_seen=attempts
        )
    checkpoint = course.progress(part).checkpoint
    keys = [f"idle:{part}:{digest([checkpoint, context])}"]
    must_write = must_write and not course.approvals.has(keys)
    try:
        _try_approaches(course, part, context, scope, must_write=must_write, **assigned)
        # Edits that an earlier plan or request had under this part's name are not this one's.
        if must_write and head(course.root) == checkpoint:
            raise Halt(IDLE)
    except Halt as halt:
        if IDLE not in halt.reasons or head(course.root) == course.state.base:
            raise
        course.approvals.wait_for(keys)
        way = "if the branch already does this, say so with --approve; if not, guide it with --note"
        raise Halt(*halt.reasons, way) from None


def _try_approaches(
    course: Course, part: str, context: Mapping[str, str], scope: Scope, **assigned: Any
) -> None:
    work, limits = course.desk.work(course.change, part), course.settings.recovery
    if course.is_on("recovery"):
        assigned |= {
            "same_error_limit": limits.same_error_limit,
            "stall_seconds": limits.stall_minutes * 60,
        }
    while True:
        progress = _do_what_is_due(course, part, context, scope)
        result = course.run(
            course.pipelines.build.builder,
            {**context, **_account(course, progress, is_for_builder=True), **progress.advice},
            part=part,
            scope=widened(scope, progress.wanted_files),
            enforcement=course.settings.permissions.scope_enforcement,
            commits=True,
            wants_self_critique=True,
            counts_from=progress.counts_from,
            **assigned,
        )
        if result.status in SUCCEEDED:
            said = next((each.payload for each in reversed(result.artifacts.values())), {})
            deviations, doubt = tuple(texts(said, "deviations")), line(said, "self_critique")
            course.save_progress(part, deviations=deviations, self_critique=doubt)
            return
        _give_up_approach(course, part, result, work.get())


def widened(scope: Scope, paths: Iterable[str]) -> Scope:
    """The person confirmed the scope, so an edit to any of these waits for their approval."""
    more = (p for p in paths if not check_pattern(p) and standing(scope, p) == "outside")
    return evolve(scope, ask_before=tuple(dict.fromkeys([*scope.ask_before, *more])))


def escalate(course: Course, context: Mapping[str, str]) -> tuple[str, list[str]]:
    """Advice, and the files that it needs."""
    answer = course.consult(course.pipelines.build.escalation, context).payload
    advice = " ".join(filter(None, (line(answer, "cause"), line(answer, "approach"))))
    return advice or payload_text(answer), texts(answer, "files")


def _give_up_approach(course: Course, part: str, result: RunResult, work: Work) -> None:
    progress, limits = course.progress(part), course.settings.recovery
    # A stop that is left over from an earlier approach says nothing about this run.
    is_new = len(work.attempts) > progress.attempts_seen
    if not (result.status == "blocked" and is_new and work.stop in _RECOVERABLE):
        raise Halt.after(result, *_told(course, progress))
    if not course.is_on("recovery"):
        raise Halt.after(result)
    last, given_up = work.attempts[-1], progress.given_up + 1
    approach = Approach(summary=last.summary, error=last.error, ending=_RECOVERABLE[work.stop])
    is_spent = given_up >= limits.max_rollbacks
    actions = {
        "second opinion": work.stop == "no progress",
        "rollback": limits.auto_rollback,
        "escalation": is_spent,
    }
    needs_person = is_spent and progress.is_escalated
    progress = course.save_progress(
        part,
        approaches=(*progress.approaches, approach),
        attempts_seen=len(work.attempts),
        given_up=given_up,
        due=() if needs_person else tuple(action for action, is_due in actions.items() if is_due),
    )
    if needs_person:
        raise Halt.after(result, *_told(course, progress))
    course.say(f"{part}: {approach.ending}, so another approach is needed")


def _do_what_is_due(
    course: Course, part: str, context: Mapping[str, str], scope: Scope
) -> Progress:
    while (progress := course.progress(part)).due:
        known = {**context, **_account(course, progress, is_for_builder=False)}
        done: dict[str, Any] = {}
        if progress.due[0] == "second opinion":
            phase = course.pipelines.build.second_opinion
            answer = course.consult(phase, known, since=progress.checkpoint).payload
            done["advice"] = {
                **progress.advice,
                "A review of the work so far": payload_text(answer),
            }
        elif progress.due[0] == "rollback":
            _roll_back(course, part, progress.checkpoint)
        else:
            known["The scope"] = ", ".join(scope.allowed) or "any file"
            advice, files = escalate(course, {**known, **progress.advice})
            done["advice"] = {**progress.advice, _ESCALATED: advice}
            done |= {"wanted_files": tuple(files), "is_escalated": True}
        course.save_progress(part, due=progress.due[1:], **done)
    return progress


def _roll_back(course: Course, part: str, checkpoint: str) -> None:
    desk = course.desk
    ref = roll_back(course.root, checkpoint)
    edits = len(read_edits(desk.store, desk.project, course.change))
    desk.work(course.change, part).update(
        lambda work: evolve(work, commits=(), committed_through=edits, held={})
    )
    course.remark(f"{part} was rolled back to its checkpoint; that work is kept in {ref}")


def _account(course: Course, progress: Progress, *, is_for_builder: bool) -> dict[str, str]:
    tried = [
        f"{number}. {each.summary or 'No account was given.'}\n"
        f"Given up, as {each.ending}:\n{each.error[-_ERROR_SHOWN:]}"
        for number, each in enumerate(progress.approaches, 1)
    ]
    is_undone = course.settings.recovery.auto_rollback
    lead = f"Their edits {'were rolled back' if is_undone else 'are still in the files'}."
    lead += " Take a different approach, and not a variation of these." * is_for_builder
    return {"Approaches that failed": "\n\n".join([lead, *tried])} if tried else {}


def _told(course: Course, progress: Progress) -> list[str]:
    """For the person who has to take over."""
    lines = [
        f"tried, {number}: {' '.join(each.summary.split())[:300] or 'no account'} ({each.ending})"
        for number, each in enumerate(progress.approaches, 1)
    ]
    adviser = course.pipelines.build.escalation.id
    advice = progress.advice.get(_ESCALATED)
    return [*lines, *([f"{adviser} advised: {advice[:1_000]}"] if advice else [])]
