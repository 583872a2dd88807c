"""Keeps the tests that `reproduce` wrote: out of the tree at first, and unweakened once back in.

Their content is in asdt's state folder, where no tool of a step and no git command finds it.
"""

import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from asdt.contracts.assignments import CitedTest, Reproduction, WrittenFile
from asdt.engine.context import RunContext
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.earlier_tree import BlobStore
from asdt.files.edits import FileEdit
from asdt.memory.progress import WorkLog
from asdt.system.git import git, run_git

# The name that the journal has for these edits, before the `#` of the part that commits them.
TESTS_STEP = "reproduce"
# Where a runner leaves compiled tests, or their names and arguments.
_CACHES = ("__pycache__", ".pytest_cache", "target", "build", "dist", "out")
_IMPORT_OR_COMMENT = re.compile(r"\s*((import|from|use|package)\b|#(?!\[)|//|/\*|\*|$)")
_LAYOUT = re.compile(r"""[\s,;()'"`\\]""")  # what a formatter may add or remove


def change_log(context: RunContext) -> WorkLog:
    """Return the record of the whole change, which has its reproduction and its proof."""
    return WorkLog(context.store, context.project_id, context.change.name)


def content_of(context: RunContext, id: str | None) -> bytes | None:
    return BlobStore(context.tree).fetch(id) if id else None


def is_cited(case: CitedTest, id: str, file: str) -> bool:
    """Return whether a runner's result is for this test, or for one of its parameters."""
    parts = re.split(r"%\w|\$\w+|\$\{.*?\}", case.name)  # as in Jest's `it.each`
    name = rf"(?<!\w){'.*'.join(map(re.escape, parts))}(?!\w)"
    return file in ("", case.file) and bool(re.search(name, id))


def take_out(context: RunContext, reproduction: Reproduction) -> None:
    """Make the tree as it was before the tests were written."""
    for file in reproduction.files:
        _write(context, file.path, content_of(context, file.before), part="tests")
    stems = [re.escape(Path(file.path).stem) for file in reproduction.files if file.is_held_back]
    if not stems:
        return
    root, names = context.tree.root, re.compile(rf"(^|\.)({'|'.join(stems)})[.$-]")
    patterns = [f":(glob)**/{folder}/**" for folder in _CACHES]
    patterns += [f":(exclude,glob)**/{name}/**" for name in ("node_modules", "site-packages")]
    listing = git(root, "ls-files", "-z", "--others", "--", *patterns) or ""
    for path in map(Path, listing.split("\0")[:-1]):
        if names.search(path.name) or path.parts[-3:-1] == ("v", "cache"):
            (root / path).unlink(missing_ok=True)


def put_in(context: RunContext, job: Job, *, held_back: bool) -> None:
    """Add the visible or the held-back files to the tree, if this step is to pass them."""
    if not (job.part and context.assignment and context.assignment.ends_the_work):
        return
    log = change_log(context)
    reproduction = log.get().reproduction
    files = [file for file in reproduction.waiting if file.is_held_back == held_back]
    for file in files:
        _write(context, file.path, _merged(context, file), job.part)
    if files:
        placed = reproduction.placed | {file.path: job.part for file in files}
        log.update(lambda work: evolve(work, reproduction=evolve(reproduction, placed=placed)))


def without_held_back(payload: Mapping[str, Any], reproduction: Reproduction) -> dict[str, Any]:
    """Return the answer as it is stored, since later steps can read any artifact."""
    hidden = {file.path for file in reproduction.files if file.is_held_back}
    if not hidden:
        return dict(payload)
    tests = [asdict(case) for case in reproduction.cases if case.file not in hidden]
    kept = {name: payload[name] for name in ("untested", "blocked") if name in payload}
    return {"summary": "Some of the cases are held back.", "tests": tests, **kept}


def altered_files(context: RunContext, files: Iterable[WrittenFile]) -> Iterator[str]:
    """Yield each file that no longer has the code that `reproduce` added. Layout may differ."""
    for file in files:
        if (now := context.tree.id_of(file.path)) == file.after:
            continue
        old, written = (_code_lines(content_of(context, id)) for id in (file.before, file.after))
        text = "".join(_code_lines(context.tree.read_raw(file.path, 0o100644) if now else None))
        for tag, _, _, start, end in SequenceMatcher(a=old, b=written).get_opcodes():
            # Other tests may come between these, so each paragraph is looked for by itself.
            paragraphs = "".join(line or "\n" for line in written[start:end]).split()
            if tag != "equal" and not all(paragraph in text for paragraph in paragraphs):
                yield file.path
                break


def _code_lines(data: bytes | None) -> list[str]:
    lines = (data or b"").decode("utf-8-sig", "replace").splitlines()
    code = "\n".join("" if _IMPORT_OR_COMMENT.match(line) else line for line in lines)
    return [_LAYOUT.sub("", line) for line in code.split("\n")]


def _merged(context: RunContext, file: WrittenFile) -> bytes | None:
    """Return the written content, with whatever earlier subtasks have changed in the file."""
    written, now = content_of(context, file.after), context.tree.id_of(file.path)
    if written is None or now in (None, file.before, file.after):
        return written
    versions = (written, content_of(context, file.before), context.tree.read_bytes(file.path))
    with tempfile.TemporaryDirectory() as folder:
        paths = [f"{folder}/{name}" for name in ("written", "before", "now")]
        for path, data in zip(paths, versions, strict=True):
            Path(path).write_bytes(data or b"")
        # Both usually add to the end of an old file. Two new files cannot be joined like that.
        run_git(context.tree.root, "merge-file", "--union" if file.before else "--ours", *paths)
        return Path(paths[0]).read_bytes()


def _write(context: RunContext, path: str, data: bytes | None, part: str) -> None:
    tree, blobs = context.tree, BlobStore(context.tree)
    mode = tree.mode_of(path)
    old = tree.read_raw(path, mode) if tree.id_of(path) else None
    if old != data:
        before, after = (None if each is None else blobs.save(each) for each in (old, data))
        edit = Edit(f"{TESTS_STEP}#{part}", path, before, after, (mode, mode or 0o100644))
        context.journal.apply_edit(edit, FileEdit(path, old, data))
