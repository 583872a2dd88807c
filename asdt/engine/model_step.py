"""A model step, from its brief until a payload is accepted."""

import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import (
    Artifact,
    Observation,
    Provenance,
    Usage,
    artifact_identity,
    describe_missing_input,
)
from asdt.contracts.errors import AttemptFailed, CitationsRejected, PayloadRejected
from asdt.contracts.providers import Brief
from asdt.contracts.specialists import Tier
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.advice.answers import MAX_SEND_BACKS, advice_open_items, complete_advice
from asdt.engine.advice.claims import Experiments, has_experiments
from asdt.engine.briefs.brief import StepInputs, payload_schema, write_brief
from asdt.engine.briefs.instruction_files import FOLDER_INSTRUCTIONS, instructions_for_result
from asdt.engine.context import RunContext
from asdt.engine.drafts import (
    completed_payload,
    has_nothing_to_work_on,
    skipped_payload,
    source_keys,
)
from asdt.engine.edits.attempts import check_attempt, record_unanswered_attempt
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.held_edits import apply_approved_edits
from asdt.engine.joined_answers import split_answer, store_answer
from asdt.engine.payloads import (
    mark_false_citations,
    questions_in,
    unmet_done_items,
)
from asdt.engine.results import StepOutput, finished_step
from asdt.engine.reuse import observation_holds, observe_tree
from asdt.engine.sandboxes import StepFolder, missing_sandbox
from asdt.engine.schedule import Job
from asdt.engine.step_state import CALLER, Answerer, JoinedStep, ScopeViolations, StepState
from asdt.engine.stop_storage import with_stops
from asdt.engine.tools.commands import RUN_COMMAND
from asdt.engine.tools.toolbox import Toolbox
from asdt.files.access import redact

_MAX_STORED_REPLY = 100_000  # characters


