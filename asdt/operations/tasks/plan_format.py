"""Reads plans, and ticks their boxes."""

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
    find_by_name,
    find_by_path,
    is_listed,
    number_of,
    shown_path,
    task_files_in,
)
from asdt.operations.tasks.task_format import read_task, title_of
from asdt.operations.tasks.task_writing import rewrite_lines

# MERGED: Reads one line of a plan.


_ENTRY = re.compile(
    r"""\[(?P<box>[ x])\]\ ?[*[]*
    (?: `(?P<span>[^`]+\.md)` | (?P<word>[^`\s*[\]]+?\.md)(?!\w|\.\w) )
    (?:\]\([^()]*\))?\**\ ?(?P<dash>[-:\u2010-\u2015\u2212]*)(?P<rest>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_KEY = r"\b(wave|depends(?:[ _-]on)?|dependencies|deps)\b"
_ORDER = re.compile(rf"\((?=(?:[^()]*[,;] ?)? ?{_KEY} ?(?:[:=]|`?\d))([^()]*)\)", re.IGNORECASE)
_NO_DEPENDENCY = ("", "none", "nothing", "and", "n/a", "-", "\u2014")


def read_entry(block: MarkdownBlock, file: Path) -> PlanEntry | None:
    """The entry with its dependencies as written, or None for any other block."""
    found = _ENTRY.match(" ".join(block.text.split())) if block.kind == "item" else None
    if not found:
        return None
    name, rest = found["span"] or found["word"], found["rest"].strip()
    said = ",".join(order[2] for order in _ORDER.finditer(rest))
    is_sentence = rest and not (found["dash"] or said)  # such as "`README.md` is up to date"
    if is_sentence and not number_of(Path(name).name):
        return None
    wave, depends = None, []
    _, *pairs = re.split(rf"(?i)(?:^|[,; ]){_KEY}(?![-.]) ?[:=]?", said)
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        value = re.sub(r"[,;] ?[\w ]{1,40}:.*", "", value).strip(" ,;")  # a key that is not ours
        if key.lower() != "wave":
            depends += _names(value)
        elif re.fullmatch(r"[0-9]{1,9}", value):
            wave = int(value)
        else:
            raise ConfigError(
                f"{file}:{block.start + 1}: the wave is '{value[:40]}'; give a whole number"
            )
    return PlanEntry(
        file=name,
        description=" ".join(_ORDER.sub("", rest).split()),
        is_done=found["box"] != " ",
        wave=wave,
        depends=tuple(dict.fromkeys(depends)),
        line=block.start + 1,
    )


def _names(text: str) -> list[str]:
    names = (span or word for span, word in re.findall(r"`([^`]+)`|([^\s,;&+#[\]`]+)", text))
    return [name for name in names if name.lower() not in _NO_DEPENDENCY]


# MERGED: Works out which of a plan's tasks must come before which.


def with_dependencies_resolved(entries: list[PlanEntry]) -> list[PlanEntry]:
    """A name that fits no entry stays as written. A number stands for every entry that has it."""
    known: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        for key in (_stem(entry.file), number_of(_stem(entry.file))):
            known[key].append(entry.file)

    def resolved(name: str, own: str) -> list[str]:
        if ends := re.fullmatch(r"([0-9]{1,9})(?:-|\u2013|\.\.)([0-9]{1,9})", name):
            span = range(int(ends[1]), int(ends[2]) + 1)
            numbers = [key for key in known if key.isdecimal() and int(key[:20]) in span]
            return known.get(name) or [file for n in numbers for file in known[n]] or [name]
        files = known.get(number_of(name) if re.fullmatch(r"\d+[a-z]?", name) else _stem(name), [])
        return [name] if name in files else [f for f in files if f != own] or files or [name]

    return [
        evolve(e, depends=tuple(dict.fromkeys(f for n in e.depends for f in resolved(n, e.file))))
        for e in entries
    ]


def prerequisites(plan: TaskPlan) -> dict[str, frozenset[str]]:
    """What each entry is said to depend on within the plan, by `file`. Waves add nothing to it."""
    entries = _each_once(plan)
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
    latest: dict[str, tuple[int, str]] = {}  # the last wave that an entry waits for, and whose
    for entry in map(entries.__getitem__, order):
        wave, file = max((latest[name] for name in needs[entry.file]), default=(0, ""))
        if entry.wave is not None and wave > entry.wave:
            raise ConfigError(
                f"{plan.path}:{entry.line}: {entry.file} is in wave {entry.wave} but depends on "
                f"{file} in wave {wave}; change one of the waves"
            )
        latest[entry.file] = (wave, file) if entry.wave is None else (entry.wave, entry.file)
    return {file: frozenset(names) for file, names in needs.items()}


def _each_once(plan: TaskPlan) -> dict[str, PlanEntry]:
    seen: dict[str, PlanEntry] = {}
    for entry in plan.entries:
        if (first := seen.setdefault(entry.path or entry.file, entry)) is not entry:
            raise ConfigError(
                f"{plan.path}:{entry.line}: {entry.file} is on line {first.line} too; keep one"
            )
    return {entry.file: entry for entry in plan.entries}


def _stem(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/")).name.lower().removesuffix(".md")


# MERGED: Reads plans, and ticks their boxes.


HOW_TO_WRITE_A_PLAN = (
    "write .asdt/plans/NAME.md, with a line for each task such as "
    "- [ ] `002-name.md` (wave: 2, depends: 001)"
)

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
    raise UsageError(f"no plan '{name}'; {mend if files else HOW_TO_WRITE_A_PLAN}")


def list_plans(root: Path) -> tuple[list[TaskPlan], list[str]]:
    """The plans, and what is wrong with each file that could not be read."""
    plans, problems = [], []
    for file in _plan_files(root):
        try:
            plans.append(read_plan(root, file))
        except ConfigError as error:
            problems.append(str(error))
    return plans, problems


def set_entry_done(file: Path, entry_file: str, is_done: bool) -> None:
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
