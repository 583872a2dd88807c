"""The words of a request that say what it is about."""

import re
import unicodedata

_MAX_WORDS = 64
_STEM_LENGTH = 5
_FILLER = frozenset(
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
    """Lowercase words without accents, in order. Punctuation only ever separates."""
    letters = unicodedata.normalize("NFKD", text.lower())
    unaccented = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return re.findall(r"[^\W_]+", unaccented)


def keywords(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(w for w in split_words(text) if w not in _FILLER))[:_MAX_WORDS]


def stems(text: str) -> set[str]:
    return {
        word.removesuffix("s")[:_STEM_LENGTH] for word in split_words(text) if word not in _FILLER
    }
