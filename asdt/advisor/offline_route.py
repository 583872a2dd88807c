"""Chooses specialists and their modes with no model, and warns if a request is hard to route."""

from collections.abc import Sequence

from attrs import field, frozen

from asdt.advisor.scoring import Profile, RouteScore, score_specialist
from asdt.advisor.text import BREAK, ParsedText, familiar_stems, stem, vocabulary
from asdt.advisor.weights import Features, general_features, shared_weights
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.store.search_words import keywords, split_words

_MIN_FALLBACK_STRENGTH = 0.15  # below the threshold, but good enough if no specialist scores more
_CONFIDENT_STRENGTH = 0.7
_MIN_KNOWN_WORD_SHARE = 0.3


@frozen(kw_only=True)
class Choice:
    """The chosen specialists, before they are put in order and given their modes."""

    reasons: dict[str, str]  # by the specialist's id
    changes_are_wanted: bool
    warnings: list[str] = field(factory=list)  # any of these marks the route as unsure


def choose_specialists(profiles: Sequence[Profile], request: ParsedText) -> Choice:
    """Choose those whose score reaches their threshold, or else the nearest fit."""
    features = general_features(request)
    changes = wants_changes(request, features)
    scores = [score_specialist(profile, request, features) for profile in profiles]
    scores.sort(key=lambda score: (-score.strength, score.id))
    warnings = _route_warnings(request)

    # Specialists with learned weights are chosen first, so that a new plugin displaces none.
    trained = [score for score in scores if score.profile.weights]
    untrained = [score for score in scores if not score.profile.weights]
    chosen = _clear_fits(trained, request, changes)
    if not chosen or (changes and not any(writes_files(s.profile.specialist) for s in chosen)):
        chosen += _next_best(trained, chosen, request, changes)
    chosen += _clear_fits(untrained, request, changes)
    if not chosen:
        chosen = [s for s in scores if changes or read_only_mode(s.profile, request)][:1]
    if not warnings and not any(score.meets_threshold for score in chosen):
        warnings.append("no installed specialist is a clear fit")
    reasons = {
        s.id: s.reason if s.meets_threshold else f"the nearest fit, since {s.reason}"
        for s in chosen
    }
    return Choice(reasons=reasons, changes_are_wanted=changes, warnings=warnings)


def wants_changes(request: ParsedText, features: Features) -> bool:
    """Return whether the request asks for edits to files, and not only for an opinion."""
    if request.has_manner("hands off"):
        return False
    return shared_weights("changes").probability(features) >= 0.5


def writes_files(specialist: SpecialistDescriptor, mode: str = "default") -> bool:
    selected = specialist.workflow.modes.get(mode, ())
    return any(step.writes for step in specialist.workflow.steps if step.name in selected)


def may_write(profile: Profile, request: ParsedText, *, changes_are_wanted: bool) -> bool:
    """Return whether the request allows this specialist to edit files."""
    is_ruled_out = profile.routing.only_for_code_changes and request.has_manner("no code")
    return changes_are_wanted and not is_ruled_out


def read_only_mode(profile: Profile, request: ParsedText) -> str | None:
    """Return the mode that best suits the request among those that write nothing, if any."""
    specialist, workflow = profile.specialist, profile.specialist.workflow
    if not writes_files(specialist):
        return "default"
    mentioned = [match.group for match in request.find(profile.mode_terms)]
    modes = [mode for mode in workflow.modes if not writes_files(specialist, mode)]
    model_steps = {step.name for step in workflow.steps if step.kind == "model"}
    # A mode that has only probes gives evidence, but no opinion.
    modes_with_a_model = [mode for mode in modes if model_steps & set(workflow.modes[mode])]
    return max(modes_with_a_model or modes, key=mentioned.count, default=None)


