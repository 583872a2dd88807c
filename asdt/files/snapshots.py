"""The content and mode of every file at one moment, taken without asking git what has changed."""

import json
import os
import shutil
import stat
import tempfile
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from attrs import Factory, define

from asdt.contracts.assignments import Scope
from asdt.contracts.errors import StoreError
from asdt.files.history import BlobStore, write_state_file
from asdt.files.scope import classify_path, may_forbid_within
from asdt.files.tree import (
    CACHE_FOLDERS,
    INSTALLED,
    MAX_FILE_BYTES,
    MAX_KEPT_BYTES,
    STATE,
    Tree,
    list_ignored,
)
from asdt.secrets import holds_secrets
from asdt.system.git import git

# MERGED: The content and mode of every file at one moment, taken without asking git what has changed.


_NODE_CACHES = ("node_modules/.cache/", "node_modules/.vite/")
MAX_KEPT_IN_ALL = 1_000_000_000
_ALWAYS_WATCHED = Scope(forbidden=(".asdt",))  # even where git ignores it


@define
class Snapshot:
    """Each file's state is its mode in octal and its content's id, as in "100644 e69de29"."""

    files: dict[str, str] = Factory(dict)
    folders: set[str] = Factory(set)  # each ends with a slash
    ignored: set[str] = Factory(set)


def split_state(state: str | None) -> tuple[int, str | None]:
    mode, _, id = (state or "0").partition(" ")
    return int(mode, 8), id or None


def file_state(tree: Tree, path: str) -> str | None:
    id = tree.id_of(path)
    return id and f"{tree.mode_of(path):o} {id}"


class Snapshots:
    """With a scope they are exact enough to undo anything, and take in nested repositories and
    ignored files that the scope forbids."""

    def __init__(self, tree: Tree, scope: Scope | None) -> None:
        self._tree = tree
        self._scope = scope
        self._folder = tree.checkout.state_folder / "snapshots"
        self._loaded: dict[str, Snapshot] = {}
        self._in_git: set[str] = set()  # contents that a commit has been seen to hold in this run

    def take(self, earlier: Snapshot | None = None) -> Snapshot:
        """What `earlier` saw stays in view and what it ignored stays ignored, so that no change
        to the index or an ignore file can hide an edit, or make a user's file look new."""
        return _Scan(self._tree, self._scope, earlier or Snapshot()).run()

    def save(self, snapshot: Snapshot, earlier: Snapshot | None = None) -> str:
        name = uuid.uuid4().hex
        self._keep_contents(snapshot, earlier)
        text = json.dumps([snapshot.files, list(snapshot.folders), list(snapshot.ignored)])
        write_state_file(self._folder / name, text.encode())
        self._loaded[name] = snapshot
        return name

    def load(self, name: str) -> Snapshot:
        if name not in self._loaded:
            try:
                files, folders, ignored = json.loads((self._folder / name).read_bytes())
            except (OSError, ValueError):
                raise StoreError(
                    f"the snapshot {self._folder / name} is lost, so edits cannot be told from "
                    "your own files; check `git status`, then start a new change"
                ) from None
            self._loaded[name] = Snapshot(files, set(folders), set(ignored))
        return self._loaded[name]

    def discard(self, name: str) -> None:
        self._loaded.pop(name, None)
        (self._folder / name).unlink(missing_ok=True)

    def _keep_contents(self, snapshot: Snapshot, earlier: Snapshot | None) -> None:
        """Copy what git does not hold. Secrets and large files are copied only to be restored."""
        tree, blobs, room = self._tree, BlobStore(self._tree), MAX_KEPT_IN_ALL
        may_ask_git = not earlier
        for path, state in snapshot.files.items() - (earlier.files.items() if earlier else ()):
            id = state.partition(" ")[2]
            if id in self._in_git or blobs.has(id):
                continue
            if may_ask_git:
                may_ask_git = False
                self._in_git |= _committed(tree)
                if id in self._in_git:
                    continue
            is_exact = (
                self._scope is not None or classify_path(_ALWAYS_WATCHED, path) == "forbidden"
            )
            limit = MAX_KEPT_BYTES if is_exact else -1 if holds_secrets(path) else MAX_FILE_BYTES
            with suppress(OSError):
                status = (tree.root / path).lstat()
                if status.st_size <= min(room, limit):
                    room -= status.st_size
                    blobs.save(tree.read_raw(path, status.st_mode))


def _committed(tree: Tree) -> set[str]:
    listing = tree.checkout.git_top and git(tree.root, "ls-tree", "-rz", "HEAD", may_fail=True)
    return {entry[12:52] for entry in (listing or "").split("\0")}


class _Scan:
    def __init__(self, tree: Tree, scope: Scope | None, earlier: Snapshot) -> None:
        self._tree = tree
        self._is_thorough = scope is not None
        forbidden = scope.forbidden if scope else ()
        self._watched = Scope(forbidden=(*_ALWAYS_WATCHED.forbidden, *forbidden))
        self._earlier = earlier
        self._found = Snapshot(ignored=set(earlier.ignored))
        self._ignored_now: dict[str, set[str]] = {}  # by repository, asked for only if need be

    def run(self) -> Snapshot:
        pending = [("", "", False)]
        while pending:
            pending += self._read(*pending.pop())
        return self._found

    def _read(
        self, folder: str, repository: str, is_hidden: bool
    ) -> Iterator[tuple[str, str, bool]]:
        """Note a folder's files, and yield the folders to read next."""
        entries = {entry.name: entry for entry in self._entries(folder)}
        if entries.pop(".git", None) and folder:
            if is_hidden or not self._is_thorough:
                return
            repository = folder
        files, known = self._found.files, self._earlier.files
        for name, entry in entries.items():
            path = folder + name
            if entry.is_dir(follow_symlinks=False):
                path += "/"
                hides = path in STATE or is_hidden or self._is_ignored(path, repository)
                if not hides or self._is_worth_entering(path, name):
                    self._found.folders.add(path)
                    yield path, repository, hides
            elif path in known or self._is_in_view(path, repository, is_hidden):
                try:
                    status = entry.stat(follow_symlinks=False)
                    if id := self._tree.identify(path, status):
                        files[path] = f"{status.st_mode:o} {id}"
                except PermissionError:
                    files[path] = f"{stat.S_IFREG:o} unreadable"
                except OSError:
                    continue  # it went while we looked

    def _entries(self, folder: str) -> Iterator[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(f"{self._tree.root}/{folder}") as entries:
            yield from entries

    def _is_in_view(self, path: str, repository: str, is_hidden: bool) -> bool:
        is_ignored = is_hidden or self._is_ignored(path, repository)
        return not is_ignored or classify_path(self._watched, path) == "forbidden"

    def _is_ignored(self, path: str, repository: str) -> bool:
        if path in self._earlier.ignored or path in self._earlier.folders:
            return path in self._earlier.ignored
        if repository not in self._ignored_now:
            self._ignored_now[repository] = list_ignored(self._tree.checkout, repository)
        if path in self._ignored_now[repository]:
            self._found.ignored.add(path)
            return True
        return False

    def _is_worth_entering(self, folder: str, name: str) -> bool:
        # Running the tests fills the caches, and that is nobody's edit.
        if name in CACHE_FOLDERS or folder.endswith((*STATE, *_NODE_CACHES)):
            return False
        if name in INSTALLED and not any(name in pattern for pattern in self._watched.forbidden):
            return False
        return may_forbid_within(self._watched, folder.rstrip("/"))


# MERGED: Puts files back to earlier states. Whatever is in the way is moved aside, and never deleted.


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
