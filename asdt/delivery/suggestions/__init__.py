"""Ranks what to do now."""

import shlex
from collections.abc import Iterator

from asdt.contracts.errors import AsdtError, UsageError
from asdt.contracts.suggestions import Suggestion
from asdt.delivery.desk import ProjectContext
from asdt.delivery.overview import change_statuses
from asdt.delivery.suggestions.backlog import backlog_suggestions
from asdt.delivery.suggestions.loose_ends import branch_suggestions, unfinished_suggestions
from asdt.delivery.suggestions.sequences import sequence_suggestions
from asdt.registry.config import find_config_file

_RECENT = 50


def suggest_next(project: ProjectContext, limit: int) -> list[Suggestion]:
    if limit < 1:
        raise UsageError(f"the limit is {limit}; give 1 or more")
    changes = change_statuses(project, None, _RECENT)
    has_model, model_fault = _model(project)
    manner = () if has_model else ("--step",)
    found = [
        *_set_up(project, has_model, model_fault),
        *unfinished_suggestions(project, changes, manner),
        *branch_suggestions(project),
        *backlog_suggestions(project, changes, manner),
        *sequence_suggestions(project, changes, has_model=has_model),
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


def _model(project: ProjectContext) -> tuple[bool, str]:
    try:
        return project.provider() is not None, ""
    except AsdtError as error:
        return False, str(error)


def _set_up(project: ProjectContext, has_model: bool, model_fault: str) -> Iterator[Suggestion]:
    if ignored := project.config.ignored:
        reason = f"the settings for {', '.join(ignored)} are ignored; read them first"
        yield Suggestion(command="asdt trust", reason=reason, confidence=0.95)
    elif model_fault:
        yield Suggestion(command="asdt doctor", reason=model_fault, confidence=0.95)
    elif not has_model and project.settings.provider.type.lower() != "none":
        reason = "there is no model; this says how to add one"
        yield Suggestion(command="asdt doctor", reason=reason, confidence=0.6)
    if not (
        project.settings.validation.commands or find_config_file(project.root / ".asdt") or ignored
    ):
        reason = "there is no configuration, so nothing would validate an edit"
        yield Suggestion(command="asdt init", reason=reason, confidence=0.7)
