"""Finds the words and phrases of named groups in a text."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from asdt.advisor.wording import BREAK, Word, split, uninflected

HINT = 0.5  # the strength of a term that ends in "?", which has other meanings too
_LONGEST_BEGINNING = 20


class TermMatch(NamedTuple):
    group: str
    first: int  # positions among the words
    last: int
    strength: float


class Terms:
    """Each group is a text of terms with commas between them."""

    def __init__(self, groups: Mapping[str, str], *, is_inflected: bool = True) -> None:
        self._is_inflected = is_inflected
        self._by_first_word: dict[str, list[tuple[str, list[str], float]]] = defaultdict(list)
        for group, terms in groups.items():
            for term in map(str.strip, terms.split(",")):
                words = [word.text for word in split(term.removesuffix("?"))]
                if any(word != BREAK for word in words):
                    strength = HINT if term.endswith("?") else 1.0
                    self._by_first_word[words[0]].append((group, words[1:], strength))

    def find(self, words: Sequence[Word]) -> list[TermMatch]:
        """Matches in order. A word counts once for each group, in its strongest, longest term."""
        forms = [self._forms(word.text) for word in words]
        found = {
            TermMatch(group, first, first + len(rest), strength)
            for first in range(len(words))
            for form in forms[first]
            for group, rest, strength in self._by_first_word.get(form, ())
            if first + len(rest) < len(words)
            and all(word in forms[at] for at, word in enumerate(rest, first + 1))
        }
        kept: list[TermMatch] = []
        taken: set[tuple[str, int]] = set()
        for match in sorted(found, key=lambda m: (-m.strength, m.first - m.last, m)):
            span = range(match.first, match.last + 1)
            places = {(match.group, at) for at in span if words[at].text != BREAK}
            if not places & taken:
                taken |= places
                kept.append(match)
        return sorted(kept, key=lambda match: (match.first, match.group))

    def _forms(self, word: str) -> set[str]:
        lengths = range(2, min(len(word), _LONGEST_BEGINNING) + 1)
        forms = {word, *(f"{word[:length]}*" for length in lengths)}
        return forms | uninflected(word) if self._is_inflected else forms
