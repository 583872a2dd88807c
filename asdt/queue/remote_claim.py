"""Fences off a worker that has lost its work, with a ref on the git remote.

The ref's commit names the latest checkpoint, and has the work's commits among its parents. Every
push moves the ref under a lease, so the remote itself refuses whoever held the ref before.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from uuid import uuid4

from attrs import evolve

from asdt.contracts.errors import Cancelled, ConfigError, StoreError, UsageError
from asdt.git.remotes import fetch_if_present, push_with_lease, remote_commit
from asdt.git.repository import Repository
from asdt.queue.work import Backlog, Progress
from asdt.system.git import git, git_text

REMOTE = "origin"
NO_CHECKPOINT = "none"


class RemoteClaim:
    """One attempt's right to a piece of work. Once that is lost, each method raises `Cancelled`."""

    def __init__(self, root: Path, backlog: Backlog, id: str, owner: float, stop: Event) -> None:
        self.checkpoint = NO_CHECKPOINT
        self._repository = Repository(root)
        self._root = root
        self._backlog = backlog
        self._id = id
        self._ref = f"refs/asdt/queue/{id}"
        self._owner = owner
        self._stop = stop
        self._commit = ""  # where the ref is, as far as this attempt knows

    def check(self) -> None:
        """Raise if a later attempt has begun.

        Between a read and a write that fails if what was read has changed, this is a true fence.
        """
        self._require_own(self._backlog.progress.get(self._id))

    def update_progress(self, revise: Callable[[Progress], Progress]) -> Progress:
        return self._backlog.progress.update(
            self._id, lambda stored: revise(evolve(self._require_own(stored), owner=self._owner))
        )

    def take(self, base: str) -> str:
        """Take the ref from whoever has it. With no checkpoint, work starts at the result."""
        while True:
            with _worth_retrying():
                self._commit = start = fetch_if_present(self._root, REMOTE, self._ref)
            self.check()
            text = git_text(self._root, "cat-file", "commit", start) if start else NO_CHECKPOINT
            self.checkpoint = text.split()[-1]
            if self.checkpoint == NO_CHECKPOINT:
                start = fetch_branch(self._root, base)
            if not self._try_push(self.checkpoint, start):
                continue
            # No lease can tell a ref that never was from one that a later attempt has deleted.
            if (progress := self._backlog.progress.get(self._id)) and progress.has_ended:
                push_with_lease(self._root, REMOTE, "", self._ref, seen=self._commit)
            self.check()
            return start

    def push(self, checkpoint: str, tip: str, branch: str = "") -> None:
        """Move the ref to a checkpoint and, in the same transaction, `branch` forward to `tip`."""
        if not self._try_push(checkpoint, tip, *[f"{tip}:refs/heads/{branch}"] * bool(branch)):
            self._stop.set()
            raise Cancelled
        self.checkpoint = checkpoint

    def is_taken(self, branch: str) -> bool:
        with _worth_retrying():
            return bool(remote_commit(self._root, REMOTE, f"refs/heads/{branch}"))

    def release(self) -> None:
        """Delete the ref of work that has ended."""
        with _worth_retrying():
            if commit := remote_commit(self._root, REMOTE, self._ref):
                self.check()
                push_with_lease(self._root, REMOTE, "", self._ref, seen=commit)

    def _try_push(self, checkpoint: str, tip: str, *also: str) -> bool:
        parents = list(dict.fromkeys(filter(None, (self._commit, tip))))
        # The commit is always new, since git checks no lease on a ref that it need not move.
        message = f"Work in progress, {uuid4().hex}\n\nCheckpoint: {checkpoint}"
        commit = self._repository.commit(f"{tip}^{{tree}}", parents, message)
        with _worth_retrying():
            try:
                push_with_lease(self._root, REMOTE, commit, self._ref, seen=self._commit, also=also)
            except UsageError:
                if (found := remote_commit(self._root, REMOTE, self._ref)) == self._commit:
                    raise
                if found != commit:  # otherwise only the remote's reply was lost
                    return False
        self._commit = commit
        return True

    def _require_own(self, progress: Progress | None) -> Progress:
        if not progress or progress.owner > self._owner:
            self._stop.set()
            raise Cancelled
        return progress


def require_remote(root: Path) -> None:
    Repository(root)
    if git(root, "remote", "get-url", REMOTE, may_fail=True) is None:
        raise ConfigError(
            f"the queue keeps work in progress on the git remote {REMOTE}, and this repository has "
            f"none; run `git remote add {REMOTE} URL`"
        )
    remote_commit(root, REMOTE, "HEAD")  # which fails without access


def fetch_branch(root: Path, branch: str) -> str:
    with _worth_retrying():
        commit = fetch_if_present(root, REMOTE, f"refs/heads/{branch}")
    if not commit:
        raise UsageError(f"{REMOTE} has no branch '{branch}' to start from; push it first")
    return commit


@contextmanager
def _worth_retrying() -> Iterator[None]:
    """Report the remote's failure as a store's, since git does not say whether it will last."""
    try:
        yield
    except UsageError as error:
        raise StoreError(str(error)) from None
