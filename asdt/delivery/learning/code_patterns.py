"""Finds the conventions that the files of a folder share, each with real examples."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from asdt.contracts.errors import ToolRefused
from asdt.contracts.hashing import digest
from asdt.contracts.lessons import Lesson, LessonExample
from asdt.delivery.learning.conventions import TOPICS, Alternatives
from asdt.workspace.access import read_masked
from asdt.workspace.tree import Tree

_MAX_AREAS = 6
_MAX_FILES = 30  # of one folder
_MAX_LINES = 3_000
_LONGEST_LINE = 160
_LEAST_SHARE = 0.75  # of the files that take a side
_LEAST_SHARE_OF_ALL = 0.15
_LEAST_FILES = 2
_LEAST_LINES = 4  # in a file that is alone in taking one
_EXAMPLES = 2


def patterns_around(tree: Tree, files: Sequence[str]) -> tuple[list[Lesson], list[str]]:
    """The patterns in these files' folders, and the ids of all that were looked for."""
    areas = [area for area in dict.fromkeys(map(_area, files)) if area[1] in TOPICS][:_MAX_AREAS]
    paths = tree.paths() if areas else ()
    found, looked_for = [], []
    for area in areas:
        siblings = [path for path in paths if _area(path) == area and path.isprintable()]
        siblings.sort(key=lambda path: path not in files)
        texts = dict(_lines_of(tree, siblings[:_MAX_FILES]))
        for topic, ways in TOPICS[area[1]].items():
            looked_for.append(id := digest(["pattern", *area, topic])[:8])
            if pattern := _prevailing(id, area, ways, texts):
                found.append(pattern)
    return found, looked_for


def _prevailing(
    id: str, area: tuple[str, str], ways: Alternatives, texts: Mapping[str, Sequence[str]]
) -> Lesson | None:
    sightings: dict[str, list[LessonExample]] = defaultdict(list)
    folder = re.escape(posixpath.basename(area[0]) or "-")
    for statement, expression in ways.items():
        search = re.compile(expression.replace("<folder>", folder)).search
        for path, lines in texts.items():
            for number, line in enumerate(lines, 1):
                if len(line) <= _LONGEST_LINE and (match := search(line)):
                    example = LessonExample(path=path, line=number, text=line.strip())
                    sightings[statement.format(*match.groups())].append(example)
    files = {way: list(dict.fromkeys(e.path for e in seen)) for way, seen in sightings.items()}
    if not (way := max(files, key=lambda way: len(files[way]), default="")):
        return None
    # A file that does it both ways counts on both sides.
    if len(files[way]) < _LEAST_SHARE * sum(map(len, files.values())):
        return None
    if len(files[way]) < _LEAST_SHARE_OF_ALL * len(texts):
        return None
    if len(files[way]) < _LEAST_FILES and len(sightings[way]) < _LEAST_LINES:
        return None
    firsts = [next(e for e in sightings[way] if e.path == path) for path in files[way]]
    return Lesson(
        id=id,
        kind="pattern",
        statement=f"In {posixpath.join(area[0], '*' + area[1])}, {way}",
        examples=tuple(firsts[:_EXAMPLES]),
        files=tuple(texts),
    )


def _lines_of(tree: Tree, paths: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    for path in paths:
        try:
            yield path, read_masked(tree, path).split("\n")[:_MAX_LINES]
        except ToolRefused:
            continue


def _area(path: str) -> tuple[str, str]:
    return posixpath.dirname(path), posixpath.splitext(path)[1]
