"""Chooses specialists with no model, from the claim that each has on a request."""

from collections.abc import Sequence

from attrs import field, frozen

from asdt.advisor.scoring import (
    Features,
    Profile,
    RouteScore,
    claim,
    general_features,
    shared_weights,
)
from asdt.advisor.text import BREAK, ParsedText, familiar_stems, stem, vocabulary
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.store.search_words import keywords, split_words

# MERGED: Reasons to distrust a route that lie in the request itself.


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


# MERGED: Keeps a request for an opinion away from the steps that write files.


def wants_changes(reading: ParsedText, general: Features) -> bool:
    return not reading.said("hands off") and shared_weights("changes").probability(general) >= 0.5


def writes(specialist: SpecialistDescriptor, mode: str = "default") -> bool:
    selected = specialist.workflow.modes.get(mode, ())
    return any(step.writes for step in specialist.workflow.steps if step.name in selected)


def may_write(profile: Profile, reading: ParsedText, *, changes_are_wanted: bool) -> bool:
    is_ruled_out = profile.routing.only_for_code_changes and reading.said("no code")
    return changes_are_wanted and not is_ruled_out


def reading_mode(profile: Profile, reading: ParsedText) -> str | None:
    """The mode that suits the request best among those that write nothing, if there is one."""
    specialist = profile.specialist
    if not writes(specialist):
        return "default"
    named = [match.group for match in reading.find(profile.mode_terms)]
    modes = [mode for mode in specialist.workflow.modes if not writes(specialist, mode)]
    thinking = {step.name for step in specialist.workflow.steps if step.kind == "model"}
    # A mode of probes alone gives evidence, but no opinion.
    thoughtful = [mode for mode in modes if thinking & set(specialist.workflow.modes[mode])]
    return max(thoughtful or modes, key=named.count, default=None)


# MERGED: Chooses specialists with no model, from the claim that each has on a request.


_PLAUSIBLE = 0.15  # a claim that does not hold, but is worth taking when no better one is there
_CONFIDENT = 0.7


@frozen(kw_only=True)
class Choice:
    """Who was chosen, before they are put in order and given their modes."""

    reasons: dict[str, str]  # by specialist
    changes_are_wanted: bool
    doubts: list[str] = field(factory=list)


def choose(profiles: Sequence[Profile], reading: ParsedText) -> Choice:
    general = general_features(reading)
    changes = wants_changes(reading, general)
    claims = [claim(profile, reading, general) for profile in profiles]
    claims.sort(key=lambda claim: (-claim.strength, claim.id))
    doubts = [doubt] if (doubt := doubt_about(reading)) else []

    # Those with learned weights are settled first, so that a new plugin displaces none of them.
    learned = [claim for claim in claims if claim.profile.weights]
    chosen = _holding(learned, reading, changes)
    if not chosen or (changes and not any(writes(c.profile.specialist) for c in chosen)):
        chosen += _next_best(learned, chosen, reading, changes)
    chosen += _holding([c for c in claims if not c.profile.weights], reading, changes)
    if not chosen:
        chosen = [c for c in claims if changes or reading_mode(c.profile, reading)][:1]
    if not doubts and not any(claim.holds for claim in chosen):
        doubts.append("no installed specialist is a clear fit")
    reasons = {
        claim.id: claim.reason if claim.holds else f"the nearest fit, since {claim.reason}"
        for claim in chosen
    }
    return Choice(reasons=reasons, changes_are_wanted=changes, doubts=doubts)


def _holding(claims: Sequence[RouteScore], reading: ParsedText, changes: bool) -> list[RouteScore]:
    holding = [claim for claim in claims if claim.holds]
    working = [claim for claim in holding if not _is_idle(claim, reading, changes)] or holding
    return working[:1] + [claim for claim in working[1:] if changes or _adds_an_opinion(claim)]


def _adds_an_opinion(claim: RouteScore) -> bool:
    """A question is usually for one specialist, though the risky ones are never left out."""
    profile = claim.profile
    return not profile.weights or profile.routing.risk == "high" or claim.strength >= _CONFIDENT


def _next_best(
    claims: Sequence[RouteScore], chosen: Sequence[RouteScore], reading: ParsedText, changes: bool
) -> list[RouteScore]:
    """Someone to take the request or, if it is taken, someone to make the changes it asks for."""
    return [
        claim
        for claim in claims
        if claim.strength >= _PLAUSIBLE
        and (
            not chosen
            or (writes(claim.profile.specialist) and not _is_idle(claim, reading, changes))
        )
    ][:1]


def _is_idle(claim: RouteScore, reading: ParsedText, changes: bool) -> bool:
    """Whether it is only there to change code, and no code is to change."""
    profile = claim.profile
    return profile.routing.only_for_code_changes and not may_write(
        profile, reading, changes_are_wanted=changes
    )
