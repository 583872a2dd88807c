"""Shortens a conversation: first by dropping old tool output, and then by summarising."""

from collections.abc import Callable, Sequence

from attrs import evolve

from asdt.engine.briefs.prompt import Section
from asdt.engine.conversation.transcript import Opening, PastTurn

# What is kept of an old turn, in characters. A command's last lines say how it ended.
_OLD_ACTION = 600
_OLD_RESULT = 240

_SUMMARY_REQUEST = (
    "Do not continue the work now. The record below is about to be removed to make room, and you "
    "will go on from the brief and your own notes. Write those notes, in at most {limit:,} "
    "characters: what you have found out, with file names and lines; what you have changed; what "
    "you tried that failed, and why; and what is left to do."
)


def compact(opening: Opening, room: int, summarise: Callable[[str], str]) -> Opening:
    """Fit the opening's summary and history into `room` characters.

    `summarise` gives a prompt to the model, and returns its notes, or "" if it gave none.
    """
    recent = _latest(opening.history, room // 2)
    old = [_shortened(turn) for turn in opening.history[: len(opening.history) - len(recent)]]
    if len(opening.summary) + _size(old) + _size(recent) <= room:
        return evolve(opening, history=(*old, *recent))
    limit = room // 4
    # The request for a summary has to fit the window too.
    shown = "\n\n".join([opening.summary, *(turn.text for turn in _latest(old, room))]).strip()
    record = Section(title="The record", text=shown, tag="history").render()
    notes = summarise(f"{opening.brief}\n\n{_SUMMARY_REQUEST.format(limit=limit)}\n\n{record}")
    if notes:
        return evolve(opening, summary=_clip(f"Your notes: {notes}", limit), history=tuple(recent))
    summary = _clip(opening.summary or "[The earliest turns are left out.]", limit)
    return evolve(opening, summary=summary, history=(*_latest(old, limit), *recent))


def _latest(turns: Sequence[PastTurn], room: int) -> list[PastTurn]:
    """Return the last turns that fit. The very last is clipped to fit, since it awaits a reply."""
    kept: list[PastTurn] = []
    for turn in reversed(turns):
        if len(turn.text) > room:
            action = _clip(turn.action, room // 3)
            kept = kept or [PastTurn(action, _clip(turn.result, room - len(action)))]
            break
        kept.append(turn)
        room -= len(turn.text)
    return kept[::-1]


def _shortened(turn: PastTurn) -> PastTurn:
    return PastTurn(_clip(turn.action, _OLD_ACTION), _clip(turn.result, _OLD_RESULT))


def _clip(text: str, limit: int) -> str:
    marker = "\n[... left out ...]\n"
    half = max(limit - len(marker), 2) // 2
    return text if len(text) <= limit else text[:half] + marker + text[-half:]


def _size(turns: Sequence[PastTurn]) -> int:
    return sum(len(turn.text) for turn in turns)
