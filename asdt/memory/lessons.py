"""The lessons that a project keeps, and which changes taught or were shown each."""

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

# MERGED: The lessons that a project keeps, and which changes taught or were shown each.


_MAX_CHANGES = 20  # a lesson remembers the latest, so its confidence follows the project
_MAX_FILES = 12


@frozen(kw_only=True)
class _LessonIds:
    """One change's dealings with lessons, by their ids."""

    taught: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()


@frozen
class _Dismissal:
    """Stands under a forgotten pattern's id, since the repository would teach it again."""


class Lessons:
    def __init__(self, store: Store, project: str) -> None:
        self._records = Records(store, project, "lesson", Lesson)
        self._dismissals = Records(store, project, "dismissal", _Dismissal)

    def list(self, *, kind: str | None = None) -> builtins.list[Lesson]:
        """The most trusted first."""
        found = [lesson for lesson in self._records.recent() if kind in (None, lesson.kind)]
        return sorted(found, key=lambda lesson: -lesson.confidence)

    def show(self, id: str) -> Lesson:
        wanted = id.strip().lower()
        if lesson := self._records.get(wanted) if wanted.isalnum() else None:
            return lesson
        known = [lesson.id for lesson in self._records.recent()]
        mend = suggest(wanted, known) if 0 < len(known) < 8 else "`asdt lessons list` shows them"
        raise UsageError(f"there is no lesson '{id}'; {mend}")

    def forget(self, id: str) -> Lesson:
        """Remove a lesson, and return it."""
        lesson = self.show(id)
        if lesson.kind == "pattern":
            self._dismissals.put(lesson.id, _Dismissal())
        self._records.forget(lesson.id)
        return lesson


class ChangeLessons:
    """One change's side of the lessons. Doing anything here twice is the same as doing it once."""

    def __init__(self, store: Store, project: str, change: str) -> None:
        self._change = change
        self._records = Records(store, project, "lesson", Lesson)
        self._dismissals = Records(store, project, "dismissal", _Dismissal)
        self._ledgers = Records(store, project, "lesson-ledger", _LessonIds)

    def from_other_changes(self, limit: int) -> list[Lesson]:
        """Those most recently learned or used."""
        return [each for each in self._records.recent(limit) if each.changes != (self._change,)]

    def save_learned(self, lessons: Iterable[Lesson]) -> None:
        """These are all that the change teaches now, so its other insights no longer hold."""
        before, now = self._ledger().taught, {lesson.id: lesson for lesson in lessons}
        for lesson in now.values():
            if lesson.id not in before:  # or else it is stored, or the user has forgotten it
                self._add(lesson)
        withdrawn = [id for id in before if id not in now and self._withdraw_insight(id)]
        taught = tuple(id for id in dict.fromkeys([*before, *now]) if id not in withdrawn)
        if taught != before:
            self._ledgers.update(
                self._change, lambda old: evolve(old or _LessonIds(), taught=taught)
            )

    def refresh_patterns(self, found: Iterable[Lesson], looked_for: Collection[str]) -> None:
        patterns = {lesson.id: lesson for lesson in found}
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
            known = stored or _LessonIds()
            return evolve(known, shown=tuple(dict.fromkeys([*known.shown, *ids])))

        if not set(ids) <= set(self._ledger().shown):
            self._ledgers.update(self._change, revise)

    def record_outcome(self, *, has_succeeded: bool) -> None:
        """A change counts once for each lesson that it was shown, as it last ended."""

        def revise(lesson: Lesson) -> Lesson:
            outcomes = [*(lesson.outcomes | {self._change: has_succeeded}).items()]
            return evolve(lesson, outcomes=dict(outcomes[-_MAX_CHANGES:]))

        for id in self._ledger().shown:
            self._revise(id, revise)

    def _ledger(self) -> _LessonIds:
        return self._ledgers.get(self._change) or _LessonIds()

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
        lesson = self._records.get(id)
        if not lesson or lesson.kind != "insight":
            return False
        if others := tuple(change for change in lesson.changes if change != self._change):
            self._revise(id, lambda stored: evolve(stored, changes=others))
        else:
            self._records.forget(id)
        return True

    def _revise(self, id: str, revise: Callable[[Lesson], Lesson]) -> None:
        if (known := self._records.get(id)) and revise(known) != known:
            self._records.update(id, lambda stored: revise(stored or known))


# MERGED: Chooses the lessons that bear on a piece of work, and words them.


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
