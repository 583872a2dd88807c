"""Lists a tree with git, and remembers answers about the tree until it changes.

A listing depends on the names in the folders that git enters, on the index and on the ignore rules.
Creating, deleting or renaming a file changes its folder's timestamps. Every use of a remembered
answer first compares the timestamps of all that it depends on, so nobody's edit can go unnoticed.
"""

import os
import stat
import time
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from attrs import Factory, define

from asdt.system.checkout import Checkout
from asdt.system.git import git, git_paths

# Left out even with no ignore file, unless git tracks them.
CACHE_FOLDERS = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis")
DEPENDENCY_FOLDERS = ("node_modules", ".venv", "venv", ".tox", ".nox")
STATE_FOLDERS = (".asdt/state/", ".asdt/worktrees/", ".asdt/views/")  # never listed
_RULES = ("--exclude-standard", *(f"--exclude={n}/" for n in CACHE_FOLDERS + DEPENDENCY_FOLDERS))

# A second change within one tick of the file system's clock would leave the same timestamps.
_TICK_NS = 50_000_000
_COARSE_TICK_NS = 2_000_000_000
_MAX_TREES = 16

Signature = tuple[int, int, int, int]
_Listing = tuple[str, ...]
_Answer = TypeVar("_Answer")


def signature_of(status: os.stat_result) -> Signature:
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


def is_settled(signature: Signature, now_ns: int) -> bool:
    """Return whether a file is so old that any change from `now_ns` on alters its signature."""
    changed_at = signature[0]
    return now_ns - changed_at > (_TICK_NS if changed_at % 1_000_000 else _COARSE_TICK_NS)


def existing_files(root: Path) -> _Listing:
    """Return the sorted paths of the files that are tracked, or else not ignored."""
    known = _memory(root).checked_folders()
    return known.listing(_only_existing, root, known.listing(_list_entries, root))


def untracked_files(root: Path) -> _Listing:
    """Return the paths that are neither tracked nor ignored."""
    return _memory(root).checked_folders().listing(_list_untracked, root)


def ignored_paths(root: Path) -> _Listing:
    """Return the ignored paths, but no `.gitignore`. A wholly ignored folder ends with a slash."""
    return _memory(root).checked_folders().listing(_list_ignored, root)


def while_unchanged(
    root: Path,
    key: Hashable,
    find: Callable[[], _Answer],
    keep: Callable[[_Answer], bool] = lambda _: True,
) -> _Answer:
    """Return what `find` would, which may read only the index and the files that git lists.

    The answer is shared, so never modify it. It is remembered only if `keep` accepts it.
    """
    answers = _memory(root).answers_about_files()
    if key in answers:
        return cast(_Answer, answers[key])
    if keep(answer := find()):
        answers[key] = answer
    return answer


def _list_files(root: Path, *options: str) -> list[str]:
    listed = git_paths(root, "ls-files", *_RULES, *options)
    return [path for path in listed if not path.startswith(STATE_FOLDERS)]


def _list_entries(root: Path) -> _Listing:
    """List the files, with deleted ones, submodules and nested repositories."""
    return tuple(sorted(set(_list_files(root, "--cached", "--others"))))


def _only_existing(root: Path, entries: _Listing) -> _Listing:
    return tuple(p for p in entries if os.path.isfile(f"{root}/{p}"))  # noqa: PTH113 (speed)


def _list_untracked(root: Path) -> _Listing:
    return tuple(_list_files(root, "--others"))


def _list_ignored(root: Path) -> _Listing:
    listed = _list_files(root, "-oi", "--directory", "--exclude=!.gitignore")
    # Git also lists a folder whose files all happen to be ignored. Drop those folders, since a new
    # file in one would not be ignored.
    parents = {path[: path.rstrip("/").rfind("/") + 1] for path in listed}
    return tuple(path for path in listed if path not in parents)


@define
class _Known:
    """Answers, and the signatures that were taken before them. A change gives a new object."""

    signatures: list[Signature | None] = Factory(list)
    paths: _Listing = ()
    answers: dict[Hashable, Any] = Factory(dict)

    def listing(self, lister: Callable[..., _Listing], *arguments: object) -> _Listing:
        if lister not in self.answers:
            self.answers[lister] = lister(*arguments)
        return cast(_Listing, self.answers[lister])


