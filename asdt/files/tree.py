"""Reads the working tree, and never anything outside it."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from pathspec import GitIgnoreSpec

from asdt.config.yaml_files import MAX_BYTES
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.text import digest
from asdt.system.checkout import Checkout
from asdt.system.git import git, git_paths

# MERGED: Which files belong to the project.


# Left out even with no ignore file, unless git tracks them.
CACHE_FOLDERS = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis")
INSTALLED = ("node_modules", ".venv", "venv", ".tox", ".nox")
_GENERATED = CACHE_FOLDERS + INSTALLED
_EXCLUDES = tuple(f"--exclude={name}/" for name in _GENERATED)
STATE = (".asdt/state/", ".asdt/worktrees/", ".asdt/views/")


def list_paths(checkout: Checkout) -> list[str]:
    root = checkout.root
    if checkout.git_top:
        listed = git_paths(
            root, "ls-files", "--cached", "--others", "--exclude-standard", *_EXCLUDES
        )
    else:
        listed = [path for path, is_ignored in _walk(root) if not is_ignored]
    # Git also lists deleted files, submodules, and each side of a conflict.
    return sorted(
        path
        for path in set(listed)
        if not path.startswith(STATE) and os.path.isfile(f"{root}/{path}")  # noqa: PTH113 (speed)
    )


def list_ignored(checkout: Checkout, folder: str = "") -> set[str]:
    """What is left out of a folder, with `/` after a whole folder. An ignore file never is."""
    if not checkout.git_top:
        return {path for path, is_ignored in _walk(checkout.root) if is_ignored}
    rules = ("--exclude-standard", *_EXCLUDES, "--exclude=!.gitignore")
    printed = git(checkout.root / folder, "ls-files", "-oiz", "--directory", *rules, may_fail=True)
    listed = (printed or "").split("\0")[:-1]
    # Git also lists a folder that merely holds nothing else, where a new file would be seen.
    parents = {path[: path.rstrip("/").rfind("/") + 1] for path in listed}
    return {folder + path for path in listed if path not in parents}


def _walk(root: Path) -> Iterator[tuple[str, bool]]:
    pending: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while pending:
        prefix, rules = pending.pop()
        try:
            entries = list(os.scandir(root / prefix))
            if _is_usable(ignore_file := root / prefix / ".gitignore"):
                lines = ignore_file.read_text("utf-8-sig", "replace").splitlines()
                rules = [(prefix, _rules(lines)), *rules]
        except OSError:
            continue
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            path = prefix + entry.name + ("/" if is_folder else "")
            verdicts = (spec.check_file(path.removeprefix(base)).include for base, spec in rules)
            ignored = next((verdict for verdict in verdicts if verdict is not None), False)
            if ignored or entry.name == ".git" or (is_folder and entry.name in _GENERATED):
                yield path, True
            elif is_folder:
                pending.append((path, rules))
            else:
                yield path, False


def _is_usable(ignore_file: Path) -> bool:
    """Git too passes over one that is a link, or is too large."""
    is_plain = ignore_file.is_file() and not ignore_file.is_symlink()
    return is_plain and ignore_file.stat().st_size <= MAX_BYTES


def _rules(lines: list[str]) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:
        # Git passes over a malformed pattern and keeps the rest.
        usable = (_rules([line]) for line in lines if len(lines) > 1)
        return sum(usable, GitIgnoreSpec([]))


# MERGED: Reads the working tree, and never anything outside it.


MAX_FILE_BYTES = 2_000_000
MAX_KEPT_BYTES = 50_000_000  # a larger file is known by its size and time, and never copied
_MAX_PATH = 1_000
_MAX_NAME = 255
# A file changed this recently could change again without its timestamps showing it.
_SETTLED_NANOSECONDS = 50_000_000
_SETTLED_ON_A_COARSE_CLOCK = 2_000_000_000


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
        try:
            return self.identify(path, os.lstat(self._place(path)))
        except OSError:
            return None

    def identify(self, path: str, status: os.stat_result) -> str | None:
        """`id_of`, for a caller that already has the file's `lstat`."""
        signature = (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
        if (known := self._ids.get(path)) and known[0] == signature:
            return known[1]
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)):
            return None
        if status.st_size > MAX_KEPT_BYTES:
            return f"large-{status.st_size}-{status.st_mtime_ns}"
        age = time.time_ns() - status.st_ctime_ns
        id = content_id(self.read_raw(path, status.st_mode))
        is_coarse = status.st_ctime_ns % 1_000_000 == 0
        if age > (_SETTLED_ON_A_COARSE_CLOCK if is_coarse else _SETTLED_NANOSECONDS):
            self._ids[path] = (signature, id)
        return id

    def read_raw(self, path: str, mode: int) -> bytes:
        """A file's bytes or a link's target, with none of the checks on what a model reads."""
        if stat.S_ISLNK(mode):
            return os.fsencode(os.readlink(self._place(path)))  # noqa: PTH115 (Path would tidy it)
        with open(self._place(path), "rb", buffering=0) as stream:  # noqa: PTH123 (speed)
            return stream.readall()

    def mode_of(self, path: str) -> int:
        try:
            return os.lstat(self._place(path)).st_mode
        except OSError:
            return 0

    def _place(self, path: str) -> str:
        return path if path.startswith("/") else f"{self.root}/{path}"

    def manifest(self) -> dict[str, str]:
        return {path: id for path in self.paths() if (id := self.id_of(path))}

    def digest(self) -> str:
        """Stands for all of the project's files. asdt's own count through the brief instead."""
        return digest({p: id for p, id in self.manifest().items() if not p.startswith(".asdt/")})


class CachedTree(Tree):
    """For a quick series of looks, during which the tree is taken not to change."""

    def __init__(self, checkout: Checkout) -> None:
        super().__init__(checkout)
        self.paths = cache(self.paths)  # type: ignore[method-assign]
        self.id_of = cache(self.id_of)  # type: ignore[method-assign]
