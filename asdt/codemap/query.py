"""Parses a request into search terms, and holds the state of one `locate` search."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from attrs import frozen

from asdt.codemap.indexing import IndexedFile
from asdt.codemap.word_index import WordIndex, code_words

Scores = dict[int, float]  # by the file's id

_MAX_REQUEST_LENGTH = 4_000
_MAX_TERMS = 40  # of each kind: words, pairs and phrases
_MIN_COMPOUND_PART_LENGTH = 3
# The store's own stop words would not do: "user", "file" and "build" say a lot about code.
_STOP_WORDS = frozenset(
    """
    a about after again all also an and any are as at be been before being but by can could do does
    doesn don e etc for from g has have how i if in instead into is it its just let longer me more
    my need needs no not now of on only or our out over please s should so some t than that the
    their them then there these they this to too up us via want was we were what when where which
    while who why will with without would you your
    al como con da das de del dos el em en es esta este la las los na nas nos o para por que se um
    uma un una y
    """.split()  # noqa: SIM905 (a list literal would take a line a word)
)
# These say what kind of change is wanted and little about where, so they weigh less.
_CHANGE_WORDS = frozenset(
    """
    add added adding adds allow allowed allows avoid better broken bug cause caused causing change
    changed correct correctly enable ensure fix fixed fixes fixing handle handling implement improve
    improved incorrect incorrectly introduce issue make minor missing new prevent properly refactor
    regression remove removed support supports update updated use used using work works wrong
    """.split()  # noqa: SIM905
)
_CHANGE_WORD_WEIGHT = 0.3
_QUOTED = re.compile(r"`([^`]+)`|\"([^\"]+)\"|(?<!\w)'([^']+)'(?!\w)")
_DOTTED_NAME = re.compile(r"\w+(?:[.-]\w+)*")
_CAPITALISED_OR_CALLED = re.compile(r"(?<=\S )[A-Z]\w+|\b\w++(?=\()")


@frozen(kw_only=True)
class Term:
    words: tuple[str, ...]  # one word, or two neighbours
    stem: str  # of the words joined together
    weight: float


@frozen(kw_only=True)
class Query:
    text: str
    terms: tuple[Term, ...]
    pairs: tuple[Term, ...]
    phrases: dict[str, list[str]]  # the words of each identifier and quotation
    code_names: frozenset[str]  # written as code, and so perhaps a symbol's exact name


class Search:
    """One search: the query, the files, and the evidence that locate.py has found for each file."""

    def __init__(self, index: WordIndex, files: Mapping[str, IndexedFile], request: str) -> None:
        self.index = index
        self.query = _parse_query(request, index)
        self.files = {file.id: file for file in files.values() if file.role}
        self.id_by_path = {file.path: id for id, file in self.files.items()}
        # Rarity is judged among source files: tests and docs repeat the words that matter most.
        source_ids = {id for id, file in self.files.items() if file.role == "source"}
        self.source_ids = source_ids or set(self.files)
        # For each term's stem: how often each file has it, and its weight times its rarity.
        self.counts = {term.stem: self._count_in_files(term) for term in self.query.terms}
        self.importance = {
            term.stem: term.weight * self.rarity(self.counts[term.stem])
            for term in self.query.terms
        }
        self._total_importance = max(
            sum(value for stem, value in self.importance.items() if self.counts[stem]), 1
        )
        self.signals: dict[str, Scores] = defaultdict(lambda: defaultdict(float))
        self.reasons: dict[int, dict[str, str]] = defaultdict(dict)  # for each file, by signal

    def rarity(self, ids: Iterable[int]) -> float:
        """Return how rare something is among the source files, given the files that have it."""
        return inverse_document_frequency(
            len(self.source_ids.intersection(ids)), len(self.source_ids)
        )

    def add_match(self, signal: str, id: int, importance: float) -> None:
        """Add matching words to a file's signal. Each word counts for less in a longer request."""
        self.signals[signal][id] += importance / math.sqrt(self._total_importance)

    def _count_in_files(self, term: Term) -> dict[int, int]:
        counts = self.index.count_by_row("text_words", term.stem)
        word = term.words[0]
        # Code spells "websocket" as WebSocket, which the index holds as two words.
        for cut in range(_MIN_COMPOUND_PART_LENGTH, len(word) - _MIN_COMPOUND_PART_LENGTH + 1):
            for id in self.index.rows_with_phrase("text_words", (word[:cut], word[cut:])):
                counts[id] = counts.get(id, 0) + 2
        return counts


def inverse_document_frequency(matching: int, total: int) -> float:
    """Return BM25's measure of how rare a word is."""
    return math.log(1 + (total - matching + 0.5) / (matching + 0.5))


def _parse_query(request: str, index: WordIndex) -> Query:
    text = request[:_MAX_REQUEST_LENGTH]
    quotations = ["".join(groups) for groups in _QUOTED.findall(text)]
    compounds = [name for name in _DOTTED_NAME.findall(text) if len(code_words(name)) > 1]
    names = [name for code in (*quotations, *compounds) for name in re.findall(r"\w+", code)]
    # A word that is part of an identifier counts in full, however common it is in prose.
    in_identifiers = {
        word for name in names if len(code_words(name)) > 1 for word in code_words(name)
    }
    all_words = code_words(text)
    words = [w for w in all_words if w not in _STOP_WORDS or w in in_identifiers] or all_words

    def to_terms(groups: list[tuple[str, ...]]) -> tuple[Term, ...]:
        groups = list(dict.fromkeys(groups))[:_MAX_TERMS]
        stems_by_group = index.stem_texts(["".join(group) for group in groups])
        terms: dict[str, Term] = {}
        for group, stems in zip(groups, stems_by_group, strict=True):
            has_change_word = _CHANGE_WORDS.intersection(group) - in_identifiers
            weight = _CHANGE_WORD_WEIGHT if has_change_word else 1
            for stem in stems:
                terms.setdefault(stem, Term(words=group, stem=stem, weight=weight))
        return tuple(terms.values())

    phrases = {code: code_words(code) for code in (*quotations, *compounds, *names)}
    code_names = names + _CAPITALISED_OR_CALLED.findall(text)
    return Query(
        text=text,
        terms=to_terms([(word,) for word in words]),
        pairs=to_terms(list(pairwise(words))),
        phrases=dict([pair for pair in phrases.items() if len(pair[1]) > 1][:_MAX_TERMS]),
        code_names=frozenset(name.strip("_") for name in code_names),
    )