class _Memory:
    """What is known of one tree. Threads may share it."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folders = _Known()
        self._was_asked = False
        self._next_try = 0

    def answers_about_files(self) -> dict[Hashable, Any]:
        """Return the answers that still hold. What is added is dropped if it cannot be checked."""
        if not (folders := self.checked_folders()).paths:
            return {}
        now, signatures, root = time.time_ns(), list[Signature | None](), f"{self._root}/"
        for path in folders.listing(_list_entries, self._root):
            try:
                status = os.lstat(root + path)
            except OSError:
                signatures.append(None)
                continue
            if stat.S_ISDIR(status.st_mode):
                return {}  # a submodule or a nested repository, whose files are not listed
            signatures.append(signature_of(status))
        files: _Known | None = folders.answers.get("files")
        if not files or files.signatures != signatures:
            if not _are_settled(signatures, now):
                return {}
            folders.answers["files"] = files = _Known(signatures)
        return files.answers

    def checked_folders(self) -> _Known:
        """Return the listings that still hold."""
        known = self._folders
        if not known.paths or list(map(_signature_now, known.paths)) != known.signatures:
            # Many commands list a tree only once, and would gain nothing from signatures.
            is_worth_it = self._was_asked and time.monotonic_ns() > self._next_try
            self._was_asked = True
            self._folders = known = self._read_folders() if is_worth_it else _Known()
        return known

    def _read_folders(self) -> _Known:
        started_at, ignored = time.time_ns(), _list_ignored(self._root)
        skipped = {*ignored, *STATE_FOLDERS}
        paths = (*_git_files(self._root), *_folders_and_rules(self._root, skipped))
        if _are_settled(signatures := list(map(_signature_now, paths)), started_at):
            return _Known(signatures, paths, {_list_ignored: ignored})
        self._next_try = time.monotonic_ns() + _TICK_NS
        return _Known(answers={_list_ignored: ignored})


_memory = lru_cache(_MAX_TREES)(_Memory)


def _are_settled(signatures: list[Signature | None], now_ns: int) -> bool:
    return all(is_settled(signature, now_ns) for signature in signatures if signature)


def _signature_now(path: str) -> Signature | None:
    try:
        return signature_of(os.stat(path))  # noqa: PTH116 (speed)
    except OSError:
        return None


def _folders_and_rules(root: Path, skipped: Collection[str]) -> Iterator[str]:
    """Yield the folders that git enters, their ignore files, and links, whose targets may go."""
    pending, listed = [""], cache(lambda: set(_list_entries(root)))
    while pending:
        folder, entries = pending.pop(), {}
        yield f"{root}/{folder}"
        with suppress(OSError), os.scandir(f"{root}/{folder}") as scan:
            entries = {entry.name: entry for entry in scan}
        if entries.pop(".git", None) and folder:
            yield f"{root}/{folder}.git/HEAD"
            if {folder, folder[:-1]} & listed():
                continue  # git lists it as one entry
        for name, entry in entries.items():
            if entry.is_symlink() or name == ".gitignore":
                yield entry.path
            if entry.is_dir(follow_symlinks=False) and f"{folder}{name}/" not in skipped:
                pending.append(f"{folder}{name}/")


def _git_files(root: Path) -> Iterator[str]:
    """Yield the index, and the files outside the tree that say what is ignored."""
    checkout = Checkout(root, is_root=True)
    user_folder = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    above = root.parents[: len(Path(checkout.folder).parts)]
    yield from (f"{checkout.git_dir}/{name}" for name in ("index", "config.worktree"))
    yield from (
        f"{checkout.common_dir}/{name}" for name in ("config", "info/exclude", "info/attributes")
    )
    yield from (f"{user_folder}/git/{name}" for name in ("config", "ignore"))
    yield from (f"{folder}/.gitignore" for folder in above)
    yield os.environ.get("GIT_CONFIG_GLOBAL") or f"{Path.home()}/.gitconfig"
    if rules := git(root, "config", "--path", "core.excludesFile", may_fail=True):
        yield str((checkout.git_top or root) / rules.strip())
