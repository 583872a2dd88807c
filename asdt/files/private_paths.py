"""Lists the files in a tree that a sandbox must hide, and the `.git` folders to protect."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from asdt.files.listings import CACHE_FOLDERS, DEPENDENCY_FOLDERS, STATE_FOLDERS
from asdt.secrets import holds_secrets
from asdt.system.git import git

_SKIPPED_FOLDERS = {".git", *CACHE_FOLDERS, "site-packages", *DEPENDENCY_FOLDERS}
# Committed files with a secret's name that a test run needs.
_NEEDED_BY_TESTS = re.compile(r"(?i)(^|[/._])(tests?|testing|testdata|specs?|fixtures?)\b|\.npmrc$")


def private_paths(
    top: Path, *, repository: Path, users_checkout: Path, shows_committed: bool
) -> list[Path]:
    """Return each `.git` under `top`, and each file that is named like a store of credentials.

    Files that `repository` tracks are left out if they are test data, or if `shows_committed`.
    """
    paths = list(_walk(str(top), ""))
    secrets = [path for path in paths if path.rpartition("/")[2] != ".git"]
    candidates = [path for path in secrets if shows_committed or _NEEDED_BY_TESTS.search(path)]
    shown = _tracked(repository, candidates)
    if repository != users_checkout:
        # By committing a file called .env, a branch would otherwise be shown the user's own.
        users = [path for path in shown if os.path.lexists(users_checkout / path)]
        shown -= set(users) - _tracked(users_checkout, users)
    return [top / path for path in paths if path not in shown]


def _tracked(repository: Path, paths: list[str]) -> set[str]:
    listing = paths and git(repository, "ls-files", "-z", may_fail=True)
    return set(paths).intersection((listing or "").split("\0"))


def _walk(top: str, folder: str) -> Iterator[str]:
    with suppress(OSError):
        changed_at = os.stat(f"{top}/{folder}").st_ctime_ns  # noqa: PTH116 (speed)
        private, subfolders = _scan(top, folder, changed_at)
        yield from private
        for subfolder in subfolders:
            yield from _walk(top, subfolder)


@lru_cache(maxsize=100_000)
def _scan(top: str, folder: str, _changed_at: int) -> tuple[list[str], list[str]]:
    """Return a folder's private paths and subfolders. It is read again only once it changes."""
    with os.scandir(f"{top}/{folder}") as entries:
        is_folder = {entry.name: entry.is_dir(follow_symlinks=False) for entry in entries}
    private = [
        folder + name
        for name in is_folder
        if name == ".git" or (not is_folder[name] and holds_secrets(folder + name))
    ]
    subfolders = (f"{folder}{n}/" for n in is_folder if is_folder[n] and n not in _SKIPPED_FOLDERS)
    return private, [path for path in subfolders if not path.endswith(STATE_FOLDERS)]
