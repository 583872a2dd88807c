"""The iterations of a step that writes: each answer is judged, then sent back or stored."""

import time

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Usage
from asdt.contracts.assignments import UnjudgedReply
from asdt.contracts.errors import AttemptFailed
from asdt.engine.attempts import describe_attempt, explain, record_attempt
from asdt.engine.gate import Gate, Judgement
from asdt.engine.guard import Breaches, Guard
from asdt.engine.payloads import blockers_in
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.engine.step_state import StepState
from asdt.engine.validation import passed_before_later_steps, still_passes
from asdt.workspace.access import as_safe_text


def judge_attempt(services: Services, job: Job, state: StepState, answer: Artifact) -> Artifact:
    """The answer with what was found, or `AttemptFailed` if there is to be another attempt."""
    reply = UnjudgedReply(state.brief.id, answer.payload, state.usage)
    services.work.update(lambda work: evolve(work, reply=reply))
    asked, seconds = answer.provenance.blockers, time.time() - state.attempt_began
    files = _edited_since(services, job, state.attempt_edits_seen)
    gate = Gate(services, job, made_edits=bool(files), since=state.edits_seen)
    judgement = gate.judge(answer.payload, state.breaches, is_asking=bool(asked))
    judgement.stops += asked
    summary = str(answer.payload.get("summary", ""))
    attempt = describe_attempt(judgement, summary=summary, files=files, seconds=seconds)
    stop = record_attempt(services, attempt, state.first_attempt)
    if judgement.invites_retry and not stop:
        services.approvals.wait_for(judgement.approvable)  # a caller may stop here, and approve
        raise AttemptFailed(f"{judgement.feedback}\n\n{_what_next(judgement)}")
    if stop and services.assignment:
        judgement.stops.append(f"stopped: {explain(services, stop)}")
    return _with_judgement(
        services, _with_files(services, job, answer, state.edits_seen), judgement
    )


def _what_next(judgement: Judgement) -> str:
    failed = judgement.verdict.failed
    if failed and all(each.is_as_at_baseline for each in failed) and not judgement.unmet:
        return (
            "No failure is new. If mending these is not part of the work, answer again with no "
            "further edit, and a person will be asked to accept them."
        )
    return "Mend the cause, then answer again."


def fail_attempt(services: Services, job: Job, state: StepState, reason: str) -> str:
    """Record an attempt that gave no answer. Returns why to stop, or nothing to go on."""
    faults = [reason]
    if state.breaches.reasons:
        faults.append(f"scope violation, undone: {state.breaches.describe()}")
        services.work.remark(faults[-1])
    files = _edited_since(services, job, state.attempt_edits_seen)
    seconds = time.time() - state.attempt_began
    attempt = describe_attempt(Judgement(faults=faults), summary="", files=files, seconds=seconds)
    stop = record_attempt(services, attempt, state.first_attempt)
    return explain(services, stop) if stop else ""


def judge_again(services: Services, job: Job, stored: Artifact) -> tuple[Artifact, str]:
    """Bring a reusable step's verdict up to date. Also returns what a new attempt could mend."""
    provenance = stored.provenance
    is_settled = not provenance.wrote or (
        provenance.is_validated
        and (still_passes(services) or passed_before_later_steps(services, job))
    )
    if is_settled and not provenance.blockers and not _awaits_commit(services):
        return stored, ""
    asked, edits_seen = blockers_in(job.step.schema, stored.payload), len(services.journal)
    try:
        gate = Gate(services, job, made_edits=False)
        judgement = gate.judge(stored.payload, Breaches(), is_asking=bool(asked))
    finally:
        Guard(services, job).disarm()
    judgement.stops += asked
    updated = _with_judgement(services, stored, judgement)
    if _edited_since(services, job, edits_seen):  # held edits were made, or a formatter ran
        updated = _with_files(services, job, updated, 0)
    if updated != stored:
        provenance = evolve(updated.provenance, brief_id="")
        stored = services.store.save_artifact(evolve(updated, provenance=provenance, usage=Usage()))
    return stored, judgement.feedback if judgement.invites_retry else ""


def _awaits_commit(services: Services) -> bool:
    is_committing = services.assignment and services.assignment.commits
    return bool(is_committing and not services.work.get().commits)


def _edited_since(services: Services, job: Job, edits_seen: int) -> list[str]:
    return sorted({e.path for e in services.journal.edits[edits_seen:] if e.step == job.writer})


def _with_files(services: Services, job: Job, artifact: Artifact, since: int) -> Artifact:
    wrote = services.journal.changed_by(job.writer, since)
    return evolve(
        artifact,
        payload={**artifact.payload, "changed_files": [as_safe_text(path) for path in wrote]},
        provenance=evolve(artifact.provenance, wrote=wrote, edits_seen=len(services.journal)),
    )


def _with_judgement(services: Services, artifact: Artifact, judgement: Judgement) -> Artifact:
    services.approvals.wait_for(judgement.approvable)
    work = services.work.get()
    payload = {key: value for key, value in artifact.payload.items() if key != "held"}
    payload |= {"held": judgement.output} if work.held else {}
    others = [item for item in artifact.open_items if item not in artifact.provenance.blockers]
    remarks = map(as_safe_text, work.remarks)
    return evolve(
        artifact,
        payload={**payload, "validation": judgement.verdict.as_payload()},
        open_items=list(dict.fromkeys([*others, *remarks, *judgement.blockers])),
        provenance=evolve(
            artifact.provenance,
            is_validated=judgement.verdict.status in ("passed", "approved"),
            blockers=judgement.blockers,
        ),
    )
