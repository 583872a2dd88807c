"""Which files belong to the project."""

import os
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from asdt.workspace.checkout import Checkout
from asdt.workspace.git import git_paths

# Left out even with no ignore file, unless git tracks them.
_GENERATED = (
    "node_modules",
    ".venv",
    "venv",
    ".tox",
    ".nox",
    "__pycache__",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
    ".hypothesis",
)
_STATE = (".asdt/state/", ".asdt/worktrees/")


def list_paths(checkout: Checkout) -> list[str]:
    root = checkout.root
    if checkout.git_top:
        excludes = [f"--exclude={name}/" for name in _GENERATED]
        listed = git_paths(
            root, "ls-files", "--cached", "--others", "--exclude-standard", *excludes
        )
    else:
        listed = list(_walk(root))
    # Git also lists deleted files, submodules, and each side of a conflict.
    return sorted(
        path
        for path in set(listed)
        if not path.startswith(_STATE) and os.path.isfile(f"{root}/{path}")  # noqa: PTH113 (speed)
    )


def _walk(root: Path) -> Iterator[str]:
    pending: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while pending:
        prefix, rules = pending.pop()
        try:
            entries = list(os.scandir(root / prefix))
            if (ignore_file := root / prefix / ".gitignore").is_file():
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
                continue
            if is_folder:
                pending.append((path, rules))
            else:
                yield path


def _rules(lines: list[str]) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:
        # Git passes over a malformed pattern and keeps the rest.
        usable = (_rules([line]) for line in lines if len(lines) > 1)
        return sum(usable, GitIgnoreSpec([]))
