"""Asks git which changes are the ones to review."""

import re

from attrs import frozen

import asdt

# An unpacked archive can carry a .git/config that names any program for these.
_NO_PROGRAMS = ("core.fsmonitor=false", "core.hooksPath=/dev/null", "protocol.allow=never")
_DIFF = (
    *("diff", "--no-ext-diff", "--no-textconv", "--no-color"),
    *("--relative", "--find-renames", "--ignore-submodules=dirty"),
)
_USUAL_DEFAULTS = ("main", "master", "trunk", "develop")
_KINDS = {"A": "added", "C": "added", "D": "deleted", "R": "renamed"}


class GitFailed(Exception):
    """Git could not answer."""


@frozen
class Change:
    path: str
    kind: str
    old_path: str


@frozen
class Comparison:
    """The working tree against `base`. Where the scope is commits, the tree is clean."""

    scope: str
    description: str
    base: str
    changes: list[Change]
    remark: str = ""


class Git:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._run = context.run
        self._settings = list(_NO_PROGRAMS)
        if not context.trusted:  # comparing a working file runs its filter
            listed = self.maybe("config", "--name-only", "--get-regexp", r"^filter\.")
            self._settings += [f"{name}=" for name in listed.splitlines()]

    def __call__(self, *arguments: str) -> str:
        options = [word for setting in self._settings for word in ("-c", setting)]
        result = self._run(["git", "--literal-pathspecs", *options, *arguments], timeout=60)
        if result.exit_code:
            raise GitFailed(arguments[0])
        return result.stdout

    def maybe(self, *arguments: str) -> str:
        try:
            return self(*arguments).strip()
        except GitFailed:
            return ""

    def diff(self, *arguments: str) -> str:
        return self(*_DIFF, *arguments)


def comparison(git: Git, project_files: set[str], since: str) -> Comparison:
    if since:
        changes = _uncommitted(git, since, project_files)
        return Comparison("since", f"Changes since {since[:12]}", since, changes)
    nothing = git("hash-object", "-t", "tree", "/dev/null").strip()
    head = git.maybe("rev-parse", "--verify", "HEAD")
    default, fork = _fork_point(git)
    is_ahead = fork not in ("", head)

    if changes := _uncommitted(git, head or nothing, project_files):
        remark = f"The branch's commits since {default} are not included." if is_ahead else ""
        return Comparison("uncommitted", "Uncommitted changes", head or nothing, changes, remark)
    if is_ahead and (changes := _changes(git, fork)):
        return Comparison("branch", f"This branch against {default}", fork, changes)
    parent = git.maybe("rev-parse", "--verify", "HEAD^")
    if not parent and git.maybe("rev-parse", "--is-shallow-repository") == "true":
        return Comparison("none", "", "", [], "This shallow clone lacks the last commit's parent.")
    subject = git.maybe("log", "-1", "--no-show-signature", "--format=%s")[:100]
    base = parent or nothing
    return Comparison("last commit", f'The last commit, "{subject}"', base, _changes(git, base))


def _uncommitted(git: Git, base: str, project_files: set[str]) -> list[Change]:
    tracked = _changes(git, base)
    others = set(git("ls-files", "--others", "--exclude-standard", "-z").split("\0"))
    untracked = sorted(others & project_files - {change.path for change in tracked})
    # What `asdt init` has just written must not hide the work that is up for review.
    return tracked + [Change(p, "untracked", p) for p in untracked if not p.startswith(".asdt/")]


def _changes(git: Git, base: str) -> list[Change]:
    fields = iter(git.diff("--name-status", "-z", base, "--").split("\0")[:-1])
    changes = []
    for status in fields:
        old_path = next(fields, "")
        path = next(fields, "") if status.startswith(("R", "C")) else old_path
        changes.append(Change(path, _KINDS.get(status[:1], "modified"), old_path))
    return changes


def _fork_point(git: Git) -> tuple[str, str]:
    """The default branch, and the commit at which this one left it."""
    declared = git.maybe("symbolic-ref", "refs/remotes/origin/HEAD")
    current = git.maybe("symbolic-ref", "HEAD")
    known = set(git.maybe("for-each-ref", "--format=%(refname)").splitlines())
    for name in (declared.removeprefix("refs/remotes/origin/"), *_USUAL_DEFAULTS):
        refs = [
            ref for ref in (f"refs/heads/{name}", f"refs/remotes/origin/{name}") if ref in known
        ]
        if others := [ref for ref in refs if ref != current]:
            return re.sub(r"^refs/\w+/", "", others[0]), git.maybe("merge-base", "HEAD", *others)
        if refs:
            break
    return "", ""
