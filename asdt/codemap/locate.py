"""Ranks the files that a request is likely to touch.

Each `_score_*` function finds one kind of evidence, and records it in `Search.signals` under a name
from `_SIGNAL_WEIGHTS`. A file's score is the weighted sum of its signals, less a penalty for not
being source code.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from asdt.codemap.languages import role_of
from asdt.codemap.query import Scores, Search, inverse_document_frequency
from asdt.codemap.word_index import code_words, name_and_folder, split_identifiers
from asdt.contracts.codebase import Commit, Match, Module

# In log-odds, fitted on the tuning projects of benchmarks/locate.py and rounded. Their histories
# are coarse, so the last six are set between the fit and what real commits should give.
_SIGNAL_WEIGHTS = {
    "mentions": 0.8,  # the text has a word of the request
    "repeats": 1.0,  # the text has it often, weighted by the word's rarity
    "repeats any": 1.9,  # the same, however common the word is
    "pair": 0.35,  # the text has two neighbouring words of the request
    "phrase": 0.85,  # the text has an identifier or a quotation of the request
    "name": 2.6,  # the file's name has a word of the request
    "whole name": 1.4,  # the share of the file's name that is matched
    "folder": 1.5,  # the folder has a word of the request
    "named path": 6.0,  # the request gives the file's path
    "symbol": 0.6,  # the file defines a symbol that has words of the request
    "definition": 0.5,  # the file defines a symbol that the request names exactly
    "imported": 0.25,  # a matching file imports this one
    "same name": 0.4,  # a matching test or doc is named after this file
    "similar commit": 1.8,  # a commit whose subject is like the request changed the file
    "change rate": 0.6,  # the file changes often
    "size": 0.15,  # the file is large
}
# These do not depend on the request, so they only reorder the files that other signals found.
_PRIOR_SIGNALS = ("change rate", "size")
_EXPLAINED_SIGNALS = ("named path", "symbol", "phrase", "same name", "similar commit", "imported")
_MIN_EXPLAINED_SCORE = 0.25

# For each role, the penalty against source files, and the words in a request that waive it.
_ROLE_PENALTIES = {
    "test": (5.0, r"tests?|testing|flaky|fixtures?|pruebas?|testes?"),
    "docs": (5.5, r"docs?|documenta\w+|readme|changelog|guide|tutorial"),
    "example": (5.0, r"examples?|demos?|samples?|playground|benchmarks?|stories|e[jx]emplos?"),
    "config": (4.5, r"ci|workflows?|docker\w*|makefile|dependenc(y|ies)|deps|bump|packaging"),
    "generated": (8.0, r"lock ?file|translations?"),
    "vendored": (8.0, r"vendor(ed)?"),
}
_MARKUP_PENALTY = 1.0  # templates, styles and type declarations
_CROWDING_PENALTY = 2.0  # for each better file of the same role, so that source is not crowded out

# BM25's k1 and b. Code repeats its subject, so repeats go on counting for longer than in prose.
_BM25_SATURATION = 4
_BM25_LENGTH_EFFECT = 0.6
_MIN_ABBREVIATION_LENGTH = 4
_PARTIAL_MATCH = 0.7

_VOTERS_PER_ROLE = 5
_FILES_SEARCHED_FOR_SYMBOLS = 40
_MAX_SYMBOLS_PER_FILE = 400
_SYMBOLS_SHOWN = 3

_SIMILAR_COMMITS = 20
_TYPICAL_SUBJECT_LENGTH = 80
_COMMITS_FOR_HALF_CONFIDENCE = 30
_MAX_HISTORY_CONFIDENCE = 0.8
_NO_FILE = 0  # the ids of files start at 1


def rank_files(
    search: Search, modules: Mapping[str, Module], commits: Sequence[Commit], limit: int
) -> list[Match]:
    """Return the best matches first. The scores of all matching files add up to 1."""
    if not search.files:
        return []
    _score_text(search)
    _score_path_words(search)
    _score_named_paths(search)
    _score_related_files(search, modules, _request_scores(search))
    changed_files = _files_by_commit(search, commits)
    _score_priors(search, changed_files)
    _score_similar_commits(search, commits, changed_files)
    # Looking at symbols is slow, so it is done only for the top-ranked files.
    _score_symbols(search, modules, list(_final_scores(search))[:_FILES_SEARCHED_FOR_SYMBOLS])
    scores = _final_scores(search)
    best = max(scores.values(), default=0)
    odds = {id: math.exp(score - best) for id, score in scores.items()}
    total = sum(odds.values())
    return [
        Match(
            path=search.files[id].path, score=round(odds[id] / total, 4), why=_explain(search, id)
        )
        for id in list(odds)[:limit]
    ]


def _request_scores(search: Search) -> Scores:
    """Sum the signals that tie a file to the request. A file with none is left out."""
    scores: Scores = defaultdict(float)
    for signal, values in search.signals.items():
        if signal not in _PRIOR_SIGNALS:
            for id, value in values.items():
                scores[id] += _SIGNAL_WEIGHTS[signal] * value
    return scores


def _final_scores(search: Search) -> Scores:
    """Return the scores with the priors and the penalties applied, best first."""
    penalties = {
        role: 0 if re.search(rf"(?i)\b({words})\b", search.query.text) else penalty
        for role, (penalty, words) in _ROLE_PENALTIES.items()
    }
    scores = _request_scores(search)
    for id in scores:
        file = search.files[id]
        scores[id] += sum(_SIGNAL_WEIGHTS[s] * search.signals[s][id] for s in _PRIOR_SIGNALS)
        scores[id] -= penalties.get(file.role, 0)
        if file.role == "source" and (not file.language or file.path.endswith((".d.ts", ".pyi"))):
            scores[id] -= _MARKUP_PENALTY
    better_files: Counter[str] = Counter()  # by role
    for id in _best_first(search, scores):
        if (role := search.files[id].role) != "source":
            scores[id] -= _CROWDING_PENALTY * better_files[role]
            better_files[role] += 1
    return _best_first(search, scores)


def _best_first(search: Search, scores: Scores) -> Scores:
    return dict(sorted(scores.items(), key=lambda pair: (-pair[1], search.files[pair[0]].path)))


def _explain(search: Search, id: int) -> str:
    """Return up to two reasons why a file matches."""
    reasons = search.reasons[id]
    strong = [
        reasons[signal]
        for signal in _EXPLAINED_SIGNALS
        if signal in reasons
        and _SIGNAL_WEIGHTS[signal] * search.signals[signal][id] >= _MIN_EXPLAINED_SCORE
    ]
    terms = sorted(search.query.terms, key=lambda term: -search.importance[term.stem])
    if words := [term.words[0] for term in terms if id in search.counts[term.stem]]:
        strong.append(f"mentions {', '.join(words[:4])}")
    if id in search.signals["name"] or id in search.signals["folder"]:
        strong.append("its path matches")
    return "; ".join((strong or list(reasons.values()) or ["its text matches"])[:2])


def _score_text(search: Search) -> None:
    """Score the request's words, pairs of words and phrases in each file's text."""
    mean_length = _mean_source_length(search)
    for term in search.query.terms:
        importance = search.importance[term.stem]
        for id, count in search.counts[term.stem].items():
            length = search.files[id].length
            length_factor = 1 - _BM25_LENGTH_EFFECT + _BM25_LENGTH_EFFECT * length / mean_length
            frequency = count / (count + _BM25_SATURATION * length_factor)
            search.add_match("mentions", id, importance)
            search.add_match("repeats", id, importance * frequency)
            search.add_match("repeats any", id, term.weight * frequency)
    for pair in search.query.pairs:
        ids = search.index.rows_with_phrase("text_words", pair.words)
        ids.update(search.index.count_by_row("text_words", pair.stem))
        importance = pair.weight * search.rarity(ids)
        for id in ids:
            search.add_match("pair", id, importance)
    for phrase, words in search.query.phrases.items():
        ids = search.index.rows_with_phrase("text_words", words)
        importance = search.rarity(ids)
        for id in ids:
            search.add_match("phrase", id, importance)
            search.reasons[id].setdefault("phrase", f'contains "{" ".join(phrase.split())[:60]}"')


def _score_path_words(search: Search) -> None:
    """Score the request's words in each file's name and folder."""
    name_matches = _path_matches(search, "name_words")
    folder_matches = _path_matches(search, "folder_words")
    matched_words: Scores = defaultdict(float)
    for term in (*search.query.terms, *search.query.pairs):
        names, folders = name_matches[term.stem], folder_matches[term.stem]
        path_importance = term.weight * search.rarity(names | folders) if names or folders else 0
        name_importance = search.importance.get(term.stem, path_importance)
        for id, closeness in names.items():
            search.add_match("name", id, closeness * name_importance)
            matched_words[id] += closeness
        for id in folders.keys() - names.keys():
            search.add_match("folder", id, folders[id] * path_importance)
    for id, count in matched_words.items():
        name_length = len(_name_words(search.files[id].path))
        search.signals["whole name"][id] = min(count / max(name_length, 1), 1) ** 2


def _path_matches(search: Search, table: str) -> dict[str, Scores]:
    """Return, for each stem of the query, how closely each file's name or folder matches it."""
    index, path_stems = search.index, search.index.all_stems(table)
    matches: dict[str, Scores] = {}
    for term in (*search.query.terms, *search.query.pairs):
        closeness = matches[term.stem] = {}
        if len(term.words) == 1 and len(term.stem) >= _MIN_ABBREVIATION_LENGTH:
            for word in (word for word in path_stems if _is_partial_match(word, term.stem)):
                closeness |= dict.fromkeys(index.count_by_row(table, word), _PARTIAL_MATCH)
        closeness |= dict.fromkeys(index.count_by_row(table, term.stem), 1)
    return matches


