"""Splits a request into words and clauses, and finds the advisor's vocabulary in it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from asdt.config.yaml_files import read_yaml
from asdt.store.search_words import split_words

BREAK = "|"  # the edge of a clause
_STEM_LENGTH = 6
_TOKEN = re.compile(
    r"(?P<word>[^\W_]+?(?=n['\u2019]t\b)|n['\u2019]t\b|[^\W_]+\*?|\.\./)"
    r"|[,;:!?.](?=\s|$)|[\n(^$\u2014\u2013]|\s-\s",
    re.IGNORECASE,
)
_CALL_WITH_TEXT = re.compile(r"""\w\(["']""")
_QUOTED = re.compile(r"""\B(["'])[^\n]*?\1\B""")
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
_INFLECTIONS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
)

HINT_STRENGTH = 0.5  # of a term that is written with a final "?": it has other meanings too
_MAX_PREFIX_LENGTH = 20

DATA_FOLDER = Path(__file__).parent / "data"

_MAX_CHARACTERS = 4_000
_MAX_WORDS_TO_OBJECT = 5


class RequestWord(NamedTuple):
    """A lowercase word without accents, or BREAK, with its offsets in the text."""

    text: str
    start: int
    end: int


class TermMatch(NamedTuple):
    group: str
    first: int  # positions among the words
    last: int
    strength: float  # 1, or HINT_STRENGTH

    @property
    def positions(self) -> range:
        return range(self.first, self.last + 1)


class Terms:
    """Named groups of words and phrases to look for. Each group is comma-separated text."""

    def __init__(self, groups: Mapping[str, str], *, is_inflected: bool = True) -> None:
        self._is_inflected = is_inflected
        self._by_first_word: dict[str, list[tuple[str, list[str], float]]] = defaultdict(list)
        for group, terms in groups.items():
            for term in map(str.strip, terms.split(",")):
                words = [word.text for word in _tokenize(term.removesuffix("?"))]
                if any(word != BREAK for word in words):
                    strength = HINT_STRENGTH if term.endswith("?") else 1.0
                    self._by_first_word[words[0]].append((group, words[1:], strength))

    def find(self, words: Sequence[RequestWord]) -> list[TermMatch]:
        """Return the matches in order. In each group, a word's strongest, longest term wins."""
        forms = [self._forms(word.text) for word in words]
        matches = {
            TermMatch(group, first, first + len(rest), strength)
            for first in range(len(words))
            for form in forms[first]
            for group, rest, strength in self._by_first_word.get(form, ())
            if first + len(rest) < len(words)
            and all(word in forms[position] for position, word in enumerate(rest, first + 1))
        }
        kept: list[TermMatch] = []
        taken: set[tuple[str, int]] = set()
        for match in sorted(matches, key=lambda m: (-m.strength, m.first - m.last, m)):
            claimed = {(match.group, p) for p in match.positions if words[p].text != BREAK}
            if not claimed & taken:
                taken |= claimed
                kept.append(match)
        return sorted(kept, key=lambda match: (match.first, match.group))

    def _forms(self, word: str) -> set[str]:
        """Return the spellings by which a term may match this word, such as `test` or `te*`."""
        lengths = range(2, min(len(word), _MAX_PREFIX_LENGTH) + 1)
        forms = {word, *(f"{word[:length]}*" for length in lengths)}
        return forms | _uninflected(word) if self._is_inflected else forms


@frozen(kw_only=True)
class Vocabulary:
    """The word lists in data/, which do not depend on the installed specialists."""

    openers: Terms  # what may come before a verb: "could you please"
    acts: Terms  # what a clause asks for, such as to make, fix or compare
    objects: Terms  # what an act is aimed at, if not code: documents, tests or designs
    manners: Terms  # turns of phrase, such as those that mean "change nothing"
    fields: Terms  # the subjects of software work, such as databases or payments
    refusals: Terms  # "no need to"
    work: Terms  # words for work, which a refusal before them rules out
    common_words: dict[str, frozenset[str]]  # by language


