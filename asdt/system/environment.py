"""Builds the environment for commands in a worktree, and checks that their programs exist."""

import os
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from asdt.system.process import run_command
from asdt.system.programs import needed_programs
from asdt.system.virtual_environments import origin_of

_STARTUP_FOLDER = Path(__file__).with_name("startup")
_ENVIRONMENTS = (".venv", "venv")
_PROGRAM_FOLDERS = (*(f"{name}/bin" for name in _ENVIRONMENTS), "node_modules/.bin")
# In node_modules, these have the versions, which a package's folder does not show.
_INSTALL_RECORDS = (".package-lock.json", ".pnpm/lock.yaml", ".yarn-integrity", ".yarn-state.yml")
# The shell is asked because only it knows its builtins and keywords.
_PRINT_UNKNOWN_PROGRAMS = (
    'for name; do command -v "$name" >/dev/null || printf "%s\\n" "$name"; done'
)


def worktree_environment(worktree_root: Path, main_root: Path) -> dict[str, str]:
    """Return the variables to add for a command that runs in a worktree.

    They make the command use the worktree's code and leave the user's environments alone.
    """
    worktree, main = repository_tops(worktree_root.resolve(), main_root.resolve())
    if worktree == main:
        return {}
    folders = dict.fromkeys((worktree_root, worktree))
    environments = [Path(e) for root in folders for e in _existing_folders(root, _ENVIRONMENTS)]
    layered = {origin: new for new in environments if (origin := origin_of(new))}
    set_up = [new for new in environments if not origin_of(new)]  # by `worktrees.setup`

    def redirected(name: str, default: str = "") -> list[str]:
        return _redirect_paths(os.environ.get(name, default), {**layered, main: worktree})

    variables = {
        "PATH": [
            *(f"{environment}/bin" for environment in set_up),
            *_existing_folders(worktree_root, ["node_modules/.bin"]),
            *redirected("PATH", os.defpath),
            *(f"{environment}/bin" for environment in layered.values()),
            *_existing_folders(main_root, _PROGRAM_FOLDERS),
        ],
        "NODE_PATH": redirected("NODE_PATH"),
        # Python runs the sitecustomize.py there, which reads the next two variables.
        "PYTHONPATH": [str(_STARTUP_FOLDER), *redirected("PYTHONPATH")],
        "REDIRECT_IMPORTS_FROM": [str(main)],
        "REDIRECT_IMPORTS_TO": [str(worktree)],
        "VIRTUAL_ENV": [str(environment) for environment in set_up[:1]]
        or redirected("VIRTUAL_ENV"),
        "GOWORK": redirected("GOWORK"),
    }
    added = {
        name: os.pathsep.join(dict.fromkeys(paths)) for name, paths in variables.items() if paths
    }
    return added | _tool_settings(worktree, worktree_root)


def installed_packages(path: str, dependency_folders: Iterable[Path]) -> list[str]:
    """Return names that change when a program or a package is installed, removed or upgraded.

    `path` is the value of PATH. The names are the same for a copy of the same packages.
    """
    folders = [Path(folder) for folder in path.split(os.pathsep) if folder.startswith("/")]
    dependency_folders = list(dependency_folders)
    for prefix in (*(folder.parent for folder in folders), *dependency_folders):
        folders += prefix.glob("lib/python*/*-packages")
    names = set[str]()
    for folder in (*folders, *dependency_folders):
        with suppress(OSError):
            names.update(name for name in os.listdir(folder) if name[0] not in "._")  # noqa: PTH208
    for record in (folder / name for folder in dependency_folders for name in _INSTALL_RECORDS):
        with suppress(OSError):
            names.add(f"{record.name} {zlib.crc32(record.read_bytes())}")
    return sorted(names)


def _tool_settings(worktree: Path, worktree_root: Path) -> dict[str, str]:
    """Return the settings that keep package managers and compilers within the worktree."""
    settings: dict[str, str] = {}
    environments = (
        *worktree.glob(".venv"),
        *worktree.glob("*/.venv"),
        *worktree_root.glob(".venv"),
        *worktree_root.glob("*/*/.venv"),
    )
    if any(map(origin_of, environments)):
        settings |= {
            "UV_NO_SYNC": "1",  # uv does not see the packages below, and would install them again
            "POETRY_VIRTUALENVS_IN_PROJECT": "true",
            "PIPENV_VENV_IN_PROJECT": "1",
        }
    if (worktree / "pnpm-lock.yaml").is_file():
        # pnpm takes a node_modules that was installed at another path for an outdated one.
        settings |= {f"{tool}_config_verify_deps_before_run": "false" for tool in ("npm", "pnpm")}
    # Each of these would be shared with the checkout, and then hold the other tree's code.
    for name, folder in (("UV_PROJECT_ENVIRONMENT", ".venv"), ("CARGO_TARGET_DIR", "target")):
        if Path(os.environ.get(name, "")).is_absolute():
            settings[name] = str(worktree_root / folder)
    return settings


def missing_programs(
    commands: Iterable[str], root: Path, extra_env: Mapping[str, str]
) -> list[str]:
    """Return a message for each command whose program certainly does not exist."""
    needed = list(needed_programs(commands, root))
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


def repository_tops(worktree_root: Path, main_root: Path) -> tuple[Path, Path]:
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


def _redirect_paths(search_path: str, copies: Mapping[Path, Path]) -> list[str]:
    """Split a search path, replacing each entry that has a copy with that copy."""

    def redirect(entry: str) -> str:
        real = Path(entry).resolve()
        candidates = (
            copy / real.relative_to(original.resolve())
            for original, copy in copies.items()
            if Path(entry).is_absolute() and real.is_relative_to(original.resolve())
        )
        return str(next((path for path in candidates if path.exists()), entry))

    return [redirect(entry) for entry in search_path.split(os.pathsep)] if search_path else []
