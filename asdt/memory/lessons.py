"""Stores the lessons learned from earlier changes, and picks those relevant to new work."""

import builtins
import posixpath
from collections.abc import Callable, Collection, Iterable
from textwrap import indent

from attrs import evolve, frozen

from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.lessons import Lesson
from asdt.contracts.stores import Store
from asdt.store.records import Records
from asdt.store.search_words import stems

_MAX_CHANGES = 20  # a lesson keeps only its latest changes, so its confidence stays current
_MAX_FILES = 12

_MIN_CONFIDENCE = 0.25
_MIN_POINTS = 3
_WORD_OVERLAP_LEVELS = (0.12, 0.25, 0.45)  # one point for each level that is reached
_MAX_PER_KIND = {"gotcha": 3, "insight": 2, "pattern": 3}  # in the order that they are shown


@frozen(kw_only=True)
class _LessonIds:
    """The ids of the lessons that one change produced, and of those shown in its briefs."""

    taught: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()


@frozen
class _Dismissal:
    """Stored under the id of a pattern that the user removed, so that it is not learned again."""


class Lessons:
    """`team.lessons`: the project's lessons."""

    def __init__(self, store: Store, project: str) -> None:
        self._records = Records(store, project, "lesson", Lesson)
        self._dismissals = Records(store, project, "dismissal", _Dismissal)

    def list(self, *, kind: str | None = None) -> builtins.list[Lesson]:
        """Return the lessons, those with the highest confidence first."""
        lessons = [lesson for lesson in self._records.recent() if kind in (None, lesson.kind)]
        return sorted(lessons, key=lambda lesson: -lesson.confidence)

    def show(self, id: str) -> Lesson:
        normalized = id.strip().lower()
        if lesson := self._records.get(normalized) if normalized.isalnum() else None:
            return lesson
        known = [lesson.id for lesson in self._records.recent()]
        advice = (
            suggest(normalized, known) if 0 < len(known) < 8 else "`asdt lessons list` shows them"
        )
        raise UsageError(f"there is no lesson '{id}'; {advice}")

    def forget(self, id: str) -> Lesson:
        """Remove a lesson, and return it."""
        lesson = self.show(id)
        if lesson.kind == "pattern":
            self._dismissals.put(lesson.id, _Dismissal())
        self._records.forget(lesson.id)
        return lesson


class ChangeLessons:
    """Records what one change learned and was shown. Every method is safe to repeat."""

    def __init__(self, store: Store, project: str, change: str) -> None:
        self._change = change
        self._records = Records(store, project, "lesson", Lesson)
        self._dismissals = Records(store, project, "dismissal", _Dismissal)
        self._ids_by_change = Records(store, project, "lesson-ledger", _LessonIds)

    def from_other_changes(self, limit: int) -> list[Lesson]:
        """Return the most recently learned or used lessons, except this change's own."""
        return [
            lesson for lesson in self._records.recent(limit) if lesson.changes != (self._change,)
        ]

    def save_learned(self, lessons: Iterable[Lesson]) -> None:
        """Store all that the change has learned, and withdraw its insights not in `lessons`."""
        previous, learned = self._lesson_ids().taught, {lesson.id: lesson for lesson in lessons}
        for lesson in learned.values():
            if lesson.id not in previous:  # otherwise it is stored, or the user removed it
                self._add(lesson)
        withdrawn = [id for id in previous if id not in learned and self._withdraw_insight(id)]
        taught = tuple(id for id in dict.fromkeys([*previous, *learned]) if id not in withdrawn)
        if taught != previous:
            self._ids_by_change.update(
                self._change, lambda old: evolve(old or _LessonIds(), taught=taught)
            )

    def refresh_patterns(self, detected: Iterable[Lesson], looked_for: Collection[str]) -> None:
        """Store the detected patterns, and remove those that were looked for and not found."""
        patterns = {lesson.id: lesson for lesson in detected}
        for id in looked_for:
            stored, pattern = self._records.get(id), patterns.get(id)
            if pattern and stored and stored.statement == pattern.statement:
                pattern = evolve(stored, examples=pattern.examples, files=pattern.files)
            if not pattern:
                self._records.forget(id)
            elif pattern != stored and not self._dismissals.get(id):
                self._records.put(id, pattern)

    def record_shown(self, ids: Collection[str]) -> None:
        def revise(stored: _LessonIds | None) -> _LessonIds:
            lesson_ids = stored or _LessonIds()
            return evolve(lesson_ids, shown=tuple(dict.fromkeys([*lesson_ids.shown, *ids])))

        if not set(ids) <= set(self._lesson_ids().shown):
            self._ids_by_change.update(self._change, revise)

    def record_outcome(self, *, has_succeeded: bool) -> None:
        """Count the change's latest outcome once in each lesson that it was shown."""

        def revise(lesson: Lesson) -> Lesson:
            outcomes = [*(lesson.outcomes | {self._change: has_succeeded}).items()]
            return evolve(lesson, outcomes=dict(outcomes[-_MAX_CHANGES:]))

        for id in self._lesson_ids().shown:
            self._update_if_changed(id, revise)

    def _lesson_ids(self) -> _LessonIds:
        return self._ids_by_change.get(self._change) or _LessonIds()

    def _add(self, new: Lesson) -> None:
        def merge(stored: Lesson | None) -> Lesson:
            old = stored or new
            return evolve(
                new,
                files=tuple(dict.fromkeys([*new.files, *old.files]))[:_MAX_FILES],
                changes=tuple(dict.fromkeys([*old.changes, self._change]))[-_MAX_CHANGES:],
                outcomes=old.outcomes,
            )

        self._records.update(new.id, merge)

    def _withdraw_insight(self, id: str) -> bool:
        """Remove this change as a source of an insight. Return False for any other lesson."""
        lesson = self._records.get(id)
        if not lesson or lesson.kind != "insight":
            return False
        if others := tuple(change for change in lesson.changes if change != self._change):
            self._update_if_changed(id, lambda stored: evolve(stored, changes=others))
        else:
            self._records.forget(id)
        return True

    def _update_if_changed(self, id: str, revise: Callable[[Lesson], Lesson]) -> None:
        if (lesson := self._records.get(id)) and revise(lesson) != lesson:
            self._records.update(id, lambda stored: revise(stored or lesson))


