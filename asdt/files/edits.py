"""Prepares and applies a model's edits, keeping each file's line endings, BOM and mode."""

import errno
import re
import shutil
from pathlib import Path

from attrs import frozen

from asdt.contracts.errors import StoreError, ToolRefused
from asdt.files.access import require_writable
from asdt.files.tree import MAX_FILE_BYTES, Tree
from asdt.secrets import find_masked
from asdt.secrets.by_context import MASK
from asdt.system.atomic_write import atomic_write

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


@frozen
class FileEdit:
    """A file's content before and after an edit. None means that the file does not exist."""

    path: str
    before: bytes | None
    after: bytes | None


def prepare_create(tree: Tree, path: str, content: str) -> FileEdit:
    resolved = require_writable(tree, path)
    if tree.id_of(resolved):
        raise ToolRefused(f"{path} already exists; change it with edit_file")
    return FileEdit(resolved, None, _validate_and_encode(content, new_text=content))


def prepare_replace(tree: Tree, path: str, old: str, new: str) -> FileEdit:
    """Return the edit that replaces the single occurrence of `old` with `new`."""
    resolved = require_writable(tree, path)
    tree.read(resolved)  # raises if the file is not text
    before = tree.read_bytes(resolved)
    text = before.decode("utf-8", "surrogateescape")
    old, new = old.replace("\r\n", "\n"), new.replace("\r\n", "\n")
    if not old and text.strip("\ufeff \r\n"):
        raise ToolRefused("`old` is empty; give the text to replace, as read_file shows it")
    if old == new:
        raise ToolRefused("`old` and `new` are the same, so there is nothing to change")
    start, end = _find_unique_match(text, old, path) if old else (len(text), len(text))
    # Use the line ending nearest to the match, since some files mix LF and CRLF.
    newline = text.find("\n", start)
    newline = text.rfind("\n") if newline < 0 else newline
    line_end = "\r\n" if text[newline - 1 : newline + 1] == "\r\n" else "\n"
    after = text[:start] + new.replace("\n", line_end) + text[end:]
    return FileEdit(resolved, before, _validate_and_encode(after, new_text=new))


def prepare_delete(tree: Tree, path: str) -> FileEdit:
    resolved = require_writable(tree, path)
    if (tree.root / path).is_symlink():
        raise ToolRefused(f"{path} is a link to {resolved}; only a person may remove a link")
    return FileEdit(resolved, tree.read_bytes(resolved), None)


def apply_edit(root: Path, edit: FileEdit) -> None:
    """Write the edit to disk atomically, so an interruption never leaves half a file."""
    file = root / edit.path
    try:
        if edit.after is None:
            file.unlink()
            return
        with atomic_write(file) as draft:
            draft.write_bytes(edit.after)
            if edit.before is not None:
                shutil.copymode(file, draft)
    except OSError as error:
        if error.errno in _DISK_ERRORS:  # any edit would fail, so stop instead of telling the model
            raise StoreError(
                f"cannot write {file} ({error.strerror}); fix that, then run it again"
            ) from None
        raise ToolRefused(f"cannot write {edit.path}: {error.strerror}") from None


def _find_unique_match(text: str, old: str, path: str) -> tuple[int, int]:
    pattern = re.compile(r"\r?\n".join(map(re.escape, old.split("\n"))))
    # Skip matches that overlap a secret, or a model could guess the secret one letter at a time.
    secrets = find_masked(text, path=path)
    matches: list[re.Match[str]] = []
    position = 0
    while len(matches) < 2 and (match := pattern.search(text, position)):
        if not any(match.start() < secret.end and secret.start < match.end() for secret in secrets):
            matches.append(match)
        position = match.start() + (2 if match[0].startswith("\r\n") else 1)
    if not matches:
        raise ToolRefused(
            f"`old` does not occur in {path}; copy it exactly from read_file, with its "
            f"indentation, without the line numbers and without any {MASK}"
        )
    if len(matches) > 1:
        first, second = (text.count("\n", 0, match.start()) + 1 for match in matches)
        raise ToolRefused(
            f"`old` occurs more than once in {path} (lines {first} and {second}); "
            "include neighbouring lines until it is unique"
        )
    return matches[0].span()


def _validate_and_encode(text: str, *, new_text: str) -> bytes:
    """Return the file's bytes. `new_text` is the part of `text` that the model wrote."""
    if MASK in new_text:
        raise ToolRefused(f"{MASK} only stands for a hidden value; leave that value as it is")
    if re.search("[\0\ud800-\udfff]", new_text):
        raise ToolRefused("the content is not valid text")
    data = text.encode("utf-8", "surrogateescape")
    if len(data) > MAX_FILE_BYTES:
        raise ToolRefused(f"the file would be over the limit of {MAX_FILE_BYTES:,} bytes")
    return data
