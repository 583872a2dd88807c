"""Scores a request on five dimensions, and from them its complexity and risk."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from asdt.advisor.scoring import general_features, shared_weights
from asdt.advisor.text import ParsedText, data
from asdt.contracts.routes import RISKS, Assessment
from asdt.contracts.specialists import COMPLEXITIES

MAX_SCORE = 4
_SCOPE_STEPS = (0.35, 0.55)
_SCOPE_WEIGHT = 3  # how much there is to do matters more than what it is about
_COMPLEXITY_FROM = ((5, 1), (11, 3))  # the total and the scope where standard and complex begin
_BEST_FILES = 3  # later matches are too often chance
_MAX_RAISED = 2  # likely files are a guess, and should not outvote the request
_SPREAD_FILES = 5
_MANY_FOLDERS = 4


def assess(reading: ParsedText, files: Sequence[str]) -> Assessment:
    scores = {"scope": _scope(reading), **_subject_scores(reading)}
    # A typo is no bigger for being in a sensitive file.
    raised = _raised_by_files(files, scores) if scores["scope"] > 1 else {}
    scores |= {name: min(scores[name] + 1, MAX_SCORE) for name in raised}
    total = sum(scores.values()) + scores["scope"] * (_SCOPE_WEIGHT - 1)
    # However touchy its subjects, a request is no more complex than its scope allows.
    reached = [total >= least and scores["scope"] >= scope for least, scope in _COMPLEXITY_FROM]
    complexity = COMPLEXITIES[sum(reached)]
    listed = ", ".join(f"{name} {score}" for name, score in scores.items())
    return Assessment(
        complexity=complexity,
        risk=RISKS[min(scores["risk"], len(RISKS) - 1)],
        scores=scores,
        reasons=[
            f"{complexity}: it scores {listed} (each out of {MAX_SCORE})",
            *(f"{name} is one higher: {why}" for name, why in raised.items()),
        ],
    )


def _scope(reading: ParsedText) -> int:
    """Half from the odds that it is at least a typical feature, half that it is far more."""
    features = general_features(reading)
    odds = [shared_weights(size).probability(features) for size in ("standard", "complex")]
    return sum(chance >= step for chance in odds for step in _SCOPE_STEPS)


def _subject_scores(reading: ParsedText) -> dict[str, int]:
    """Every dimension but scope, from the subjects that the request names outright."""
    named = {m.group for m in (*reading.fields, *reading.manners) if m.strength == 1}
    return {
        dimension: min(sum(points.get(subject, 0) for subject in named), MAX_SCORE)
        for dimension, points in data("sizing").items()
    }


def _raised_by_files(files: Sequence[str], scores: dict[str, int]) -> dict[str, str]:
    """The dimensions on which the likely files show something that the request did not say."""
    raised: dict[str, str] = {}
    for path in files[:_BEST_FILES]:
        for dimension, score in _subject_scores(ParsedText(path)).items():
            if score and not scores[dimension]:
                raised.setdefault(dimension, f"it is likely to touch {path}")
    folders = {PurePosixPath(path).parent.parts[:2] for path in files[:_SPREAD_FILES]}
    if len(folders) >= _MANY_FOLDERS:
        raised.setdefault("integration", f"its likely files lie in {len(folders)} folders")
    return dict(list(raised.items())[:_MAX_RAISED])
