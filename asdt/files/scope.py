"""Matches paths against a scope's glob patterns, and tests whether two scopes overlap.

A pattern is parsed into segments, one for each path component. A path is matched one component at a
time, keeping the set of pattern remainders that can still match, so matching never backtracks
across folders.
"""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import product

import bracex
from wcmatch import fnmatch

from asdt.contracts.assignments import PathClass, Scope
from asdt.contracts.errors import ConfigError

_ANY_DEPTH = "**"
_MAX_PATTERN_LENGTH = 400
_MAX_EXPANSIONS = 200
_MAX_STARS = 4  # in one segment
_MAX_PAIRS = 100_000  # above this, assume an overlap: running in turn is cheaper than checking

Segments = tuple[str, ...]


def classify_path(scope: Scope, path: str) -> PathClass:
    """Return what the scope says about a path relative to the root.

    A path that leaves the root is forbidden.
    """
    path = posixpath.normpath(path)
    if path.startswith(("/", "../")) or path == "..":
        return "forbidden"
    if _matches_any(scope.forbidden, path):
        return "forbidden"
    if _matches_any(scope.ask_before, path):
        return "ask before"
    return "allowed" if not scope.allowed or _matches_any(scope.allowed, path) else "outside"


def may_forbid_within(scope: Scope, folder: str) -> bool:
    """Return whether the scope could forbid any path under `folder`."""
    folder = posixpath.normpath(folder)
    return any(_remainders_in_folder(scope.forbidden, "" if folder == "." else folder))


def may_overlap(a: Scope, b: Scope) -> bool:
    """Return False only if no path is writable in both scopes.

    Forbidden patterns are not considered, since they only narrow a scope.
    """
    if not a.allowed or not b.allowed:
        return True
    a_patterns, b_patterns = _writable_patterns(a), _writable_patterns(b)
    return len(a_patterns) * len(b_patterns) > _MAX_PAIRS or any(
        _patterns_intersect(one, other) for one, other in product(a_patterns, b_patterns)
    )


def pattern_problem(pattern: str) -> str:
    """Return what is wrong with a pattern and how to fix it, or "" if it is valid."""
    try:
        parse_pattern(pattern)
    except ConfigError as error:
        return str(error)
    return ""


@lru_cache(maxsize=4096)
def parse_pattern(pattern: str) -> tuple[Segments, ...]:
    """Return the segments of each of the pattern's brace expansions. Raise if it is invalid."""
    if len(pattern) > _MAX_PATTERN_LENGTH:
        raise _pattern_error(
            pattern, f"is over the limit of {_MAX_PATTERN_LENGTH} characters; shorten it"
        )
    if not pattern.strip() or re.search(r"[\0-\x1f]", pattern):
        raise _pattern_error(pattern, "is not a path; write one such as `src/**`")
    if pattern.startswith("!"):
        raise _pattern_error(
            pattern, "is negated; list what to leave alone under Forbidden, without `!`"
        )
    if re.search(r"!\(.*\)|[@+?*]\(.*\|.*\)", pattern):
        raise _pattern_error(
            pattern, "is an extended glob; write the choices in braces, as in `*.{js,ts}`"
        )
    # Among forward slashes, a backslash before punctuation is an escape and not a separator.
    unescaped = re.sub(r"\\(?=[][()*_{}])", "", pattern) if "/" in pattern else pattern
    try:
        expanded = bracex.expand(unescaped.replace("\\", "/"), limit=_MAX_EXPANSIONS)
    except (bracex.ExpansionLimitException, OverflowError, RecursionError):
        raise _pattern_error(
            pattern, f"expands to over {_MAX_EXPANSIONS} patterns; use `*`"
        ) from None
    alternatives = tuple(dict.fromkeys(_split_segments(text) for text in expanded if text))
    if any(segment.count("*") > _MAX_STARS for segments in alternatives for segment in segments):
        raise _pattern_error(pattern, f"has over {_MAX_STARS} stars in one name; use fewer")
    return alternatives


def _is_literal(segment: str) -> bool:
    return not re.search(r"[*?[]", segment)


@lru_cache(maxsize=4096)
def _segment_matcher(segment: str) -> Callable[[str], bool]:
    """Return a function that tests one path component against the segment.

    Brackets match both ways: as a character class in `*.[jt]s`, and as literal text in `[id]`.
    """
    if _is_literal(segment):
        return segment.__eq__
    flags = fnmatch.DOTMATCH | fnmatch.CASE | fnmatch.FORCEUNIX
    return fnmatch.compile([segment, segment.replace("[", "\\[")], flags=flags).match


