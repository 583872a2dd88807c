"""Use git's history to find hot spots, and files that change together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from math import log2
from typing import Any

_MAX_FILES_PER_COMMIT = 20  # a larger commit is a bulk import, a reformatting or a rename
_MIN_CHANGES = 3
_MIN_LINES = 200
_MAX_LISTED = 5
# Counts are rounded down to these, so that each new commit does not alter the payload.
_ROUND_NUMBERS = (500, 200, 100, 50, 20, 10, 5, 3)


def source_files_per_commit(
    commits: Iterable[tuple[str, ...]], sources: set[str]
) -> list[list[str]]:
    """Return the source files that each commit changed, leaving out bulk commits."""
    small_commits = (paths for paths in commits if len(paths) <= _MAX_FILES_PER_COMMIT)
    return [touched for paths in small_commits if (touched := sorted(sources.intersection(paths)))]


def find_hot_spots(
    changes: list[list[str]], lines: Mapping[str, int], importers: Mapping[str, int]
) -> list[dict[str, Any]]:
    """Return the files that change often and are also large or widely imported."""
    change_counts = Counter(path for paths in changes for path in paths)
    min_changes = max(_MIN_CHANGES, _upper_quartile(change_counts[path] for path in lines))
    min_lines = max(_MIN_LINES, _upper_quartile(lines.values()))
    min_importers = max(2, _upper_quartile(importers[path] for path in lines))

    def rank(path: str) -> tuple[float, str]:
        impact = log2(1 + importers[path]) + log2(1 + lines[path] / min_lines)
        return -change_counts[path] * impact, path

    reasons = {}
    for path in (path for path, count in change_counts.items() if count >= min_changes):
        traits = []
        if importers[path] >= min_importers:
            traits.append("much depended on")
        if lines[path] >= min_lines:
            traits.append("large")
        if traits:
            commits = _approximate(change_counts[path])
            reasons[path] = f"changed in {commits} commits; {' and '.join(traits)}"
    hottest = sorted(reasons, key=rank)[:_MAX_LISTED]
    hottest.sort(key=lambda path: (-_round_down(change_counts[path]), path))
    return [{"name": path, "why": reasons[path]} for path in hottest]


def find_files_changed_together(
    changes: list[list[str]], imports: Mapping[str, set[str]]
) -> list[dict[str, Any]]:
    """Return the pairs of files that are in the same commit at least half of the time."""
    change_counts = Counter(path for paths in changes for path in paths)
    shared_counts = Counter(pair for paths in changes for pair in combinations(paths, 2))
    # Coupling that no import shows is easy to miss, so it comes first.
    ranked = sorted(
        (second in imports[first] or first in imports[second], -_round_down(count), first, second)
        for (first, second), count in shared_counts.items()
        if count > _MIN_CHANGES and 2 * count >= max(change_counts[first], change_counts[second])
    )
    return [
        {
            "name": f"{first} and {second}",
            "why": f"{_approximate(-negated_count)} commits in common"
            + ("" if is_imported else ", and neither imports the other"),
        }
        for is_imported, negated_count, first, second in ranked[:_MAX_LISTED]
    ]


def _upper_quartile(values: Iterable[int]) -> int:
    ordered = sorted(values) or [0]
    return ordered[(len(ordered) - 1) * 3 // 4]


def _round_down(count: int) -> int:
    return next(number for number in _ROUND_NUMBERS if count >= number)


def _approximate(count: int) -> str:
    return f"{_round_down(count)}+"