def _is_partial_match(word: str, stem: str) -> bool:
    """Match "auth" with "authentication", and "staticfiles" with "static" and "files"."""
    return len(word) >= _MIN_ABBREVIATION_LENGTH and (
        stem.startswith(word) or word.startswith(stem) or word.endswith(stem)
    )


def _score_named_paths(search: Search) -> None:
    """Score the files whose path, or the end of it, is written in the request."""
    tokens = (token.strip("./") for token in re.findall(r"[\w./-]+", search.query.text.lower()))
    endings = tuple(f"/{token}" for token in tokens if "." in token or "/" in token)
    named = [id for path, id in search.id_by_path.items() if f"/{path.lower()}".endswith(endings)]
    for id in named:
        search.signals["named path"][id] = len(named) ** -0.5
        search.reasons[id]["named path"] = "the request names it"


def _score_related_files(search: Search, modules: Mapping[str, Module], scores: Scores) -> None:
    """Let the best matches vote for the source files that they import or are named after."""
    ranked = list(_best_first(search, scores))
    for role in ("test", "docs", "source"):
        for voter in [id for id in ranked if search.files[id].role == role][:_VOTERS_PER_ROLE]:
            path, vote = search.files[voter].path, (scores[voter] / scores[ranked[0]]) ** 2
            imports = modules[path].imports if path in modules else ()
            imported = search.source_ids & {search.id_by_path.get(i.target or "") for i in imports}
            for id in imported:
                search.signals["imported"][id] += vote / len(imported) ** 0.5
                search.reasons[id].setdefault("imported", f"imported by {path}")
            same_name = _sources_with_same_name(search, path) if role != "source" else []
            for id in same_name:
                votes = search.signals["same name"]
                votes[id] = max(votes[id], vote / len(same_name) ** 0.5)
                search.reasons[id].setdefault("same name", f"{path} matches")


