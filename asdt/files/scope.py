"""Says where a path stands in a scope."""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import product

import bracex
from wcmatch import fnmatch

from asdt.contracts.assignments import PathClass, Scope
from asdt.contracts.errors import ConfigError

# MERGED: Reads a scope's pattern as a row of names, so that matching never backtracks across folders.


ANY_DEPTH = "**"
MAX_LENGTH = 400
MAX_EXPANSIONS = 200
MAX_STARS = 4  # in one name

Names = tuple[str, ...]


def pattern_problem(pattern: str) -> str:
    """What is wrong with a pattern and how to mend it, or "" if nothing is."""
    try:
        parse_pattern(pattern)
    except ConfigError as error:
        return str(error)
    return ""


@lru_cache(maxsize=4096)
def parse_pattern(pattern: str) -> tuple[Names, ...]:
    """One row of names for each expansion of the braces."""
    if len(pattern) > MAX_LENGTH:
        raise _wrong(pattern, f"is over the limit of {MAX_LENGTH} characters; shorten it")
    if not pattern.strip() or re.search(r"[\0-\x1f]", pattern):
        raise _wrong(pattern, "is not a path; write one such as `src/**`")
    if pattern.startswith("!"):
        raise _wrong(pattern, "is negated; list what to leave alone under Forbidden, without `!`")
    if re.search(r"!\(.*\)|[@+?*]\(.*\|.*\)", pattern):
        raise _wrong(pattern, "is an extended glob; write the choices in braces, as in `*.{js,ts}`")
    # Among forward slashes, a backslash before punctuation is an escape and not a separator.
    plain = re.sub(r"\\(?=[][()*_{}])", "", pattern) if "/" in pattern else pattern
    try:
        expanded = bracex.expand(plain.replace("\\", "/"), limit=MAX_EXPANSIONS)
    except (bracex.ExpansionLimitException, OverflowError, RecursionError):
        raise _wrong(pattern, f"expands to over {MAX_EXPANSIONS} patterns; use `*`") from None
    rows = tuple(dict.fromkeys(_names(text) for text in expanded if text))
    if any(name.count("*") > MAX_STARS for row in rows for name in row):
        raise _wrong(pattern, f"has over {MAX_STARS} stars in one name; use fewer")
    return rows


def is_literal(name: str) -> bool:
    return not re.search(r"[*?[]", name)


@lru_cache(maxsize=4096)
def name_matcher(name: str) -> Callable[[str], bool]:
    """Brackets are read both ways: as the choice in `*.[jt]s`, and as the text in `[id]`."""
    if is_literal(name):
        return name.__eq__
    flags = fnmatch.DOTMATCH | fnmatch.CASE | fnmatch.FORCEUNIX
    return fnmatch.compile([name, name.replace("[", "\\[")], flags=flags).match


def _names(text: str) -> Names:
    names: list[str] = []
    for name in posixpath.normpath(f"./{text}").split("/"):
        if name != ".":
            single = re.sub(r"\*+", "*", name)
            before, after = name.startswith(ANY_DEPTH), name.endswith(ANY_DEPTH)
            crosses = [ANY_DEPTH] * before + [single] + [ANY_DEPTH] * after
            names += [ANY_DEPTH] if before and single == "*" else crosses
    if text.endswith(("/", "/**")):
        folder = names[:-1] if names[-1:] == [ANY_DEPTH] else names
        # `src/**` takes in `src`, which may be a link or a submodule. `*/**` takes in no file.
        is_one_place = not re.search(r"[*?]", "".join(folder))
        names = [*folder, ANY_DEPTH] if is_one_place else [*folder, "*", ANY_DEPTH]
    elif not names or not re.search(r"[*?]", names[-1]):
        names.append(ANY_DEPTH)  # it may be a bare folder
    return tuple(n for i, n in enumerate(names) if not i or {n, names[i - 1]} != {ANY_DEPTH})


def _wrong(pattern: str, problem: str) -> ConfigError:
    return ConfigError(f"the pattern {pattern[:60]!r} {problem}")


# MERGED: Says where a path stands in a scope.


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


# MERGED: Says whether two pieces of work could write to the same path.


MAX_PAIRS = 100_000  # past it, waiting costs less than finding out


def may_overlap(a: Scope, b: Scope) -> bool:
    """False only if no path can be written in both. Forbidden only narrows, so it is left out."""
    if not a.allowed or not b.allowed:
        return True
    ours, theirs = _writable(a), _writable(b)
    return len(ours) * len(theirs) > MAX_PAIRS or any(
        _rows_meet(one, other) for one, other in product(ours, theirs)
    )


def _writable(scope: Scope) -> set[Names]:
    return {row for pattern in scope.allowed + scope.ask_before for row in parse_pattern(pattern)}


def _rows_meet(one: Names, other: Names) -> bool:
    """Walks both rows along one imagined path, to see whether they can end together."""
    seen, waiting = {(0, 0)}, [(0, 0)]
    while waiting:
        i, j = waiting.pop()
        ours, theirs = one[i : i + 1], other[j : j + 1]
        if ANY_DEPTH in ours + theirs:  # it ends here, or takes in the other's next name
            moves = [(i + len(ours), j), (i, j + len(theirs))]
        else:
            moves = [(i + 1, j + 1)] if ours and theirs and _names_meet(*ours, *theirs) else []
        waiting += [move for move in moves if move not in seen]
        seen.update(moves)
    return (len(one), len(other)) in seen


def _names_meet(one: str, other: str) -> bool:
    if is_literal(one):
        return name_matcher(other)(one)
    if is_literal(other):
        return name_matcher(one)(other)
    # With wildcards on both sides, only the fixed text at either end can tell them apart.
    ours, theirs = (re.split(r"[][*?]", name) for name in (one, other))
    starts_agree = ours[0].startswith(theirs[0]) or theirs[0].startswith(ours[0])
    return starts_agree and (ours[-1].endswith(theirs[-1]) or theirs[-1].endswith(ours[-1]))
