"""A worktree's branch and folder together: finding them, claiming new ones, and what they hold."""

import hashlib
import itertools
import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import asdict, evolve, field, frozen

from asdt.config.loading import expand_variables
from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import ConfigError, StoreError, UsageError
from asdt.contracts.settings import Settings
from asdt.files.tree import CACHES
from asdt.git.merge import safe_name
from asdt.git.repository import Repository, folders_above
from asdt.git.worktree_folders import REGISTRY, WarningHandler, WorktreeFolder, make_home
from asdt.system.checkout import Checkout
from asdt.system.git import git, git_text
from asdt.system.locks import hold_lock

# MERGED: Which branches and folders are asdt's: one small file for each worktree.


@frozen(kw_only=True)
class WorktreeRecord:
    name: str
    project: str  # the project's place within the repository
    branch: str
    base: str
    main: str  # the main checkout's top, from the state folder, so that both can move
    folder: str  # from `main`
    # Each path's hash when it was noted, which matters only if git tracks it.
    by_products: dict[str, str] = field(factory=dict)


class WorktreeRecordFiles:
    def __init__(self, state_folder: Path) -> None:
        self._state_folder = state_folder
        self._folder = state_folder / "worktrees"

    def all(self) -> list[WorktreeRecord]:
        found = (self._read(file) for file in self._folder.glob("*.json"))
        return sorted(filter(None, found), key=lambda record: record.name)

    def save(self, record: WorktreeRecord) -> None:
        file = self._file(record)
        self._folder.mkdir(exist_ok=True)
        file.with_suffix(".new").write_text(json.dumps(asdict(record)))
        file.with_suffix(".new").replace(file)

    def drop(self, record: WorktreeRecord) -> None:
        self._file(record).unlink(missing_ok=True)

    def main(self, record: WorktreeRecord) -> Path:
        return Path(os.path.normpath(self._state_folder / record.main))

    def top(self, record: WorktreeRecord) -> Path:
        return self.main(record) / record.folder

    def _file(self, record: WorktreeRecord) -> Path:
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


# MERGED: A worktree's branch and folder together: finding them, claiming new ones, and what they hold.


def in_cache(path: str) -> bool:
    """Running the tests leaves these behind, even where no ignore file names them."""
    return not set(CACHES).isdisjoint(path.split("/")[:-1])


class ManagedWorktree:
    def __init__(self, checkout: Checkout, record: WorktreeRecord) -> None:
        self._checkout = checkout
        self._records = WorktreeRecordFiles(checkout.state_folder)
        self.record = record
        self.ref = f"refs/heads/{record.branch}"
        self.folder = WorktreeFolder(self._records.top(record), checkout.state_folder)
        self.root = self.folder.top / record.project
        self.folder.reconnect()

    def owns_branch(self) -> bool:
        """False once it is deleted, even if the user has since made one of the same name."""
        log = git(self._checkout.root, "reflog", "--format=%gs", self.ref, "--", may_fail=True)
        first = (log or "").rstrip("\n").rpartition("\n")[2]
        return log is not None and not first.startswith("branch: Created")

    def require_on_branch(self) -> None:
        if Repository(self.folder.top).branch() != self.record.branch:
            raise UsageError(
                f"{self.folder.top} has left its branch; "
                f"run `git switch {self.record.branch}` there"
            )

    def tips(self) -> list[str]:
        """Its branch's last commit and its HEAD, which differ if someone detached that."""
        found = [Repository(self._checkout.root).find(self.ref)] if self.owns_branch() else []
        found += [Repository(self.folder.top).find("HEAD")] if self.folder.is_whole() else []
        return list(dict.fromkeys(filter(None, found)))

    def count_unmerged(self, tips: Sequence[str], callers_head: str) -> int:
        others = [f"--exclude={self.record.branch}", "--branches"]
        if not Repository(self._checkout.root).branch() and self._checkout.root != self.root:
            others.append(callers_head)
        arguments = ("--count", *tips, "--not", *others, "--")
        return int(git_text(self._checkout.root, "rev-list", *arguments)) if tips else 0

    def uncommitted(self) -> list[str]:
        """Changed and untracked paths, from the worktree's top, less the by-products."""
        if not self.folder.is_whole():
            return []
        noted = self.record.by_products
        return [
            path
            for path, status in Repository(self.folder.top).uncommitted().items()
            if (
                noted.keys().isdisjoint((path, *folders_above(path))) and not in_cache(path)
                if status == "??"
                else status[0] != " " or noted.get(path) != self._hash(path)
            )
        ]

    def named(self, paths: Iterable[str]) -> str:
        return Repository(self.root if self.root.is_dir() else self.folder.top).format_paths(paths)

    def require_recoverable(self, work: Iterable[str]) -> None:
        """Refuse to go on if removal would lose something that no ref can keep."""
        if self.folder.holds_strays():
            raise UsageError(
                f"{self.folder.top} is no longer a worktree; move or delete it by hand"
            )
        if nested := [path for path in work if os.path.lexists(self.folder.top / path / ".git")]:
            raise UsageError(
                f"{self.record.name} holds another repository's work in {self.named(nested)}, "
                f"which cannot be kept; move or delete that in {self.root}"
            )

    def note_by_products(self, paths: Iterable[str]) -> None:
        from_top = (os.path.normpath(Path(self.record.project, path)) for path in paths)
        noted = {path: self._hash(path) for path in from_top}
        with hold_lock(self._checkout.state_folder, REGISTRY, wait=True):
            for record in self._records.all():
                if record.branch == self.record.branch:
                    self.record = evolve(record, by_products=record.by_products | noted)
                    self._records.save(self.record)

    def set_up(self, commands: Sequence[str], main_root: Path) -> None:
        repository = Repository(self.root)
        before = repository.uncommitted()
        try:
            self.folder.set_up(commands, self.root, main_root)
        finally:
            made = repository.uncommitted().keys() - before.keys()
            self.note_by_products(map(repository.from_root, made))

    def forget(self) -> None:
        self._records.drop(self.record)

    def _hash(self, path: str) -> str:
        file = self.folder.top / path
        return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else ""


