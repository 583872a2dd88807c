"""The team's specialists: which claim on each id wins, and whether its workflow loads."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from asdt.config.trust import Trust
from asdt.config.yaml_files import YamlText, find_file, read_markdown, stays_within
from asdt.contracts.errors import AsdtError, ConfigError, UsageError, suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.plugins.manager import PASSED_IN, Plugins
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.workflows import NAME_PATTERN, WorkflowLoader


class UnknownSpecialist(UsageError, KeyError):
    __str__ = Exception.__str__  # KeyError would put the message in quotes


class BrokenSpecialist(ConfigError, KeyError):
    __str__ = Exception.__str__


class Specialists(Mapping[str, SpecialistDescriptor]):
    def __init__(self, root: Path, plugins: Plugins, skills: SkillLibrary, trust: Trust) -> None:
        self.problems: list[str] = []
        self.replacements: list[str] = []  # installed ids that the project wants to replace
        self._broken: dict[str, str] = {}
        self._loaded: dict[str, SpecialistDescriptor] = {}
        self._probes = plugins.offered("probes")
        self._own_probes: dict[str, Mapping[str, Any]] = {}
        claims: dict[str, SpecialistDescriptor] = {}
        for plugin in plugins.loaded[::-1]:
            for offer in plugin.specialists:
                claims[offer.id] = evolve(offer, source=plugin.source, version=plugin.version)
                self._own_probes[offer.id] = plugin.probes
        self._add_project_claims(root, claims, trust)
        for id, claim in sorted(claims.items(), key=lambda item: str(item[0])):
            try:
                _check_identity(claim)
                workflow = WorkflowLoader(claim, skills, self._probes).load()
                self._loaded[id] = evolve(claim, workflow=workflow)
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

    def probe(self, specialist: str, name: str) -> Any:
        """A specialist gets its own plugin's probe, even if another plugin uses the same name."""
        return self._own_probes.get(specialist, {}).get(name) or self._probes[name]

    def _add_project_claims(
        self, root: Path, claims: dict[str, SpecialistDescriptor], trust: Trust
    ) -> None:
        for folder in sorted((root / ".asdt/specialists").glob("[!._]*/")):
            id = folder.name.lower()
            if id in claims and claims[id].source == PASSED_IN:
                continue
            if id in claims:
                self.replacements.append(id)
                if not trust.allows({"replace": id}):
                    self.problems.append(
                        f"ignored {folder}, which would replace the installed '{id}' and is not "
                        "trusted; read it, then run `asdt trust`"
                    )
                    continue
            try:
                claims[id] = specialist_from_folder(folder)
            except ConfigError as error:
                claims.pop(id, None)
                self._set_broken(id, error)

    def _set_broken(self, id: str, error: Exception) -> None:
        self._broken[id] = f"specialist '{id}' did not load: {error}"
        self.problems.append(self._broken[id])


def specialist_from_folder(folder: Path) -> SpecialistDescriptor:
    """A data-only specialist takes its identity from its folder and its SKILL.md."""
    file = find_file(folder, "SKILL.md")
    if folder.resolve() != folder or not stays_within(file or folder, folder):
        raise ConfigError(f"{file or folder}: reached through a link; copy it into place")
    header = read_markdown(file)[0] if file else {}
    fields = {key.lower(): str(text) for key, text in header.items() if isinstance(text, YamlText)}
    return SpecialistDescriptor(
        id=folder.name.lower(),
        name=fields.get("name", folder.name),
        description=" ".join(fields.get("description", "").split()),
        tree=folder,
        source="project",
    )


def _check_identity(specialist: SpecialistDescriptor) -> None:
    if not isinstance(specialist.id, str) or not NAME_PATTERN.fullmatch(specialist.id):
        raise ConfigError("its id must be lowercase letters, digits and hyphens; rename it")
    if not hasattr(specialist.tree, "iterdir"):
        raise ConfigError("its tree is not a folder; pass a Path, or files(__package__)")
