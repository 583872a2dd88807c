"""What the shared skills bring to a brief besides their own text."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve

from asdt.codemap.stacks import detect_stacks
from asdt.contracts.artifacts import Change
from asdt.contracts.assignments import Assignment, Scope
from asdt.contracts.errors import ToolRefused
from asdt.contracts.lessons import LessonExample
from asdt.contracts.settings import ContextSettings
from asdt.contracts.stores import ArtifactQuery
from asdt.engine.context import RunContext
from asdt.engine.prompt import Section
from asdt.engine.schedule import Job
from asdt.engine.tools import payload_text
from asdt.files.access import read_masked, redact
from asdt.files.scope import classify_path
from asdt.files.tree import Tree
from asdt.memory.artifacts import related_artifacts
from asdt.memory.lessons import ChangeLessons, WorkFocus, describe_lesson, relevant_lessons
from asdt.store.records import Records
from asdt.store.search_words import stems

# MERGED: Brings the lessons that bear on a change into its briefs.


_CANDIDATES = 500
_CHARACTERS = 2_000
_SUBJECT_CHARACTERS = 300
_LOCATED = 6  # as many as the likely files, so that one search serves both
_LIKELY = 3


def lesson_sections(context: RunContext) -> list[Section]:
    if not context.settings.learning.enabled:
        return []
    notebook = ChangeLessons(context.store, context.project, context.change.name)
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
    return bool(Records(context.store, context.project, "change", Change).get(context.change.name))


def _as_they_are_now(
    context: RunContext, examples: tuple[LessonExample, ...]
) -> Iterator[LessonExample]:
    """Each at the line that holds it now. One that is gone is left out."""
    for example in examples:
        with suppress(ToolRefused, ValueError):
            lines = [line.strip() for line in read_masked(context.tree, example.path).split("\n")]
            yield evolve(example, line=lines.index(example.text) + 1)


# MERGED: What the shared skills bring to a brief besides their own text.


PLATFORM_CONTEXT = "platform-context"
SCOPE_DEFINITION = "scope-definition"

_MAX_STACKS = 20
_MAX_LIKELY = 6
_MAX_RECALLED = 4
_RECALLED_CHARACTERS = 2_500

_STATEMENTS = {"type": "array", "items": {"type": "string"}}
SCOPE_FIELD: dict[str, Any] = {
    "type": "object",
    "required": ["in", "out"],
    "properties": {
        "in": {**_STATEMENTS, "description": "What this change covers."},
        "out": {**_STATEMENTS, "description": "Nearby work that it leaves alone, and why."},
    },
}


def platform_sections(tree: Tree, settings: ContextSettings) -> list[Section]:
    stacks = sorted(detect_stacks(tree), key=lambda stack: stack.folder.count("/"))
    lines = [stack.describe() for stack in stacks[:_MAX_STACKS]]
    if stacks[_MAX_STACKS:]:
        lines.append(f"- and {len(stacks) - _MAX_STACKS} more")
    sections = [Section(title="Stack", text="\n".join(lines) or "No manifest was recognised.")]
    for path, text in _always_loaded_files(tree, settings):
        if isinstance(text, ToolRefused):
            sections.append(Section(title=path, text="It could not be read."))
            continue
        rest = f"Read the rest of {path} from line {{line}}."
        sections.append(Section(title=path, text=text, tag="file", rest=rest))
    return sections


def unreadable_context(tree: Tree, settings: ContextSettings) -> list[str]:
    """A warning for each standing file that no brief can include."""
    return [
        f"left out of briefs: {text}; correct the file, or context.always_load"
        for _, text in _always_loaded_files(tree, settings)
        if isinstance(text, ToolRefused)
    ]


def recalled_sections(context: RunContext) -> list[Section]:
    query = ArtifactQuery(project=context.project, kind="decision")
    sections = []
    for artifact in related_artifacts(context.store, query, context.change)[:_MAX_RECALLED]:
        text = payload_text(artifact.payload)
        rest = f"`asdt memory show {artifact.topic_key} --change {artifact.change}` has it all."
        if text[_RECALLED_CHARACTERS:]:
            text = f"{text[:_RECALLED_CHARACTERS]}\n[Cut. {rest}]"
        sections.append(
            Section(
                title=f"Earlier: {artifact.topic_key} in {artifact.change}",
                text=f"On {artifact.created_at[:10]}, for: {artifact.request[:300]}\n{text}",
                tag="artifact",
                rest=rest,
            )
        )
    return sections + lesson_sections(context)


def likely_file_sections(context: RunContext) -> list[Section]:
    matches = context.locate(context.change.request, _MAX_LIKELY)
    text = redact("\n".join(f"- {match.path}: {match.why}" for match in matches))
    return [Section(title="Likely files", text=text)] if matches else []


# These only save a step some searching, so a change in them does not make it stale.
HINTS = {"knowledge-recall": recalled_sections, "likely-files": likely_file_sections}


def _always_loaded_files(
    tree: Tree, settings: ContextSettings
) -> Iterator[tuple[str, str | ToolRefused]]:
    agents = [
        folder + file.name
        for folder in ("", ".ai/")
        for file in sorted(tree.root.glob(f"{folder}[Aa][Gg][Ee][Nn][Tt][Ss].[Mm][Dd]"))
        if tree.id_of(folder + file.name)
    ]
    for path in dict.fromkeys([*agents, *(p.replace("\\", "/") for p in settings.always_load)]):
        try:
            yield path, read_masked(tree, path).strip()
        except ToolRefused as error:
            yield path, error


# MERGED: What an assignment adds to a step's brief and schema, and what it reads back from the answer.


DONE = "definition_of_done"
# AIDF's text signals count only on a line of their own: a sentence about one is not one.
_BLOCKED = re.compile(r"^[ \t]*<(?:TASK_BLOCKED|BLOCKED:(.*))>[ \t\r]*$", re.MULTILINE)
_COMPLETE = re.compile(r"^[ \t]*<(?:TASK_COMPLETE|DONE)>[ \t\r]*$", re.MULTILINE)
_FAILS_ALREADY = (
    ": it failed before any edit. Mend those failures only if they are part of this work; a person "
    "is asked about the rest, once you answer with no further edit."
)
_SELF_CRITIQUE = {
    "type": "string",
    "minLength": 1,
    "description": "Read your edits once more before you answer, and mend what you find. Then say "
    "in a sentence or two where they are most likely to be wrong.",
}


def extend_schema(schema: dict[str, Any], assignment: Assignment) -> dict[str, Any]:
    added: dict[str, Any] = {}
    if items := {f"D{n}": text for n, text in enumerate(assignment.done_when, 1)}:
        added[DONE] = {
            "type": "object",
            "required": list(items),
            "properties": {id: _answer_to(text) for id, text in items.items()},
        }
    if assignment.wants_self_critique:
        added["self_critique"] = _SELF_CRITIQUE
    properties = {**schema.get("properties", {}), **added}
    return {**schema, "properties": properties, "required": [*schema.get("required", ()), *added]}


def unmet_items(assignment: Assignment | None, payload: Mapping[str, Any]) -> list[str]:
    answers = payload.get(DONE, {}) if assignment else {}
    return [
        f"not met: {text} ({answers[f'D{n}']['evidence']})"
        for n, text in enumerate(assignment.done_when if assignment else (), 1)
        if answers.get(f"D{n}", {}).get("status") == "unmet"
    ]


def block_signalled(text: str) -> str:
    found = _BLOCKED.search(text)
    if not found:
        return ""
    return (found[1] or _BLOCKED.sub("", text)[-500:]).strip() or "the model gave no reason"


def claim_signalled(text: str) -> dict[str, str] | None:
    """A bare signal of completion, as a payload. Like any claim, it proves nothing."""
    if not _COMPLETE.search(text):
        return None
    return {"summary": _COMPLETE.sub("", text).strip()[-2_000:] or text.strip()}


def role_sections(context: RunContext, job: Job) -> Iterator[Section]:
    if not (assignment := context.assignment):
        return
    if assignment.role:
        yield Section(title="This project's word on your role", text=redact(assignment.role))
    for name in assignment.skills:
        skill = context.skills.get(name, job.specialist.tree)
        rest = f"`asdt skills --show {skill.name}` prints it all."
        yield Section(title=f"Skill: {skill.name}", text=redact(skill.body), rest=rest)


def task_sections(assignment: Assignment | None, job: Job) -> Iterator[Section]:
    if not assignment:
        return
    for title, text in assignment.context.items():
        yield Section(title=title, text=redact(text), tag="task")
    yield Section(title="What you may change", text=_scope(assignment, job), is_essential=True)
    if job.concludes and assignment.done_when:
        lines = [f"- D{n}: {text}" for n, text in enumerate(assignment.done_when, 1)]
        how = (
            f"Answer each under `{DONE}`. asdt runs the project's validation after you answer, "
            "so an item that only needs a command to pass is met if you have made it able to."
        )
        yield Section(title="Definition of Done", text=redact("\n".join([how, *lines])))


def checking_sections(context: RunContext) -> Iterator[Section]:
    baseline = context.work.get().baseline or {}
    lines = [
        f"- `{command}`" + _FAILS_ALREADY * (redact(command) in baseline)
        for command in context.settings.validation.commands
    ]
    if lines:
        title = "What asdt runs after you answer"
        yield Section(title=title, text=redact("\n".join(lines)))


def _scope(assignment: Assignment, job: Job) -> str:
    scope = assignment.scope
    kinds = {
        "Allowed": scope.allowed or ("anything that is not listed here",),
        "Only with the user's approval": scope.ask_before,
        "Forbidden": (
            *scope.forbidden,
            ".asdt/",
            *["the task's file"] * bool(assignment.protected),
        ),
    }
    lines = [f"- {kind}: {', '.join(patterns)}" for kind, patterns in kinds.items() if patterns]
    lead = "Leave staging and committing to asdt."
    if not job.step.writes:
        lead = "Nothing, in this step: any edit is undone."
        lead += " A later step may change these." if job.run_writes else ""
    return redact("\n".join([lead, *(lines if job.run_writes else ())]))


def _answer_to(item: str) -> dict[str, Any]:
    return {
        "type": "object",
        "description": redact(item),
        "required": ["status", "evidence"],
        "properties": {
            "status": {"type": "string", "enum": ["met", "unmet"]},
            "evidence": {"type": "string", "minLength": 1, "description": "What shows it."},
        },
    }
