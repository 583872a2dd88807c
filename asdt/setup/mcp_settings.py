"""Where each assistant keeps a project's MCP servers, and asdt's entry there."""

import json
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ConfigError, UsageError, suggest
from asdt.setup.commented_json import JsoncDocument, Member, is_blank
from asdt.setup.placing import FileResult, UserOwnedFile, place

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
