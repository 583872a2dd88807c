"""Ranks the files that a request is likely to touch."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from asdt.codemap.indexing import name_and_folder, split_identifiers, words_of
from asdt.codemap.languages import role_of
from asdt.codemap.query import Scores, Search, rarity
from asdt.contracts.codebase import Commit, Match, Module

# MERGED: Evidence from symbols and imports. It is dear, so only the leading files are looked at.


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


# MERGED: Evidence from git: which files change often, and which changed for similar requests.


_SIMILAR_COMMITS = 20
_USUAL_SUBJECT = 80
_COMMITS_FOR_HALF_TRUST = 30
_MOST_TRUST = 0.8


def weigh_history(search: Search, commits: Sequence[Commit]) -> None:
    touched = _touched(search, commits)
    _weigh_habit(search, touched)
    worth = {}
    likeness: Scores = defaultdict(float)  # by the commit's place
    for term in search.query.terms:
        places = search.index.counts("commit_words", term.stem)
        worth[term.stem] = term.weight * rarity(len(places), len(commits))
        for place in places:
            likeness[place] += worth[term.stem]
    for place in likeness:
        length = max(len(commits[place].subject) / _USUAL_SUBJECT, 1)
        likeness[place] /= sum(worth.values()) * length**0.25
    votes: Scores = defaultdict(float)
    for place in sorted(likeness, key=lambda each: (-likeness[each], each))[:_SIMILAR_COMMITS]:
        for id in touched[place]:
            votes[id] += likeness[place] ** 2 * _focus(touched[place])
            subject = commits[place].subject[:_USUAL_SUBJECT]
            search.reasons[id].setdefault("similar", f'changed by "{subject}"')
    search.signals["similar"].update({id: math.log1p(5 * vote) for id, vote in votes.items()})


def _weigh_habit(search: Search, touched: list[set[int]]) -> None:
    """How likely each file is to change whatever the request: from history, and else from size."""
    half_life = max(8, len(touched) / 10)
    changes: Scores = defaultdict(float)
    for place, ids in enumerate(touched):
        weight = _focus(ids) * 0.5 ** (place / half_life) + 0.1 * _focus(ids)
        for id in ids:
            changes[id] += weight
    trust = min(len(touched) / (len(touched) + _COMMITS_FOR_HALF_TRUST), _MOST_TRUST)
    usual_changes = _mean(changes[id] for id in search.sources)
    usual_length = _mean(search.files[id].length for id in search.sources)
    for id, file in search.files.items():
        # A changelog changes with everything, and a fixture can be of any size.
        most = math.inf if id in search.sources else 2
        size = file.length / usual_length
        habit = trust * changes[id] / usual_changes + (1 - trust) * size
        search.signals["size"][id] = math.log(min(size, most) + 0.02)
        search.signals["habit"][id] = math.log(min(habit, most) + 0.02)


def _touched(search: Search, commits: Sequence[Commit]) -> list[set[int]]:
    """Each commit's files. One that is gone is taken to be the only file that now has its name."""
    by_name = defaultdict(list)
    for id in search.sources:
        by_name[name_and_folder(search.files[id].path)[0]].append(id)

    @cache
    def now(path: str) -> int:
        if path in search.ids:
            return search.ids[path]
        heirs = by_name.get(name_and_folder(path)[0], [])
        return heirs[0] if len(heirs) == 1 and role_of(path) == "source" else 0

    return [set(map(now, commit.paths)) - {0} for commit in commits]


def _focus(ids: set[int]) -> float:
    """A commit of many files says little about each."""
    return float(max(len(ids), 1) ** -0.7)


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) or 1


# MERGED: Evidence from the words in files and in their paths.


# BM25's constants. Code repeats its subject, so repeats go on counting for longer than in prose.
_SATURATION = 4
_LENGTH_EFFECT = 0.6
_SHORTEST_ABBREVIATION = 4
_PARTIAL_MATCH = 0.7


