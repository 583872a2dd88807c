"""Loads a specialist's routing files, and scores how well a request fits that specialist.

A score never depends on which other specialists are installed.
"""

from collections import defaultdict
from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import field, frozen
from attrs.validators import gt, le

from asdt.advisor.text import HINT_STRENGTH, ParsedText, Terms, familiar_stems, stem, vocabulary
from asdt.advisor.weights import Features, Span, Weights, read_weights, term_features
from asdt.config.structuring import structure
from asdt.config.yaml_files import YamlTable, find_file, read_table, stays_within, with_place
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.routes import Risk
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.store.search_words import keywords

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

ROUTING_FILE = "routing.yaml"
WEIGHTS_FILE = "routing-weights.yaml"
_NO_TERMS = Terms({})

_MAX_QUOTES = 3
_NAME_WEIGHT = 3  # a field in a specialist's name counts this many times over
_POINTS_FOR_CERTAINTY = 2


@frozen(kw_only=True)
class Routing:
    """The contents of a routing.yaml. docs/advisor.md describes each key."""

    terms: dict[str, tuple[str, ...]] = field(factory=dict)
    examples: tuple[str, ...] = ()
    modes: dict[str, tuple[str, ...]] = field(factory=dict)
    threshold: float = field(default=0.5, validator=[gt(0), le(1)])
    risk: Risk = "low"
    only_for_code_changes: bool = False


@frozen(kw_only=True)
class Profile:
    """Everything that routing knows about one specialist."""

    specialist: SpecialistDescriptor
    routing: Routing = Routing()
    terms: Terms = _NO_TERMS
    mode_terms: Terms = _NO_TERMS  # one group for each mode
    weights: Weights | None = None  # without them, the description and the terms are used


@frozen(kw_only=True)
class RouteScore:
    """How well a request fits one specialist, and why."""

    profile: Profile
    strength: float  # from 0 to 1
    reason: str

    @property
    def id(self) -> str:
        return self.profile.specialist.id

    @property
    def meets_threshold(self) -> bool:
        return self.strength >= self.profile.routing.threshold


def load_profile(specialist: SpecialistDescriptor) -> Profile:
    routing = read_routing(specialist)
    weights = _find_own_file(specialist, WEIGHTS_FILE)
    return Profile(
        specialist=specialist,
        routing=routing,
        terms=compile_terms(routing.terms),
        mode_terms=compile_terms(routing.modes),
        weights=read_weights(weights) if weights else None,
    )


def read_routing(specialist: SpecialistDescriptor) -> Routing:
    file = _find_own_file(specialist, ROUTING_FILE)
    if not file:
        return Routing()
    table = read_table(file)
    if "terms" in table and not isinstance(table["terms"], YamlTable):  # a plain list is one group
        grouped = with_place({}, table["terms"].place)
        grouped[with_place("its field", grouped.place)] = table["terms"]
        table["terms"] = grouped
    routing = structure(table, Routing)
    for mode in table.get("modes", ()):
        if mode.lower() not in specialist.workflow.modes:
            hint = suggest(mode, specialist.workflow.modes)
            raise ConfigError(f"{mode.place}: the workflow has no mode called '{mode}'; {hint}")
    return routing


def compile_terms(groups: dict[str, tuple[str, ...]]) -> Terms:
    return _cached_terms(*groups.items())


def score_specialist(
    profile: Profile, request: ParsedText, shared_features: Features
) -> RouteScore:
    """Score by the specialist's learned weights if it has any, and else by its description."""
    if profile.weights is None:
        return _score_by_description(profile, request)
    features = shared_features | term_features(request, profile.terms)
    quotes = _quote_spans(request, profile.weights.strongest_spans(features))
    return RouteScore(
        profile=profile,
        strength=profile.weights.probability(features),
        reason=f"the request reads like its work, most of all {quotes}"
        if quotes
        else "the request is worded like its work, though no one word stands out",
    )


