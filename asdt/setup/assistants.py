"""Installs and removes what a coding assistant needs to drive asdt: skills and MCP settings.

A file or entry that the user wrote or edited is never changed. Each installed skill holds a
checksum of its own text, so any clone can tell whether the skill was edited.
"""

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

_PROGRAM = "asdt"
_SERVER_NAME = "asdt"
_ADVISOR_SKILL = "asdt-advisor"
_ADVISOR_DESCRIPTION = (
    "Says which of asdt's specialists should take a request, and runs a route, a scoped task or a "
    "whole delivery. Use when the user asks for asdt, for its team, or what it decided earlier."
)
_MAX_NAME_CHARS = 64
_MAX_DESCRIPTION_CHARS = 800
_CHECKSUM_LINE = re.compile(rf"^  {INSTALLED_MARK}: sum-(\w+)\n", re.MULTILINE)


@frozen
class FileResult:
    """What happened to one file. It is "kept" if it is the user's, and "refused" on an error."""

    path: str
    outcome: Literal["created", "updated", "unchanged", "kept", "removed", "refused"]
    reason: str = ""


class _UserOwnedFile(Exception):
    """Raised to leave a file as the user has it. The message is the reason."""


@frozen
class McpClient:
    """An assistant, and the file in which it keeps a project's MCP servers."""

    title: str
    path: str
    servers_key: str
    arguments: tuple[str, ...]  # for the asdt program

    def settings(self, program: str) -> dict[str, Any]:
        """Return the content of a settings file that holds only asdt's server."""
        return {self.servers_key: {_SERVER_NAME: self._entry(program)}}

    def add_entry(self, text: str | None) -> str:
        """Return the settings file's text with asdt's entry in it. None means no file."""
        program = server_program()
        if text is None or is_blank(text):
            comments = text + "\n" * (not text.endswith("\n")) if text else ""
            return comments + self._new_file_text(program)
        document, servers, entry = self._parse(text)
        if not servers:
            only_asdt = {_SERVER_NAME: self._entry(program)}
            return document.with_member(document.root, self.servers_key, only_asdt)
        if not entry:
            return document.with_member(servers, _SERVER_NAME, self._entry(program))
        self._require_unedited(document, entry)
        return text

    def remove_entry(self, text: str | None) -> str | None:
        """Return the text without asdt's entry, or None if asdt wrote the whole file."""
        if text is None or text in map(self._new_file_text, (_PROGRAM, _installed_program())):
            return None
        if f'"{_SERVER_NAME}"' not in text or is_blank(text):
            return text
        document, _, entry = self._parse(text)
        if not entry:
            return text
        self._require_unedited(document, entry)
        return document.without_member(entry)

    def _entry(self, program: str) -> dict[str, Any]:
        return {"type": "stdio", "command": program, "args": list(self.arguments)}

    def _new_file_text(self, program: str) -> str:
        return json.dumps(self.settings(program), indent=2) + "\n"

    def _parse(self, text: str) -> tuple[JsoncDocument, Member | None, Member | None]:
        """Return the document, its object of servers, and asdt's entry in that object."""
        document = JsoncDocument(text, self.path)
        servers = document.find_member(document.root, self.servers_key)
        if servers and not isinstance(servers.value, dict):
            line = text.count("\n", 0, servers.start) + 1
            raise ConfigError(
                f'{self.path}:{line}: "{self.servers_key}" is not an object; make it {{}}'
            )
        return document, servers, servers and document.find_member(servers, _SERVER_NAME)

    def _require_unedited(self, document: JsoncDocument, entry: Member) -> None:
        written_by_asdt = (self._entry(_PROGRAM), self._entry(_installed_program()))
        if entry.value not in written_by_asdt or document.has_comments(entry):
            raise _UserOwnedFile("it has an asdt entry of your own")


MCP_CLIENTS = {
    "claude": McpClient("Claude Code", ".mcp.json", "mcpServers", ("mcp",)),
    # Cursor does not promise to start a server in the project's folder.
    "cursor": McpClient(
        "Cursor", ".cursor/mcp.json", "mcpServers", ("-C", "${workspaceFolder}", "mcp")
    ),
    "vscode": McpClient("VS Code", ".vscode/mcp.json", "servers", ("mcp",)),
}


