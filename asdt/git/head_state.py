"""Saves and restores a checkout's branch, commit and index, to undo an agent's git commands."""

import os
import tempfile
from pathlib import Path

from attrs import frozen

from asdt.files.earlier_tree import BlobStore
from asdt.files.tree import Tree, content_id
from asdt.system.git import git


@frozen
class HeadState:
    commit: str
    branch: str  # "HEAD" when detached
    index: str  # the index file's content id, or "" if there was no index
    index_time: int  # the index file's modification time, in nanoseconds


def read_head_state(tree: Tree) -> HeadState:
    commit, branch = _commit_and_branch(tree)
    index = _index_file(tree)
    if not index.exists():
        return HeadState(commit, branch, "", 0)
    return HeadState(
        commit, branch, BlobStore(tree).save(index.read_bytes()), index.stat().st_mtime_ns
    )


def restore_head_state(tree: Tree, state: HeadState) -> str:
    """Put back the branch, commit and index, and leave the working files as they are.

    Return the ref that keeps any commits taken off the branch, or "" if there were none.
    """
    backup_ref, (commit, branch) = "", _commit_and_branch(tree)
    if (commit, branch) != (state.commit, state.branch):
        if commit not in ("", state.commit):
            backup_ref = f"refs/asdt/set-aside/{commit[:12]}"
            git(tree.root, "update-ref", backup_ref, commit)
        if state.branch != "HEAD":
            git(tree.root, "symbolic-ref", "HEAD", state.branch)
        reason = "asdt: take back an agent's git commands"
        git(tree.root, "update-ref", "-m", reason, "--no-deref", state.branch, state.commit)
    index = _index_file(tree)
    is_unchanged = index.exists() and content_id(index.read_bytes()) == state.index
    if not is_unchanged and state.index and (data := BlobStore(tree).fetch(state.index)):
        descriptor, temp_file = tempfile.mkstemp(dir=index.parent)
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
        Path(temp_file).chmod(index.parent.stat().st_mode & 0o666)
        # Restore the time too: git trusts an entry only if the entry is older than the index.
        os.utime(temp_file, ns=(state.index_time, state.index_time))
        Path(temp_file).replace(index)
    return backup_ref


def _commit_and_branch(tree: Tree) -> tuple[str, str]:
    if head := tree.checkout.read_head():
        return head
    output = git(tree.root, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD", may_fail=True)
    commit, _, branch = (output or "").strip().partition("\n")
    return commit, branch


def _index_file(tree: Tree) -> Path:
    assert tree.checkout.git_dir
    return tree.checkout.git_dir / "index"
