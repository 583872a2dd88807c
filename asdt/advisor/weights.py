"""The advisor's linear models: the features of a request, and the weights learned for them.

benchmarks/routing_train.py writes the weights as YAML, using these same functions. After changing
a feature's name or meaning, run it again.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from attrs import field, frozen

from asdt.advisor.text import (
    BREAK,
    DATA_FOLDER,
    ParsedText,
    TermMatch,
    Terms,
    stem,
)
from asdt.config.structuring import structure
from asdt.config.yaml_files import (
    cache_by_file_text,
    read_table,
)

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

Span = tuple[int, int]  # the positions of the first and the last word
Features = dict[str, Span | None]  # each feature's name, and the words behind it if any

_EDITING_ACTS = frozenset({"make", "alter", "mend"})  # groups of `acts` in language.yaml
_LENGTH_STEPS = (6, 12, 20, 30)  # in words

_MAX_LOG_ODDS = 30


@frozen(kw_only=True)
class Weights:
    """A logistic regression over features that are either present or absent."""

    bias: float
    by_feature: dict[str, float] = field(repr=False)

    def probability(self, features: Features) -> float:
        total = self.bias + math.fsum(self.by_feature.get(name, 0) for name in features)
        return 1 / (1 + math.exp(-max(total, -_MAX_LOG_ODDS)))

    def strongest_spans(self, features: Features) -> list[Span]:
        """Return the parts of the request that raised the score most, with no overlaps."""
        shares: dict[Span, float] = defaultdict(float)
        for name, span in features.items():
            if span:
                shares[span] += self.by_feature.get(name, 0)
        cutoff = max(shares.values(), default=0) / 4
        spans: list[Span] = []
        for span in sorted(shares, key=lambda span: (-shares[span], span)):
            is_apart = all(span[1] < first or last < span[0] for first, last in spans)
            if is_apart and shares[span] > max(cutoff, 0):
                spans.append(span)
        return spans


@cache_by_file_text
def read_weights(file: "Traversable") -> Weights:
    stored = structure(read_table(file), _WeightsFile)
    by_feature = {name: band.weight for band in stored.bands for name in band.features.split()}
    return Weights(bias=stored.bias, by_feature=by_feature)


@cache
def shared_weights(name: str) -> Weights:
    """Return a model that belongs to no specialist: "changes", "standard" or "complex"."""
    return read_weights(DATA_FOLDER / f"{name}-weights.yaml")


def general_features(request: ParsedText) -> Features:
    """Return the words, word pairs and word groups. A group lets an unseen word count too."""
    return {
        **_word_features(request),
        **_act_features(request),
        **_group_features("field", request.fields),
        **_group_features("manner", request.manners),
        **{f"longer:{length}": None for length in _LENGTH_STEPS if len(request.words) > length},
    }


def term_features(request: ParsedText, terms: Terms) -> Features:
    """Return the features from one specialist's own terms, and how many of its groups match."""
    matches = request.find(terms)
    kinds = len({match.group for match in matches if match.strength == 1})
    features = _group_features("term", matches) | {
        f"terms:{n}": None for n in (1, 2, 3) if kinds >= n
    }
    # What is done to a thing matters: "design the screen" is not "fix the screen".
    for act in request.acts:
        for match in matches:
            if act.first <= match.first < request.clause_end(act.last):
                features.setdefault(f"act:{act.group}>term", (match.first, match.last))
    return features


def _word_features(request: ParsedText) -> Features:
    stems = {
        position: stem(w.text)
        for position, w in enumerate(request.words)
        if position not in request.ruled_out
    }
    features: Features = {
        f"w:{text}": (position, position) for position, text in stems.items() if text != BREAK
    }
    for (first, one), (last, other) in pairwise(stems.items()):
        if last == first + 1:
            features[f"w:{one}+{other}"] = (first, last)
    return features


def _act_features(request: ParsedText) -> Features:
    features: Features = {}
    for act in request.acts:
        target = request.object_of(act)
        span = (act.first, target.last if target else act.last)
        features[f"act:{act.group}"] = (act.first, act.last)
        features[f"act:{act.group}>{target.group if target else 'other'}"] = span
        if target:
            features[f"object:{target.group}"] = span
        elif act.group in _EDITING_ACTS:
            features["act:order"] = span
    if request.acts:
        features[f"last:{request.acts[-1].group}"] = (request.acts[-1].first, request.acts[-1].last)
    if all(act.group == "ask" for act in request.acts):
        features["mood:question" if "?" in request.text else "mood:statement"] = None
    return features


def _group_features(kind: str, matches: Iterable[TermMatch]) -> Features:
    features: Features = {}
    strengths: Counter[str] = Counter()
    for match in matches:
        name = f"{kind}:{match.group.replace(' ', '_')}"
        strengths[name] += round(match.strength * 2)
        for suffix, threshold in (("?", 1), ("", 2), ("+", 4)):  # a hint, a mention, two
            if strengths[name] >= threshold:
                features.setdefault(name + suffix, (match.first, match.last))
    return features


@frozen(kw_only=True)
class _Band:
    """The features that share one weight."""

    weight: float
    features: str  # separated by spaces


@frozen(kw_only=True)
class _WeightsFile:
    bias: float
    bands: tuple[_Band, ...]