def install_skills(root: Path, specialists: Iterable[SpecialistDescriptor]) -> list[FileResult]:
    """Write a skill for the advisor and each specialist, and remove those of former specialists."""
    advisor_body = _read_template("advisor")
    skills = {_ADVISOR_SKILL: _skill_text(_ADVISOR_SKILL, _ADVISOR_DESCRIPTION, advisor_body)}
    for specialist in specialists:
        name = _skill_name(specialist.id)
        skills[name] = _skill_text(name, _skill_description(specialist), _skill_body(specialist))
    texts = {
        f"{folder}/{name}/SKILL.md": text
        for folder in ASSISTANT_SKILL_FOLDERS
        for name, text in skills.items()
    }
    results = [
        _update_file(root, path, partial(_replace_skill, text)) for path, text in texts.items()
    ]
    obsolete = (path for path in installed_skill_paths(root) if path not in texts)
    return results + _remove_skills(root, obsolete)


def uninstall_skills(root: Path) -> list[FileResult]:
    results = _remove_skills(root, installed_skill_paths(root))
    folders = [path for name in ASSISTANT_SKILL_FOLDERS for path in (Path(name), Path(name).parent)]
    if results and not any((root / folder).is_symlink() for folder in folders):
        for folder in folders:
            _remove_if_empty(root, folder)
    return results


def installed_skill_paths(root: Path) -> Iterator[str]:
    """Yield the path, from `root`, of each skill that is named as asdt names its own."""
    for folder in ASSISTANT_SKILL_FOLDERS:
        for file in sorted((root / folder).glob("asdt-*/SKILL.md")):
            yield str(file.relative_to(root))


def select_clients(names: Iterable[str]) -> list[McpClient]:
    """Return the named clients. The name "all" selects every client."""
    chosen, known = [name.lower() for name in names], [*MCP_CLIENTS, "all"]
    for name in chosen:
        if name not in known:
            raise UsageError(f"unknown assistant '{name}'; {suggest(name, known)}")
    return [client for name, client in MCP_CLIENTS.items() if name in chosen or "all" in chosen]


def add_mcp_server(root: Path, clients: Iterable[McpClient]) -> list[FileResult]:
    return [_update_file(root, client.path, client.add_entry) for client in clients]


def remove_mcp_server(root: Path) -> list[FileResult]:
    clients = (client for client in MCP_CLIENTS.values() if (root / client.path).exists())
    results = (_update_file(root, client.path, client.remove_entry) for client in clients)
    return [result for result in results if result.outcome != "unchanged"]


def server_program() -> str:
    """Return the command that an assistant should run: "asdt", or else the program's full path.

    The path is needed when asdt is not on the PATH, or is there only because a virtual environment
    is active, since an editor does not activate one.
    """
    on_path = shutil.which(_PROGRAM)
    is_in_venv = sys.prefix != sys.base_prefix and on_path == _installed_program()
    return _PROGRAM if on_path and not is_in_venv else _installed_program()


def _installed_program() -> str:
    """Return the path of this Python environment's asdt script, or "asdt" if it has none."""
    program = Path(sysconfig.get_path("scripts"), _PROGRAM)
    return str(program) if os.access(program, os.X_OK) else _PROGRAM


def _remove_skills(root: Path, paths: Iterable[str]) -> list[FileResult]:
    def remove_ours(old: str | None) -> str | None:
        is_ours = old and _CHECKSUM_LINE.search(old.replace("\r\n", "\n"))
        return _replace_skill(None, old) if is_ours else old

    results = (_update_file(root, path, remove_ours) for path in paths)
    return [result for result in results if result.outcome != "unchanged"]


def _replace_skill(new: str | None, old: str | None) -> str | None:
    """Return the text that the skill's file should have, or raise if the old text is the user's."""
    if old is None:
        return new
    text = old.removeprefix("\ufeff").replace("\r\n", "\n")  # git or an editor may add these
    if not (checksum_line := _CHECKSUM_LINE.search(text)):
        raise _UserOwnedFile("asdt did not write it")
    if checksum_line[1] != _checksum(text.replace(checksum_line[0], "", 1)):
        raise _UserOwnedFile("it was edited")
    return old if new and checksum_line[0] in new else new


