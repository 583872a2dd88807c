"""The architect's probe: import cycles, coupling and hot spots."""

import posixpath
import re
from collections import Counter
from typing import Any

import asdt

from .code import Code
from .coupling import Crossings, crossings, parts_of
from .cycles import Cycle, import_cycles
from .hot_spots import changing_together, focused_changes, hot_spots

_WITH_IMPORTS = ("python", "javascript", "typescript", "go", "vue", "svelte")
_MOST_CYCLES = 5
_LONGEST_LOOP = 8
_MOST_PARTS = 10
_MOST_NEIGHBOURS = 5
_MOST_PAIRS = 4
_MOST_MODULES = 8
_MOST_FOR_THE_REQUEST = 3


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    code = Code(context)
    modules, imports = code.sources, code.imports(with_deferred=True)
    importers = Counter(target for targets in imports.values() for target in targets)
    wanted = _words(context.request)
    cycles = import_cycles(code)
    cycles.sort(key=lambda cycle: not wanted & _words(" ".join(map(_name, cycle.files))))
    part = parts_of(modules)
    parts = _parts(crossings(imports, part), wanted)
    pairs = _two_way(crossings(code.imports(with_deferred=False), part))
    commits = (commit.paths for commit in context.codebase.history())
    changes = focused_changes(commits, set(modules))
    hot = hot_spots(changes, {path: module.lines for path, module in modules.items()}, importers)
    left_out = {
        "cycles": len(cycles) - _MOST_CYCLES,
        "parts": len(parts) - _MOST_PARTS,
        "two_way": len(pairs) - _MOST_PAIRS,
    }
    languages = {module.language for module in modules.values()}
    return asdt.ProbeResult(
        payload={
            "summary": _summary(languages, len(cycles), len(pairs), len(hot), len(changes)),
            "cycles": [_cycle(cycle) for cycle in cycles[:_MOST_CYCLES]],
            "parts": parts[:_MOST_PARTS],
            "two_way": pairs[:_MOST_PAIRS],
            "most_depended_on": _most_depended_on(importers, wanted),
            "hot_spots": hot,
            "change_together": changing_together(changes, imports),
            "not_read": code.unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _cycle(cycle: Cycle) -> dict[str, Any]:
    through = ", through their package's own index" if cycle.is_through_index else ""
    steps = [f"{path}:{line} imports {target}" for path, line, target in cycle.loop]
    if len(steps) > _LONGEST_LOOP:
        steps[_LONGEST_LOOP - 1 : -1] = [f"{len(steps) - _LONGEST_LOOP} more imports"]
    return {
        "title": f"Import cycle among {len(cycle.files)} files{through}",
        "severity": "low" if cycle.is_through_index else "medium",
        "file": cycle.loop[0][0],
        "line": cycle.loop[0][1],
        "loop": steps,
    }


def _parts(between: Crossings, wanted: set[str]) -> list[dict[str, Any]]:
    traffic: Counter[str] = Counter()
    used_by = Counter(target for _, target in between)
    needs: dict[str, list[str]] = {}
    for source, target in sorted(between, key=lambda pair: (-len(between[pair]), pair)):
        traffic.update(dict.fromkeys((source, target), len(between[source, target])))
        needs.setdefault(source, []).append(target)
    items = []
    for part in sorted(traffic, key=lambda p: (not wanted & _words(_name(p)), -traffic[p], p)):
        named, rest = needs.get(part, [])[:_MOST_NEIGHBOURS], needs.get(part, [])[_MOST_NEIGHBOURS:]
        depends_on = sorted(named) + ([f"{len(rest)} more"] if rest else [])
        items.append({"name": part, "depends_on": depends_on, "used_by_parts": used_by[part]})
    return items


def _two_way(between: Crossings) -> list[dict[str, Any]]:
    """Folders that import each other, the most lopsided first: there a layer is being broken."""
    pairs = [
        (len(against) / len(between[upper, lower]), lower, upper, against)
        for (lower, upper), against in between.items()
        if (len(against), lower) < (len(between.get((upper, lower), ())), upper)
        # Loose files hold both a package's entry point and its basics, so they go both ways.
        if not lower.endswith("*") and not upper.endswith("*")
    ]
    return [
        {
            "title": f"{upper} and {lower} import each other",
            "rarer_direction": f"{against[0][0]} imports {against[0][1]}"
            + (f", and {len(against) - 1} more" if against[1:] else ""),
        }
        for _, lower, upper, against in sorted(pairs)
    ]


def _most_depended_on(importers: Counter[str], wanted: set[str]) -> list[dict[str, Any]]:
    ranked = sorted((p for p in importers if importers[p] > 1), key=lambda p: (-importers[p], p))
    asked = [path for path in ranked if wanted & _words(_name(path))][:_MOST_FOR_THE_REQUEST]
    return [
        # Go imports a package, which the map represents by one of its files.
        {"name": f"{posixpath.dirname(p) or '.'}/" if p.endswith(".go") else p, "imported_by": n}
        for p, n in ((p, importers[p]) for p in list(dict.fromkeys(asked + ranked))[:_MOST_MODULES])
    ]


def _summary(languages: set[str], cycles: int, pairs: int, hot: int, changes: int) -> str:
    if not languages:
        return "No source code was found."
    found = [_count(cycles, "import cycle"), _count(pairs, "two-way dependency")]
    if not languages.intersection(_WITH_IMPORTS):
        found = ["no imports that can be read"]
    found.append(_count(hot, "hot spot") if changes > 2 else "too little git history for hot spots")
    unread = ", ".join(sorted(languages - {*_WITH_IMPORTS, "shell"}))
    return f"{'; '.join(found).capitalize()}." + f" Imports are not read in {unread}." * bool(
        unread
    )


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun if number == 1 else noun.replace('ency', 'encie') + 's'}"


def _name(path: str) -> str:
    """The last part of a path that says anything."""
    parts = (part.partition(".")[0] for part in reversed(path.split("/")))
    return next((part for part in parts if part not in ("", "*", "index", "__init__")), "")


def _words(text: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]{2,}", text)
    return {word.lower().rstrip("s") for word in words} - {"the", "and", "for", "to", "in", "of"}
