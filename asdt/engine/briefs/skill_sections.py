"""Builds a brief's sections for skills, with the data that the shared skills add to their text."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from attrs import evolve

from asdt.codemap.neighbours_text import describe_neighbourhood
from asdt.codemap.stacks import detect_stacks
from asdt.contracts.errors import ToolRefused
from asdt.contracts.settings import ContextSettings
from asdt.contracts.specialists import Skill
from asdt.engine.briefs.advice_sections import experiment_sections
from asdt.engine.briefs.instruction_files import file_section, root_instruction_files
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.files.access import read_masked, redact
from asdt.files.tree import Tree

PLATFORM_CONTEXT = "platform-context"
SCOPE_DEFINITION = "scope-definition"

_MAX_STACKS = 20
_FEW_STACKS = 4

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


def relevant_stacks(context: RunContext, request: str, section: Section) -> Section:
    """Cut a long list of stacks down to the root's and those that the request bears on."""
    if section.text.count("\n") < _FEW_STACKS:
        return section
    paths = [match.path for match in context.neighbourhood(request).files]
    words = set(re.split(r"[^\w.-]+", request.lower()))
    stacks = detect_stacks(context.user_tree)
    kept = [
        stack
        for stack in stacks
        if not stack.folder
        or stack.folder.rpartition("/")[2].lower() in words
        or any(path.startswith(f"{stack.folder}/") for path in paths)
    ]
    if not (paths and kept) or len(kept) == len(stacks):
        return section
    others = f"- and {len(stacks) - len(kept)} more, which `asdt map` lists"
    return evolve(section, text="\n".join([*(stack.describe() for stack in kept), others]))


def unreadable_file_warnings(tree: Tree, settings: ContextSettings) -> list[str]:
    """Return a warning for each always-loaded file that cannot be read."""
    return [
        f"left out of briefs: {text}; correct the file, or context.always_load"
        for _, text in _always_loaded_files(tree, settings)
        if isinstance(text, ToolRefused)
    ]


def neighbourhood_sections(context: RunContext, request: str) -> list[Section]:
    text = redact(describe_neighbourhood(context.neighbourhood(request)))
    return [Section(title="The code around the request", text=text)] if text else []


# These skills' sections only save the model some searching, so they never make a step stale.
HINT_SKILLS: dict[str, Callable[[RunContext, str], list[Section]]] = {
    "likely-files": neighbourhood_sections,
    "checked-claims": lambda context, _request: experiment_sections(context),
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
