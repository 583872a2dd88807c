"""Answers an open step with a provider. Every provider goes through this one bounded loop."""

import time
from collections import deque
from collections.abc import Callable, Sequence

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Usage
from asdt.contracts.errors import (
    AttemptFailed,
    Cancelled,
    CitationsRejected,
    PayloadRejected,
    ProviderError,
    ProviderTimeout,
    ToolRefused,
)
from asdt.contracts.providers import (
    SUBMIT_TOOL,
    Provider,
    Reply,
    ToolCall,
    ToolResult,
    Turn,
)
from asdt.contracts.runs import Status, StepOutcome
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.briefs.prompt import schema_outline
from asdt.engine.context import RunContext
from asdt.engine.conversation.model_calls import ModelCalls
from asdt.engine.conversation.provider_call import masked_arguments
from asdt.engine.conversation.saved_turns import SavedTurns
from asdt.engine.conversation.transcript import (
    CHARACTERS_PER_CODE_TOKEN,
    describe_calls,
    describe_reply,
    masked,
)
from asdt.engine.edits.held_edits import apply_approved_edits
from asdt.engine.model_step import OpenStep
from asdt.engine.replies import read_blocked_signal
from asdt.engine.results import StepOutput, finished_step, record_step_status, unfinished_step
from asdt.engine.text_calls import calls_in_text
from asdt.files.access import redact
from asdt.system.cancellation import why_cancelled
from asdt.system.tracing import tool_span

_MAX_TURN_OUTPUT = 80_000  # characters of tool results
_MAX_KEPT_REPLIES = 40  # for the user to read, if the step gives no answer
_MAX_REFUSAL = 300
_CUT_OFF = "your reply was cut off, so none of it was used; send less at a time"
_ANSWER_FEWER_STEPS = ". You may answer only the first steps: the rest are then asked for next."
_CUT_OFF_ADVICE = (
    "raise provider.max_tokens, or set provider.context_window to the model's own if that is less"
)
_REPEATED = (
    "you repeated an earlier call, with the same result; try something else, or call "
    f"`{SUBMIT_TOOL}`"
)


