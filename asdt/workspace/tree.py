"""Reads the working tree, and never anything outside it."""

import hashlib
import os
import stat
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from asdt.contracts.errors import UnreadableFile
from asdt.contracts.hashing import digest
from asdt.workspace.checkout import Checkout
from asdt.workspace.listing import list_paths

MAX_FILE_BYTES = 2_000_000
_MAX_PATH = 1_000
_MAX_NAME = 255
# A file changed this recently could change again without its timestamps showing it.
_SETTLED_NANOSECONDS = 2_000_000_000


def content_id(data: bytes) -> str:
    """Git's id for these bytes, so that git can supply the content of unchanged files."""
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


class Tree:
    def __init__(self, checkout: Checkout) -> None:
        self.checkout = checkout
        self.root = checkout.root
        self._ids: dict[str, tuple[tuple[int, ...], str]] = {}

    def paths(self) -> Sequence[str]:
        return list_paths(self.checkout)

    def relative(self, path: str) -> str:
        """The path from the root once `..` and links are followed."""
        try:
            encoded = os.fsencode(self.root / path)
            if len(encoded) > _MAX_PATH or max(map(len, encoded.split(b"/"))) > _MAX_NAME:
                raise ValueError("no file system takes it")
            real = Path(os.path.realpath(self.root / path))
        except ValueError:
            raise UnreadableFile(path[:_MAX_NAME], "unreadable") from None
        if not real.is_relative_to(self.root):
            raise UnreadableFile(path, "outside the repository")
        return "/".join(real.relative_to(self.root).parts)

    def read_bytes(self, path: str) -> bytes:
        file = self.root / self.relative(path)
        try:
            status = file.stat()
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableFile(path, "missing")
            if status.st_size > MAX_FILE_BYTES:
                raise UnreadableFile(path, "too large")
            return file.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            raise UnreadableFile(path, "missing") from None
        except OSError:
            raise UnreadableFile(path, "unreadable") from None

    def read(self, path: str) -> str:
        data = self.read_bytes(path)
        if b"\0" in data:
            raise UnreadableFile(path, "binary")
        return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")

    def id_of(self, path: str) -> str | None:
        """Stands for a file's content, or a link's target. None if there is no such file."""
        file = self.root / path
        try:
            status = file.lstat()
            signature = (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
            if (known := self._ids.get(path)) and known[0] == signature:
                return known[1]
            if stat.S_ISLNK(status.st_mode):
                return content_id(os.fsencode(file.readlink()))
            if not stat.S_ISREG(status.st_mode):
                return None
            header = hashlib.sha1(b"blob %d\0" % status.st_size, usedforsecurity=False)
            with file.open("rb") as stream:
                id = hashlib.file_digest(stream, lambda: header).hexdigest()
        except OSError:
            return None
        if time.time_ns() - status.st_ctime_ns > _SETTLED_NANOSECONDS:
            self._ids[path] = (signature, id)
        return id

    def manifest(self) -> dict[str, str]:
        return {path: id for path in self.paths() if (id := self.id_of(path))}

    def digest(self) -> str:
        """Stands for all of the project's files. asdt's own count through the brief instead."""
        return digest({p: id for p, id in self.manifest().items() if not p.startswith(".asdt/")})


class StillTree(Tree):
    """For a quick series of looks, during which the tree is taken not to change."""

    def __init__(self, checkout: Checkout) -> None:
        super().__init__(checkout)
        self.paths = cache(self.paths)  # type: ignore[method-assign]
        self.id_of = cache(self.id_of)  # type: ignore[method-assign]
