"""Has the builder write one subtask or fix, and recovers when its attempts go nowhere.

An approach is one run of the builder, with all its attempts. After a failed approach there may be
a second opinion, a rollback or an escalation, and then a new approach. The user is asked last.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from asdt.contracts.assignments import Scope, WorkState
from asdt.contracts.runs import SUCCEEDED, RunResult, Status
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.edits.gate_checks import NO_EDITS
from asdt.engine.journal import read_edits
from asdt.engine.payloads import payload_text
from asdt.files.scope import classify_path, pattern_problem
from asdt.files.snapshots import BackupFolder, restore_files
from asdt.git.commits import find_left_out
from asdt.git.merge import head_commit, roll_back
from asdt.operations.delivery.context import Delivery, DeliveryStopped, detail_stops
from asdt.operations.delivery.payload_fields import line_field, text_list
from asdt.operations.delivery.state import FailedApproach, SubtaskProgress

# By `WorkState.stop`. The texts go into briefs.
_RECOVERABLE_ENDINGS = {
    "same error": "the same error kept coming back",
    "no progress": "it stopped making progress",
    "failures": "every attempt failed",
}
_MAX_ERROR_CHARACTERS = 800
_ESCALATION_SECTION = "Advice, now that this has been escalated"


def write_code(
    delivery: Delivery,
    part: str,
    sections: Mapping[str, str],
    scope: Scope,
    *,
    must_write: bool,
    **assignment_fields: Any,
) -> Status:
    """Run the builder until its edits are committed, or raise `DeliveryStopped`."""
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
    # With this approval, the user says that the branch needs no edits for this part.
    no_edit_keys = [f"idle:{part}:{digest([checkpoint, sections])}"]
    must_write = must_write and not delivery.approvals.has(no_edit_keys)
    try:
        status = _try_approaches(
            delivery, part, sections, scope, must_write=must_write, **assignment_fields
        )
        # The gate may have counted an earlier plan's edits, which have the same part name.
        if must_write and head_commit(delivery.root) == checkpoint:
            raise DeliveryStopped(NO_EDITS)
    except DeliveryStopped as stopped:
        made_no_edits = any(stop.kind == "no_edits" for stop in stopped.stops)
        if not made_no_edits or head_commit(delivery.root) == delivery.state.base:
            raise
        delivery.approvals.set_pending(no_edit_keys)
        advice = "if the branch already does this, use --approve; if not, give guidance with --note"
        raise DeliveryStopped(*stopped.stops, Stop("needs_guidance", advice)) from None
    return status


def widen_scope(scope: Scope, paths: Iterable[str]) -> Scope:
    """Add paths to a scope. The user confirmed the scope, so edits to these need approval."""
    added = (
        path
        for path in paths
        if not pattern_problem(path) and classify_path(scope, path) == "outside"
    )
    return evolve(scope, ask_before=tuple(dict.fromkeys([*scope.ask_before, *added])))


def escalate(delivery: Delivery, sections: Mapping[str, str]) -> tuple[str, list[str]]:
    """Ask the escalation specialist, and return its advice and the files that it would change."""
    answer = delivery.run_phase(delivery.pipelines.build.escalation, sections).payload
    advice = " ".join(filter(None, (line_field(answer, "cause"), line_field(answer, "approach"))))
    return advice or payload_text(answer), text_list(answer, "files")


def advice_stops(delivery: Delivery, advice: str) -> list[Stop]:
    """Return the escalation's advice, if there is any, for the user to read."""
    if not advice:
        return []
    return detail_stops([f"{delivery.pipelines.build.escalation.id} advised: {advice[:1_000]}"])


def _try_approaches(
    delivery: Delivery,
    part: str,
    sections: Mapping[str, str],
    scope: Scope,
    **assignment_fields: Any,
) -> Status:
    work, limits = delivery.project.work(delivery.change, part), delivery.settings.recovery
    if delivery.is_enabled("recovery"):
        assignment_fields |= {
            "same_error_limit": limits.same_error_limit,
            "stall_seconds": limits.stall_minutes * 60,
        }
    while True:
        progress = _run_recovery_actions(delivery, part, sections, scope)
        failures = _failed_approaches_section(delivery, progress, is_for_builder=True)
        result = delivery.run_specialist(
            delivery.pipelines.build.builder,
            {**sections, **failures, **progress.advice},
            part=part,
            scope=widen_scope(scope, progress.wanted_files),
            enforcement=delivery.settings.permissions.scope_enforcement,
            commits=True,
            wants_self_critique=True,
            counts_from=progress.counts_from,
            **assignment_fields,
        )
        if result.status in SUCCEEDED:
            answer = next((last.payload for last in reversed(result.artifacts.values())), {})
            delivery.save_progress(
                part,
                deviations=tuple(text_list(answer, "deviations")),
                self_critique=line_field(answer, "self_critique"),
            )
            return result.status
        _give_up_approach(delivery, part, result, work.get())


