"""One search: the request, the files, and what each of its words is worth."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from asdt.workspace.codebase.query import Term, parse_query
from asdt.workspace.codebase.refresh import IndexedFile
from asdt.workspace.codebase.word_index import WordIndex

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
