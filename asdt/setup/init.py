"""Writes a project's starter files, and never over a file that is there."""

import json
import re
from pathlib import Path
from string import Template
from typing import Any

from attrs import frozen
from importlib_resources import files

from asdt.codemap.stacks import detect_stacks
from asdt.config.loading import (
    VARIABLE_REFERENCE,
    Configuration,
    aidf_config_files,
    find_config_file,
)
from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import find_file
from asdt.contracts.codebase import Stack
from asdt.contracts.errors import UsageError
from asdt.project import Project
from asdt.secrets.by_context import MASK
from asdt.system.environment import missing_programs

# MERGED: Writes a project's starter files, and never over a file that is there.


@frozen(kw_only=True)
class InitResult:
    created: list[str]
    kept: list[str]
    validation: list[str]
    validation_is_held_back: bool
    notes: list[str]


def write_starter_files(project: Project) -> InitResult:
    root, stacks = project.root, detect_stacks(project.tree)
    # A second configuration would override AIDF's, and move its tasks out of the checkout.
    theirs = aidf_config_files(root)
    config = find_config_file(root / ".asdt") or (
        theirs[0] if theirs else root / ".asdt/config.yaml"
    )
    agents = find_file(root, "AGENTS.md") or find_file(root / ".ai", "AGENTS.md")
    is_identified = project.checkout.first_commit() is not None
    pinned = f"\n# Keeps the id the same in shallow clones.\nproject: {json.dumps(project.id)}\n"
    contents = {
        config: _template("config.yaml").substitute(
            project=pinned if is_identified else "",
            pre_commit=_commands(stacks, "lint", "types"),
            pre_push=_commands(stacks, "test"),
        ),
        root / ".asdt/tasks/_template.md": _template("task.md").substitute(),
        root / str(agents or "AGENTS.md"): _template("AGENTS.md").substitute(
            stacks="\n".join(stack.describe() for stack in stacks) or "None was detected."
        ),
    }
    if config in theirs:
        del contents[root / ".asdt/tasks/_template.md"]
    created = [file for file, text in contents.items() if _create(file, text, root)]
    if config in created:
        written = Project(root)
        written.trust.grant(written.config.guarded)
    now = Project(root).config
    return InitResult(
        created=[str(file.relative_to(root)) for file in created],
        kept=[str(file.relative_to(root)) for file in contents if file not in created],
        validation=list(now.settings.validation.commands),
        validation_is_held_back=now.validation_is_held_back,
        notes=[
            *_notes(project.config, now),
            *missing_programs(now.settings.validation.commands, root, {}),
        ],
    )


def _notes(before: Configuration, now: Configuration) -> list[str]:
    if now.is_aidf_only:
        return [
            "asdt reads .ai/ as it is, and runs tasks in place. Once there is an "
            ".asdt/config.yaml, its keys win and each task gets a worktree."
        ]
    if before.is_aidf_only:
        return [
            "With .asdt/config.yaml, each task gets a worktree. To go on running them in this "
            "checkout, add --in-place or move that file to .ai/config.yml."
        ]
    return []


def _template(name: str) -> Template:
    return Template((files(__package__) / "templates" / name).read_text("utf-8"))


def _commands(stacks: list[Stack], *purposes: str) -> str:
    commands = [s.command_from_root(p) for s in stacks for p in purposes if p in s.commands]
    return "".join(f"\n    - {json.dumps(command)}" for command in commands) or " []"


def _create(file: Path, text: str, root: Path) -> bool:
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


# MERGED: Records that the user accepts what this repository's files ask for.


def trust_project(project: Project) -> dict[str, Any]:
    """Returns what is now trusted, for the user to read."""
    trusted = {name: _masked(value, name) for name, value in project.config.guarded.items()}
    project.every_skill()  # finds the links
    links, replacements = sorted(set(project.skills.links)), project.specialists.replacements
    for wish in (
        project.config.guarded,
        {"repository": project.config.guarded},
        *({"link": target} for target in links),
        *({"replace": id} for id in replacements),
    ):
        project.trust.grant(wish)
    extras = {"replaces": replacements, "skills linked to": links}
    return trusted | {name: entries for name, entries in extras.items() if entries}


def _masked(value: Any, setting: str) -> Any:
    """Hosts and the names of variables stay, since they are what the user has to judge."""
    if isinstance(value, dict):
        return {key: _masked(item, f"{setting}.{key}") for key, item in value.items()}
    if isinstance(value, list):
        return [_masked(item, setting) for item in value]
    if not value or VARIABLE_REFERENCE.fullmatch(value):
        return value
    shown = re.sub(r"(?<=://)[^/\s]*(?=@)|(?<=[?&]password=)[^&\s]*", MASK, value)
    if re.search(r"(_key|pass|password|secret|token)$|\.headers\.", setting):
        shown = MASK
    elif setting.startswith("notifications.") and setting.endswith(("url", "urls")):
        # In any other scheme, what looks like a host may be a token.
        start = re.match(r"(?i)https?://[^/?#\\]*/?|\w+://|", shown)
        shown = f"{start[0] if start else ''}{MASK}"
    return " ".join(
        [shown, *(v[0] for v in VARIABLE_REFERENCE.finditer(value) if v[0] not in shown)]
    )
