"""The Agent Skills that teach an assistant to drive asdt.

Each holds a checksum of itself, so any clone can tell one that was edited from one that was not.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from string import Template

import yaml
from importlib_resources import files

from asdt.contracts.hashing import digest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.registry.skills import ASSISTANT_SKILL_FOLDERS, INSTALLED_MARK
from asdt.setup.placing import FileResult, UserOwnedFile, place, prune

_ADVISOR = "asdt-advisor"
_ADVISOR_DESCRIPTION = (
    "Says which of asdt's specialists should take a request, and runs a route, a scoped task or a "
    "whole delivery. Use when the user asks for asdt, for its team, or what it decided earlier."
)
_NOT_OURS = "asdt did not write it"
_MAX_NAME = 64
_MAX_DESCRIPTION = 800
_CHECKSUM = re.compile(rf"^  {INSTALLED_MARK}: sum-(\w+)\n", re.MULTILINE)


def install_skills(root: Path, specialists: Iterable[SpecialistDescriptor]) -> list[FileResult]:
    """Also removes those of specialists who have left."""
    skills = {_ADVISOR: _skill(_ADVISOR, _ADVISOR_DESCRIPTION, _template("advisor"))}
    for specialist in specialists:
        name = _name(specialist.id)
        skills[name] = _skill(name, _description(specialist), _body(specialist))
    wanted = {
        f"{folder}/{name}/SKILL.md": text
        for folder in ASSISTANT_SKILL_FOLDERS
        for name, text in skills.items()
    }
    placed = [place(root, path, partial(_replaced, text)) for path, text in wanted.items()]
    return placed + _removed(root, (path for path in _present(root) if path not in wanted))


def uninstall_skills(root: Path) -> list[FileResult]:
    placed = _removed(root, _present(root))
    folders = [each for name in ASSISTANT_SKILL_FOLDERS for each in (Path(name), Path(name).parent)]
    if placed and not any((root / folder).is_symlink() for folder in folders):
        for folder in folders:
            prune(root, folder)
    return placed


def _removed(root: Path, paths: Iterable[str]) -> list[FileResult]:
    placed = (place(root, path, partial(_replaced, None)) for path in paths)
    return [each for each in placed if each.reason != _NOT_OURS]


def _present(root: Path) -> Iterator[str]:
    for folder in ASSISTANT_SKILL_FOLDERS:
        for file in sorted((root / folder).glob("asdt-*/SKILL.md")):
            yield str(file.relative_to(root))


def _replaced(new: str | None, old: str | None) -> str | None:
    if old is None:
        return new
    text = old.removeprefix("\ufeff").replace("\r\n", "\n")  # as git or an editor may save it
    if not (mark := _CHECKSUM.search(text)):
        raise UserOwnedFile(_NOT_OURS)
    if mark[1] != _checksum(text.replace(mark[0], "", 1)):
        raise UserOwnedFile("it was edited")
    return old if new and mark[0] in new else new


def _checksum(text: str) -> str:
    return digest(text.strip())[:12]


def _skill(name: str, description: str, body: str) -> str:
    fields = {"name": name, "description": description}
    header = f"---\n{yaml.safe_dump(fields, sort_keys=False, width=2_000)}metadata:\n"
    rest = f"---\n\n{body}\n{_template('loop')}"
    return f"{header}  {INSTALLED_MARK}: sum-{_checksum(header + rest)}\n{rest}"


def _name(id: str) -> str:
    name = "-".join(["asdt", *re.findall("[a-z0-9]+", id)])
    if name == f"asdt-{id}" and name != _ADVISOR and len(name) <= _MAX_NAME:
        return name
    return f"{name[: _MAX_NAME - 7].rstrip('-')}-{digest(id)[:6]}"


def _description(specialist: SpecialistDescriptor) -> str:
    # The reference validator ends the header at any three dashes.
    text = re.sub("-{3,}", "-", f"{specialist.name}: {specialist.description}")
    own = textwrap.shorten("".join(c if c.isprintable() else " " for c in text), _MAX_DESCRIPTION)
    return f"{own.rstrip('.:')}. Use when the user asks asdt, or this specialist, for such work."


def _body(specialist: SpecialistDescriptor) -> str:
    others = [mode for mode in specialist.workflow.modes if re.fullmatch(r"[\w-]+", mode)]
    listed = ", ".join(f"`{mode}`" for mode in others if mode != "default")
    modes = f"\nFor only part of its work, give a `mode` (`--mode`): {listed}." if listed else ""
    return Template(_template("specialist")).substitute(id=specialist.id, modes=modes)


def _template(name: str) -> str:
    return str((files(__package__) / "templates" / "assistant" / f"{name}.md").read_text("utf-8"))
