"""`asdt doctor`: checks the set-up, without calling a model or running a configured command.

Each check yields one or more lines of a level and a detail. The level "off" marks an optional
feature that is not in use.
"""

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
from asdt.engine.briefs.skill_sections import unreadable_file_warnings
from asdt.engine.payloads import check_schema
from asdt.findings.accepted import AcceptedFindings
from asdt.memory.changes import Changes
from asdt.operations.notify import notification_problems
from asdt.project import Project
from asdt.providers.claude_cli import ClaudeCliProvider
from asdt.providers.cursor_cli import CursorCliProvider
from asdt.setup.assistants import MCP_CLIENTS, McpClient, install_skills, installed_skill_paths
from asdt.setup.jsonc import JsoncDocument, is_blank
from asdt.setup.shell_completion import COMPLETION_SETUP, loads_completion, login_shell
from asdt.setup.worktree_exclusions import exclusion_advice
from asdt.store.sqlite import SqliteStore
from asdt.system.environment import missing_programs
from asdt.system.git import git
from asdt.system.sandbox import sandbox_support

Level = Literal["ok", "off", "warning", "error"]
_CheckResults = Iterator[tuple[Level, str]]

# Each pip extra, with a module that it installs and what it is for.
_EXTRAS = {
    "openai": ("openai", "OpenAI, Azure and local model servers"),
    "bedrock": ("boto3", "Claude on Amazon Bedrock"),
    "vertex": ("google.auth", "Claude on Google Vertex AI"),
    "mcp": ("mcp", "the MCP server"),
    "postgres": ("psycopg", "a shared store"),
    "temporal": ("temporalio", "the queue and its workers"),
    "notify": ("apprise", "notifications"),
    "browser": ("playwright", "browser checks"),
}
_AGENT_CLIS = {"claude-cli": ClaudeCliProvider.programs, "cursor-cli": CursorCliProvider.programs}


@frozen
class Diagnosis:
    name: str  # of the check
    level: Level
    detail: str


def diagnose(project: Project) -> list[Diagnosis]:
    """Run every check. An error in one check becomes a diagnosis, and the others still run."""
    checks: dict[str, Callable[[Project], _CheckResults]] = {
        "git": _check_git,
        "configuration": _check_configuration,
        "specialists": _check_specialists,
        "memory": _check_memory,
        "model": _check_model,
        "specialists' models": _check_specialists_models,
        "validation": _check_validation,
        "proof": _check_proof,
        "sandbox": _check_sandbox,
        "worktrees": _check_worktrees,
        "extras": _check_extras,
        "agent CLIs": _check_agent_clis,
        "browser": _check_browser,
        "notifications": _check_notifications,
        "assistant skills": _check_assistant_skills,
        "MCP settings": _check_mcp_settings,
        "accepted findings": _check_accepted_findings,
        "completion": _check_completion,
    }
    diagnoses = []
    for name, check in checks.items():
        try:
            for level, detail in check(project):
                diagnoses.append(Diagnosis(name, level, detail))
        except AsdtError as error:
            diagnoses.append(Diagnosis(name, "error", str(error)))
    return diagnoses


def _check_git(project: Project) -> _CheckResults:
    if project.checkout.git_top:
        git(project.root, "rev-parse", "--git-dir")  # raises if git cannot use the repository
        yield "ok", str(project.root)
    else:
        yield (
            "warning",
            f"{project.root} is not under git, so edits cannot be reviewed with git diff",
        )


def _check_configuration(project: Project) -> _CheckResults:
    warnings = [
        *project.config.warnings,
        *unreadable_file_warnings(project.tree, project.settings.context),
    ]
    for warning in warnings:
        yield "warning", warning
    if not warnings:
        yield "ok", "it loads, and nothing in it is ignored"


def _check_specialists(project: Project) -> _CheckResults:
    yield "ok", ", ".join(project.specialists)
    skills = project.every_skill()
    yield "ok", f"{len(skills)} skills load"
    for problem in dict.fromkeys([*project.advisor.problems, *project.problems()]):
        yield "error", problem
    # These raise if a configured skill or a step's schema is broken.
    for specialist in project.specialists.values():
        for name in project.skills.configured_for(specialist):
            project.skills.get(name, specialist.tree)
        for step in specialist.workflow.steps:
            check_schema(step)


