"""Evidence from symbols and imports. It is dear, so only the leading files are looked at."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from asdt.contracts.codebase import Module
from asdt.workspace.codebase.search import Scores, Search
from asdt.workspace.codebase.words import name_and_folder, split_identifiers, words_of

_VOTERS = 5  # of each role
_MOST_SYMBOLS = 400
_SYMBOLS_SHOWN = 3


def weigh_symbols(search: Search, modules: Mapping[str, Module], ids: Sequence[int]) -> None:
    starts = tuple(stem[: max(len(stem) - 1, 3)] for stem in search.worth)
    symbols = [
        (id, symbol)
        for id in ids
        if (module := modules.get(search.files[id].path))
        for symbol in [s for s in module.symbols if _has_any(s.name, starts)][:_MOST_SYMBOLS]
    ]
    stems = search.index.stems([split_identifiers(symbol.name) for _, symbol in symbols])
    definers = defaultdict(set)
    ranked = defaultdict(list)
    for (id, symbol), words in zip(symbols, stems, strict=True):
        shared = [search.worth[stem] for stem in dict.fromkeys(words) if stem in search.worth]
        if is_exact := symbol.name.strip("_") in search.query.names:
            definers[symbol.name].add(id)
        if shared:
            ranked[id].append((is_exact, sum(shared) * len(shared) / len(set(words)), symbol))
    for id, found in ranked.items():
        best = max(worth for _, worth, _ in found)
        search.credit("symbol", id, best)
        found.sort(key=lambda each: each[:2], reverse=True)
        shown = [symbol for is_exact, worth, symbol in found if is_exact or worth >= best / 2]
        listed = ", ".join(f"{each.name} (line {each.line})" for each in shown[:_SYMBOLS_SHOWN])
        search.reasons[id]["symbol"] = f"defines {listed}"
    for defining in definers.values():
        for id in defining:
            search.signals["definition"][id] = max(
                search.signals["definition"][id], 1 / len(defining & search.sources or defining)
            )


def weigh_neighbours(search: Search, modules: Mapping[str, Module], scores: Scores) -> None:
    """Files that match vote for the source that they import, or are named after."""
    ranked = sorted(scores, key=lambda id: (-scores[id], search.files[id].path))
    for role in ("test", "docs", "source"):
        for voter in [id for id in ranked if search.files[id].role == role][:_VOTERS]:
            path, vote = search.files[voter].path, (scores[voter] / scores[ranked[0]]) ** 2
            imports = modules[path].imports if path in modules else ()
            imported = search.sources & {search.ids.get(each.target or "") for each in imports}
            for id in imported:
                search.signals["imported"][id] += vote / len(imported) ** 0.5
                search.reasons[id].setdefault("imported", f"imported by {path}")
            namesakes = _namesakes(search, path) if role != "source" else []
            for id in namesakes:
                votes = search.signals["namesake"]
                votes[id] = max(votes[id], vote / len(namesakes) ** 0.5)
                search.reasons[id].setdefault("namesake", f"{path} matches")


def _namesakes(search: Search, path: str) -> list[int]:
    words = [w for w in words_of(name_and_folder(path)[0]) if w not in ("test", "tests", "spec")]
    similar = search.sources & search.index.with_phrase("name_words", words)
    return [
        id
        for id in similar
        if len(words_of(name_and_folder(search.files[id].path)[0])) == len(words)
    ]


def _has_any(name: str, starts: tuple[str, ...]) -> bool:
    return any(map(name.lower().__contains__, starts))
