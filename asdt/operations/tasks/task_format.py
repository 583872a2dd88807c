"""Reads a task file into a `Task`."""

import re
from pathlib import Path

from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import read_text
from asdt.contracts.errors import ConfigError
from asdt.contracts.tasks import Task
from asdt.operations.tasks.markdown import MarkdownBlock, without_comments
from asdt.operations.tasks.scope_format import CHECKBOX, read_scope
from asdt.operations.tasks.task_files import TASK_FOLDERS, display_path, task_files_in
from asdt.operations.tasks.task_outline import TaskOutline, TaskSection, section_name, split_label
from asdt.operations.tasks.task_writing import GOAL_PLACEHOLDER

_STATUS_SYNONYMS = {
    "COMPLETE": "COMPLETED",
    "DONE": "COMPLETED",
    "CANCEL": "CANCELLED",
    "CANCELED": "CANCELLED",
}


def read_task(root: Path, file: Path) -> Task:
    file = root / file
    refuse_unsafe_links(file, root)
    outline = TaskOutline(read_text(file), file)
    scope, scope_prose = read_scope(outline)
    statuses = outline.sections("status")
    status_lines = {line for status in statuses for line in range(status.heading.start, status.end)}
    lines = [line for number, line in enumerate(outline.lines) if number not in status_lines]
    blocks = [block for block in outline.blocks if block.start not in status_lines]
    allows_in_prose = any(name in ("Allowed", "Scope") for name, _ in scope_prose)
    return Task(
        path=display_path(root, file),
        name=file.stem,
        title=read_title(blocks, "task") or file.stem,
        goal=_read_goal(outline),
        type="".join(_section_items(outline, "type")[:1]).strip("`*"),
        roles=_listed_names(outline, "roles"),
        skills=_listed_names(outline, "skills"),
        scope=scope,
        unenforced=tuple(f"{name}: {text}" for name, text in scope_prose),
        allows_only_in_prose=allows_in_prose and not scope.allowed,
        requirements=_section_text(outline, "requirements"),
        done_when=tuple(_section_items(outline, "done")),
        status=_read_status(statuses, file),
        text="\n".join(lines).rstrip() + "\n",
    )


def list_tasks(root: Path) -> tuple[list[Task], list[str]]:
    """Return the tasks, sorted by name, and the error of each file that could not be read."""
    tasks, problems = [], []
    seen_names: set[str] = set()
    for folder in TASK_FOLDERS:
        files = [file for file in task_files_in(root / folder) if file.name not in seen_names]
        seen_names.update(file.name for file in files)
        for file in files:
            try:
                tasks.append(read_task(root, file))
            except ConfigError as error:
                problems.append(str(error))
    return sorted(tasks, key=lambda task: task.name), problems


def read_title(blocks: list[MarkdownBlock], kind: str) -> str:
    """Return the title from a heading such as `# TASK: title`, or else from the first `#` one."""
    headings = [block for block in blocks if block.kind in ("heading", "underlined")]
    titles = [
        split_label(block.text)[1] for block in headings[:3] if split_label(block.text)[0] == kind
    ]
    titles += [block.text for block in headings if block.level == 1 and not section_name(block)]
    # Undo `escape_markdown`.
    return re.sub(r"\\([-#>+*=~_<[`.)\\])", r"\1", " ".join(titles[0].split())) if titles else ""


def _read_goal(outline: TaskOutline) -> str:
    goal, sections = _section_text(outline, "goal"), outline.sections("goal")
    if not sections:
        raise ConfigError(
            f"{outline.file}:1: the task has no goal; add a `## Goal` heading with a sentence"
        )
    is_placeholder = goal == GOAL_PLACEHOLDER or re.fullmatch(r"\[[^][]*\]|<[^<>]*>", goal)
    if is_placeholder or not re.search(r"[^\W_]", goal):
        raise ConfigError(
            f"{outline.file}:{sections[0].heading.start + 1}: the task has no goal; "
            "say under this heading what is true once it is done"
        )
    return goal


def _section_text(outline: TaskOutline, name: str) -> str:
    parts = []
    for section in outline.sections(name):
        body = "\n".join(outline.lines[section.heading.end : section.end])
        has_code = any(block.kind == "code" for block in section.blocks)
        body = body if has_code else without_comments(body)
        parts += [section.value, body.rstrip().removesuffix("\n---").strip()]
    return "\n\n".join(filter(None, parts))


def _section_items(outline: TaskOutline, name: str) -> list[str]:
    """Return a section's bullets, or its lines if it has no bullets."""
    items = []
    for section in outline.sections(name):
        bullets = [block.text for block in section.blocks if block.kind == "item"]
        lines = [b.text for b in section.blocks if b.kind in ("paragraph", "code")]
        items += [section.value, *(bullets or "\n".join(lines).split("\n"))]
    cleaned = (" ".join(re.sub(f"^{CHECKBOX}", "", f"{item} ").split()) for item in items)
    return [item for item in cleaned if item]


def _listed_names(outline: TaskOutline, section: str) -> tuple[str, ...]:
    """Return the first word of each item, or every word of an item like `developer, tester`."""
    names = []
    for item in _section_items(outline, section):
        item = re.sub(r"\([^()]*\)|[`*]|\.md\b", "", item.lower()).strip()
        is_comma_list = re.fullmatch(r"[\w-]+( ?, ?[\w-]+)+", item)
        words = re.findall(r"[^\W_][\w-]*", item)
        if not re.fullmatch(r"[\W_]*(none|n/a)[\W_]*", item):
            names += words if is_comma_list else words[:1]
    return tuple(dict.fromkeys(names))


def _read_status(sections: list[TaskSection], file: Path) -> str:
    """Return the status in capitals, or "". One that ends the task wins over any other."""
    statuses = []
    for section in sections:
        # The word may be in the heading, with or without a colon, or on the line below.
        in_label = split_label(section.heading.text)[0][len("status") :]
        below = "".join(block.text for block in section.blocks[:1] if block.kind != "heading")
        if word := re.search(r"[^\W\d_]+", f"{in_label} {section.value} {below}".upper()):
            statuses.append(_STATUS_SYNONYMS.get(word[0], word[0]))
    endings = [s for s in statuses if s in ("COMPLETED", "BLOCKED", "FAILED", "CANCELLED")]
    # Users move a finished task by hand, and leave its status as it was.
    if not endings and file.parent.name in ("completed", "blocked", "failed"):
        return file.parent.name.upper()
    return (endings or statuses or [""])[-1]