class ToolLoop:
    """Asks the model and runs its tool calls, until an answer is accepted or a limit is reached."""

    def __init__(self, context: RunContext, step: OpenStep, provider: Provider) -> None:
        self._context = context
        self._step = step
        self._model = ModelCalls(context, step, provider)
        self._saved = SavedTurns(context, step)
        self._turns_taken = 0  # in this attempt
        self._gate_failed = False  # in this turn
        self._reply_texts: deque[str] = deque(maxlen=_MAX_KEPT_REPLIES)
        self._failures: list[str] = []  # why each of the latest replies in a row was unusable
        self._calls_made: set[str] = set()
        self._accepted: Artifact | None = None

    def run(self) -> StepOutput:
        try:
            output = self._resume()
            while not output:
                output = self._take_turn()
        except Cancelled:
            self._report_cancellation(self._step.close_unanswered())
            self._record_interruption()
            raise
        except BaseException as error:
            self._step.close_unanswered()  # undo edits outside the scope, even after Ctrl-C
            if isinstance(error, KeyboardInterrupt):
                self._record_interruption()
            raise
        if self._accepted:
            self._saved.forget()
        return output

    def _report_cancellation(self, open_items: Sequence[str]) -> None:
        """End the step for its observers, with what it has spent. Its turns stay stored."""
        job, stop = self._step.job, why_cancelled(self._context.commands.cancelled)
        result = unfinished_step(job, "skipped", "blocked", stop).result
        result = evolve(result, usage=self._step.state.usage, open_items=tuple(open_items))
        self._context.emit("step_ended", job, result.detail, result)

    def _record_interruption(self) -> None:
        """Add what the step has spent to its change's cost."""
        if (state := self._step.state).usage.calls:
            result = finished_step(
                self._step.job, "skipped", None, "interrupted", state.usage
            ).result
            record_step_status(self._context, result, time.time() - state.attempt_began, None, ())

    def _resume(self) -> StepOutput | None:
        """Take up what an earlier process left: its turns, and an answer that was not validated."""
        state, job = self._step.state, self._step.job
        if transcript := self._saved.resume(self._model.setup):
            self._model.resume(transcript)
            self._context.emit("notice", job, "continuing from its last turn")
        stored_reply = self._context.work.get().reply if job.step.writes else None
        if stored_reply and stored_reply.brief_id == state.brief.id:
            state.usage = stored_reply.usage  # for the artifact: this run has not spent it
            self._model.restart(
                self._submit(ToolCall(name=SUBMIT_TOOL, arguments=stored_reply.payload)).text
            )
            state.usage = Usage()
        elif job.step.writes and not transcript:
            apply_approved_edits(self._context, job, drop_unapproved=True)
        return finished_step(job, "ran", self._accepted, state.detail) if self._accepted else None

    def _take_turn(self) -> StepOutput | None:
        """Get one reply and respond to it. Return None if the step needs another turn."""
        context, limits = self._context, self._context.settings.execution
        context.commands.raise_if_cancelled()
        if (turns_left := limits.max_turns - self._turns_taken) <= 0:
            advice = "narrow the request, or raise execution.max_turns"
            stop = Stop("budget", f"no answer in {limits.max_turns} turns", advice)
            # So many turns with no edit would most likely be paid for again, to the same end.
            has_edited = len(context.journal) > self._step.state.attempt_edits_seen
            return self._abandon_attempt(stop) if has_edited else self._give_up("blocked", stop)
        if budget_stop := context.budget.take_call():
            return self._give_up("blocked", budget_stop, "skipped")
        try:
            reply = self._model.next_reply()
        except ProviderError as error:
            if isinstance(error, ProviderTimeout) and self._model.is_timed:
                return self._abandon_attempt(Stop("budget", str(error)))
            return self._give_up("failed", Stop("error", str(error)))
        self._turns_taken += 1
        self._reply_texts.append(masked(describe_reply(reply)))
        if reply.stop == "refused":
            return self._after_refusal(reply)
        if context.assignment and (reason := read_blocked_signal(reply.text)):
            self._saved.forget()
            return self._give_up("blocked", Stop("question", f"blocked: {reason}"), "ran")
        turn = self._respond(reply, is_nearly_out_of_turns=1 < turns_left <= 3)
        return self._finish_turn(turn)

    def _finish_turn(self, turn: Turn) -> StepOutput | None:
        state = self._step.state
        if self._accepted:
            return finished_step(self._step.job, "ran", self._accepted, state.detail, state.usage)
        if len(self._failures) >= self._context.settings.execution.max_consecutive_failures:
            reason = f"{len(self._failures)} unusable replies in a row ({self._failures[-1]})"
            if turn.reply.stop == "cut_off":  # the work so far is sound, so its turns are kept
                return self._give_up("failed", Stop("error", reason, _CUT_OFF_ADVICE))
            return self._fail_conversation(reason, "run it again, or try a stronger model")
        self._model.transcript.turns.append(turn)
        if not state.answerer.has_own_tools:  # an agent's progress is in the files
            self._saved.save(self._model.transcript, self._model.setup)
        if self._gate_failed and self._context.assignment:
            self._turns_taken = 0  # each attempt gets `max_turns` turns
        self._gate_failed = False
        return None

    def _after_refusal(self, reply: Reply) -> StepOutput | None:
        details = " ".join(redact(reply.text).split())[:_MAX_REFUSAL] or "it gave no reason"
        if self._model.switch_model(details):
            return None
        return self._fail_conversation(
            f"the model declined ({details})",
            "reword the request, or name another model in provider.strong_model",
        )

    def _abandon_attempt(self, stop: Stop) -> StepOutput | None:
        """End an attempt that is out of turns or time. Retry only an assignment's writing step."""
        if not (self._context.assignment and self._step.job.step.writes):
            return self._give_up("blocked", stop)
        self._context.emit("rejected", self._step.job, stop.text)
        if limit := self._step.abandon_attempt(stop):
            return self._give_up("blocked", Stop(stop.kind, stop.text, limit))
        self._turns_taken = 0
        self._model.restart(f"It was cut short ({stop.text}). Its edits in scope are still there.")
        return None

    def _respond(self, reply: Reply, *, is_nearly_out_of_turns: bool) -> Turn:
        """Run the reply's tool calls, and return the turn with their results or with feedback."""
        if reply.stop == "cut_off":
            advice = _ANSWER_FEWER_STEPS if self._step.state.brief.steps[1:] else ""
            return Turn(reply=reply, feedback=self._record_failure(_CUT_OFF) + advice)
        feedback = ["You are nearly out of turns: submit now."] if is_nearly_out_of_turns else []
        if not (reply.tool_calls or reply.text.strip() or self._step.state.answerer.has_own_tools):
            reason = self._record_failure("the reply is empty")
            return Turn(reply=reply, feedback=f"{reason}. {self._model.tool_instructions}")
        calls = reply.tool_calls or calls_in_text(reply.text, self._step.state.brief)
        failures_before = len(self._failures)
        missed = self._calls_left_in_text(reply)
        results = self._run_calls(calls, may_submit=not missed)
        if len(self._failures) == failures_before and not self._accepted:
            if self._is_repeat(calls, results) and not self._gate_failed:
                feedback.append(self._record_failure(_REPEATED))
            elif not all(result.is_error for result in results):
                self._failures.clear()
        if reply.tool_calls:
            return Turn(reply=reply, results=tuple(results), feedback="\n".join(feedback + missed))
        return Turn(reply=reply, feedback="\n".join([*(r.text for r in results), *feedback]))

    def _calls_left_in_text(self, reply: Reply) -> list[str]:
        """Report calls that the server's parser missed. Some servers also echo those it found."""
        if not (reply.text and reply.tool_calls):
            return []
        names = dict.fromkeys(
            call.name
            for call in calls_in_text(reply.text, self._step.state.brief)
            if call.name != SUBMIT_TOOL
            and not any(_is_echo(call, made) for made in reply.tool_calls)
        )
        return [f"`{name}` in your text was not run; make it a real call." for name in names]

    def _run_calls(self, calls: Sequence[ToolCall], *, may_submit: bool) -> list[ToolResult]:
        results: list[ToolResult] = []
        max_output = min(_MAX_TURN_OUTPUT, self._model.window * CHARACTERS_PER_CODE_TOKEN // 5)
        # An answer describes the edits in the same reply, so submit it last, and only if they work.
        for call in sorted(calls, key=lambda call: call.name == SUBMIT_TOOL):
            output_size = sum(len(result.text) for result in results)
            if call.name != SUBMIT_TOOL and output_size > max_output:
                results.append(_refusal(call, "not run: this turn has returned enough already"))
            elif call.name != SUBMIT_TOOL:
                results.append(self._traced(self._use_tool, call))
            elif self._accepted or not may_submit or any(result.is_error for result in results):
                results.append(_refusal(call, "not submitted, since another call here failed"))
            else:
                results.append(self._traced(self._submit, call))
        return results

    def _traced(self, run: Callable[[ToolCall], ToolResult], call: ToolCall) -> ToolResult:
        names = (SUBMIT_TOOL, *(tool.name for tool in self._step.state.brief.tools))
        with tool_span(call.name if call.name in names else "unknown", call.id) as traced:
            traced.set_content("gen_ai.tool.call.arguments", lambda: masked_arguments(call))
            result = run(call)
            traced.set_content("gen_ai.tool.call.result", lambda: redact(result.text))
            if result.is_error:
                traced.fail("refused")
        return result

    def _use_tool(self, call: ToolCall) -> ToolResult:
        try:
            return ToolResult(call_id=call.id, text=self._step.call_tool(call.name, call.arguments))
        except ToolRefused as error:
            return _refusal(call, str(error))

    def _submit(self, call: ToolCall) -> ToolResult:
        try:
            self._accepted = self._step.accept(call.arguments)
        except (CitationsRejected, AttemptFailed) as error:  # these have their own limits
            if isinstance(error, AttemptFailed):
                self._gate_failed = True
                self._failures.clear()
            self._context.emit("rejected", self._step.job, str(error).partition("\n")[0])
            return _refusal(call, str(error))
        except PayloadRejected as error:
            shape = schema_outline(self._step.state.brief.schema)
            return _refusal(
                call, f"{self._record_failure(str(error))}\nThe whole answer's shape: {shape}"
            )
        return ToolResult(call_id=call.id, text="Accepted.")

    def _record_failure(self, reason: str) -> str:
        """Count an unusable reply, and return the reason."""
        self._failures.append(reason)
        self._context.emit("rejected", self._step.job, reason)
        return reason

    def _is_repeat(self, calls: Sequence[ToolCall], results: Sequence[ToolResult]) -> bool:
        """Return whether these calls gave these results before, with no edit since.

        Small models can repeat a call forever.
        """
        # After a restart, earlier results are out of sight and may well be needed again.
        state = len(self._model.transcript.opening.text), len(self._context.journal)
        key = digest([describe_calls(calls), [r.text for r in results], state])
        is_repeat = key in self._calls_made
        self._calls_made.add(key)
        return is_repeat

    def _fail_conversation(self, reason: str, advice: str) -> StepOutput:
        """Fail the step, and drop its conversation, which would only go the same way again."""
        self._saved.forget()
        return self._give_up("failed", Stop("error", reason, advice))

    def _give_up(self, status: Status, stop: Stop, outcome: StepOutcome = "failed") -> StepOutput:
        job, items = self._step.job, self._step.close_unanswered()
        missing = job.missing_inputs(self._step.state.input_hashes)
        rejected = self._step.store_rejected_replies(stop.text, list(self._reply_texts))
        return unfinished_step(job, outcome, status, stop, missing, items, rejected)


def _is_echo(written: ToolCall, made: ToolCall) -> bool:
    """Compare only the text arguments, since some forms write every value as text."""
    if not (isinstance(written.arguments, dict) and isinstance(made.arguments, dict)):
        return written.name == made.name
    return written.name == made.name and all(
        str(written.arguments.get(key)).split() == value.split()
        for key, value in made.arguments.items()
        if isinstance(value, str)
    )


def _refusal(call: ToolCall, reason: str) -> ToolResult:
    return ToolResult(call_id=call.id, text=f"Error: {reason}", is_error=True)
