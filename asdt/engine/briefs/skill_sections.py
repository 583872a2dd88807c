"""Adds to a brief what the shared skills bring besides their own text."""

from collections.abc import Iterator
from typing import Any

from asdt.codemap.stacks import detect_stacks
from asdt.contracts.errors import ToolRefused
from asdt.contracts.settings import ContextSettings
from asdt.contracts.stores import ArtifactQuery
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


def unreadable_file_warnings(tree: Tree, settings: ContextSettings) -> list[str]:
    """A warning for each standing file that no brief can include."""
    return [
        f"left out of briefs: {text}; correct the file, or context.always_load"
        for _, text in _always_loaded_files(tree, settings)
        if isinstance(text, ToolRefused)
    ]


def recalled_sections(context: RunContext) -> list[Section]:
    query = ArtifactQuery(project=context.project_id, kind="decision")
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
