"""Splits text into the words and stems that searches use."""

import re
import unicodedata

MAX_WORDS = 64
_STEM_LENGTH = 5
# Words that say nothing about a request's subject, in English, Spanish and Portuguese.
_STOP_WORDS = frozenset(
    """
    a about after again all also an and any are as at be been before but by can could do does for
    from has have how i if in into is it its just let me more my need needs new no not of on only
    or our out over please should so some than that the their them then there these they this to
    too up us want was we were what when where which while who why will with without would you your
    add allow app application build change check choose code codebase create decide design feature
    file files fix get implement improve make move project remove repo repository review set support
    update use user users using work
    al como con de del el en es esta este la las lo los para por que se sin su un una y
    agrega agregar anade anadir arregla crear
    ao com da das dos e em na nas nos o os ou sem um uma adiciona adicionar corrige criar
    """.split()  # noqa: SIM905 (a list literal would take a line a word)
)


def split_words(text: str) -> list[str]:
    """Return the words in order, in lower case and without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.lower())
    unaccented = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return re.findall(r"[^\W_]+", unaccented)


def keywords(text: str) -> tuple[str, ...]:
    """Return the first distinct words that are not stop words."""
    return tuple(dict.fromkeys(word for word in split_words(text) if word not in _STOP_WORDS))[
        :MAX_WORDS
    ]


def stems(text: str) -> set[str]:
    """Return rough stems: the first letters of each word that is not a stop word."""
    return {
        word.removesuffix("s")[:_STEM_LENGTH]
        for word in split_words(text)
        if word not in _STOP_WORDS
    }
