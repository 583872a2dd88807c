"""Brings the lessons that bear on a change into its briefs."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from asdt.contracts.artifacts import Change
from asdt.contracts.errors import ToolRefused
from asdt.contracts.lessons import Example
from asdt.contracts.scopes import Scope
from asdt.engine.prompts import Section
from asdt.engine.services import Services
from asdt.memory.lesson_recall import Focus, describe, relevant
from asdt.memory.lessons import Notebook
from asdt.memory.records import Records
from asdt.memory.words import stems
from asdt.workspace.access import read_masked
from asdt.workspace.scope import standing

_CANDIDATES = 500
_CHARACTERS = 2_000
_SUBJECT_CHARACTERS = 300
_LOCATED = 6  # as many as the likely files, so that one search serves both
_LIKELY = 3


def lesson_sections(services: Services) -> list[Section]:
    if not services.settings.learning.enabled:
        return []
    notebook = Notebook(services.store, services.project, services.change.name)
    candidates = notebook.from_others(_CANDIDATES)
    if _only_reads(services):
        candidates = [lesson for lesson in candidates if lesson.kind != "pattern"]
    shown, room = {}, _CHARACTERS
    for lesson in relevant(candidates, _focus(services)) if candidates else ():
        examples = tuple(_as_they_are_now(services, lesson.examples))
        text = describe(evolve(lesson, examples=examples))
        if (examples or not lesson.examples) and len(text) <= room:
            shown[lesson.id], room = text, room - len(text)
    if not shown:
        return []
    if _has_begun(services):
        notebook.note_shown(shown)
    return [
        Section(title="Lessons from earlier work", text="\n".join(shown.values()), tag="lessons")
    ]


def _focus(services: Services) -> Focus:
    request, assignment = services.change.request, services.assignment
    scope = assignment.scope if assignment else Scope()
    # A subtask's own title says more about it than the request for the whole does.
    subject = f"{assignment.title if assignment else ''} {request[:_SUBJECT_CHARACTERS]}"
    mentioned = (word.rstrip(".") for word in re.findall(r"[\w./-]+", f"{subject} {request}"))
    edited = (edit.path for edit in services.journal.edits if edit.step)
    named = {*mentioned, *edited, *scope.allowed}
    return Focus(
        words=stems(subject),
        is_named=lambda path: path in named or posixpath.basename(path) in named,
        likely=[match.path for match in services.locate(request, _LOCATED)[:_LIKELY]],
        may_change=lambda path: standing(scope, path) in ("allowed", "ask before"),
        has_scope=bool(scope.allowed),
    )


def _only_reads(services: Services) -> bool:
    """A route does not record its members, so it is taken to write."""
    members = (services.roster.get(id) for id in services.change.requests)
    steps = (step for member in members if member for step in member.workflow.steps)
    is_alone = bool(services.change.requests) and not services.assignment
    return is_alone and not any(step.writes for step in steps)


def _has_begun(services: Services) -> bool:
    """A preview stores nothing, not even its change."""
    return bool(
        Records(services.store, services.project, "change", Change).get(services.change.name)
    )


def _as_they_are_now(services: Services, examples: tuple[Example, ...]) -> Iterator[Example]:
    """Each at the line that holds it now. One that is gone is left out."""
    for example in examples:
        with suppress(ToolRefused, ValueError):
            lines = [line.strip() for line in read_masked(services.tree, example.path).split("\n")]
            yield evolve(example, line=lines.index(example.text) + 1)
