"""Scores a request on five dimensions, and from them its complexity and risk."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from asdt.advisor.offline_route import wants_changes
from asdt.advisor.text import ParsedText, load_data
from asdt.advisor.weights import general_features, shared_weights
from asdt.contracts.routes import RISKS, Assessment
from asdt.contracts.specialists import COMPLEXITIES

_MAX_SCORE = 4
_SCOPE_PROBABILITY_STEPS = (0.35, 0.55)
_SCOPE_WEIGHT = 3  # how much there is to do matters more than what it is about
_COMPLEXITY_THRESHOLDS = ((5, 1), (11, 3))  # (total, scope) for standard, then for complex
_FILES_FOR_SUBJECTS = 3  # lower-ranked files too often match by chance
_MAX_DIMENSIONS_RAISED = 2  # likely files are a guess, and should not outvote the request
_FILES_FOR_SPREAD = 5
_MANY_FOLDERS = 4
_JUDGING_ACTS = {"devise", "settle", "compare", "examine"}


def assess_request(request: ParsedText, likely_files: Sequence[str]) -> Assessment:
    scores = {"scope": _scope_score(request), **_subject_scores(request)}
    # A typo is no bigger for being in a sensitive file.
    raised = _raised_by_files(likely_files, scores) if scores["scope"] > 1 else {}
    scores |= {name: min(scores[name] + 1, _MAX_SCORE) for name in raised}
    total = sum(scores.values()) + scores["scope"] * (_SCOPE_WEIGHT - 1)
    # However sensitive its subjects, a request is no more complex than its scope allows.
    reached = [
        total >= min_total and scores["scope"] >= scope
        for min_total, scope in _COMPLEXITY_THRESHOLDS
    ]
    needs_second_look = not any(reached) and _asks_for_judgement(request)
    complexity = COMPLEXITIES[sum(reached) + needs_second_look]
    summary = ", ".join(f"{name} {score}" for name, score in scores.items())
    return Assessment(
        complexity=complexity,
        risk=RISKS[min(scores["risk"], len(RISKS) - 1)],
        scores=scores,
        reasons=[
            f"{complexity}: {'it asks for a judgement, though ' * needs_second_look}"
            f"it scores {summary} (each out of {_MAX_SCORE})",
            *(f"{name} is one higher: {why}" for name, why in raised.items()),
        ],
    )


def _asks_for_judgement(request: ParsedText) -> bool:
    """Return whether it is a design or audit question, whose size its wording does not show."""
    if request.has_manner("tiny") or wants_changes(request, general_features(request)):
        return False
    acts = {match.group for match in request.acts}
    asks_about_a_field = "ask" in acts and any(match.strength == 1 for match in request.fields)
    return bool(acts & _JUDGING_ACTS) or request.has_manner("opinion") or asks_about_a_field


def _scope_score(request: ParsedText) -> int:
    """Give up to two points for being at least a typical feature, and two for being far more."""
    features = general_features(request)
    probabilities = [shared_weights(size).probability(features) for size in ("standard", "complex")]
    return sum(
        probability >= step for probability in probabilities for step in _SCOPE_PROBABILITY_STEPS
    )


def _subject_scores(request: ParsedText) -> dict[str, int]:
    """Score every dimension but scope, from the subjects that the request names outright."""
    named = {m.group for m in (*request.fields, *request.manners) if m.strength == 1}
    return {
        dimension: min(sum(points.get(subject, 0) for subject in named), _MAX_SCORE)
        for dimension, points in load_data("sizing").items()
    }


def _raised_by_files(likely_files: Sequence[str], scores: dict[str, int]) -> dict[str, str]:
    """Return the dimensions that the likely files touch and the request did not, with reasons."""
    raised: dict[str, str] = {}
    for path in likely_files[:_FILES_FOR_SUBJECTS]:
        for dimension, score in _subject_scores(ParsedText(path)).items():
            if score and not scores[dimension]:
                raised.setdefault(dimension, f"it is likely to touch {path}")
    folders = {PurePosixPath(path).parent.parts[:2] for path in likely_files[:_FILES_FOR_SPREAD]}
    if len(folders) >= _MANY_FOLDERS:
        raised.setdefault("integration", f"its likely files lie in {len(folders)} folders")
    return dict(list(raised.items())[:_MAX_DIMENSIONS_RAISED])
