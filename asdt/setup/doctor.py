"""Checks everything that a run relies on, without calling a model or running a command."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterator
from typing import Literal

from attrs import frozen

from asdt.contracts.errors import AsdtError, ConfigError
from asdt.engine.payloads import check_schema
from asdt.engine.shared_skills import unreadable_context
from asdt.memory.sqlite import SqliteStore
from asdt.team import Team
from asdt.workspace.git import git

Level = Literal["ok", "warning", "error"]
_Findings = Iterator[tuple[Level, str]]
_SHELL_SYNTAX = frozenset("&|;=$`(<>")


@frozen
class Check:
    name: str
    level: Level
    detail: str


def examine(team: Team) -> list[Check]:
    checks = []
    for name, check in _CHECKS.items():
        try:
            for level, detail in check(team):
                checks.append(Check(name, level, detail))
        except AsdtError as error:
            checks.append(Check(name, "error", str(error)))
    return checks


def _git(team: Team) -> _Findings:
    if team._checkout.git_top:
        git(team.root, "rev-parse", "--git-dir")
        yield "ok", str(team.root)
    else:
        yield "warning", f"{team.root} is not under git, so edits cannot be reviewed with git diff"


def _configuration(team: Team) -> _Findings:
    warnings = [
        *team._config.warnings,
        *unreadable_context(team._tree, team._config.settings.context),
    ]
    for warning in warnings:
        yield "warning", warning
    if not warnings:
        yield "ok", "it loads, and nothing in it is ignored"


def _specialists(team: Team) -> _Findings:
    yield "ok", ", ".join(team.specialists)
    skills = team.skills()
    yield "ok", f"{len(skills)} skills load"
    for problem in team.warnings[len(team._config.warnings) :]:
        yield "error", problem
    for specialist in team.specialists.values():
        for name in team._skills.configured_for(specialist):
            team._skills.get(name, specialist.tree)
        for step in specialist.workflow.steps:
            check_schema(step)


def _memory(team: Team) -> _Findings:
    if isinstance(team._store, SqliteStore):
        team._store.check()
    yield "ok", f"project {team.memory.project}, with {len(team.memory.changes())} changes"


def _model(team: Team) -> _Findings:
    if provider := team._provider:
        yield "ok", f"{provider.models.default} (set up, but not called)"
    else:
        yield "warning", "none: set ANTHROPIC_API_KEY or a provider, or use `asdt step`"


def _validation(team: Team) -> _Findings:
    commands = team._config.settings.validation.commands
    if not commands and not team._config.validation_is_held_back:
        yield "warning", "no commands, so edits end as unverified; `asdt init` detects them"
    for command in commands:
        try:
            program = (shlex.split(command) or ["true"])[0]
        except ValueError as error:
            raise ConfigError(f"`{command}` is not a shell command ({error}); correct it") from None
        place = str(team.root / program) if os.sep in program else program
        if _SHELL_SYNTAX & set(command) or shutil.which(place):
            yield "ok", command
        else:
            yield "error", f"`{command}`: {program} was not found; install it, or correct the PATH"


_CHECKS: dict[str, Callable[[Team], _Findings]] = {
    "git": _git,
    "configuration": _configuration,
    "specialists": _specialists,
    "memory": _memory,
    "model": _model,
    "validation": _validation,
}
