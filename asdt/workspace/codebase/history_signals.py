"""Evidence from git: which files change often, and which changed for similar requests."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from asdt.contracts.codebase import Commit
from asdt.workspace.codebase.kinds import role_of
from asdt.workspace.codebase.search import Scores, Search, rarity
from asdt.workspace.codebase.words import name_and_folder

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
