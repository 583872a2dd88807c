"""Finds where a remote is, and fetches and pushes branches without losing anyone's commits."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.contracts.forges import Remote
from asdt.files.access import redact
from asdt.git.merge import contains_commit
from asdt.git.repository import Repository
from asdt.system.git import git, git_text, run_git
from asdt.system.process import run_command

_FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--refmap=")
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z+]+)://)?(?:[^/]*@)?(?P<host>\w[\w.-]*)(?(scheme)(?::\d+)?/|:/?)"
    r"(?P<path>\w[\w.-]*(?:/(?!\.\.?(?:/|$))[\w.-]+?)+?)(?:\.git)?/?",
    re.ASCII,
)


def find_remote(root: Path, name: str) -> Remote | None:
    """Return a remote's host and path, or None if it does not exist or is only a folder."""
    # The first has `insteadOf` applied, which may spell out a short name or lead to a local mirror.
    for arguments in (("remote", "get-url", "--", name), ("config", f"remote.{name}.url")):
        if match := _ADDRESS.fullmatch((git(root, *arguments, may_fail=True) or "").strip()):
            host = match["host"].lower()
            if "ssh" in (match["scheme"] or "ssh") and shutil.which("ssh"):  # it may be an alias
                settings = run_command(["ssh", "-G", host], cwd=root, supervised=False).stdout
                host = next(iter(re.findall(r"(?m)^hostname (?:ssh\.)?(\S+)", settings)), host)
            return Remote(name=name, host=host, path=match["path"])
    return None


def main_remote(root: Path) -> Remote:
    """Return the remote that has the issues and takes the pull requests."""
    pattern = r"^remote\..*\.gh-resolved$"  # what `gh repo set-default` writes
    chosen = git(root, "config", "--get-regexp", pattern, may_fail=True) or ""
    for name in (
        *re.findall(r"(?m)^remote\.(.+)\.gh-resolved base$", chosen),
        "upstream",
        "origin",
    ):
        if remote := find_remote(root, name):
            return remote
    raise UsageError("no remote is on a forge such as GitHub; run `git remote add origin URL`")


def remote_tip(root: Path, remote: str, branch: str) -> str:
    """Return the commit that a remote's branch is at now, or "" if there is no such branch."""
    return remote_commit(root, remote, f"refs/heads/{branch}")


def remote_commit(root: Path, remote: str, ref: str) -> str:
    lines = _talk(root, f"{remote} cannot be read", "ls-remote", "--", remote, ref).splitlines()
    return next((line.split()[0] for line in lines if line.split()[1] == ref), "")


def fetch(root: Path, remote: str, ref: str) -> str:
    """Fetch one ref, leaving the user's own refs as they are, and return its commit."""
    local = f"refs/asdt/fetched/{remote}/{ref.removeprefix('refs/')}"
    _talk(root, f"{ref} was not fetched", *_FETCH, "--", remote, f"+{ref}:{local}")
    return Repository(root).resolve(local)


def fetch_if_present(root: Path, remote: str, ref: str) -> str:
    """Return a remote ref's commit, or "". No local ref is written, so threads can share this."""
    commit = remote_commit(root, remote, ref)
    if (
        commit
        and git(root, "rev-list", "--quiet", "--objects", commit, "--not", "--all", may_fail=True)
        is None
    ):
        _talk(root, f"{ref} was not fetched", *_FETCH, "--no-write-fetch-head", "--", remote, ref)
    return commit


def push(root: Path, branch: str | None = None) -> None:
    """Push a branch, by default the current one, to its upstream or else to its name on origin."""
    if not (branch := branch or Repository(root).branch()):
        raise UsageError("there is no branch to push; make one with `git switch -c NAME`")
    ref, fields = f"refs/heads/{branch}", "%(upstream:remotename)%00%(upstream:remoteref)"
    remote, _, upstream = git_text(root, "for-each-ref", f"--format={fields}", ref).partition("\0")
    if remote in ("", "."):
        remote, upstream = "origin", ref
    failure, arguments = f"{branch} was not pushed to {remote}", (remote, f"{ref}:{upstream}")
    _talk(root, failure, "push", "--quiet", "--", *arguments, advice="push it with git")


def push_with_lease(
    root: Path, remote: str, commit: str, ref: str, *, seen: str, also: Sequence[str] = ()
) -> None:
    """Move a remote's ref to `commit`, if it is still at `seen`. "" means that it must be new.

    The refspecs in `also` are pushed only if the ref is.
    """
    options = ["--quiet", "--no-follow-tags", f"--force-with-lease={ref}:{seen}"]
    options += ["--atomic"] * bool(also)
    failure = f"{ref.removeprefix('refs/heads/')} was not pushed to {remote}"
    advice = "check that you may push there, or make `origin` your fork and this one `upstream`"
    _talk(root, failure, "push", *options, "--", remote, f"{commit}:{ref}", *also, advice=advice)


def push_branch(root: Path, remote: str, branch: str, commit: str = "") -> None:
    """Push a branch, or a commit as that branch.

    It replaces what is there only if this clone has pushed all of that, or that is a placeholder.
    """
    repository, ref = Repository(root), f"refs/heads/{branch}"
    own = f"refs/asdt/pushed/{remote}/{branch}"
    commit, tip = repository.resolve(commit or ref), remote_tip(root, remote, branch)
    tip = fetch(root, remote, ref) if tip and not repository.find(tip) else tip
    is_all_ours = tip in ("", repository.find(own)) or is_placeholder(root, tip, under=commit)
    if not (is_all_ours or contains_commit(root, tip, commit)):
        raise UsageError(
            f"{branch} was not pushed, since it has commits on {remote} that are not here; "
            "--feedback takes them in"
        )
    if tip != commit:
        push_with_lease(root, remote, commit, ref, seen=tip)
    git(root, "update-ref", *((own, commit) if is_all_ours else ("-d", own)))


def placeholder(root: Path, parent: str) -> str:
    """Return an empty commit, the same in every clone. A pull request cannot open without one."""
    date = git_text(root, "log", "-1", "--no-show-signature", "--format=%ct", parent)
    fields = {"NAME": "asdt", "EMAIL": "asdt@localhost", "DATE": f"@{date} +0000"}
    env = {f"GIT_{role}_{key}": fields[key] for role in ("AUTHOR", "COMMITTER") for key in fields}
    arguments = ("--no-gpg-sign", "-p", parent, "-m", "Begin the work", f"{parent}^{{tree}}")
    return git_text(root, "commit-tree", *arguments, env=env)


def is_placeholder(root: Path, commit: str, *, under: str) -> bool:
    """Return whether a commit is a placeholder, whose own parent `under` has too."""
    parent = Repository(root).find(f"{commit}^")
    return bool(
        parent and contains_commit(root, parent, under) and placeholder(root, parent) == commit
    )


def _talk(root: Path, failure: str, *arguments: str, advice: str = "check git's sign-in") -> str:
    result = run_git(root, *arguments)
    if result.exit_code:
        lines = (line for line in redact(result.stderr).splitlines() if line[:5] != "hint:")
        reason = " ".join(" ".join(lines).split()) or "it took too long"
        raise UsageError(f"{failure} ({reason}); {advice}")
    return result.stdout
