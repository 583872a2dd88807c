"""A model step: reused as it stands, or open until a payload is accepted."""

from typing import Any

from attrs import Factory, define, evolve, frozen

from asdt.contracts.artifacts import Artifact, Observation, Provenance, Usage
from asdt.contracts.briefs import Brief
from asdt.contracts.errors import CitationsRejected, ValidationFailed
from asdt.engine.briefs import Basis, write_brief
from asdt.engine.payloads import assign_ids, blockers_in, conforming, false_citations
from asdt.engine.planning import Job
from asdt.engine.reuse import observe_tree, still_holds
from asdt.engine.services import Services
from asdt.engine.tools import Toolbox
from asdt.engine.validation import Verdict, still_passes, validate
from asdt.workspace.access import as_safe_text


@frozen(kw_only=True)
class Answerer:
    model: str | None  # None for the caller
    has_own_tools: bool  # it can read and edit files without asdt seeing


CALLER = Answerer(model=None, has_own_tools=True)


@define(kw_only=True)
class StepState:
    """What an open step needs in order to be finished, in this process or another."""

    brief: Brief
    answerer: Answerer
    hashes: dict[str, str]
    input_hashes: dict[str, str | None]
    open_items: tuple[str, ...]
    observations: tuple[Observation, ...]
    whole_tree: tuple[Observation, ...]  # as it was at the start, where reads cannot be seen
    edits_seen: int
    detail: str
    usage: Usage = Factory(Usage)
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
        cls, services: Services, job: Job, basis: Basis, answerer: Answerer, why: str, feedback: str
    ) -> "OpenStep":
        draft = write_brief(services, job, basis, services.latest(job.step.output), feedback)
        if job.step.writes:
            services.journal.watch(job.key, is_only_witness=answerer.has_own_tools)
        cut = f"cut to fit context.budget: {', '.join(draft.cut)}" if draft.cut else ""
        edits_seen = len(services.journal)
        whole_tree = (observe_tree(services, edits_seen),) if answerer.has_own_tools else ()
        state = StepState(
            brief=draft.brief,
            answerer=answerer,
            hashes=basis.hashes,
            input_hashes=basis.input_hashes,
            open_items=basis.open_items,
            observations=draft.observations,
            whole_tree=whole_tree,
            edits_seen=edits_seen,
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
            artifact = self._validated(artifact, asked)
        saved = services.store.save_artifact(self._with_observations(artifact))
        if step.writes:
            services.journal.stop_watching(self.job.key)
        return saved

    def abandon(self, reason: str, replies: list[str]) -> Artifact | None:
        """Keep what the model said, apart from anything that a later step reads."""
        if self.job.step.writes:
            self._services.journal.settle(self.job.key)
            self._services.journal.stop_watching(self.job.key)
        if not replies:
            return None
        rejected = self._services.artifact(
            self.job,
            topic_key=f"{self.job.step.output}.rejected",
            payload={"reason": reason, "replies": [as_safe_text(r[:100_000]) for r in replies]},
            kind="rejected",
            model=self.state.answerer.model,
            usage=self.state.usage,
        )
        return self._services.store.save_artifact(rejected)

    def _validated(self, artifact: Artifact, asked: tuple[str, ...]) -> Artifact:
        services, state, key = self._services, self.state, self.job.key
        services.journal.settle(key)
        has_edits = services.journal.changed_by(key, state.edits_seen)
        verdict = validate(services, self.job) if has_edits else Verdict(status="no changes")
        if verdict.status == "failed" and not asked:
            state.failed_validations += 1
            if state.failed_validations < services.settings.execution.max_consecutive_failures:
                raise ValidationFailed(
                    "validation fails after the edits; mend the cause, then submit again\n\n"
                    + verdict.failures()
                )
        wrote = services.journal.changed_by(key, state.edits_seen)  # a formatter may have run
        edited = evolve(
            artifact,
            payload={**artifact.payload, "changed_files": [as_safe_text(path) for path in wrote]},
            provenance=evolve(artifact.provenance, wrote=wrote, edits_seen=len(services.journal)),
        )
        return _with_verdict(edited, verdict, asked)

    def _with_observations(self, artifact: Artifact) -> Artifact:
        state, seen = self.state, tuple(self._tools.observations)
        # A caller that uses asdt's tools is taken to have read nothing else.
        whole_tree = () if seen and state.answerer == CALLER else state.whole_tree
        if state.answerer == CALLER and whole_tree:
            # A person may well save a file between a brief and its answer.
            whole_tree = (observe_tree(self._services, state.edits_seen),)
        elif whole_tree and not still_holds(self._services, *whole_tree):
            stray = f"files changed during {self.job.key}, which may not write; check `git status`"
            blockers = (*artifact.provenance.blockers, stray)
            artifact = evolve(
                artifact,
                open_items=[*artifact.open_items, stray],
                provenance=evolve(artifact.provenance, blockers=blockers),
            )
        observations = (*state.observations, *seen, *whole_tree)
        return evolve(artifact, provenance=evolve(artifact.provenance, observations=observations))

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
            model=state.answerer.model,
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
    if not provenance.wrote or (provenance.is_validated and still_passes(services)):
        return stored, ""
    services.journal.watch(job.key)
    verdict = validate(services, job)
    services.journal.stop_watching(job.key)
    asked = blockers_in(job.step.schema, stored.payload)
    updated = _with_verdict(stored, verdict, asked)
    if updated != stored:
        provenance = evolve(updated.provenance, brief_id="")
        stored = services.store.save_artifact(evolve(updated, provenance=provenance, usage=Usage()))
    return stored, "" if asked else verdict.failures()


def _with_verdict(artifact: Artifact, verdict: Verdict, asked: tuple[str, ...]) -> Artifact:
    blockers = asked + verdict.blockers()
    settled = [item for item in artifact.open_items if item not in artifact.provenance.blockers]
    return evolve(
        artifact,
        payload={**artifact.payload, "validation": verdict.as_payload()},
        open_items=[*settled, *blockers],
        provenance=evolve(
            artifact.provenance, is_validated=verdict.status == "passed", blockers=blockers
        ),
    )