def _sources_with_same_name(search: Search, path: str) -> list[int]:
    """Find `cart.py` for `test_cart.py` or `cart.md`."""
    words = [word for word in _name_words(path) if word not in ("test", "tests", "spec")]
    candidates = search.source_ids & search.index.rows_with_phrase("name_words", words)
    return [id for id in candidates if len(_name_words(search.files[id].path)) == len(words)]


def _files_by_commit(search: Search, commits: Sequence[Commit]) -> list[set[int]]:
    """Return the ids of each commit's files.

    A source file that is gone is taken to have moved, if exactly one file has its name today.
    """
    ids_by_name = defaultdict(list)
    for id in search.source_ids:
        ids_by_name[name_and_folder(search.files[id].path)[0]].append(id)

    @cache
    def current_id(path: str) -> int:
        if path in search.id_by_path:
            return search.id_by_path[path]
        same_name = ids_by_name.get(name_and_folder(path)[0], [])
        return same_name[0] if len(same_name) == 1 and role_of(path) == "source" else _NO_FILE

    return [set(map(current_id, commit.paths)) - {_NO_FILE} for commit in commits]


def _score_priors(search: Search, changed_files: list[set[int]]) -> None:
    """Score how likely each file is to change for any request.

    Recent commits count most. The shorter the history, the more a file's size counts instead.
    """
    commit_count = len(changed_files)
    half_life = max(8, commit_count / 10)
    changes: Scores = defaultdict(float)
    for age, ids in enumerate(changed_files):
        weight = _weight_per_file(ids) * 0.5 ** (age / half_life) + 0.1 * _weight_per_file(ids)
        for id in ids:
            changes[id] += weight
    confidence = commit_count / (commit_count + _COMMITS_FOR_HALF_CONFIDENCE)
    confidence = min(confidence, _MAX_HISTORY_CONFIDENCE)
    mean_changes = _mean_or_one(changes[id] for id in search.source_ids)
    mean_length = _mean_source_length(search)
    for id, file in search.files.items():
        # Only source is uncapped: a changelog changes with everything, and a fixture can be huge.
        cap = math.inf if id in search.source_ids else 2
        size = file.length / mean_length
        change_rate = confidence * changes[id] / mean_changes + (1 - confidence) * size
        search.signals["size"][id] = math.log(min(size, cap) + 0.02)
        search.signals["change rate"][id] = math.log(min(change_rate, cap) + 0.02)


