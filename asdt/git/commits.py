"""Commits a task's changes and nothing else, through an index of its own."""

import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.git.own_changes import (
    SUBMODULE,
    GitIndexEntry,
    Inseparable,
    OwnChanges,
    blob_of,
    index_info,
    read_index,
)
from asdt.git.repository import Repository, as_message, folders_above, nul_separated
from asdt.system.git import git, git_text, run_git

# MERGED: Runs the user's commit hooks as `git commit` would, but before any branch has moved.


_LONGEST_OUTPUT = 20_000
_LONGEST_REASON = 300


class CommitRefused(UsageError):
    """A hook, or the signing program, said no. `output` is what it printed."""

    def __init__(self, culprit: str, output: str) -> None:
        self.output = output.encode("utf-8", "replace").decode()[-_LONGEST_OUTPUT:]
        reason = " ".join(self.output.split())[-_LONGEST_REASON:] or "it gave no reason"
        super().__init__(f"{culprit} refused the commit: {reason}")


class CommitHooks:
    def __init__(self, repository: Repository, *, enabled: bool) -> None:
        self._repository = repository
        self._top = repository.top
        self._folder: Path | None = None
        if enabled:
            found = run_git(self._top, "rev-parse", "--git-path", "hooks", hooks=True)
            self._folder = self._top / found.stdout.removesuffix("\n")

    def has(self, name: str) -> bool:
        return self._folder is not None and os.access(self._folder / name, os.X_OK)

    def run(self, name: str, *arguments: str, index: dict[str, str]) -> None:
        if not self.has(name):
            return
        env = {**self._repository.identity, **index, "GIT_EDITOR": ":"}
        result = run_git(self._top, "hook", "run", name, "--", *arguments, env=env, hooks=True)
        if result.exit_code:
            ending = "\nIt took too long." if result.timed_out else ""
            raise CommitRefused(f"the {name} hook", result.stdout + result.stderr + ending)

    def message(self, text: str, index: dict[str, str]) -> str:
        file = Path(index["GIT_INDEX_FILE"]).with_name("COMMIT_EDITMSG")
        file.write_text(as_message(text), "utf-8")
        self.run("prepare-commit-msg", str(file), "message", index=index)
        self.run("commit-msg", str(file), index=index)
        return file.read_text("utf-8", "replace")

    def commit(self, tree: str, parent: str, message: str) -> str:
        asked = self._folder and git(self._top, "config", "--bool", "commit.gpgSign", may_fail=True)
        if asked != "true\n":
            return self._repository.commit(tree, [parent], message)
        try:
            return self._repository.commit(tree, [parent], message, "--gpg-sign")
        except UsageError as error:
            raise CommitRefused("signing", str(error)) from None


# MERGED: Commits a task's changes and nothing else, through an index of its own.


_Updates = dict[str, GitIndexEntry | None]
_SET_ENTRIES = ("update-index", "-z", "--index-info")
_NAMES_IN_COMMIT = ("-r", "-z", "--name-only", "--no-commit-id", "--root")
_WAITS_FOR_INDEX = (0.05, 0.2, 0.5, 1)  # an editor's `git status` locks it for a moment


