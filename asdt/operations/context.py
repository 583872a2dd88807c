"""The parts of a project that every operation uses."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from attrs import frozen

from asdt.codemap.codebase import Codebase
from asdt.config.loading import Configuration
from asdt.contracts.artifacts import Change
from asdt.contracts.assignments import Assignment
from asdt.contracts.forges import Forge, Remote
from asdt.contracts.routes import Route
from asdt.contracts.runs import Event
from asdt.contracts.settings import Settings
from asdt.contracts.stores import Store
from asdt.engine.approvals import Approvals
from asdt.engine.claims import claim_change
from asdt.engine.context import RunContext
from asdt.engine.journal import forget_edits
from asdt.engine.request import Caller
from asdt.engine.runner import Runner
from asdt.files.tree import Tree
from asdt.git.worktrees import WorktreeManager
from asdt.memory.changes import Changes
from asdt.memory.progress import Statuses, WorkLog
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.specialists import Specialists
from asdt.system.checkout import Checkout


@frozen(kw_only=True)
class ProjectContext:
    """A project's settings, store, specialists and worktrees. `Project.context` builds it."""

    id: str
    user_tree: Tree
    config: Configuration
    store: Store
    specialists: Specialists
    skills: SkillLibrary
    runner: Runner
    worktrees: WorktreeManager
    codebase: Codebase
    has_model: Callable[[], bool]  # raises if any specialist's provider cannot be set up
    advise: Callable[[str], Route]  # routes a request without a model
    # Wraps a caller's observer, so that plugins get each event too.
    observer: Callable[[Caller], Callable[[Event], None]]
    run_context: Callable[[Change, Assignment | None, Caller], RunContext]
    provider_overrides: Mapping[str, Any]  # what the caller gave, as with --model
    forges: Mapping[str, Callable[[Remote], Forge | None]]
    uses_agent_cli: Callable[[], bool]  # some specialist's provider has tools of its own
    confined: Callable[[], "ProjectContext"]  # this project, made safe for a stranger's code
    rules_root: Path  # holds the .asdt/ that pipelines and accepted findings are read from
    # Returns this project under the rules in a folder, and the instruction files in a tree.
    with_rules: Callable[[Path, Tree], "ProjectContext"]
    rule_notes: tuple[str, ...] = ()  # what a review must say about the rules that it used

    @property
    def root(self) -> Path:
        return self.user_tree.root

    @property
    def state_folder(self) -> Path:
        return self.user_tree.checkout.state_folder

    @property
    def settings(self) -> Settings:
        return self.config.settings

    @property
    def statuses(self) -> Statuses:
        return Statuses(self.store, self.id)

    @property
    def changes(self) -> Changes:
        return Changes(self.store, self.id)

    def tree_at(self, root: Path) -> Tree:
        return self.user_tree if root == self.root else Tree(Checkout(root, is_root=True))

    def claim(self, change: str) -> AbstractContextManager[None]:
        """Hold the change, so that no process on a machine that shares the store can run it."""
        return claim_change(self.store, self.id, self.state_folder, change)

    def work(self, change: str, part: str = "") -> WorkLog:
        return WorkLog(self.store, self.id, change, part)

    def approvals(self, change: str) -> Approvals:
        return Approvals(self.store, self.id, change)

    def start_over(self, change: str) -> None:
        """Forget a change's edits and attempts, once its tree no longer holds them."""
        forget_edits(self.store, self.id, change)
        self.work(change).forget()
        self.approvals(change).forget()
