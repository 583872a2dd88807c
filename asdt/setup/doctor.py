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
from asdt.memory.changes import Changes
from asdt.memory.sqlite import SqliteStore
from asdt.project import Project
from asdt.workspace.git import git

Level = Literal["ok", "warning", "error"]
_Findings = Iterator[tuple[Level, str]]
_SHELL_SYNTAX = frozenset("&|;=$`(<>")


@frozen
class Check:
    name: str
    level: Level
    detail: str


def examine(project: Project) -> list[Check]:
    checks = []
    for name, check in _CHECKS.items():
        try:
            for level, detail in check(project):
                checks.append(Check(name, level, detail))
        except AsdtError as error:
            checks.append(Check(name, "error", str(error)))
    return checks


def _git(project: Project) -> _Findings:
    if project.checkout.git_top:
        git(project.root, "rev-parse", "--git-dir")
        yield "ok", str(project.root)
    else:
        yield (
            "warning",
            f"{project.root} is not under git, so edits cannot be reviewed with git diff",
        )


def _configuration(project: Project) -> _Findings:
    warnings = [
        *project.config.warnings,
        *unreadable_context(project.tree, project.settings.context),
    ]
    for warning in warnings:
        yield "warning", warning
    if not warnings:
        yield "ok", "it loads, and nothing in it is ignored"


def _specialists(project: Project) -> _Findings:
    yield "ok", ", ".join(project.roster)
    skills = project.every_skill()
    yield "ok", f"{len(skills)} skills load"
    for problem in dict.fromkeys([*project.advisor.problems, *project.problems()]):
        yield "error", problem
    for specialist in project.roster.values():
        for name in project.skills.configured_for(specialist):
            project.skills.get(name, specialist.tree)
        for step in specialist.workflow.steps:
            check_schema(step)


def _memory(project: Project) -> _Findings:
    if isinstance(project.store, SqliteStore):
        project.store.check()
    yield (
        "ok",
        f"project {project.id}; changes stored: {len(Changes(project.store, project.id).recent())}",
    )


def _model(project: Project) -> _Findings:
    if provider := project.provider:
        yield "ok", f"{provider.models.default} (set up, but not called)"
    else:
        yield "warning", "none: set ANTHROPIC_API_KEY or a provider, or use `asdt step`"


def _validation(project: Project) -> _Findings:
    commands = project.settings.validation.commands
    if not commands and not project.config.validation_is_held_back:
        yield "warning", "no commands, so edits end as unverified; `asdt init` detects them"
    for command in commands:
        try:
            program = (shlex.split(command) or ["true"])[0]
        except ValueError as error:
            raise ConfigError(f"`{command}` is not a shell command ({error}); correct it") from None
        place = str(project.root / program) if os.sep in program else program
        if _SHELL_SYNTAX & set(command) or shutil.which(place):
            yield "ok", command
        else:
            yield "error", f"`{command}`: {program} was not found; install it, or correct the PATH"


_CHECKS: dict[str, Callable[[Project], _Findings]] = {
    "git": _git,
    "configuration": _configuration,
    "specialists": _specialists,
    "memory": _memory,
    "model": _model,
    "validation": _validation,
}
