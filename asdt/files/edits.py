"""Prepares and applies a model's edits, keeping each file's encoding, line endings and mode."""

import errno
import re
import shutil
import stat
from collections import defaultdict, deque
from pathlib import Path

from attrs import evolve, frozen

from asdt.contracts.errors import StoreError, ToolRefused
from asdt.files.access import require_writable
from asdt.files.encodings import UNKNOWN, decode_text, encoding_of
from asdt.files.line_numbers import LINE_NUMBER, has_line_numbers, without_line_numbers
from asdt.files.tree import MAX_FILE_BYTES, Tree
from asdt.secrets import find_masked, mask_secrets
from asdt.secrets.by_context import MASK
from asdt.system.atomic_write import atomic_write

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


@frozen
class FileEdit:
    """A file's content before and after an edit. None means that the file does not exist."""

    path: str
    before: bytes | None
    after: bytes | None
    mode: int = 0  # of a new file, if it is not the default
    had_line_numbers: bool = False  # the model's text had `read_file`'s, which were left out


def prepare_create(tree: Tree, path: str, content: str) -> FileEdit:
    resolved = require_writable(tree, path)
    if tree.id_of(resolved):
        raise ToolRefused(f"{path} already exists; change it with edit_file")
    _check_new_text(content)
    is_numbered = has_line_numbers(tree, resolved, content)
    after = (without_line_numbers(content) if is_numbered else content).encode()
    return FileEdit(resolved, None, _within_size_limit(after), had_line_numbers=is_numbered)


def prepare_replace(
    tree: Tree, path: str, old: str, new: str, earlier: FileEdit | None = None
) -> FileEdit:
    """Return the edit that replaces the single occurrence of `old` with `new`.

    `earlier` is an edit of this file that is not made yet. The result includes it.
    """
    resolved = require_writable(tree, path)
    edit = earlier or FileEdit(resolved, data := tree.read_bytes(resolved), data)
    encoding = encoding_of(edit.after or b"")
    text = _decode_exactly(edit.after or b"", encoding, path)
    old, new = old.replace("\r\n", "\n"), new.replace("\r\n", "\n")
    if not old and text.strip("\ufeff \r\n"):
        raise ToolRefused("`old` is empty; give the text to replace, as read_file shows it")
    if old == new:
        raise ToolRefused("`old` and `new` are the same, so there is nothing to change")
    _check_new_text(new)
    _check_encoding(old + new, encoding, path)
    spans = _find_matches(text, old, path) if old else [(len(text), len(text))]
    is_numbered = bool(not spans and LINE_NUMBER.match(old) and without_line_numbers(old))
    if is_numbered:
        spans = _find_matches(text, without_line_numbers(old), path, at_line_start=True)
    start, end = _only_match(spans, text, path)
    if not is_numbered and not LINE_NUMBER.search(text) and text[start - 1 : start] in "\n":
        first_line = text.count("\n", 0, start) + 1
        is_numbered = has_line_numbers(tree, resolved, new, first_line=first_line)
    new = _with_line_endings(without_line_numbers(new) if is_numbered else new, text, start, end)
    after = (text[:start] + new + text[end:]).encode(encoding, "surrogateescape")
    return evolve(
        edit, after=_within_size_limit(after), had_line_numbers=is_numbered or edit.had_line_numbers
    )


def prepare_move(tree: Tree, path: str, to: str) -> tuple[FileEdit, FileEdit]:
    """Return the edit that creates the file at `to`, and the one that deletes it at `path`."""
    deletion, target = prepare_delete(tree, path), require_writable(tree, to)
    if tree.id_of(target) or to.endswith("/"):
        raise ToolRefused(f"{to} already exists or is a folder; give the file's whole new path")
    data = deletion.before or b""
    # What counts as a secret depends on the file's name.
    text = data.decode(encoding_of(data), "replace")
    masked = mask_secrets(text, path=target)
    if mask_secrets(masked, path=deletion.path) != masked:
        raise ToolRefused(f"{path} has a secret that would not be masked in {to}; keep its type")
    return FileEdit(target, None, data, mode=tree.mode_of(deletion.path)), deletion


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
            elif edit.mode:
                draft.chmod(stat.S_IMODE(edit.mode))
    except OSError as error:
        if error.errno in _DISK_ERRORS:  # any edit would fail, so stop instead of telling the model
            raise StoreError(
                f"cannot write {file} ({error.strerror}); fix that, then run it again"
            ) from None
        raise ToolRefused(f"cannot write {edit.path}: {error.strerror}") from None


