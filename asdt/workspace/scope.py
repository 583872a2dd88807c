"""Says where a path stands in a scope."""

import posixpath
from functools import lru_cache

from asdt.contracts.scopes import PathClass, Scope
from asdt.workspace.patterns import ANY_DEPTH, Names, name_matcher, parse_pattern, pattern_problem

__all__ = ["classify_path", "may_forbid_within", "pattern_problem"]


def classify_path(scope: Scope, path: str) -> PathClass:
    """`path` is relative to the root. One that leaves the root is forbidden."""
    path = posixpath.normpath(path)
    if path.startswith(("/", "../")) or path == "..":
        return "forbidden"
    if _covers(scope.forbidden, path):
        return "forbidden"
    if _covers(scope.ask_before, path):
        return "ask before"
    return "allowed" if not scope.allowed or _covers(scope.allowed, path) else "outside"


def may_forbid_within(scope: Scope, folder: str) -> bool:
    """Whether any path under `folder` could be forbidden."""
    folder = posixpath.normpath(folder)
    return any(_left_within(scope.forbidden, "" if folder == "." else folder))


def _covers(patterns: tuple[str, ...], path: str) -> bool:
    folder, _, name = path.rpartition("/")
    return () in _after(_left_within(patterns, folder), name)


@lru_cache(maxsize=4096)
def _left_within(patterns: tuple[str, ...], folder: str) -> frozenset[Names]:
    """What remains to be matched of each pattern, once inside `folder`."""
    left = _at_the_root(patterns)
    for name in folder.split("/") if folder else ():
        left = _after(left, name)
    return left


@lru_cache(maxsize=256)
def _at_the_root(patterns: tuple[str, ...]) -> frozenset[Names]:
    return _with_no_depth([row for pattern in patterns for row in parse_pattern(pattern)])


def _after(left: frozenset[Names], name: str) -> frozenset[Names]:
    return _with_no_depth(
        [
            row if row[0] == ANY_DEPTH else row[1:]
            for row in left
            if row and (row[0] == ANY_DEPTH or name_matcher(row[0])(name))
        ]
    )


def _with_no_depth(rows: list[Names]) -> frozenset[Names]:
    """`**` may stand for no folder at all."""
    return frozenset(rows + [row[1:] for row in rows if row[:1] == (ANY_DEPTH,)])
