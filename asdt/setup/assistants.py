"""The Agent Skills that teach an assistant to drive asdt."""

import json
import os
import re
import shutil
import sys
import sysconfig
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import Template
from typing import Any, Literal

import yaml
from attrs import frozen
from importlib_resources import files

from asdt.config.yaml_files import read_text
from asdt.contracts.errors import AsdtError, ConfigError, UsageError, suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.contracts.text import digest
from asdt.files.edits import FileEdit, apply_edit
from asdt.plugins.skills import ASSISTANT_SKILL_FOLDERS, INSTALLED_MARK
from asdt.setup.jsonc import JsoncDocument, Member, is_blank

# MERGED: Writes and removes an assistant's files in the project, and says what became of each.


Outcome = Literal["created", "updated", "unchanged", "kept", "removed", "refused"]


@frozen
class FileResult:
    path: str
    outcome: Outcome
    reason: str = ""


class UserOwnedFile(Exception):
    """The user wrote or edited it. The message says so."""


def place(root: Path, path: str, revise: Callable[[str | None], str | None]) -> FileResult:
    """Replace a file's text with what `revise` makes of it. None stands for no file."""
    try:
        file = _real(root, path)
        before = _text(file)
        after = revise(before)
        if after == before:
            return FileResult(path, "unchanged")
        old, new = (None if text is None else text.encode() for text in (before, after))
        apply_edit(file.parent, FileEdit(file.name, old, new))
    except UserOwnedFile as reason:
        return FileResult(path, "kept", str(reason))
    except AsdtError as error:
        return FileResult(path, "refused", str(error))
    if after is None:
        prune(root, Path(path).parent)
    return FileResult(
        path, "removed" if after is None else "created" if before is None else "updated"
    )


def prune(root: Path, folder: Path) -> None:
    """Remove it if it is empty, and is neither the root nor behind a link."""
    if folder.parts and os.path.realpath(root / folder) == str(root.resolve() / folder):
        with suppress(OSError):
            (root / folder).rmdir()


def _real(root: Path, path: str) -> Path:
    top, file = Path(os.path.realpath(root)), Path(os.path.realpath(root / path))
    if not file.is_relative_to(top):
        link = next(p for p in (Path(path), *Path(path).parents) if (root / p).is_symlink())
        raise UsageError(f"{link} is a link that leaves the project; replace it, or do without")
    # A cloned repository's link could name git's configuration, or any other file.
    if ".git" in map(str.lower, file.relative_to(top).parts) or (root / path).is_symlink():
        raise UserOwnedFile("it is a link")
    return file


def _text(file: Path) -> str | None:
    """With its own line ends and BOM."""
    if not os.path.lexists(file):
        return None
    if not file.is_file():
        raise UsageError(f"{file} is not a file; move it aside")
    read_text(file)  # refuses what is too large, unreadable or not UTF-8
    return file.read_bytes().decode()


# MERGED: The Agent Skills that teach an assistant to drive asdt.
# MERGED: Each holds a checksum of itself, so any clone can tell one that was edited from one that was not.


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


# MERGED: Where each assistant keeps a project's MCP servers, and asdt's entry there.


_NAME = "asdt"


@frozen
class Client:
    title: str
    path: str
    section: str
    arguments: tuple[str, ...]

    def entry(self, program: str) -> dict[str, Any]:
        return {"type": "stdio", "command": program, "args": list(self.arguments)}

    def settings(self, program: str) -> dict[str, Any]:
        return {self.section: {_NAME: self.entry(program)}}

    def with_entry(self, text: str | None) -> str:
        if text is None or is_blank(text):
            start = text + "\n" * (not text.endswith("\n")) if text else ""
            return start + self._whole_file(launcher())
        document, section, entry = self._read(text)
        if not section:
            return document.adding(document.top, self.section, {_NAME: self.entry(launcher())})
        if not entry:
            return document.adding(section, _NAME, self.entry(launcher()))
        self._require_ours(document, entry)
        return text

    def without_entry(self, text: str | None) -> str | None:
        if text in (None, self._whole_file(_NAME), self._whole_file(_own_program())):
            return None
        assert text is not None
        if f'"{_NAME}"' not in text or is_blank(text):
            return text
        document, _, entry = self._read(text)
        if not entry:
            return text
        self._require_ours(document, entry)
        return document.removing(entry)

    def _whole_file(self, program: str) -> str:
        return json.dumps(self.settings(program), indent=2) + "\n"

    def _read(self, text: str) -> tuple[JsoncDocument, Member | None, Member | None]:
        document = JsoncDocument(text, self.path)
        section = document.member(document.top, self.section)
        if section and not isinstance(section.value, dict):
            line = text.count("\n", 0, section.start) + 1
            raise ConfigError(
                f'{self.path}:{line}: "{self.section}" is not an object; make it {{}}'
            )
        return document, section, section and document.member(section, _NAME)

    def _require_ours(self, document: JsoncDocument, entry: Member) -> None:
        written = (self.entry(_NAME), self.entry(_own_program()))
        if entry.value not in written or document.has_comments(entry):
            raise UserOwnedFile("it has an asdt entry of your own")


CLIENTS = {
    "claude": Client("Claude Code", ".mcp.json", "mcpServers", ("mcp",)),
    # Cursor does not promise to start a server in the project.
    "cursor": Client(
        "Cursor", ".cursor/mcp.json", "mcpServers", ("-C", "${workspaceFolder}", "mcp")
    ),
    "vscode": Client("VS Code", ".vscode/mcp.json", "servers", ("mcp",)),
}


def clients_named(names: Iterable[str]) -> list[Client]:
    chosen = [name.lower() for name in names]
    for name in chosen:
        if name not in (known := [*CLIENTS, "all"]):
            raise UsageError(f"unknown assistant '{name}'; {suggest(name, known)}")
    return [client for name, client in CLIENTS.items() if {name, "all"} & set(chosen)]


def add_server(root: Path, clients: Iterable[Client]) -> list[FileResult]:
    return [place(root, client.path, client.with_entry) for client in clients]


def remove_server(root: Path) -> list[FileResult]:
    present = (client for client in CLIENTS.values() if (root / client.path).exists())
    placed = (place(root, client.path, client.without_entry) for client in present)
    return [each for each in placed if each.outcome != "unchanged"]


def launcher() -> str:
    """The bare name, unless only an activated environment has it: an editor activates none."""
    found = shutil.which(_NAME)
    is_in_environment = sys.prefix != sys.base_prefix and found == _own_program()
    return _NAME if found and not is_in_environment else _own_program()


def _own_program() -> str:
    program = Path(sysconfig.get_path("scripts"), _NAME)
    return str(program) if os.access(program, os.X_OK) else _NAME
