"""Chooses specialists with no model, from the claim that each has on a request."""

from collections.abc import Sequence

from attrs import field, frozen

from asdt.advisor.claims import RouteScore, claim
from asdt.advisor.doubts import doubt_about
from asdt.advisor.features import general_features
from asdt.advisor.modes import may_write, reading_mode, wants_changes, writes
from asdt.advisor.profiles import Profile
from asdt.advisor.reading import ParsedText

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