def weigh_text(search: Search) -> None:
    usual = sum(search.files[id].length for id in search.sources) / len(search.sources) or 1
    for term in search.query.terms:
        worth = search.worth[term.stem]
        for id, count in search.counts[term.stem].items():
            length = 1 - _LENGTH_EFFECT + _LENGTH_EFFECT * search.files[id].length / usual
            share = count / (count + _SATURATION * length)
            search.credit("mentions", id, worth)
            search.credit("repeats", id, worth * share)
            search.credit("repeats any", id, term.weight * share)
    for pair in search.query.pairs:
        ids = search.index.with_phrase("text_words", pair.words)
        ids.update(search.index.counts("text_words", pair.stem))
        worth = pair.weight * search.rarity(ids)
        for id in ids:
            search.credit("pair", id, worth)
    for written, words in search.query.phrases.items():
        ids = search.index.with_phrase("text_words", words)
        worth = search.rarity(ids)
        for id in ids:
            search.credit("phrase", id, worth)
            search.reasons[id].setdefault("phrase", f'contains "{" ".join(written.split())[:60]}"')


def weigh_paths(search: Search) -> None:
    in_names, in_folders = (
        _path_matches(search, "name_words"),
        _path_matches(search, "folder_words"),
    )
    matched: Scores = defaultdict(float)
    for term in (*search.query.terms, *search.query.pairs):
        names, folders = in_names[term.stem], in_folders[term.stem]
        in_paths = term.weight * search.rarity(names | folders) if names or folders else 0
        for id, closeness in names.items():
            search.credit("name", id, closeness * search.worth.get(term.stem, in_paths))
            matched[id] += closeness
        for id in folders.keys() - names.keys():
            search.credit("folder", id, folders[id] * in_paths)
    for id, count in matched.items():
        size = len(words_of(name_and_folder(search.files[id].path)[0]))
        search.signals["whole name"][id] = min(count / max(size, 1), 1) ** 2
    _weigh_written_paths(search)


def _weigh_written_paths(search: Search) -> None:
    written = (found.strip("./") for found in re.findall(r"[\w./-]+", search.query.text.lower()))
    endings = tuple(f"/{found}" for found in written if "." in found or "/" in found)
    named = [id for path, id in search.ids.items() if f"/{path.lower()}".endswith(endings)]
    for id in named:
        search.signals["written"][id] = len(named) ** -0.5
        search.reasons[id]["written"] = "the request names it"


def _path_matches(search: Search, table: str) -> dict[str, Scores]:
    """For each stem, how closely each file's name or folder matches it."""
    vocabulary = search.index.vocabulary(table)
    matches: dict[str, Scores] = {}
    for term in (*search.query.terms, *search.query.pairs):
        found = matches[term.stem] = {}
        if len(term.words) == 1 and len(term.stem) >= _SHORTEST_ABBREVIATION:
            for word in (word for word in vocabulary if _overlaps(word, term.stem)):
                found |= dict.fromkeys(search.index.counts(table, word), _PARTIAL_MATCH)
        found |= dict.fromkeys(search.index.counts(table, term.stem), 1)
    return matches


def _overlaps(word: str, stem: str) -> bool:
    """As "auth" does with "authentication", and "staticfiles" with "static" and "files"."""
    return len(word) >= _SHORTEST_ABBREVIATION and (
        stem.startswith(word) or word.startswith(stem) or word.endswith(stem)
    )


# MERGED: Ranks the files that a request is likely to touch.


