"""Removes a change or one of its artifacts, with the copies that other records hold."""

from attrs import evolve

from asdt.contracts.artifacts import Change
from asdt.contracts.lessons import Lesson
from asdt.contracts.stores import Erasure, RecordQuery, Store, Tally
from asdt.memory.changes import Changes
from asdt.memory.records import Records
from asdt.memory.sharing import UNSENT

# An open brief quotes its inputs.
_QUOTING_ARTIFACTS = ("run", UNSENT)


def forget_from_store(store: Store, project: str, change: Change, topic_key: str | None) -> Tally:
    changes = Changes(store, project)
    erasure = Erasure(project=project, change=change.name)
    with changes.claimed(change.name):
        if topic_key:
            keys = (topic_key, f"{topic_key}.rejected")
            return store.erase(evolve(erasure, topic_keys=keys, record_kinds=_QUOTING_ARTIFACTS))
        # These go first, since erasing is what clears the space that they leave.
        others = _forget_advice(store, project, change) + _forget_lessons(store, project, change)
        return others + store.erase(erasure)


def _forget_advice(store: Store, project: str, change: Change) -> Tally:
    routes = store.find_records(RecordQuery(project=project, kind="route")).records
    own = [route for route in routes if route.body.get("request") == change.request]
    return sum(map(store.remove_record, own), Tally())


def _forget_lessons(store: Store, project: str, change: Change) -> Tally:
    """A lesson that other changes taught too stays, without this one's name."""
    lessons, removed = Records(store, project, "lesson", Lesson), 0
    for lesson in lessons.recent():
        if lesson.changes == (change.name,):
            removed += lessons.forget(lesson.id)
        elif change.name in (*lesson.changes, *lesson.outcomes):
            taught_by = tuple(name for name in lesson.changes if name != change.name)
            outcomes = {name: was for name, was in lesson.outcomes.items() if name != change.name}
            lessons.put(lesson.id, evolve(lesson, changes=taught_by, outcomes=outcomes))
    return Tally(records=removed)
