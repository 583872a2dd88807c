"""Knows the folders that hold tasks, and finds a task by what a person calls it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import UsageError, suggest

TASK_FOLDERS = (".asdt/tasks", ".ai/tasks")
STATUS_FOLDERS = ("pending", "blocked", "failed", "completed")


def find_task(root: Path, name: str, near: Path | None = None) -> Path:
    """By a path, a file name, a stem or a leading number."""
    folders = [*([near] if near else []), *(root / folder for folder in TASK_FOLDERS)]
    files = [file for folder in folders for file in task_files_in(folder)]
    if found := find_by_path(root, name, [Path.cwd(), root, *folders]) or find_by_name(name, files):
        return found
    mend = suggest(Path(name).stem, {file.stem for file in files})
    raise UsageError(f"no task '{name}'; {mend if files else 'write one with `asdt task new`'}")


def find_by_path(root: Path, name: str, bases: Sequence[Path]) -> Path | None:
    """The Markdown file at this path from one of `bases`, or where it has moved to since."""
    name = name.replace("\\", "/")
    for base in bases if is_markdown(name) else ():
        file = Path(os.path.normpath(base / name))
        # Unlike pathlib's, this check raises nothing for a name that is too long.
        if found := next(filter(os.path.isfile, [file, *_siblings(file)]), None):
            refuse_unsafe_links(found, root)
            return Path(os.path.realpath(found.parent), found.name)
    return None


def find_by_name(name: str, files: Sequence[Path]) -> Path | None:
    """The first of `files` with this name or stem, or else the one with this number."""
    matches = [file for file in files if name.lower() in (file.name.lower(), file.stem.lower())]
    if not matches and re.fullmatch(r"\d+[a-z]?", name):
        matches = [file for file in files if number_of(file.name) == number_of(name)]
    if len(stems := sorted({file.stem.lower() for file in matches})) > 1:
        raise UsageError(f"'{name}' could be {' or '.join(stems)}; give the whole name")
    return matches[0] if matches else None


def number_of(name: str) -> str:
    """The number that a name starts with, less its leading zeros, or ""."""
    found = re.match(r"\d+(?:[a-z](?![a-z]))?", name.lower())
    return (found[0].lstrip("0") or "0") if found else ""


def task_files_in(folder: Path) -> list[Path]:
    folders = (folder, *(folder / status for status in STATUS_FOLDERS))
    return [file for each in folders for file in sorted(each.glob("*")) if is_listed(file)]


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def is_listed(file: Path) -> bool:
    is_aside = file.name.startswith(("_", ".")) or file.stem.lower() == "readme"
    return is_markdown(file.name) and not is_aside and file.is_file()


def places_of(file: Path) -> list[Path]:
    """Every path that a task may be moved to, its own first."""
    moves = (place for place in _siblings(file)[1:] if place.parent.is_dir())
    return list(dict.fromkeys([file, *moves]))


def stable_name(root: Path, file: Path) -> str:
    """The task's path without its status folder, which stays the same as the task moves."""
    return shown_path(root, _siblings(root / file)[0])


def shown_path(root: Path, file: Path) -> str:
    """From the root if the file is inside it, and else absolute."""
    real, top = Path(os.path.realpath(file.parent), file.name), os.path.realpath(root)
    return (real.relative_to(top) if real.is_relative_to(top) else real).as_posix()


def _siblings(file: Path) -> list[Path]:
    home = file.parent.parent if file.parent.name in STATUS_FOLDERS else file.parent
    return [home / file.name, *(home / status / file.name for status in STATUS_FOLDERS)]
