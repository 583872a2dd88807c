"""Moves a branch (merge, revert, roll back, push) without losing anyone's work."""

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

# MERGED: Git merges one file at a time. This takes back a merge that stopped part of the way through.


_NOTE = "asdt-merging"  # in the checkout's git folder: from which commit, and to which


@contextmanager
def whole_or_not_at_all(repository: Repository, head: str, target: str) -> Iterator[None]:
    note = repository.git_folder / _NOTE
    note.write_text(f"{head} {target}\n")
    try:
        yield
    except BaseException:
        with suppress(AsdtError, OSError):  # on a full disk, it is left to the next command
            take_back_half_merge(repository)
        raise
    note.unlink()


def take_back_half_merge(repository: Repository) -> None:
    if not (note := repository.git_folder / _NOTE).exists():
        return
    head, _, target = note.read_text().strip().partition(" ")
    if head == repository.find("HEAD") and repository.find(target):
        _put_back(repository, head, target)
    note.unlink()


def _put_back(repository: Repository, head: str, target: str) -> None:
    top, aside = repository.top, BackupFolder(Tree(repository.checkout))
    listed = repository.entries("diff-tree", "-r", "-z", head, target)
    changed, earlier = repository.uncommitted(untracked=False), {}
    for description, path in zip(listed[::2], listed[1::2], strict=True):
        mode, _, blob, _, kind = description.removeprefix(":").split()
        if (kind == "A" or path in changed) and _holds_no_edit(repository, path, head, target):
            earlier[path] = f"{mode} {blob}\t{path}"  # the mode 0 takes it out of the index
    for path in earlier:
        if (top / path).is_file() or (top / path).is_symlink():
            aside.move(top / path)
        with suppress(OSError):
            for folder in folders_above(path):
                (top / folder).rmdir()
    git(top, "update-index", "-z", "--index-info", stdin=nul_separated(earlier.values()))
    tracked = earlier.keys() & repository.entries("ls-files", "-z")
    missing = (path for path in tracked if not os.path.lexists(top / path))
    git(top, "checkout-index", "--index", "-z", "--stdin", stdin=nul_separated(missing))


def _holds_no_edit(repository: Repository, path: str, *commits: str) -> bool:
    """It was clean as the merge began, but the user may have edited it since."""
    file = repository.top / path
    if not (file.is_file() or file.is_symlink()):
        return True
    data = os.fsencode(file.readlink()) if file.is_symlink() else file.read_bytes()
    versions = (
        git(repository.top, "cat-file", "--filters", f"{commit}:{path}", may_fail=True)
        for commit in commits
    )
    return any(os.fsencode(text).startswith(data) for text in versions if text is not None)


# MERGED: Works a merge out in memory, and moves a checkout to it only if no work there is in the way.


