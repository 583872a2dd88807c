"""Starts a task file."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.delivery.tasks.markdown import MAX_LINES, escape_markdown
from asdt.delivery.tasks.places import TASK_FOLDERS, task_files_in
from asdt.registry.config import is_aidf_only
from asdt.registry.documents import MAX_BYTES
from asdt.registry.links import refuse_unsafe_links
from asdt.workspace.scope import pattern_problem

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
