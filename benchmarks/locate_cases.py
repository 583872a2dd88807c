"""Turns a rebuilt history into requests, each with the source files that its release changed."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen
from locate_data import git

RELEASES_PER_TREE = 15  # a request is asked of a tree that is 1 to this many releases older
_CODE = re.compile(r"\.(py|tsx?)$")
_NOT_SOURCE = re.compile(
    r"(^|/)(_*tests?_*|__mocks__|docs?|examples?|benchmarks?|scripts|_?vendor)/|(^|/)test_"
    r"|[._](test|spec|test-d)\.|(^|/)(conftest|setup)\.py$"
)
_SETS_VERSION = re.compile(r"(?i)version|\d+\.\d+\.\d+")


@frozen(kw_only=True)
class Case:
    request: str
    changed: frozenset[str]  # the changed source files that the older tree has
    entries: int  # in its release: with more than one, some files belong to the other entries


def is_source(path: str) -> bool:
    """Tell source files without using asdt's own `role_of`, since asdt is being measured."""
    return bool(_CODE.search(path)) and not _NOT_SOURCE.search(path)


def trees_and_cases(folder: Path, max_entries: int, max_files: int) -> Iterator[list[Case]]:
    """Check out each older tree in turn, and yield its cases. Larger releases are left out."""
    commits = git(folder, "rev-list", "--reverse", "releases").split()
    for index in range(0, len(commits), RELEASES_PER_TREE):
        present = set(git(folder, "ls-tree", "-r", "--name-only", commits[index]).split("\n"))
        cases = []
        for commit in commits[index + 1 : index + 1 + RELEASES_PER_TREE]:
            requests = git(folder, "log", "-1", "--format=%b", commit).strip().splitlines()
            changed = (
                _changed_sources(folder, commit) if 0 < len(requests) <= max_entries else set()
            )
            if len(changed) <= max_files and (answers := frozenset(changed & present)):
                cases += [Case(request=r, changed=answers, entries=len(requests)) for r in requests]
        if cases:
            git(folder, "checkout", "-q", "--force", "--detach", commits[index])
            yield cases


def _changed_sources(folder: Path, commit: str) -> set[str]:
    """Return the source files in which more than a version number changed."""
    patch = git(folder, "show", "-U0", "--format=", "--no-renames", commit, "--", "*.py", "*.ts*")
    changed = set()
    for section in f"\n{patch}".split("\ndiff --git ")[1:]:
        heading, _, hunks = section.partition("\n@@")
        path = heading.partition("\n")[0].partition(" b/")[2]
        edits = (line for line in hunks.split("\n") if line.startswith(("+", "-")))
        if is_source(path) and not all(map(_SETS_VERSION.search, edits)):
            changed.add(path)
    return changed
