"""Tells a task's change to a file from the user's, and applies it to another version."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from asdt.git.repository import Repository, nul_separated
from asdt.system.git import git, git_text, run_git

SUBMODULE = "160000"
_LINK = "120000"


class GitIndexEntry(NamedTuple):
    mode: str
    blob: str


class Inseparable(Exception):
    pass


def read_index(
    repository: Repository, index: dict[str, str] | None = None
) -> dict[str, GitIndexEntry]:
    lines = (line.partition("\t") for line in repository.entries("ls-files", "-sz", env=index))
    return {path: GitIndexEntry(*fields.split()[:2]) for fields, _, path in lines}


def index_info(entries: Mapping[str, GitIndexEntry | None], id_length: int) -> str:
    """The input of `update-index -z --index-info`, with removals first."""
    gone = GitIndexEntry("0", "0" * id_length)
    ordered = sorted((entry or gone, path) for path, entry in entries.items())
    return nul_separated(f"{entry.mode} {entry.blob}\t{path}" for entry, path in ordered)


def blob_of(entry: GitIndexEntry | None) -> str | None:
    return entry.blob if entry else None


class OwnChanges:
    """The versions before and after a task, as git would store them.

    `index` is a scratch index that holds `head`, and is left holding the files as they are now.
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
        existed = {path: data for path, data in earlier.items() if data is not None}
        untouched = self._same_as_head(existed, head, index)
        files = nul_separated(present)
        git(
            self._top, "update-index", "--add", "--replace", "-z", "--stdin", stdin=files, env=index
        )
        self.after = {p: e for p, e in read_index(repository, index).items() if p in present}
        self.before = {
            path: head[path].blob if path in untouched else self._store(path, data)
            for path, data in existed.items()
        }

    def applied_to(
        self, path: str, entry: GitIndexEntry | None, mode: str | None
    ) -> GitIndexEntry | None:
        """`entry` with the task's change. `mode` is the file's mode before the task."""
        before, after = self.before.get(path), self.after.get(path)
        if blob_of(entry) in (before, blob_of(after)):
            blob = blob_of(after)
        elif before == blob_of(after):
            blob = blob_of(entry)
        elif entry and before and after and _LINK not in (entry.mode, after.mode):
            blob = self._merge(entry.blob, before, after.blob)
        else:
            raise Inseparable
        if not (blob and after):
            return entry if blob else None
        return GitIndexEntry(entry.mode if entry and after.mode == mode else after.mode, blob)

    def _same_as_head(
        self, existed: Mapping[str, bytes], head: Mapping[str, GitIndexEntry], index: dict[str, str]
    ) -> set[str]:
        tracked = existed.keys() & head.keys()
        same = {path for path in tracked if self._id(existed[path]) == head[path].blob}
        # Filters and line ends: one call shows how git writes all the others out.
        if others := [path for path in tracked - same if head[path].mode != _LINK]:
            folder = self._scratch / "files"
            arguments = (f"--prefix={folder}/", "-z", "--stdin")
            git(self._top, "checkout-index", *arguments, stdin=nul_separated(others), env=index)
            same.update(path for path in others if (folder / path).read_bytes() == existed[path])
        return same

    def _store(self, path: str, data: bytes) -> str:
        after, conversion = self.after.get(path), f"--path={path}"
        if after and after.mode == _LINK:
            conversion = "--no-filters"
        elif after and b"\r\n" in (now := (self._top / path).read_bytes()):
            # `git add` spares the line ends of a file committed with CRLF; `hash-object` does not.
            conversion = "--no-filters" if self._id(now) == after.blob else conversion
        return self._write(_text(data), conversion)

    def _merge(self, *blobs: str) -> str:
        files = [self._scratch / name for name in ("ours", "base", "theirs")]
        for file, blob in zip(files, blobs, strict=True):
            text = git(self._top, "cat-file", "blob", blob) or ""
            file.write_bytes(text.encode("utf-8", "surrogateescape"))
        result = run_git(self._top, "merge-file", "--stdout", *map(os.fspath, files))
        if result.exit_code:
            raise Inseparable
        return self._write(result.stdout, "--no-filters")

    def _write(self, text: str, conversion: str) -> str:
        return git_text(self._top, "hash-object", "-w", conversion, "--stdin", stdin=text)

    def _id(self, data: bytes) -> str:
        stored = b"blob %d\0%b" % (len(data), data)
        return hashlib.new(self._algorithm, stored, usedforsecurity=False).hexdigest()


def _text(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")
