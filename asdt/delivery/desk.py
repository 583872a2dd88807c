"""What tasks, plans and deliveries work with."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from attrs import frozen

from asdt.contracts.briefs import Provider
from asdt.contracts.routes import Route
from asdt.contracts.runs import Event, Observer
from asdt.contracts.settings import Settings
from asdt.contracts.stores import Store
from asdt.engine.approvals import Approvals
from asdt.engine.claims import running
from asdt.engine.journal import forget_edits
from asdt.engine.launch import Launcher
from asdt.memory.statuses import Statuses
from asdt.memory.work import WorkLog
from asdt.registry.config import Configuration
from asdt.registry.roster import Roster
from asdt.registry.skills import SkillLibrary
from asdt.workspace.checkout import Checkout
from asdt.workspace.codebase import Codebase
from asdt.workspace.tree import Tree
from asdt.workspace.worktrees import Worktrees


@frozen(kw_only=True)
class Desk:
    project: str
    home: Tree
    config: Configuration
    store: Store
    roster: Roster
    skills: SkillLibrary
    launcher: Launcher
    worktrees: Worktrees
    codebase: Codebase
    provider: Callable[[], Provider | None]
    advise: Callable[[str], Route]  # offline
    observer: Callable[[Observer | None], Callable[[Event], None]]

    @property
    def root(self) -> Path:
        return self.home.root

    @property
    def state_folder(self) -> Path:
        return self.home.checkout.state_folder

    @property
    def settings(self) -> Settings:
        return self.config.settings

    @property
    def statuses(self) -> Statuses:
        return Statuses(self.store, self.project)

    def tree_at(self, root: Path) -> Tree:
        return self.home if root == self.root else Tree(Checkout(root, is_root=True))

    def running(self, change: str) -> AbstractContextManager[None]:
        """Claims the change, on every machine that shares the store."""
        return running(self.store, self.project, self.state_folder, change)

    def work(self, change: str, part: str = "") -> WorkLog:
        return WorkLog(self.store, self.project, change, part)

    def approvals(self, change: str) -> Approvals:
        return Approvals(self.store, self.project, change)

    def start_over(self, change: str) -> None:
        """Forget a change's edits and attempts, once its tree no longer holds them."""
        forget_edits(self.store, self.project, change)
        self.work(change).forget()
        self.approvals(change).forget()
