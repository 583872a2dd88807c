"""Writes a `Neighbourhood` as a few thousand characters, for a brief or a terminal."""

import posixpath
import textwrap
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from asdt.contracts.codebase import Neighbour, Neighbourhood, Place

_MAX_CHARACTERS = 3_200
# From the fullest text to the shortest: how many symbols to show, and how many places in a list.
_SIZES = ((9, 8), (8, 6), (7, 6), (6, 6), (5, 6), (5, 4), (4, 4), (3, 4), (2, 3), (1, 2))


def describe_neighbourhood(found: Neighbourhood) -> str:
    texts = ("\n".join(_Writer(found, places).lines(symbols)) for symbols, places in _SIZES)
    for text in texts:
        if len(text) <= _MAX_CHARACTERS:
            break
    return text[:_MAX_CHARACTERS]


class _Writer:
    def __init__(self, found: Neighbourhood, places_per_list: int) -> None:
        self._found = found
        self._ambiguous = _shared_names(found)
        self._limit = places_per_list
        self._shown: set[str] = set()

    def lines(self, symbol_count: int) -> Iterator[str]:
        found = self._found
        for match in found.files:
            why = textwrap.shorten(min(match.why.split("; "), key=len), 70, placeholder="...")
            yield f"- {self._path(match.path)}: {why}"
        if found.symbols:
            yield (
                "\nSymbols, matched by name: a use may be missed, or be of a namesake. A change to "
                "one can break the code listed under it."
            )
        if found.symbols and found.unknown_words:
            words = ", ".join(found.unknown_words[:5])
            yield f"No source has the words {words}, so these are the fields that most code shares."
        for symbol in found.symbols[:symbol_count]:
            yield from self._symbol_lines(symbol)
        if found.settings:
            yield f"Settings read: {self._places(found.settings, self._limit)}"
        if found.changed_together:
            paths = map(self._path, found.changed_together[: self._limit])
            yield f"Often changed with these: {', '.join(paths)}"
        if found.commits:
            yield "Recent commits:"
        for commit in found.commits[:3]:
            day = time.strftime("%Y-%m-%d", time.gmtime(min(commit.time, 2**32)))
            yield f"  {commit.id[:8]} {day} {commit.subject[:72]}"

    def _symbol_lines(self, symbol: Neighbour) -> Iterator[str]:
        place = symbol.definition
        note = ": too common a name to follow" if symbol.is_too_common else ""
        yield f"{place.name} ({symbol.kind}, {self._path(place.path)}:{place.line}){note}"
        for label, places, limit in (
            ("written by", symbol.writers, self._limit + 2),
            ("read by" if symbol.kind == "field" else "used by", symbol.users, self._limit),
            ("calls", symbol.calls, self._limit // 2),
            ("tests", symbol.tests, 2),
        ):
            if places:
                yield f"  {label}: {self._places(places, limit)}"

    def _places(self, places: Sequence[Place], limit: int) -> str:
        by_path = defaultdict(list)
        for place in places[:limit]:
            name = place.name.rpartition(".")[2] if len(place.name) > 32 else place.name
            by_path[place.path].append(f":{place.line} {name[:50]}".rstrip())
        text = "; ".join(self._path(path) + ", ".join(each) for path, each in by_path.items())
        return text + (f"; {len(places) - limit} more" if places[limit:] else "")

    def _path(self, path: str) -> str:
        """Return the path in full the first time, and after that its name if no other has it."""
        name = posixpath.basename(path)
        is_repeat = path in self._shown
        self._shown.add(path)
        return name if is_repeat and name not in self._ambiguous else path


def _shared_names(found: Neighbourhood) -> set[str]:
    paths = {*found.changed_together, *(match.path for match in found.files)}
    for each in found.symbols:
        places = (each.definition, *each.writers, *each.users, *each.calls, *each.tests)
        paths.update(place.path for place in places)
    names = Counter(map(posixpath.basename, paths))
    return {name for name, count in names.items() if count > 1}
