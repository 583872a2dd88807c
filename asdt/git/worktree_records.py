"""Keeps track of the worktrees that asdt made.

Each worktree has a `WorktreeRecord`, stored as a small JSON file in the state folder.
`ManagedWorktree` joins a record to its branch and folder. `WorktreeRegistry` finds existing
worktrees and reserves names for new ones.
"""

import hashlib
import itertools
import json
import os
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import asdict, evolve, field, frozen

from asdt.config.loading import expand_variables
from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import ConfigError, StoreError, UsageError
from asdt.contracts.settings import Settings
from asdt.files.listings import CACHE_FOLDERS
from asdt.git.merge import safe_name
from asdt.git.repository import Repository, folders_above
from asdt.git.start_branch import branch_named_by
from asdt.git.worktree_folders import (
    WORKTREE_LIST_LOCK,
    WarningHandler,
    WorktreeFolder,
    make_worktrees_folder,
)
from asdt.system.checkout import Checkout
from asdt.system.command_runner import CommandRunner
from asdt.system.git import git, git_text
from asdt.system.locks import hold_lock
from asdt.system.process import FORGE_TOKENS


@frozen(kw_only=True)
class WorktreeRecord:
    name: str
    project: str  # the project's folder, relative to the top of the repository
    branch: str
    base: str  # the commit that the branch started from
    main: str  # the main checkout's top, relative to the state folder so that both can move
    folder: str  # the worktree's top, relative to `main`
    # Paths that commands generated, each with its content hash at the time. The hash matters only
    # for a tracked file, which counts as work again if it changes later.
    by_products: dict[str, str] = field(factory=dict)
    start_branch: str | None = None  # "" if it started from no branch, and None in an older record


class _RecordFiles:
    def __init__(self, state_folder: Path) -> None:
        self._state_folder = state_folder
        self._folder = state_folder / "worktrees"

    def all(self) -> list[WorktreeRecord]:
        records = (self._read(file) for file in self._folder.glob("*.json"))
        return sorted(filter(None, records), key=lambda record: record.name)

    def save(self, record: WorktreeRecord) -> None:
        file = self._file_for(record)
        self._folder.mkdir(exist_ok=True)
        file.with_suffix(".new").write_text(json.dumps(asdict(record)))
        file.with_suffix(".new").replace(file)

    def delete(self, record: WorktreeRecord) -> None:
        self._file_for(record).unlink(missing_ok=True)

    def main_top(self, record: WorktreeRecord) -> Path:
        return Path(os.path.normpath(self._state_folder / record.main))

    def top(self, record: WorktreeRecord) -> Path:
        return self.main_top(record) / record.folder

    def _file_for(self, record: WorktreeRecord) -> Path:
        key = ascii((record.project, record.name)).encode()
        return self._folder / f"{hashlib.sha256(key).hexdigest()[:32]}.json"

    def _read(self, file: Path) -> WorktreeRecord | None:
        try:
            return WorktreeRecord(**json.loads(file.read_bytes()))
        except FileNotFoundError:
            return None  # cleaned up since it was listed
        except (OSError, TypeError, ValueError):
            raise StoreError(
                f"{file} is damaged; delete it, and manage its worktree with `git worktree`"
            ) from None


