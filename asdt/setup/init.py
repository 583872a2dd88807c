"""`asdt init` and `asdt trust`: write a project's starter files, and trust its configuration."""

import json
import re
from pathlib import Path
from string import Template
from typing import Any

from attrs import frozen
from importlib_resources import files

from asdt.codemap.stacks import detect
from asdt.config.loading import (
    VARIABLE_REFERENCE,
    Configuration,
    aidf_config_files,
    find_config_file,
)
from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import UsageError
from asdt.engine.briefs.instruction_files import root_instruction_files
from asdt.project import Project
from asdt.secrets.by_context import MASK
from asdt.setup.commands import choose_commands
from asdt.setup.worktree_exclusions import exclusion_advice
from asdt.system.environment import missing_programs

_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=[?&]password=)[^&\s]*")
_SECRET_SETTING = re.compile(r"(_key|pass|password|secret|token)$|\.headers\.")


@frozen(kw_only=True)
class InitResult:
    created: list[str]
    kept: list[str]  # files that already existed
    validation: list[str]
    validation_is_untrusted: bool  # until the user trusts the configuration
    notes: list[str]


def write_starter_files(project: Project) -> InitResult:
    """Create a configuration, a task template and AGENTS.md. An existing file is never changed."""
    root, detection = project.root, detect(project.tree)
    stacks, chosen = detection.stacks, choose_commands(detection, root)
    # An AIDF project keeps its own configuration. A second one would override it, and would move
    # its tasks out of the checkout into worktrees.
    aidf_files = aidf_config_files(root)
    default_config_file = aidf_files[0] if aidf_files else root / ".asdt/config.yaml"
    config_file = find_config_file(root / ".asdt") or default_config_file
    # A new AGENTS.md would take the place of a CLAUDE.md in briefs.
    agents_file = next(iter(root_instruction_files(project.tree)), None)
    has_first_commit = project.checkout.first_commit() is not None
    id_setting = (
        f"\n# Keeps the id the same in shallow clones.\nproject: {json.dumps(project.id)}\n"
    )
    contents = {
        config_file: _read_template("config.yaml").substitute(
            project=id_setting if has_first_commit else "",
            pre_commit=_as_yaml(chosen.pre_commit),
            pre_push=_as_yaml(chosen.pre_push),
        ),
        root / ".asdt/tasks/_template.md": _read_template("task.md").substitute(),
        root / (agents_file or "AGENTS.md"): _read_template("AGENTS.md").substitute(
            stacks="\n".join(stack.describe() for stack in stacks) or "None was detected."
        ),
    }
    if config_file in aidf_files:
        del contents[root / ".asdt/tasks/_template.md"]
    created = [file for file, text in contents.items() if _create_if_missing(file, text, root)]
    if config_file in created:
        reloaded = Project(root)
        reloaded.trust.grant(reloaded.config.guarded)
    config = Project(root).config
    return InitResult(
        created=[str(file.relative_to(root)) for file in created],
        kept=[str(file.relative_to(root)) for file in contents if file not in created],
        validation=list(config.settings.validation.commands),
        validation_is_untrusted=config.validation_is_untrusted,
        notes=[
            *_aidf_notes(project.config, config),
            *(chosen.notes if config_file in created else ()),
            *missing_programs(config.settings.validation.commands, root, {}),
            *exclusion_advice(project),
        ],
    )


def trust_project(project: Project) -> dict[str, Any]:
    """Trust everything that the repository's files ask for, and return it for the user to read."""
    trusted = {name: _mask_setting(value, name) for name, value in project.config.guarded.items()}
    project.every_skill()  # loading the skills fills in `project.skills.links`
    links, replacements = sorted(set(project.skills.links)), project.specialists.replacements
    for permission in (
        project.config.guarded,
        {"repository": project.config.guarded},
        *({"link": target} for target in links),
        *({"replace": id} for id in replacements),
    ):
        project.trust.grant(permission)
    also_trusted = {"replaces": replacements, "skills linked to": links}
    return trusted | {name: entries for name, entries in also_trusted.items() if entries}


def _aidf_notes(before: Configuration, after: Configuration) -> list[str]:
    if after.is_aidf_only:
        return [
            "asdt reads .ai/ as it is, and runs tasks in place. Once there is an "
            ".asdt/config.yaml, its keys win and each task gets a worktree."
        ]
    if before.is_aidf_only:
        return [
            "With .asdt/config.yaml, each task gets a worktree. To keep running them in this "
            "checkout, add --in-place or move that file to .ai/config.yml."
        ]
    return []


def _read_template(name: str) -> Template:
    return Template((files(__package__) / "templates" / name).read_text("utf-8"))


def _as_yaml(commands: list[str]) -> str:
    return "".join(f"\n    - {json.dumps(command)}" for command in commands) or " []"


def _create_if_missing(file: Path, text: str, root: Path) -> bool:
    """Write the file unless something is already there. Return whether it was written."""
    refuse_unsafe_links(file.parent, root)
    if file.exists() or file.is_symlink():
        return False
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8", errors="replace") as stream:
            stream.write(text)
    except OSError as error:
        raise UsageError(f"cannot create {file} ({error.strerror}); check its folder") from None
    return True


def _mask_setting(value: Any, setting: str) -> Any:
    """Mask the secrets in a setting. Hosts and variable names stay, for the user to judge."""
    if isinstance(value, dict):
        return {key: _mask_setting(item, f"{setting}.{key}") for key, item in value.items()}
    if isinstance(value, list):
        return [_mask_setting(item, setting) for item in value]
    if not value or VARIABLE_REFERENCE.fullmatch(value):
        return value
    masked = _URL_CREDENTIALS.sub(MASK, value)
    if _SECRET_SETTING.search(setting):
        masked = MASK
    elif setting.startswith("notifications.") and setting.endswith(("url", "urls")):
        # Keep the host only for HTTP. In other schemes, what looks like a host may be a token.
        prefix = re.match(r"(?i)https?://[^/?#\\]*/?|\w+://|", masked)
        masked = f"{prefix[0] if prefix else ''}{MASK}"
    variables = (match[0] for match in VARIABLE_REFERENCE.finditer(value))
    return " ".join([masked, *(variable for variable in variables if variable not in masked)])
