"""One working tree as git sees it. Paths here are relative to its top, not to the project."""

import os
import posixpath
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.contracts.text import without_whitespace
from asdt.system.checkout import Checkout
from asdt.system.git import clear_stale_locks, git, git_paths, git_text, run_git

# MERGED: One working tree as git sees it. Paths here are relative to its top, not to the project.


_OLDEST_GIT = (2, 38)  # the first that merges in memory
_UNFINISHED = {
    "rebase-merge": "rebase",
    "rebase-apply/applying": "am",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "REVERT_HEAD": "revert",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "sequencer/todo": "cherry-pick",
}
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_NAMED = 8


class Repository:
    def __init__(self, root: Path) -> None:
        self.checkout = Checkout(root)
        if not self.checkout.git_top:
            raise UsageError(f"{root} is not under git; run `git init` there and make a commit")
        _require_recent_git()
        self.top = self.checkout.git_top
        self._prefix = root.resolve().relative_to(self.top).as_posix()

    @property
    def git_folder(self) -> Path:
        assert self.checkout.git_dir
        return self.checkout.git_dir

    def from_top(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self._prefix, path))

    def from_root(self, path: str) -> str:
        return posixpath.relpath(f"/{path}", f"/{self._prefix}")

    def format_paths(self, paths: Iterable[str]) -> str:
        """A few of the paths, as the user knows them, for a message of one line."""
        names = sorted({self.from_root(path) for path in paths})
        shown = ", ".join(name if name.isprintable() else ascii(name) for name in names[:_NAMED])
        return shown + (f" and {len(names) - _NAMED} more" if len(names) > _NAMED else "")

    def find(self, revision: str) -> str | None:
        arguments = ("--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        found = git(self.top, "rev-parse", *arguments, may_fail=True)
        return found.strip() if found and not found.startswith("^") else None

    def resolve(self, revision: str) -> str:
        if found := self.find(revision):
            return found
        if revision == "HEAD":
            git(self.top, "rev-parse", "--git-dir")  # git says why, if it is the one at fault
            raise UsageError(f"{self.top} has no commits yet; make the first with `git commit`")
        raise UsageError(f"'{revision}' names no commit; `git log --oneline --all` lists them")

    def branch(self) -> str | None:
        found = git(self.top, "symbolic-ref", "--quiet", "HEAD", may_fail=True)
        return found.removesuffix("\n").removeprefix("refs/heads/") if found else None

    def require_ready(self) -> str:
        """Return HEAD, once it is sure that a commit can go on top of it."""
        head = self.resolve("HEAD")
        clear_stale_locks(self.checkout)
        for marker, operation in _UNFINISHED.items():
            if (self.git_folder / marker).exists():
                raise UsageError(
                    f"{self.top} is in the middle of a {operation}; finish it with "
                    f"`git {operation} --continue`, or drop it with `git {operation} --abort`"
                )
        if unmerged := self.entries("ls-files", "--unmerged", "-z"):
            files = self.format_paths(entry.partition("\t")[2] for entry in unmerged)
            raise UsageError(f"conflicts are unresolved in {files}; resolve and `git add` them")
        return head

    def entries(self, *arguments: str, env: dict[str, str] | None = None) -> list[str]:
        return git_text(self.top, *arguments, env=env).split("\0")[:-1]

    def uncommitted(self, *, untracked: bool = True) -> dict[str, str]:
        """Each path's two status letters. A nested repository's path ends with a slash."""
        found = self.entries(
            *("status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=none"),
            f"--untracked-files={'all' if untracked else 'no'}",
            env={"GIT_OPTIONAL_LOCKS": "0"},  # or else looking would rewrite the index
        )
        return {entry[3:]: entry[:2] for entry in reversed(found)}

    @cached_property
    def identity(self) -> dict[str, str]:
        """The variables that stand in for whatever part of an identity the user has not set."""
        pattern = r"^(user|author|committer)\.(name|email)$"
        lines = git(self.top, "config", "--get-regexp", pattern, may_fail=True) or ""
        given = {line.split()[0] for line in lines.splitlines() if len(line.split()) > 1}
        fallback = {"name": "asdt", "email": os.environ.get("EMAIL") or "asdt@localhost"}
        return {
            variable: value
            for role in ("author", "committer")
            for part, value in fallback.items()
            if not given & {f"user.{part}", f"{role}.{part}"}
            and not os.environ.get(variable := f"GIT_{role}_{part}".upper())
        }

    def commit(self, tree: str, parents: Sequence[str], message: str, *options: str) -> str:
        """Make a commit that no branch holds yet."""
        arguments = [tree, *options, *(word for parent in parents for word in ("-p", parent))]
        text = as_message(message)
        return git_text(self.top, "commit-tree", *arguments, stdin=text, env=self.identity)

    @contextmanager
    def scratch_index(self, *, copied: bool = False) -> Iterator[dict[str, str]]:
        """The variables that make git use another index: an empty one, or a copy."""
        with tempfile.TemporaryDirectory(prefix="asdt-") as folder:
            if copied:
                with suppress(FileNotFoundError):
                    shutil.copy2(self.git_folder / "index", folder)
            yield {"GIT_INDEX_FILE": f"{folder}/index"}


def as_message(text: str) -> str:
    return _NOT_TEXT.sub("", text).strip() + "\n"


def nul_separated(entries: Iterable[str]) -> str:
    return "".join(f"{entry}\0" for entry in entries)


def folders_above(path: str) -> Iterator[str]:
    while path := path.rpartition("/")[0]:
        yield path


@cache
def _require_recent_git() -> None:
    found = re.search(r"(\d+)\.(\d+)", run_git(Path(os.sep), "version").stdout)
    if not found or (int(found[1]), int(found[2])) < _OLDEST_GIT:
        raise UsageError(
            f"commits and worktrees need git {_OLDEST_GIT[0]}.{_OLDEST_GIT[1]} or later, and "
            f"{f'this is {found[0]}' if found else 'none was found'}; install a recent git"
        )


# MERGED: What has changed since a commit, in commits and in the working tree.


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
