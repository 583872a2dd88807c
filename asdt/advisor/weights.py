"""A linear model, kept as YAML that a person can read."""

import math
from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING

from attrs import field, frozen

from asdt.advisor.features import Features, Span
from asdt.advisor.vocabulary import DATA
from asdt.registry.documents import cache_by_file_text, read_table
from asdt.registry.structuring import structure

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

_MAX_LOG_ODDS = 30


@frozen(kw_only=True)
class _Band:
    weight: float
    features: str  # with spaces between them


@frozen(kw_only=True)
class _WrittenWeights:
    bias: float
    bands: tuple[_Band, ...]


@frozen(kw_only=True)
class Weights:
    bias: float
    by_feature: dict[str, float] = field(repr=False)

    def probability(self, features: Features) -> float:
        total = self.bias + math.fsum(self.by_feature.get(name, 0) for name in features)
        return 1 / (1 + math.exp(-max(total, -_MAX_LOG_ODDS)))

    def weightiest(self, features: Features) -> list[Span]:
        """The stretches of the request that raised the total most, with no overlaps."""
        shares: dict[Span, float] = defaultdict(float)
        for name, span in features.items():
            if span:
                shares[span] += self.by_feature.get(name, 0)
        least = max(shares.values(), default=0) / 4
        spans: list[Span] = []
        for span in sorted(shares, key=lambda span: (-shares[span], span)):
            is_apart = all(span[1] < first or last < span[0] for first, last in spans)
            if is_apart and shares[span] > max(least, 0):
                spans.append(span)
        return spans


@cache_by_file_text
def read_weights(file: "Traversable") -> Weights:
    written = structure(read_table(file), _WrittenWeights)
    by_feature = {name: band.weight for band in written.bands for name in band.features.split()}
    return Weights(bias=written.bias, by_feature=by_feature)


@cache
def shared_weights(name: str) -> Weights:
    return read_weights(DATA / f"{name}-weights.yaml")
