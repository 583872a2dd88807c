"""Reads task files. Finding and starting one are offered here too."""

import re
from pathlib import Path

from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import read_text
from asdt.contracts.errors import ConfigError
from asdt.contracts.tasks import Task
from asdt.operations.tasks.markdown import (
    MarkdownBlock,
    TaskOutline,
    TaskSection,
    section_name,
    split_label,
    without_comments,
)
from asdt.operations.tasks.scope_format import CHECKBOX, read_scope
from asdt.operations.tasks.task_files import (
    TASK_FOLDERS,
    find_task,
    shown_path,
    stable_name,
    task_files_in,
)
from asdt.operations.tasks.task_writing import GOAL_PLACEHOLDER, new_task

__all__ = ["find_task", "list_tasks", "new_task", "read_task", "stable_name"]

_STATUSES = {"COMPLETE": "COMPLETED", "DONE": "COMPLETED", "CANCELED": "CANCELLED"}


def read_task(root: Path, file: Path) -> Task:
    file = root / file
    refuse_unsafe_links(file, root)
    outline = TaskOutline(read_text(file), file)
    scope, prose = read_scope(outline)
    statuses = outline.sections("status")
    in_status = {line for status in statuses for line in range(status.heading.start, status.end)}
    kept = [line for number, line in enumerate(outline.lines) if number not in in_status]
    return Task(
        path=shown_path(root, file),
        name=file.stem,
        title=title_of([b for b in outline.blocks if b.start not in in_status], "task")
        or file.stem,
        goal=_goal(outline),
        type="".join(_items(outline, "type")[:1]).strip("`*"),
        roles=_names(outline, "roles"),
        skills=_names(outline, "skills"),
        scope=scope,
        unenforced=tuple(f"{name}: {text}" for name, text in prose),
        allows_only_in_prose=not scope.allowed
        and any(name in ("Allowed", "Scope") for name, _ in prose),
        requirements=_prose(outline, "requirements"),
        done_when=tuple(_items(outline, "done")),
        status=_status(statuses, file),
        text="\n".join(kept).rstrip() + "\n",
    )


def list_tasks(root: Path) -> tuple[list[Task], list[str]]:
    """The tasks by name, and what is wrong with each file that could not be read."""
    tasks, problems = [], []
    taken: set[str] = set()
    for folder in TASK_FOLDERS:
        files = [file for file in task_files_in(root / folder) if file.name not in taken]
        taken.update(file.name for file in files)
        for file in files:
            try:
                tasks.append(read_task(root, file))
            except ConfigError as error:
                problems.append(str(error))
    return sorted(tasks, key=lambda task: task.name), problems


def title_of(blocks: list[MarkdownBlock], kind: str) -> str:
    """The heading that starts with `kind`, as in `# TASK: title`, or else the first at the top."""
    headings = [block for block in blocks if block.kind in ("heading", "underlined")]
    titles = [
        split_label(block.text)[1] for block in headings[:3] if split_label(block.text)[0] == kind
    ]
    titles += [block.text for block in headings if block.level == 1 and not section_name(block)]
    return re.sub(r"\\([-#>+*=~_<[`.)\\])", r"\1", " ".join(titles[0].split())) if titles else ""


def _goal(outline: TaskOutline) -> str:
    goal, sections = _prose(outline, "goal"), outline.sections("goal")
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


def _prose(outline: TaskOutline, name: str) -> str:
    parts = []
    for section in outline.sections(name):
        body = "\n".join(outline.lines[section.heading.end : section.end])
        has_code = any(block.kind == "code" for block in section.blocks)
        body = body if has_code else without_comments(body)
        parts += [section.value, body.rstrip().removesuffix("\n---").strip()]
    return "\n\n".join(filter(None, parts))


def _items(outline: TaskOutline, name: str) -> list[str]:
    """A section's bullets, or its lines if it has none."""
    items = []
    for section in outline.sections(name):
        bullets = [block.text for block in section.blocks if block.kind == "item"]
        lines = [b.text for b in section.blocks if b.kind in ("paragraph", "code")]
        items += [section.value, *(bullets or "\n".join(lines).split("\n"))]
    cleaned = (" ".join(re.sub(f"^{CHECKBOX}", "", f"{item} ").split()) for item in items)
    return [item for item in cleaned if item]


def _names(outline: TaskOutline, section: str) -> tuple[str, ...]:
    """The first word of each item, or each word of one such as `developer, tester`."""
    names = []
    for item in _items(outline, section):
        item = re.sub(r"\([^()]*\)|[`*]|\.md\b", "", item.lower()).strip()
        is_row = re.fullmatch(r"[\w-]+( ?, ?[\w-]+)+", item)
        words = re.findall(r"[^\W_][\w-]*", item)
        if not re.fullmatch(r"[\W_]*(none|n/a)[\W_]*", item):
            names += words if is_row else words[:1]
    return tuple(dict.fromkeys(names))


def _status(sections: list[TaskSection], file: Path) -> str:
    words = []
    for section in sections:
        below = "".join(block.text for block in section.blocks[:1] if block.kind != "heading")
        said = f"{split_label(section.heading.text)[0][len('status') :]} {section.value} {below}"
        words += [_STATUSES.get(w, w) for w in re.findall(r"[^\W\d_]+", said.upper())[:1]]
    ended = [word for word in words if word in ("COMPLETED", "BLOCKED", "FAILED", "CANCELLED")]
    # People move a finished task by hand, and leave its status as it was.
    if not ended and file.parent.name in ("completed", "blocked", "failed"):
        return file.parent.name.upper()
    return str((ended or words or [""])[-1])
