"""Evidence from the words in files and in their paths."""

import re
from collections import defaultdict

from asdt.workspace.codebase.search import Scores, Search
from asdt.workspace.codebase.words import name_and_folder, words_of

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
