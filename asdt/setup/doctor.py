"""Checks everything that a run relies on, without calling a model or a configured command."""

import shlex
import shutil
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from attrs import frozen

from asdt.checks.browser import find_chromium
from asdt.config.loading import expand_variables
from asdt.config.yaml_files import read_text, stays_within
from asdt.contracts.errors import AsdtError, ConfigError, UsageError
from asdt.contracts.settings import NotificationSettings
from asdt.engine.brief_sections import unreadable_context
from asdt.engine.payloads import check_schema
from asdt.findings.accepted import AcceptedFindings
from asdt.memory.changes import Changes
from asdt.operations.notify import notification_problems
from asdt.plugins.skills import ASSISTANT_SKILL_FOLDERS
from asdt.project import Project
from asdt.providers.claude_cli import ClaudeCliProvider
from asdt.providers.cursor_cli import CursorCliProvider
from asdt.setup.assistants import CLIENTS, Client, install_skills
from asdt.setup.jsonc import JsoncDocument, is_blank
from asdt.setup.shell_completion import COMPLETION_SETUP, loads_completion, login_shell
from asdt.store.sqlite import SqliteStore
from asdt.system.environment import missing_programs
from asdt.system.git import git

# MERGED: The doctor's checks of what a project can do without. One that is not in use is "off".


Level = Literal["ok", "off", "warning", "error"]
_CheckResults = Iterator[tuple[Level, str]]

_EXTRAS = {
    "openai": ("openai", "OpenAI and local model servers"),
    "mcp": ("mcp", "the MCP server"),
    "postgres": ("psycopg", "a shared store"),
    "notify": ("apprise", "notifications"),
    "browser": ("playwright", "browser checks"),
}
_AGENT_CLIS = {"claude-cli": ClaudeCliProvider.programs, "cursor-cli": CursorCliProvider.programs}


def extras(_: Project) -> _CheckResults:
    """Where a missing one is needed, the check of whatever needs it says so."""
    if installed := [name for name in _EXTRAS if _has(name)]:
        yield "ok", ", ".join(installed)
    for name, (__, purpose) in _EXTRAS.items():
        if name not in installed:
            yield "off", f"for {purpose}, {_install(name)}"


def _has(extra: str) -> bool:
    return find_spec(_EXTRAS[extra][0]) is not None


def _install(extra: str) -> str:
    return f"run `pip install 'asdt[{extra}]'`"


def agent_clis(_: Project) -> _CheckResults:
    paths = {kind: [*filter(None, map(shutil.which, names))] for kind, names in _AGENT_CLIS.items()}
    for kind, found in paths.items():
        if found:
            yield "ok", f"{found[0]}, for `--provider {kind}` (found, but not started)"
    if not any(paths.values()):
        yield "off", f"no {' or '.join(names[0] for names in _AGENT_CLIS.values())} on the PATH"


def browser(project: Project) -> _CheckResults:
    chromium, is_wanted = find_chromium(), bool(project.settings.verification.serve.strip())
    lacks = ["put `chromium` on the PATH"] * (not chromium)
    lacks += [_install("browser")] * (not _has("browser"))
    if lacks:
        yield "warning" if is_wanted else "off", f"for browser checks, {' and '.join(lacks)}"
    else:
        yield "ok", f"{chromium} (found, but not started)"


def notifications(project: Project) -> _CheckResults:
    found = notification_problems(project.settings)
    for problem in found:
        yield "warning", problem
    if project.settings.notifications == NotificationSettings():
        yield "off", "none are set up"
    elif not found:
        yield "ok", "the settings load (nothing was sent)"


def worktrees(project: Project) -> _CheckResults:
    try:
        project.worktrees.require_ready()
    except UsageError as error:
        yield "warning", f"no task can run: {error}"
        return
    found = project.worktrees.list()
    for name in (each.name for each in found if each.missing):
        mend = f"run its task again, or `asdt worktree cleanup {name}`"
        yield "warning", f"the folder of {name} is gone; {mend}"
    if whole := [each for each in found if not each.missing]:
        unmerged = sum(each.dirty or not each.merged for each in whole)
        yield "ok", f"{len(whole)}, and {unmerged} with unmerged work; see `asdt worktree list`"
    elif not found:
        yield "off", "none yet; each task gets its own"


