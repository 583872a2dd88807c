"""Adds an assignment's role, scope and Definition of Done to a step's brief and schema."""

from collections.abc import Iterator
from typing import Any

from asdt.contracts.assignments import Assignment
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.engine.payloads import DONE
from asdt.engine.schedule import Job
from asdt.files.access import redact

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
