"""Creates a task file, and writes a task's outcome into its file."""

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
from asdt.operations.tasks.markdown import MAX_LINES, escape_markdown
from asdt.operations.tasks.task_files import TASK_FOLDERS, possible_paths, task_files_in
from asdt.operations.tasks.task_outline import TaskOutline

GOAL_PLACEHOLDER = "What is true once this is done."

_MAX_STATUS_LINES = 200  # under each heading, so that the file stays readable
_MAX_LINE_LENGTH = 1_000
_BOM = b"\xef\xbb\xbf"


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
    """Write a task file with the next free number, and return its path."""
    if not escape_markdown(title):
        raise UsageError("the task has no title; give it a few words")
    heading = re.sub(r"#$", r"\\#", escape_markdown(f"TASK: {title}"))
    sections = [
        f"# {heading}",
        "## Goal\n"
        + ("\n".join(map(escape_markdown, goal.splitlines())).strip() or GOAL_PLACEHOLDER),
        type and f"## Task Type\n{escape_markdown(type)}",
        role and f"## Suggested Roles\n- {escape_markdown(role)}",
        f"## Scope\n### Allowed{_pattern_list(allowed)}\n### Forbidden{_pattern_list(forbidden)}",
        "## Requirements",
        "## Definition of Done" + "".join(f"\n- [ ] {escape_markdown(item)}" for item in done_when),
    ]
    text = "\n\n".join(filter(None, sections)) + "\n"
    if len(text.encode()) > MAX_BYTES or text.count("\n") > MAX_LINES:
        raise UsageError(
            f"the task would be over the limit of {MAX_BYTES:,} bytes or {MAX_LINES:,} lines; "
            "shorten it"
        )
    folder = _new_task_folder(root)
    refuse_unsafe_links(folder, root)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{number:03}-{_slug(title)}.md" for number in count(_next_number(root)))
        file = next(path for path in paths if not path.exists() and not path.is_symlink())
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise UsageError(
            f"cannot write in {folder} ({error.strerror}); check its permissions"
        ) from None
    return file


def write_status(
    file: Path, outcome: TaskOutcome, *, log: Sequence[str], files: Sequence[str], reason: str
) -> Path:
    """Replace or add the Status section, and change no other byte. Return the file's new path."""
    old_sections = TaskOutline(read_text(file), file).sections("status")

    def replace_status(lines: list[bytes]) -> None:
        newline = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n"
        status = _status_section(outcome, log, files, reason).encode().replace(b"\n", newline)
        for section in reversed(old_sections):
            gap = newline if section.end < len(lines) else b""
            replacement = [status + gap] if section is old_sections[0] else []
            lines[section.heading.start : section.end] = replacement
        if not old_sections:
            lacks_newline = bool(lines) and not lines[-1].endswith((b"\n", b"\r"))
            lacks_blank_line = bool(lines and lines[-1].strip())
            lines.append(newline * lacks_newline + newline * lacks_blank_line + status)

    rewrite_lines(file, replace_status)
    return _move_to_status_folder(file, outcome)


def rewrite_lines(file: Path, edit_lines: Callable[[list[bytes]], None]) -> None:
    """Let `edit_lines` change the file's lines, with their line ends, then save atomically."""
    real_file = file.resolve()
    before = real_file.read_bytes()
    lines = before.removeprefix(_BOM).splitlines(keepends=True)
    edit_lines(lines)
    after = _BOM * before.startswith(_BOM) + b"".join(lines)
    try:
        if after != before:
            apply_edit(real_file.parent, FileEdit(real_file.name, before, after))
    except ToolRefused as error:
        raise ConfigError(f"{real_file.parent}: {error}; check the folder's permissions") from None


def _pattern_list(patterns: Sequence[str]) -> str:
    for pattern in patterns:
        if problem := pattern_problem(pattern):
            raise UsageError(problem)
        if "`" in pattern or not pattern.isprintable():
            raise UsageError(f"the pattern {pattern!r} cannot be written as it is; use `?` in it")
    return "".join(f"\n- `{pattern}`" for pattern in patterns)


def _new_task_folder(root: Path) -> Path:
    asdt_folder, aidf_folder = (root / folder for folder in TASK_FOLDERS)
    folder = aidf_folder if is_aidf_only(root) and not asdt_folder.is_dir() else asdt_folder
    return folder / "pending" if (folder / "pending").is_dir() else folder


def _next_number(root: Path) -> int:
    files = (file for folder in TASK_FOLDERS for file in task_files_in(root / folder))
    numbers = (re.match(r"[0-9]+", file.name) for file in files)
    return max((int(number[0]) for number in numbers if number), default=0) + 1


def _slug(title: str) -> str:
    ascii_title = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", ascii_title.lower()))[:50].rstrip("-") or "task"


def _status_section(
    outcome: TaskOutcome, log: Sequence[str], files: Sequence[str], reason: str
) -> str:
    reasons = [line for line in reason.splitlines() if line.strip()]
    parts = [
        f"## Status: {outcome}\n",
        f"### Execution Log\n{_format_lines('-', log, escape_markdown)}",
        f"### Files Modified\n{_format_lines('-', files, _format_path)}",
    ]
    if reasons:
        parts.append(f"### Blocking Issue\n{_format_lines('>', reasons, escape_markdown)}")
    return "\n".join(parts)


def _format_lines(marker: str, lines: Sequence[str], format_line: Callable[[str], str]) -> str:
    shown = [format_line(line[:_MAX_LINE_LENGTH]) for line in lines[:_MAX_STATUS_LINES]]
    if len(lines) > _MAX_STATUS_LINES:
        shown.append(f"and {len(lines) - _MAX_STATUS_LINES:,} more")
    return "".join(f"{marker} {line}\n" for line in shown if line) or "None.\n"


def _format_path(path: str) -> str:
    fits_in_backticks = path.isprintable() and re.fullmatch(r"[^`]+", path)
    return f"`{path}`" if fits_in_backticks else escape_markdown(path)


def _move_to_status_folder(file: Path, outcome: TaskOutcome) -> Path:
    """Move the file to the folder for its outcome, if there is one. Return the file's path."""
    for path in possible_paths(file)[1:]:
        is_free = not (path.exists() or path.is_symlink() or path.parent.is_symlink())
        if path.parent.name == outcome.lower() and is_free and not file.is_symlink():
            with suppress(OSError):  # the status in the file is what counts
                return file.rename(path)
    return file
