"""The one way to run git."""

import os
from collections.abc import Mapping
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.contracts.probes import CommandResult
from asdt.workspace.checkout import Checkout
from asdt.workspace.commands import run_command
from asdt.workspace.git.stale_locks import in_turn

# Set inside git's own hooks, where they would point every call at the hook's repository.
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
_LOCKING = ("branch", "checkout-index", "merge", "reset", "update-index", "update-ref")


def run_git(
    folder: Path,
    *arguments: str,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    hooks: bool = False,
) -> CommandResult:
    """Bytes that are not UTF-8 pass through as in file names: `os.fsencode` gives them back."""
    # An unpacked archive can carry hooks, or a .git/config whose fsmonitor is any program.
    # A clone can carry such settings too, in a folder that is laid out as a bare repository.
    settings = [
        *("-c", "core.fsmonitor=false"),
        *("-c", "maintenance.auto=false"),
        *("-c", "safe.bareRepository=explicit"),
        *([] if hooks else ["-c", "core.hooksPath=/dev/null"]),
    ]
    inherited = {name: value for name, value in os.environ.items() if name not in _REDIRECTS}

    def run(*descriptors: int) -> CommandResult:
        return run_command(
            ["git", *settings, *arguments],
            cwd=folder,
            stdin=stdin,
            env={**inherited, "GIT_TERMINAL_PROMPT": "0", **(env or {})},
            output_limit=1 << 30,
            errors="surrogateescape",
            pass_fds=descriptors,
        )

    takes_locks = arguments[0] in _LOCKING or arguments[:2] == ("symbolic-ref", "HEAD")
    is_on_scratch_index = "GIT_INDEX_FILE" in (env or {})
    return in_turn(Checkout(folder), run) if takes_locks and not is_on_scratch_index else run()


def git(
    folder: Path,
    *arguments: str,
    may_fail: bool = False,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
) -> str | None:
    """What git prints, or None if it fails and `may_fail` allows that."""
    result = run_git(folder, *arguments, stdin=stdin, env=env)
    if result.exit_code == 0:
        return result.stdout
    if may_fail:
        return None
    reason = " ".join(result.stderr.split())
    raise UsageError(f"git {arguments[0]} failed in {folder} ({reason}); see that git works there")


def git_text(
    folder: Path, *arguments: str, stdin: str = "", env: Mapping[str, str] | None = None
) -> str:
    """What git prints, less the last line end."""
    return (git(folder, *arguments, stdin=stdin, env=env) or "").removesuffix("\n")


def git_paths(folder: Path, *arguments: str) -> list[str]:
    """The entries that a command prints with `-z`."""
    return (git(folder, *arguments, "-z") or "").split("\0")[:-1]
