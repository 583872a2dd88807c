"""Which files belong to the project."""

import os
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from asdt.registry.documents import MAX_BYTES
from asdt.workspace.checkout import Checkout
from asdt.workspace.git import git, git_paths

# Left out even with no ignore file, unless git tracks them.
CACHES = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis")
INSTALLED = ("node_modules", ".venv", "venv", ".tox", ".nox")
_GENERATED = CACHES + INSTALLED
_EXCLUDES = tuple(f"--exclude={name}/" for name in _GENERATED)
STATE = (".asdt/state/", ".asdt/worktrees/", ".asdt/views/")


def list_paths(checkout: Checkout) -> list[str]:
    root = checkout.root
    if checkout.git_top:
        listed = git_paths(
            root, "ls-files", "--cached", "--others", "--exclude-standard", *_EXCLUDES
        )
    else:
        listed = [path for path, is_ignored in _walk(root) if not is_ignored]
    # Git also lists deleted files, submodules, and each side of a conflict.
    return sorted(
        path
        for path in set(listed)
        if not path.startswith(STATE) and os.path.isfile(f"{root}/{path}")  # noqa: PTH113 (speed)
    )


def list_ignored(checkout: Checkout, folder: str = "") -> set[str]:
    """What is left out of a folder, with `/` after a whole folder. An ignore file never is."""
    if not checkout.git_top:
        return {path for path, is_ignored in _walk(checkout.root) if is_ignored}
    rules = ("--exclude-standard", *_EXCLUDES, "--exclude=!.gitignore")
    printed = git(checkout.root / folder, "ls-files", "-oiz", "--directory", *rules, may_fail=True)
    listed = (printed or "").split("\0")[:-1]
    # Git also lists a folder that merely holds nothing else, where a new file would be seen.
    parents = {path[: path.rstrip("/").rfind("/") + 1] for path in listed}
    return {folder + path for path in listed if path not in parents}


def _walk(root: Path) -> Iterator[tuple[str, bool]]:
    pending: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while pending:
        prefix, rules = pending.pop()
        try:
            entries = list(os.scandir(root / prefix))
            if _is_usable(ignore_file := root / prefix / ".gitignore"):
                lines = ignore_file.read_text("utf-8-sig", "replace").splitlines()
                rules = [(prefix, _rules(lines)), *rules]
        except OSError:
            continue
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            path = prefix + entry.name + ("/" if is_folder else "")
            verdicts = (spec.check_file(path.removeprefix(base)).include for base, spec in rules)
            ignored = next((verdict for verdict in verdicts if verdict is not None), False)
            if ignored or entry.name == ".git" or (is_folder and entry.name in _GENERATED):
                yield path, True
            elif is_folder:
                pending.append((path, rules))
            else:
                yield path, False


def _is_usable(ignore_file: Path) -> bool:
    """Git too passes over one that is a link, or is too large."""
    is_plain = ignore_file.is_file() and not ignore_file.is_symlink()
    return is_plain and ignore_file.stat().st_size <= MAX_BYTES


def _rules(lines: list[str]) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:
        # Git passes over a malformed pattern and keeps the rest.
        usable = (_rules([line]) for line in lines if len(lines) > 1)
        return sum(usable, GitIgnoreSpec([]))
