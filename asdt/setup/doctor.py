"""Checks everything that a run relies on, without calling a model or a configured command."""

import shlex
from collections.abc import Callable

from attrs import frozen

from asdt.contracts.errors import AsdtError, ConfigError
from asdt.engine.payloads import check_schema
from asdt.engine.shared_skills import unreadable_context
from asdt.memory.changes import Changes
from asdt.memory.sqlite import SqliteStore
from asdt.project import Project
from asdt.registry.config import expand_variables
from asdt.setup import optional_parts
from asdt.setup.optional_parts import Level, _CheckResults
from asdt.workspace.environment import missing_programs
from asdt.workspace.git import git


@frozen
class Diagnosis:
    name: str
    level: Level
    detail: str


def diagnose(project: Project) -> list[Diagnosis]:
    checks = []
    for name, check in _CHECKS.items():
        try:
            for level, detail in check(project):
                checks.append(Diagnosis(name, level, detail))
        except AsdtError as error:
            checks.append(Diagnosis(name, "error", str(error)))
    return checks


def _git(project: Project) -> _CheckResults:
    if project.checkout.git_top:
        git(project.root, "rev-parse", "--git-dir")
        yield "ok", str(project.root)
    else:
        yield (
            "warning",
            f"{project.root} is not under git, so edits cannot be reviewed with git diff",
        )


def _configuration(project: Project) -> _CheckResults:
    warnings = [
        *project.config.warnings,
        *unreadable_context(project.tree, project.settings.context),
    ]
    for warning in warnings:
        yield "warning", warning
    if not warnings:
        yield "ok", "it loads, and nothing in it is ignored"


def _specialists(project: Project) -> _CheckResults:
    yield "ok", ", ".join(project.specialists)
    skills = project.every_skill()
    yield "ok", f"{len(skills)} skills load"
    for problem in dict.fromkeys([*project.advisor.problems, *project.problems()]):
        yield "error", problem
    for specialist in project.specialists.values():
        for name in project.skills.configured_for(specialist):
            project.skills.get(name, specialist.tree)
        for step in specialist.workflow.steps:
            check_schema(step)


def _memory(project: Project) -> _CheckResults:
    for store in getattr(project.store, "parts", [project.store]):
        if isinstance(store, SqliteStore):
            store.check()
    count = len(Changes(project.store, project.id).recent())
    # The rest of the address may hold a password.
    kind = expand_variables(project.settings.memory.url, "memory.url").partition(":")[0].lower()
    yield "ok", f"{kind}, project {project.id}; changes stored: {count}"


def _model(project: Project) -> _CheckResults:
    if provider := project.provider:
        yield "ok", f"{provider.models.default} (set up, but not called)"
    else:
        yield "warning", "none: set ANTHROPIC_API_KEY or a provider, or use `asdt step`"


def _validation(project: Project) -> _CheckResults:
    commands = project.settings.validation.commands
    if not commands and not project.config.validation_is_held_back:
        yield "warning", "no commands, so edits end as unverified; `asdt init` detects them"
    for command in commands:
        try:
            shlex.split(command, comments=True)
        except ValueError as error:
            raise ConfigError(f"`{command}` is not a shell command ({error}); correct it") from None
    missing = missing_programs(commands, project.root, {})
    for problem in missing:
        yield "error", problem
    for command in () if missing else commands:
        yield "ok", command


_CHECKS: dict[str, Callable[[Project], _CheckResults]] = {
    "git": _git,
    "configuration": _configuration,
    "specialists": _specialists,
    "memory": _memory,
    "model": _model,
    "validation": _validation,
    "worktrees": optional_parts.worktrees,
    "extras": optional_parts.extras,
    "agent CLIs": optional_parts.agent_clis,
    "browser": optional_parts.browser,
    "notifications": optional_parts.notifications,
    "assistant skills": optional_parts.assistant_skills,
    "MCP settings": optional_parts.mcp_settings,
    "accepted findings": optional_parts.accepted_findings,
    "completion": optional_parts.completion,
}
