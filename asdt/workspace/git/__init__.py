"""The one way to run git."""

from collections.abc import Mapping
from pathlib import Path

from asdt.contracts.probes import CommandResult
from asdt.workspace.checkout import Checkout
from asdt.workspace.git.stale_locks import in_turn
from asdt.workspace.git_process import git_failure, start_git

_LOCKING = ("branch", "checkout-index", "merge", "reset", "update-index", "update-ref")


def run_git(
    folder: Path,
    *arguments: str,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    hooks: bool = False,
) -> CommandResult:
    """Bytes that are not UTF-8 pass through as in file names: `os.fsencode` gives them back."""

    def run(*descriptors: int) -> CommandResult:
        return start_git(folder, arguments, stdin=stdin, env=env, hooks=hooks, pass_fds=descriptors)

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
    raise git_failure(folder, arguments, result)


def git_text(
    folder: Path, *arguments: str, stdin: str = "", env: Mapping[str, str] | None = None
) -> str:
    """What git prints, less the last line end."""
    return (git(folder, *arguments, stdin=stdin, env=env) or "").removesuffix("\n")


def git_paths(folder: Path, *arguments: str) -> list[str]:
    """The entries that a command prints with `-z`."""
    return (git(folder, *arguments, "-z") or "").split("\0")[:-1]
