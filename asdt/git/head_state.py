"""A checkout's branch, commit and index, so that an agent's own git commands can be taken back."""

import os
import tempfile
from pathlib import Path

from attrs import frozen

from asdt.files.history import BlobStore
from asdt.files.tree import Tree, content_id
from asdt.system.git import git


@frozen
class HeadState:
    commit: str
    branch: str  # "HEAD" when it is detached
    index: str
    index_time: int


def read_head_state(tree: Tree) -> HeadState:
    commit, branch = _head(tree)
    index = _index(tree)
    if not index.exists():
        return HeadState(commit, branch, "", 0)
    return HeadState(
        commit, branch, BlobStore(tree).save(index.read_bytes()), index.stat().st_mtime_ns
    )


def restore_head_state(tree: Tree, position: HeadState) -> str:
    """The files stay as they are. Returns the ref that keeps any commits taken off the branch."""
    kept, (commit, branch) = "", _head(tree)
    if (commit, branch) != (position.commit, position.branch):
        if commit not in ("", position.commit):
            kept = f"refs/asdt/set-aside/{commit[:12]}"
            git(tree.root, "update-ref", kept, commit)
        if position.branch != "HEAD":
            git(tree.root, "symbolic-ref", "HEAD", position.branch)
        reason = "asdt: take back an agent's git commands"
        git(tree.root, "update-ref", "-m", reason, "--no-deref", position.branch, position.commit)
    index = _index(tree)
    is_same = index.exists() and content_id(index.read_bytes()) == position.index
    if not is_same and position.index and (data := BlobStore(tree).fetch(position.index)):
        descriptor, draft = tempfile.mkstemp(dir=index.parent)
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
        Path(draft).chmod(index.parent.stat().st_mode & 0o666)
        # Git trusts an entry only if it is older than the index.
        os.utime(draft, ns=(position.index_time, position.index_time))
        Path(draft).replace(index)
    return kept


def _head(tree: Tree) -> tuple[str, str]:
    printed = git(tree.root, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD", may_fail=True)
    commit, _, branch = (printed or "").strip().partition("\n")
    return commit, branch


def _index(tree: Tree) -> Path:
    assert tree.checkout.git_dir
    return tree.checkout.git_dir / "index"
