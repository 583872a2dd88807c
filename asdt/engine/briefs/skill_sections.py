"""Builds a brief's sections for skills, with the data that the shared skills add to their text."""

from collections.abc import Iterator
from typing import Any

from asdt.codemap.stacks import detect_stacks
from asdt.contracts.errors import ToolRefused
from asdt.contracts.settings import ContextSettings
from asdt.contracts.specialists import Skill
from asdt.contracts.stores import ArtifactQuery
from asdt.engine.briefs.advice_sections import experiment_sections
from asdt.engine.briefs.instruction_files import file_section, root_instruction_files
from asdt.engine.briefs.lesson_sections import lesson_sections
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.engine.payloads import payload_text
from asdt.files.access import read_masked, redact
from asdt.files.tree import Tree
from asdt.memory.artifacts import related_artifacts

PLATFORM_CONTEXT = "platform-context"
SCOPE_DEFINITION = "scope-definition"

_MAX_STACKS = 20
_MAX_LIKELY_FILES = 6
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


def skill_section(skill: Skill) -> Section:
    how_to_continue = f"`asdt skills --show {skill.name}` prints it all."
    return Section(
        title=f"Skill: {skill.name}", text=redact(skill.body), how_to_continue=how_to_continue
    )


def platform_sections(tree: Tree, settings: ContextSettings) -> list[Section]:
    """Return the stacks and the always-loaded files. This text is hashed, so do not reword it."""
    stacks = sorted(detect_stacks(tree), key=lambda stack: stack.folder.count("/"))
    lines = [stack.describe() for stack in stacks[:_MAX_STACKS]]
    if stacks[_MAX_STACKS:]:
        lines.append(f"- and {len(stacks) - _MAX_STACKS} more")
    sections = [Section(title="Stack", text="\n".join(lines) or "No manifest was recognised.")]
    for path, text in _always_loaded_files(tree, settings):
        if isinstance(text, ToolRefused):
            sections.append(Section(title=path, text="It could not be read."))
            continue
        sections.append(file_section(path, path, text))
    return sections


def unreadable_file_warnings(tree: Tree, settings: ContextSettings) -> list[str]:
    """Return a warning for each always-loaded file that cannot be read."""
    return [
        f"left out of briefs: {text}; correct the file, or context.always_load"
        for _, text in _always_loaded_files(tree, settings)
        if isinstance(text, ToolRefused)
    ]


def recalled_sections(context: RunContext) -> list[Section]:
    """Return related decisions from other changes, and the lessons that apply."""
    query = ArtifactQuery(project=context.project_id, kind="decision")
    sections = []
    for artifact in related_artifacts(context.store, query, context.change)[:_MAX_RECALLED]:
        text = payload_text(artifact.payload)
        how_to_continue = (
            f"`asdt memory show {artifact.topic_key} --change {artifact.change}` has it all."
        )
        if text[_RECALLED_CHARACTERS:]:
            text = f"{text[:_RECALLED_CHARACTERS]}\n[Cut. {how_to_continue}]"
        sections.append(
            Section(
                title=f"Earlier: {artifact.topic_key} in {artifact.change}",
                text=f"On {artifact.created_at[:10]}, for: {artifact.request[:300]}\n{text}",
                tag="artifact",
                how_to_continue=how_to_continue,
            )
        )
    return sections + lesson_sections(context)


def likely_file_sections(context: RunContext) -> list[Section]:
    matches = context.locate(context.change.request, _MAX_LIKELY_FILES)
    # A task's own file always matches its request best, and no step may edit it.
    lines = [f"- {m.path}: {m.why}" for m in matches if not m.path.startswith((".asdt/", ".ai/"))]
    return [Section(title="Likely files", text=redact("\n".join(lines)))] if lines else []


# These skills' sections only save the model some searching, so they never make a step stale.
HINT_SKILLS = {
    "knowledge-recall": recalled_sections,
    "likely-files": likely_file_sections,
    "checked-claims": experiment_sections,
}


def _always_loaded_files(
    tree: Tree, settings: ContextSettings
) -> Iterator[tuple[str, str | ToolRefused]]:
    """Yield AGENTS.md and each file in `context.always_load`, with its text or the read error."""
    configured = [path.replace("\\", "/") for path in settings.always_load]
    for path in dict.fromkeys([*root_instruction_files(tree), *configured]):
        try:
            yield path, read_masked(tree, path).strip()
        except ToolRefused as error:
            yield path, error
