"""Writes a task's outcome into its file, and leaves every other byte as it was."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.errors import ConfigError, ToolRefused
from asdt.contracts.tasks import TaskOutcome
from asdt.delivery.tasks.markdown import escape_markdown
from asdt.delivery.tasks.outline import TaskOutline
from asdt.delivery.tasks.places import places_of
from asdt.registry.documents import read_text
from asdt.workspace.edits import FileEdit, apply_edit

__all__ = ["places_of", "rewrite_lines", "write_status"]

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
