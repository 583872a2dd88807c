"""Chooses the lessons that bear on a piece of work, and words them."""

import posixpath
from collections.abc import Callable, Collection, Iterable
from textwrap import indent

from attrs import frozen

from asdt.contracts.lessons import Lesson
from asdt.memory.words import stems

_LEAST_CONFIDENCE = 0.25
_ENOUGH = 3
_SHARES_OF_WORDS = (0.12, 0.25, 0.45)  # a point for each that is reached
_MOST_OF_A_KIND = {"gotcha": 3, "insight": 2, "pattern": 3}  # in the order that they are shown


@frozen(kw_only=True)
class WorkFocus:
    """What a piece of work is about."""

    words: set[str]  # as stems
    is_named: Callable[[str], bool]  # a file that it names, or has edited
    likely: Collection[str]
    may_change: Callable[[str], bool]
    has_scope: bool


def relevant_lessons(lessons: Iterable[Lesson], focus: WorkFocus) -> list[Lesson]:
    trusted = (lesson for lesson in lessons if lesson.confidence >= _LEAST_CONFIDENCE)
    scored = [(points, each) for each in trusted if (points := _points(each, focus)) >= _ENOUGH]
    scored.sort(key=lambda pair: -pair[0] * pair[1].confidence)
    return [
        lesson
        for kind, most in _MOST_OF_A_KIND.items()
        for lesson in [each for _, each in scored if each.kind == kind][:most]
    ]


def describe_lesson(lesson: Lesson) -> str:
    details = [f"Mend: {lesson.mend}" if lesson.mend else "", lesson.diff]
    details += [f"{each.path}:{each.line}: {each.text}" for each in lesson.examples]
    lines = [f"{lesson.kind.title()}: {lesson.statement}"]
    return "\n".join([*lines, *(indent(text, "  ") for text in details if text)])


def _points(lesson: Lesson, focus: WorkFocus) -> int:
    """A named file or the same subject is enough. Weaker signs count only together."""
    files = [path for path in lesson.files if focus.may_change(path)]
    if lesson.kind == "pattern":
        return _pattern_points(lesson, focus)
    place = 3 if any(map(focus.is_named, files)) else 2 if {*files} & {*focus.likely} else 0
    scope = 1 if files and focus.has_scope else -1 if lesson.files and not files else 0
    return place + scope + _word_points(stems(lesson.subject), focus.words)


def _pattern_points(pattern: Lesson, focus: WorkFocus) -> int:
    """It speaks for its folder's files of one kind, and not only for those that show it."""
    if any(map(focus.is_named, pattern.files)):
        return _ENOUGH + 1
    near = {_area(path) for path in focus.likely if focus.may_change(path)}
    is_in_scope = focus.has_scope and any(map(focus.may_change, pattern.files))
    is_near = _area(pattern.files[0]) in near or (is_in_scope and not near)
    return _ENOUGH if is_near else 0


def _area(path: str) -> tuple[str, str]:
    return posixpath.dirname(path), posixpath.splitext(path)[1]


def _word_points(theirs: set[str], ours: set[str]) -> int:
    # As a share of both texts, since a long one has any few words by chance.
    shared = len(theirs & ours)
    share = 2 * shared / (len(theirs) + len(ours) or 1)
    points = sum(share >= level for level in _SHARES_OF_WORDS)
    return points if shared > 1 else min(points, 1)