def _split_segments(text: str) -> Segments:
    segments: list[str] = []
    for segment in posixpath.normpath(f"./{text}").split("/"):
        if segment != ".":
            collapsed = re.sub(r"\*+", "*", segment)
            has_leading, has_trailing = segment.startswith(_ANY_DEPTH), segment.endswith(_ANY_DEPTH)
            expanded = [_ANY_DEPTH] * has_leading + [collapsed] + [_ANY_DEPTH] * has_trailing
            segments += [_ANY_DEPTH] if has_leading and collapsed == "*" else expanded
    if text.endswith(("/", "/**")):
        folder = segments[:-1] if segments[-1:] == [_ANY_DEPTH] else segments
        # `src/**` also matches `src` itself, which may be a link or a submodule. `*/**` must not
        # match a file at the top.
        is_literal_folder = not re.search(r"[*?]", "".join(folder))
        segments = [*folder, _ANY_DEPTH] if is_literal_folder else [*folder, "*", _ANY_DEPTH]
    elif not segments or not re.search(r"[*?]", segments[-1]):
        segments.append(_ANY_DEPTH)  # a plain name may be a folder
    return tuple(
        part for i, part in enumerate(segments) if not i or {part, segments[i - 1]} != {_ANY_DEPTH}
    )


def _pattern_error(pattern: str, problem: str) -> ConfigError:
    return ConfigError(f"the pattern {pattern[:60]!r} {problem}")


def _matches_any(patterns: tuple[str, ...], path: str) -> bool:
    folder, _, name = path.rpartition("/")
    return () in _advance(_remainders_in_folder(patterns, folder), name)


@lru_cache(maxsize=4096)
def _remainders_in_folder(patterns: tuple[str, ...], folder: str) -> frozenset[Segments]:
    """Return what is left to match of each pattern after the components of `folder`."""
    remainders = _remainders_at_root(patterns)
    for name in folder.split("/") if folder else ():
        remainders = _advance(remainders, name)
    return remainders


@lru_cache(maxsize=256)
def _remainders_at_root(patterns: tuple[str, ...]) -> frozenset[Segments]:
    return _with_empty_globstar(
        [segments for pattern in patterns for segments in parse_pattern(pattern)]
    )


def _advance(remainders: frozenset[Segments], name: str) -> frozenset[Segments]:
    """Return the remainders after one more path component. An empty remainder is a match."""
    return _with_empty_globstar(
        [
            segments if segments[0] == _ANY_DEPTH else segments[1:]
            for segments in remainders
            if segments and (segments[0] == _ANY_DEPTH or _segment_matcher(segments[0])(name))
        ]
    )


def _with_empty_globstar(remainders: list[Segments]) -> frozenset[Segments]:
    """Add each remainder without its leading `**`, since `**` may match no folder at all."""
    return frozenset(
        remainders + [segments[1:] for segments in remainders if segments[:1] == (_ANY_DEPTH,)]
    )


def _writable_patterns(scope: Scope) -> set[Segments]:
    return {
        segments
        for pattern in scope.allowed + scope.ask_before
        for segments in parse_pattern(pattern)
    }


def _patterns_intersect(one: Segments, other: Segments) -> bool:
    """Return whether some path could match both patterns, by searching pairs of positions."""
    seen, pending = {(0, 0)}, [(0, 0)]
    while pending:
        i, j = pending.pop()
        one_next, other_next = one[i : i + 1], other[j : j + 1]
        if _ANY_DEPTH in one_next + other_next:  # `**` ends here, or consumes the other's segment
            moves = [(i + len(one_next), j), (i, j + len(other_next))]
        elif one_next and other_next and _segments_may_intersect(*one_next, *other_next):
            moves = [(i + 1, j + 1)]
        else:
            moves = []
        pending += [move for move in moves if move not in seen]
        seen.update(moves)
    return (len(one), len(other)) in seen


def _segments_may_intersect(one: str, other: str) -> bool:
    if _is_literal(one):
        return _segment_matcher(other)(one)
    if _is_literal(other):
        return _segment_matcher(one)(other)
    # With wildcards on both sides, only the fixed text at either end can tell them apart.
    a, b = (re.split(r"[][*?]", segment) for segment in (one, other))
    starts_agree = a[0].startswith(b[0]) or b[0].startswith(a[0])
    return starts_agree and (a[-1].endswith(b[-1]) or b[-1].endswith(a[-1]))
