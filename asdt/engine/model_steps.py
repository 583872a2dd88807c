"""A model step: reused as it stands, or open until a payload is accepted."""

from typing import Any

from attrs import Factory, define, evolve

from asdt.contracts.artifacts import Artifact, Observation, Provenance, Usage
from asdt.contracts.briefs import Brief
from asdt.contracts.errors import CitationsRejected, ValidationFailed
from asdt.engine.briefs import Basis, write_brief
from asdt.engine.payloads import assign_ids, blockers_in, conforming, false_citations
from asdt.engine.planning import Job
from asdt.engine.reuse import observe_tree
from asdt.engine.services import Services
from asdt.engine.tools import Toolbox
from asdt.engine.validation import Verdict, still_passes, validate
from asdt.workspace.access import as_safe_text


@define(kw_only=True)
class StepState:
    """What an open step needs in order to be finished, in this process or another."""

    brief: Brief
    model: str | None  # None when the caller answers
    hashes: dict[str, str]
    input_hashes: dict[str, str | None]
    open_items: tuple[str, ...]
    observations: tuple[Observation, ...]
    edits_seen: int
    detail: str
    usage: Usage = Factory(Usage)
    has_unseen_reads: bool = False
    citations_were_sent_back: bool = False
    failed_validations: int = 0


class OpenStep:
    def __init__(self, services: Services, job: Job, state: StepState) -> None:
        self.job = job
        self.state = state
        self._tools = Toolbox(services, job.key, state.brief.tools, job.step.inputs)
        self._services = services

    @classmethod
    def begin(
        cls, services: Services, job: Job, basis: Basis, model: str | None, why: str, feedback: str
    ) -> "OpenStep":
        draft = write_brief(services, job, basis, services.latest(job.step.output), feedback)
        if job.step.writes:
            services.journal.watch(job.key, outlives_process=model is None)
        cut = f"cut to fit context.budget: {', '.join(draft.cut)}" if draft.cut else ""
        state = StepState(
            brief=draft.brief,
            model=model,
            hashes=basis.hashes,
            input_hashes=basis.input_hashes,
            open_items=basis.open_items,
            observations=draft.observations,
            edits_seen=len(services.journal),
            detail="; ".join(filter(None, (why, cut))),
        )
        return cls(services, job, state)

    def call_tool(self, name: str, arguments: Any) -> str:
        given = arguments if isinstance(arguments, dict) else {}
        subject = given.get("text") or given.get("path") or ""
        self._services.announce("tool_called", self.job, as_safe_text(f"{name} {subject}")[:200])
        return self._tools.call(name, arguments)

    def accept(self, answer: object) -> Artifact:
        """Check the payload and store it, or raise `PayloadRejected`."""
        services, state, step = self._services, self.state, self.job.step
        payload = conforming(state.brief.schema, answer)
        self._check_citations(payload)
        assign_ids(state.brief.schema, payload)
        asked = blockers_in(state.brief.schema, payload)
        artifact = self._artifact(payload, asked)
        if step.writes:
            verdict = validate(services, self.job)
            if verdict.status == "failed" and not asked:
                state.failed_validations += 1
                if state.failed_validations < services.settings.execution.max_consecutive_failures:
                    raise ValidationFailed(
                        "validation fails after the edits; mend the cause, then submit again\n\n"
                        + verdict.failures()
                    )
            artifact = _with_verdict(_with_edits(services, self.job, artifact), verdict, asked)
        observations = (*state.observations, *self._tools.observations)
        if state.has_unseen_reads or (state.model is None and not self._tools.observations):
            observations += (observe_tree(services, state.edits_seen),)
        provenance = evolve(artifact.provenance, observations=observations)
        saved = services.store.save_artifact(evolve(artifact, provenance=provenance))
        if step.writes:
            services.journal.stop_watching()
        return saved

    def abandon(self, reason: str, replies: list[str]) -> Artifact | None:
        """Keep what the model said, apart from anything that a later step reads."""
        if self.job.step.writes:
            self._services.journal.settle()
            self._services.journal.stop_watching()
        if not replies:
            return None
        rejected = self._services.artifact(
            self.job,
            topic_key=f"{self.job.step.output}.rejected",
            payload={"reason": reason, "replies": [as_safe_text(r[:100_000]) for r in replies]},
            kind="rejected",
            model=self.state.model,
            usage=self.state.usage,
        )
        return self._services.store.save_artifact(rejected)

    def _check_citations(self, payload: dict[str, Any]) -> None:
        false = false_citations(self._services.tree, payload)
        if false and not self.state.citations_were_sent_back:
            self.state.citations_were_sent_back = True
            raise CitationsRejected(
                "the payload cites places that do not exist; correct or drop them: "
                + "; ".join(fault for _, fault in false[:10])
            )
        for citation, _ in false:
            citation["unverified"] = True

    def _artifact(self, payload: dict[str, Any], asked: tuple[str, ...]) -> Artifact:
        state = self.state
        return self._services.artifact(
            self.job,
            payload=payload,
            kind="decision" if self.job.step.recall and not asked else "work",
            open_items=[*state.open_items, *asked],
            model=state.model,
            usage=state.usage,
            input_hashes=state.input_hashes,
            provenance=Provenance(
                brief_id=state.brief.id,
                hashes=state.hashes,
                inline_skills=self.job.inline_skills,
                blockers=asked,
            ),
        )


def revalidate(services: Services, job: Job, stored: Artifact) -> tuple[Artifact, str]:
    """Bring a reusable step's validation up to date. Also returns what fails, if anything does."""
    provenance = stored.provenance
    if not provenance.wrote or still_passes(services, provenance.validated):
        return stored, ""
    services.journal.watch(job.key)
    verdict = validate(services, job)
    services.journal.stop_watching()
    asked = blockers_in(job.step.schema, stored.payload)
    updated = _with_verdict(stored, verdict, asked)
    if updated != stored:
        provenance = evolve(updated.provenance, brief_id="")
        stored = services.store.save_artifact(evolve(updated, provenance=provenance, usage=Usage()))
    return stored, "" if asked else verdict.failures()


def _with_edits(services: Services, job: Job, artifact: Artifact) -> Artifact:
    wrote = services.journal.changed_by(job.key)
    return evolve(
        artifact,
        payload={**artifact.payload, "changed_files": [as_safe_text(path) for path in wrote]},
        provenance=evolve(artifact.provenance, wrote=wrote, edits_seen=len(services.journal)),
    )


def _with_verdict(artifact: Artifact, verdict: Verdict, asked: tuple[str, ...]) -> Artifact:
    blockers = asked + verdict.blockers()
    settled = [item for item in artifact.open_items if item not in artifact.provenance.blockers]
    return evolve(
        artifact,
        payload={**artifact.payload, "validation": verdict.as_payload()},
        open_items=[*settled, *blockers],
        provenance=evolve(artifact.provenance, validated=verdict.passed_on, blockers=blockers),
    )
