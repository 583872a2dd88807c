"""What has changed since a commit, in commits and in the working tree."""

from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.workspace.git import git, git_paths


def fork_point(root: Path, ref: str) -> str:
    """The commit where HEAD left `ref`, so that what `ref` gained since counts as no change."""
    found = git(
        root, "merge-base", "--end-of-options", ref.replace("\0", ""), "HEAD", may_fail=True
    )
    if not found:
        raise UsageError(
            f"'{ref}' is not a commit that shares history with HEAD; check the name, or fetch "
            "it (a shallow clone needs `git fetch --unshallow`)"
        )
    return found.strip()


def changed_since(root: Path, commit: str) -> list[str]:
    """New, edited and deleted files, untracked ones too."""
    tracked = git_paths(root, "diff", "--name-only", "--relative", "--no-renames", commit)
    return sorted({*tracked, *git_paths(root, "ls-files", "--others", "--exclude-standard")})
