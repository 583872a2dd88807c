"""Adds an assignment's role, scope and Definition of Done to a step's brief and schema.

The schema, and the text of `role_sections` and `task_sections`, go into a step's hashes. Rewording
them makes users pay for their stored steps again.
"""

from collections.abc import Iterator
from typing import Any

from asdt.contracts.assignments import Assignment
from asdt.contracts.text import join_first_few
from asdt.engine.briefs.prompt import Section
from asdt.engine.briefs.skill_sections import skill_section
from asdt.engine.context import RunContext
from asdt.engine.payloads import DONE_FIELD
from asdt.engine.schedule import Job
from asdt.files.access import redact

_FAILS_ALREADY = (
    ": it failed before any edit ({}). Fix those failures only if they are part of this work; the "
    "user is asked about the rest, once you answer with no further edit."
)
_SELF_CRITIQUE = {
    "type": "string",
    "minLength": 1,
    "description": "Read your edits once more before you answer, and mend what you find. Then say "
    "in a sentence or two where they are most likely to be wrong.",
}


def extend_schema(schema: dict[str, Any], assignment: Assignment) -> dict[str, Any]:
    """Add the required fields for the Definition of Done and the self-critique."""
    added: dict[str, Any] = {}
    if items := {f"D{number}": text for number, text in enumerate(assignment.done_when, 1)}:
        added[DONE_FIELD] = {
            "type": "object",
            "required": list(items),
            "properties": {id: _done_item_schema(text) for id, text in items.items()},
        }
    if assignment.wants_self_critique:
        added["self_critique"] = _SELF_CRITIQUE
    properties = {**schema.get("properties", {}), **added}
    return {**schema, "properties": properties, "required": [*schema.get("required", ()), *added]}


def role_sections(context: RunContext, job: Job) -> Iterator[Section]:
    if not (assignment := context.assignment):
        return
    if assignment.role:
        yield Section(title="This project's word on your role", text=redact(assignment.role))
    for name in assignment.skills:
        skill = context.skills.get(name, job.specialist.tree)
        yield skill_section(skill)


def task_sections(assignment: Assignment | None, job: Job) -> Iterator[Section]:
    if not assignment:
        return
    for title, text in assignment.context.items():
        yield Section(title=title, text=redact(text), tag="task")
    yield Section(
        title="What you may change", text=_describe_scope(assignment, job), is_essential=True
    )
    if job.is_final and assignment.done_when:
        lines = [f"- D{number}: {text}" for number, text in enumerate(assignment.done_when, 1)]
        instructions = (
            f"Answer each under `{DONE_FIELD}`. asdt runs the project's validation after you "
            "answer, so an item that only needs a command to pass is met if you have made it able "
            "to."
        )
        yield Section(title="Definition of Done", text=redact("\n".join([instructions, *lines])))


def validation_sections(context: RunContext, job: Job) -> Iterator[Section]:
    baseline = (context.work.get().baseline if job.step.writes else None) or {}
    notes = {
        command: _FAILS_ALREADY.format(join_first_few(failures, "; ") or "it printed no reason")
        for command, failures in baseline.items()
    }
    lines = [
        f"- `{command}`{notes.get(redact(command), '')}"
        for command in context.settings.validation.commands
    ]
    if context.assignment and context.assignment.is_reproducing:
        lines = ["Only your tests, on the unchanged code, with the runner from:", *lines]
    elif lines and job.step.writes and context.settings.proof == "required":
        lines.append(
            "- The change's tests without the change. If code changed, one must then fail."
        )
    if lines:
        title = (
            "What asdt runs after you answer" if job.step.writes else "How this project is checked"
        )
        yield Section(title=title, text=redact("\n".join(lines)))


def _describe_scope(assignment: Assignment, job: Job) -> str:
    scope = assignment.scope
    is_reproducing = assignment.is_reproducing
    default = "test files" if is_reproducing else "anything that is not listed here"
    patterns_by_kind = {
        "Allowed": scope.allowed or (default,),
        "Only with the user's approval": scope.ask_before,
        "Forbidden": (
            *scope.forbidden,
            ".asdt/",
            *(["the task's file"] if assignment.protected else []),
        ),
    }
    lines = [
        f"- {kind}: {', '.join(patterns)}"
        for kind, patterns in patterns_by_kind.items()
        if patterns
    ]
    introduction = "Leave staging and committing to asdt."
    if not job.step.writes:
        introduction = "Nothing, in this step: any edit is undone."
        introduction += " A later step may change these." if job.run_writes else ""
    return redact("\n".join([introduction, *(lines if job.run_writes else ())]))


def _done_item_schema(item: str) -> dict[str, Any]:
    return {
        "type": "object",
        "description": redact(item),
        "required": ["status", "evidence"],
        "properties": {
            "status": {"type": "string", "enum": ["met", "unmet"]},
            "evidence": {"type": "string", "minLength": 1, "description": "What shows it."},
        },
    }
