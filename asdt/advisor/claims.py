"""How strongly a request calls for one specialist, whoever else is installed."""

from collections import defaultdict

from attrs import frozen

from asdt.advisor.features import Features, Span, term_features
from asdt.advisor.profiles import Profile
from asdt.advisor.reading import ParsedText
from asdt.advisor.terms import HINT
from asdt.advisor.vocabulary import familiar_stems, vocabulary
from asdt.advisor.wording import stem
from asdt.memory.words import keywords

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
