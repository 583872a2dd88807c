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

_CANDIDATES = 500
_CHARACTERS = 2_000
_SUBJECT_CHARACTERS = 300
_LOCATED = 6  # as many as the likely files, so that one search serves both
_LIKELY = 3


def lesson_sections(context: RunContext) -> list[Section]:
    if not context.settings.learning.enabled:
        return []
    notebook = ChangeLessons(context.store, context.project_id, context.change.name)
    candidates = notebook.from_other_changes(_CANDIDATES)
    if _only_reads(context):
        candidates = [lesson for lesson in candidates if lesson.kind != "pattern"]
    shown, room = {}, _CHARACTERS
    for lesson in relevant_lessons(candidates, _focus(context)) if candidates else ():
        examples = tuple(_as_they_are_now(context, lesson.examples))
        text = describe_lesson(evolve(lesson, examples=examples))
        if (examples or not lesson.examples) and len(text) <= room:
            shown[lesson.id], room = text, room - len(text)
    if not shown:
        return []
    if _has_begun(context):
        notebook.record_shown(shown)
    return [
        Section(title="Lessons from earlier work", text="\n".join(shown.values()), tag="lessons")
    ]


def _focus(context: RunContext) -> WorkFocus:
    request, assignment = context.change.request, context.assignment
    scope = assignment.scope if assignment else Scope()
    # A subtask's own title says more about it than the request for the whole does.
    subject = f"{assignment.title if assignment else ''} {request[:_SUBJECT_CHARACTERS]}"
    mentioned = (word.rstrip(".") for word in re.findall(r"[\w./-]+", f"{subject} {request}"))
    edited = (edit.path for edit in context.journal.edits if edit.step)
    named = {*mentioned, *edited, *scope.allowed}
    return WorkFocus(
        words=stems(subject),
        is_named=lambda path: path in named or posixpath.basename(path) in named,
        likely=[match.path for match in context.locate(request, _LOCATED)[:_LIKELY]],
        may_change=lambda path: classify_path(scope, path) in ("allowed", "ask before"),
        has_scope=bool(scope.allowed),
    )


def _only_reads(context: RunContext) -> bool:
    """A route does not record its members, so it is taken to write."""
    members = (context.specialists.get(id) for id in context.change.requests)
    steps = (step for member in members if member for step in member.workflow.steps)
    is_alone = bool(context.change.requests) and not context.assignment
    return is_alone and not any(step.writes for step in steps)


def _has_begun(context: RunContext) -> bool:
    """A preview stores nothing, not even its change."""
    return bool(
        Records(context.store, context.project_id, "change", Change).get(context.change.name)
    )


def _as_they_are_now(
    context: RunContext, examples: tuple[LessonExample, ...]
) -> Iterator[LessonExample]:
    """Each at the line that holds it now. One that is gone is left out."""
    for example in examples:
        with suppress(ToolRefused, ValueError):
            lines = [line.strip() for line in read_masked(context.tree, example.path).split("\n")]
            yield evolve(example, line=lines.index(example.text) + 1)
