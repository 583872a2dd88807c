"""Adds the lessons that apply to a change to its briefs."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from asdt.contracts.artifacts import Change
from asdt.contracts.assignments import Scope
from asdt.contracts.errors import ToolRefused
from asdt.contracts.lessons import LessonExample
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.files.access import read_masked
from asdt.files.scope import classify_path
from asdt.memory.lessons import ChangeLessons, WorkFocus, describe_lesson, relevant_lessons
from asdt.store.records import Records
from asdt.store.search_words import stems

_MAX_CANDIDATES = 500
_MAX_CHARACTERS = 2_000
_SUBJECT_CHARACTERS = 300
_LOCATE_LIMIT = 6
_MAX_LIKELY_FILES = 3


def lesson_sections(context: RunContext) -> list[Section]:
    if not context.settings.learning.enabled:
        return []
    lessons = ChangeLessons(context.store, context.project_id, context.change.name)
    candidates = lessons.from_other_changes(_MAX_CANDIDATES)
    if _change_only_reads(context):
        candidates = [lesson for lesson in candidates if lesson.kind != "pattern"]
    shown, characters_left = {}, _MAX_CHARACTERS
    for lesson in relevant_lessons(candidates, _work_focus(context)) if candidates else ():
        examples = tuple(_relocate_examples(context, lesson.examples))
        text = describe_lesson(evolve(lesson, examples=examples))
        if (examples or not lesson.examples) and len(text) <= characters_left:
            shown[lesson.id], characters_left = text, characters_left - len(text)
    if not shown:
        return []
    if _is_change_stored(context):
        lessons.record_shown(shown)
    return [
        Section(title="Lessons from earlier work", text="\n".join(shown.values()), tag="lessons")
    ]


def _work_focus(context: RunContext) -> WorkFocus:
    request, assignment = context.change.request, context.assignment
    scope = assignment.scope if assignment else Scope()
    # A subtask's title describes the subtask better than the whole delivery's request does.
    subject = f"{assignment.title if assignment else ''} {request[:_SUBJECT_CHARACTERS]}"
    mentioned = (word.rstrip(".") for word in re.findall(r"[\w./-]+", f"{subject} {request}"))
    edited = (edit.path for edit in context.journal.edits if edit.step)
    named = {*mentioned, *edited, *scope.allowed}
    return WorkFocus(
        words=stems(subject),
        is_named=lambda path: path in named or posixpath.basename(path) in named,
        likely=[match.path for match in context.locate(request, _LOCATE_LIMIT)[:_MAX_LIKELY_FILES]],
        may_change=lambda path: classify_path(scope, path) in ("allowed", "ask before"),
        has_scope=bool(scope.allowed),
    )


def _change_only_reads(context: RunContext) -> bool:
    """Return whether none of the change's specialists has a step that writes.

    A route does not record its specialists, so a route is assumed to write.
    """
    specialists = (context.specialists.get(id) for id in context.change.requests)
    steps = (step for specialist in specialists if specialist for step in specialist.workflow.steps)
    are_all_known = bool(context.change.requests) and not context.assignment
    return are_all_known and not any(step.writes for step in steps)


def _is_change_stored(context: RunContext) -> bool:
    """Return False during a preview, which stores nothing, not even its change."""
    return bool(
        Records(context.store, context.project_id, "change", Change).get(context.change.name)
    )


def _relocate_examples(
    context: RunContext, examples: tuple[LessonExample, ...]
) -> Iterator[LessonExample]:
    """Yield each example with its current line number. Leave out those whose text is gone."""
    for example in examples:
        with suppress(ToolRefused, ValueError):
            lines = [line.strip() for line in read_masked(context.tree, example.path).split("\n")]
            yield evolve(example, line=lines.index(example.text) + 1)
