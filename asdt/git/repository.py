"""Asks git about one working tree: its state, and what has changed since a commit.

A project's root may be a subfolder of the repository's top. `Repository` uses paths relative to the
top. The functions that take `root` use paths relative to that root.
"""

import os
import posixpath
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.contracts.text import without_whitespace
from asdt.files.listings import untracked_files, while_unchanged
from asdt.system.checkout import Checkout
from asdt.system.git import clear_stale_locks, git, git_paths, git_text, run_git

_MIN_GIT_VERSION = (2, 38)  # the first version that can merge in memory
_UNFINISHED_OPERATIONS = {
    "rebase-merge": "rebase",
    "rebase-apply/applying": "am",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "REVERT_HEAD": "revert",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "sequencer/todo": "cherry-pick",
}
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_MAX_PATHS_SHOWN = 8


class Repository:
    """One git working tree. The constructor raises if `root` is not under git."""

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
        """Convert a path relative to the project's root into one relative to the top."""
        return posixpath.normpath(posixpath.join(self._prefix, path))

    def from_root(self, path: str) -> str:
        """Convert a path relative to the top into one relative to the project's root."""
        return posixpath.relpath(f"/{path}", f"/{self._prefix}")

    def format_paths(self, paths: Iterable[str]) -> str:
        """Return the first few paths, relative to the project's root, for a one-line message."""
        names = sorted({self.from_root(path) for path in paths})
        shown = ", ".join(
            name if name.isprintable() else ascii(name) for name in names[:_MAX_PATHS_SHOWN]
        )
        return shown + (
            f" and {len(names) - _MAX_PATHS_SHOWN} more" if len(names) > _MAX_PATHS_SHOWN else ""
        )

    def find(self, revision: str) -> str | None:
        """Return the commit that the revision names, or None if it names no commit."""
        if revision == "HEAD" and (head := self.checkout.read_head()):
            return head[0]
        arguments = ("--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        output = git(self.top, "rev-parse", *arguments, may_fail=True)
        return output.strip() if output and not output.startswith("^") else None

    def resolve(self, revision: str) -> str:
        """Like `find`, but raise if the revision names no commit."""
        if commit := self.find(revision):
            return commit
        if revision == "HEAD":
            git(self.top, "rev-parse", "--git-dir")  # raises git's own error, if git is failing
            raise UsageError(f"{self.top} has no commits yet; make the first with `git commit`")
        raise UsageError(f"'{revision}' names no commit; `git log --oneline --all` lists them")

    def branch(self) -> str | None:
        """Return the current branch, or None if HEAD is detached."""
        output = git(self.top, "symbolic-ref", "--quiet", "HEAD", may_fail=True)
        return output.removesuffix("\n").removeprefix("refs/heads/") if output else None

    def require_ready(self) -> str:
        """Return HEAD. Raise if there is none, or if a merge, rebase or conflict is unfinished."""
        head = self.resolve("HEAD")
        clear_stale_locks(self.checkout)
        for marker, operation in _UNFINISHED_OPERATIONS.items():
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
        """Run a git command that prints NUL-terminated entries, and return the entries."""
        return git_text(self.top, *arguments, env=env).split("\0")[:-1]

    def uncommitted(self, *, untracked: bool = True, hidden: bool = False) -> dict[str, str]:
        """Return each changed path's two status letters. A nested repository ends with a slash.

        `hidden` adds the changes to files that are marked assume-unchanged or skip-worktree.
        """
        with self.unmarked_index() if hidden else nullcontext(dict[str, str]()) as index:
            entries = self.entries(
                *("status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=none"),
                f"--untracked-files={'all' if untracked else 'no'}",
                env={**index, "GIT_OPTIONAL_LOCKS": "0"},  # or `git status` rewrites the index
            )
        return {entry[3:]: entry[:2] for entry in reversed(entries)}

    @cached_property
    def identity(self) -> dict[str, str]:
        """Return environment variables for any git name or email that the user has not set."""
        pattern = r"^(user|author|committer)\.(name|email)$"
        lines = git(self.top, "config", "--get-regexp", pattern, may_fail=True) or ""
        configured = {line.split()[0] for line in lines.splitlines() if len(line.split()) > 1}
        fallback = {"name": "asdt", "email": os.environ.get("EMAIL") or "asdt@localhost"}
        return {
            variable: value
            for role in ("author", "committer")
            for part, value in fallback.items()
            if not configured & {f"user.{part}", f"{role}.{part}"}
            and not os.environ.get(variable := f"GIT_{role}_{part}".upper())
        }

    def commit(self, tree: str, parents: Sequence[str], message: str, *options: str) -> str:
        """Create a commit without moving any branch, and return its id."""
        arguments = [
            tree,
            *options,
            *(argument for parent in parents for argument in ("-p", parent)),
        ]
        text = clean_message(message)
        return git_text(self.top, "commit-tree", *arguments, stdin=text, env=self.identity)

    @contextmanager
    def scratch_index(self, *, copied: bool = False) -> Iterator[dict[str, str]]:
        """Yield environment variables that select a temporary index, empty or copied."""
        with tempfile.TemporaryDirectory(prefix="asdt-") as folder:
            if copied:
                with suppress(FileNotFoundError):
                    shutil.copy2(self.git_folder / "index", folder)
            yield {"GIT_INDEX_FILE": f"{folder}/index"}

    @contextmanager
    def unmarked_index(self) -> Iterator[dict[str, str]]:
        """Like a copied `scratch_index`, but with no marks that make git overlook a file."""
        marked = nul_separated(
            entry[2:]
            for entry in self.entries("ls-files", "-vz")
            if entry[0] in "hsS" and os.path.lexists(self.top / entry[2:])
        )
        with self.scratch_index(copied=True) as index:
            for option in ("--no-assume-unchanged", "--no-skip-worktree") if marked else ():
                git(self.top, "update-index", option, "-z", "--stdin", stdin=marked, env=index)
            yield index


def fork_point(root: Path, ref: str, head: str = "HEAD") -> str:
    """Return the commit where `head` branched from `ref`.

    Comparing with that commit leaves out whatever `ref` gained later. Before the first commit,
    "HEAD" gives the empty tree.
    """
    ref = ref.replace("\0", "")
    if merge_base := git(root, "merge-base", "--end-of-options", ref, head, may_fail=True):
        return merge_base.strip()
    is_shallow = git(root, "rev-parse", "--is-shallow-repository", may_fail=True)
    if is_shallow is None:
        raise UsageError(f"--since needs git, and {root} is not in a repository; leave it out")
    empty_tree = git_text(root, "hash-object", "-t", "tree", "--stdin")
    if ref in ("HEAD", empty_tree):
        return empty_tree
    raise UsageError(_explain_missing_fork_point(root, ref, is_shallow.strip() == "true"))


def main_branch(root: Path, head: str = "HEAD") -> str | None:
    """Return the name of the repository's main branch, if `head` shares history with one."""
    names = ("origin/HEAD", "main", "master", "trunk", "develop")
    return next(
        (name for name in names if git(root, "merge-base", name, head, may_fail=True)), None
    )


def default_base(root: Path, head: str = "HEAD") -> str:
    """Return the commit where `head` branched from the repository's main branch."""
    return fork_point(root, main_branch(root, head) or "HEAD", head)


def changed_since(root: Path, commit: str) -> list[str]:
    """Return the files added, edited or deleted since the commit, including untracked ones."""
    return sorted({path for _, *paths in _changes(root, commit) for path in paths})


def earlier_paths(root: Path, commit: str) -> dict[str, str]:
    """Map each new, edited or renamed file to its path at `commit`, or to "" if it is new."""
    changes = (change for change in _changes(root, commit) if change[0] != "D")
    return {paths[-1]: "" if status == "A" else paths[0] for status, *paths in changes}


def _changes(root: Path, commit: str) -> list[tuple[str, ...]]:
    """Return each change's status letter and path. A rename has the old path and the new."""

    def find() -> list[tuple[str, ...]]:
        changes: list[tuple[str, ...]] = [("A", path) for path in untracked_files(root)]
        options = ("--name-status", "--relative", "--find-renames")
        fields = iter(git_paths(root, "diff", *options, commit))
        changes += [(status, *islice(fields, 2 if status[0] == "R" else 1)) for status in fields]
        return changes

    # A branch can move while the tree stays as it is.
    is_fixed = re.fullmatch("[0-9a-f]{40,64}", commit)
    return while_unchanged(root, ("changes", commit), find) if is_fixed else find()


def new_lines(root: Path, commit: str, earlier_path: str, text: str) -> set[int]:
    """Return the numbers of the lines that occur more often in `text` than at `commit`.

    Moving or re-indenting a line does not make it new.
    """
    blob_name = f"{commit}:./{earlier_path}"
    before = (earlier_path and git(root, "cat-file", "blob", blob_name, may_fail=True)) or ""
    lines = [without_whitespace(line) for line in text.split("\n")]
    gained = Counter(lines) - Counter(
        map(without_whitespace, before.removeprefix("\ufeff").split("\n"))
    )
    return {number for number, line in enumerate(lines, 1) if line in gained}


def clean_message(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("", text).strip() + "\n"


def nul_separated(entries: Iterable[str]) -> str:
    return "".join(f"{entry}\0" for entry in entries)


def folders_above(path: str) -> Iterator[str]:
    """Yield a path's parent folders, innermost first."""
    while path := path.rpartition("/")[0]:
        yield path


@cache
def _require_recent_git() -> None:
    version = re.search(r"(\d+)\.(\d+)", run_git(Path(os.sep), "version").stdout)
    if not version or (int(version[1]), int(version[2])) < _MIN_GIT_VERSION:
        installed = f"this is {version[0]}" if version else "none was found"
        raise UsageError(
            f"commits and worktrees need git {_MIN_GIT_VERSION[0]}.{_MIN_GIT_VERSION[1]} or later, "
            f"and {installed}; install a recent git"
        )


def _explain_missing_fork_point(root: Path, ref: str, is_shallow: bool) -> str:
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
