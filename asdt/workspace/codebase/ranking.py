"""Ranks the files that a request is likely to touch."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from asdt.contracts.codebase import Commit, Match, Module
from asdt.workspace.codebase.code_signals import weigh_neighbours, weigh_symbols
from asdt.workspace.codebase.history_signals import weigh_history
from asdt.workspace.codebase.search import Scores, Search
from asdt.workspace.codebase.text_signals import weigh_paths, weigh_text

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
