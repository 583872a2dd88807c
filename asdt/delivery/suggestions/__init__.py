"""Ranks what to do now."""

import shlex
from collections.abc import Iterator

from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.suggestions import Suggestion
from asdt.delivery.desk import Desk
from asdt.delivery.overview import overview
from asdt.delivery.suggestions.backlog import backlog_suggestions
from asdt.delivery.suggestions.loose_ends import branch_suggestions, unfinished_suggestions
from asdt.delivery.suggestions.sequences import sequence_suggestions
from asdt.registry.config import config_file

_RECENT = 50


def suggest_next(desk: Desk, limit: int) -> list[Suggestion]:
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    changes = overview(desk, None, _RECENT)
    has_model, model_fault = _model(desk)
    manner = () if has_model else ("--step",)
    found = [
        *_set_up(desk, has_model, model_fault),
        *unfinished_suggestions(desk, changes, manner),
        *branch_suggestions(desk),
        *backlog_suggestions(desk, changes, manner),
        *sequence_suggestions(desk, changes, has_model=has_model),
        Suggestion(
            command=shlex.join(["asdt", "deliver", "YOUR REQUEST", *manner]),
            reason="start a new change",
            confidence=0.2,
        ),
    ]
    best: dict[str, Suggestion] = {}
    for suggestion in sorted(found, key=lambda each: -each.confidence):  # ties stay newest first
        best.setdefault(suggestion.command, suggestion)
    return list(best.values())[:limit]


def _model(desk: Desk) -> tuple[bool, str]:
    try:
        return desk.provider() is not None, ""
    except AsdtError as error:
        return False, str(error)


def _set_up(desk: Desk, has_model: bool, model_fault: str) -> Iterator[Suggestion]:
    if ignored := desk.config.ignored:
        reason = f"the settings for {', '.join(ignored)} are ignored; read them first"
        yield Suggestion(command="asdt trust", reason=reason, confidence=0.95)
    elif model_fault:
        yield Suggestion(command="asdt doctor", reason=model_fault, confidence=0.95)
    elif not has_model and desk.settings.provider.type.lower() != "none":
        reason = "there is no model; this says how to add one"
        yield Suggestion(command="asdt doctor", reason=reason, confidence=0.6)
    if not (desk.settings.validation.commands or config_file(desk.root / ".asdt") or ignored):
        reason = "there is no configuration, so nothing would validate an edit"
        yield Suggestion(command="asdt init", reason=reason, confidence=0.7)
