"""Ask git which changes to review."""

import re

from attrs import frozen

import asdt

_DIFF = (
    *("diff", "--no-ext-diff", "--no-textconv", "--no-color"),
    *("--relative", "--find-renames", "--ignore-submodules=dirty"),
)
_USUAL_DEFAULT_BRANCHES = ("main", "master", "trunk", "develop")
_KIND_BY_STATUS = {"A": "added", "C": "added", "D": "deleted", "R": "renamed"}


class GitFailed(Exception):
    """A git command failed. The message is the name of the subcommand."""


@frozen
class ChangedFile:
    path: str
    kind: str
    old_path: str


@frozen
class Comparison:
    """The working tree compared with `base`. If `scope` covers commits, the tree is clean."""

    scope: str  # "since", "uncommitted", "branch", "last commit" or "none"
    description: str
    base: str
    changes: list[ChangedFile]
    remark: str = ""


class Git:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._context = context

    def __call__(self, *arguments: str) -> str:
        result = self._context.git("--literal-pathspecs", *arguments)
        if result.exit_code:
            raise GitFailed(arguments[0])
        return result.stdout

    def output_or_empty(self, *arguments: str) -> str:
        try:
            return self(*arguments).strip()
        except GitFailed:
            return ""

    def diff(self, *arguments: str) -> str:
        return self(*_DIFF, *arguments)


def choose_comparison(git: Git, project_files: set[str], since: str) -> Comparison:
    """Compare with `since`, or else take uncommitted changes, the branch or the last commit."""
    if since:
        changes = _changes_with_untracked(git, since, project_files)
        return Comparison("since", f"Changes since {since[:12]}", since, changes)
    empty_tree = git("hash-object", "-t", "tree", "/dev/null").strip()
    head = git.output_or_empty("rev-parse", "--verify", "HEAD")
    default, fork = _fork_point(git)
    is_ahead = fork not in ("", head)

    if changes := _changes_with_untracked(git, head or empty_tree, project_files):
        remark = f"The branch's commits since {default} are not included." if is_ahead else ""
        return Comparison("uncommitted", "Uncommitted changes", head or empty_tree, changes, remark)
    if is_ahead and (changes := _tracked_changes(git, fork)):
        return Comparison("branch", f"This branch against {default}", fork, changes)
    parent = git.output_or_empty("rev-parse", "--verify", "HEAD^")
    if not parent and git.output_or_empty("rev-parse", "--is-shallow-repository") == "true":
        return Comparison("none", "", "", [], "This shallow clone lacks the last commit's parent.")
    subject = git.output_or_empty("log", "-1", "--no-show-signature", "--format=%s")[:100]
    base = parent or empty_tree
    return Comparison(
        "last commit", f'The last commit, "{subject}"', base, _tracked_changes(git, base)
    )


def _changes_with_untracked(git: Git, base: str, project_files: set[str]) -> list[ChangedFile]:
    tracked = _tracked_changes(git, base)
    unknown_to_git = set(git("ls-files", "--others", "--exclude-standard", "-z").split("\0"))
    untracked = sorted(unknown_to_git & project_files - {change.path for change in tracked})
    # What `asdt init` has just written must not hide the work that is up for review.
    return tracked + [
        ChangedFile(p, "untracked", p) for p in untracked if not p.startswith(".asdt/")
    ]


def _tracked_changes(git: Git, base: str) -> list[ChangedFile]:
    fields = iter(git.diff("--name-status", "-z", base, "--").split("\0")[:-1])
    changes = []
    for status in fields:
        old_path = next(fields, "")
        path = next(fields, "") if status.startswith(("R", "C")) else old_path
        changes.append(ChangedFile(path, _KIND_BY_STATUS.get(status[:1], "modified"), old_path))
    return changes


def _fork_point(git: Git) -> tuple[str, str]:
    """Return the default branch, and the commit at which the current branch left it."""
    remote_head = git.output_or_empty("symbolic-ref", "refs/remotes/origin/HEAD")
    current = git.output_or_empty("symbolic-ref", "HEAD")
    all_refs = set(git.output_or_empty("for-each-ref", "--format=%(refname)").splitlines())
    for name in (remote_head.removeprefix("refs/remotes/origin/"), *_USUAL_DEFAULT_BRANCHES):
        refs = [
            ref for ref in (f"refs/heads/{name}", f"refs/remotes/origin/{name}") if ref in all_refs
        ]
        if other_refs := [ref for ref in refs if ref != current]:
            default = re.sub(r"^refs/\w+/", "", other_refs[0])
            return default, git.output_or_empty("merge-base", "HEAD", *other_refs)
        if refs:
            break
    return "", ""
