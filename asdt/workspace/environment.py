"""What a command needs in order to use a worktree's code."""

from collections.abc import Iterable, Mapping
from pathlib import Path


def environment_for(worktree_root: Path, main_root: Path) -> dict[str, str]:
    sources = [folder for folder in (worktree_root / "src", worktree_root) if folder.is_dir()]
    return {"PYTHONPATH": ":".join(map(str, sources))}


def missing_programs(commands: Iterable[str], root: Path, added: Mapping[str, str]) -> list[str]:
    """A line for each command whose first word is no program."""
    import shutil

    words = (command.split()[0] for command in commands if command.split())
    return [f"`{word}` is not installed" for word in words if not shutil.which(word)]
