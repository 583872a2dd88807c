"""Writes and removes an assistant's files in the project, and says what became of each."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from attrs import frozen

from asdt.contracts.errors import AsdtError, UsageError
from asdt.registry.documents import read_text
from asdt.workspace.edits import FileEdit, apply_edit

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
