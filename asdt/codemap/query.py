"""What a request says, in the index's terms."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from attrs import frozen

from asdt.codemap.cache import WordIndex
from asdt.codemap.indexing import IndexedFile, words_of

# MERGED: What a request says, in the index's terms.


_LONGEST_REQUEST = 4_000
_MOST_OF_EACH = 40
# Memory's filler is no use here: "user", "file" and "build" say a lot about code.
_GRAMMAR = frozenset(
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
# These say what kind of change it is, and little about where.
_CHANGE = frozenset(
    """
    add added adding adds allow allowed allows avoid better broken bug cause caused causing change
    changed correct correctly enable ensure fix fixed fixes fixing handle handling implement improve
    improved incorrect incorrectly introduce issue make minor missing new prevent properly refactor
    regression remove removed support supports update updated use used using work works wrong
    """.split()  # noqa: SIM905
)
_CHANGE_WEIGHT = 0.3
_QUOTED = re.compile(r"`([^`]+)`|\"([^\"]+)\"|(?<!\w)'([^']+)'(?!\w)")
_JOINED = re.compile(r"\w+(?:[.-]\w+)*")
_CAPITALISED_OR_CALLED = re.compile(r"(?<=\S )[A-Z]\w+|\b\w++(?=\()")


@frozen(kw_only=True)
class Term:
    words: tuple[str, ...]  # one, or two neighbours
    stem: str  # of the words joined together
    weight: float


@frozen(kw_only=True)
class Query:
    text: str
    terms: tuple[Term, ...]
    pairs: tuple[Term, ...]
    phrases: dict[str, list[str]]  # the words of each identifier and quotation
    names: frozenset[str]  # written as code, and so perhaps a symbol's exact name


def parse_query(request: str, index: WordIndex) -> Query:
    text = request[:_LONGEST_REQUEST]
    quotations = ["".join(groups) for groups in _QUOTED.findall(text)]
    joined = [found for found in _JOINED.findall(text) if len(words_of(found)) > 1]
    names = [name for code in (*quotations, *joined) for name in re.findall(r"\w+", code)]
    in_code = {word for name in names if len(words_of(name)) > 1 for word in words_of(name)}
    every = words_of(text)
    words = [word for word in every if word not in _GRAMMAR or word in in_code] or every

    def terms(groups: list[tuple[str, ...]]) -> tuple[Term, ...]:
        groups = list(dict.fromkeys(groups))[:_MOST_OF_EACH]
        found: dict[str, Term] = {}
        for group, stems in zip(groups, index.stems(["".join(g) for g in groups]), strict=True):
            weight = _CHANGE_WEIGHT if _CHANGE.intersection(group) - in_code else 1
            for stem in stems:
                found.setdefault(stem, Term(words=group, stem=stem, weight=weight))
        return tuple(found.values())

    phrases = {code: words_of(code) for code in (*quotations, *joined, *names)}
    return Query(
        text=text,
        terms=terms([(word,) for word in words]),
        pairs=terms(list(pairwise(words))),
        phrases=dict([pair for pair in phrases.items() if len(pair[1]) > 1][:_MOST_OF_EACH]),
        names=frozenset(name.strip("_") for name in names + _CAPITALISED_OR_CALLED.findall(text)),
    )


# MERGED: One search: the request, the files, and what each of its words is worth.


Scores = dict[int, float]  # by the file's id
_SHORTEST_PART = 3


class Search:
    def __init__(self, index: WordIndex, files: Mapping[str, IndexedFile], request: str) -> None:
        self.index = index
        self.query = parse_query(request, index)
        self.files = {file.id: file for file in files.values() if file.role}
        self.ids = {file.path: id for id, file in self.files.items()}
        # Rarity is judged among source files: tests and docs repeat the words that matter most.
        self.sources = {id for id, file in self.files.items() if file.role == "source"}
        self.sources = self.sources or set(self.files)
        self.counts = {term.stem: self._counts(term) for term in self.query.terms}
        self.worth = {t.stem: t.weight * self.rarity(self.counts[t.stem]) for t in self.query.terms}
        self.total_worth = max(sum(w for stem, w in self.worth.items() if self.counts[stem]), 1)
        self.signals: dict[str, Scores] = defaultdict(lambda: defaultdict(float))
        self.reasons: dict[int, dict[str, str]] = defaultdict(dict)  # for each file, by signal

    def rarity(self, ids: Iterable[int]) -> float:
        return rarity(len(self.sources.intersection(ids)), len(self.sources))

    def credit(self, signal: str, id: int, worth: float) -> None:
        """Counts the worth of matching words, which is less each in a longer request."""
        self.signals[signal][id] += worth / math.sqrt(self.total_worth)

    def _counts(self, term: Term) -> dict[int, int]:
        counts = self.index.counts("text_words", term.stem)
        word = term.words[0]
        # "websocket" is written WebSocket, which the index holds as two words.
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            for id in self.index.with_phrase("text_words", (word[:cut], word[cut:])):
                counts[id] = counts.get(id, 0) + 2
        return counts


def rarity(count: int, among: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (among - count + 0.5) / (count + 0.5))
