"""Each step that ended, with what it cost."""

from attrs import frozen

from asdt.contracts.artifacts import Usage
from asdt.contracts.status import TimelineEntry
from asdt.memory.timeline import Timeline
from asdt.report.progress import Piece
from asdt.report.subject import Subject

MAX_MOMENTS = 300


@frozen(kw_only=True)
class Spending:
    moments: list[TimelineEntry]  # the latest, oldest first
    left_out: int
    ran: int
    reused: int
    usage: Usage
    longest: float


def spending_of(subject: Subject, pieces: list[Piece]) -> Spending:
    """A plan's steps are those of its tasks. An inline step is no work of its own."""
    context, every = subject.context, list(subject.moments)
    for change in filter(None, (piece.change for piece in pieces)):
        every += Timeline(context.store, context.id, change).latest()
    moments = sorted((m for m in every if not _is_inline(subject, m)), key=lambda m: m.at)
    outcomes = [moment.outcome for moment in moments]
    return Spending(
        moments=moments[-MAX_MOMENTS:],
        left_out=len(moments[:-MAX_MOMENTS]),
        ran=outcomes.count("ran"),
        reused=outcomes.count("reused"),
        usage=sum((moment.usage for moment in moments), Usage()),
        longest=max((moment.seconds for moment in moments), default=0),
    )


def tokens_in(usage: Usage) -> int:
    return usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{max(seconds, 0):.1f} s"
    return "{} min {} s".format(*divmod(round(seconds), 60))


def _is_inline(subject: Subject, moment: TimelineEntry) -> bool:
    specialist, _, name = moment.step.partition("/")
    step = subject.step(specialist, name)
    return step is not None and step.kind == "inline"
