"""Commits a task's changes and nothing else.

The commit is built in a scratch index, so the user's staged and unstaged changes stay as they are,
even in files that the task also changed.
"""

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event
from typing import NamedTuple

from asdt.contracts.errors import UsageError
from asdt.files.access import redact
from asdt.git.own_changes import (
    SUBMODULE_MODE,
    ChangeConflict,
    GitIndexEntry,
    OwnChanges,
    blob_of,
    format_index_info,
    read_index,
)
from asdt.git.repository import Repository, clean_message, folders_above, nul_separated
from asdt.system.git import git, git_text, run_git

_MAX_OUTPUT_LENGTH = 20_000
_MAX_REASON_LENGTH = 300

_IndexUpdates = dict[str, GitIndexEntry | None]
_UPDATE_INDEX = ("update-index", "-z", "--index-info")
_CHANGED_PATHS_OPTIONS = ("-r", "-z", "--name-only", "--no-commit-id", "--root")
_INDEX_RETRY_SECONDS = (0.05, 0.2, 0.5, 1)  # an editor's `git status` briefly locks the index


class CommitRefused(UsageError):
    """A hook or the signing program rejected the commit. `output` is what that program printed."""

    def __init__(self, refused_by: str, output: str) -> None:
        self.output = redact(output)[-_MAX_OUTPUT_LENGTH:]
        reason = " ".join(self.output.split())[-_MAX_REASON_LENGTH:] or "it gave no reason"
        super().__init__(f"{refused_by} refused the commit: {reason}")


