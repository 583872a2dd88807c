"""Cuts text into words and clauses, the same way for a request and for a term."""

import re
from typing import NamedTuple

from asdt.memory.words import split_words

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
