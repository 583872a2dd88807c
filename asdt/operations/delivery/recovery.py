"""Gets one piece of writing through the task loop, changing course when attempts go nowhere."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from asdt.contracts.assignments import Scope, WorkState
from asdt.contracts.runs import SUCCEEDED, RunResult
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.edits.gate_checks import NO_EDITS
from asdt.engine.journal import read_edits
from asdt.engine.payloads import payload_text
from asdt.files.scope import classify_path, pattern_problem
from asdt.git.merge import head_commit, roll_back
from asdt.operations.delivery.context import Delivery, DeliveryStopped, details
from asdt.operations.delivery.payload_fields import line_field, text_list
from asdt.operations.delivery.state import FailedApproach, SubtaskProgress

_RECOVERABLE = {
    "same error": "the same error kept coming back",
    "no progress": "it stopped making progress",
    "failures": "every attempt failed",
}
_ERROR_SHOWN = 800
_ESCALATED = "Advice, now that this has been escalated"


def write_code(
    delivery: Delivery,
    part: str,
    sections: Mapping[str, str],
    scope: Scope,
    *,
    must_write: bool,
    **assigned: Any,
) -> None:
    """It halts once a person is needed, or for an error that is fatal."""
    work = delivery.project.work(delivery.change, part)
    if not delivery.progress(part).checkpoint:
        attempts = len(work.get().attempts)
        delivery.save_progress(
            part,
            checkpoint=head_commit(delivery.root),
            counts_from=attempts,
            attempts_seen=attempts,
        )
    checkpoint = delivery.progress(part).checkpoint
    keys = [f"idle:{part}:{digest([checkpoint, sections])}"]
    must_write = must_write and not delivery.approvals.has(keys)
    try:
        _try_approaches(delivery, part, sections, scope, must_write=must_write, **assigned)
        # Edits that an earlier plan or request had under this part's name are not this one's.
        if must_write and head_commit(delivery.root) == checkpoint:
            raise DeliveryStopped(NO_EDITS)
    except DeliveryStopped as stopped:
        made_no_edits = any(stop.kind == "no_edits" for stop in stopped.stops)
        if not made_no_edits or head_commit(delivery.root) == delivery.state.base:
            raise
        delivery.approvals.set_pending(keys)
        way = "if the branch already does this, say so with --approve; if not, guide it with --note"
        raise DeliveryStopped(*stopped.stops, Stop("needs_guidance", way)) from None


def _try_approaches(
    delivery: Delivery, part: str, sections: Mapping[str, str], scope: Scope, **assigned: Any
) -> None:
    work, limits = delivery.project.work(delivery.change, part), delivery.settings.recovery
    if delivery.is_enabled("recovery"):
        assigned |= {
            "same_error_limit": limits.same_error_limit,
            "stall_seconds": limits.stall_minutes * 60,
        }
    while True:
        progress = _do_what_is_due(delivery, part, sections, scope)
        result = delivery.run_specialist(
            delivery.pipelines.build.builder,
            {**sections, **_account(delivery, progress, is_for_builder=True), **progress.advice},
            part=part,
            scope=widened(scope, progress.wanted_files),
            enforcement=delivery.settings.permissions.scope_enforcement,
            commits=True,
            wants_self_critique=True,
            counts_from=progress.counts_from,
            **assigned,
        )
        if result.status in SUCCEEDED:
            said = next((each.payload for each in reversed(result.artifacts.values())), {})
            deviations, doubt = (
                tuple(text_list(said, "deviations")),
                line_field(said, "self_critique"),
            )
            delivery.save_progress(part, deviations=deviations, self_critique=doubt)
            return
        _give_up_approach(delivery, part, result, work.get())


def widened(scope: Scope, paths: Iterable[str]) -> Scope:
    """The person confirmed the scope, so an edit to any of these waits for their approval."""
    more = (p for p in paths if not pattern_problem(p) and classify_path(scope, p) == "outside")
    return evolve(scope, ask_before=tuple(dict.fromkeys([*scope.ask_before, *more])))


def escalate(delivery: Delivery, sections: Mapping[str, str]) -> tuple[str, list[str]]:
    """Advice, and the files that it needs."""
    answer = delivery.run_phase(delivery.pipelines.build.escalation, sections).payload
    advice = " ".join(filter(None, (line_field(answer, "cause"), line_field(answer, "approach"))))
    return advice or payload_text(answer), text_list(answer, "files")


def _give_up_approach(delivery: Delivery, part: str, result: RunResult, work: WorkState) -> None:
    progress, limits = delivery.progress(part), delivery.settings.recovery
    # A stop that is left over from an earlier approach says nothing about this run.
    is_new = len(work.attempts) > progress.attempts_seen
    if not (result.status == "blocked" and is_new and work.stop in _RECOVERABLE):
        raise DeliveryStopped.after(result, *_tried_approaches(delivery, progress))
    if not delivery.is_enabled("recovery"):
        raise DeliveryStopped.after(result)
    last, given_up = work.attempts[-1], progress.given_up + 1
    approach = FailedApproach(
        summary=last.summary, error=last.error, ending=_RECOVERABLE[work.stop]
    )
    is_spent = given_up >= limits.max_rollbacks
    actions = {
        "second opinion": work.stop == "no progress",
        "rollback": limits.auto_rollback,
        "escalation": is_spent,
    }
    needs_person = is_spent and progress.is_escalated
    progress = delivery.save_progress(
        part,
        approaches=(*progress.approaches, approach),
        attempts_seen=len(work.attempts),
        given_up=given_up,
        due=() if needs_person else tuple(action for action, is_due in actions.items() if is_due),
    )
    if needs_person:
        raise DeliveryStopped.after(result, *_tried_approaches(delivery, progress))
    delivery.notice(f"{part}: {approach.ending}, so another approach is needed")


def _do_what_is_due(
    delivery: Delivery, part: str, sections: Mapping[str, str], scope: Scope
) -> SubtaskProgress:
    while (progress := delivery.progress(part)).due:
        known = {**sections, **_account(delivery, progress, is_for_builder=False)}
        done: dict[str, Any] = {}
        action, roles = progress.due[0], delivery.pipelines.build
        if action == "second opinion" and delivery.can_run_optional(phase := roles.second_opinion):
            answer = delivery.run_phase(phase, known, since=progress.checkpoint).payload
            done["advice"] = {
                **progress.advice,
                "A review of the work so far": payload_text(answer),
            }
        elif action == "rollback":
            _roll_back(delivery, part, progress.checkpoint)
        elif action == "escalation" and not delivery.can_run_optional(roles.escalation):
            done["is_escalated"] = True
        elif action == "escalation":
            known["The scope"] = ", ".join(scope.allowed) or "any file"
            advice, files = escalate(delivery, {**known, **progress.advice})
            done["advice"] = {**progress.advice, _ESCALATED: advice}
            done |= {"wanted_files": tuple(files), "is_escalated": True}
        delivery.save_progress(part, due=progress.due[1:], **done)
    return progress


def _roll_back(delivery: Delivery, part: str, checkpoint: str) -> None:
    project = delivery.project
    ref = roll_back(delivery.root, checkpoint)
    edits = len(read_edits(project.store, project.id, delivery.change))
    project.work(delivery.change, part).update(
        lambda work: evolve(work, commits=(), committed_through=edits, held={})
    )
    delivery.add_open_item(f"{part} was rolled back to its checkpoint; that work is kept in {ref}")


def _account(
    delivery: Delivery, progress: SubtaskProgress, *, is_for_builder: bool
) -> dict[str, str]:
    tried = [
        f"{number}. {each.summary or 'No account was given.'}\n"
        f"Given up, as {each.ending}:\n{each.error[-_ERROR_SHOWN:]}"
        for number, each in enumerate(progress.approaches, 1)
    ]
    is_undone = delivery.settings.recovery.auto_rollback
    lead = f"Their edits {'were rolled back' if is_undone else 'are still in the files'}."
    lead += " Take a different approach, and not a variation of these." * is_for_builder
    return {"Approaches that failed": "\n\n".join([lead, *tried])} if tried else {}


def _tried_approaches(delivery: Delivery, progress: SubtaskProgress) -> list[Stop]:
    """For the person who has to take over."""
    lines = [
        f"tried, {number}: {' '.join(each.summary.split())[:300] or 'no account'} ({each.ending})"
        for number, each in enumerate(progress.approaches, 1)
    ]
    adviser = delivery.pipelines.build.escalation.id
    advice = progress.advice.get(_ESCALATED)
    return details([*lines, *([f"{adviser} advised: {advice[:1_000]}"] if advice else [])])