# In log-odds, fitted on the tuning projects of benchmarks/locate.py and rounded. Their histories
# are coarse, so the last six are judgements between the fit and what real commits should give.
_WEIGHTS = {
    "mentions": 0.8,
    "repeats": 1.0,
    "repeats any": 1.9,
    "pair": 0.35,
    "phrase": 0.85,
    "name": 2.6,
    "whole name": 1.4,
    "folder": 1.5,
    "written": 6.0,
    "symbol": 0.6,
    "definition": 0.5,
    "imported": 0.25,
    "namesake": 0.4,
    "similar": 1.8,
    "habit": 0.6,
    "size": 0.15,
}
_WHATEVER_THE_REQUEST = ("habit", "size")
# What a file must make up to rank beside source, unless the request has these words.
_HANDICAPS = {
    "test": (5.0, r"tests?|testing|flaky|fixtures?|pruebas?|testes?"),
    "docs": (5.5, r"docs?|documenta\w+|readme|changelog|guide|tutorial"),
    "example": (5.0, r"examples?|demos?|samples?|playground|benchmarks?|stories|e[jx]emplos?"),
    "config": (4.5, r"ci|workflows?|docker\w*|makefile|dependenc(y|ies)|deps|bump|packaging"),
    "generated": (8.0, r"lock ?file|translations?"),
    "vendored": (8.0, r"vendor(ed)?"),
}
_MARKUP_HANDICAP = 1.0  # templates, styles and type declarations
_CROWDING = 2.0  # for each better file of the same role, so that source is never crowded out
_LEADERS = 40
_LEAST_REASON = 0.25


def rank(
    search: Search, modules: Mapping[str, Module], commits: Sequence[Commit], limit: int
) -> list[Match]:
    if not search.files:
        return []
    weigh_text(search)
    weigh_paths(search)
    weigh_neighbours(search, modules, _summed(search))
    weigh_history(search, commits)
    weigh_symbols(search, modules, list(_ranked(search))[:_LEADERS])
    scores = _ranked(search)
    best = max(scores.values(), default=0)
    odds = {id: math.exp(score - best) for id, score in scores.items()}
    total = sum(odds.values())
    return [
        Match(path=search.files[id].path, score=round(odds[id] / total, 4), why=_why(search, id))
        for id in list(odds)[:limit]
    ]


def _summed(search: Search) -> Scores:
    """The files that something ties to the request. Changing often is not enough."""
    scores: Scores = defaultdict(float)
    for signal, found in search.signals.items():
        for id, value in found.items() if signal not in _WHATEVER_THE_REQUEST else ():
            scores[id] += _WEIGHTS[signal] * value
    return scores


def _ranked(search: Search) -> Scores:
    handicaps = {
        role: 0 if re.search(rf"(?i)\b({words})\b", search.query.text) else handicap
        for role, (handicap, words) in _HANDICAPS.items()
    }
    scores = _summed(search)
    for id in scores:
        file = search.files[id]
        scores[id] += sum(_WEIGHTS[s] * search.signals[s][id] for s in _WHATEVER_THE_REQUEST)
        scores[id] -= handicaps.get(file.role, 0)
        if file.role == "source" and (not file.language or file.path.endswith((".d.ts", ".pyi"))):
            scores[id] -= _MARKUP_HANDICAP
    better: Counter[str] = Counter()
    for id in _in_order(search, scores):
        if (role := search.files[id].role) != "source":
            scores[id] -= _CROWDING * better[role]
            better[role] += 1
    return _in_order(search, scores)


def _in_order(search: Search, scores: Scores) -> Scores:
    return dict(sorted(scores.items(), key=lambda pair: (-pair[1], search.files[pair[0]].path)))


def _why(search: Search, id: int) -> str:
    reasons = search.reasons[id]
    strong = [
        reasons[signal]
        for signal in ("written", "symbol", "phrase", "namesake", "similar", "imported")
        if signal in reasons and _WEIGHTS[signal] * search.signals[signal][id] >= _LEAST_REASON
    ]
    terms = sorted(search.query.terms, key=lambda term: -search.worth[term.stem])
    if words := [term.words[0] for term in terms if id in search.counts[term.stem]]:
        strong.append(f"mentions {', '.join(words[:4])}")
    if id in search.signals["name"] or id in search.signals["folder"]:
        strong.append("its path matches")
    return "; ".join((strong or list(reasons.values()) or ["its text matches"])[:2])
