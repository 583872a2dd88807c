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
    changed: frozenset[str]  # those that the older tree has
    entries: int  # in its release: with more than one, some files belong to the other entries


def is_source(path: str) -> bool:
    """Kept apart from the library's own idea of a source file, which is being judged."""
    return bool(_CODE.search(path)) and not _NOT_SOURCE.search(path)


def trees_and_cases(folder: Path, entries: int, files: int) -> Iterator[list[Case]]:
    """Checks out each older tree in turn. Releases of more `entries` or `files` are left out."""
    commits = git(folder, "rev-list", "--reverse", "releases").split()
    for place in range(0, len(commits), RELEASES_PER_TREE):
        present = set(git(folder, "ls-tree", "-r", "--name-only", commits[place]).split("\n"))
        cases = []
        for commit in commits[place + 1 : place + 1 + RELEASES_PER_TREE]:
            requests = git(folder, "log", "-1", "--format=%b", commit).strip().splitlines()
            changed = _changed(folder, commit) if 0 < len(requests) <= entries else set()
            if len(changed) <= files and (found := frozenset(changed & present)):
                cases += [Case(request=r, changed=found, entries=len(requests)) for r in requests]
        if cases:
            git(folder, "checkout", "-q", "--force", "--detach", commits[place])
            yield cases


def _changed(folder: Path, commit: str) -> set[str]:
    """The source files in which more than a version number changed."""
    patch = git(folder, "show", "-U0", "--format=", "--no-renames", commit, "--", "*.py", "*.ts*")
    changed = set()
    for section in f"\n{patch}".split("\ndiff --git ")[1:]:
        heading, _, hunks = section.partition("\n@@")
        path = heading.partition("\n")[0].partition(" b/")[2]
        edits = (line for line in hunks.split("\n") if line.startswith(("+", "-")))
        if is_source(path) and not all(map(_SETS_VERSION.search, edits)):
            changed.add(path)
    return changed
