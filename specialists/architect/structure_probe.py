"""The `architect-structure` probe: report import cycles, coupling and hot spots."""

import posixpath
from collections import Counter
from typing import Any

import asdt

from .coupling import PartImports, assign_parts, imports_between_parts
from .cycles import Cycle, find_import_cycles
from .hot_spots import find_files_changed_together, find_hot_spots, source_files_per_commit
from .source_files import SourceFiles

_LANGUAGES_WITH_IMPORTS = (
    "python",
    "javascript",
    "typescript",
    "go",
    "vue",
    "svelte",
    "java",
    "kotlin",
)
_MAX_CYCLES = 5
_MAX_LOOP_STEPS = 8
_MAX_PARTS = 10
_MAX_NEIGHBOURS = 5
_MAX_PAIRS = 4
_MAX_MODULES = 8


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    source_files = SourceFiles(context)
    modules, imports = source_files.modules, source_files.imports(with_deferred=True)
    importers = Counter(target for targets in imports.values() for target in targets)
    related = [path for path in context.related_files() if path in modules]
    cycles = find_import_cycles(source_files)
    cycles.sort(key=lambda cycle: set(related).isdisjoint(cycle.files))
    part_of = assign_parts(modules)
    parts = _part_items(imports_between_parts(imports, part_of), {part_of[p] for p in related})
    load_time_imports = source_files.imports(with_deferred=False)
    pairs = _two_way_items(imports_between_parts(load_time_imports, part_of))
    commits = (commit.paths for commit in context.codebase.history())
    changes = source_files_per_commit(commits, set(modules))
    line_counts = {path: module.lines for path, module in modules.items()}
    hot_spots = find_hot_spots(changes, line_counts, importers)
    left_out = {
        "cycles": len(cycles) - _MAX_CYCLES,
        "parts": len(parts) - _MAX_PARTS,
        "two_way": len(pairs) - _MAX_PAIRS,
    }
    languages = {module.language for module in modules.values()}
    return asdt.ProbeResult(
        payload={
            "summary": _summary(languages, len(cycles), len(pairs), len(hot_spots), len(changes)),
            "related": [_related_item(path, imports, importers) for path in related],
            "cycles": [_cycle_item(cycle) for cycle in cycles[:_MAX_CYCLES]],
            "parts": parts[:_MAX_PARTS],
            "two_way": pairs[:_MAX_PAIRS],
            "most_depended_on": _most_depended_on(importers),
            "hot_spots": hot_spots,
            "change_together": find_files_changed_together(changes, imports),
            "not_read": source_files.unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _related_item(
    path: str, imports: dict[str, set[str]], importers: Counter[str]
) -> dict[str, Any]:
    name = _imported_name(path)
    users = [user for user, targets in imports.items() if name in map(_imported_name, targets)]
    users.sort(key=lambda user: (-importers[user], user))
    return {
        "name": path,
        "depends_on": _first_few(sorted(set(map(_imported_name, imports[path])))),
        "used_by": _first_few(users),
    }


def _first_few(names: list[str]) -> list[str]:
    rest = names[_MAX_NEIGHBOURS:]
    return sorted(names[:_MAX_NEIGHBOURS]) + ([f"{len(rest)} more"] if rest else [])


def _cycle_item(cycle: Cycle) -> dict[str, Any]:
    through = ", through their package's own index" if cycle.is_through_index else ""
    steps = [f"{path}:{line} imports {target}" for path, line, target in cycle.loop]
    if len(steps) > _MAX_LOOP_STEPS:
        steps[_MAX_LOOP_STEPS - 1 : -1] = [f"{len(steps) - _MAX_LOOP_STEPS} more imports"]
    return {
        "title": f"Import cycle among {len(cycle.files)} files{through}",
        "severity": "low" if cycle.is_through_index else "medium",
        "file": cycle.loop[0][0],
        "line": cycle.loop[0][1],
        "loop": steps,
    }


def _part_items(between: PartImports, related: set[str]) -> list[dict[str, Any]]:
    """Describe each part: those related to the request first, then the most connected."""
    import_counts: Counter[str] = Counter()
    used_by = Counter(target for _, target in between)
    imported_parts: dict[str, list[str]] = {}
    for source, target in sorted(between, key=lambda pair: (-len(between[pair]), pair)):
        import_counts.update(dict.fromkeys((source, target), len(between[source, target])))
        imported_parts.setdefault(source, []).append(target)
    items = []
    for part in sorted(
        import_counts,
        key=lambda p: (p not in related, -import_counts[p], p),
    ):
        depends_on = _first_few(imported_parts.get(part, []))
        items.append({"name": part, "depends_on": depends_on, "used_by_parts": used_by[part]})
    return items


def _two_way_items(between: PartImports) -> list[dict[str, Any]]:
    """Describe folders that import each other. Lopsided pairs, which break a layer, go first."""
    pairs = [
        (len(upward_imports) / len(between[upper, lower]), lower, upper, upward_imports)
        for (lower, upper), upward_imports in between.items()
        if (len(upward_imports), lower) < (len(between.get((upper, lower), ())), upper)
        # Files directly in a package include its entry point and its base code, so imports
        # both ways are normal there.
        if not lower.endswith("*") and not upper.endswith("*")
    ]
    return [
        {
            "title": f"{upper} and {lower} import each other",
            "rarer_direction": f"{upward_imports[0][0]} imports {upward_imports[0][1]}"
            + (f", and {len(upward_imports) - 1} more" if upward_imports[1:] else ""),
        }
        for _, lower, upper, upward_imports in sorted(pairs)
    ]


def _most_depended_on(importers: Counter[str]) -> list[dict[str, Any]]:
    ranked = sorted((p for p in importers if importers[p] > 1), key=lambda p: (-importers[p], p))
    return [
        {"name": _imported_name(path), "imported_by": importers[path]}
        for path in ranked[:_MAX_MODULES]
    ]


def _imported_name(path: str) -> str:
    # Go imports a package, which the map represents by one of its files.
    return f"{posixpath.dirname(path) or '.'}/" if path.endswith(".go") else path


def _summary(languages: set[str], cycles: int, pairs: int, hot_spots: int, changes: int) -> str:
    if not languages:
        return "No source code was found."
    phrases = [_count_phrase(cycles, "import cycle"), _count_phrase(pairs, "two-way dependency")]
    if not languages.intersection(_LANGUAGES_WITH_IMPORTS):
        phrases = ["no imports that can be read"]
    if changes > 2:
        phrases.append(_count_phrase(hot_spots, "hot spot"))
    else:
        phrases.append("too little git history for hot spots")
    unread = ", ".join(sorted(languages - {*_LANGUAGES_WITH_IMPORTS, "shell"}))
    caveat = f" Imports are not read in {unread}." if unread else ""
    return f"{'; '.join(phrases).capitalize()}.{caveat}"


def _count_phrase(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun if number == 1 else noun.replace('ency', 'encie') + 's'}"
