"""A model step, from its brief until a payload is accepted."""

import shlex
import time
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Observation, Provenance
from asdt.contracts.errors import AttemptFailed, CitationsRejected, PayloadRejected
from asdt.contracts.providers import Brief
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.briefs.brief import StepInputs, write_brief
from asdt.engine.briefs.instruction_files import FOLDER_INSTRUCTIONS, instructions_for_result
from asdt.engine.context import RunContext
from asdt.engine.edits.attempts import check_attempt, record_unanswered_attempt
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.held_edits import apply_approved_edits
from asdt.engine.payloads import (
    assign_ids,
    checked_payload,
    false_citations,
    questions_in,
    unmet_done_items,
)
from asdt.engine.reuse import observation_holds, observe_tree
from asdt.engine.sandboxes import StepFolder, missing_sandbox
from asdt.engine.schedule import Job
from asdt.engine.step_state import CALLER, Answerer, ScopeViolations, StepState
from asdt.engine.stop_storage import with_stops
from asdt.engine.tools.commands import RUN_COMMAND
from asdt.engine.tools.toolbox import Toolbox
from asdt.files.access import redact

_MAX_STORED_REPLY = 100_000  # characters


class OpenStep:
    """A step whose brief waits for an answer, from a provider or from the caller."""

    def __init__(self, context: RunContext, job: Job, state: StepState) -> None:
        self.job = job
        self.state = state
        self._tools = Toolbox(context, job, state.brief.tools)
        self._context = context
        self._guard = Guard(context, job)
        self._first_read_in_sight = 0

    @classmethod
    def begin(
        cls,
        context: RunContext,
        job: Job,
        inputs: StepInputs,
        answerer: Answerer,
        rerun_reason: str,
        feedback: str,
    ) -> "OpenStep":
        """Write the brief and start the first attempt. `feedback` is about the stored edits."""
        if job.step.writes:
            # The tool loop drops them later, unless it continues the conversation that made them.
            apply_approved_edits(context, job, drop_unapproved=answerer == CALLER)
            context.approvals.set_pending(())
        draft = write_brief(context, job, inputs, context.latest(job.step.output), feedback)
        cut_notice = f"cut to fit context.budget: {', '.join(draft.cut)}" if draft.cut else ""
        brief = draft.brief
        if answerer == CALLER:
            brief = _with_environment_section(context, brief)
        state = StepState(
            brief=brief,
            answerer=answerer,
            hashes=inputs.hashes,
            input_hashes=inputs.input_hashes,
            open_items=inputs.open_items,
            observations=draft.observations,
            whole_tree=(),
            edits_seen=0,
            detail="; ".join(filter(None, (rerun_reason, cut_notice))),
            cut=draft.cut,
            first_attempt=len(context.work.get().attempts) if job.step.writes else 0,
        )
        StepFolder(context, job).remove()  # an earlier brief's copy of the tree is out of date
        step = cls(context, job, state)
        step._begin_attempt()
        state.edits_seen = len(context.journal)
        if answerer.has_own_tools:
            state.whole_tree = (observe_tree(context, state.edits_seen),)
        return step

    @property
    def observations(self) -> list[Observation]:
        """What the step's tools have read so far."""
        return self._tools.observations

    def call_tool(self, name: str, arguments: Any) -> str:
        arguments_dict = arguments if isinstance(arguments, dict) else {}
        subject = next(filter(None, map(arguments_dict.get, ("text", "path", "command"))), "")
        self._context.emit("tool_called", self.job, redact(f"{name} {subject}")[:200])
        if name == RUN_COMMAND and any(tool.name == name for tool in self.state.brief.tools):
            return self._run_command(arguments)
        result = self._tools.call(name, arguments)
        in_sight = (*self.state.observations, *self.observations[self._first_read_in_sight :])
        instructions, observations = instructions_for_result(
            self._context, self._tools.paths_in_hand, in_sight
        )
        self.observations.extend(observations)
        return result + instructions

    def show_instructions_again(self) -> None:
        """Repeat each folder's instructions, since the results that held them have been dropped."""
        self._first_read_in_sight = len(self.observations)

    def _run_command(self, arguments: Any) -> str:
        """Run a command. It may read any file, so the step then depends on the whole tree."""
        context, state = self._context, self.state
        StepFolder(context, self.job).claim(outlives_process=state.answerer == CALLER)
        if not state.has_run_commands:
            state.has_run_commands = True
            # The edits that a caller has made so far are recorded first, to be undone in the hash.
            self._undo_violations()
            whole_tree = observe_tree(context, state.edits_seen)
            if state.answerer == CALLER:  # only a caller's state is stored between calls
                state.observations += (whole_tree,)
            else:
                self.observations.append(whole_tree)
            self.report_missing_sandbox()
        return self._tools.call(RUN_COMMAND, arguments)

    def report_missing_sandbox(self) -> None:
        problem = missing_sandbox(self._context)
        if problem and (item := f"commands had no sandbox: {problem}") not in self.state.open_items:
            self.state.open_items += (item,)
            self._context.emit("notice", self.job, item)

    def accept(self, answer: object) -> Artifact:
        """Check the payload and store it, or raise `PayloadRejected`."""
        context, state = self._context, self.state
        self._undo_violations()
        self._reject_callers_violations()
        payload = checked_payload(state.brief.schema, answer)
        self._check_citations(payload)
        assign_ids(state.brief.schema, payload)
        artifact = self._build_artifact(payload)
        if self.job.step.writes:
            try:
                artifact = check_attempt(context, self.job, state, artifact)
            except AttemptFailed:
                self._begin_attempt()
                raise
        self._guard.stop_watching()
        StepFolder(context, self.job).remove()
        return context.store.save_artifact(self._with_observations(artifact))

    def abandon_attempt(self, cause: Stop) -> str:
        """End an attempt that gave no answer. Return the limit that was reached, or "" if none."""
        self._undo_violations()
        limit = record_unanswered_attempt(self._context, self.job, self.state, cause)
        self._begin_attempt()
        return limit

    def close_unanswered(self) -> list[str]:
        """Close the step without an answer. Return open items about the state of the files."""
        self._undo_violations()
        self._guard.stop_watching()
        self.state.controls = None
        StepFolder(self._context, self.job).remove()
        changed = self._context.journal.changed_by(self.job.journal_name, self.state.edits_seen)
        remarks = self._context.work.get().remarks if self.job.step.writes else ()
        items = [*remarks, *self._describe_undone()]
        if changed:
            paths = join_first_few(changed)
            items.append(f"{self.job.key} left edits that are not validated: {paths}")
        return [redact(item) for item in items]

    def store_rejected_replies(self, reason: str, replies: list[str]) -> Artifact | None:
        """Store the model's replies under a topic key that no later step reads."""
        if not replies:
            return None
        rejected = self._context.artifact(
            self.job,
            topic_key=f"{self.job.step.output}.rejected",
            payload={
                "reason": reason,
                "replies": [redact(reply[:_MAX_STORED_REPLY]) for reply in replies],
            },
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
            # asdt's tools record their own edits, so any other edit is the user's.
            self._guard.stop_watching()
        state.breaches = ScopeViolations()
        state.attempt_began, state.attempt_edits_seen = time.time(), len(self._context.journal)

    def _undo_violations(self) -> None:
        if self.state.controls is not None:
            self.state.breaches += self._guard.undo_violations(self.state.controls)

    def _reject_callers_violations(self) -> None:
        """Reject the caller's answer if the guard undid edits that the gate will not report.

        In a step that writes, a change to asdt's configuration is rejected here too, because the
        caller's process has already loaded the changed file. The caller may be the user, so it is
        told what was undone.
        """
        state, violations = self.state, self.state.breaches
        if state.answerer != CALLER or not violations.reasons:
            return
        if not self.job.step.writes:
            state.breaches = ScopeViolations()
        elif not violations.include_configuration:
            return
        else:
            self.abandon_attempt(Stop("needs_guidance", "asdt's configuration was changed"))
        raise PayloadRejected(
            f"undone: {violations.describe()}; answer again without those changes"
        )

    def _describe_undone(self) -> list[str]:
        violations = self.state.breaches
        return [f"undone in {self.job.key}: {violations.describe()}"] if violations.reasons else []

    def _with_observations(self, artifact: Artifact) -> Artifact:
        """Add what the step has read, which decides whether the artifact can be reused."""
        state, tool_reads = self.state, tuple(self._tools.observations)
        # A caller that uses asdt's tools is assumed to have read nothing else.
        has_read = any(read.tool != FOLDER_INSTRUCTIONS for read in tool_reads)
        whole_tree = () if has_read and state.answerer == CALLER else state.whole_tree
        if state.answerer == CALLER and whole_tree:
            # The user may save a file between a brief and its answer, so hash the tree again.
            whole_tree = (observe_tree(self._context, state.edits_seen),)
        elif (
            whole_tree
            and state.controls is None
            and not observation_holds(self._context, *whole_tree)
        ):
            reason = f"files changed during {self.job.key}, which may not write"
            stop = Stop("needs_guidance", reason, "check `git status`")
            artifact = with_stops(artifact, (*artifact.provenance.stops, stop))
        observations = (*state.observations, *tool_reads, *whole_tree)
        return evolve(artifact, provenance=evolve(artifact.provenance, observations=observations))

    def _check_citations(self, payload: dict[str, Any]) -> None:
        """Reject false citations the first time. After that, mark them as unverified."""
        citations = false_citations(self._context.tree, payload)
        if citations and not self.state.citations_were_sent_back:
            self.state.citations_were_sent_back = True
            raise CitationsRejected(
                "the payload cites places that do not exist; correct or drop them: "
                + "; ".join(fault for _, fault in citations[:10])
            )
        for citation, _ in citations:
            citation["unverified"] = True

    def _build_artifact(self, payload: dict[str, Any]) -> Artifact:
        state, undone = self.state, []
        stops = list(questions_in(state.brief.schema, payload))
        if not self.job.step.writes:
            undone = [redact(line) for line in self._describe_undone()]
            stops += unmet_done_items(self._context.assignment, payload)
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
                brief_id=state.brief.id,
                hashes=state.hashes,
                inline_skills=self.job.inline_skills,
                declined_by=state.declined_by,
                cut=state.cut,
            ),
        )
        return with_stops(artifact, stops)


def _with_environment_section(context: RunContext, brief: Brief) -> Brief:
    """Tell the caller which variables to set for commands in a worktree.

    A provider's program is started with these variables, but the caller's shell lacks them.
    """
    if not (brief.writes and context.commands.environment):
        return brief
    variables = shlex.join(
        f"{name}={value}" for name, value in context.commands.environment.items()
    )
    advice = (
        "In a shell of your own, start each command with this, or it may use the main checkout's "
        f"code:\nenv {variables}"
    )
    return evolve(
        brief, prompt=f"{brief.prompt}\n\n## Running commands in the worktree\n\n{advice}"
    )
