"""What has changed since a commit, in commits and in the working tree."""

from collections import Counter
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.contracts.text import without_whitespace
from asdt.workspace.git import git, git_paths, git_text


def fork_point(root: Path, ref: str) -> str:
    """The commit where HEAD left `ref`, so that what `ref` gained since counts as no change.

    Before the first commit, HEAD stands for the empty tree.
    """
    ref = ref.replace("\0", "")
    if found := git(root, "merge-base", "--end-of-options", ref, "HEAD", may_fail=True):
        return found.strip()
    is_shallow = git(root, "rev-parse", "--is-shallow-repository", may_fail=True)
    if is_shallow is None:
        raise UsageError(f"--since needs git, and {root} is not in a repository; leave it out")
    empty = git_text(root, "hash-object", "-t", "tree", "--stdin")
    if ref in ("HEAD", empty):
        return empty
    raise UsageError(_why_not(root, ref, is_shallow.strip() == "true"))


def _why_not(root: Path, ref: str, is_shallow: bool) -> str:
    def exists(name: str) -> bool:
        arguments = ("--verify", "--end-of-options", f"{name}^{{commit}}")
        return git(root, "rev-parse", *arguments, may_fail=True) is not None

    if not exists(ref) and exists(f"origin/{ref}"):
        return f"there is no local branch '{ref}'; use --since origin/{ref}"
    if is_shallow:
        return (
            f"this shallow clone lacks the history back to '{ref}'; run `git fetch --unshallow` "
            "and fetch that branch, or give actions/checkout `fetch-depth: 0`"
        )
    if exists(ref):
        return f"'{ref}' shares no history with HEAD; name the branch that this one started from"
    return f"'{ref}' is not a branch, tag or commit here; check the name, or `git fetch` it"


def changed_since(root: Path, commit: str) -> list[str]:
    """New, edited and deleted files, untracked ones too."""
    tracked = git_paths(root, "diff", "--name-only", "--relative", "--no-renames", commit)
    return sorted({*tracked, *git_paths(root, "ls-files", "--others", "--exclude-standard")})


def earlier_paths(root: Path, commit: str) -> dict[str, str]:
    """Each new, edited or renamed file, with its path at `commit`: empty if it is new."""
    paths = dict.fromkeys(git_paths(root, "ls-files", "--others", "--exclude-standard"), "")
    fields = iter(git_paths(root, "diff", "--name-status", "--relative", "--find-renames", commit))
    for status in fields:
        earlier = next(fields)
        if status != "D":
            paths[next(fields) if status[0] in "RC" else earlier] = "" if status == "A" else earlier
    return paths


def new_lines(root: Path, commit: str, earlier_path: str, text: str) -> set[int]:
    """The lines of `text` that the file has more of than it had. Moving one changes nothing."""
    name = f"{commit}:./{earlier_path}"
    before = (earlier_path and git(root, "cat-file", "blob", name, may_fail=True)) or ""
    lines = [without_whitespace(line) for line in text.split("\n")]
    gained = Counter(lines) - Counter(
        map(without_whitespace, before.removeprefix("\ufeff").split("\n"))
    )
    return {number for number, line in enumerate(lines, 1) if line in gained}


def default_base(root: Path) -> str:
    """Where HEAD left the repository's main line."""
    for name in ("origin/HEAD", "main", "master", "trunk", "develop"):
        if found := git(root, "merge-base", name, "HEAD", may_fail=True):
            return found.strip()
    return fork_point(root, "HEAD")