class WorktreeRegistry:
    def __init__(self, checkout: Checkout, settings: Settings) -> None:
        self._checkout = checkout
        self._settings = settings

    def all(self) -> list[ManagedWorktree]:
        records = self._records().all()
        return [
            ManagedWorktree(self._checkout, r)
            for r in records
            if r.project == self._checkout.folder
        ]

    def find(self, name: str, *, exactly: bool = False) -> ManagedWorktree | None:
        sites = self.all()
        found = [site for site in sites if site.record.name == name]
        if not exactly:
            found += [site for site in sites if name in (site.record.branch, site.folder.top.name)]
        return found[0] if found else None

    def main_top(self) -> Path:
        records, top = self._records(), Repository(self._checkout.root).top
        if (common := self._checkout.state_folder.parent).name == ".git":
            return common.parent
        # A bare repository or a submodule: the checkout from which the first was made.
        return next((records.main(r) for r in records.all() if records.top(r) == top), top)

    def make_home(self, home: Path) -> None:
        with hold_lock(self._checkout.state_folder, REGISTRY, wait=True):
            make_home(home, self.main_top(), self._checkout.state_folder.parent)

    def claim(self, name: str, base: str, report: WarningHandler) -> ManagedWorktree:
        """Record and create a branch, under the first form of the name that nobody is using."""
        root, state_folder = self._checkout.root, self._checkout.state_folder
        main, records, project = self.main_top(), self._records(), self._checkout.folder
        prefix = expand_variables(self._settings.git.branch_prefix, "git.branch_prefix")
        folder = os.path.expanduser(  # noqa: PTH111
            expand_variables(self._settings.worktrees.folder, "worktrees.folder")
        )
        refuse_unsafe_links(main / project / folder, main)
        home, wanted = (main / project / folder).resolve(), safe_name(name)
        if git(root, "check-ref-format", "--branch", prefix + wanted, may_fail=True) is None:
            raise ConfigError(f"'{prefix}' cannot start a branch's name; correct git.branch_prefix")
        self.make_home(home)
        with hold_lock(state_folder, REGISTRY, wait=True):
            listed = git_text(root, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads")
            branches = set(listed.lower().split("\n"))
            if blocking := branches.intersection(folders_above(prefix.lower())):
                raise ConfigError(
                    f"git allows no branch under '{prefix}' while one is named '{min(blocking)}'; "
                    "rename that, or set another git.branch_prefix"
                )
            others = [r for r in records.all() if (r.project, r.name) != (project, name)]
            branches.update([f for branch in branches for f in folders_above(branch)])
            branches.update(record.branch.lower() for record in others)
            folders = {records.top(record) for record in others}
            forms = itertools.chain([wanted], (f"{wanted}-{n}" for n in itertools.count(2)))
            free = next(
                form
                for form in forms
                if (prefix + form).lower() not in branches | {"head"}
                and not (home / form in folders or os.path.lexists(home / form))
            )
            top = home / free
            record = WorktreeRecord(
                name=name,
                project=project,
                branch=prefix + free,
                base=base,
                main=os.path.relpath(main, state_folder),
                folder=str(top.relative_to(main) if top.is_relative_to(main) else top),
            )
            records.save(record)
            site = ManagedWorktree(self._checkout, record)
            git(root, "update-ref", "--create-reflog", "-m", "asdt: created", site.ref, base, "")
        if free != wanted:
            report(f"the name {prefix}{wanted} is taken, so the branch is {record.branch}")
        return site

    def _records(self) -> WorktreeRecordFiles:
        if not self._checkout.git_top:
            Repository(self._checkout.root)  # raises, before any state is made outside git
        return WorktreeRecordFiles(self._checkout.state_folder)