def _check_memory(project: Project) -> _CheckResults:
    for store in getattr(project.store, "parts", [project.store]):
        if isinstance(store, SqliteStore):
            store.check()
    count = len(Changes(project.store, project.id).recent())
    # Show only the scheme, since the rest of the URL may hold a password.
    scheme = expand_variables(project.settings.memory.url, "memory.url").partition(":")[0].lower()
    yield "ok", f"{scheme}, project {project.id}; changes stored: {count}"


def _check_model(project: Project) -> _CheckResults:
    if provider := project.provider:
        yield "ok", f"{provider.models.default} (set up, but not called)"
    else:
        yield "warning", "none: set ANTHROPIC_API_KEY or a provider, or use `asdt step`"


def _check_specialists_models(project: Project) -> _CheckResults:
    for id in project.specialists:
        if project.settings.provider_for(id) != project.settings.provider:
            try:
                for provider in project.providers_for([id]).values():
                    yield "ok", f"{id}: {provider.models.default} (set up, but not called)"
            except AsdtError as error:
                yield "error", str(error)


def _check_validation(project: Project) -> _CheckResults:
    commands = project.settings.validation.commands
    if not commands and not project.config.validation_is_untrusted:
        yield "warning", "no commands, so edits end as unverified; `asdt init` detects them"
    for command in commands:
        try:
            shlex.split(command, comments=True)
        except ValueError as error:
            raise ConfigError(f"`{command}` is not a shell command ({error}); correct it") from None
    if problems := missing_programs(commands, project.root, {}):
        yield from (("error", problem) for problem in problems)
    else:
        yield from (("ok", command) for command in commands)


def _check_proof(project: Project) -> _CheckResults:
    if project.settings.proof == "required":
        yield "ok", "required: a change needs a test that fails without it"
    else:
        yield "off", "unproven work is only reported; set `proof: required` to have it sent back"


def _check_sandbox(project: Project) -> _CheckResults:
    settings = project.settings.sandbox
    support = sandbox_support(settings)
    covered = "a model's commands" + " and validation" * settings.validation
    if support.kind == "none":
        yield "warning", f"none: {support.problem}"
        yield "off", "with no sandbox, a model may run only validation and permissions.commands"
    elif support.kind == "bubblewrap":
        yield "ok", f"bubblewrap, for {covered}, with{'' if settings.network else ' no'} network"
    elif shutil.which(support.program[0].replace("{root}", str(project.root))):
        yield "ok", f"your wrapper {support.program[0]}, for {covered} (found, but not started)"
    else:
        yield "error", f"{support.program[0]} was not found; correct sandbox.wrapper"
    if support.kind != "none" and not settings.validation:
        yield "off", "validation runs outside it; to change that, set sandbox.validation: true"
    if not project.is_trusted():
        yield "off", "a model may run no command until you run `asdt trust`"


def _check_worktrees(project: Project) -> _CheckResults:
    try:
        project.worktrees.require_ready()
    except UsageError as error:
        yield "warning", f"no task can run: {error}"
        return
    yield from (("warning", advice) for advice in exclusion_advice(project))
    worktrees = project.worktrees.list()
    for worktree in worktrees:
        if worktree.missing:
            fix = f"run its task again, or `asdt worktree cleanup {worktree.name}`"
            yield "warning", f"the folder of {worktree.name} is gone; {fix}"
    if intact := [worktree for worktree in worktrees if not worktree.missing]:
        unmerged = sum(worktree.dirty or not worktree.merged for worktree in intact)
        yield "ok", f"{len(intact)}, and {unmerged} with unmerged work; see `asdt worktree list`"
    elif not worktrees:
        yield "off", "none yet; each task gets its own"


def _check_extras(_: Project) -> _CheckResults:
    """List the pip extras. A feature that needs a missing extra reports that in its own check."""
    if installed := [name for name in _EXTRAS if _is_extra_installed(name)]:
        yield "ok", ", ".join(installed)
    for name, (_module, purpose) in _EXTRAS.items():
        if name not in installed:
            yield "off", f"for {purpose}, {_install_hint(name)}"


def _check_agent_clis(_: Project) -> _CheckResults:
    paths = {kind: [*filter(None, map(shutil.which, names))] for kind, names in _AGENT_CLIS.items()}
    for kind, programs in paths.items():
        if programs:
            yield "ok", f"{programs[0]}, for `--provider {kind}` (found, but not started)"
    if not any(paths.values()):
        yield "off", f"no {' or '.join(names[0] for names in _AGENT_CLIS.values())} on the PATH"


