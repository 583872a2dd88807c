"""What a change did to the files: on its branch, in its commits, or in place."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve, frozen

from asdt.contracts.errors import ToolRefused
from asdt.contracts.status import ChangeStatus
from asdt.report.data import Line, Sources, code_line
from asdt.report.prose import counted
from asdt.system.git import git, run_git

MAX_FILES = 60
MAX_FILE_LINES = 600
MAX_LINES = 4_000
_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")
_RAW = ("--raw", "-z", "--no-abbrev", "--no-renames", "--relative")

Versions = dict[str, tuple[str | None, str | None]]  # each path's content before and after


@frozen(kw_only=True)
class FileDiff:
    path: str
    state: str
    lines: tuple[Line, ...] = ()
    added: int = 0
    removed: int = 0
    remark: str = ""


@frozen(kw_only=True)
class Diff:
    origin: str
    files: list[FileDiff]
    unread: list[str]  # the paths past the limit


def diff_of(status: ChangeStatus, sources: Sources) -> Diff:
    origin, versions = _versions(status, sources)
    paths = sorted(path for path, (before, after) in versions.items() if before != after)
    files, room = [], MAX_LINES
    for path in paths[:MAX_FILES]:
        file = _compare(sources, path, *versions[path])
        kept = file.lines[: min(room, MAX_FILE_LINES)]
        if cut := len(file.lines) - len(kept):
            remark = f"{file.remark} {counted(cut, 'more line')} of this diff cut."
            file = evolve(file, lines=kept, remark=remark.strip())
        files.append(file)
        room -= len(kept)
    return Diff(origin=origin, files=files, unread=paths[MAX_FILES:])


def _versions(status: ChangeStatus, sources: Sources) -> tuple[str, Versions]:
    tree, worktree = sources.tree, sources.worktree
    edits = [edit for edit in sources.edits if edit.step]
    edited: Versions = {}
    for edit in edits:
        edited[edit.path] = (edited.get(edit.path, (edit.before,))[0], edit.after)
    if sources.reviewed:
        ends = f"{sources.base[:10]} to {sources.reviewed[:10]}"
        versions = _raw(tree.root, "diff", *_RAW, sources.base, sources.reviewed)
        return f"The commits under review, from {ends}, without any uncommitted edits.", versions
    if worktree and worktree.name == status.change:
        versions = _raw(tree.root, "diff", *_RAW, worktree.base, f"refs/heads/{worktree.branch}")
        # What is not committed yet counts too.
        for path, own in edited.items() if tree.root == worktree.path else ():
            versions[path] = (versions.get(path, own)[0], tree.id_of(path))
        return f"The branch {worktree.branch}, from {worktree.base[:10]}.", versions
    if status.commits and (status.worktree or not edited):
        commits = ("--no-walk=unsorted", "--format=", "--end-of-options", *status.commits)
        versions = _raw(tree.root, "log", *_RAW, *commits)
        return f"The change's {counted(len(status.commits), 'commit')}.", versions
    return "The change's own edits" + (" in place." if not status.worktree else "."), edited


def _raw(root: Path, *arguments: str) -> Versions:
    fields = (git(root, *arguments, "--", may_fail=True) or "").split("\0")
    versions: Versions = {}
    for entry, path in zip(fields[::2], fields[1::2], strict=False):
        before, after = (id if id.strip("0") else None for id in entry.split()[2:4])
        versions[path] = (versions.get(path, (before,))[0], after)
    return versions


def _compare(sources: Sources, path: str, before: str | None, after: str | None) -> FileDiff:
    state = "new" if not before else "edited" if after else "deleted"
    try:
        old = sources.text(path, before) if before else ""
        new, remark = _latest(sources, path, after) if after else ("", "")
    except ToolRefused as refusal:
        return FileDiff(path=path, state=state, remark=f"Not shown: {refusal}.")
    lines = tuple(_lines(old, new))
    if not lines and state == "edited":
        remark = remark or "Only masked values or line ends differ."
    kinds = [line.kind for line in lines]
    added, removed = kinds.count("added"), kinds.count("removed")
    return FileDiff(
        path=path, state=state, lines=lines, added=added, removed=removed, remark=remark
    )


def _latest(sources: Sources, path: str, id: str) -> tuple[str, str]:
    try:
        return sources.text(path, id), ""
    except ToolRefused:
        if sources.tree.id_of(path) in (id, None):
            raise
        return sources.text(path), "Shown as it is now: it has been edited since, by someone else."


def _lines(old: str, new: str) -> Iterator[Line]:
    # Whole files are masked first: a hunk from the middle of a key would not be recognised.
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "a").write_bytes(old.encode())
        (folder / "b").write_bytes(new.encode())
        flags = ("--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text", "-U3")
        output = run_git(folder, "diff", *flags, "a", "b").stdout
    former = number = 0
    for text in output[max(output.find("\n@@ "), 0) + 1 :].split("\n")[:-1]:
        if hunk := _HUNK.match(text):
            former, number = int(hunk[1]), int(hunk[2])
            yield Line("", code_line(text), "hunk")
        elif not text.startswith("\\"):
            kind = {"+": "added", "-": "removed"}.get(text[:1], "")
            in_old, in_new = kind != "added", kind != "removed"
            yield Line(number if in_new else "", code_line(text), kind, former if in_old else "")
            former, number = former + in_old, number + in_new
