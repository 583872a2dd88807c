"""Compares versions of files, with their secrets masked."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from asdt.files.tree import MAX_FILE_BYTES
from asdt.secrets import mask_secrets
from asdt.system.git import git, run_git
from asdt.system.git_process import git_failure

_DIFF = (
    *("diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames"),
    *("--text", "--unified=3", "--src-prefix=a/", "--dst-prefix=b/", "old", "new"),
)
_FILE_HEADER = re.compile(r"diff --git a/old/(\d+) ")
_HUNK_HEADER = re.compile(r"@@ [^@]* @@")


def masked_hunks(versions: Mapping[str, tuple[str, str]]) -> dict[str, list[str]]:
    """Take each path's old and new text, and return the lines of its unified diff's hunks.

    Whole files are masked before they are compared, since a hunk can be the middle of a private
    key. They are compared outside the repository, so its attributes cannot hide a change.
    """
    from tempfile import TemporaryDirectory

    paths = list(versions)
    with TemporaryDirectory() as folder:
        for side, name in enumerate(("old", "new")):
            (Path(folder) / name).mkdir()
            for number, path in enumerate(paths):
                text = mask_secrets(versions[path][side].replace("\r\n", "\n"), path=path)
                text = text and text.removesuffix("\n") + "\n"
                Path(folder, name, str(number)).write_text(text, "utf-8", "replace")
        result = run_git(Path(folder), *_DIFF)
        if result.exit_code not in (0, 1):  # 1 means that there are differences
            raise git_failure(Path(folder), _DIFF, result)
    hunks: dict[str, list[str]] = {path: [] for path in paths}
    lines: list[str] = []
    for line in result.stdout.split("\n")[:-1]:
        if file_header := _FILE_HEADER.match(line):
            lines = hunks[paths[int(file_header[1])]]
        elif hunk_header := _HUNK_HEADER.match(line):
            lines.append(hunk_header[0])
        elif lines:
            lines.append(line or " ")
    return hunks


def texts_at(root: Path, commit: str, paths: Iterable[str]) -> dict[str, str | None]:
    """Return the text of those of the files that the commit has, or None for one that has none."""
    wanted, texts, ids = set(paths), dict[str, str | None](), {}
    for entry in (git(root, "ls-tree", "-rlz", commit) or "").split("\0")[:-1]:
        details, _, path = entry.partition("\t")
        _, kind, id, size = details.split()
        if path in wanted:
            texts[path] = None
            if kind == "blob" and int(size) <= MAX_FILE_BYTES:
                ids[path] = id
    output = os.fsencode(git(root, "cat-file", "--batch", stdin="\n".join(ids.values())) or "")
    end = -1
    for path in ids:
        start = output.index(b"\n", end + 1) + 1
        end = start + int(output[end + 1 : start].split()[2])
        if b"\0" not in (data := output[start:end]):
            texts[path] = data.decode("utf-8-sig", "replace")
    return texts
