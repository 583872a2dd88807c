"""Builds the HTML report's diff, from a change's branch, its commits or its edits in place."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve, frozen

from asdt.contracts.errors import ToolRefused
from asdt.contracts.status import ChangeStatus
from asdt.report.data import CodeLine, CodeReader, escape_code_line
from asdt.report.html_text import pluralize
from asdt.system.git import git, run_git

_MAX_FILES = 60
_MAX_LINES_PER_FILE = 600
_MAX_TOTAL_LINES = 4_000
_HUNK_HEADER = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")
_RAW_FLAGS = ("--raw", "-z", "--no-abbrev", "--no-renames", "--relative")

# Each path's blob id before and after the change. None means that the file does not exist.
_BlobIds = dict[str, tuple[str | None, str | None]]


@frozen(kw_only=True)
class FileDiff:
    path: str
    state: str  # new, edited or deleted
    lines: tuple[CodeLine, ...] = ()
    added: int = 0
    removed: int = 0
    note: str = ""


@frozen(kw_only=True)
class Diff:
    description: str  # says what was compared
    files: list[FileDiff]
    paths_left_out: list[str]


def build_diff(status: ChangeStatus, code_reader: CodeReader) -> Diff:
    description, blob_ids = _find_changed_files(status, code_reader)
    paths = sorted(path for path, (before, after) in blob_ids.items() if before != after)
    files, lines_left = [], _MAX_TOTAL_LINES
    for path in paths[:_MAX_FILES]:
        file = _diff_file(code_reader, path, *blob_ids[path])
        kept_lines = file.lines[: min(lines_left, _MAX_LINES_PER_FILE)]
        if cut_count := len(file.lines) - len(kept_lines):
            note = f"{file.note} {pluralize(cut_count, 'more line')} of this diff cut."
            file = evolve(file, lines=kept_lines, note=note.strip())
        files.append(file)
        lines_left -= len(kept_lines)
    return Diff(description=description, files=files, paths_left_out=paths[_MAX_FILES:])


def _find_changed_files(status: ChangeStatus, code_reader: CodeReader) -> tuple[str, _BlobIds]:
    """Choose what to compare. Return a sentence that describes the choice, and the blob ids."""
    tree, worktree = code_reader.tree, code_reader.worktree
    edited: _BlobIds = {}
    for edit in code_reader.edits:
        if edit.step:
            _record_version(edited, edit.path, edit.before, edit.after)
    if code_reader.reviewed_commit:
        base, tip = code_reader.review_base, code_reader.reviewed_commit
        span = f"{base[:10]} to {tip[:10]}"
        blob_ids = _git_blob_ids(tree.root, "diff", base, tip)
        return f"The commits under review, from {span}, without any uncommitted edits.", blob_ids
    if worktree and worktree.name == status.change:
        blob_ids = _git_blob_ids(tree.root, "diff", worktree.base, f"refs/heads/{worktree.branch}")
        if tree.root == worktree.path:  # include the worktree's uncommitted edits
            for path, (before, _) in edited.items():
                _record_version(blob_ids, path, before, tree.id_of(path))
        return f"The branch {worktree.branch}, from {worktree.base[:10]}.", blob_ids
    if status.commits and (status.worktree or not edited):
        commits = ("--no-walk=unsorted", "--format=", "--end-of-options", *status.commits)
        blob_ids = _git_blob_ids(tree.root, "log", *commits)
        return f"The change's {pluralize(len(status.commits), 'commit')}.", blob_ids
    return "The change's own edits" + ("." if status.worktree else " in place."), edited


def _record_version(blob_ids: _BlobIds, path: str, before: str | None, after: str | None) -> None:
    """Keep the path's first `before` and its latest `after`."""
    blob_ids[path] = (blob_ids[path][0] if path in blob_ids else before, after)


def _git_blob_ids(root: Path, command: str, *arguments: str) -> _BlobIds:
    """Run `git diff` or `git log` with --raw, and parse its output."""
    fields = (git(root, command, *_RAW_FLAGS, *arguments, "--", may_fail=True) or "").split("\0")
    blob_ids: _BlobIds = {}
    for entry, path in zip(fields[::2], fields[1::2], strict=False):
        # An id of all zeros means that the file does not exist.
        before, after = (id if id.strip("0") else None for id in entry.split()[2:4])
        _record_version(blob_ids, path, before, after)
    return blob_ids


def _diff_file(
    code_reader: CodeReader, path: str, before: str | None, after: str | None
) -> FileDiff:
    state = "new" if not before else "edited" if after else "deleted"
    try:
        old_text = code_reader.read(path, before) if before else ""
        new_text, note = _read_new_version(code_reader, path, after) if after else ("", "")
    except ToolRefused as refusal:
        return FileDiff(path=path, state=state, note=f"Not shown: {refusal}.")
    lines = tuple(_diff_lines(old_text, new_text))
    if not lines and state == "edited":
        note = note or "Only masked values or line ends differ."
    kinds = [line.kind for line in lines]
    added, removed = kinds.count("added"), kinds.count("removed")
    return FileDiff(path=path, state=state, lines=lines, added=added, removed=removed, note=note)


def _read_new_version(code_reader: CodeReader, path: str, blob_id: str) -> tuple[str, str]:
    """Return that version of the file or, if it cannot be read, the current one with a note."""
    try:
        return code_reader.read(path, blob_id), ""
    except ToolRefused:
        if code_reader.tree.id_of(path) in (blob_id, None):
            raise
        note = "Shown as it is now: it has been edited since, by someone else."
        return code_reader.read(path), note


def _diff_lines(old_text: str, new_text: str) -> Iterator[CodeLine]:
    # Git compares copies that were masked whole. Masking its diff instead would miss a hunk from
    # the middle of a private key.
    with TemporaryDirectory() as folder_name:
        folder = Path(folder_name)
        (folder / "a").write_bytes(old_text.encode())
        (folder / "b").write_bytes(new_text.encode())
        flags = ("--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text", "-U3")
        output = run_git(folder, "diff", *flags, "a", "b").stdout
    first_hunk = max(output.find("\n@@ "), 0) + 1
    old_number = new_number = 0
    for text in output[first_hunk:].split("\n")[:-1]:
        if header := _HUNK_HEADER.match(text):
            old_number, new_number = int(header[1]), int(header[2])
            yield CodeLine("", escape_code_line(text), "hunk")
        elif not text.startswith("\\"):  # "\ No newline at end of file"
            kind = {"+": "added", "-": "removed"}.get(text[:1], "")
            in_old, in_new = kind != "added", kind != "removed"
            html = escape_code_line(text)
            yield CodeLine(new_number if in_new else "", html, kind, old_number if in_old else "")
            old_number, new_number = old_number + in_old, new_number + in_new
