"""What a command needs in order to run, and to use a worktree's code."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from asdt.system.process import run_command
from asdt.system.programs import needed_programs

_STARTUP = Path(__file__).with_name("startup")
_PYTHON_ENVIRONMENTS = (".venv", "venv")
_PROGRAM_FOLDERS = (*(f"{name}/bin" for name in _PYTHON_ENVIRONMENTS), "node_modules/.bin")
# The shell is asked because only it knows its builtins and keywords.
_PRINT_UNKNOWN = 'for name; do command -v "$name" >/dev/null || printf "%s\\n" "$name"; done'


def worktree_environment(worktree_root: Path, main_root: Path) -> dict[str, str]:
    """Variables under which a command uses the worktree's code with the main checkout's tools."""
    worktree, main = _tops(worktree_root.resolve(), main_root.resolve())
    if worktree == main:
        return {}
    programs = [
        *_existing(worktree_root, _PROGRAM_FOLDERS),
        *_moved(os.environ.get("PATH", os.defpath), main, worktree),
        *_existing(main_root, _PROGRAM_FOLDERS),
    ]
    modules = _moved(os.environ.get("NODE_PATH", ""), main, worktree)
    added = {
        "PATH": programs,
        "NODE_PATH": [*modules, *_existing(main_root, ["node_modules"])],
        # Python runs the sitecustomize.py there, which reads the next two variables.
        "PYTHONPATH": [str(_STARTUP), *_moved(os.environ.get("PYTHONPATH", ""), main, worktree)],
        "REDIRECT_IMPORTS_FROM": [str(main)],
        "REDIRECT_IMPORTS_TO": [str(worktree)],
        "VIRTUAL_ENV": _existing(worktree_root, _PYTHON_ENVIRONMENTS)[:1],
    }
    return {name: os.pathsep.join(dict.fromkeys(parts)) for name, parts in added.items() if parts}


def missing_programs(commands: Iterable[str], root: Path, added: Mapping[str, str]) -> list[str]:
    """A line for each command whose program certainly does not exist."""
    needed = list(needed_programs(commands))
    if not needed:
        return []
    asking = ["/bin/sh", "-c", _PRINT_UNKNOWN, "sh", *(program for _, program in needed)]
    answer = run_command(asking, cwd=root, env={**os.environ, **added}, needs_keeper=False)
    unknown = answer.stdout.splitlines()
    return [
        f"the validation command {command!r} needs `{program}`, which {_lack(program)}"
        for command, program in needed
        if program in unknown
    ]


def _lack(program: str) -> str:
    if "\u00a0" in program:
        return "holds a no-break space; type an ordinary space in its place"
    if program == "source":
        return "/bin/sh does not have; write `.` in its place"
    if "/" not in program:
        return "is not installed; install it, put it on the PATH or change the command"
    return "is missing or not executable; add it or change the command"


def _tops(worktree_root: Path, main_root: Path) -> tuple[Path, Path]:
    """A project in a subfolder may use code from elsewhere in its repository."""
    pairs = zip(
        (worktree_root, *worktree_root.parents), (main_root, *main_root.parents), strict=False
    )
    tops = (pair for pair in pairs if all((top / ".git").exists() for top in pair))
    return next(tops, (worktree_root, main_root))


def _existing(root: Path, folders: Iterable[str]) -> list[str]:
    return [str(root / folder) for folder in folders if (root / folder).is_dir()]


def _moved(search_path: str, main: Path, worktree: Path) -> list[str]:
    """The entries, with each folder of the main checkout replaced by the worktree's copy."""
    entries = search_path.split(os.pathsep) if search_path else []
    for index, entry in enumerate(entries):
        if Path(entry).is_absolute() and (real := Path(entry).resolve()).is_relative_to(main):
            copy = worktree / real.relative_to(main)
            entries[index] = str(copy) if copy.exists() else entry
    return entries
