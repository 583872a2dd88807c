"""Collects specialists from plugins and from the project, and loads their workflows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from asdt.config.trust import Trust
from asdt.config.yaml_files import find_file, read_markdown, stays_within, text_fields
from asdt.contracts.errors import AsdtError, ConfigError, UsageError, suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.plugins.manager import PASSED_IN, Plugins
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.workflows import NAME_PATTERN, WorkflowLoader

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable


class UnknownSpecialist(UsageError, KeyError):
    __str__ = Exception.__str__  # KeyError would put the message in quotes


class BrokenSpecialist(ConfigError, KeyError):
    __str__ = Exception.__str__


class Specialists(Mapping[str, SpecialistDescriptor]):
    """The specialists that loaded, by id. Those that did not are described in `problems`.

    Where several have one id, a plugin passed to `Team` wins, then the project's own folder if that
    is trusted, then an installed plugin, and then the bundled one.
    """

    def __init__(self, root: Path, plugins: Plugins, skills: SkillLibrary, trust: Trust) -> None:
        self.problems: list[str] = []
        self.replacements: list[str] = []  # installed ids that the project wants to replace
        self.trees: dict[str, list[Traversable]] = {}  # by id; each replaces the one before it
        self._plugins = plugins
        self._broken: dict[str, str] = {}
        self._loaded: dict[str, SpecialistDescriptor] = {}
        self._probes = plugins.offered("probes")
        self._own_probes: dict[str, Mapping[str, Any]] = {}
        by_id: dict[str, SpecialistDescriptor] = {}
        for plugin in plugins.loaded[::-1]:
            for offered in plugin.specialists:
                by_id[offered.id] = evolve(offered, source=plugin.source, version=plugin.version)
                self._own_probes[offered.id] = plugin.probes
                if hasattr(offered.tree, "iterdir"):
                    self.trees.setdefault(str(offered.id), []).append(offered.tree)
        self._add_project_specialists(root, by_id, trust)
        for id, specialist in sorted(by_id.items(), key=lambda item: str(item[0])):
            try:
                _check_descriptor(specialist)
                workflow = WorkflowLoader(specialist, skills, self._probes).load()
                self._loaded[id] = evolve(specialist, workflow=workflow)
            except (AsdtError, OSError) as error:
                self._set_broken(id, error)

    def __getitem__(self, id: str) -> SpecialistDescriptor:
        name = str(id).strip().lower()
        if name in self._broken:
            raise BrokenSpecialist(self._broken[name])
        if name not in self._loaded:
            raise UnknownSpecialist(f"unknown specialist '{id}'; {suggest(name, self._loaded)}")
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaded)

    def __len__(self) -> int:
        return len(self._loaded)

    @property
    def load_failures(self) -> list[str]:
        """Why each broken plugin or specialist is missing from the team."""
        return [*self._plugins.problems, *self._broken.values()]

    def probe(self, specialist: str, name: str) -> Any:
        """Return a probe, preferring the specialist's own plugin if several use the name."""
        return self._own_probes.get(specialist, {}).get(name) or self._probes[name]

    def _add_project_specialists(
        self, root: Path, by_id: dict[str, SpecialistDescriptor], trust: Trust
    ) -> None:
        for folder in sorted((root / ".asdt/specialists").glob("[!._]*/")):
            id = folder.name.lower()
            if id in by_id and by_id[id].source == PASSED_IN:
                continue
            if id in by_id:
                self.replacements.append(id)
                if not trust.allows({"replace": id}):
                    self.problems.append(
                        f"ignored {folder}, which would replace the installed '{id}' and is not "
                        "trusted; read it, then run `asdt trust`"
                    )
                    continue
            try:
                by_id[id] = specialist_from_folder(folder)
                self.trees.setdefault(id, []).append(folder)
            except ConfigError as error:
                by_id.pop(id, None)
                self._set_broken(id, error)

    def _set_broken(self, id: str, error: Exception) -> None:
        self._broken[id] = f"specialist '{id}' did not load: {error}"
        self.problems.append(self._broken[id])


def specialist_from_folder(folder: Path) -> SpecialistDescriptor:
    """Describe a specialist that has no code, from its folder's name and its SKILL.md."""
    file = find_file(folder, "SKILL.md")
    if folder.resolve() != folder or not stays_within(file or folder, folder):
        raise ConfigError(f"{file or folder}: reached through a link; copy it into place")
    fields = text_fields(read_markdown(file)[0]) if file else {}
    return SpecialistDescriptor(
        id=folder.name.lower(),
        name=fields.get("name", folder.name),
        description=" ".join(fields.get("description", "").split()),
        tree=folder,
        source="project",
    )


def _check_descriptor(specialist: SpecialistDescriptor) -> None:
    if not isinstance(specialist.id, str) or not NAME_PATTERN.fullmatch(specialist.id):
        raise ConfigError("its id must be lowercase letters, digits and hyphens; rename it")
    if not hasattr(specialist.tree, "iterdir"):
        raise ConfigError("its tree is not a folder; pass a Path, or files(__package__)")
