"""A model step, from its brief until a payload is accepted."""

import shlex
import time
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Provenance
from asdt.contracts.errors import AttemptFailed, CitationsRejected, PayloadRejected
from asdt.contracts.providers import Brief
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.briefs.brief import StepInputs, write_brief
from asdt.engine.context import RunContext
from asdt.engine.edits.attempts import fail_attempt, judge_attempt
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.held_edits import release_held
from asdt.engine.payloads import (
    assign_ids,
    checked_payload,
    false_citations,
    questions_in,
    unmet_items,
)
from asdt.engine.reuse import is_unchanged, observe_tree
from asdt.engine.schedule import Job
from asdt.engine.step_state import CALLER, Answerer, ScopeViolations, StepState
from asdt.engine.stops import with_stops
from asdt.engine.tools.toolbox import Toolbox
from asdt.files.access import redact


class OpenStep:
    def __init__(self, context: RunContext, job: Job, state: StepState) -> None:
        self.job = job
        self.state = state
        self._tools = Toolbox(context, job, state.brief.tools)
        self._context = context
        self._guard = Guard(context, job)

    @classmethod
    def begin(
        cls,
        context: RunContext,
        job: Job,
        inputs: StepInputs,
        answerer: Answerer,
        why: str,
        feedback: str,
    ) -> "OpenStep":
        if job.step.writes:
            release_held(context, job, drop_others=True)
            context.approvals.set_pending(())
        draft = write_brief(context, job, inputs, context.latest(job.step.output), feedback)
        cut = f"cut to fit context.budget: {', '.join(draft.cut)}" if draft.cut else ""
        state = StepState(
            brief=_for_the_caller(context, draft.brief) if answerer == CALLER else draft.brief,
            answerer=answerer,
            hashes=inputs.hashes,
            input_hashes=inputs.input_hashes,
            open_items=inputs.open_items,
            observations=draft.observations,
            whole_tree=(),
            edits_seen=0,
            detail="; ".join(filter(None, (why, cut))),
            first_attempt=len(context.work.get().attempts) if job.step.writes else 0,
        )
        step = cls(context, job, state)
        step._begin_attempt()
        state.edits_seen = len(context.journal)
        if answerer.has_own_tools:
            state.whole_tree = (observe_tree(context, state.edits_seen),)
        return step

    def call_tool(self, name: str, arguments: Any) -> str:
        given = arguments if isinstance(arguments, dict) else {}
        subject = given.get("text") or given.get("path") or ""
        self._context.emit("tool_called", self.job, redact(f"{name} {subject}")[:200])
        return self._tools.call(name, arguments)

    def accept(self, answer: object) -> Artifact:
        """Check the payload and store it, or raise `PayloadRejected`."""
        context, state = self._context, self.state
        self._inspect()
        self._tell_the_caller()
        payload = checked_payload(state.brief.schema, answer)
        self._check_citations(payload)
        assign_ids(state.brief.schema, payload)
        artifact = self._artifact(payload)
        if self.job.step.writes:
            try:
                artifact = judge_attempt(context, self.job, state, artifact)
            except AttemptFailed:
                self._begin_attempt()
                raise
        self._guard.stop_watching()
        return context.store.save_artifact(self._with_observations(artifact))

    def abandon_attempt(self, cause: Stop) -> str:
        """End an attempt that gave no answer. Returns why to stop, or nothing to go on."""
        self._inspect()
        stop = fail_attempt(self._context, self.job, self.state, cause)
        self._begin_attempt()
        return stop

    def close_unanswered(self) -> list[str]:
        """Close the step unanswered. Returns what a person should know about the files."""
        self._inspect()
        self._guard.stop_watching()
        self.state.controls = None
        changed = self._context.journal.changed_by(self.job.writer, self.state.edits_seen)
        left = f"{self.job.key} left edits that are not validated: {join_first_few(changed)}"
        remarks = self._context.work.get().remarks if self.job.step.writes else ()
        return [redact(line) for line in (*remarks, *self._undone(), *[left] * bool(changed))]

    def keep_replies(self, reason: str, replies: list[str]) -> Artifact | None:
        """Keep what the model said, apart from anything that a later step reads."""
        if not replies:
            return None
        rejected = self._context.artifact(
            self.job,
            topic_key=f"{self.job.step.output}.rejected",
            payload={"reason": reason, "replies": [redact(r[:100_000]) for r in replies]},
            kind="rejected",
            model=self.state.answerer.model,
            usage=self.state.usage,
        )
        return self._context.store.save_artifact(rejected)

    def _begin_attempt(self) -> None:
        state, is_assigned = self.state, self._context.assignment is not None
        if state.answerer.has_own_tools and (self.job.step.writes or is_assigned):
            state.controls = self._guard.start_watching()
        else:
            self._guard.stop_watching()  # our tools record their own edits, so any others are the user's
        state.breaches = ScopeViolations()
        state.attempt_began, state.attempt_edits_seen = time.time(), len(self._context.journal)

    def _inspect(self) -> None:
        if self.state.controls is not None:
            self.state.breaches += self._guard.undo_violations(self.state.controls)

    def _tell_the_caller(self) -> None:
        """A caller's process has loaded whatever configuration it finds, and may be a person's."""
        state, breaches = self.state, self.state.breaches
        if state.answerer != CALLER or not breaches.reasons:
            return
        if not self.job.step.writes:
            state.breaches = ScopeViolations()
        elif not breaches.touch_configuration:
            return
        else:
            self.abandon_attempt(Stop("needs_guidance", "asdt's configuration was changed"))
        raise PayloadRejected(f"undone: {breaches.describe()}; answer again without those changes")

    def _undone(self) -> list[str]:
        breaches = self.state.breaches
        return [f"undone in {self.job.key}: {breaches.describe()}"] if breaches.reasons else []

    def _with_observations(self, artifact: Artifact) -> Artifact:
        state, seen = self.state, tuple(self._tools.observations)
        # A caller that uses asdt's tools is taken to have read nothing else.
        whole_tree = () if seen and state.answerer == CALLER else state.whole_tree
        if state.answerer == CALLER and whole_tree:
            # A person may well save a file between a brief and its answer.
            whole_tree = (observe_tree(self._context, state.edits_seen),)
        elif whole_tree and state.controls is None and not is_unchanged(self._context, *whole_tree):
            reason = f"files changed during {self.job.key}, which may not write"
            stray = Stop("needs_guidance", reason, "check `git status`")
            artifact = with_stops(artifact, (*artifact.provenance.stops, stray))
        observations = (*state.observations, *seen, *whole_tree)
        return evolve(artifact, provenance=evolve(artifact.provenance, observations=observations))

    def _check_citations(self, payload: dict[str, Any]) -> None:
        false = false_citations(self._context.tree, payload)
        if false and not self.state.citations_were_sent_back:
            self.state.citations_were_sent_back = True
            raise CitationsRejected(
                "the payload cites places that do not exist; correct or drop them: "
                + "; ".join(fault for _, fault in false[:10])
            )
        for citation, _ in false:
            citation["unverified"] = True

    def _artifact(self, payload: dict[str, Any]) -> Artifact:
        state, undone = self.state, []
        stops = list(questions_in(state.brief.schema, payload))
        if not self.job.step.writes:
            undone = [redact(line) for line in self._undone()]
            stops += unmet_items(self._context.assignment, payload)
            if lost := join_first_few(state.breaches.lost):
                stops.append(Stop("needs_guidance", f"could not be put back: {lost}"))
        artifact = self._context.artifact(
            self.job,
            payload=payload,
            kind="decision" if self.job.step.recall and not stops else "work",
            open_items=[*state.open_items, *undone],
            model=state.answerer.model,
            usage=state.usage,
            input_hashes=state.input_hashes,
            provenance=Provenance(
                brief_id=state.brief.id, hashes=state.hashes, inline_skills=self.job.inline_skills
            ),
        )
        return with_stops(artifact, stops)


def _for_the_caller(context: RunContext, brief: Brief) -> Brief:
    """A provider's program is started with these variables, and the caller's shell lacks them."""
    if not (brief.writes and context.commands.environment):
        return brief
    words = shlex.join(f"{name}={value}" for name, value in context.commands.environment.items())
    how = f"Begin each with this, or it may use the main checkout's code:\nenv {words}"
    return evolve(brief, prompt=f"{brief.prompt}\n\n## Running commands in the worktree\n\n{how}")