class InseparableChanges(UsageError):
    """Nothing was committed, because the task's changes to `paths` depend on the user's."""

    def __init__(self, message: str, paths: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.paths = paths


class LeftOut(NamedTuple):
    """Changed paths that a commit would not hold, relative to the project's root."""

    ignored: list[str]
    in_other_repository: list[str]  # a submodule, or a nested repository


def commit_own_changes(
    root: Path,
    earlier: Mapping[str, bytes | None],
    message: str,
    *,
    hooks: Mapping[str, str] | None,
    forced: Collection[str] = (),
    before_moving: Callable[[str], object] = lambda commit: None,
) -> str | None:
    """Commit the difference between `earlier` and the current files. Return the commit, if any.

    `earlier` maps each changed path to its bytes before the task: a file's content, a link's
    target, or None if there was no file. The paths in `forced` are committed even if git ignores
    them. `hooks` has the variables to add for the hooks, or is None to run none. The pre-commit
    hook is left to `run_pre_commit_hook`. `before_moving` is called with the new commit just before
    the branch moves to it.
    """
    if not earlier:
        return None
    repository = Repository(root)
    parent = repository.require_ready()
    plan = _CommitPlan(repository, parent, earlier, forced)
    user_hooks, commit = _CommitHooks(repository, hooks if plan.committed else None), None
    if plan.committed:
        with plan.index_to_commit() as index:
            tree = git_text(repository.top, "write-tree", env=index)
            commit = user_hooks.commit(tree, parent, user_hooks.message(message, index))
        before_moving(commit)
        reason = f"commit: {clean_message(message).splitlines()[0][:200]}"
        arguments = ("-m", reason, "HEAD", commit, parent)
        git(repository.top, "update-ref", *arguments, env=repository.identity)
    if plan.staged:
        _update_user_index(repository, plan.staged, len(parent))
    with suppress(CommitRefused):  # git ignores this hook's exit code too
        user_hooks.run("post-commit", index={})
    return commit


def has_pre_commit_hook(root: Path) -> bool:
    return _CommitHooks(Repository(root), {}).has("pre-commit")


def run_pre_commit_hook(
    root: Path,
    earlier: Mapping[str, bytes | None],
    variables: Mapping[str, str],
    forced: Collection[str] = (),
    cancelled: Event | None = None,
) -> list[str]:
    """Run the hook on what `commit_own_changes` would commit, and return the paths that it staged.

    What the hook stages for the task's own files is written to them, so that it can be validated.
    """
    repository = Repository(root)
    plan = _CommitPlan(repository, repository.require_ready(), earlier, forced)
    if not plan.committed:
        return []
    with plan.index_to_commit() as index:
        git(repository.top, "update-index", "-q", "--refresh", env=index, may_fail=True)
        before = read_index(repository, index)
        _CommitHooks(repository, variables).run("pre-commit", index=index, cancelled=cancelled)
        staged = {path for path, _ in read_index(repository, index).items() - before.items()}
        own = nul_separated(staged & plan.task_only)
        git(repository.top, "checkout-index", "--force", "-z", "--stdin", stdin=own, env=index)
    return sorted(map(repository.from_root, staged))


def find_left_out(root: Path, paths: Iterable[str]) -> LeftOut:
    """Return those of the changed paths that git would leave out of a commit."""
    repository = Repository(root)
    index, wanted = read_index(repository), set(map(repository.from_top, paths))
    committable, present = _committable_paths(repository.top, wanted, index)
    outside = wanted - committable
    # Once the user has committed inside a submodule, and then the submodule, nothing is left out.
    changed = repository.uncommitted() if outside else {}
    settled = {
        folder
        for folder in {folder for path in outside for folder in folders_above(path)}
        if folder in index and folder not in changed and (repository.top / folder / ".git").exists()
    }
    return LeftOut(
        sorted(map(repository.from_root, _ignored(repository.top, present - index.keys()))),
        sorted(repository.from_root(p) for p in outside if settled.isdisjoint(folders_above(p))),
    )


class _CommitHooks:
    """Runs the user's commit hooks as `git commit` would, but before any branch has moved."""

    def __init__(self, repository: Repository, variables: Mapping[str, str] | None) -> None:
        self._repository = repository
        self._top = repository.top
        self._variables = variables or {}
        self._folder = None if variables is None else _hooks_folder(repository)

    def has(self, name: str) -> bool:
        return self._folder is not None and os.access(self._folder / name, os.X_OK)

    def run(
        self, name: str, *arguments: str, index: dict[str, str], cancelled: Event | None = None
    ) -> None:
        if not self.has(name):
            return
        env = {**self._variables, **self._repository.identity, **index, "GIT_EDITOR": ":"}
        command = ("-c", f"core.hooksPath={self._folder}", "hook", "run", name, "--", *arguments)
        result = run_git(self._top, *command, env=env, hooks=True, cancelled=cancelled)
        if result.exit_code:
            timeout_note = "\nIt took too long." if result.timed_out else ""
            raise CommitRefused(f"the {name} hook", result.stdout + result.stderr + timeout_note)

    def message(self, text: str, index: dict[str, str]) -> str:
        """Run the message hooks, and return the commit message as they leave it."""
        file = Path(index["GIT_INDEX_FILE"]).with_name("COMMIT_EDITMSG")
        file.write_text(clean_message(text), "utf-8")
        self.run("prepare-commit-msg", str(file), "message", index=index)
        self.run("commit-msg", str(file), index=index)
        return file.read_text("utf-8", "replace")

    def commit(self, tree: str, parent: str, message: str) -> str:
        """Create the commit, signed if hooks are enabled and `commit.gpgSign` is set."""
        gpg_sign = self._folder and git(
            self._top, "config", "--bool", "commit.gpgSign", may_fail=True
        )
        if gpg_sign != "true\n":
            return self._repository.commit(tree, [parent], message)
        try:
            return self._repository.commit(tree, [parent], message, "--gpg-sign")
        except UsageError as error:
            raise CommitRefused("signing", str(error)) from None


def _hooks_folder(repository: Repository) -> Path:
    """Return the folder of hooks. Husky's is not committed, so a worktree may need the user's."""
    result = run_git(repository.top, "rev-parse", "--git-path", "hooks", hooks=True)
    path = result.stdout.removesuffix("\n")
    if (repository.top / path).is_dir():
        return repository.top / path
    checkouts = repository.entries("worktree", "list", "--porcelain", "-z")
    return Path(checkouts[0].removeprefix("worktree ")) / path


class _CommitPlan:
    """Works out what to change in the branch and in the user's index.

    `committed` has the updates for the commit, and `staged` those for the user's index. `task_only`
    has the paths in which the user has no changes of their own.
    """

    def __init__(
        self,
        repository: Repository,
        parent: str,
        earlier: Mapping[str, bytes | None],
        forced: Collection[str],
    ) -> None:
        earlier = {repository.from_top(path): content for path, content in earlier.items()}
        self._repository, self._parent = repository, parent
        self.committed: _IndexUpdates = {}
        self.staged: _IndexUpdates = {}
        self.task_only: set[str] = set()
        self._index = read_index(repository)
        self._in_last_commit = cache(
            lambda: set(repository.entries("diff-tree", *_CHANGED_PATHS_OPTIONS, parent))
        )
        inseparable = set()
        with repository.scratch_index() as index:
            git(repository.top, "read-tree", parent, env=index)
            self._head = read_index(repository, index)
            tracked = self._head | self._index
            paths, present = _committable_paths(repository.top, earlier, tracked)
            new = present - tracked.keys() - set(map(repository.from_top, forced))
            ignored = _ignored(repository.top, new)
            paths, present = paths - ignored, present - ignored
            earlier = {path: earlier[path] for path in paths}
            own = OwnChanges(repository, index, self._head, earlier, present, len(parent))
            for path in paths:
                try:
                    self._add_path(path, own)
                except ChangeConflict:
                    inseparable.add(path)
        inseparable |= _displaced_paths(self._head, self.committed) | _displaced_paths(
            self._index, self.staged
        )
        if inseparable := inseparable | self._moved_from_untracked(own):
            raise InseparableChanges(
                "nothing was committed, because the task's changes to "
                f"{repository.format_paths(inseparable)} cannot be separated from your "
                "uncommitted work; review and commit them yourself",
                tuple(sorted(map(repository.from_root, inseparable))),
            )

    @contextmanager
    def index_to_commit(self) -> Iterator[dict[str, str]]:
        """Yield the variables that select a scratch index with the commit's files."""
        top, entries = self._repository.top, format_index_info(self.committed, len(self._parent))
        # A copy of the user's index has the files' timestamps, so a hook need not read every file.
        with self._repository.scratch_index(copied=True) as index:
            git(top, "read-tree", "--reset", self._parent, env=index)
            git(top, *_UPDATE_INDEX, stdin=entries, env=index)
            yield index

    def _add_path(self, path: str, own: OwnChanges) -> None:
        in_head, in_index, before = (
            self._head.get(path),
            self._index.get(path),
            own.before.get(path),
        )
        mode = entry.mode if (entry := in_index or in_head) else None
        wanted = own.apply_to_entry(path, in_head, mode)
        if wanted != in_head:
            self.committed[path] = wanted
        elif in_index == in_head or path not in self._in_last_commit():
            return
        # An unchanged path gets here only if a run committed it and died before staging it.
        if in_index == in_head or not (in_head or before):
            staged = wanted
        elif before and not in_index:
            staged = None  # keep the user's `git rm --cached`
        else:
            staged = own.apply_to_entry(path, in_index, mode if wanted != in_head else None)
        if staged != in_index:
            self.staged[path] = staged
        if before == blob_of(in_head) and staged == wanted:
            self.task_only.add(path)

    def _moved_from_untracked(self, own: OwnChanges) -> set[str]:
        """Return new files whose content the task moved from a file that was never committed."""
        untracked_blobs = {blob for path, blob in own.before.items() if path not in self._head}
        new = self.committed.keys() - self._head.keys()
        return {path for path in new if blob_of(self.committed[path]) in untracked_blobs}


def _committable_paths(
    top: Path, paths: Iterable[str], tracked: Mapping[str, GitIndexEntry]
) -> tuple[set[str], set[str]]:
    """Return the paths that can be committed here, and those of them that exist as files.

    Paths in submodules or nested repositories cannot be committed.
    """

    @cache
    def is_outside_repository(path: str) -> bool:
        if path in tracked and tracked[path].mode == SUBMODULE_MODE:
            return True
        is_nested = not is_link(path) and os.path.lexists(top / path / ".git")
        return is_nested or path.rpartition("/")[2].lower() in ("", ".", "..", ".git")

    is_link = cache(lambda path: (top / path).is_symlink())
    committable = {
        path
        for path in paths
        if path[0] != "/" and not any(map(is_outside_repository, (path, *folders_above(path))))
    }
    present = {
        path
        for path in committable
        if not any(map(is_link, folders_above(path))) and (is_link(path) or (top / path).is_file())
    }
    return committable, present


def _ignored(top: Path, paths: Collection[str]) -> set[str]:
    if not paths:
        return set()
    stdin = nul_separated(f"./{path}" for path in paths)  # a leading colon would be a pattern
    output = git(top, "check-ignore", "--no-index", "-z", "--stdin", stdin=stdin, may_fail=True)
    return {path.removeprefix("./") for path in (output or "").split("\0")[:-1]}


def _displaced_paths(entries: Mapping[str, GitIndexEntry], updates: _IndexUpdates) -> set[str]:
    """Return entries that git would silently drop, as a file replaces a folder or the reverse."""
    added = {path for path, entry in updates.items() if entry and path not in entries}
    folders = {folder for path in added for folder in folders_above(path)}
    unchanged = entries.keys() - updates.keys() if added else ()
    return {
        path for path in unchanged if path in folders or not added.isdisjoint(folders_above(path))
    }


def _update_user_index(repository: Repository, updates: _IndexUpdates, id_length: int) -> None:
    """Apply the updates, keeping each path's assume-unchanged and skip-worktree flags."""
    top, entries = repository.top, format_index_info(updates, id_length)
    marks = [(line[0], line[2:]) for line in repository.entries("ls-files", "-vz")]
    for seconds in _INDEX_RETRY_SECONDS:
        if git(top, *_UPDATE_INDEX, stdin=entries, may_fail=True) is not None:
            break
        time.sleep(seconds)
    else:
        git(top, *_UPDATE_INDEX, stdin=entries)
    for option, tags in (("--assume-unchanged", "hs"), ("--skip-worktree", "Ss")):
        if marked := [path for tag, path in marks if tag in tags and updates.get(path)]:
            git(top, "update-index", option, "-z", "--stdin", stdin=nul_separated(marked))
