"""What the learned weights are attached to. Training and routing both come through here."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from asdt.advisor.reading import ParsedText
from asdt.advisor.terms import TermMatch, Terms
from asdt.advisor.wording import BREAK, stem

Span = tuple[int, int]
Features = dict[str, Span | None]  # each with the words that show it, if any do

_ORDERS = frozenset({"make", "alter", "mend"})
_LENGTHS = (6, 12, 20, 30)


def general_features(reading: ParsedText) -> Features:
    """Words, pairs of words, and the kinds of word that let an unseen one count too."""
    return {
        **_words(reading),
        **_acts(reading),
        **_groups("field", reading.fields),
        **_groups("manner", reading.manners),
        **{f"longer:{length}": None for length in _LENGTHS if len(reading.words) > length},
    }


def term_features(reading: ParsedText, terms: Terms) -> Features:
    """One specialist's own kinds of word, and how many kinds agree."""
    matches = reading.find(terms)
    kinds = len({match.group for match in matches if match.strength == 1})
    features = _groups("term", matches) | {f"terms:{n}": None for n in (1, 2, 3) if kinds >= n}
    # What is done to a thing matters: "design the screen" is not "fix the screen".
    for act in reading.acts:
        for match in matches:
            if act.first <= match.first < reading.clause_end(act.last):
                features.setdefault(f"act:{act.group}>term", (match.first, match.last))
    return features


def _words(reading: ParsedText) -> Features:
    stems = {at: stem(w.text) for at, w in enumerate(reading.words) if at not in reading.refused}
    features: Features = {f"w:{text}": (at, at) for at, text in stems.items() if text != BREAK}
    for (first, one), (last, other) in pairwise(stems.items()):
        if last == first + 1:
            features[f"w:{one}+{other}"] = (first, last)
    return features


def _acts(reading: ParsedText) -> Features:
    features: Features = {}
    for act in reading.acts:
        target = reading.object_of(act)
        span = (act.first, target.last if target else act.last)
        features[f"act:{act.group}"] = (act.first, act.last)
        features[f"act:{act.group}>{target.group if target else 'other'}"] = span
        if target:
            features[f"object:{target.group}"] = span
        elif act.group in _ORDERS:
            features["act:order"] = span
    if reading.acts:
        features[f"last:{reading.acts[-1].group}"] = (reading.acts[-1].first, reading.acts[-1].last)
    if all(act.group == "ask" for act in reading.acts):
        features["mood:question" if "?" in reading.text else "mood:statement"] = None
    return features


def _groups(kind: str, matches: Iterable[TermMatch]) -> Features:
    features: Features = {}
    strengths: Counter[str] = Counter()
    for match in matches:
        name = f"{kind}:{match.group.replace(' ', '_')}"
        strengths[name] += round(match.strength * 2)
        for suffix, needed in (("?", 1), ("", 2), ("+", 4)):  # hinted, said, said twice
            if strengths[name] >= needed:
                features.setdefault(name + suffix, (match.first, match.last))
    return features
