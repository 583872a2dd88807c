"""Works out which of a plan's tasks must come before which."""

import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import PurePosixPath

from attrs import evolve

from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.tasks import PlanEntry, TaskPlan
from asdt.delivery.tasks.places import number_of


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