def assistant_skills(project: Project) -> _CheckResults:
    root = project.root
    files = [
        file for name in ASSISTANT_SKILL_FOLDERS for file in (root / name).glob("asdt-*/SKILL.md")
    ]
    # Installing over a copy tells what installing would change.
    with TemporaryDirectory() as folder:
        for file in (file for file in files if stays_within(file, root)):
            copy = Path(folder) / file.relative_to(root)
            copy.parent.mkdir(parents=True)
            copy.write_text(read_text(file), "utf-8")
        placed = install_skills(Path(folder), project.specialists.values()) if files else []
    outcomes = {(Path(each.path).parent.name, each.outcome) for each in placed}
    stale = sorted({name for name, outcome in outcomes if outcome not in ("unchanged", "kept")})
    edited = ", ".join(sorted(name for name, outcome in outcomes if outcome == "kept"))
    if not files:
        yield "off", "to teach your assistant to drive asdt, run `asdt skills install`"
    elif stale:
        yield "warning", f"out of date or missing: {', '.join(stale)}; run `asdt skills install`"
    else:
        yield "ok", "up to date" + (f", but for those that you edited: {edited}" if edited else "")


def mcp_settings(project: Project) -> _CheckResults:
    entries = {client: _server_entry(project.root, client) for client in CLIENTS.values()}
    used = {client: entry for client, entry in entries.items() if entry is not None}
    for client, entry in used.items():
        program = str(entry.get("command", "")) if isinstance(entry, dict) else ""
        place = str(project.root / program) if "/" in program else program
        if "$" in program or shutil.which(place):  # the client expands its own variables
            yield "ok", f"{client.title} starts {program}, from {client.path}"
        else:
            yield (
                "error",
                f"{client.path}: asdt's command '{program}' was not found; correct it, or remove "
                "that entry and run `asdt skills install --mcp` with your assistant's name",
            )
    if not used:
        yield "off", f"to add it, run `asdt skills install --mcp` with {', '.join(CLIENTS)} or all"
    elif not _has("mcp"):
        yield "error", f"this asdt cannot serve MCP; {_install('mcp')}"


def _server_entry(root: Path, client: Client) -> Any:
    file = root / client.path
    text = read_text(file) if file.is_file() and stays_within(file, root) else ""
    if '"asdt"' not in text or is_blank(text):
        return None  # whatever else is wrong with it is not asdt's business
    document = JsoncDocument(text, client.path)
    section = document.member(document.top, client.section)
    return section.value.get("asdt") if section and isinstance(section.value, dict) else None


def accepted_findings(project: Project) -> _CheckResults:
    file = AcceptedFindings(project.root).file
    if file.is_file():
        yield "ok", f"{file.relative_to(project.root)} loads"
    else:
        yield "off", "none; `asdt findings accept` records one"


def completion(_: Project) -> _CheckResults:
    shell = login_shell()
    if shell not in COMPLETION_SETUP:
        yield "off", f"`asdt completion` shows how to add it to {', '.join(COMPLETION_SETUP)}"
    elif loads_completion(shell):
        yield "ok", f"{COMPLETION_SETUP[shell][0]} loads it"
    else:
        yield "off", "to {}, add: {}".format(*COMPLETION_SETUP[shell])


# MERGED: Checks everything that a run relies on, without calling a model or a configured command.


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
    "worktrees": worktrees,
    "extras": extras,
    "agent CLIs": agent_clis,
    "browser": browser,
    "notifications": notifications,
    "assistant skills": assistant_skills,
    "MCP settings": mcp_settings,
    "accepted findings": accepted_findings,
    "completion": completion,
}
