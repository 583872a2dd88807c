"""Separates a task's change to a file from the user's, and applies it to other versions."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from asdt.git.repository import Repository, nul_separated
from asdt.system.git import git, git_text, run_git

SUBMODULE_MODE = "160000"
_LINK_MODE = "120000"


class GitIndexEntry(NamedTuple):
    mode: str
    blob: str


class ChangeConflict(Exception):
    """The task's change to a file does not apply without the user's uncommitted change."""


def read_index(
    repository: Repository, index: dict[str, str] | None = None
) -> dict[str, GitIndexEntry]:
    """Return the entries of the user's index, or of the scratch index that `index` selects."""
    lines = (line.partition("\t") for line in repository.entries("ls-files", "-sz", env=index))
    return {path: GitIndexEntry(*fields.split()[:2]) for fields, _, path in lines}


def format_index_info(entries: Mapping[str, GitIndexEntry | None], id_length: int) -> str:
    """Return the input for `git update-index -z --index-info`, with removals first."""
    removal = GitIndexEntry("0", "0" * id_length)
    ordered = sorted((entry or removal, path) for path, entry in entries.items())
    return nul_separated(f"{entry.mode} {entry.blob}\t{path}" for entry, path in ordered)


def blob_of(entry: GitIndexEntry | None) -> str | None:
    return entry.blob if entry else None


class OwnChanges:
    """Each changed file's version before and after a task, as git would store them.

    `index` selects a scratch index that holds `head`. The constructor adds the current files to
    that index.
    """

    def __init__(
        self,
        repository: Repository,
        index: dict[str, str],
        head: Mapping[str, GitIndexEntry],
        earlier: Mapping[str, bytes | None],
        present: set[str],
        id_length: int,
    ) -> None:
        self._top = repository.top
        self._scratch = Path(index["GIT_INDEX_FILE"]).parent
        self._algorithm = "sha1" if id_length == 40 else "sha256"
        earlier_contents = {path: data for path, data in earlier.items() if data is not None}
        untouched = self._paths_same_as_head(earlier_contents, head, index)
        files = nul_separated(present)
        git(
            self._top, "update-index", "--add", "--replace", "-z", "--stdin", stdin=files, env=index
        )
        self.after = {
            path: entry for path, entry in read_index(repository, index).items() if path in present
        }
        self.before = {
            path: head[path].blob if path in untouched else self._store_earlier(path, data)
            for path, data in earlier_contents.items()
        }

    def apply_to_entry(
        self, path: str, entry: GitIndexEntry | None, mode: str | None
    ) -> GitIndexEntry | None:
        """Return `entry` with the task's change applied. `mode` is the mode before the task."""
        before, after = self.before.get(path), self.after.get(path)
        if blob_of(entry) in (before, blob_of(after)):
            blob = blob_of(after)
        elif before == blob_of(after):
            blob = blob_of(entry)
        elif entry and before and after and _LINK_MODE not in (entry.mode, after.mode):
            blob = self._merge_blobs(entry.blob, before, after.blob)
        else:
            raise ChangeConflict
        if not (blob and after):
            return entry if blob else None
        return GitIndexEntry(entry.mode if entry and after.mode == mode else after.mode, blob)

    def _paths_same_as_head(
        self,
        earlier_contents: Mapping[str, bytes],
        head: Mapping[str, GitIndexEntry],
        index: dict[str, str],
    ) -> set[str]:
        tracked = earlier_contents.keys() & head.keys()
        same = {
            path for path in tracked if self._blob_id(earlier_contents[path]) == head[path].blob
        }
        # The rest may differ only by filters or line endings. Check them out in one call to see.
        if others := [path for path in tracked - same if head[path].mode != _LINK_MODE]:
            folder = self._scratch / "files"
            arguments = (f"--prefix={folder}/", "-z", "--stdin")
            git(self._top, "checkout-index", *arguments, stdin=nul_separated(others), env=index)
            same.update(
                path for path in others if (folder / path).read_bytes() == earlier_contents[path]
            )
        return same

    def _store_earlier(self, path: str, data: bytes) -> str:
        """Store a file's earlier content, converted as `git add` would, and return its blob id."""
        after, conversion = self.after.get(path), f"--path={path}"
        if after and after.mode == _LINK_MODE:
            conversion = "--no-filters"
        elif after and b"\r\n" in (current := (self._top / path).read_bytes()):
            # `git add` keeps CRLF in a file that was committed with it; `hash-object` does not.
            conversion = "--no-filters" if self._blob_id(current) == after.blob else conversion
        return self._write_blob(_decode(data), conversion)

    def _merge_blobs(self, *blobs: str) -> str:
        files = [self._scratch / name for name in ("ours", "base", "theirs")]
        for file, blob in zip(files, blobs, strict=True):
            text = git(self._top, "cat-file", "blob", blob) or ""
            file.write_bytes(text.encode("utf-8", "surrogateescape"))
        result = run_git(self._top, "merge-file", "--stdout", *map(os.fspath, files))
        if result.exit_code:
            raise ChangeConflict
        return self._write_blob(result.stdout, "--no-filters")

    def _write_blob(self, text: str, conversion: str) -> str:
        return git_text(self._top, "hash-object", "-w", conversion, "--stdin", stdin=text)

    def _blob_id(self, data: bytes) -> str:
        stored = b"blob %d\0%b" % (len(data), data)
        return hashlib.new(self._algorithm, stored, usedforsecurity=False).hexdigest()


def _decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")
