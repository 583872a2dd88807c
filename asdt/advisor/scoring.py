"""How strongly a request calls for one specialist, whoever else is installed."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from attrs import field, frozen
from attrs.validators import gt, le

from asdt.advisor.text import (
    BREAK,
    DATA,
    HINT,
    ParsedText,
    TermMatch,
    Terms,
    familiar_stems,
    stem,
    vocabulary,
)
from asdt.config.structuring import structure
from asdt.config.yaml_files import (
    YamlTable,
    cache_by_file_text,
    find_file,
    read_table,
    stays_within,
    with_place,
)
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.routes import Risk
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.store.search_words import keywords

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable


# MERGED: What the learned weights are attached to. Training and routing both come through here.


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


# MERGED: A linear model, kept as YAML that a person can read.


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


# MERGED: What a specialist declares about the requests that are its own.


ROUTING_FILE = "routing.yaml"
WEIGHTS_FILE = "routing-weights.yaml"
_NO_TERMS = Terms({})


@frozen(kw_only=True)
class Routing:
    """A routing file as it is written."""

    terms: dict[str, tuple[str, ...]] = field(factory=dict)
    examples: tuple[str, ...] = ()
    modes: dict[str, tuple[str, ...]] = field(factory=dict)
    threshold: float = field(default=0.5, validator=[gt(0), le(1)])
    risk: Risk = "low"
    only_for_code_changes: bool = False


@frozen(kw_only=True)
class Profile:
    specialist: SpecialistDescriptor
    routing: Routing = Routing()
    terms: Terms = _NO_TERMS
    mode_terms: Terms = _NO_TERMS
    weights: Weights | None = None


def load_profile(specialist: SpecialistDescriptor) -> Profile:
    routing = read_routing(specialist)
    weights = _own_file(specialist, WEIGHTS_FILE)
    return Profile(
        specialist=specialist,
        routing=routing,
        terms=as_terms(routing.terms),
        mode_terms=as_terms(routing.modes),
        weights=read_weights(weights) if weights else None,
    )


def read_routing(specialist: SpecialistDescriptor) -> Routing:
    file = _own_file(specialist, ROUTING_FILE)
    if not file:
        return Routing()
    table = read_table(file)
    if "terms" in table and not isinstance(table["terms"], YamlTable):  # a list needs no group name
        grouped = with_place({}, table["terms"].place)
        grouped[with_place("its field", grouped.place)] = table["terms"]
        table["terms"] = grouped
    routing = structure(table, Routing)
    for mode in table.get("modes", ()):
        if mode.lower() not in specialist.workflow.modes:
            mend = suggest(mode, specialist.workflow.modes)
            raise ConfigError(f"{mode.place}: the workflow has no mode called '{mode}'; {mend}")
    return routing


def as_terms(groups: dict[str, tuple[str, ...]]) -> Terms:
    return _terms(*groups.items())


@lru_cache(maxsize=256)
def _terms(*groups: tuple[str, tuple[str, ...]]) -> Terms:
    return Terms({group: ",".join(terms) for group, terms in groups})


def _own_file(specialist: SpecialistDescriptor, name: str) -> "Traversable | None":
    file = find_file(specialist.tree, name)
    if file and not stays_within(file, specialist.tree):
        raise ConfigError(f"{file}: a link that leaves the specialist's folder; copy it in")
    return file


# MERGED: How strongly a request calls for one specialist, whoever else is installed.


_MAX_QUOTES = 3
_NAME_WEIGHT = 3  # a field in a specialist's name counts this many times over
_POINTS_FOR_CERTAINTY = 2


@frozen(kw_only=True)
class RouteScore:
    profile: Profile
    strength: float  # from 0 to 1
    reason: str

    @property
    def id(self) -> str:
        return self.profile.specialist.id

    @property
    def holds(self) -> bool:
        return self.strength >= self.profile.routing.threshold


def claim(profile: Profile, reading: ParsedText, general: Features) -> RouteScore:
    if profile.weights is None:
        return _described_claim(profile, reading)
    features = general | term_features(reading, profile.terms)
    quotes = _quoted(reading, profile.weights.weightiest(features))
    return RouteScore(
        profile=profile,
        strength=profile.weights.probability(features),
        reason=f"the request reads like its work, most of all {quotes}"
        if quotes
        else "the request is worded like its work, though no one word stands out",
    )


def _described_claim(profile: Profile, reading: ParsedText) -> RouteScore:
    """One point is enough: a word of its field, one of its terms, or two weaker signs."""
    fields = _fields_of(profile)
    points: dict[Span, float] = {}
    matches = [*(m for m in reading.fields if m.group in fields), *reading.find(profile.terms)]
    for match in sorted(matches, key=lambda match: match.strength):
        points[match.first, match.last] = match.strength
    counted = {at for first, last in points for at in range(first, last + 1)}
    own_words = _own_words(profile, has_field=bool(fields))
    for at, word in enumerate(reading.words):
        if at not in counted and at not in reading.refused and stem(word.text) in own_words:
            points[at, at] = own_words.pop(stem(word.text))
    # A hint that is repeated is still one hint.
    total = sum({reading.quote(*span).lower(): worth for span, worth in points.items()}.values())
    quotes = _quoted(reading, sorted(points, key=lambda span: -points[span]))
    named = sorted({match.group for match in reading.fields} & fields)
    subject = f"its field, {' and '.join(named)}" if named else "what it declares"
    return RouteScore(
        profile=profile,
        strength=min(total / _POINTS_FOR_CERTAINTY, 1),
        reason=f"the request touches {subject}: {quotes}" if quotes else "no word points to it",
    )


def _fields_of(profile: Profile) -> set[str]:
    """The fields that it is about, and not those that its description mentions in passing."""
    specialist = profile.specialist
    texts = [
        (f"{specialist.id}. {specialist.name}", _NAME_WEIGHT),
        (specialist.description, 1),
        *((example, HINT) for example in profile.routing.examples),
    ]
    mentions: dict[str, float] = defaultdict(float)
    for text, weight in texts:
        for match in ParsedText(text).fields:
            mentions[match.group] += match.strength * (weight if match.strength == 1 else 1)
    least = max(1, max(mentions.values(), default=0) * 0.6)
    return {field for field, count in mentions.items() if count >= least}


def _own_words(profile: Profile, *, has_field: bool) -> dict[str, float]:
    """What each word that it uses of itself is worth. They matter most when no field is known."""
    specialist, known = profile.specialist, vocabulary()
    in_passing = HINT if has_field else 1.0
    texts = [
        *((example, HINT) for example in profile.routing.examples),
        (specialist.description, in_passing),
        (f"{specialist.id} {specialist.name}", 1.0),
    ]
    worth: dict[str, float] = {}
    for text, weight in texts:
        reading, telling = ParsedText(text), keywords(text)
        empty = {m.first for terms in (known.work, known.acts) for m in terms.find(reading.words)}
        for at, word in enumerate(reading.words):
            if word.text in telling and at not in empty and at not in reading.refused:
                is_familiar = stem(word.text) in familiar_stems()
                worth[stem(word.text)] = weight * (HINT if is_familiar else 1)
    return worth


def _quoted(reading: ParsedText, spans: list[Span]) -> str:
    # "In" or "can" may carry weight, but would tell a reader nothing.
    quotes = dict.fromkeys(filter(keywords, (reading.quote(*span) for span in spans)))
    return ", ".join(f'"{quote}"' for quote in list(quotes)[:_MAX_QUOTES])
