"""Reads a scope's pattern as a row of names, so that matching never backtracks across folders."""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache

import bracex
from wcmatch import fnmatch

from asdt.contracts.errors import ConfigError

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
