"""Stores each turn as it ends, so that an interrupted step continues from its last turn."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from attrs import evolve, frozen

from asdt.contracts.artifacts import Observation
from asdt.contracts.providers import Reply, Turn
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.conversation.transcript import (
    Opening,
    StepTranscript,
    as_past_turn,
    describe_reply,
    masked,
)
from asdt.engine.model_step import OpenStep
from asdt.engine.reuse import WHOLE_TREE, describe_change, observe_again
from asdt.files.snapshots import split_state
from asdt.store.codec import iter_strings
from asdt.store.records import Records, save_together


@frozen(kw_only=True)
class SavedTurn:
    """One turn, with the state of the step after it."""

    number: int
    brief_id: str
    setup: str  # `ModelCalls.setup`, or empty if the turn cannot be sent as it was
    opening: Opening | None  # in the first record only
    turn: Turn
    observations: tuple[Observation, ...]  # those that are new since the last record
    files: dict[str, str | None]  # each file that the step has changed or holds, with its id
    first_edit: int  # where the step's edits start in the journal
    edits_seen: int


class SavedTurns:
    """The stored turns of one open step. They stay in this clone, until the step has its answer."""

    def __init__(self, context: RunContext, step: OpenStep) -> None:
        self._context = context
        self._step = step
        self._records = Records(context.store, context.project_id, "turn", SavedTurn)
        self._prefix = f"{context.change.name}\n{step.job.journal_name}\n"
        self._count = 0
        self._opening: Opening | None = None  # of the conversation that is stored
        self._observations_saved = 0

    def resume(self, setup: str) -> StepTranscript | None:
        """Return the stored conversation, if it is for this brief and these edits."""
        context, step = self._context, self._step
        saved = sorted(self._records.recent(prefix=self._prefix), key=lambda record: record.number)
        self._count = len(saved)
        if not saved or not saved[0].opening or step.job.is_fresh:
            return None
        last = saved[-1]
        if last.brief_id != step.state.brief.id or last.edits_seen > len(context.journal):
            return None
        step.state.edits_seen = step.state.attempt_edits_seen = last.first_edit
        transcript = StepTranscript(saved[0].opening, [record.turn for record in saved])
        changes = self._restore_observations(saved) + self._describe_changed_files(last)
        step.show_instructions_again()  # the results that held them may have been dropped
        if any(read.tool == WHOLE_TREE for read in step.observations):  # it has run commands
            step.report_missing_sandbox()
            lost = "/tmp" if step.job.step.writes else "/tmp and the throwaway copy"
            changes.insert(0, f"what your commands wrote in {lost} is gone")
        if changes:
            notice = (
                f"The step was interrupted here. Since then: {join_first_few(changes, '; ')}. Read "
                "again whatever that affects."
            )
            turn = transcript.turns[-1]
            transcript.turns[-1] = evolve(turn, feedback=f"{turn.feedback}\n{notice}".strip())
        if any(record.setup != setup for record in saved):
            transcript.opening = evolve(transcript.opening, brief=step.state.brief.prompt)
            return transcript.restarted()
        if not changes:
            self._opening = transcript.opening
            self._observations_saved = len(step.observations)
        return transcript

    def save(self, transcript: StepTranscript, setup: str) -> None:
        """Store the latest turn. A restarted conversation replaces all that is stored."""
        saves: list[Callable[[], object]] = []
        if transcript.opening is not self._opening:
            saves += [partial(self._records.forget_all, self._prefix)] if self._count else []
            self._count = self._observations_saved = 0
        for turn in transcript.turns[self._count :]:
            record = self._record(transcript.opening, turn, setup)
            saves.append(partial(self._records.put, f"{self._prefix}{self._count}", record))
            self._count, self._observations_saved = self._count + 1, len(self._step.observations)
        save_together(self._context.store, *saves)
        self._opening = transcript.opening

    def forget(self) -> None:
        if self._count:
            save_together(self._context.store, partial(self._records.forget_all, self._prefix))
        self._count, self._opening = 0, None

    def _record(self, opening: Opening, turn: Turn, setup: str) -> SavedTurn:
        stored_turn = _storable(turn)
        return SavedTurn(
            number=self._count,
            brief_id=self._step.state.brief.id,
            setup=setup if stored_turn is turn else "",
            opening=None if self._count else opening,
            turn=stored_turn,
            observations=tuple(self._step.observations[self._observations_saved :]),
            files=self._files(),
            first_edit=self._step.state.edits_seen,
            edits_seen=len(self._context.journal),
        )

    def _files(self) -> dict[str, str | None]:
        context, job = self._context, self._step.job
        if not job.step.writes:
            return {}
        held = {path: split_state(edit.after)[1] for path, edit in context.work.get().held.items()}
        return context.journal.changed_by(job.journal_name) | held

    def _restore_observations(self, saved: Sequence[SavedTurn]) -> list[str]:
        """Give the step back its reads. Return what has changed, which the model is then told."""
        changes = []
        for earlier in (observation for record in saved for observation in record.observations):
            now = observe_again(self._context, earlier)
            self._step.observations.append(now)
            changes += [describe_change(self._context, earlier)] if now != earlier else []
        return list(dict.fromkeys(changes))

    def _describe_changed_files(self, last: SavedTurn) -> list[str]:
        paths = {path for path, _ in self._files().items() ^ last.files.items()}
        return [f"{path} is not as you left it" for path in sorted(paths)]


def _storable(turn: Turn) -> Turn:
    """Return the turn itself if it is JSON without secrets, or else a copy that is only text."""
    reply = turn.reply
    with suppress(TypeError, ValueError, RecursionError):
        arguments = [call.arguments for call in reply.tool_calls]
        json.dumps([reply.native, arguments], allow_nan=False, ensure_ascii=False).encode()
        texts = {describe_reply(reply), *iter_strings([reply.native, arguments])}
        if all(masked(text) == text for text in texts):
            return turn
    past = as_past_turn(turn)  # a result may quote the arguments
    return Turn(reply=Reply(text=past.action, usage=reply.usage), feedback=past.result)
