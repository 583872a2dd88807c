"""Starts a task file."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from asdt.config.loading import is_aidf_only
from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import MAX_BYTES, read_text
from asdt.contracts.errors import ConfigError, ToolRefused, UsageError
from asdt.contracts.tasks import TaskOutcome
from asdt.files.edits import FileEdit, apply_edit
from asdt.files.scope import pattern_problem
from asdt.operations.tasks.markdown import MAX_LINES, TaskOutline, escape_markdown
from asdt.operations.tasks.task_files import TASK_FOLDERS, places_of, task_files_in

# MERGED: Starts a task file.


GOAL_PLACEHOLDER = "What is true once this is done."


def new_task(
    root: Path,
    title: str,
    *,
    goal: str = "",
    role: str = "",
    type: str = "",
    allowed: Sequence[str] = (),
    forbidden: Sequence[str] = (),
    done_when: Sequence[str] = (),
) -> Path:
    if not escape_markdown(title):
        raise UsageError("the task has no title; give it a few words")
    heading = re.sub(r"#$", r"\\#", escape_markdown(f"TASK: {title}"))
    sections = [
        f"# {heading}",
        "## Goal\n"
        + ("\n".join(map(escape_markdown, goal.splitlines())).strip() or GOAL_PLACEHOLDER),
        type and f"## Task Type\n{escape_markdown(type)}",
        role and f"## Suggested Roles\n- {escape_markdown(role)}",
        f"## Scope\n### Allowed{_patterns(allowed)}\n### Forbidden{_patterns(forbidden)}",
        "## Requirements",
        "## Definition of Done" + "".join(f"\n- [ ] {escape_markdown(item)}" for item in done_when),
    ]
    text = "\n\n".join(filter(None, sections)) + "\n"
    if len(text.encode()) > MAX_BYTES or text.count("\n") > MAX_LINES:
        raise UsageError(
            f"the task would be over the limit of {MAX_BYTES:,} bytes or {MAX_LINES:,} lines; "
            "shorten it"
        )
    folder = _folder(root)
    refuse_unsafe_links(folder, root)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{number:03}-{_slug(title)}.md" for number in count(_next_number(root)))
        file = next(name for name in names if not name.exists() and not name.is_symlink())
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise UsageError(f"cannot write in {folder} ({error.strerror}); check its access") from None
    return file


def _patterns(patterns: Sequence[str]) -> str:
    for pattern in patterns:
        if problem := pattern_problem(pattern):
            raise UsageError(problem)
        if "`" in pattern or not pattern.isprintable():
            raise UsageError(f"the pattern {pattern!r} cannot be written as it is; use `?` in it")
    return "".join(f"\n- `{pattern}`" for pattern in patterns)


def _folder(root: Path) -> Path:
    ours, theirs = (root / folder for folder in TASK_FOLDERS)
    folder = theirs if is_aidf_only(root) and not ours.is_dir() else ours
    return folder / "pending" if (folder / "pending").is_dir() else folder


def _next_number(root: Path) -> int:
    files = (file for folder in TASK_FOLDERS for file in task_files_in(root / folder))
    numbers = (re.match(r"[0-9]+", file.name) for file in files)
    return max((int(number[0]) for number in numbers if number), default=0) + 1


def _slug(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:50].rstrip("-") or "task"


# MERGED: Writes a task's outcome into its file, and leaves every other byte as it was.


_MAX_STATUS_LINES = 200  # of each part, so that the file stays readable
MAX_LINE_LENGTH = 1_000

_BOM = b"\xef\xbb\xbf"


def write_status(
    file: Path, outcome: TaskOutcome, *, log: Sequence[str], files: Sequence[str], reason: str
) -> Path:
    """Returns where the file is afterwards."""
    outline = TaskOutline(read_text(file), file)
    old = outline.sections("status")

    def replace(lines: list[bytes]) -> None:
        end = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n"
        new = _section(outcome, log, files, reason).encode().replace(b"\n", end)
        for section in reversed(old):
            after = end if section.end < len(lines) else b""
            lines[section.heading.start : section.end] = [new + after] * (section is old[0])
        if not old:
            is_ended = not lines or lines[-1].endswith((b"\n", b"\r"))
            lines.append(end * (not is_ended) + end * bool(lines and lines[-1].strip()) + new)

    rewrite_lines(file, replace)
    return _filed(file, outcome)


def rewrite_lines(file: Path, change: Callable[[list[bytes]], None]) -> None:
    """Lets `change` alter the lines, each with its own line end, and saves them in one move."""
    real = file.resolve()
    before = real.read_bytes()
    lines = before.removeprefix(_BOM).splitlines(keepends=True)
    change(lines)
    after = _BOM * before.startswith(_BOM) + b"".join(lines)
    try:
        if after != before:
            apply_edit(real.parent, FileEdit(real.name, before, after))
    except ToolRefused as error:
        raise ConfigError(f"{real.parent}: {error}; check the folder's access") from None


def _section(outcome: TaskOutcome, log: Sequence[str], files: Sequence[str], reason: str) -> str:
    reasons = [line for line in reason.splitlines() if line.strip()]
    parts = [
        f"## Status: {outcome}\n",
        f"### Execution Log\n{_listed('-', log, escape_markdown)}",
        f"### Files Modified\n{_listed('-', files, _as_path)}",
    ]
    if reasons:
        parts.append(f"### Blocking Issue\n{_listed('>', reasons, escape_markdown)}")
    return "\n".join(parts)


def _listed(marker: str, lines: Sequence[str], written: Callable[[str], str]) -> str:
    shown = [written(line[:MAX_LINE_LENGTH]) for line in lines[:_MAX_STATUS_LINES]]
    if len(lines) > _MAX_STATUS_LINES:
        shown.append(f"and {len(lines) - _MAX_STATUS_LINES:,} more")
    return "".join(f"{marker} {line}\n" for line in shown if line) or "None.\n"


def _as_path(path: str) -> str:
    return (
        f"`{path}`"
        if path.isprintable() and re.fullmatch(r"[^`]+", path)
        else escape_markdown(path)
    )


def _filed(file: Path, outcome: TaskOutcome) -> Path:
    for place in places_of(file)[1:]:
        is_free = not (place.exists() or place.is_symlink() or place.parent.is_symlink())
        if place.parent.name == outcome.lower() and is_free and not file.is_symlink():
            with suppress(OSError):  # the status in the file is what counts
                return file.rename(place)
    return file