def is_too_vague_to_start(request: str) -> bool:
    """Return whether a request has only vague and common words, as "make it better" does.

    This stops a delivery, so it flags fewer requests than the route's warning does: "fix the bug"
    may well be enough to work from.
    """
    parsed = ParsedText(request)
    vague_positions = {match.first for match in parsed.manners if match.group == "vague"}
    common_words = _common_words()
    return not parsed.has_manner("fault") and all(
        position in vague_positions or word.text in common_words or word.text == BREAK
        for position, word in enumerate(parsed.words)
    )


def _clear_fits(
    scores: Sequence[RouteScore], request: ParsedText, changes: bool
) -> list[RouteScore]:
    passing = [score for score in scores if score.meets_threshold]
    useful = [s for s in passing if not _has_nothing_to_do(s, request, changes)] or passing
    return useful[:1] + [score for score in useful[1:] if changes or _is_worth_asking_too(score)]


def _is_worth_asking_too(score: RouteScore) -> bool:
    """Return whether to add a specialist to a question, which usually needs only one."""
    profile = score.profile
    is_high_risk = profile.routing.risk == "high"
    return not profile.weights or is_high_risk or score.strength >= _CONFIDENT_STRENGTH


def _next_best(
    scores: Sequence[RouteScore], chosen: Sequence[RouteScore], request: ParsedText, changes: bool
) -> list[RouteScore]:
    """Return at most one specialist: to take the request or, if it is taken, to make the edits."""
    for score in scores:
        is_writer = writes_files(score.profile.specialist)
        can_edit = is_writer and not _has_nothing_to_do(score, request, changes)
        if score.strength >= _MIN_FALLBACK_STRENGTH and (can_edit or not chosen):
            return [score]
    return []


def _has_nothing_to_do(score: RouteScore, request: ParsedText, changes: bool) -> bool:
    """Return whether the specialist only changes code, and the request wants no code changed."""
    profile = score.profile
    return profile.routing.only_for_code_changes and not may_write(
        profile, request, changes_are_wanted=changes
    )


def _route_warnings(request: ParsedText) -> list[str]:
    """Return any reason to distrust a route that lies in the request itself."""
    if _is_in_another_language(request):
        return ["the request does not seem to be in English, Spanish or Portuguese"]
    if _is_vague(request):
        return ["the request is vague; say what should change, or what you want to know"]
    return []


def _is_in_another_language(request: ParsedText) -> bool:
    words = [word for word in split_words(request.text) if not word.isdigit()]
    letters = "".join(words)
    if sum(not letter.isascii() for letter in letters) > len(letters) / 3:
        return True
    counts = {name: len(common & set(words)) for name, common in vocabulary().common_words.items()}
    other_count = counts.pop("other")
    if other_count > max(counts.values()):
        return True
    recognised = {
        request.words[position].text
        for match in (*request.fields, *request.manners, *request.acts)
        for position in match.positions
    }
    known_count = sum(word in recognised or stem(word) in familiar_stems() for word in words)
    # Loan words such as "login" are in every language, so more of the words must be known if
    # there is neither a common word nor a verb of a supported language.
    has_common_words = max(counts.values()) > other_count
    min_share = _MIN_KNOWN_WORD_SHARE * (1 if has_common_words or request.acts else 2)
    return known_count < min_share * len(words)


def _is_vague(request: ParsedText) -> bool:
    """Return whether nothing is left once the words that any request could have are gone."""
    generic = {match.first for match in request.manners if match.group == "vague"}
    generic |= {position for act in request.acts for position in act.positions}
    common_words = _common_words()
    has_specific_word = any(
        position not in generic
        and word.text not in common_words
        and len(word.text) > 1
        and keywords(word.text)
        for position, word in enumerate(request.words)
        if word.text != BREAK
    )
    names_a_field = any(m.strength == 1 and m.first not in generic for m in request.fields)
    return not has_specific_word and not names_a_field


def _common_words() -> frozenset[str]:
    return frozenset().union(*vocabulary().common_words.values())
