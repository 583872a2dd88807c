"""What git's history says about where the work and the risk gather."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from math import log2
from typing import Any

_MOST_FILES_IN_A_CHANGE = 20  # more is an import, a reformatting or a rename
_FEWEST_CHANGES = 3
_FEWEST_LINES = 200
_MOST_LISTED = 5
# Counts are rounded down to these, so that each new commit does not alter the payload.
_ROUND_NUMBERS = (500, 200, 100, 50, 20, 10, 5, 3)


def focused_changes(commits: Iterable[tuple[str, ...]], sources: set[str]) -> list[list[str]]:
    small = (paths for paths in commits if len(paths) <= _MOST_FILES_IN_A_CHANGE)
    return [touched for paths in small if (touched := sorted(sources.intersection(paths)))]


def hot_spots(
    changes: list[list[str]], lines: Mapping[str, int], importers: Mapping[str, int]
) -> list[dict[str, Any]]:
    changed = Counter(path for paths in changes for path in paths)
    often = max(_FEWEST_CHANGES, _upper_quartile(changed[path] for path in lines))
    large = max(_FEWEST_LINES, _upper_quartile(lines.values()))
    central = max(2, _upper_quartile(importers[path] for path in lines))

    def heat(path: str) -> tuple[float, str]:
        return -changed[path] * (log2(1 + importers[path]) + log2(1 + lines[path] / large)), path

    found = {}
    for path in (path for path, count in changed.items() if count >= often):
        traits = ["much depended on"] * (importers[path] >= central)
        if traits := traits + ["large"] * (lines[path] >= large):
            found[path] = f"changed in {_rounded(changed[path])} commits; {' and '.join(traits)}"
    hottest = sorted(found, key=heat)[:_MOST_LISTED]
    hottest.sort(key=lambda path: (-_floor(changed[path]), path))
    return [{"name": path, "why": found[path]} for path in hottest]


def changing_together(
    changes: list[list[str]], imports: Mapping[str, set[str]]
) -> list[dict[str, Any]]:
    changed = Counter(path for paths in changes for path in paths)
    shared = Counter(pair for paths in changes for pair in combinations(paths, 2))
    # Coupling that no import shows is the kind that people miss, so it comes first.
    ranked = sorted(
        (second in imports[first] or first in imports[second], -_floor(count), first, second)
        for (first, second), count in shared.items()
        if count > _FEWEST_CHANGES and 2 * count >= max(changed[first], changed[second])
    )
    return [
        {
            "name": f"{first} and {second}",
            "why": f"{_rounded(-negated)} commits in common"
            + ("" if is_imported else ", and neither imports the other"),
        }
        for is_imported, negated, first, second in ranked[:_MOST_LISTED]
    ]


def _upper_quartile(values: Iterable[int]) -> int:
    ordered = sorted(values) or [0]
    return ordered[(len(ordered) - 1) * 3 // 4]


def _floor(count: int) -> int:
    return next(number for number in _ROUND_NUMBERS if count >= number)


def _rounded(count: int) -> str:
    return f"{_floor(count)}+"