def _give_up_approach(delivery: Delivery, part: str, result: RunResult, work: WorkState) -> None:
    """Record a failed approach and the recovery actions, or stop if another cannot help."""
    progress, limits = delivery.progress(part), delivery.settings.recovery
    # Without a new attempt, `work.stop` is left over from an earlier approach.
    has_new_attempt = len(work.attempts) > progress.attempts_seen
    if not (result.status == "blocked" and has_new_attempt and work.stop in _RECOVERABLE_ENDINGS):
        raise DeliveryStopped.after(result, *_failed_approach_stops(delivery, progress))
    if not delivery.is_enabled("recovery"):
        raise DeliveryStopped.after(result)
    last_attempt, given_up = work.attempts[-1], progress.given_up + 1
    approach = FailedApproach(
        summary=last_attempt.summary,
        error=last_attempt.error,
        ending=_RECOVERABLE_ENDINGS[work.stop],
    )
    is_at_limit = given_up >= limits.max_rollbacks
    actions = {
        "second opinion": work.stop == "no progress",
        "rollback": limits.auto_rollback,
        "escalation": is_at_limit,
    }
    needs_user = is_at_limit and progress.is_escalated
    progress = delivery.save_progress(
        part,
        approaches=(*progress.approaches, approach),
        attempts_seen=len(work.attempts),
        given_up=given_up,
        due=() if needs_user else tuple(action for action, is_due in actions.items() if is_due),
    )
    if needs_user:
        raise DeliveryStopped.after(result, *_failed_approach_stops(delivery, progress))
    delivery.notice(f"{part}: {approach.ending}, so another approach is needed")


def _run_recovery_actions(
    delivery: Delivery, part: str, sections: Mapping[str, str], scope: Scope
) -> SubtaskProgress:
    """Run the actions that are due, saving after each, and return the new progress."""
    while (progress := delivery.progress(part)).due:
        background = {
            **sections,
            **_failed_approaches_section(delivery, progress, is_for_builder=False),
        }
        updates: dict[str, Any] = {}
        action, roles = progress.due[0], delivery.pipelines.build
        if action == "second opinion" and delivery.can_run_optional(phase := roles.second_opinion):
            answer = delivery.run_phase(phase, background, since=progress.checkpoint).payload
            updates["advice"] = {
                **progress.advice,
                "A review of the work so far": payload_text(answer),
            }
        elif action == "rollback":
            roll_back_part(delivery, part, progress.checkpoint)
        elif action == "escalation" and not delivery.can_run_optional(roles.escalation):
            updates["is_escalated"] = True
        elif action == "escalation":
            background["The scope"] = ", ".join(scope.allowed) or "any file"
            advice, files = escalate(delivery, {**background, **progress.advice})
            updates["advice"] = {**progress.advice, _ESCALATION_SECTION: advice}
            updates |= {"wanted_files": tuple(files), "is_escalated": True}
        delivery.save_progress(part, due=progress.due[1:], **updates)
    return progress


def roll_back_part(delivery: Delivery, part: str, checkpoint: str) -> None:
    project = delivery.project
    ref = roll_back(delivery.root, checkpoint)
    edits = read_edits(project.store, project.id, delivery.change)
    # Git neither backs up nor removes the new files that it ignores.
    original = {e.path: e.before for e in reversed(edits) if e.step.partition("#")[2] == part}
    new = find_left_out(delivery.root, (path for path in original if not original[path])).ignored
    restore_files(delivery.tree, dict.fromkeys(new), backup := BackupFolder(delivery.tree))
    ref += f" and {backup.folder}" if backup.is_used else ""
    project.work(delivery.change, part).update(
        lambda work: evolve(work, commits=(), committed_through=len(edits), held={})
    )
    tests = delivery.work.get().reproduction
    placed = {path: by for path, by in tests.placed.items() if by != part}
    delivery.work.update(lambda work: evolve(work, reproduction=evolve(tests, placed=placed)))
    delivery.add_open_item(f"{part} was rolled back to its checkpoint; that work is kept in {ref}")


def _failed_approaches_section(
    delivery: Delivery, progress: SubtaskProgress, *, is_for_builder: bool
) -> dict[str, str]:
    tried = [
        f"{number}. {approach.summary or 'No account was given.'}\n"
        f"Given up, as {approach.ending}:\n{approach.error[-_MAX_ERROR_CHARACTERS:]}"
        for number, approach in enumerate(progress.approaches, 1)
    ]
    is_rolled_back = delivery.settings.recovery.auto_rollback
    introduction = (
        f"Their edits {'were rolled back' if is_rolled_back else 'are still in the files'}."
    )
    if is_for_builder:
        introduction += " Take a different approach, and not a variation of these."
    return {"Approaches that failed": "\n\n".join([introduction, *tried])} if tried else {}


def _failed_approach_stops(delivery: Delivery, progress: SubtaskProgress) -> list[Stop]:
    """Describe what was tried, for the user who has to take over."""
    lines = []
    for number, approach in enumerate(progress.approaches, 1):
        summary = " ".join(approach.summary.split())[:300] or "no summary"
        lines.append(f"tried, {number}: {summary} ({approach.ending})")
    advice = progress.advice.get(_ESCALATION_SECTION, "")
    return [*detail_stops(lines), *advice_stops(delivery, advice)]
