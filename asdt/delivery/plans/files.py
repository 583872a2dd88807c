"""Reads plans, and ticks their boxes."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from asdt.contracts.errors import AsdtError, ConfigError, UsageError, suggest
from asdt.contracts.tasks import PlanEntry, TaskPlan
from asdt.delivery.plans.lines import read_entry
from asdt.delivery.plans.order import prerequisites, with_dependencies_resolved
from asdt.delivery.tasks.files import read_task, title_of
from asdt.delivery.tasks.markdown import MarkdownBlock, read_blocks
from asdt.delivery.tasks.places import (
    TASK_FOLDERS,
    find_by_name,
    find_by_path,
    is_listed,
    number_of,
    shown_path,
    task_files_in,
)
from asdt.delivery.tasks.status import rewrite_lines
from asdt.registry.documents import read_text, stays_within
from asdt.registry.links import refuse_unsafe_links

HOW_TO_WRITE = (
    "write .asdt/plans/NAME.md, with a line for each task such as "
    "- [ ] `002-name.md` (wave: 2, depends: 001)"
)
__all__ = ["find_plan", "list_plans", "prerequisites", "read_plan", "tick"]

PLAN_FOLDERS = (".asdt/plans", ".ai/plans")
MAX_ENTRIES = 500

_BOX = r"\[(?:[xX]|\s+)\]"


def read_plan(root: Path, file: Path) -> TaskPlan:
    file = root / file
    refuse_unsafe_links(file, root)
    text = read_text(file)
    blocks, lines = read_blocks(text, file), text.split("\n")
    tasks = _TaskFinder(root, file)
    entries = with_dependencies_resolved(list(_entries(blocks, file, tasks)))
    for entry in entries:
        lines[entry.line - 1], boxes = re.subn(_BOX, "[ ]", lines[entry.line - 1], count=1)
        if not boxes:
            raise ConfigError(f"{file}:{entry.line}: this box could not be ticked; write it as [ ]")
    outside = {name for entry in entries for name in entry.depends} - {e.file for e in entries}
    return TaskPlan(
        path=shown_path(root, file),
        name=file.stem,
        title=title_of(blocks, "plan") or file.stem,
        text="\n".join(lines),
        entries=tuple(entries),
        completed_outside=tuple(filter(tasks.is_completed, sorted(outside))),
    )


def find_plan(root: Path, name: str) -> Path:
    """By a path, a file name or a stem, with or without `PLAN-` before it."""
    files = _plan_files(root)
    found = find_by_path(
        root, name, [Path.cwd(), root, *(root / folder for folder in PLAN_FOLDERS)]
    )
    if found := found or find_by_name(name, files) or find_by_name(f"plan-{name}", files):
        return found
    mend = suggest(Path(name).stem, {file.stem for file in files})
    raise UsageError(f"no plan '{name}'; {mend if files else HOW_TO_WRITE}")


def list_plans(root: Path) -> tuple[list[TaskPlan], list[str]]:
    """The plans, and what is wrong with each file that could not be read."""
    plans, problems = [], []
    for file in _plan_files(root):
        try:
            plans.append(read_plan(root, file))
        except ConfigError as error:
            problems.append(str(error))
    return plans, problems


def tick(file: Path, entry_file: str, is_done: bool) -> None:
    entries = (read_entry(block, file) for block in read_blocks(read_text(file), file))
    entry = next((entry for entry in entries if entry and entry.file == entry_file), None)
    if not entry:
        raise ConfigError(f"{file}: no line names {entry_file} any more; put it back")

    def mark(lines: list[bytes]) -> None:
        box = "[x]" if is_done else "[ ]"
        lines[entry.line - 1] = re.sub(_BOX, box, lines[entry.line - 1].decode(), count=1).encode()

    if entry.is_done != is_done:
        rewrite_lines(file, mark)


def _plan_files(root: Path) -> list[Path]:
    files: dict[Path, Path] = {}
    for folder in PLAN_FOLDERS:
        for file in filter(is_listed, sorted((root / folder).rglob("*"))):
            files.setdefault(file.relative_to(root / folder), file)
    return list(files.values())


class _TaskFinder:
    """The tasks that a plan can name: the project's, and those beside the plan."""

    def __init__(self, root: Path, plan: Path) -> None:
        self.root, self._plan = root, plan
        self._folders = [*(root / folder for folder in TASK_FOLDERS), plan.parent]
        self._files = [f for folder in self._folders for f in task_files_in(folder) if f != plan]

    def find(self, name: str) -> Path | None:
        bases = [*self._folders, self.root] if "/" in name else self._folders
        found = find_by_path(self.root, name, bases) or find_by_name(name, self._files)
        is_near = found and any(stays_within(found, top) for top in (self.root, self._plan.parent))
        return found if is_near and found != self._plan else None

    def is_completed(self, name: str) -> bool:
        try:
            found = self.find(name)
            return found is not None and read_task(self.root, found).status == "COMPLETED"
        except AsdtError:
            return False


def _entries(blocks: list[MarkdownBlock], file: Path, tasks: _TaskFinder) -> Iterator[PlanEntry]:
    """A task's own checklist may name a file too, as in `README.md: updated`."""
    count, enclosing = 0, None
    for block in blocks:
        if enclosing and (block.kind == "heading" or block.level < enclosing.level):
            enclosing = None
        if not (entry := read_entry(block, file)):
            is_sibling = enclosing and block.kind == "item" and block.level == enclosing.level
            enclosing = None if is_sibling else enclosing
            continue
        if (count := count + 1) > MAX_ENTRIES:
            raise ConfigError(f"{file}:{entry.line}: over {MAX_ENTRIES} tasks; split the plan")
        found = tasks.find(entry.file)
        if not enclosing or block.level == enclosing.level:
            enclosing = block
        elif not (number_of(Path(entry.file).name) or (found and "/" not in entry.file)):
            continue
        yield evolve(entry, path=shown_path(tasks.root, found) if found else None)