class ManagedWorktree:
    """One worktree that asdt made: its record, its branch and its folder."""

    def __init__(self, checkout: Checkout, record: WorktreeRecord) -> None:
        self._checkout = checkout
        self._records = _RecordFiles(checkout.state_folder)
        self.record = record
        self.ref = f"refs/heads/{record.branch}"
        self.folder = WorktreeFolder(self._records.top(record), checkout.state_folder)
        self.root = self.folder.top / record.project
        self.folder.reconnect()

    def owns_branch(self) -> bool:
        """Return whether the branch that asdt created still exists.

        A branch of the same name that the user made after deleting asdt's does not count.
        """
        reflog = git(self._checkout.root, "reflog", "--format=%gs", self.ref, "--", may_fail=True)
        oldest_entry = (reflog or "").rstrip("\n").rpartition("\n")[2]
        return reflog is not None and not oldest_entry.startswith("branch: Created")

    def require_on_branch(self) -> None:
        if Repository(self.folder.top).branch() != self.record.branch:
            raise UsageError(
                f"{self.folder.top} has left its branch; "
                f"run `git switch {self.record.branch}` there"
            )

    def tip_commits(self) -> list[str]:
        """Return the branch's last commit and the worktree's HEAD, which differ if detached."""
        commits = [Repository(self._checkout.root).find(self.ref)] if self.owns_branch() else []
        commits += (
            [Repository(self.folder.top).find("HEAD")] if self.folder.is_checked_out() else []
        )
        return list(dict.fromkeys(filter(None, commits)))

    def count_unmerged(self, tip_commits: Sequence[str], current_head: str) -> int:
        """Count the commits behind `tip_commits` that are on no other local branch.

        If the caller is in another checkout and its HEAD is detached, that counts as a branch.
        """
        others = [f"--exclude={self.record.branch}", "--branches"]
        if not Repository(self._checkout.root).branch() and self._checkout.root != self.root:
            others.append(current_head)
        arguments = ("--count", *tip_commits, "--not", *others, "--")
        return int(git_text(self._checkout.root, "rev-list", *arguments)) if tip_commits else 0

    def uncommitted(self) -> list[str]:
        """Return changed and untracked paths, relative to the top, without by-products."""
        if not self.folder.is_checked_out():
            return []
        by_products = dict.fromkeys(self.folder.copied_paths(), "copy") | self.record.by_products
        return [
            path
            for path, status in Repository(self.folder.top).uncommitted(hidden=True).items()
            if (
                by_products.keys().isdisjoint((path, *folders_above(path)))
                and not is_in_tool_cache(path)
                if status == "??"
                else status[0] != " " or by_products.get(path) != self._hash_file(path)
            )
        ]

    def format_paths(self, paths: Iterable[str]) -> str:
        return Repository(self.root if self.root.is_dir() else self.folder.top).format_paths(paths)

    def require_recoverable(self, uncommitted: Iterable[str]) -> None:
        """Raise if removing the worktree would lose files that a backup ref cannot hold."""
        if self.folder.has_orphaned_files():
            raise UsageError(
                f"{self.folder.top} is no longer a worktree; move or delete it by hand"
            )
        if nested := [
            path for path in uncommitted if os.path.lexists(self.folder.top / path / ".git")
        ]:
            raise UsageError(
                f"{self.record.name} holds another repository's work in "
                f"{self.format_paths(nested)}, which cannot be kept; "
                f"move or delete that in {self.root}"
            )

    def record_by_products(self, paths: Iterable[str]) -> None:
        """Remember that commands generated these paths, so they do not count as work."""
        from_top = (os.path.normpath(Path(self.record.project, path)) for path in paths)
        hashes = {path: self._hash_file(path) for path in from_top}
        with hold_lock(self._checkout.state_folder, WORKTREE_LIST_LOCK, wait=True):
            for record in self._records.all():
                if record.branch == self.record.branch:
                    self.record = evolve(record, by_products=record.by_products | hashes)
                    self._records.save(self.record)

    def set_up(self, commands: Sequence[str], main_root: Path, cancelled: threading.Event) -> None:
        """Run the set-up commands, and record the files that they change as by-products."""
        repository = Repository(self.root)
        before = repository.uncommitted()
        # An install may need the token, for private packages.
        tokens = {name: os.environ[name] for name in FORGE_TOKENS if name in os.environ}
        variables = {**tokens, "ASDT_MAIN_CHECKOUT": str(main_root)}
        runner = CommandRunner(self.root, variables, cancelled)
        try:
            self.folder.set_up(commands, runner)
        finally:
            generated = repository.uncommitted().keys() - before.keys()
            self.record_by_products(map(repository.from_root, generated))

    def delete_record(self) -> None:
        self._records.delete(self.record)

    def _hash_file(self, path: str) -> str:
        file = self.folder.top / path
        return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else ""


