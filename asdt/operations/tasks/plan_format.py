"""Reads plans, works out the order of their tasks, and ticks their boxes.

A plan is a Markdown checklist. Each entry names a task file, and may give a wave and dependencies.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

from attrs import evolve

from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import read_text, stays_within
from asdt.contracts.errors import AsdtError, ConfigError, UsageError, suggest
from asdt.contracts.tasks import PlanEntry, TaskPlan
from asdt.operations.tasks.markdown import MarkdownBlock, read_blocks
from asdt.operations.tasks.task_files import (
    TASK_FOLDERS,
    display_path,
    find_by_name,
    find_by_path,
    is_listed,
    leading_number,
    task_files_in,
)
from asdt.operations.tasks.task_format import read_task, read_title
from asdt.operations.tasks.task_writing import rewrite_lines

HOW_TO_WRITE_A_PLAN = (
    "write .asdt/plans/NAME.md, with a line for each task such as "
    "- [ ] `002-name.md` (wave: 2, depends: 001)"
)

_PLAN_FOLDERS = (".asdt/plans", ".ai/plans")
_MAX_ENTRIES = 500

_BOX = r"\[(?:[xX]|\s+)\]"
_ENTRY = re.compile(
    r"""\[(?P<box>[ x])\]\ ?[*[]*
    (?: `(?P<span>[^`]+\.md)` | (?P<word>[^`\s*[\]]+?\.md)(?!\w|\.\w) )
    (?:\]\([^()]*\))?\**\ ?(?P<dash>[-:\u2010-\u2015\u2212]*)(?P<rest>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_ORDER_KEY = r"\b(wave|depends(?:[ _-]on)?|dependencies|deps)\b"
# The note in parentheses, such as "(wave: 2, depends: 001)".
_ORDER_NOTE = re.compile(
    rf"\((?=(?:[^()]*[,;] ?)? ?{_ORDER_KEY} ?(?:[:=]|`?\d))([^()]*)\)", re.IGNORECASE
)
_NO_DEPENDENCY = ("", "none", "nothing", "and", "n/a", "-", "\u2014")


def read_plan(root: Path, file: Path) -> TaskPlan:
    file = root / file
    refuse_unsafe_links(file, root)
    text = read_text(file)
    blocks, lines = read_blocks(text, file), text.split("\n")
    finder = _TaskFinder(root, file)
    entries = _resolve_dependencies(list(_read_entries(blocks, file, finder)))
    # Empty every box in the text, which goes into briefs: a tick must not make steps run again.
    for entry in entries:
        lines[entry.line - 1], boxes = re.subn(_BOX, "[ ]", lines[entry.line - 1], count=1)
        if not boxes:
            raise ConfigError(f"{file}:{entry.line}: this box could not be ticked; write it as [ ]")
    outside = {name for entry in entries for name in entry.depends} - {e.file for e in entries}
    return TaskPlan(
        path=display_path(root, file),
        name=file.stem,
        title=read_title(blocks, "plan") or file.stem,
        text="\n".join(lines),
        entries=tuple(entries),
        completed_outside=tuple(filter(finder.is_completed, sorted(outside))),
    )


def find_plan(root: Path, name: str) -> Path:
    """Find a plan by path, file name or stem, with or without `PLAN-` in front."""
    files = _plan_files(root)
    bases = [Path.cwd(), root, *(root / folder for folder in _PLAN_FOLDERS)]
    if match := (
        find_by_path(root, name, bases)
        or find_by_name(name, files)
        or find_by_name(f"plan-{name}", files)
    ):
        return match
    hint = suggest(Path(name).stem, {file.stem for file in files})
    raise UsageError(f"no plan '{name}'; {hint if files else HOW_TO_WRITE_A_PLAN}")


def list_plans(root: Path) -> tuple[list[TaskPlan], list[str]]:
    """Return the plans, and the error of each file that could not be read."""
    plans, problems = [], []
    for file in _plan_files(root):
        try:
            plans.append(read_plan(root, file))
        except ConfigError as error:
            problems.append(str(error))
    return plans, problems


def prerequisites(plan: TaskPlan) -> dict[str, frozenset[str]]:
    """Return the entries that each entry declares a dependency on, all by their `file`.

    Raise for an unknown dependency, a cycle, or a dependency on a later wave. Waves add no
    dependencies.
    """
    entries = _entries_by_file(plan)
    for entry in plan.entries:
        for name in entry.depends:
            if name not in entries and name not in plan.completed_outside:
                raise ConfigError(
                    f"{plan.path}:{entry.line}: {entry.file} depends on '{name}', which is neither "
                    f"in the plan nor a completed task; {suggest(name, entries)}"
                )
    needs = {file: [d for d in entry.depends if d in entries] for file, entry in entries.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        raise ConfigError(
            f"{plan.path}:{entries[cycle[0]].line}: the dependencies form a cycle, "
            f"{' -> '.join(cycle)}; remove one of them"
        ) from None
    # For each entry, the latest wave that it is in or waits for, and the file in that wave.
    last_waves: dict[str, tuple[int, str]] = {}
    for entry in map(entries.__getitem__, order):
        wave, file = max((last_waves[name] for name in needs[entry.file]), default=(0, ""))
        if entry.wave is not None and wave > entry.wave:
            raise ConfigError(
                f"{plan.path}:{entry.line}: {entry.file} is in wave {entry.wave} but depends on "
                f"{file} in wave {wave}; change one of the waves"
            )
        last_waves[entry.file] = (wave, file) if entry.wave is None else (entry.wave, entry.file)
    return {file: frozenset(names) for file, names in needs.items()}


def set_entry_done(file: Path, entry_file: str, is_done: bool) -> None:
    """Tick or untick one entry's box, and change no other byte."""
    entries = (_parse_entry(block, file) for block in read_blocks(read_text(file), file))
    entry = next((entry for entry in entries if entry and entry.file == entry_file), None)
    if not entry:
        raise ConfigError(f"{file}: no line names {entry_file} any more; put it back")

    def set_box(lines: list[bytes]) -> None:
        box = "[x]" if is_done else "[ ]"
        lines[entry.line - 1] = re.sub(_BOX, box, lines[entry.line - 1].decode(), count=1).encode()

    if entry.is_done != is_done:
        rewrite_lines(file, set_box)


def _plan_files(root: Path) -> list[Path]:
    files: dict[Path, Path] = {}
    for folder in _PLAN_FOLDERS:
        for file in filter(is_listed, sorted((root / folder).rglob("*"))):
            files.setdefault(file.relative_to(root / folder), file)
    return list(files.values())


class _TaskFinder:
    """Finds the tasks that a plan can name: the project's, and those beside the plan."""

    def __init__(self, root: Path, plan: Path) -> None:
        self.root, self._plan = root, plan
        self._folders = [*(root / folder for folder in TASK_FOLDERS), plan.parent]
        self._files = [
            file for folder in self._folders for file in task_files_in(folder) if file != plan
        ]

    def find(self, name: str) -> Path | None:
        bases = [*self._folders, self.root] if "/" in name else self._folders
        file = find_by_path(self.root, name, bases) or find_by_name(name, self._files)
        permitted = (self.root, self._plan.parent)
        is_inside = file and any(stays_within(file, folder) for folder in permitted)
        return file if is_inside and file != self._plan else None

    def is_completed(self, name: str) -> bool:
        try:
            file = self.find(name)
            return file is not None and read_task(self.root, file).status == "COMPLETED"
        except AsdtError:
            return False


def _read_entries(
    blocks: list[MarkdownBlock], file: Path, finder: _TaskFinder
) -> Iterator[PlanEntry]:
    """Yield the plan's entries, each with the path of its task file.

    A checklist nested under an entry may name files too, as in `README.md: updated`. Such an item
    is an entry only if its name starts with a number, or is the bare name of an existing task.
    """
    count, enclosing = 0, None
    for block in blocks:
        if enclosing and (block.kind == "heading" or block.level < enclosing.level):
            enclosing = None
        if not (entry := _parse_entry(block, file)):
            is_sibling = enclosing and block.kind == "item" and block.level == enclosing.level
            enclosing = None if is_sibling else enclosing
            continue
        if (count := count + 1) > _MAX_ENTRIES:
            raise ConfigError(f"{file}:{entry.line}: over {_MAX_ENTRIES} tasks; split the plan")
        task_file = finder.find(entry.file)
        if not enclosing or block.level == enclosing.level:
            enclosing = block
        elif not (leading_number(Path(entry.file).name) or (task_file and "/" not in entry.file)):
            continue
        yield evolve(entry, path=display_path(finder.root, task_file) if task_file else None)


def _parse_entry(block: MarkdownBlock, file: Path) -> PlanEntry | None:
    """Return the entry with its dependencies as written, or None for any other block."""
    match = _ENTRY.match(" ".join(block.text.split())) if block.kind == "item" else None
    if not match:
        return None
    name, rest = match["span"] or match["word"], match["rest"].strip()
    notes = ",".join(note[2] for note in _ORDER_NOTE.finditer(rest))
    is_sentence = rest and not (match["dash"] or notes)  # such as "`README.md` is up to date"
    if is_sentence and not leading_number(Path(name).name):
        return None
    wave, depends = None, []
    _, *pairs = re.split(rf"(?i)(?:^|[,; ]){_ORDER_KEY}(?![-.]) ?[:=]?", notes)
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        value = re.sub(r"[,;] ?[\w ]{1,40}:.*", "", value).strip(" ,;")  # drop an unknown key
        if key.lower() != "wave":
            depends += _dependency_names(value)
        elif re.fullmatch(r"[0-9]{1,9}", value):
            wave = int(value)
        else:
            raise ConfigError(
                f"{file}:{block.start + 1}: the wave is '{value[:40]}'; give a whole number"
            )
    return PlanEntry(
        file=name,
        description=" ".join(_ORDER_NOTE.sub("", rest).split()),
        is_done=match["box"] != " ",
        wave=wave,
        depends=tuple(dict.fromkeys(depends)),
        line=block.start + 1,
    )


def _dependency_names(text: str) -> list[str]:
    names = (span or word for span, word in re.findall(r"`([^`]+)`|([^\s,;&+#[\]`]+)", text))
    return [name for name in names if name.lower() not in _NO_DEPENDENCY]


def _resolve_dependencies(entries: list[PlanEntry]) -> list[PlanEntry]:
    """Replace each dependency's name, number or range of numbers with the files that it means.

    A number means every entry that has it. A name that matches no entry stays as written.
    """
    files_by_key: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        for key in (_stem(entry.file), leading_number(_stem(entry.file))):
            files_by_key[key].append(entry.file)

    def resolve(name: str, own_file: str) -> list[str]:
        if ends := re.fullmatch(r"([0-9]{1,9})(?:-|\u2013|\.\.)([0-9]{1,9})", name):
            span = range(int(ends[1]), int(ends[2]) + 1)
            numbers = [key for key in files_by_key if key.isdecimal() and int(key[:20]) in span]
            in_range = [file for number in numbers for file in files_by_key[number]]
            return files_by_key.get(name) or in_range or [name]
        key = leading_number(name) if re.fullmatch(r"\d+[a-z]?", name) else _stem(name)
        files = files_by_key.get(key, [])
        if name in files:
            return [name]
        return [file for file in files if file != own_file] or files or [name]

    resolved = []
    for entry in entries:
        depends = (file for name in entry.depends for file in resolve(name, entry.file))
        resolved.append(evolve(entry, depends=tuple(dict.fromkeys(depends))))
    return resolved


def _entries_by_file(plan: TaskPlan) -> dict[str, PlanEntry]:
    """Return the entries by their `file`. Raise if a task is listed twice."""
    seen: dict[str, PlanEntry] = {}
    for entry in plan.entries:
        if (first := seen.setdefault(entry.path or entry.file, entry)) is not entry:
            raise ConfigError(
                f"{plan.path}:{entry.line}: {entry.file} is on line {first.line} too; keep one"
            )
    return {entry.file: entry for entry in plan.entries}


def _stem(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/")).name.lower().removesuffix(".md")
