"""Finds Agent Skills folders. Finding a skill never puts it in a brief; declaring it does."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from asdt.config.loading import expand_variables
from asdt.config.trust import Trust, user_folder
from asdt.config.yaml_files import YamlText, find_file, read_markdown, stays_within
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import Skill, SpecialistDescriptor

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

    from asdt.contracts.settings import Settings, SkillSettings

ASSISTANT_SKILL_FOLDERS = (".agents/skills", ".claude/skills")
INSTALLED_MARK = "installed-by-asdt"  # in the metadata of a skill that drives asdt from outside
_PROJECT_FOLDERS = (".asdt/skills", ".ai/skills", *ASSISTANT_SKILL_FOLDERS)


@frozen
class _Shelf:
    source: str
    folder: Traversable
    boundary: Traversable | None = None  # links may not lead out of it


class SkillLibrary:
    """A name resolves to the specialist's own skill, then a discovered one, then a shared one."""

    def __init__(
        self,
        root: Path,
        settings: Settings,
        shared: Sequence[Traversable],
        trust: Trust,
    ) -> None:
        self.problems: list[str] = []
        self.links: list[str] = []  # the targets of those that need trust
        self._root = root
        self._trust = trust
        self._shared = [_Shelf("shared", folder) for folder in shared]
        self._discovered = self._discover(settings.skills) if settings.skills.enabled else []
        self._configured = settings.specialists
        self._loaded: dict[str, dict[str, Skill | ConfigError]] = {}

    def get(self, name: str, tree: Traversable) -> Skill:
        return self._find(name, [_own(tree), *self._discovered, *self._shared])

    def has(self, name: str, tree: Traversable) -> bool:
        """True for a skill that is there but broken too, so that `get` can say what is wrong."""
        shelves = (_own(tree), *self._discovered, *self._shared)
        return any(name.lower() in self._load(shelf) for shelf in shelves)

    def check(self, name: str, tree: Traversable) -> None:
        """Raise unless the name resolves, reading the user's many skills only if need be."""
        self._find(name, [_own(tree), *self._shared, *self._discovered])

    def configured_for(self, specialist: SpecialistDescriptor) -> list[str]:
        """The skills that the configuration adds to a specialist, less any that it turns off."""
        settings = self._configured.get(specialist.id)
        names = list(settings.skills) if settings else []
        if self._discovered or not names:
            return names
        on = {
            name for shelf in (_own(specialist.tree), *self._shared) for name in self._load(shelf)
        }
        return [name for name in names if name.lower() in on]

    def list_all(self, trees: Sequence[tuple[str, Traversable]]) -> Iterator[Skill]:
        """Every skill that loads. The others are added to `problems`."""
        own = [_own(tree, owner) for owner, tree in trees]
        for shelf in (*own, *self._discovered, *self._shared):
            for skill in dict.fromkeys(self._load(shelf).values()):
                if isinstance(skill, Skill):
                    yield skill
                elif str(skill) not in self.problems:
                    self.problems.append(str(skill))

    def _discover(self, settings: SkillSettings) -> list[_Shelf]:
        root = self._root
        shelves = [_Shelf("project", root / folder, root) for folder in _PROJECT_FOLDERS]
        shelves.append(_Shelf("user", user_folder() / "skills"))
        shelves += [_Shelf("user", Path.home() / folder) for folder in ASSISTANT_SKILL_FOLDERS]
        for written in settings.directories:
            folder = root / os.path.expanduser(expand_variables(written, "skills.directories"))  # noqa: PTH111 (never raises)
            if not folder.is_dir():
                self.problems.append(f"skills.directories: {folder} is not a folder; correct it")
            shelves.append(
                _Shelf("configured", folder, root if stays_within(folder, root) else None)
            )
        return shelves

    def _find(self, name: str, shelves: Sequence[_Shelf]) -> Skill:
        for shelf in shelves:
            found = self._load(shelf).get(name.lower())
            if isinstance(found, ConfigError):
                raise found
            if found:
                return found
        known = {known for shelf in shelves for known in self._load(shelf)}
        off = "" if self._discovered else " (skills.enabled is false)"
        raise ConfigError(f"unknown skill '{name}'{off}; {suggest(name, known)}")

    def _load(self, shelf: _Shelf) -> dict[str, Skill | ConfigError]:
        if str(shelf.folder) in self._loaded:
            return self._loaded[str(shelf.folder)]
        skills: dict[str, Skill | ConfigError] = {}
        folders = shelf.folder.iterdir() if shelf.folder.is_dir() else ()
        for folder in sorted(folders, key=lambda entry: entry.name):
            if file := find_file(folder, "SKILL.md"):
                try:
                    if skill := self._read(shelf, folder.name, file):
                        skills[folder.name.lower()] = skill
                        skills.setdefault(skill.name, skill)
                except ConfigError as error:
                    skills[folder.name.lower()] = error
        self._loaded[str(shelf.folder)] = skills
        return skills

    def _read(self, shelf: _Shelf, folder_name: str, file: Traversable) -> Skill | None:
        if shelf.boundary and isinstance(file, Path):
            target = os.path.realpath(file)
            # Inside the repository too, a link could name a file such as .env.
            if not (stays_within(file, shelf.boundary) and target.lower().endswith(".md")):
                self.links.append(target)
                if not self._trust.allows({"link": target}):
                    raise ConfigError(
                        f"{file}: a link to {target}; copy the skill in, or run `asdt trust`"
                    )
        header, body = read_markdown(file)
        if INSTALLED_MARK in header.get("metadata", ()):
            return None
        fields = {
            key.lower(): str(text) for key, text in header.items() if isinstance(text, YamlText)
        }
        return Skill(
            name=fields.get("name", folder_name).strip().lower(),
            description=" ".join(fields.get("description", "").split()),
            body=body,
            source=shelf.source,
            path=str(file),
        )


def _own(tree: Traversable, owner: str = "") -> _Shelf:
    return _Shelf(owner or "specialist", tree / "skills", tree)