def _checksum(text: str) -> str:
    return digest(text.strip())[:12]


def _skill_text(name: str, description: str, body: str) -> str:
    fields = {"name": name, "description": description}
    header = f"---\n{yaml.safe_dump(fields, sort_keys=False, width=2_000)}metadata:\n"
    rest = f"---\n\n{body}\n{_read_template('loop')}"
    return f"{header}  {INSTALLED_MARK}: sum-{_checksum(header + rest)}\n{rest}"


def _skill_name(specialist_id: str) -> str:
    """Return "asdt-ID", or a variant with a hash if that name would be invalid or taken."""
    name = "-".join(["asdt", *re.findall("[a-z0-9]+", specialist_id)])
    if name == f"asdt-{specialist_id}" and name != _ADVISOR_SKILL and len(name) <= _MAX_NAME_CHARS:
        return name
    return f"{name[: _MAX_NAME_CHARS - 7].rstrip('-')}-{digest(specialist_id)[:6]}"


def _skill_description(specialist: SpecialistDescriptor) -> str:
    # The Agent Skills reference validator takes any three dashes as the end of the header.
    text = re.sub("-{3,}", "-", f"{specialist.name}: {specialist.description}")
    text = "".join(char if char.isprintable() else " " for char in text)
    text = textwrap.shorten(text, _MAX_DESCRIPTION_CHARS).rstrip(".:")
    return f"{text}. Use when the user asks asdt, or this specialist, for such work."


def _skill_body(specialist: SpecialistDescriptor) -> str:
    modes = [mode for mode in specialist.workflow.modes if re.fullmatch(r"[\w-]+", mode)]
    names = ", ".join(f"`{mode}`" for mode in modes if mode != "default")
    hint = f"\nFor only part of its work, give a `mode` (`--mode`): {names}." if names else ""
    return Template(_read_template("specialist")).substitute(id=specialist.id, modes=hint)


def _read_template(name: str) -> str:
    return str((files(__package__) / "templates" / "assistant" / f"{name}.md").read_text("utf-8"))


def _update_file(root: Path, path: str, revise: Callable[[str | None], str | None]) -> FileResult:
    """Replace a file's text with `revise(text)`. On either side, None means no file."""
    try:
        file = _resolve_inside_project(root, path)
        before = _read_exact_text(file)
        after = revise(before)
        if after == before:
            return FileResult(path, "unchanged")
        old, new = (None if text is None else text.encode() for text in (before, after))
        apply_edit(file.parent, FileEdit(file.name, old, new))
    except _UserOwnedFile as reason:
        return FileResult(path, "kept", str(reason))
    except AsdtError as error:
        return FileResult(path, "refused", str(error))
    if after is None:
        _remove_if_empty(root, Path(path).parent)
        return FileResult(path, "removed")
    return FileResult(path, "created" if before is None else "updated")


def _remove_if_empty(root: Path, folder: Path) -> None:
    """Remove an empty folder, unless it is the root or is reached through a link."""
    if folder.parts and os.path.realpath(root / folder) == str(root.resolve() / folder):
        with suppress(OSError):
            (root / folder).rmdir()


def _resolve_inside_project(root: Path, path: str) -> Path:
    real_root, file = Path(os.path.realpath(root)), Path(os.path.realpath(root / path))
    if not file.is_relative_to(real_root):
        link = next(p for p in (Path(path), *Path(path).parents) if (root / p).is_symlink())
        raise UsageError(f"{link} is a link that leaves the project; replace it, or do without")
    # A link in a cloned repository could point to git's configuration, or to any other file.
    if ".git" in map(str.lower, file.relative_to(real_root).parts) or (root / path).is_symlink():
        raise _UserOwnedFile("it is a link")
    return file


def _read_exact_text(file: Path) -> str | None:
    """Return the file's text with its line ends and BOM, or None if there is no file."""
    if not os.path.lexists(file):
        return None
    if not file.is_file():
        raise UsageError(f"{file} is not a file; move it aside")
    read_text(file)  # raises if the file is too large, unreadable or not UTF-8
    return file.read_bytes().decode()
