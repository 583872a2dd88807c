"""Lessons: what earlier work has taught, for later briefs."""

from typing import Literal

from attrs import field, frozen

from asdt.contracts.artifacts import now

LessonKind = Literal["gotcha", "insight", "pattern"]

_STARTING_CONFIDENCE = {"gotcha": 0.6, "pattern": 0.6, "insight": 0.5}
_STARTING_WEIGHT = 2  # the starting confidence counts as this many outcomes


@frozen(kw_only=True)
class LessonExample:
    path: str
    line: int
    text: str


@frozen(kw_only=True)
class Lesson:
    id: str  # the same whenever the same thing is learned
    kind: LessonKind
    statement: str
    mend: str = ""  # how it was fixed
    diff: str = ""  # the lines that the fix changed
    examples: tuple[LessonExample, ...] = ()
    files: tuple[str, ...] = ()
    subject: str = ""  # what the work was about
    changes: tuple[str, ...] = ()  # those it was learned from; none for a pattern
    # For each change that was shown the lesson, whether the change succeeded.
    outcomes: dict[str, bool] = field(factory=dict)
    learned_at: str = field(factory=now)

    @property
    def confidence(self) -> float:
        start = _STARTING_CONFIDENCE[self.kind] * _STARTING_WEIGHT
        successes = sum(self.outcomes.values())
        return round((start + successes) / (_STARTING_WEIGHT + len(self.outcomes)), 2)
