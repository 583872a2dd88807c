"""Merges, reverts and rolls back branches without losing anyone's work.

A merge or revert is first computed in memory. The checkout is then fast-forwarded to the result,
but only if no uncommitted work is in the way. Git updates one file at a time, so a marker file
records each fast-forward in progress, and an interrupted one is undone.
"""

import os
import re
import secrets
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

from asdt.contracts.errors import AsdtError, UsageError
from asdt.files.snapshots import BackupFolder
from asdt.files.tree import Tree
from asdt.git.repository import Repository, folders_above, nul_separated
from asdt.system.git import clear_stale_locks, git, git_text, run_git
from asdt.system.locks import hold_lock

WORKTREE_MARKER = "asdt-worktree"  # a file in the git folder of each of asdt's worktrees
_MERGE_MARKER = "asdt-merging"  # a file in the git folder, with the old and new commits
_MAX_NAME_LENGTH = 60


class MergeRefused(UsageError):
    """The merge or revert changed nothing. `paths` lists the files that blocked it, if any."""

    def __init__(self, reason: str, advice: str = "", paths: tuple[str, ...] = ()) -> None:
        super().__init__(f"{reason}; {advice}" if advice else reason)
        self.reason = reason
        self.paths = paths


def merge(root: Path, commit: str, message: str) -> str:
    """Merge a commit into the branch checked out at `root`, and return the new HEAD."""
    with _ready_to_merge(root) as (repository, ours):
        theirs = repository.resolve(commit)
        if contains_commit(root, theirs, ours):
            return ours
        if not contains_commit(root, ours, theirs):
            advice = "merge this branch into the other and resolve them there, then try again"
            tree = _merge_in_memory(repository, ours, theirs, advice)
            theirs = repository.commit(tree, [ours, theirs], message)
        return _fast_forward(repository, ours, theirs)


def revert(root: Path, commits: Sequence[str], message: str) -> str:
    """Revert the commits, given in any order, in one new commit, and return the new HEAD.

    No commit is made if their changes are already reverted.
    """
    with _ready_to_merge(root) as (repository, ours):
        tree = before = git_text(root, "rev-parse", f"{ours}^{{tree}}")
        for commit, *parents in _newest_first(repository, commits, ours):
            if len(parents) != 1:
                kind = "a merge" if parents else "the first commit"
                raise MergeRefused(f"{commit[:12]} is {kind}", "reverse it with `git revert`")
            # Make two children of the commit, so that git uses the commit as their merge base.
            sides = [
                repository.commit(side_tree, [commit], "")
                for side_tree in (tree, f"{parents[0]}^{{tree}}")
            ]
            advice = f"later commits changed the same lines, so use `git revert {commit[:12]}`"
            tree = _merge_in_memory(repository, sides[0], sides[1], advice)
        if tree == before:
            return ours
        return _fast_forward(repository, ours, repository.commit(tree, [ours], message))


def roll_back(worktree_root: Path, commit: str) -> str:
    """Reset one of asdt's worktrees to a commit, and return a backup ref of what was there."""
    repository = Repository(worktree_root)
    if not (repository.git_folder / WORKTREE_MARKER).is_file():
        raise UsageError(f"{worktree_root} is not a worktree that asdt made; use git to reset it")
    top, target = repository.top, repository.resolve(commit)
    ref = back_up_head(top, top.name, with_uncommitted=True)
    git(top, "reset", "--hard", "--quiet", "--no-recurse-submodules", target)
    # Not `git clean`: with the restored ignore rules, it could delete a file that has no backup.
    backed_up = set(repository.entries("ls-tree", "-r", "-z", "--name-only", ref))
    for path in backed_up.intersection(repository.entries("ls-files", "-zo", "--exclude-standard")):
        (top / path).unlink()
        with suppress(OSError):
            for folder in folders_above(path):
                (top / folder).rmdir()
    return ref


def undo_interrupted_merge(root: Path) -> None:
    """Undo a merge that a killed process left half done."""
    with _merge_lock(root):
        pass


def back_up_head(
    root: Path, label: str, *, with_uncommitted: bool, also: Sequence[str] = ()
) -> str:
    """Save HEAD, and the commits in `also`, under a new ref, and return the ref's name."""
    repository = Repository(root)
    backup = repository.resolve("HEAD")
    trees = [git_text(root, "rev-parse", f"{backup}^{{tree}}")]
    if with_uncommitted:
        trees += _uncommitted_trees(repository)
    for earlier, tree in pairwise(trees):
        if tree != earlier:
            backup = repository.commit(tree, [backup], f"Keep uncommitted work: {label}")
    if others := [commit for commit in also if not contains_commit(root, commit, backup)]:
        backup = repository.commit(trees[-1], [backup, *others], f"Keep other commits: {label}")
    return back_up_commit(root, label, backup)