class InseparableChanges(UsageError):
    """Nothing was committed, since the task's changes to `paths` rest on the user's own."""

    def __init__(self, message: str, paths: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.paths = paths


def commit_own_changes(
    root: Path,
    earlier: Mapping[str, bytes | None],
    message: str,
    *,
    hooks: bool,
    before_moving: Callable[[str], object] = lambda commit: None,
) -> str | None:
    """Commit the step from `earlier` to the files as they are, and return the commit, if any.

    `earlier` has each changed path's bytes from before the step: a link's target, or None if
    there was no file. `before_moving` is given the commit, just before the branch is.
    """
    if not earlier:
        return None
    repository = Repository(root)
    parent = repository.require_ready()
    plan = _Plan(repository, parent, {repository.from_top(p): b for p, b in earlier.items()})
    user_hooks = CommitHooks(repository, enabled=hooks and bool(plan.committed))
    commit = _commit(repository, parent, plan, message, user_hooks) if plan.committed else None
    if commit:
        before_moving(commit)
        moving = (
            "-m",
            f"commit: {as_message(message).splitlines()[0][:200]}",
            "HEAD",
            commit,
            parent,
        )
        git(repository.top, "update-ref", *moving, env=repository.identity)
    if plan.staged:
        _stage(repository, plan.staged, len(parent))
    with suppress(CommitRefused):  # git ignores this hook's verdict too
        user_hooks.run("post-commit", index={})
    return commit


class _Plan:
    """What changes in the branch and in the user's index, and what is the task's alone."""

    def __init__(
        self, repository: Repository, parent: str, earlier: Mapping[str, bytes | None]
    ) -> None:
        self.committed: _Updates = {}
        self.staged: _Updates = {}
        self.unshared: set[str] = set()
        self._index = read_index(repository)
        self._in_last_commit = cache(
            lambda: set(repository.entries("diff-tree", *_NAMES_IN_COMMIT, parent))
        )
        tangled = set()
        with repository.scratch_index() as index:
            git(repository.top, "read-tree", parent, env=index)
            self._head = read_index(repository, index)
            paths, present = _committable(repository.top, earlier, self._head | self._index)
            earlier = {path: earlier[path] for path in paths}
            own = OwnChanges(repository, index, self._head, earlier, present, len(parent))
            for path in paths:
                try:
                    self._add(path, own)
                except Inseparable:
                    tangled.add(path)
        tangled |= _displaced(self._head, self.committed) | _displaced(self._index, self.staged)
        if tangled := tangled | self._moved_from_untracked(own):
            raise InseparableChanges(
                f"nothing was committed, because the task's changes to {repository.format_paths(tangled)} "
                "cannot be separated from your uncommitted work; review and commit them yourself",
                tuple(sorted(map(repository.from_root, tangled))),
            )

    def _add(self, path: str, own: OwnChanges) -> None:
        in_head, in_index, before = (
            self._head.get(path),
            self._index.get(path),
            own.before.get(path),
        )
        mode = known.mode if (known := in_index or in_head) else None
        wanted = own.applied_to(path, in_head, mode)
        if wanted != in_head:
            self.committed[path] = wanted
        elif in_index == in_head or path not in self._in_last_commit():
            return
        # An unchanged path that gets here was committed by a run that died before staging it.
        if in_index == in_head or not (in_head or before):
            staged = wanted
        elif before and not in_index:
            staged = None  # the user's `git rm --cached`
        else:
            staged = own.applied_to(path, in_index, mode if wanted != in_head else None)
        if staged != in_index:
            self.staged[path] = staged
        if before == blob_of(in_head) and staged == wanted:
            self.unshared.add(path)

    def _moved_from_untracked(self, own: OwnChanges) -> set[str]:
        """New files that hold what the user had in a file that was never committed."""
        theirs = {blob for path, blob in own.before.items() if path not in self._head}
        new = self.committed.keys() - self._head.keys()
        return {path for path in new if blob_of(self.committed[path]) in theirs}


def _committable(
    top: Path, paths: Iterable[str], tracked: Mapping[str, GitIndexEntry]
) -> tuple[set[str], set[str]]:
    """The paths that belong in this repository's commits, and those of them that are files now."""

    @cache
    def is_foreign(path: str) -> bool:
        if path in tracked and tracked[path].mode == SUBMODULE:
            return True
        is_nested = not is_link(path) and os.path.lexists(top / path / ".git")
        return is_nested or path.rpartition("/")[2].lower() in ("", ".", "..", ".git")

    is_link = cache(lambda path: (top / path).is_symlink())
    ours = {p for p in paths if p[0] != "/" and not any(map(is_foreign, (p, *folders_above(p))))}
    present = {
        path
        for path in ours
        if not any(map(is_link, folders_above(path))) and (is_link(path) or (top / path).is_file())
    }
    if new := present - tracked.keys():
        asked = nul_separated(f"./{path}" for path in new)  # a leading colon would be a pattern
        found = git(top, "check-ignore", "--no-index", "-z", "--stdin", stdin=asked, may_fail=True)
        ignored = {path.removeprefix("./") for path in (found or "").split("\0")}
        return ours - ignored, present - ignored
    return ours, present


def _displaced(entries: Mapping[str, GitIndexEntry], updates: _Updates) -> set[str]:
    """Entries that would drop out unasked, where a file takes a folder's place or the reverse."""
    added = {path for path, entry in updates.items() if entry and path not in entries}
    folders = {folder for path in added for folder in folders_above(path)}
    staying = entries.keys() - updates.keys() if added else ()
    return {p for p in staying if p in folders or not added.isdisjoint(folders_above(p))}


def _commit(
    repository: Repository, parent: str, plan: _Plan, message: str, hooks: CommitHooks
) -> str:
    top = repository.top
    # A copy knows which files are unchanged, which spares a hook from reading them all.
    with repository.scratch_index(copied=True) as index:

        def fill() -> str:
            git(top, "read-tree", "--reset", parent, env=index)
            git(top, *_SET_ENTRIES, stdin=index_info(plan.committed, len(parent)), env=index)
            return git_text(top, "write-tree", env=index)

        tree = fill()
        if hooks.has("pre-commit"):
            git(top, "update-index", "-q", "--refresh", env=index, may_fail=True)
            hooks.run("pre-commit", index=index)
            # What a hook stages counts only in files that hold none of the user's work.
            hooked = read_index(repository, index)
            for path in plan.unshared & plan.committed.keys() & hooked.keys():
                if hooked[path] != plan.committed[path]:
                    plan.committed[path] = plan.staged[path] = hooked[path]
            tree = fill()
        message = hooks.message(message, index)
    return hooks.commit(tree, parent, message)


def _stage(repository: Repository, updates: _Updates, id_length: int) -> None:
    top, entries = repository.top, index_info(updates, id_length)
    marks = [(line[0], line[2:]) for line in repository.entries("ls-files", "-vz")]
    for seconds in _WAITS_FOR_INDEX:
        if git(top, *_SET_ENTRIES, stdin=entries, may_fail=True) is not None:
            break
        time.sleep(seconds)
    else:
        git(top, *_SET_ENTRIES, stdin=entries)
    for option, tags in (("--assume-unchanged", "hs"), ("--skip-worktree", "Ss")):
        if marked := [path for tag, path in marks if tag in tags and updates.get(path)]:
            git(top, "update-index", option, "-z", "--stdin", stdin=nul_separated(marked))