def _decode_exactly(data: bytes, encoding: str, path: str) -> str:
    """Return text that encodes back to the same bytes, or raise if the file is not text."""
    decode_text(data, path)
    try:
        return data.decode(encoding, "strict" if "16" in encoding else "surrogateescape")
    except UnicodeDecodeError:
        raise ToolRefused(f"{path} is damaged {encoding} text, and cannot be edited") from None


def _check_encoding(text: str, encoding: str, path: str) -> None:
    try:
        text.encode(encoding)
    except UnicodeEncodeError as error:
        name = "an encoding other than UTF-8, UTF-16 or Windows-1252"
        problem = f"{name}, so only ASCII is safe" if encoding == UNKNOWN else encoding
        raise ToolRefused(
            f"{path} is in {problem}; leave {text[error.start]!r} out of `old` and `new`, or write "
            "it as an escape"
        ) from None


def _find_matches(
    text: str, old: str, path: str, *, at_line_start: bool = False
) -> list[tuple[int, int]]:
    """Return the spans of the first two occurrences of `old`."""
    anchor = r"(?<![^\n\ufeff])" if at_line_start else ""
    pattern = re.compile(anchor + r"\r?\n".join(map(re.escape, old.split("\n"))))
    # Skip matches that overlap a secret, or a model could guess the secret one letter at a time.
    secrets = find_masked(text, path=path)
    spans: list[tuple[int, int]] = []
    position = 0
    while len(spans) < 2 and (match := pattern.search(text, position)):
        if not any(match.start() < secret.end and secret.start < match.end() for secret in secrets):
            spans.append(match.span())
        position = match.start() + (2 if match[0].startswith("\r\n") else 1)
    return spans


def _only_match(spans: list[tuple[int, int]], text: str, path: str) -> tuple[int, int]:
    if not spans:
        raise ToolRefused(
            f"`old` does not occur in {path}; copy it exactly from read_file, with its "
            f"indentation, without the line numbers and without any {MASK}"
        )
    if len(spans) > 1:
        first, second = (text.count("\n", 0, start) + 1 for start, _ in spans)
        raise ToolRefused(
            f"`old` occurs more than once in {path} (lines {first} and {second}); "
            "include neighbouring lines until it is unique"
        )
    return spans[0]


def _with_line_endings(new: str, text: str, start: int, end: int) -> str:
    """Give `new` the line endings of `text[start:end]`, since some files mix LF and CRLF.

    A line that stays keeps its ending. Any other line takes the ending of the line before it.
    """
    endings: dict[str, deque[str]] = defaultdict(deque)
    for line in text[start:end].split("\n")[:-1]:
        endings[line.removesuffix("\r")].append("\r\n" if line.endswith("\r") else "\n")
    nearest = text.find("\n", start)
    nearest = text.rfind("\n") if nearest < 0 else nearest
    ending = "\r\n" if text[nearest - 1 : nearest + 1] == "\r\n" else "\n"
    *lines, rest = new.split("\n")
    ended = []
    for line in lines:
        ending = endings[line].popleft() if endings[line] else ending
        ended.append(line + ending)
    return "".join(ended) + rest


def _check_new_text(new: str) -> None:
    if MASK in new:
        raise ToolRefused(f"{MASK} only stands for a hidden value; leave that value as it is")
    if re.search("[\0\ud800-\udfff]", new):
        raise ToolRefused("the content is not valid text")
    if re.search(r"(?m)^.{2000,}\[line cut[];]", new):
        raise ToolRefused("[line cut] stands for the rest of a long line; read that line alone")


def _within_size_limit(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise ToolRefused(f"the file would be over the limit of {MAX_FILE_BYTES:,} bytes")
    return data
