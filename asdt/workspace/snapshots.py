"""The content and mode of every file at one moment, taken without asking git what has changed."""

import json
import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import suppress

from attrs import Factory, define

from asdt.contracts.errors import StoreError
from asdt.contracts.scopes import Scope
from asdt.workspace.git import git
from asdt.workspace.history import BlobStore, write_state_file
from asdt.workspace.listing import CACHES, INSTALLED, STATE, list_ignored
from asdt.workspace.scope import classify_path, may_forbid_within
from asdt.workspace.secrets import holds_secrets
from asdt.workspace.tree import MAX_FILE_BYTES, MAX_KEPT_BYTES, Tree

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
        if name in CACHES or folder.endswith((*STATE, *_NODE_CACHES)):
            return False
        if name in INSTALLED and not any(name in pattern for pattern in self._watched.forbidden):
            return False
        return may_forbid_within(self._watched, folder.rstrip("/"))
