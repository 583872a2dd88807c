"""Starts the git program with settings that are safe in an untrusted repository.

This takes no lock, so use the functions in `git.py` for any command that writes.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Event

from asdt.contracts.errors import UsageError
from asdt.contracts.probes import CommandResult
from asdt.system.process import run_command, without_forge_tokens

# Git sets these for its hooks. Inherited, they would point every call at the hook's repository.
_REPOSITORY_VARIABLES = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_PREFIX",
)


def start_git(
    folder: Path,
    arguments: Sequence[str],
    *,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    hooks: bool = False,
    pass_fds: Sequence[int] = (),
    cancelled: Event | None = None,
) -> CommandResult:
    # An unpacked archive can carry hooks, or a .git/config whose fsmonitor is any program.
    # A clone can carry such settings too, in a folder that is laid out as a bare repository.
    settings = [
        *("-c", "core.fsmonitor=false"),
        *("-c", "maintenance.auto=false"),
        *("-c", "safe.bareRepository=explicit"),
        *([] if hooks else ["-c", "core.hooksPath=/dev/null"]),
    ]
    inherited = {
        name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES
    }
    if hooks:  # they run the project's code
        inherited = without_forge_tokens(inherited)
    return run_command(
        ["git", *settings, *arguments],
        cwd=folder,
        stdin=stdin,
        env={**inherited, "GIT_TERMINAL_PROMPT": "0", **(env or {})},
        output_limit=1 << 30,
        errors="surrogateescape",
        pass_fds=pass_fds,
        cancelled=cancelled,
    )


def git_failure(folder: Path, arguments: Sequence[str], result: CommandResult) -> UsageError:
    reason = " ".join(result.stderr.split())
    return UsageError(
        f"git {arguments[0]} failed in {folder} ({reason}); check that git works there"
    )
