"""Puts files back to earlier states. Whatever is in the way is moved aside, and never deleted."""

import os
import shutil
import stat
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from asdt.contracts.errors import StoreError
from asdt.workspace.history import BlobStore
from asdt.workspace.snapshots import split_state
from asdt.workspace.tree import Tree


class BackupFolder:
    """A new folder, where a person can find each file that was rejected or undone."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    @cached_property
    def folder(self) -> Path:
        shelf = self._tree.checkout.state_folder / "set-aside"
        shelf.mkdir(exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=shelf))

    @property
    def is_used(self) -> bool:
        return "folder" in vars(self)

    def move(self, file: Path) -> None:
        shutil.move(file, self._place(file))

    def save(self, path: str, data: bytes) -> None:
        self._place(self._tree.root / path).write_bytes(data)

    def _place(self, file: Path) -> Path:
        root = self._tree.root
        name = file.relative_to(root) if file.is_relative_to(root) else Path(*file.parts[-3:])
        # Git must never take this folder for a repository.
        place = self.folder.joinpath(*("dot-git" if p == ".git" else p for p in name.parts))
        while os.path.lexists(place):
            place = place.with_name(f"{place.name}~")
        place.parent.mkdir(parents=True, exist_ok=True)
        return place


def restore_files(
    tree: Tree,
    states: Mapping[str, str | None],
    aside: BackupFolder,
    folders: Collection[str] = (),
) -> list[str]:
    """Give each path its state, or (None) remove it. Returns those whose content was not kept.

    A folder that this leaves empty is removed too, unless it is one of `folders`.
    """
    blobs, lost = BlobStore(tree), []
    try:
        # Removals go first: a new link may stand where a folder was.
        for path, state in sorted(states.items(), key=lambda item: item[1] is not None):
            mode, id = split_state(state)
            data = blobs.fetch(id) if id else None
            if id and data is None:
                lost.append(path)
                continue
            _clear(tree.root, path, aside)
            if data is None:
                _prune(tree.root, path, folders)
            else:
                _write(tree.root / path, data, mode)
    except OSError as error:
        raise StoreError(
            f"cannot put back {error.filename} ({error.strerror}); mend that, then run it again"
        ) from None
    return lost


def _clear(root: Path, path: str, aside: BackupFolder) -> None:
    # Nothing may be written through a link that has taken a folder's place.
    for parent in () if path.startswith("/") else reversed(Path(path).parents[:-1]):
        if (root / parent).is_symlink() or (root / parent).is_file():
            aside.move(root / parent)
    if os.path.lexists(root / path):
        aside.move(root / path)


def _prune(root: Path, path: str, folders: Collection[str]) -> None:
    for parent in () if path.startswith("/") else Path(path).parents[:-1]:
        if f"{parent}/" not in folders:
            with suppress(OSError):
                (root / parent).rmdir()


def _write(file: Path, data: bytes, mode: int) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if stat.S_ISLNK(mode):
        file.symlink_to(os.fsdecode(data))
    else:
        file.touch(0o600)  # it may be a secret
        file.write_bytes(data)
        file.chmod(stat.S_IMODE(mode))
