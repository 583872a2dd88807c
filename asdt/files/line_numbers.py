"""Recognises the line numbers of `read_file` in text that a model wants to write."""

import re
from contextlib import suppress
from itertools import pairwise
from pathlib import PurePosixPath

from asdt.contracts.errors import ToolRefused
from asdt.files.access import read_masked
from asdt.files.tree import Tree

LINE_NUMBER = re.compile(r"^([1-9][0-9]{0,6})\|", re.MULTILINE)
# In these files, `1|Ada` is more likely to be a row than a numbered line.
_DATA_SUFFIXES = ("", ".csv", ".dat", ".data", ".log", ".out", ".psv", ".tbl", ".tsv", ".txt")


def has_line_numbers(tree: Tree, path: str, text: str, *, first_line: int = 1) -> bool:
    """Return whether `text`, which will start at `first_line` of `path`, has numbered lines."""
    lines = text.strip("\r\n").replace("\r\n", "\n").split("\n")
    numbered = [
        (int(match[1]), line[match.end() :]) for line in lines if (match := LINE_NUMBER.match(line))
    ]
    if not LINE_NUMBER.match(lines[0]) or len(numbered) * 2 <= len(lines):
        return False
    in_sequence = sum(later == earlier + 1 for (earlier, _), (later, _) in pairwise(numbered))
    if in_sequence * 2 < len(numbered) - 1 or (not in_sequence and numbered[0][0] != first_line):
        return False
    return PurePosixPath(path).suffix.lower() not in _DATA_SUFFIXES or _is_copied(tree, numbered)


def without_line_numbers(text: str) -> str:
    return LINE_NUMBER.sub("", text)


def _is_copied(tree: Tree, numbered: list[tuple[int, str]]) -> bool:
    """Return whether some file has most of these lines at these numbers."""
    wanted = {(number, line) for number, line in numbered if line.strip()}

    def has_most(text: str) -> bool:
        return len(wanted.intersection(enumerate(text.split("\n"), 1))) * 2 > len(wanted)

    for path in tree.paths():
        with suppress(ToolRefused):
            # Masking is slow, but without it a model could test a guess at a secret.
            if has_most(tree.read(path)) and has_most(read_masked(tree, path)):
                return True
    return False
