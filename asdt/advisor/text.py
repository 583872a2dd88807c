"""A request as the advisor reads it: its clauses, what each asks for, and what it rules out."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from asdt.config.yaml_files import read_yaml
from asdt.store.search_words import split_words

# MERGED: Cuts text into words and clauses, the same way for a request and for a term.


BREAK = "|"  # the edge of a clause
_STEM_LENGTH = 6
_PIECE = re.compile(
    r"(?P<word>[^\W_]+?(?=n['\u2019]t\b)|n['\u2019]t\b|[^\W_]+\*?|\.\./)"
    r"|[,;:!?.](?=\s|$)|[\n(^$\u2014\u2013]|\s-\s",
    re.IGNORECASE,
)
_CONJUNCTIONS = frozenset({"and", "then", "but", "y", "pero", "luego", "e", "depois"})
_ARTICLES = frozenset(
    {"the", "a", "an", "el", "la", "los", "las", "un", "una", "o", "os", "um", "uma"}
)
_RESPELLED = {
    "n't": ["not"],
    "n\u2019t": ["not"],
    "ca": ["can"],
    "wo": ["will"],
    "cannot": ["can", "not"],
    "dont": ["do", "not"],
    "../": ["dotdot"],
}
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


class Word(NamedTuple):
    """A lowercase word without accents, or a break, and where it stands in the text."""

    text: str
    start: int
    end: int


def split(text: str) -> list[Word]:
    """Articles are dropped, so that "write the tests" reads as "write tests"."""
    words: list[Word] = []
    for piece in _PIECE.finditer(text):
        for spelling in _spellings((piece["word"] or BREAK).lower()):
            if spelling != BREAK or not words or words[-1].text != BREAK:
                words.append(Word(spelling, *piece.span()))
    return words


def _spellings(word: str) -> list[str]:
    if word in _CONJUNCTIONS:  # before accents go, since "é" is not "e"
        return [BREAK]
    if word in _ARTICLES:
        return []
    if word in _RESPELLED:
        return _RESPELLED[word]
    if word.isascii():
        return [word]
    return ["".join(split_words(word)) + "*" * word.endswith("*")]


def uninflected(word: str) -> set[str]:
    """What the word might be without a plural or an English verb ending."""
    return {
        word.removesuffix(ending) + replacement
        for ending, replacement in _ENDINGS
        if word.endswith(ending) and len(word) > len(ending) + 2
    }


def stem(word: str) -> str:
    """Crude, but the same in all three languages, which share many beginnings."""
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM_LENGTH]


# MERGED: Finds the words and phrases of named groups in a text.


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


# MERGED: What the advisor knows of language and of software, whichever specialists are installed.


DATA = Path(__file__).parent / "data"


@frozen(kw_only=True)
class Vocabulary:
    openers: Terms
    acts: Terms
    objects: Terms
    manners: Terms
    fields: Terms
    refusals: Terms
    work: Terms
    languages: dict[str, frozenset[str]]  # each one's commonest words


@cache
def data(name: str) -> Any:
    return read_yaml(DATA / f"{name}.yaml")


@cache
def vocabulary() -> Vocabulary:
    language = data("language")
    return Vocabulary(
        openers=Terms({"opener": language["openers"]}, is_inflected=False),
        # "Sort by name" is an order, and "Sorting by name" is not.
        acts=Terms(language["acts"], is_inflected=False),
        objects=Terms(language["objects"]),
        manners=Terms(language["manners"]),
        fields=Terms(data("fields")["fields"]),
        refusals=Terms({"refusal": language["refusals"]}, is_inflected=False),
        work=Terms({"work": language["work"]}),
        languages={name: frozenset(text.split()) for name, text in language["languages"].items()},
    )


@cache
def familiar_stems() -> frozenset[str]:
    """Stems that turn up in requests of all kinds, and so say little about any one field."""
    return frozenset(data("familiar")["stems"].split())


# MERGED: A request as the advisor reads it: its clauses, what each asks for, and what it rules out.


MAX_CHARACTERS = 4_000
_OBJECT_REACH = 5


class ParsedText:
    def __init__(self, request: str) -> None:
        if len(request) > MAX_CHARACTERS:  # what is asked comes before or after a pasted log
            request = f"{request[: MAX_CHARACTERS // 2]}\n{request[-MAX_CHARACTERS // 2 :]}"
        self.text = f"\n{request}\n"
        self.words: list[Word] = split(self.text)
        self._known = vocabulary()

    def find(self, terms: Terms) -> list[TermMatch]:
        """Where the request uses these terms, other than to rule them out."""
        return [match for match in terms.find(self.words) if match.last not in self.refused]

    def quote(self, first: int, last: int) -> str:
        """The request's own spelling of these words."""
        words = [word for word in self.words[first : last + 1] if word.text != BREAK]
        return " ".join(self.text[words[0].start : words[-1].end].split()) if words else ""

    def said(self, manner: str) -> str:
        """The words in which the request has this turn of phrase, if it does."""
        return next((self.quote(m.first, m.last) for m in self.manners if m.group == manner), "")

    @cached_property
    def fields(self) -> list[TermMatch]:
        return self.find(self._known.fields)

    @cached_property
    def manners(self) -> list[TermMatch]:
        return self._known.manners.find(self.words)

    @cached_property
    def refused(self) -> set[int]:
        """The positions from "no need to" and its like to the end of the clause."""
        work = {match.first for match in self._known.work.find(self.words)}
        refused: set[int] = set()
        for refusal in self._known.refusals.find(self.words):
            start = refusal.last + 1
            if start in work and not self._is_portuguese_in_the(refusal):
                refused.update(range(refusal.first, self.clause_end(start)))
        return {at for at in refused if self.words[at].text != BREAK}

    @cached_property
    def acts(self) -> list[TermMatch]:
        """The verbs and question words that open a clause, after any "could you please"."""
        openers = {m.first: m.last + 1 for m in self._known.openers.find(self.words)}
        starts = set()
        for at in (at + 1 for at, word in enumerate(self.words) if word.text == BREAK):
            while at in openers:
                at = openers[at]
            starts.add(at)
        found = [match for match in self.find(self._known.acts) if match.first in starts]
        # "Sort it out" is not "sort".
        return [m for m in found if not any(o.first == m.first and o.last > m.last for o in found)]

    def object_of(self, act: TermMatch) -> TermMatch | None:
        reach = min(self.clause_end(act.last), act.last + 1 + _OBJECT_REACH)
        return next((match for match in self._objects if act.last < match.first < reach), None)

    @cached_property
    def _objects(self) -> list[TermMatch]:
        return self.find(self._known.objects)

    def clause_end(self, start: int) -> int:
        return next(at for at in range(start, len(self.words)) if self.words[at].text == BREAK)

    def _is_portuguese_in_the(self, refusal: TermMatch) -> bool:
        """In Portuguese, "no teste" means "in the test"."""
        if self.words[refusal.last].text != "no":
            return False
        used = {word.text for word in self.words}
        shared = {name: len(used & words) for name, words in self._known.languages.items()}
        return shared["Portuguese"] > max(shared["English"], shared["Spanish"])
