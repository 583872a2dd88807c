"""Reasons to distrust a route that lie in the request itself."""

from asdt.advisor.reading import ParsedText
from asdt.advisor.vocabulary import familiar_stems, vocabulary
from asdt.advisor.wording import BREAK, stem
from asdt.memory.words import keywords, split_words

_LEAST_KNOWN_SHARE = 0.3


def doubt_about(reading: ParsedText) -> str:
    if _is_in_another_language(reading):
        return "the request does not seem to be in English, Spanish or Portuguese"
    if _is_vague(reading):
        return "the request is vague; say what should change, or what you want to know"
    return ""


def is_too_vague_to_start(request: str) -> bool:
    """Surer than a doubt, since work stops for it: "fix the bug" may well be enough to go on."""
    reading = ParsedText(request)
    empty = {match.first for match in reading.manners if match.group == "vague"}
    small_words = frozenset().union(*vocabulary().languages.values())
    return not any(match.group == "fault" for match in reading.manners) and all(
        at in empty or word.text in small_words or word.text == BREAK
        for at, word in enumerate(reading.words)
    )


def _is_in_another_language(reading: ParsedText) -> bool:
    words = [word for word in split_words(reading.text) if not word.isdigit()]
    letters = "".join(words)
    if sum(not letter.isascii() for letter in letters) > len(letters) / 3:
        return True
    common = {name: len(known & set(words)) for name, known in vocabulary().languages.items()}
    other = common.pop("other")
    if other > max(common.values()):
        return True
    recognised = {
        reading.words[at].text
        for match in (*reading.fields, *reading.manners, *reading.acts)
        for at in range(match.first, match.last + 1)
    }
    known = sum(word in recognised or stem(word) in familiar_stems() for word in words)
    # Loan words such as "login" are everywhere, so a language's own small words count for more.
    has_small_words = max(common.values()) > other
    least = _LEAST_KNOWN_SHARE * (1 if has_small_words or reading.acts else 2)
    return known < least * len(words)


def _is_vague(reading: ParsedText) -> bool:
    """Whether nothing is left once the words that could be in any request are gone."""
    empty = {m.first for m in reading.manners if m.group == "vague"}
    empty |= {at for act in reading.acts for at in range(act.first, act.last + 1)}
    small_words = frozenset().union(*vocabulary().languages.values())
    return not any(
        at not in empty
        and word.text not in small_words
        and len(word.text) > 1
        and keywords(word.text)
        for at, word in enumerate(reading.words)
        if word.text != BREAK
    ) and not any(match.strength == 1 and match.first not in empty for match in reading.fields)