class MergeRefused(UsageError):
    """Nothing was changed. `paths` are the files at fault, where there are any."""

    def __init__(self, message: str, paths: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.paths = paths


def merged_tree(repository: Repository, ours: str, theirs: str, mend: str) -> str:
    options = ("--write-tree", "--name-only", "--no-messages", "-z")
    result = run_git(repository.top, "merge-tree", *options, ours, theirs)
    if not result.stdout:
        raise MergeRefused(f"nothing was changed: {' '.join(result.stderr.split())}; {mend}")
    tree, *conflicts = result.stdout.split("\0")[:-1]
    if result.exit_code:
        raise MergeRefused(
            f"nothing was changed, because of conflicts in "
            f"{repository.format_paths(conflicts) or 'a renamed folder'}; {mend}",
            tuple(map(repository.from_root, conflicts)),
        )
    return tree


def fast_forward(repository: Repository, head: str, target: str) -> str:
    if in_the_way := sorted(_in_the_way(repository, head, target)):
        raise MergeRefused(
            f"nothing was changed, because uncommitted work in {repository.format_paths(in_the_way)} "
            "would be overwritten; commit it or move it away, then try again",
            tuple(map(repository.from_root, in_the_way)),
        )
    # Each of these undoes a setting that a user may have.
    plain = ("--no-squash", "--no-autostash", "--no-verify-signatures", "--no-overwrite-ignore")
    arguments = ("--ff-only", "--quiet", *plain, target)
    with whole_or_not_at_all(repository, head, target):
        result = run_git(repository.top, "merge", *arguments, env=repository.identity)
        if result.exit_code:
            raise MergeRefused(f"git refused the merge: {' '.join(result.stderr.split())}")
    return target


def _in_the_way(repository: Repository, head: str, target: str) -> set[str]:
    listed = repository.entries("diff-tree", "-r", "-z", "--name-status", head, target)
    touched = dict(zip(listed[1::2], listed[::2], strict=True))
    folders = {folder for path in touched for folder in folders_above(path)}
    found = {
        path
        for path in repository.uncommitted(untracked=False)
        if path in touched or path in folders or not touched.keys().isdisjoint(folders_above(path))
    }
    top = repository.top
    # By inode, since a name may differ only in letter case from the one that it replaces.
    leaving = {_inode(top / path) for path, kind in touched.items() if kind == "D"}
    for path in (path for path, kind in touched.items() if kind == "A"):
        found.update(name for name in _occupants(top, path) if _inode(top / name) not in leaving)
    return found


def _occupants(top: Path, path: str) -> Iterator[str]:
    """The files, tracked or not, that would have to go for a new file to be written."""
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


# MERGED: Moves a branch (merge, revert, roll back, push) without losing anyone's work.


WORKTREE_MARKER = "asdt-worktree"  # a file in the git folder of each worktree that asdt made
_LONGEST_NAME = 60


def safe_name(text: str) -> str:
    """A form of any text that is fit for a ref, a folder and a shell."""
    letters = unicodedata.normalize("NFKD", text.lower())
    words = re.findall(r"[a-z0-9_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return "-".join(words)[:_LONGEST_NAME].rstrip("-") or "work"


def head_commit(root: Path) -> str:
    return Repository(root).resolve("HEAD")


def contains_commit(root: Path, commit: str, within: str = "HEAD") -> bool:
    """A commit that git no longer has is contained in nothing."""
    arguments = ("--is-ancestor", "--end-of-options", commit, within)
    return git(root, "merge-base", *arguments, may_fail=True) is not None


def has_changes_of(root: Path, commit: str) -> bool:
    """Whether HEAD lacks the commit and has its changes, as after a squash or a rebase."""
    if not git(root, "diff", "--name-only", f"HEAD...{commit}", "--", may_fail=True):
        return False
    merged = git(root, "merge-tree", "--write-tree", "HEAD", commit, may_fail=True)
    return merged == git(root, "rev-parse", "HEAD^{tree}")


def merge(root: Path, commit: str, message: str) -> str:
    """Bring a commit into the branch checked out at `root`, and return the new HEAD."""
    with _moving(root) as (repository, ours):
        theirs = repository.resolve(commit)
        if contains_commit(root, theirs, ours):
            return ours
        if not contains_commit(root, ours, theirs):
            mend = "merge this branch into the other and resolve them there, then try again"
            tree = merged_tree(repository, ours, theirs, mend)
            theirs = repository.commit(tree, [ours, theirs], message)
        return fast_forward(repository, ours, theirs)


def revert(root: Path, commits: Sequence[str], message: str) -> str:
    """Reverse the commits, given in any order, in one new commit; none if that is done already."""
    with _moving(root) as (repository, ours):
        tree = before = git_text(root, "rev-parse", f"{ours}^{{tree}}")
        for commit, *parents in _newest_first(repository, commits, ours):
            if len(parents) != 1:
                kind = "a merge" if parents else "the first commit"
                raise MergeRefused(f"{commit[:12]} is {kind}; reverse it with `git revert`")
            # Two children of the commit make it the base of their merge.
            sides = [repository.commit(t, [commit], "") for t in (tree, f"{parents[0]}^{{tree}}")]
            mend = f"later commits changed the same lines, so use `git revert {commit[:12]}`"
            tree = merged_tree(repository, sides[0], sides[1], mend)
        if tree == before:
            return ours
        return fast_forward(repository, ours, repository.commit(tree, [ours], message))


def back_up_head(
    root: Path, label: str, *, with_uncommitted: bool, also: Sequence[str] = ()
) -> str:
    """Save HEAD, and the commits in `also`, under a new ref, and return the ref's name."""
    repository = Repository(root)
    kept = repository.resolve("HEAD")
    trees = [git_text(root, "rev-parse", f"{kept}^{{tree}}")]
    if with_uncommitted:
        trees += _uncommitted_trees(repository)
    for earlier, tree in pairwise(trees):
        if tree != earlier:
            kept = repository.commit(tree, [kept], f"Keep uncommitted work: {label}")
    if others := [commit for commit in also if not contains_commit(root, commit, kept)]:
        kept = repository.commit(trees[-1], [kept, *others], f"Keep other commits: {label}")
    return back_up_commit(root, label, kept)


def back_up_commit(root: Path, label: str, commit: str) -> str:
    moment = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    ref = f"refs/asdt/kept/{safe_name(label)}/{moment}-{secrets.token_hex(3)}"
    git(root, "update-ref", ref, commit, "")
    return ref


def roll_back(worktree_root: Path, commit: str) -> str:
    """Make one of asdt's worktrees equal to a commit, and return the ref that keeps the rest."""
    repository = Repository(worktree_root)
    if not (repository.git_folder / WORKTREE_MARKER).is_file():
        raise UsageError(f"{worktree_root} is not a worktree that asdt made; use git to reset it")
    top, target = repository.top, repository.resolve(commit)
    ref = back_up_head(top, top.name, with_uncommitted=True)
    git(top, "reset", "--hard", "--quiet", "--no-recurse-submodules", target)
    # Not `git clean`: under the ignore rules that just came back, it could take a file not kept.
    kept = set(repository.entries("ls-tree", "-r", "-z", "--name-only", ref))
    for path in kept.intersection(repository.entries("ls-files", "-zo", "--exclude-standard")):
        (top / path).unlink()
        with suppress(OSError):
            for folder in folders_above(path):
                (top / folder).rmdir()
    return ref


def push(root: Path, branch: str | None = None) -> None:
    """Push a branch, by default the current one, to its upstream or else to its name on origin."""
    if not (branch := branch or Repository(root).branch()):
        raise UsageError("there is no branch to push; make one with `git switch -c NAME`")
    ref, fields = f"refs/heads/{branch}", "%(upstream:remotename)%00%(upstream:remoteref)"
    remote, _, upstream = git_text(root, "for-each-ref", f"--format={fields}", ref).partition("\0")
    if remote in ("", "."):
        remote, upstream = "origin", ref
    result = run_git(root, "push", "--quiet", "--", remote, f"{ref}:{upstream}")
    if result.exit_code:
        lines = (line for line in result.stderr.splitlines() if not line.startswith("hint:"))
        reason = " ".join(" ".join(lines).split()) or "it took too long"
        raise UsageError(f"{branch} was not pushed to {remote} ({reason}); push it with git")


def undo_interrupted_merge(root: Path) -> None:
    """Take back a merge that a killed process left half made."""
    with _alone(root):
        pass


@contextmanager
def _moving(root: Path) -> Iterator[tuple[Repository, str]]:
    with _alone(root) as repository:
        yield repository, repository.require_ready()


@contextmanager
def _alone(root: Path) -> Iterator[Repository]:
    repository = Repository(root)
    with hold_lock(repository.checkout.state_folder, f"a merge in {repository.top}", wait=True):
        clear_stale_locks(repository.checkout)  # which waits for a git that is still at work
        take_back_half_merge(repository)
        yield repository


def _newest_first(repository: Repository, commits: Sequence[str], tip: str) -> list[list[str]]:
    """Each commit, followed by its parents."""
    wanted = {repository.resolve(commit) for commit in commits}
    oldest = git_text(repository.top, "merge-base", "--octopus", tip, *wanted)
    history = git_text(repository.top, "rev-list", "--topo-order", "--parents", tip, f"^{oldest}^@")
    found = [ids for line in history.splitlines() if (ids := line.split())[0] in wanted]
    if missing := wanted - {ids[0] for ids in found}:
        raise MergeRefused(f"{min(missing)[:12]} is not on this branch; switch to one that has it")
    return found


def _uncommitted_trees(repository: Repository) -> list[str]:
    """What is staged, unless it has conflicts, and then what the files hold."""
    top = repository.top
    with repository.scratch_index(copied=True) as index:
        staged = (git(top, "write-tree", env=index, may_fail=True) or "").split()
        git(top, "add", "--update", env=index)
        # Not `add --all`, which fails on a nested repository that has no commits.
        new = repository.entries("ls-files", "-zo", "--exclude-standard", env=index)
        files = nul_separated(path for path in new if not path.endswith("/"))
        git(top, "update-index", "--add", "--replace", "-z", "--stdin", stdin=files, env=index)
        return [*staged, git_text(top, "write-tree", env=index)]