@lru_cache(maxsize=256)
def _cached_terms(*groups: tuple[str, tuple[str, ...]]) -> Terms:
    return Terms({group: ",".join(terms) for group, terms in groups})


def _find_own_file(specialist: SpecialistDescriptor, name: str) -> "Traversable | None":
    file = find_file(specialist.tree, name)
    if file and not stays_within(file, specialist.tree):
        raise ConfigError(f"{file}: a link that leaves the specialist's folder; copy it in")
    return file


def _score_by_description(profile: Profile, request: ParsedText) -> RouteScore:
    """Score in points. One point reaches the default threshold.

    A word of the specialist's field or one of its terms gives one point, and so do two hints.
    """
    fields = _main_fields(profile)
    points: dict[Span, float] = {}
    matches = [*(m for m in request.fields if m.group in fields), *request.find(profile.terms)]
    for match in sorted(matches, key=lambda match: match.strength):
        points[match.first, match.last] = match.strength
    counted = {position for first, last in points for position in range(first, last + 1)}
    own_words = _own_word_points(profile, has_field=bool(fields))
    for position, word in enumerate(request.words):
        if (
            position not in counted
            and position not in request.ruled_out
            and stem(word.text) in own_words
        ):
            points[position, position] = own_words.pop(stem(word.text))
    # A hint that is repeated is still one hint.
    total = sum({request.quote(*span).lower(): value for span, value in points.items()}.values())
    quotes = _quote_spans(request, sorted(points, key=lambda span: -points[span]))
    named_fields = sorted({match.group for match in request.fields} & fields)
    subject = f"its field, {' and '.join(named_fields)}" if named_fields else "what it declares"
    return RouteScore(
        profile=profile,
        strength=min(total / _POINTS_FOR_CERTAINTY, 1),
        reason=f"the request touches {subject}: {quotes}" if quotes else "no word points to it",
    )


def _main_fields(profile: Profile) -> set[str]:
    """Return the fields that a specialist is about, without those that it mentions in passing."""
    specialist = profile.specialist
    texts = [
        (f"{specialist.id}. {specialist.name}", _NAME_WEIGHT),
        (specialist.description, 1),
        *((example, HINT_STRENGTH) for example in profile.routing.examples),
    ]
    mentions: dict[str, float] = defaultdict(float)
    for text, weight in texts:
        for match in ParsedText(text).fields:
            mentions[match.group] += match.strength * (weight if match.strength == 1 else 1)
    min_mentions = max(1, max(mentions.values(), default=0) * 0.6)
    return {name for name, count in mentions.items() if count >= min_mentions}


def _own_word_points(profile: Profile, *, has_field: bool) -> dict[str, float]:
    """Return the points for each stem in a specialist's name, description and examples.

    The description counts for more when it names no known field.
    """
    specialist, word_lists = profile.specialist, vocabulary()
    description_weight = HINT_STRENGTH if has_field else 1.0
    texts = [
        *((example, HINT_STRENGTH) for example in profile.routing.examples),
        (specialist.description, description_weight),
        (f"{specialist.id} {specialist.name}", 1.0),
    ]
    points: dict[str, float] = {}
    for text, weight in texts:
        parsed, content_words = ParsedText(text), keywords(text)
        generic = {
            m.first
            for terms in (word_lists.work, word_lists.acts)
            for m in terms.find(parsed.words)
        }
        for position, word in enumerate(parsed.words):
            if (
                word.text in content_words
                and position not in generic
                and position not in parsed.ruled_out
            ):
                is_familiar = stem(word.text) in familiar_stems()
                points[stem(word.text)] = weight * (HINT_STRENGTH if is_familiar else 1)
    return points


def _quote_spans(request: ParsedText, spans: list[Span]) -> str:
    # Words such as "in" or "can" may carry weight, but would explain nothing to the user.
    quotes = dict.fromkeys(filter(keywords, (request.quote(*span) for span in spans)))
    return ", ".join(f'"{quote}"' for quote in list(quotes)[:_MAX_QUOTES])