class ParsedText:
    """A request or a description: its clauses, what each asks for, and what it rules out."""

    def __init__(self, request: str) -> None:
        if len(request) > _MAX_CHARACTERS:  # keep both ends: the middle is likely a pasted log
            request = f"{request[: _MAX_CHARACTERS // 2]}\n{request[-_MAX_CHARACTERS // 2 :]}"
        if _CALL_WITH_TEXT.search(request):  # in `join("/admin", "x")`, the values are no subject
            request = _QUOTED.sub('""', request)
        self.text = f"\n{request}\n"
        self.words: list[RequestWord] = _tokenize(self.text)
        self._vocabulary = vocabulary()

    def find(self, terms: Terms) -> list[TermMatch]:
        """Return where the text uses these terms, other than to rule them out."""
        return [match for match in terms.find(self.words) if match.last not in self.ruled_out]

    def quote(self, first: int, last: int) -> str:
        """Return the text's own spelling of the words at these positions."""
        words = [word for word in self.words[first : last + 1] if word.text != BREAK]
        return " ".join(self.text[words[0].start : words[-1].end].split()) if words else ""

    def has_manner(self, manner: str) -> bool:
        """Return whether the text has a phrase from this group of `manners` in language.yaml."""
        return any(match.group == manner for match in self.manners)

    @cached_property
    def fields(self) -> list[TermMatch]:
        return self.find(self._vocabulary.fields)

    @cached_property
    def manners(self) -> list[TermMatch]:
        return self._vocabulary.manners.find(self.words)

    @cached_property
    def ruled_out(self) -> set[int]:
        """The positions from a refusal, such as "no need to", to the end of its clause."""
        work = {match.first for match in self._vocabulary.work.find(self.words)}
        ruled_out: set[int] = set()
        for refusal in self._vocabulary.refusals.find(self.words):
            start = refusal.last + 1
            if start in work and not self._is_portuguese_in_the(refusal):
                ruled_out.update(range(refusal.first, self.clause_end(start)))
        return {position for position in ruled_out if self.words[position].text != BREAK}

    @cached_property
    def acts(self) -> list[TermMatch]:
        """The verbs and question words that open a clause, after any "could you please"."""
        openers = {m.first: m.last + 1 for m in self._vocabulary.openers.find(self.words)}
        starts = set()
        for start in (position + 1 for position, w in enumerate(self.words) if w.text == BREAK):
            while start in openers:
                start = openers[start]
            starts.add(start)
        acts = [match for match in self.find(self._vocabulary.acts) if match.first in starts]
        # Keep the longest match at each start: "sort it out" is not "sort".
        return [
            act
            for act in acts
            if not any(other.first == act.first and other.last > act.last for other in acts)
        ]

    def object_of(self, act: TermMatch) -> TermMatch | None:
        """Return what an act is aimed at, if that follows closely in the same clause."""
        end = min(self.clause_end(act.last), act.last + 1 + _MAX_WORDS_TO_OBJECT)
        return next((match for match in self._objects if act.last < match.first < end), None)

    @cached_property
    def _objects(self) -> list[TermMatch]:
        return self.find(self._vocabulary.objects)

    def clause_end(self, start: int) -> int:
        return next(end for end in range(start, len(self.words)) if self.words[end].text == BREAK)

    def _is_portuguese_in_the(self, refusal: TermMatch) -> bool:
        """Return whether "no" is Portuguese for "in the", as in "no teste", and so no refusal."""
        if self.words[refusal.last].text != "no":
            return False
        used = {word.text for word in self.words}
        shared = {name: len(used & words) for name, words in self._vocabulary.common_words.items()}
        return shared["Portuguese"] > max(shared["English"], shared["Spanish"])


@cache
def load_data(name: str) -> Any:
    return read_yaml(DATA_FOLDER / f"{name}.yaml")


@cache
def vocabulary() -> Vocabulary:
    language = load_data("language")
    return Vocabulary(
        openers=Terms({"opener": language["openers"]}, is_inflected=False),
        # "Sort by name" is an order, and "Sorting by name" is not.
        acts=Terms(language["acts"], is_inflected=False),
        objects=Terms(language["objects"]),
        manners=Terms(language["manners"]),
        fields=Terms(load_data("fields")["fields"]),
        refusals=Terms({"refusal": language["refusals"]}, is_inflected=False),
        work=Terms({"work": language["work"]}),
        common_words={
            name: frozenset(text.split()) for name, text in language["languages"].items()
        },
    )


@cache
def familiar_stems() -> frozenset[str]:
    """Return the stems that occur in requests of all kinds, and so say little about any field."""
    return frozenset(load_data("familiar")["stems"].split())


def stem(word: str) -> str:
    """Cut a word to its first letters. This is crude, but works for all three languages."""
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM_LENGTH]


def _tokenize(text: str) -> list[RequestWord]:
    """Split text into words and breaks, without articles: "write the tests" is "write tests"."""
    words: list[RequestWord] = []
    for token in _TOKEN.finditer(text):
        for spelling in _spellings((token["word"] or BREAK).lower()):
            if spelling != BREAK or not words or words[-1].text != BREAK:
                words.append(RequestWord(spelling, *token.span()))
    return words


def _spellings(word: str) -> list[str]:
    if word in _CONJUNCTIONS:  # tested before accents are removed, since "é" is not "e"
        return [BREAK]
    if word in _ARTICLES:
        return []
    if word in _RESPELLED:
        return _RESPELLED[word]
    if word.isascii():
        return [word]
    return ["".join(split_words(word)) + "*" * word.endswith("*")]


def _uninflected(word: str) -> set[str]:
    """Return what the word might be without a plural or an English verb ending."""
    return {
        word.removesuffix(ending) + replacement
        for ending, replacement in _INFLECTIONS
        if word.endswith(ending) and len(word) > len(ending) + 2
    }
