"""Wires the layers together for one project, and imports each only when it is first needed."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from asdt import memory as stores_plugin
from asdt import providers as providers_plugin
from asdt.contracts.errors import ConfigError, suggest
from asdt.registry.config import expand, load_configuration
from asdt.registry.plugins import Plugins
from asdt.registry.roster import Roster
from asdt.registry.skills import SkillLibrary
from asdt.registry.trust import Trust
from asdt.workspace.checkout import Checkout

if TYPE_CHECKING:
    from asdt.advisor import Advisor
    from asdt.contracts.artifacts import Change
    from asdt.contracts.briefs import Provider
    from asdt.contracts.runs import Event, Observer, Question
    from asdt.contracts.specialists import Skill
    from asdt.contracts.stores import Store
    from asdt.delivery.desk import Desk
    from asdt.engine.launch import Launcher
    from asdt.engine.orders import Order
    from asdt.engine.services import Services
    from asdt.memory.library import Memory
    from asdt.workspace.codebase import Codebase
    from asdt.workspace.controls import Controls
    from asdt.workspace.tree import Tree
    from asdt.workspace.worktrees import Worktrees

_LIKELY_FILES = 8


class Project:
    def __init__(
        self,
        path: Path,
        *,
        provider: Provider | None = None,
        store: Store | None = None,
        plugins: Iterable[object] = (),
        trusted: bool | None = None,
        overrides: Mapping[str, Any] | None = None,
    ) -> None:
        self._given_provider = provider
        self._given_store = store
        self._one_at_a_time = threading.RLock()  # events and questions come from many threads
        self._worktree_trees: dict[str, Tree] = {}
        self._noted: dict[str, None] = {}
        self.checkout = Checkout(path)
        self.root = self.checkout.root
        self.trust = Trust(self.checkout.identity, trusted)
        self.config = load_configuration(self.root, self.trust, overrides or {})
        self.settings = self.config.settings
        self.plugins = Plugins(plugins, built_in=[stores_plugin, providers_plugin])
        shared = [folder for plugin in self.plugins.loaded for folder in plugin.skills]
        self.skills = SkillLibrary(self.root, self.settings, shared, self.trust)
        self.roster = Roster(self.root, self.plugins, self.skills, self.trust)

    def is_trusted(self) -> bool:
        """Whether a person trusts the repository as a whole, and not only what `init` wrote."""
        return self.trust.allows({"repository": self.config.guarded})

    def every_skill(self) -> list[Skill]:
        return list(self.skills.every([(id, s.tree) for id, s in self.roster.items()]))

    def problems(self) -> list[str]:
        """What did not load, among the parts that have been needed so far."""
        strangers = [
            f"the configuration names an unknown specialist '{id}'; {suggest(id, self.roster)}"
            for id in self.settings.specialists
            if id not in self.roster
        ]
        routing = self.advisor.problems if "advisor" in vars(self) else ()
        loading = (*self.plugins.problems, *self.roster.problems, *self.skills.problems)
        return [*strangers, *loading, *routing, *self._noted]

    def note_problems(self, problems: Iterable[str]) -> None:
        self._noted.update(dict.fromkeys(problems))

    def close(self) -> None:
        store = vars(self).get("store")
        stores = getattr(store, "parts", [store])
        for part in (*stores, vars(self).get("codebase")):
            if part is not self._given_store and (close := getattr(part, "close", None)):
                close()

    @cached_property
    def provider(self) -> Provider | None:
        from asdt.providers.selection import select_provider

        if self._given_provider is not None:
            return self._given_provider
        return select_provider(self.settings.provider, self.plugins.offered("providers"), self.root)

    @cached_property
    def store(self) -> Store:
        from asdt.memory.project import is_private
        from asdt.memory.sharing import SharedStore

        store = self._configured_store() if self._given_store is None else self._given_store
        return store if is_private(store) else SharedStore(store, self.checkout.state_folder)

    def _configured_store(self) -> Store:
        from asdt.contracts.stores import StoreContext

        url = expand(self.settings.memory.url, "memory.url")
        factories = self.plugins.offered("stores")
        scheme = url.partition(":")[0].strip().lower()
        if scheme not in factories:
            raise ConfigError(f"memory.url has an unknown scheme; {suggest(scheme, factories)}")
        store: Store = factories[scheme](
            StoreContext(url=url, state_folder=self.checkout.state_folder)
        )
        return store

    @cached_property
    def id(self) -> str:
        from asdt.memory.project import is_private, settle_project

        named, checkout = self.settings.project, self.checkout
        if named:
            return named
        is_shallow = checkout.common_dir and (checkout.common_dir / "shallow").exists()
        if is_shallow and not is_private(self.store):
            # It would quietly get a memory of its own, under the id of its oldest commit.
            raise ConfigError(
                "a shallow clone cannot tell which project it is in the shared store; run `git "
                "fetch --unshallow`, or set `project` to the id that `asdt doctor` shows in a "
                "full clone"
            )
        return settle_project(self.store, checkout.folder, checkout.first_commit)

    @cached_property
    def memory(self) -> Memory:
        from asdt.engine.payloads import clean_payload
        from asdt.memory.library import Memory

        @cache
        def schema_of(topic_key: str) -> Mapping[str, Any]:
            steps = (step for each in self.roster.values() for step in each.workflow.steps)
            return next((step.schema for step in steps if step.output == topic_key), {})

        return Memory(self.store, self.id, self.checkout.state_folder, clean_payload, schema_of)

    @cached_property
    def tree(self) -> Tree:
        from asdt.workspace.tree import Tree

        return Tree(self.checkout)

    @cached_property
    def codebase(self) -> Codebase:
        from asdt.workspace.codebase import Codebase

        return Codebase(self.tree)

    @cached_property
    def worktrees(self) -> Worktrees:
        from asdt.workspace.worktrees import Worktrees

        return Worktrees(self.checkout, self.settings)

    @cached_property
    def advisor(self) -> Advisor:
        from asdt.advisor import Advisor

        def likely_files(request: str) -> Sequence[str]:
            return [match.path for match in self.codebase.locate(request, _LIKELY_FILES)]

        return Advisor(self.roster, likely_files)

    @cached_property
    def launcher(self) -> Launcher:
        from asdt.engine.launch import Launcher

        return Launcher(
            self.store, self.id, self.serve, lambda request: self.advisor.assess(request).complexity
        )

    @cached_property
    def desk(self) -> Desk:
        from asdt.delivery.desk import Desk

        return Desk(
            project=self.id,
            home=self.tree,
            config=self.config,
            store=self.store,
            roster=self.roster,
            skills=self.skills,
            launcher=self.launcher,
            worktrees=self.worktrees,
            codebase=self.codebase,
            provider=lambda: self.provider,
            advise=lambda request: self.advisor.route(request),
            observer=self.observer,
        )

    def observer(self, on_event: Observer | None) -> Callable[[Event], None]:
        def notify(event: Event) -> None:
            with self._one_at_a_time:
                self.plugins.notify(event)
                if on_event:
                    on_event(event)

        return notify

    def serve(self, change: Change, order: Order, home: Tree | None = None) -> Services:
        from asdt.engine.approvals import Approvals
        from asdt.engine.budget import Budget
        from asdt.engine.journal import Journal
        from asdt.engine.services import Services
        from asdt.memory.work import WorkLog

        def ask(question: Question) -> bool:
            with self._one_at_a_time:
                return bool(order.ask and order.ask(question))

        assignment, home = order.assignment, home or self.tree
        root = assignment and assignment.root
        tree, codebase, environment = self._in_worktree(root) if root else (home, self.codebase, {})
        keys = (self.store, self.id, change.name)
        return Services(
            project=self.id,
            change=change,
            settings=self.settings,
            validation_is_held_back=self.config.validation_is_held_back,
            is_trusted=self.is_trusted,
            roster=self.roster,
            skills=self.skills,
            store=self.store,
            tree=tree,
            home=home,
            environment=environment,
            assignment=assignment,
            approvals=Approvals(*keys, ask if order.ask else None),
            work=WorkLog(*keys, assignment.part if assignment else ""),
            controls=self._controls,
            codebase=codebase,
            # Likely files are only hints, so a worktree need not be indexed for them.
            locate=cache(self.codebase.locate),
            journal=Journal(*keys, tree, assignment.scope if assignment else None),
            budget=Budget(None, None),
            notify=self.observer(order.on_event),
        )

    @cached_property
    def _controls(self) -> Controls:
        from asdt.workspace.controls import Controls

        return Controls(self.tree)

    def _in_worktree(self, root: str) -> tuple[Tree, Codebase, dict[str, str]]:
        from asdt.workspace.codebase import Codebase
        from asdt.workspace.environment import environment_for
        from asdt.workspace.tree import Tree

        if root not in self._worktree_trees:
            self._worktree_trees[root] = Tree(Checkout(Path(root), is_root=True))
        tree = self._worktree_trees[root]
        return tree, Codebase(tree), environment_for(tree.root, self.root)
