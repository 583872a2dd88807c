"""Stores earlier contents of files, and shows the tree as it was before some edits."""

import os
import tempfile
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.errors import StoreError, UnreadableFile
from asdt.files.tree import Tree, content_id
from asdt.system.git import git


def write_state_file(file: Path, data: bytes) -> None:
    """Write a file in asdt's state folder atomically, readable only by its owner."""
    try:
        file.parent.mkdir(exist_ok=True)
        descriptor, temp_file = tempfile.mkstemp(dir=file.parent)
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
        Path(temp_file).replace(file)
    except OSError as error:
        raise StoreError(
            f"cannot write to {file.parent} ({error.strerror}); check its access and the disk's "
            "free space"
        ) from None


class BlobStore:
    """Stores file contents by content id, and falls back on git for committed contents."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._folder = tree.checkout.state_folder / "contents"

    def save(self, data: bytes) -> str:
        id = content_id(data)
        if not self.has(id):
            write_state_file(self._folder / id, zlib.compress(data, 1))
        return id

    def has(self, id: str) -> bool:
        return (self._folder / id).exists()

    def fetch(self, id: str) -> bytes | None:
        """Return the content with this id, or None if neither this store nor git has it."""
        with suppress(OSError, zlib.error):
            return zlib.decompress((self._folder / id).read_bytes())
        in_git = self._tree.checkout.git_top
        text = git(self._tree.root, "cat-file", "blob", id, may_fail=True) if in_git else None
        if text is None:
            return None
        self.save(data := os.fsencode(text))  # every iteration fetches this content again
        return data


class EarlierTree(Tree):
    """A read-only view of the tree in which some files have their earlier contents.

    `earlier` maps a path to its earlier content id, or to None if the file did not exist.
    """

    def __init__(self, tree: Tree, blobs: BlobStore, earlier: Mapping[str, str | None]) -> None:
        super().__init__(tree.checkout)
        self._tree = tree
        self._blobs = blobs
        self._earlier = earlier

    def paths(self) -> Sequence[str]:
        deleted = (path for path in self._earlier if self._tree.id_of(path) is None)
        all_paths = {*self._tree.paths(), *deleted}
        return sorted(path for path in all_paths if self._earlier.get(path, "kept") is not None)

    def id_of(self, path: str) -> str | None:
        return self._earlier[path] if path in self._earlier else self._tree.id_of(path)

    def manifest(self) -> dict[str, str]:
        ids = {**self._tree.manifest(), **self._earlier}
        return {path: id for path in self.paths() if (id := ids.get(path))}

    def read_bytes(self, path: str) -> bytes:
        relative = self.relative(path)
        if relative not in self._earlier:
            return self._tree.read_bytes(path)
        id = self._earlier[relative]
        data = self._blobs.fetch(id) if id else None
        if data is None:
            raise UnreadableFile(path, "missing")
        return data