class OpenStep:
    """A step whose brief waits for an answer, from a provider or from the caller.

    The answer may also be for the steps in `state.joined`, which are among `job.joined`.
    """

    def __init__(self, context: RunContext, job: Job, state: StepState) -> None:
        self.job = job
        self.state = state
        self._tools = Toolbox(context, job, state.brief.tools)
        self._context = context
        self._guard = Guard(context, job)
        self._first_read_in_sight = 0
        self.later_outputs: list[tuple[Job, StepOutput]] = []  # of the joined steps, once accepted

    @classmethod
    def begin(
        cls,
        context: RunContext,
        steps: Sequence[StepInputs],
        answerer_for: Callable[[Tier], Answerer],
        rerun_reason: str,
        feedback: str,
    ) -> "OpenStep":
        """Write the brief and start the first attempt. `feedback` is about the stored edits."""
        inputs, job = steps[0], steps[0].job
        own_answerer = answerer_for(job.step.tier)
        if job.step.writes:
            # The tool loop drops them later, unless it continues the conversation that made them.
            apply_approved_edits(context, job, drop_unapproved=own_answerer == CALLER)
            context.approvals.set_pending(())
        draft = write_brief(context, steps, feedback)
        cut_notice = f"cut to fit context.budget: {', '.join(draft.cut)}" if draft.cut else ""
        brief, answerer = draft.brief, answerer_for(draft.brief.tier)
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
            short_prompt=draft.short_prompt if answerer == CALLER else "",
            first_attempt=len(context.work.get().attempts) if job.step.writes else 0,
            own_model=own_answerer.model,
            joined=tuple(
                JoinedStep(
                    key=later.job.key,
                    hashes=later.hashes,
                    input_hashes=later.input_hashes,
                    own_model=answerer_for(later.job.step.tier).model,
                )
                for later in steps[1:]
            ),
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
            self._before_command()
            return self._tools.call(RUN_COMMAND, arguments)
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

    def _before_command(self) -> None:
        """Prepare for a command. It may read any file, so the step depends on the whole tree."""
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
        (_, artifact), *later = self._build_artifacts(answer)
        if self.job.step.writes:
            try:
                artifact = check_attempt(context, self.job, state, artifact)
            except AttemptFailed:
                self._begin_attempt()
                raise
        self._guard.stop_watching()
        StepFolder(context, self.job).remove()
        artifact = self._with_observations(artifact)
        later = [] if artifact.provenance.stops else later
        first, *rest = store_answer(context, artifact, [other for _, other in later])
        self.later_outputs = [
            (job, finished_step(job, "ran", stored))
            for (job, _), stored in zip(later, rest, strict=True)
        ]
        return first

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

    def _build_artifacts(self, answer: object) -> list[tuple[Job, Artifact]]:
        """Return an unsaved artifact for each step that the answer settles, in order."""
        context, state = self._context, self.state
        parts = split_answer(state.brief.steps or [state.brief.step], answer)
        built: list[tuple[Job, Artifact]] = []
        faults: dict[str, str] = {}  # by topic key
        citations: list[str] = []
        corrections: list[str] = []
        for job, step in self._steps():
            made = {artifact.topic_key: artifact for _, artifact in built}
            identities = {k: artifact_identity(made[k]) for k in step.input_hashes if k in made}
            input_hashes = step.input_hashes | identities
            if faults.keys() & source_keys(job.step):
                continue
            inputs = _source_payloads(context, job, made)
            if built and has_nothing_to_work_on(job.step, inputs, job.missing_inputs(input_hashes)):
                built.append((job, skipped_artifact(context, job, step.hashes, input_hashes)))
                continue
            if job.step.name not in parts:
                break
            place = f"under `{job.step.name}`, " if state.brief.steps[1:] else ""
            schema = payload_schema(context, job)
            try:
                payload = completed_payload(job.step, schema, inputs, parts[job.step.name])
            except PayloadRejected as error:
                faults[job.step.output] = f"{place}{error}"
                continue
            citations += (place + fault for fault in mark_false_citations(context.tree, payload))
            if job.step.role and not faults:
                corrections += self._complete_advice(job, payload, made)
            answered = evolve(step, input_hashes=input_hashes)
            built.append((job, self._build_artifact(job, answered, payload)))
            if built[-1][1].provenance.stops:
                break
        if faults:
            raise PayloadRejected("\n".join(faults.values()))
        self._send_back(citations, corrections)
        return built

    def _complete_advice(
        self, job: Job, payload: dict[str, Any], made: Mapping[str, Artifact]
    ) -> list[str]:
        if has_experiments(payload) and self._context.is_trusted():
            self._before_command()
        folder = StepFolder(self._context, self.job).path / "experiment"
        experiments = Experiments(folder, self.state.experiments)
        return complete_advice(self._context, job, payload, made, experiments)

    def _send_back(self, citations: list[str], corrections: list[str]) -> None:
        """Reject these faults, unless that has been done already. They then stay marked."""
        state, reasons = self.state, []
        if citations and not state.citations_were_sent_back:
            state.citations_were_sent_back = True
            reasons.append(
                "the payload cites places that do not exist; correct or drop them: "
                + "; ".join(citations[:10])
            )
        if corrections and state.advice_send_backs < MAX_SEND_BACKS:
            state.advice_send_backs += 1
            reasons += ["correct these, and answer again:", *corrections]
        if reasons:
            raise CitationsRejected("\n".join(reasons))

    def _steps(self) -> list[tuple[Job, JoinedStep]]:
        state, jobs = self.state, {job.key: job for job in self.job.joined}
        first = JoinedStep(
            key=self.job.key,
            hashes=state.hashes,
            input_hashes=state.input_hashes,
            own_model=state.own_model,
        )
        return [(self.job, first), *((jobs[step.key], step) for step in state.joined)]

    def _build_artifact(self, job: Job, step: JoinedStep, payload: dict[str, Any]) -> Artifact:
        state, is_first = self.state, job is self.job
        stops = list(questions_in(job.step.schema, payload))
        missing = map(describe_missing_input, job.missing_inputs(step.input_hashes))
        open_items = [*(state.open_items if is_first else missing)]
        open_items += advice_open_items(self._context, job, payload)
        if not job.step.writes:
            stops += unmet_done_items(self._context.assignment, payload)
        if is_first and not job.step.writes:
            open_items += map(redact, self._describe_undone())
            if lost := join_first_few(state.breaches.lost):
                stops.append(Stop("needs_guidance", f"could not be put back: {lost}"))
        artifact = self._context.artifact(
            job,
            payload=payload,
            kind="decision" if job.step.recall and not stops else "work",
            open_items=open_items,
            model=state.answerer.model,
            usage=state.usage if is_first else Usage(),
            input_hashes=step.input_hashes,
            provenance=Provenance(
                brief_id=state.brief.id,
                hashes=step.hashes,
                inline_skills=job.inline_skills,
                declined_by=state.declined_by,
                own_model=step.own_model,
                cut=state.cut,
            ),
        )
        return with_stops(artifact, stops)


def skipped_artifact(
    context: RunContext, job: Job, hashes: dict[str, str], input_hashes: dict[str, str | None]
) -> Artifact:
    """Return the unsaved artifact of a step that has nothing to work on."""
    return context.artifact(
        job,
        payload=skipped_payload(job.step),
        open_items=list(map(describe_missing_input, job.missing_inputs(input_hashes))),
        input_hashes=input_hashes,
        provenance=Provenance(hashes=hashes, inline_skills=job.inline_skills, is_skipped=True),
    )


def _source_payloads(
    context: RunContext, job: Job, made: Mapping[str, Artifact]
) -> dict[str, dict[str, Any]]:
    """Return the inputs that a step carries from or is skipped by. `made` is not stored yet."""
    artifacts = {key: made.get(key) or context.input(job, key) for key in source_keys(job.step)}
    return {key: artifact.payload for key, artifact in artifacts.items() if artifact}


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
