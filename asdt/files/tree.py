"""Lists and reads the project's files. Reading never follows a path out of the project."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from pathspec import GitIgnoreSpec

from asdt.config.yaml_files import MAX_BYTES
from asdt.contracts.errors import UnreadableFile, UsageError
from asdt.contracts.text import digest
from asdt.files.encodings import decode_text
from asdt.files.listings import (
    CACHE_FOLDERS,
    DEPENDENCY_FOLDERS,
    STATE_FOLDERS,
    Signature,
    existing_files,
    ignored_paths,
    is_settled,
    signature_of,
    while_unchanged,
)
from asdt.system.checkout import Checkout

_GENERATED_FOLDERS = CACHE_FOLDERS + DEPENDENCY_FOLDERS

MAX_FILE_BYTES = 2_000_000
MAX_BACKUP_BYTES = 50_000_000  # a larger file is identified by size and time, and never copied
_MAX_PATH_BYTES = 1_000
_MAX_NAME_BYTES = 255


class Tree:
    """The project's working tree. Paths are relative to `root`."""

    def __init__(self, checkout: Checkout) -> None:
        self.checkout = checkout
        self.root = checkout.root
        self._id_cache: dict[str, tuple[Signature, str]] = {}

    def paths(self) -> Sequence[str]:
        """Return the sorted paths of the project's files, without ignored ones."""
        return _list_paths(self.checkout)

    def relative(self, path: str) -> str:
        """Resolve `..` and links, and return the path relative to the root. Raise if outside."""
        try:
            encoded = os.fsencode(self._absolute(path))
            if (
                len(encoded) > _MAX_PATH_BYTES
                or max(map(len, encoded.split(b"/"))) > _MAX_NAME_BYTES
            ):
                raise ValueError("the path is too long for any file system")
            if self._is_plain(path):
                return path
            resolved = os.path.realpath(self._absolute(path))
        except ValueError:
            raise UnreadableFile(path[:_MAX_NAME_BYTES], "unreadable") from None
        root = str(self.root).rstrip("/") + "/"
        if not f"{resolved}/".startswith(root):
            raise UnreadableFile(path, "outside the repository")
        return resolved[len(root) :]

    def _is_plain(self, path: str) -> bool:
        """Return whether there is nothing to resolve. The root's own links are resolved already."""
        file = str(self.root)
        for name in path.split("/"):
            if name in ("", ".", "..") or "\0" in name or os.path.islink(file := f"{file}/{name}"):  # noqa: PTH114 (speed)
                return False
        return True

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
        """Return a text file's content, with LF line endings and no BOM."""
        return decode_text(self.read_bytes(path), path)

    def id_of(self, path: str) -> str | None:
        """Return the id of a file's content or a link's target, or None if there is no file."""
        try:
            return self.id_from_stat(path, os.lstat(self._absolute(path)))
        except OSError:
            return None

    def id_from_stat(self, path: str, status: os.stat_result) -> str | None:
        """Like `id_of`, for a caller that already has the file's `lstat`."""
        signature = signature_of(status)
        if (cached := self._id_cache.get(path)) and cached[0] == signature:
            return cached[1]
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)):
            return None
        if status.st_size > MAX_BACKUP_BYTES:
            return f"large-{status.st_size}-{status.st_mtime_ns}"
        now = time.time_ns()
        id = content_id(self.read_raw(path, status.st_mode))
        if is_settled(signature, now):
            self._id_cache[path] = (signature, id)
        return id

    def read_raw(self, path: str, mode: int) -> bytes:
        """Return a file's bytes or a link's target, with no checks on its size or location."""
        if stat.S_ISLNK(mode):
            return os.fsencode(os.readlink(self._absolute(path)))  # noqa: PTH115 (Path normalises it)
        with open(self._absolute(path), "rb", buffering=0) as stream:  # noqa: PTH123 (speed)
            return stream.readall()

    def mode_of(self, path: str) -> int:
        try:
            return os.lstat(self._absolute(path)).st_mode
        except OSError:
            return 0

    def _absolute(self, path: str) -> str:
        return path if path.startswith("/") else f"{self.root}/{path}"

    def manifest(self) -> dict[str, str]:
        """Return the content id of each file, by path."""
        if not self.checkout.git_top:
            return self._read_manifest()
        return dict(while_unchanged(self.root, "manifest", self._read_manifest))

    def _read_manifest(self) -> dict[str, str]:
        return {path: id for path in self.paths() if (id := self.id_of(path))}

    def digest(self) -> str:
        """Return a hash of the project's files, except `.asdt/`, which a brief's hashes cover."""
        return digest(
            {path: id for path, id in self.manifest().items() if not path.startswith(".asdt/")}
        )


class CachedTree(Tree):
    """A tree that caches its listing and ids. Use it only while no file is expected to change."""

    def __init__(self, checkout: Checkout) -> None:
        super().__init__(checkout)
        self.paths = cache(self.paths)  # type: ignore[method-assign]
        self.id_of = cache(self.id_of)  # type: ignore[method-assign]

    def manifest(self) -> dict[str, str]:
        return self._read_manifest()  # it may be out of date, so no other tree may share it


def content_id(data: bytes) -> str:
    """Return git's blob id for these bytes, so git can supply the content of unchanged files."""
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


def list_ignored(checkout: Checkout, folder: str = "") -> set[str]:
    """Return the ignored paths under `folder`. A wholly ignored folder ends with a slash."""
    if not checkout.git_top:
        return {path for path, is_ignored in _walk_without_git(checkout.root) if is_ignored}
    try:
        return {folder + path for path in ignored_paths(checkout.root / folder)}
    except UsageError:  # a nested repository may be broken
        return set()


def _list_paths(checkout: Checkout) -> list[str]:
    root = checkout.root
    if checkout.git_top:
        return list(existing_files(root))
    return sorted(
        path
        for path, is_ignored in _walk_without_git(root)
        if not (is_ignored or path.startswith(STATE_FOLDERS)) and (root / path).is_file()
    )


def _walk_without_git(root: Path) -> Iterator[tuple[str, bool]]:
    """Yield each path and whether it is ignored, applying `.gitignore` files as git would."""
    pending: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while pending:
        prefix, rules = pending.pop()
        try:
            entries = list(os.scandir(root / prefix))
            if _is_usable_ignore_file(ignore_file := root / prefix / ".gitignore"):
                lines = ignore_file.read_text("utf-8-sig", "replace").splitlines()
                rules = [(prefix, _parse_ignore_rules(lines)), *rules]
        except OSError:
            continue
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            path = prefix + entry.name + ("/" if is_folder else "")
            decisions = (spec.check_file(path.removeprefix(base)).include for base, spec in rules)
            ignored = next((decision for decision in decisions if decision is not None), False)
            if ignored or entry.name == ".git" or (is_folder and entry.name in _GENERATED_FOLDERS):
                yield path, True
            elif is_folder:
                pending.append((path, rules))
            else:
                yield path, False


def _is_usable_ignore_file(ignore_file: Path) -> bool:
    """Return False for a link or an oversized file, which git skips too."""
    is_regular = ignore_file.is_file() and not ignore_file.is_symlink()
    return is_regular and ignore_file.stat().st_size <= MAX_BYTES


def _parse_ignore_rules(lines: list[str]) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:
        # Git skips a malformed pattern and keeps the rest.
        usable = (_parse_ignore_rules([line]) for line in lines if len(lines) > 1)
        return sum(usable, GitIgnoreSpec([]))