class WorktreeRegistry:
    """The worktrees of one project."""

    def __init__(self, checkout: Checkout, settings: Settings) -> None:
        self._checkout = checkout
        self._settings = settings

    def all(self) -> list[ManagedWorktree]:
        records = self._records().all()
        return [
            ManagedWorktree(self._checkout, record)
            for record in records
            if record.project == self._checkout.folder
        ]

    def find(self, name: str, *, by_name_only: bool = False) -> ManagedWorktree | None:
        """Find a worktree by its name or, unless `by_name_only`, by its branch or folder name."""
        worktrees = self.all()
        matches = [worktree for worktree in worktrees if worktree.record.name == name]
        if not by_name_only:
            matches += [
                worktree
                for worktree in worktrees
                if name in (worktree.record.branch, worktree.folder.top.name)
            ]
        return matches[0] if matches else None

    def main_top(self) -> Path:
        """Return the top folder of the repository's main checkout."""
        records, top = self._records(), Repository(self._checkout.root).top
        if (common := self._checkout.state_folder.parent).name == ".git":
            return common.parent
        # In a bare repository or a submodule, use the checkout that the first worktree came from.
        return next(
            (records.main_top(record) for record in records.all() if records.top(record) == top),
            top,
        )

    def make_worktrees_folder(self, worktrees_folder: Path) -> None:
        with hold_lock(self._checkout.state_folder, WORKTREE_LIST_LOCK, wait=True):
            make_worktrees_folder(
                worktrees_folder, self.main_top(), self._checkout.state_folder.parent
            )

    def reserve(self, name: str, start: str, report: WarningHandler) -> ManagedWorktree:
        """Record a new worktree and create its branch, but not yet its folder.

        If the branch or folder name is taken, a number is added: `name-2`, `name-3` and so on.
        """
        root, state_folder = self._checkout.root, self._checkout.state_folder
        base = Repository(root).resolve(start)
        main, records, project = self.main_top(), self._records(), self._checkout.folder
        prefix = expand_variables(self._settings.git.branch_prefix, "git.branch_prefix")
        folder = os.path.expanduser(  # noqa: PTH111
            expand_variables(self._settings.worktrees.folder, "worktrees.folder")
        )
        refuse_unsafe_links(main / project / folder, main)
        worktrees_folder, wanted_name = (main / project / folder).resolve(), safe_name(name)
        if git(root, "check-ref-format", "--branch", prefix + wanted_name, may_fail=True) is None:
            raise ConfigError(f"'{prefix}' cannot start a branch's name; correct git.branch_prefix")
        self.make_worktrees_folder(worktrees_folder)
        with hold_lock(state_folder, WORKTREE_LIST_LOCK, wait=True):
            listing = git_text(root, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads")
            branches = set(listing.lower().split("\n"))
            if blocking := branches.intersection(folders_above(prefix.lower())):
                raise ConfigError(
                    f"git allows no branch under '{prefix}' while one is named '{min(blocking)}'; "
                    "rename that, or set another git.branch_prefix"
                )
            others = [
                record
                for record in records.all()
                if (record.project, record.name) != (project, name)
            ]
            branches.update([parent for branch in branches for parent in folders_above(branch)])
            branches.update(record.branch.lower() for record in others)
            folders = {records.top(record) for record in others}
            candidates = itertools.chain(
                [wanted_name], (f"{wanted_name}-{n}" for n in itertools.count(2))
            )
            free_name = next(
                candidate
                for candidate in candidates
                if (prefix + candidate).lower() not in branches | {"head"}
                and not (
                    worktrees_folder / candidate in folders
                    or os.path.lexists(worktrees_folder / candidate)
                )
            )
            top = worktrees_folder / free_name
            record = WorktreeRecord(
                name=name,
                project=project,
                branch=prefix + free_name,
                base=base,
                start_branch=branch_named_by(root, start),
                main=os.path.relpath(main, state_folder),
                folder=str(top.relative_to(main) if top.is_relative_to(main) else top),
            )
            records.save(record)
            worktree = ManagedWorktree(self._checkout, record)
            git(
                root, "update-ref", "--create-reflog", "-m", "asdt: created", worktree.ref, base, ""
            )
        if free_name != wanted_name:
            report(f"the name {prefix}{wanted_name} is taken, so the branch is {record.branch}")
        return worktree

    def _records(self) -> _RecordFiles:
        if not self._checkout.git_top:
            Repository(self._checkout.root)  # raises before a state folder is made outside git
        return _RecordFiles(self._checkout.state_folder)


def is_in_tool_cache(path: str) -> bool:
    """Return whether the path is in a cache that running tests creates, ignored or not."""
    return not set(CACHE_FOLDERS).isdisjoint(path.split("/")[:-1])
