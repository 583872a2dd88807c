"""Finds task files by path, name or number.

A project may sort its tasks into status folders such as `completed/`, so a task's file can move.
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import UsageError, suggest

TASK_FOLDERS = (".asdt/tasks", ".ai/tasks")
_STATUS_FOLDERS = ("pending", "blocked", "failed", "completed")


def find_task(root: Path, name: str, near: Path | None = None) -> Path:
    """Find a task by path, file name, stem or leading number. `near` is a folder to try first."""
    folders = [*([near] if near else []), *(root / folder for folder in TASK_FOLDERS)]
    files = [file for folder in folders for file in task_files_in(folder)]
    if match := find_by_path(root, name, [Path.cwd(), root, *folders]) or find_by_name(name, files):
        return match
    hint = suggest(Path(name).stem, {file.stem for file in files})
    raise UsageError(f"no task '{name}'; {hint if files else 'write one with `asdt task new`'}")


def find_by_path(root: Path, name: str, bases: Sequence[Path]) -> Path | None:
    """Return the Markdown file at this path from one of `bases`, even if its status moved it."""
    name = name.replace("\\", "/")
    for base in bases if _is_markdown(name) else ():
        file = Path(os.path.normpath(base / name))
        # Unlike Path.is_file, os.path.isfile does not raise for a name that is too long.
        if existing := next(filter(os.path.isfile, [file, *_status_variants(file)]), None):
            refuse_unsafe_links(existing, root)
            return Path(os.path.realpath(existing.parent), existing.name)
    return None


def find_by_name(name: str, files: Sequence[Path]) -> Path | None:
    """Return the first of `files` with this name or stem, or else the one with this number."""
    matches = [file for file in files if name.lower() in (file.name.lower(), file.stem.lower())]
    if not matches and re.fullmatch(r"\d+[a-z]?", name):
        matches = [file for file in files if leading_number(file.name) == leading_number(name)]
    if len(stems := sorted({file.stem.lower() for file in matches})) > 1:
        raise UsageError(f"'{name}' could be {' or '.join(stems)}; give the whole name")
    return matches[0] if matches else None


def leading_number(name: str) -> str:
    """Return the number that a name starts with, such as "12b" for "012b-x.md", or else ""."""
    match = re.match(r"\d+(?:[a-z](?![a-z]))?", name.lower())
    return (match[0].lstrip("0") or "0") if match else ""


def task_files_in(folder: Path) -> list[Path]:
    """Return the task files in `folder` and in its status folders."""
    folders = (folder, *(folder / status for status in _STATUS_FOLDERS))
    return [file for parent in folders for file in sorted(parent.glob("*")) if is_listed(file)]


def is_listed(file: Path) -> bool:
    """Return whether a file counts as a task or a plan. READMEs and hidden files do not."""
    is_ignored = file.name.startswith(("_", ".")) or file.stem.lower() == "readme"
    return _is_markdown(file.name) and not is_ignored and file.is_file()


def possible_paths(file: Path) -> list[Path]:
    """Return a task's own path, and then its path in each status folder that exists."""
    destinations = (path for path in _status_variants(file)[1:] if path.parent.is_dir())
    return list(dict.fromkeys([file, *destinations]))


def stable_name(root: Path, file: Path) -> str:
    """Return the task's path without its status folder. This stays the same as the file moves."""
    return display_path(root, _status_variants(root / file)[0])


def display_path(root: Path, file: Path) -> str:
    """Return the path relative to `root` if the file is inside it, or else the absolute path."""
    real_file, real_root = Path(os.path.realpath(file.parent), file.name), os.path.realpath(root)
    return (
        real_file.relative_to(real_root) if real_file.is_relative_to(real_root) else real_file
    ).as_posix()


def _is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def _status_variants(file: Path) -> list[Path]:
    """Return the file's path outside any status folder, and then inside each of them."""
    folder = file.parent.parent if file.parent.name in _STATUS_FOLDERS else file.parent
    return [folder / file.name, *(folder / status / file.name for status in _STATUS_FOLDERS)]
