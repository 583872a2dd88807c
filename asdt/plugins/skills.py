"""Finds and loads skills in the Agent Skills format.

A skill goes into a brief only where it is declared, and never just because it was found.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from asdt.config.loading import expand_variables
from asdt.config.trust import Trust, user_folder
from asdt.config.yaml_files import find_file, read_markdown, stays_within, text_fields
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import Skill, SpecialistDescriptor

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

    from asdt.contracts.settings import Settings, SkillSettings

ASSISTANT_SKILL_FOLDERS = (".agents/skills", ".claude/skills")
INSTALLED_MARK = "installed-by-asdt"  # marks a skill that `asdt skills install` wrote
PROJECT_SKILL_FOLDERS = (".asdt/skills", ".ai/skills", *ASSISTANT_SKILL_FOLDERS)


@frozen
class _SkillFolder:
    """A folder that has one subfolder for each skill."""

    source: str
    folder: Traversable
    boundary: Traversable | None = None  # a link that leaves this folder needs trust


class SkillLibrary:
    """Looks skills up by name.

    The specialist's own skills come first, then those discovered in the project's and the user's
    folders, and then those that plugins share. `tree` is always a specialist's folder.
    """

    def __init__(
        self,
        root: Path,
        settings: Settings,
        shared: Sequence[Traversable],
        trust: Trust,
    ) -> None:
        self.problems: list[str] = []
        self.links: list[str] = []  # the targets of symbolic links that need trust
        self._root = root
        self._trust = trust
        self._shared = [_SkillFolder("shared", folder) for folder in shared]
        self._discovered = self._discover(settings.skills) if settings.skills.enabled else []
        self._configured = settings.specialists
        self._loaded: dict[str, dict[str, Skill | ConfigError]] = {}

    def get(self, name: str, tree: Traversable) -> Skill:
        """Return a skill, or raise `ConfigError` if it is unknown or broken."""
        return self._find(name, [_specialist_folder(tree), *self._discovered, *self._shared])

    def has(self, name: str, tree: Traversable) -> bool:
        """Return whether a skill exists. A broken one counts, so that `get` can report it."""
        locations = (_specialist_folder(tree), *self._discovered, *self._shared)
        return any(name.lower() in self._load(location) for location in locations)

    def check(self, name: str, tree: Traversable) -> None:
        """Raise as `get` does, but search the user's folders last, since they may be large."""
        self._find(name, [_specialist_folder(tree), *self._shared, *self._discovered])

    def configured_for(self, specialist: SpecialistDescriptor) -> list[str]:
        """Return the names of the skills that the configuration adds to a specialist.

        If `skills.enabled` is false, only the specialist's own and shared skills are kept.
        """
        settings = self._configured.get(specialist.id)
        names = list(settings.skills) if settings else []
        if self._discovered or not names:
            return names
        enabled = {
            name
            for location in (_specialist_folder(specialist.tree), *self._shared)
            for name in self._load(location)
        }
        return [name for name in names if name.lower() in enabled]

    def list_all(self, trees: Sequence[tuple[str, Traversable]]) -> Iterator[Skill]:
        """Yield every skill that loads, and add the errors of the others to `problems`."""
        own = [_specialist_folder(tree, owner) for owner, tree in trees]
        for location in (*own, *self._discovered, *self._shared):
            for skill in dict.fromkeys(self._load(location).values()):
                if isinstance(skill, Skill):
                    yield skill
                elif str(skill) not in self.problems:
                    self.problems.append(str(skill))

    def _discover(self, settings: SkillSettings) -> list[_SkillFolder]:
        root = self._root
        locations = [
            _SkillFolder("project", root / folder, root) for folder in PROJECT_SKILL_FOLDERS
        ]
        locations.append(_SkillFolder("user", user_folder() / "skills"))
        locations += [
            _SkillFolder("user", Path.home() / folder) for folder in ASSISTANT_SKILL_FOLDERS
        ]
        for directory in settings.directories:
            expanded = expand_variables(directory, "skills.directories")
            folder = root / os.path.expanduser(expanded)  # noqa: PTH111 (never raises)
            if not folder.is_dir():
                self.problems.append(f"skills.directories: {folder} is not a folder; correct it")
            locations.append(
                _SkillFolder("configured", folder, root if stays_within(folder, root) else None)
            )
        return locations

    def _find(self, name: str, locations: Sequence[_SkillFolder]) -> Skill:
        for location in locations:
            skill = self._load(location).get(name.lower())
            if isinstance(skill, ConfigError):
                raise skill
            if skill:
                return skill
        known = {other for location in locations for other in self._load(location)}
        disabled_note = "" if self._discovered else " (skills.enabled is false)"
        raise ConfigError(f"unknown skill '{name}'{disabled_note}; {suggest(name, known)}")

    def _load(self, location: _SkillFolder) -> dict[str, Skill | ConfigError]:
        """Return a folder's skills by name, with an error in place of each broken one."""
        if str(location.folder) in self._loaded:
            return self._loaded[str(location.folder)]
        skills: dict[str, Skill | ConfigError] = {}
        folders = location.folder.iterdir() if location.folder.is_dir() else ()
        for folder in sorted(folders, key=lambda entry: entry.name):
            if file := find_file(folder, "SKILL.md"):
                try:
                    if skill := self._read(location, folder.name, file):
                        skills[folder.name.lower()] = skill
                        skills.setdefault(skill.name, skill)
                except ConfigError as error:
                    skills[folder.name.lower()] = error
        self._loaded[str(location.folder)] = skills
        return skills

    def _read(self, location: _SkillFolder, folder_name: str, file: Traversable) -> Skill | None:
        """Read a SKILL.md. Return None for a skill that only tells an assistant how to use asdt."""
        if location.boundary and isinstance(file, Path):
            target = os.path.realpath(file)
            # Even a link that stays in the repository could point at a file such as .env.
            if not (stays_within(file, location.boundary) and target.lower().endswith(".md")):
                self.links.append(target)
                if not self._trust.allows({"link": target}):
                    raise ConfigError(
                        f"{file}: a link to {target}; copy the skill in, or run `asdt trust`"
                    )
        header, body = read_markdown(file)
        if INSTALLED_MARK in header.get("metadata", ()):
            return None
        fields = text_fields(header)
        return Skill(
            name=fields.get("name", folder_name).strip().lower(),
            description=" ".join(fields.get("description", "").split()),
            body=body,
            source=location.source,
            path=str(file),
        )


def _specialist_folder(tree: Traversable, owner: str = "") -> _SkillFolder:
    return _SkillFolder(owner or "specialist", tree / "skills", tree)
