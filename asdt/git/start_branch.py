"""Remembers which branch a piece of work started from, and refuses to merge it into another."""

import re
from pathlib import Path

from asdt.git.merge import MergeRefused, contains_commit
from asdt.git.repository import Repository
from asdt.system.git import git

_RENAME = re.compile(r"^Branch: renamed refs/heads/(\S+) to refs/heads/(\S+)$", re.MULTILINE)
_SWITCH = re.compile(r"^HEAD@\{(\d+)\} checkout: moving from (\S+) to ", re.MULTILINE)


def branch_named_by(root: Path, revision: str) -> str:
    """Return the local branch that a revision such as "HEAD" means, or "" if it means none."""
    arguments = ("--verify", "--quiet", "--symbolic-full-name", "--end-of-options", revision)
    ref = (git(root, "rev-parse", *arguments, may_fail=True) or "").removesuffix("\n")
    return ref.removeprefix("refs/heads/") if ref.startswith("refs/heads/") else ""


def require_start_branch(root: Path, branch: str, base: str, start_branch: str | None) -> None:
    """Raise `MergeRefused` unless `root` is on the branch that the work on `branch` started from.

    `start_branch` is "" if the work started from no branch, and None if it was not recorded. Such
    work may go to any branch that has its `base`, since it brings no other commits along.
    """
    repository = Repository(root)
    current = repository.branch()
    if start_branch is None:
        start_branch = _branch_at_creation(repository, branch)
    if start_branch == current:
        return
    here = f"you are on {current}" if current else "your HEAD is detached"
    by_hand = f"or, to have it here all the same, run `git merge {branch}`"
    if not start_branch:
        if not contains_commit(root, base):
            raise MergeRefused(
                f"{branch} started from {base[:12]}, and {here}, without that commit",
                f"switch to a branch that `git branch --contains {base[:12]}` lists, {by_hand}",
            )
    elif not (target := _current_name(repository, start_branch)):
        raise MergeRefused(
            f"{branch} started from {start_branch}, which no longer exists, and {here}",
            f"make that branch again, {by_hand}",
        )
    elif target != current:
        raise MergeRefused(
            f"{branch} started from {target}, and {here}",
            f"run `git switch {target}` first, {by_hand}",
        )


def _current_name(repository: Repository, branch: str) -> str:
    """Return the branch's name after any renames, or "" if the branch was deleted."""
    log = git(repository.top, "log", "-g", "--format=%gs", "--branches", may_fail=True) or ""
    renames = dict(reversed(_RENAME.findall(log)))
    while branch and not repository.find(f"refs/heads/{branch}"):
        branch = renames.pop(branch, "")
    return branch


def _branch_at_creation(repository: Repository, branch: str) -> str:
    """Return the branch that the user first left after `branch` was made, or "" if unknown."""

    def reflog(ref: str) -> str:
        options = ("--date=unix", "--format=%gd %gs")
        return git(repository.top, "log", "-g", *options, ref, "--", may_fail=True) or ""

    times = re.findall(r"@\{(\d+)\} ", reflog(f"refs/heads/{branch}"))
    switches = _SWITCH.findall(reflog("HEAD")) if times else []
    left = [name for time, name in switches if int(time) > int(times[-1])]
    return _current_name(repository, left[-1]) if left else ""
