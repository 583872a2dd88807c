"""Records the content and mode of every file at one moment, and restores files to such states.

A file's state is its octal mode and its content id, as in "100644 e69de29". Snapshots are taken by
scanning the tree, not by asking git what has changed. Restoring never deletes a file: whatever is
in the way is moved to a backup folder.
"""

import json
import os
import shutil
import stat
import tempfile
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from attrs import Factory, define

from asdt.contracts.assignments import Scope
from asdt.contracts.errors import StoreError
from asdt.files.earlier_tree import BlobStore, write_state_file
from asdt.files.generated import ignored_files, is_code, is_compiled
from asdt.files.listings import CACHE_FOLDERS, DEPENDENCY_FOLDERS, STATE_FOLDERS, while_unchanged
from asdt.files.scope import classify_path, may_forbid_within
from asdt.files.tree import MAX_BACKUP_BYTES, MAX_FILE_BYTES, Tree, list_ignored
from asdt.secrets import holds_secrets
from asdt.system.git import git

_NODE_CACHES = ("node_modules/.cache/", "node_modules/.vite/")
_MAX_TOTAL_BACKUP_BYTES = 1_000_000_000
_MAX_IGNORED_FILES = 2_000  # an ignored folder with more holds data or installed packages
_SETTINGS_ENDINGS = (".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".properties")
_ALWAYS_WATCHED = Scope(forbidden=(".asdt",))  # even where git ignores it


@define
class Snapshot:
    """The state of each file by path, with the folders scanned and the ignored paths skipped."""

    files: dict[str, str] = Factory(dict)
    folders: set[str] = Factory(set)  # each ends with a slash
    ignored: set[str] = Factory(set)
    # The ignored files that are not in `files`, with a content id for code and settings. A folder
    # with too many files is listed in their place. None if they were not looked at.
    ignored_files: dict[str, str] | None = None

    def ignored_code_changed_since(self, earlier: "Snapshot") -> dict[str, str]:
        """Return the earlier content id of each ignored code or settings file that has changed."""
        before = earlier.ignored_files or {}
        changed = (self.ignored_files or {}).items() - before.items()
        return {path: before[path] for path, id in changed if id and before.get(path)}

    def generated_since(self, earlier: "Snapshot") -> set[str]:
        """Return the new ignored files that seem to be generated."""
        if earlier.ignored_files is None:
            return set()
        large = tuple(path for path in earlier.ignored_files if path.endswith("/"))
        new = (self.ignored_files or {}).keys() - earlier.ignored_files.keys()
        return {path for path in new if not path.startswith(large)}


class Snapshots:
    """Takes, saves and loads the snapshots of one tree.

    With a scope, a snapshot is complete enough to undo any edit. It then also covers nested
    repositories, ignored files that the scope forbids, and ignored files that the work created.
    """

    def __init__(self, tree: Tree, scope: Scope | None) -> None:
        self._tree = tree
        self._scope = scope
        self._folder = tree.checkout.state_folder / "snapshots"
        self._loaded: dict[str, Snapshot] = {}
        self._committed_ids: set[str] = set()  # content ids found in a commit during this run

    def take(
        self, earlier: Snapshot | None = None, *, own: Collection[str] = (), finds_new: bool = False
    ) -> Snapshot:
        """Scan the tree and return a new snapshot.

        Paths that `earlier` recorded are still recorded, and paths that it ignored are still
        ignored. So a change to the index or to an ignore file cannot hide an edit, or make a user's
        file look new. The paths in `own` are recorded even if they are ignored and, with
        `finds_new`, so are ignored files that are new since `earlier`.
        """
        if earlier or not self._tree.checkout.git_top:
            snapshot = _Scanner(self._tree, self._scope, earlier or Snapshot()).run()
        else:
            snapshot = self._scan_unless_unchanged()
        self._add_ignored_files(snapshot, earlier or Snapshot(), own, finds_new)
        return snapshot

    def save(self, snapshot: Snapshot, earlier: Snapshot | None = None) -> str:
        """Store the snapshot and the file contents that it needs, and return its name."""
        name = uuid.uuid4().hex
        self._save_contents(snapshot, earlier)
        folders, ignored = list(snapshot.folders), list(snapshot.ignored)
        text = json.dumps([snapshot.files, folders, ignored, snapshot.ignored_files])
        write_state_file(self._folder / name, text.encode())
        self._loaded[name] = snapshot
        return name

    def load(self, name: str) -> Snapshot:
        if name not in self._loaded:
            try:
                files, folders, ignored, *rest = json.loads((self._folder / name).read_bytes())
            except (OSError, ValueError):
                raise StoreError(
                    f"the snapshot {self._folder / name} is lost, so asdt cannot tell its edits "
                    "from your own; check `git status`, then start a new change"
                ) from None
            self._loaded[name] = Snapshot(files, set(folders), set(ignored), *rest)
        return self._loaded[name]

    def discard(self, name: str) -> None:
        self._loaded.pop(name, None)
        (self._folder / name).unlink(missing_ok=True)

    def _scan_unless_unchanged(self) -> Snapshot:
        """Take a first snapshot. The search for edits made since one is always a new scan."""

        def has_only_listed_files(scan: Snapshot) -> bool:
            return scan.folders.isdisjoint(scan.ignored) and scan.files.keys() <= {*tree.paths()}

        tree, scope = self._tree, self._scope
        key = ("scan", scope and tuple(scope.forbidden))
        scan = while_unchanged(
            tree.root, key, _Scanner(tree, scope, Snapshot()).run, has_only_listed_files
        )
        return Snapshot(dict(scan.files), set(scan.folders), set(scan.ignored))

    def _add_ignored_files(
        self, snapshot: Snapshot, earlier: Snapshot, own: Collection[str], finds_new: bool
    ) -> None:
        if self._scope is None:
            return
        tree, known = self._tree, earlier.ignored_files
        snapshot.ignored_files = listed = {}
        recorded = [path for path in own if path not in snapshot.files]
        for ignored in snapshot.ignored:
            files = dict(islice(ignored_files(tree.root, ignored), _MAX_IGNORED_FILES + 1))
            if len(files) > _MAX_IGNORED_FILES:
                listed[ignored] = ""
                continue
            for path in files.keys() - snapshot.files.keys():
                is_new = (
                    finds_new and known is not None and known.keys().isdisjoint((path, ignored))
                )
                if path in own or (path in earlier.files and not holds_secrets(path)):
                    recorded.append(path)
                elif files[path] or holds_secrets(path) or is_compiled(path, snapshot.files):
                    listed[path] = ""
                # Outside the scope, a file that is not code is one that the tests wrote.
                elif is_new and (is_code(path) or classify_path(self._scope, path) == "allowed"):
                    recorded.append(path)
                else:
                    is_watched = is_code(path) or path.endswith(_SETTINGS_ENDINGS)
                    listed[path] = (is_watched and tree.id_of(path)) or ""
        for path in recorded:
            folder = (tree.root / path).parent  # a link may have replaced it
            if os.path.realpath(folder) == str(folder) and (state := file_state(tree, path)):
                snapshot.files[path] = state

    def _save_contents(self, snapshot: Snapshot, earlier: Snapshot | None) -> None:
        """Copy the contents that git does not have into the blob store.

        Secrets and large files are copied only if they may have to be restored.
        """
        tree, blobs, bytes_left = self._tree, BlobStore(self._tree), _MAX_TOTAL_BACKUP_BYTES
        should_ask_git = not earlier
        for path, state in snapshot.files.items() - (earlier.files.items() if earlier else ()):
            id = state.partition(" ")[2]
            if id in self._committed_ids or blobs.has(id):
                continue
            if should_ask_git:
                should_ask_git = False
                self._committed_ids |= _blob_ids_in_head(tree)
                if id in self._committed_ids:
                    continue
            must_be_restorable = (
                self._scope is not None or classify_path(_ALWAYS_WATCHED, path) == "forbidden"
            )
            limit = (
                MAX_BACKUP_BYTES
                if must_be_restorable
                else -1
                if holds_secrets(path)
                else MAX_FILE_BYTES
            )
            with suppress(OSError):
                status = (tree.root / path).lstat()
                if status.st_size <= min(bytes_left, limit):
                    bytes_left -= status.st_size
                    blobs.save(tree.read_raw(path, status.st_mode))


class BackupFolder:
    """A new folder, made on first use, where the user can find rejected or undone files."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    @cached_property
    def folder(self) -> Path:
        parent = self._tree.checkout.state_folder / "set-aside"
        parent.mkdir(exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=parent))

    @property
    def is_used(self) -> bool:
        return "folder" in vars(self)

    def move(self, file: Path) -> None:
        shutil.move(file, self._backup_path(file))

    def save(self, path: str, data: bytes) -> None:
        self._backup_path(self._tree.root / path).write_bytes(data)

    def _backup_path(self, file: Path) -> Path:
        root = self._tree.root
        name = file.relative_to(root) if file.is_relative_to(root) else Path(*file.parts[-3:])
        # Rename `.git`, so that git never mistakes a backup for a repository.
        target = self.folder.joinpath(
            *("dot-git" if part == ".git" else part for part in name.parts)
        )
        while os.path.lexists(target):
            target = target.with_name(f"{target.name}~")
        target.parent.mkdir(parents=True, exist_ok=True)
        return target


def file_state(tree: Tree, path: str) -> str | None:
    """Return the file's current state, or None if there is no such file."""
    id = tree.id_of(path)
    return id and f"{tree.mode_of(path):o} {id}"


def split_state(state: str | None) -> tuple[int, str | None]:
    """Return a state's mode and content id, or (0, None) for a missing file."""
    mode, _, id = (state or "0").partition(" ")
    return int(mode, 8), id or None


def restore_files(
    tree: Tree,
    states: Mapping[str, str | None],
    backup: BackupFolder,
    folders: Collection[str] = (),
    blobs: BlobStore | None = None,
) -> list[str]:
    """Restore each path to its state, or remove the path if its state is None.

    Return the paths that could not be restored because their content was never saved. A folder left
    empty is removed too, unless it is in `folders`.
    """
    blobs, lost = blobs or BlobStore(tree), []
    try:
        # Remove first, because a new link may have replaced a folder that must be restored.
        for path, state in sorted(states.items(), key=lambda item: item[1] is not None):
            mode, id = split_state(state)
            data = blobs.fetch(id) if id else None
            if id and data is None:
                lost.append(path)
                continue
            _move_out_of_the_way(tree.root, path, backup)
            if data is None:
                _remove_empty_parents(tree.root, path, folders)
            else:
                _write_file(tree.root / path, data, mode)
    except OSError as error:
        raise StoreError(
            f"cannot restore {error.filename} ({error.strerror}); fix that, then run it again"
        ) from None
    return lost


class _Scanner:
    def __init__(self, tree: Tree, scope: Scope | None, earlier: Snapshot) -> None:
        self._tree = tree
        self._enters_nested_repositories = scope is not None
        forbidden = scope.forbidden if scope else ()
        self._watched = Scope(forbidden=(*_ALWAYS_WATCHED.forbidden, *forbidden))
        self._earlier = earlier
        self._snapshot = Snapshot(ignored=set(earlier.ignored))
        self._ignored_now: dict[str, set[str]] = {}  # by repository, filled on demand

    def run(self) -> Snapshot:
        pending = [("", "", False)]
        while pending:
            pending += self._scan_folder(*pending.pop())
        return self._snapshot

    def _scan_folder(
        self, folder: str, repository: str, in_ignored_folder: bool
    ) -> Iterator[tuple[str, str, bool]]:
        """Record a folder's files, and yield the arguments for each subfolder to scan next."""
        entries = {entry.name: entry for entry in self._entries(folder)}
        if entries.pop(".git", None) and folder:
            if in_ignored_folder or not self._enters_nested_repositories:
                return
            repository = folder
        files, earlier_files = self._snapshot.files, self._earlier.files
        for name, entry in entries.items():
            path = folder + name
            if entry.is_dir(follow_symlinks=False):
                path += "/"
                is_ignored = (
                    path in STATE_FOLDERS or in_ignored_folder or self._is_ignored(path, repository)
                )
                if not is_ignored or self._should_enter_ignored(path, name):
                    self._snapshot.folders.add(path)
                    yield path, repository, is_ignored
            elif path in earlier_files or self._should_record(path, repository, in_ignored_folder):
                try:
                    status = entry.stat(follow_symlinks=False)
                    if id := self._tree.id_from_stat(path, status):
                        files[path] = f"{status.st_mode:o} {id}"
                except PermissionError:
                    files[path] = f"{stat.S_IFREG:o} unreadable"
                except OSError:
                    continue  # the file was deleted during the scan

    def _entries(self, folder: str) -> Iterator[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(f"{self._tree.root}/{folder}") as entries:
            yield from entries

    def _should_record(self, path: str, repository: str, in_ignored_folder: bool) -> bool:
        is_ignored = in_ignored_folder or self._is_ignored(path, repository)
        return not is_ignored or classify_path(self._watched, path) == "forbidden"

    def _is_ignored(self, path: str, repository: str) -> bool:
        if path in self._earlier.ignored or path in self._earlier.folders:
            return path in self._earlier.ignored
        if repository not in self._ignored_now:
            self._ignored_now[repository] = list_ignored(self._tree.checkout, repository)
        if path in self._ignored_now[repository]:
            self._snapshot.ignored.add(path)
            return True
        return False

    def _should_enter_ignored(self, folder: str, name: str) -> bool:
        # Running the tests fills the caches, which does not count as an edit.
        if name in CACHE_FOLDERS or folder.endswith((*STATE_FOLDERS, *_NODE_CACHES)):
            return False
        if name in DEPENDENCY_FOLDERS and not any(
            name in pattern for pattern in self._watched.forbidden
        ):
            return False
        return may_forbid_within(self._watched, folder.rstrip("/"))


def _blob_ids_in_head(tree: Tree) -> frozenset[str]:
    if head := tree.checkout.read_head():
        return _blob_ids_in(tree.root, head[0])
    return _blob_ids_in.__wrapped__(tree.root, "HEAD") if tree.checkout.git_top else frozenset()


@lru_cache(1)  # a commit's files never change
def _blob_ids_in(root: Path, commit: str) -> frozenset[str]:
    listing = git(root, "ls-tree", "-rz", commit, may_fail=True) or ""
    return frozenset(entry[12:52] for entry in listing.split("\0"))


def _move_out_of_the_way(root: Path, path: str, backup: BackupFolder) -> None:
    # Never write through a link that has replaced a folder.
    for parent in () if path.startswith("/") else reversed(Path(path).parents[:-1]):
        if (root / parent).is_symlink() or (root / parent).is_file():
            backup.move(root / parent)
    if os.path.lexists(root / path):
        backup.move(root / path)


def _remove_empty_parents(root: Path, path: str, folders: Collection[str]) -> None:
    for parent in () if path.startswith("/") else Path(path).parents[:-1]:
        if f"{parent}/" not in folders:
            with suppress(OSError):
                (root / parent).rmdir()


def _write_file(file: Path, data: bytes, mode: int) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if stat.S_ISLNK(mode):
        file.symlink_to(os.fsdecode(data))
    else:
        file.touch(0o600)  # the content may be a secret
        file.write_bytes(data)
        file.chmod(stat.S_IMODE(mode))