def back_up_commit(root: Path, label: str, commit: str) -> str:
    """Save the commit under a new ref in `refs/asdt/kept/`, and return the ref's name."""
    timestamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    ref = f"refs/asdt/kept/{safe_name(label)}/{timestamp}-{secrets.token_hex(3)}"
    git(root, "update-ref", ref, commit, "")
    return ref


def head_commit(root: Path) -> str:
    return Repository(root).resolve("HEAD")


def contains_commit(root: Path, commit: str, within: str = "HEAD") -> bool:
    """Return whether the commit is in the history of `within`. False if git has lost it."""
    arguments = ("--is-ancestor", "--end-of-options", commit, within)
    return git(root, "merge-base", *arguments, may_fail=True) is not None


def has_changes_of(root: Path, commit: str) -> bool:
    """Return whether HEAD has the commit's changes but not the commit, as after a squash."""
    if not git(root, "diff", "--name-only", f"HEAD...{commit}", "--", may_fail=True):
        return False
    merged = git(root, "merge-tree", "--write-tree", "HEAD", commit, may_fail=True)
    return merged == git(root, "rev-parse", "HEAD^{tree}")


def safe_name(text: str) -> str:
    """Return a form of the text that is safe in a ref, a folder name and a shell command."""
    letters = unicodedata.normalize("NFKD", text.lower())
    words = re.findall(
        r"[a-z0-9_]+", "".join(char for char in letters if not unicodedata.combining(char))
    )
    return "-".join(words)[:_MAX_NAME_LENGTH].rstrip("-") or "work"


@contextmanager
def _ready_to_merge(root: Path) -> Iterator[tuple[Repository, str]]:
    """Take the merge lock, and yield the repository and its HEAD if a commit can be added."""
    with _merge_lock(root) as repository:
        yield repository, repository.require_ready()


@contextmanager
def _merge_lock(root: Path) -> Iterator[Repository]:
    """Lock the checkout against other merges, and clean up after an interrupted one."""
    repository = Repository(root)
    with hold_lock(repository.checkout.state_folder, f"a merge in {repository.top}", wait=True):
        clear_stale_locks(repository.checkout)  # waits for any git that is still running
        _undo_partial_merge(repository)
        yield repository


def _merge_in_memory(repository: Repository, ours: str, theirs: str, advice: str) -> str:
    """Return the merged tree's id. On a conflict, raise an error that ends with `advice`."""
    options = ("--write-tree", "--name-only", "--no-messages", "-z")
    result = run_git(repository.top, "merge-tree", *options, ours, theirs)
    if not result.stdout:
        raise MergeRefused(f"nothing was changed: {' '.join(result.stderr.split())}", advice)
    tree, *conflicts = result.stdout.split("\0")[:-1]
    if result.exit_code:
        raise MergeRefused(
            f"nothing was changed, because of conflicts in "
            f"{repository.format_paths(conflicts) or 'a renamed folder'}",
            advice,
            tuple(map(repository.from_root, conflicts)),
        )
    return tree


def _fast_forward(repository: Repository, head: str, target: str) -> str:
    if in_the_way := sorted(_paths_in_the_way(repository, head, target)):
        raise MergeRefused(
            "nothing was changed, because uncommitted work in "
            f"{repository.format_paths(in_the_way)} would be overwritten",
            "commit it or move it away, then try again",
            tuple(map(repository.from_root, in_the_way)),
        )
    # Each option overrides a git setting that the user may have.
    overrides = ("--no-squash", "--no-autostash", "--no-verify-signatures", "--no-overwrite-ignore")
    arguments = ("--ff-only", "--quiet", *overrides, target)
    with _undo_on_failure(repository, head, target):
        result = run_git(repository.top, "merge", *arguments, env=repository.identity)
        if result.exit_code:
            raise MergeRefused(f"git refused the merge: {' '.join(result.stderr.split())}")
    return target


def _paths_in_the_way(repository: Repository, head: str, target: str) -> set[str]:
    """Return the uncommitted files that moving from `head` to `target` would overwrite."""
    fields = repository.entries("diff-tree", "-r", "-z", "--name-status", head, target)
    touched = dict(zip(fields[1::2], fields[::2], strict=True))
    folders = {folder for path in touched for folder in folders_above(path)}
    blocking = {
        path
        for path in repository.uncommitted(untracked=False)
        if path in touched or path in folders or not touched.keys().isdisjoint(folders_above(path))
    }
    top = repository.top
    # Compare inodes, since a new name may differ from a deleted one only in letter case.
    deleted_inodes = {_inode(top / path) for path, kind in touched.items() if kind == "D"}
    for path in (path for path, kind in touched.items() if kind == "A"):
        blocking.update(
            name for name in _files_blocking(top, path) if _inode(top / name) not in deleted_inodes
        )
    return blocking


