"""Builds the environment for commands in a worktree, and checks that their programs exist."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from asdt.system.process import run_command
from asdt.system.programs import needed_programs

_STARTUP_FOLDER = Path(__file__).with_name("startup")
_PYTHON_ENVIRONMENTS = (".venv", "venv")
_PROGRAM_FOLDERS = (*(f"{name}/bin" for name in _PYTHON_ENVIRONMENTS), "node_modules/.bin")
# The shell is asked because only it knows its builtins and keywords.
_PRINT_UNKNOWN_PROGRAMS = (
    'for name; do command -v "$name" >/dev/null || printf "%s\\n" "$name"; done'
)


def worktree_environment(worktree_root: Path, main_root: Path) -> dict[str, str]:
    """Return the variables to add for a command that runs in a worktree.

    They make the command use the worktree's code, with the tools installed in the main checkout.
    """
    worktree, main = _repository_tops(worktree_root.resolve(), main_root.resolve())
    if worktree == main:
        return {}
    program_folders = [
        *_existing_folders(worktree_root, _PROGRAM_FOLDERS),
        *_redirect_to_worktree(os.environ.get("PATH", os.defpath), main, worktree),
        *_existing_folders(main_root, _PROGRAM_FOLDERS),
    ]
    node_path = _redirect_to_worktree(os.environ.get("NODE_PATH", ""), main, worktree)
    variables = {
        "PATH": program_folders,
        "NODE_PATH": [*node_path, *_existing_folders(main_root, ["node_modules"])],
        # Python runs the sitecustomize.py there, which reads the next two variables.
        "PYTHONPATH": [
            str(_STARTUP_FOLDER),
            *_redirect_to_worktree(os.environ.get("PYTHONPATH", ""), main, worktree),
        ],
        "REDIRECT_IMPORTS_FROM": [str(main)],
        "REDIRECT_IMPORTS_TO": [str(worktree)],
        "VIRTUAL_ENV": _existing_folders(worktree_root, _PYTHON_ENVIRONMENTS)[:1],
    }
    return {
        name: os.pathsep.join(dict.fromkeys(paths)) for name, paths in variables.items() if paths
    }


def missing_programs(
    commands: Iterable[str], root: Path, extra_env: Mapping[str, str]
) -> list[str]:
    """Return a message for each command whose program certainly does not exist."""
    needed = list(needed_programs(commands))
    if not needed:
        return []
    lookup = ["/bin/sh", "-c", _PRINT_UNKNOWN_PROGRAMS, "sh", *(program for _, program in needed)]
    result = run_command(lookup, cwd=root, env={**os.environ, **extra_env}, supervised=False)
    unknown = result.stdout.splitlines()
    return [
        f"the validation command {command!r} needs `{program}`, which {_explain_missing(program)}"
        for command, program in needed
        if program in unknown
    ]


def _explain_missing(program: str) -> str:
    if "\u00a0" in program:
        return "contains a no-break space; type an ordinary space in its place"
    if program == "source":
        return "/bin/sh does not have; write `.` in its place"
    if "/" not in program:
        return "is not installed; install it, put it on the PATH or change the command"
    return "is missing or not executable; add it or change the command"


def _repository_tops(worktree_root: Path, main_root: Path) -> tuple[Path, Path]:
    """Return the top folders of the worktree and of the main checkout.

    A project in a subfolder may use code from elsewhere in its repository.
    """
    pairs = zip(
        (worktree_root, *worktree_root.parents), (main_root, *main_root.parents), strict=False
    )
    tops = (pair for pair in pairs if all((top / ".git").exists() for top in pair))
    return next(tops, (worktree_root, main_root))


def _existing_folders(root: Path, folders: Iterable[str]) -> list[str]:
    return [str(root / folder) for folder in folders if (root / folder).is_dir()]


def _redirect_to_worktree(search_path: str, main: Path, worktree: Path) -> list[str]:
    """Split a search path, replacing the main checkout's folders with the worktree's copies."""
    entries = search_path.split(os.pathsep) if search_path else []
    for index, entry in enumerate(entries):
        if Path(entry).is_absolute() and (real := Path(entry).resolve()).is_relative_to(main):
            copy = worktree / real.relative_to(main)
            entries[index] = str(copy) if copy.exists() else entry
    return entries