def _score_similar_commits(
    search: Search, commits: Sequence[Commit], changed_files: list[set[int]]
) -> None:
    """Score the files of the commits whose subjects are most like the request."""
    total_importance = 0.0
    similarity: Scores = defaultdict(float)  # by the commit's position
    for term in search.query.terms:
        positions = search.index.count_by_row("commit_words", term.stem)
        importance = term.weight * inverse_document_frequency(len(positions), len(commits))
        total_importance += importance
        for position in positions:
            similarity[position] += importance
    for position in similarity:
        length = max(len(commits[position].subject) / _TYPICAL_SUBJECT_LENGTH, 1)
        similarity[position] /= total_importance * length**0.25
    votes: Scores = defaultdict(float)
    most_similar = sorted(similarity, key=lambda position: (-similarity[position], position))
    for position in most_similar[:_SIMILAR_COMMITS]:
        subject = commits[position].subject[:_TYPICAL_SUBJECT_LENGTH]
        for id in changed_files[position]:
            votes[id] += similarity[position] ** 2 * _weight_per_file(changed_files[position])
            search.reasons[id].setdefault("similar commit", f'changed by "{subject}"')
    for id, vote in votes.items():
        search.signals["similar commit"][id] = math.log1p(5 * vote)


def _score_symbols(search: Search, modules: Mapping[str, Module], ids: Sequence[int]) -> None:
    """Score the symbols in these files whose names have words of the request."""
    importance = search.importance
    # A cheap filter, so that few names need stemming. A stem's last letter may not be in the word.
    prefixes = tuple(stem[: max(len(stem) - 1, 3)] for stem in importance)
    candidates = []
    for id in ids:
        if module := modules.get(search.files[id].path):
            symbols = [symbol for symbol in module.symbols if _contains_any(symbol.name, prefixes)]
            candidates += [(id, symbol) for symbol in symbols[:_MAX_SYMBOLS_PER_FILE]]
    all_stems = search.index.stem_texts([split_identifiers(s.name) for _, s in candidates])
    files_by_exact_name = defaultdict(set)
    matches_by_file = defaultdict(list)
    for (id, symbol), stems in zip(candidates, all_stems, strict=True):
        if is_exact := symbol.name.strip("_") in search.query.code_names:
            files_by_exact_name[symbol.name].add(id)
        if shared := [importance[stem] for stem in dict.fromkeys(stems) if stem in importance]:
            score = sum(shared) * len(shared) / len(set(stems))
            matches_by_file[id].append((is_exact, score, symbol))
    for id, matches in matches_by_file.items():
        best = max(score for _, score, _ in matches)
        search.add_match("symbol", id, best)
        matches.sort(key=lambda match: match[:2], reverse=True)
        shown = [symbol for is_exact, score, symbol in matches if is_exact or score >= best / 2]
        names = (f"{symbol.name} (line {symbol.line})" for symbol in shown[:_SYMBOLS_SHOWN])
        search.reasons[id]["symbol"] = f"defines {', '.join(names)}"
    for defining_files in files_by_exact_name.values():
        share = 1 / len(defining_files & search.source_ids or defining_files)
        for id in defining_files:
            search.signals["definition"][id] = max(search.signals["definition"][id], share)


def _contains_any(name: str, parts: tuple[str, ...]) -> bool:
    return any(map(name.lower().__contains__, parts))


def _name_words(path: str) -> list[str]:
    return code_words(name_and_folder(path)[0])


def _weight_per_file(commit_files: set[int]) -> float:
    """Return less for a commit of many files, which says little about each of them."""
    return float(max(len(commit_files), 1) ** -0.7)


def _mean_source_length(search: Search) -> float:
    return _mean_or_one(search.files[id].length for id in search.source_ids)


def _mean_or_one(values: Iterable[float]) -> float:
    """Return the mean, or 1 in place of 0, so that the result is safe to divide by."""
    numbers = list(values)
    return sum(numbers) / len(numbers) or 1