def _check_browser(project: Project) -> _CheckResults:
    chromium, is_needed = find_chromium(), bool(project.settings.verification.serve.strip())
    fixes = [] if chromium else ["put `chromium` on the PATH"]
    if not _is_extra_installed("browser"):
        fixes.append(_install_hint("browser"))
    if fixes:
        yield "warning" if is_needed else "off", f"for browser checks, {' and '.join(fixes)}"
    else:
        yield "ok", f"{chromium} (found, but not started)"


def _check_notifications(project: Project) -> _CheckResults:
    problems = notification_problems(project.settings)
    for problem in problems:
        yield "warning", problem
    if project.settings.notifications == NotificationSettings():
        yield "off", "none are set up"
    elif not problems:
        yield "ok", "the settings load (nothing was sent)"


def _check_assistant_skills(project: Project) -> _CheckResults:
    paths = list(installed_skill_paths(project.root))
    if not paths:
        yield "off", "to teach your assistant to drive asdt, run `asdt skills install`"
        return
    # Install over a temporary copy, to learn what an install would change.
    with TemporaryDirectory() as folder:
        for path in paths:
            file, copy = project.root / path, Path(folder) / path
            if stays_within(file, project.root):
                copy.parent.mkdir(parents=True)
                copy.write_text(read_text(file), "utf-8")
        results = install_skills(Path(folder), project.specialists.values())
    outcomes = {(Path(result.path).parent.name, result.outcome) for result in results}
    stale = sorted({name for name, outcome in outcomes if outcome not in ("unchanged", "kept")})
    edited = ", ".join(sorted(name for name, outcome in outcomes if outcome == "kept"))
    if stale:
        yield "warning", f"out of date or missing: {', '.join(stale)}; run `asdt skills install`"
    else:
        yield "ok", "up to date" + (f", except those that you edited: {edited}" if edited else "")


def _check_mcp_settings(project: Project) -> _CheckResults:
    entries = {client: _read_mcp_entry(project.root, client) for client in MCP_CLIENTS.values()}
    entries = {client: entry for client, entry in entries.items() if entry is not None}
    for client, entry in entries.items():
        program = str(entry.get("command", "")) if isinstance(entry, dict) else ""
        location = str(project.root / program) if "/" in program else program
        if "$" in program or shutil.which(location):  # the client expands its own variables
            yield "ok", f"{client.title} starts {program}, from {client.path}"
        else:
            yield (
                "error",
                f"{client.path}: asdt's command '{program}' was not found; correct it, or remove "
                "that entry and run `asdt skills install --mcp` with your assistant's name",
            )
    if not entries:
        names = ", ".join(MCP_CLIENTS)
        yield "off", f"to add it, run `asdt skills install --mcp` with {names} or all"
    elif not _is_extra_installed("mcp"):
        yield "error", f"this asdt cannot serve MCP; {_install_hint('mcp')}"


def _check_accepted_findings(project: Project) -> _CheckResults:
    file = AcceptedFindings(project.root).file
    if file.is_file():
        yield "ok", f"{file.relative_to(project.root)} loads"
    else:
        yield "off", "none; `asdt findings accept` records one"


def _check_completion(_: Project) -> _CheckResults:
    shell = login_shell()
    if shell not in COMPLETION_SETUP:
        yield "off", f"`asdt completion` shows how to add it to {', '.join(COMPLETION_SETUP)}"
        return
    start_up_file, line = COMPLETION_SETUP[shell]
    if loads_completion(shell):
        yield "ok", f"{start_up_file} loads it"
    else:
        yield "off", f"to {start_up_file}, add: {line}"


def _is_extra_installed(extra: str) -> bool:
    module, _ = _EXTRAS[extra]
    return all(map(find_spec, (module.partition(".")[0], module)))  # a missing parent would raise


def _install_hint(extra: str) -> str:
    return f"run `pip install 'asdt[{extra}]'`"


def _read_mcp_entry(root: Path, client: McpClient) -> Any:
    """Return asdt's entry in the client's MCP settings, or None if there is none."""
    file = root / client.path
    text = read_text(file) if file.is_file() and stays_within(file, root) else ""
    if '"asdt"' not in text or is_blank(text):
        return None  # without parsing: errors in a file that asdt does not use are not reported
    document = JsoncDocument(text, client.path)
    servers = document.find_member(document.root, client.servers_key)
    return servers.value.get("asdt") if servers and isinstance(servers.value, dict) else None