def _files_blocking(top: Path, path: str) -> Iterator[str]:
    """Yield the files, tracked or not, that creating a file at `path` would have to remove."""
    for name in (*reversed(list(folders_above(path))), path):
        if not os.path.lexists(top / name):
            return
        if (top / name).is_symlink() or not (top / name).is_dir():
            yield name
            return
    for inside in (top / path).rglob("*"):
        if inside.is_symlink() or not inside.is_dir():
            yield inside.relative_to(top).as_posix()


def _inode(file: Path) -> int | None:
    return file.lstat().st_ino if os.path.lexists(file) else None


@contextmanager
def _undo_on_failure(repository: Repository, head: str, target: str) -> Iterator[None]:
    marker = repository.git_folder / _MERGE_MARKER
    marker.write_text(f"{head} {target}\n")
    try:
        yield
    except BaseException:
        with suppress(AsdtError, OSError):  # on a full disk, the next command undoes the merge
            _undo_partial_merge(repository)
        raise
    marker.unlink()


def _undo_partial_merge(repository: Repository) -> None:
    if not (marker := repository.git_folder / _MERGE_MARKER).exists():
        return
    head, _, target = marker.read_text().strip().partition(" ")
    if head == repository.find("HEAD") and repository.find(target):
        _restore_merged_files(repository, head, target)
    marker.unlink()


def _restore_merged_files(repository: Repository, head: str, target: str) -> None:
    """Return the files that a partial merge touched to their versions in `head`."""
    top, backup = repository.top, BackupFolder(Tree(repository.checkout))
    fields = repository.entries("diff-tree", "-r", "-z", head, target)
    changed, index_entries = repository.uncommitted(untracked=False), {}
    for description, path in zip(fields[::2], fields[1::2], strict=True):
        mode, _, blob, _, kind = description.removeprefix(":").split()
        if (kind == "A" or path in changed) and _has_no_user_edit(repository, path, head, target):
            index_entries[path] = f"{mode} {blob}\t{path}"  # mode 0 removes the entry
    for path in index_entries:
        if (top / path).is_file() or (top / path).is_symlink():
            backup.move(top / path)
        with suppress(OSError):
            for folder in folders_above(path):
                (top / folder).rmdir()
    git(top, "update-index", "-z", "--index-info", stdin=nul_separated(index_entries.values()))
    tracked = index_entries.keys() & repository.entries("ls-files", "-z")
    missing = (path for path in tracked if not os.path.lexists(top / path))
    git(top, "checkout-index", "--index", "-z", "--stdin", stdin=nul_separated(missing))


def _has_no_user_edit(repository: Repository, path: str, *commits: str) -> bool:
    """Return whether the file is missing, or is all or the start of its version in a commit.

    The file was clean when the merge began, but the user may have edited it since.
    """
    file = repository.top / path
    if not (file.is_file() or file.is_symlink()):
        return True
    data = os.fsencode(file.readlink()) if file.is_symlink() else file.read_bytes()
    versions = (
        git(repository.top, "cat-file", "--filters", f"{commit}:{path}", may_fail=True)
        for commit in commits
    )
    return any(os.fsencode(text).startswith(data) for text in versions if text is not None)


def _newest_first(repository: Repository, commits: Sequence[str], tip: str) -> list[list[str]]:
    """Return a list for each commit, newest first: its id followed by its parents' ids."""
    wanted = {repository.resolve(commit) for commit in commits}
    oldest = git_text(repository.top, "merge-base", "--octopus", tip, *wanted)
    history = git_text(repository.top, "rev-list", "--topo-order", "--parents", tip, f"^{oldest}^@")
    ordered = [ids for line in history.splitlines() if (ids := line.split())[0] in wanted]
    if missing := wanted - {ids[0] for ids in ordered}:
        raise MergeRefused(
            f"{min(missing)[:12]} is not on this branch", "switch to one that has it"
        )
    return ordered


def _uncommitted_trees(repository: Repository) -> list[str]:
    """Return a tree of the index, unless it has conflicts, and then one of the working files."""
    top = repository.top
    with repository.unmarked_index() as index:
        staged = (git(top, "write-tree", env=index, may_fail=True) or "").split()
        git(top, "add", "--update", "--sparse", env=index)
        # Not `add --all`, which fails on a nested repository that has no commits.
        new = repository.entries("ls-files", "-zo", "--exclude-standard", env=index)
        files = nul_separated(path for path in new if not path.endswith("/"))
        git(top, "update-index", "--add", "--replace", "-z", "--stdin", stdin=files, env=index)
        return [*staged, git_text(top, "write-tree", env=index)]
