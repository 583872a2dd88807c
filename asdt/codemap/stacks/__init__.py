"""Detects each folder's stack, and its lint, type and test commands, from the project's files.

The stacks go into every brief's hash. So they depend only on the tree, never on what is installed,
and a command that is right must keep its wording.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from asdt.codemap.stacks.folder import Detection, Folder
from asdt.codemap.stacks.javascript import detect_javascript
from asdt.codemap.stacks.others import detect_others
from asdt.codemap.stacks.python import detect_python
from asdt.contracts.codebase import Stack
from asdt.files.tree import Tree

# A manifest in such a folder describes a sample or someone else's code, not this project.
NON_PROJECT_FOLDER = re.compile(
    r"(^|/)(\.[^/]+|_*(test|fixture|example|sample|template|doc|demo|benchmark|mock)s?_*|testdata"
    r"|vendor|third[_-]party|node_modules|requirements|[^/]+\.egg-info)(/|$)",
    re.IGNORECASE,
)


def detect_stacks(tree: Tree, paths: Iterable[str] | None = None) -> list[Stack]:
    """Return the stacks of every folder. Pass `paths` to avoid listing the tree again."""
    return detect(tree, paths).stacks


def detect(tree: Tree, paths: Iterable[str] | None = None) -> Detection:
    """Return the stacks, with the reason for each command that was passed over."""
    entries: dict[str, set[str]] = defaultdict(set)
    for path in tree.paths() if paths is None else paths:
        while path:
            path, _, name = path.rpartition("/")
            if name in entries[path]:
                break
            entries[path].add(name)
    detection = Detection(tree, dict(entries))
    # A folder comes after those above it, whose commands may already cover it.
    for path in sorted(entries):
        if not NON_PROJECT_FOLDER.search(path):
            for detector in (detect_python, detect_javascript, detect_others):
                detector(Folder(detection, path))
    return detection