@frozen(kw_only=True)
class WorkFocus:
    """What a piece of work is about, for choosing lessons."""

    words: set[str]  # as stems
    is_named: Callable[[str], bool]  # whether the work names a file, or has edited it
    likely: Collection[str]  # the files that a search for the request ranks highest
    may_change: Callable[[str], bool]  # whether the scope lets the work change a file
    has_scope: bool


def relevant_lessons(lessons: Iterable[Lesson], focus: WorkFocus) -> list[Lesson]:
    """Return the best few lessons of each kind for a piece of work."""
    confident = (lesson for lesson in lessons if lesson.confidence >= _MIN_CONFIDENCE)
    scored = [
        (points, lesson)
        for lesson in confident
        if (points := _relevance_points(lesson, focus)) >= _MIN_POINTS
    ]
    scored.sort(key=lambda pair: -pair[0] * pair[1].confidence)
    chosen: list[Lesson] = []
    for kind, limit in _MAX_PER_KIND.items():
        chosen += [lesson for _, lesson in scored if lesson.kind == kind][:limit]
    return chosen


def describe_lesson(lesson: Lesson) -> str:
    """Return a lesson's text. This goes into briefs, so rewording it stops their reuse."""
    details = [f"Mend: {lesson.mend}" if lesson.mend else "", lesson.diff]
    details += [f"{example.path}:{example.line}: {example.text}" for example in lesson.examples]
    lines = [f"{lesson.kind.title()}: {lesson.statement}"]
    return "\n".join([*lines, *(indent(text, "  ") for text in details if text)])


def _relevance_points(lesson: Lesson, focus: WorkFocus) -> int:
    """Score a lesson. A named file or the same subject is enough; weaker signs must add up."""
    files = [path for path in lesson.files if focus.may_change(path)]
    if lesson.kind == "pattern":
        return _pattern_points(lesson, focus)
    file_points = 3 if any(map(focus.is_named, files)) else 2 if {*files} & {*focus.likely} else 0
    scope_points = 1 if files and focus.has_scope else -1 if lesson.files and not files else 0
    return file_points + scope_points + _word_points(stems(lesson.subject), focus.words)


def _pattern_points(pattern: Lesson, focus: WorkFocus) -> int:
    """Score a pattern, which applies to all files of its folder and suffix, not only its own."""
    if any(map(focus.is_named, pattern.files)):
        return _MIN_POINTS + 1
    likely_areas = {_folder_and_suffix(path) for path in focus.likely if focus.may_change(path)}
    is_in_scope = focus.has_scope and any(map(focus.may_change, pattern.files))
    is_near = _folder_and_suffix(pattern.files[0]) in likely_areas or (
        is_in_scope and not likely_areas
    )
    return _MIN_POINTS if is_near else 0


def _folder_and_suffix(path: str) -> tuple[str, str]:
    return posixpath.dirname(path), posixpath.splitext(path)[1]


def _word_points(lesson_words: set[str], work_words: set[str]) -> int:
    # Measured as a share of both texts, since a long text has a few words in common by chance.
    shared = len(lesson_words & work_words)
    overlap = 2 * shared / (len(lesson_words) + len(work_words) or 1)
    points = sum(overlap >= level for level in _WORD_OVERLAP_LEVELS)
    return points if shared > 1 else min(points, 1)
