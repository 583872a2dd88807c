"""The one way to run git."""

import os
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.workspace.commands import run_command

# Set inside git's own hooks, where they would point every call at the hook's repository.
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


def git(folder: Path, *arguments: str, may_fail: bool = False) -> str | None:
    """What git prints, or None if it fails and `may_fail` allows that."""
    result = run_command(
        # An unpacked archive can carry a .git/config whose fsmonitor is any program.
        ["git", "-c", "core.fsmonitor=false", *arguments],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in _REDIRECTS},
        output_limit=1 << 30,
    )
    if result.exit_code == 0:
        return result.stdout
    if may_fail:
        return None
    reason = " ".join(result.stderr.split())
    raise UsageError(f"git {arguments[0]} failed in {folder} ({reason}); see that git works there")


def git_paths(folder: Path, *arguments: str) -> list[str]:
    """The entries that a command prints with `-z`."""
    return (git(folder, *arguments, "-z") or "").split("\0")[:-1]
