"""Builds the store, runner and other objects for one repository, each on first use.

Most imports are inside the functions, so that a command pays only for the layers that it needs.
"""

from __future__ import annotations

import copy
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import evolve

from asdt import forge as forges_plugin
from asdt import providers as providers_plugin
from asdt import store as stores_plugin
from asdt.config.loading import (
    Configuration,
    expand_variables,
    load_configuration,
    with_review_rules,
)
from asdt.config.trust import Trust
from asdt.contracts.errors import ConfigError, suggest
from asdt.engine import plugin as engine_plugin
from asdt.plugins.manager import Plugins
from asdt.plugins.skills import SkillLibrary
from asdt.plugins.specialists import Specialists
from asdt.system.checkout import Checkout, require_posix

if TYPE_CHECKING:
    from asdt.advisor.advisor import Advisor
    from asdt.codemap.codebase import Codebase
    from asdt.contracts.artifacts import Change
    from asdt.contracts.assignments import Assignment
    from asdt.contracts.providers import Provider
    from asdt.contracts.runs import Event
    from asdt.contracts.settings import ProviderSettings, Settings
    from asdt.contracts.specialists import Skill
    from asdt.contracts.stores import Store
    from asdt.engine.context import RunContext
    from asdt.engine.request import Caller
    from asdt.engine.runner import Runner
    from asdt.files.protected import ProtectedFiles
    from asdt.files.tree import Tree
    from asdt.git.worktrees import WorktreeManager
    from asdt.memory.artifacts import Memory
    from asdt.memory.changes import Changes
    from asdt.operations.context import ProjectContext

_MAX_LIKELY_FILES = 8


_Resource = TypeVar("_Resource")


def _opened_once(open_it: Callable[[Project], _Resource]) -> cached_property[_Resource]:
    """Cache a property that threads must not each open. From Python 3.12 nothing else locks it."""

    @wraps(open_it)
    def locked(project: Project) -> Any:
        with project._opening_lock:
            if open_it.__name__ not in vars(project):
                vars(project)[open_it.__name__] = open_it(project)
            return vars(project)[open_it.__name__]

    return cached_property(locked)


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
        require_posix()
        self._given_provider = provider
        self._own_providers: dict[ProviderSettings, Provider | None] = {}
        self._given_store = store
        self._provider_overrides = (overrides or {}).get("provider") or {}
        self._opening_lock = threading.RLock()
        self._callback_lock = threading.RLock()  # events come from many threads
        self._worktree_trees: dict[str, Tree] = {}
        self._added_problems: dict[str, None] = {}  # an ordered set
        self.checkout = Checkout(path)
        self.root = self.checkout.root
        self.trust = Trust(self.checkout.identity, trusted)
        self._overrides = overrides or {}
        self._base_tree: Tree | None = None
        self._is_confined = False
        config = load_configuration(self.root, self.trust, self._overrides)
        self.plugins = Plugins(
            plugins, built_in=[stores_plugin, providers_plugin, engine_plugin, forges_plugin]
        )
        self._load_rules(self.root, config)

    def _load_rules(self, root: Path, config: Configuration) -> None:
        self._rules_root = root
        self.config = config
        self.settings = config.settings
        skill_folders = [folder for plugin in self.plugins.loaded for folder in plugin.skills]
        self.skills = SkillLibrary(root, self.settings, skill_folders, self.trust)
        self.specialists = Specialists(root, self.plugins, self.skills, self.trust)

    def _with_rules(self, folder: Path, base_tree: Tree) -> ProjectContext:
        config = load_configuration(folder, self.trust, self._overrides)
        if not config.has_file:  # without this checkout's commands and model, less would be checked
            config = with_review_rules(self.config, config.settings)
        other = self._copy_with(folder, config)
        other._base_tree = base_tree
        return other.context

    def _confined(self) -> ProjectContext:
        from asdt.config.confinement import confine

        settings, notes = confine(self.settings)
        other = self._copy_with(self._rules_root, evolve(self.config, settings=settings))
        other._is_confined = True
        return evolve(other.context, rule_notes=tuple(notes))

    def _copy_with(self, rules_root: Path, config: Configuration) -> Project:
        other = copy.copy(self)
        for name in ("provider", "worktrees", "advisor", "runner", "context"):
            vars(other).pop(name, None)
        other._load_rules(rules_root, config)
        return other

    def with_store(self, store: Store, settings: Settings) -> ProjectContext:
        """Return this project with other settings, and a store that is used as it is."""
        other = copy.copy(self)
        for name in ("changes", "memory", "worktrees", "runner", "context"):
            vars(other).pop(name, None)
        other.store, other.settings, other._worktree_trees = store, settings, {}
        other.config = evolve(self.config, settings=settings)
        return other.context

    def is_trusted(self) -> bool:
        """Return whether the user trusts the whole repository, not only what `init` wrote."""
        return not self._is_confined and self.trust.allows({"repository": self.config.guarded})

    def every_skill(self) -> list[Skill]:
        trees = [(id, specialist.tree) for id, specialist in self.specialists.items()]
        return list(self.skills.list_all(trees))

    def problems(self) -> list[str]:
        """Return what failed to load, among the parts that have been needed so far."""
        unknown = [
            f"the configuration names an unknown specialist '{id}'; {suggest(id, self.specialists)}"
            for id in self.settings.specialists
            if id not in self.specialists
        ]
        routing = self.advisor.problems if "advisor" in vars(self) else ()
        loading = (*self.plugins.problems, *self.specialists.problems, *self.skills.problems)
        return [*unknown, *loading, *routing, *self._added_problems]

    def add_problems(self, problems: Iterable[str]) -> None:
        self._added_problems.update(dict.fromkeys(problems))

    def close(self) -> None:
        """Close the databases that have been opened, except a store that the caller passed in."""
        store = vars(self).get("store")
        stores = getattr(store, "parts", [store])
        for part in (*stores, vars(self).get("codebase")):
            if part is not self._given_store and (close := getattr(part, "close", None)):
                close()

    @_opened_once
    def provider(self) -> Provider | None:
        """The provider of the advisor, and of each specialist that has none of its own."""
        if self._given_provider is not None:
            return self._given_provider
        return self._select_provider(self.settings.provider)

    def providers_for(self, ids: Iterable[str]) -> dict[str, Provider]:
        """Return each specialist's provider, or nothing if none of them has one.

        Specialists with the same settings get the same object.
        """
        chosen = {id: self._provider_for(id) for id in ids}
        found = {id: provider for id, provider in chosen.items() if provider is not None}
        if found and (others := [id for id in chosen if id not in found]):
            raise ConfigError(
                f"{next(iter(found))} has a model, but {others[0]} has none; set provider.type or "
                "ANTHROPIC_API_KEY too, or use `--provider none`"
            )
        return found

    def _provider_for(self, id: str) -> Provider | None:
        settings = self.settings.provider_for(id)
        if self._given_provider is not None or settings == self.settings.provider:
            return self.provider
        if settings not in self._own_providers:
            try:
                self._own_providers.setdefault(settings, self._select_provider(settings))
            except ConfigError as error:
                raise ConfigError(f"specialists.{id}: {error}") from None
        return self._own_providers[settings]

    def _select_provider(self, settings: ProviderSettings) -> Provider | None:
        from asdt.providers.selection import select_provider

        return select_provider(settings, self.plugins.offered("providers"), self.root)

    @_opened_once
    def store(self) -> Store:
        from asdt.store.project_id import is_private_store
        from asdt.store.shared import SharedStore

        store = self._configured_store() if self._given_store is None else self._given_store
        return store if is_private_store(store) else SharedStore(store, self.checkout.state_folder)

    def _configured_store(self) -> Store:
        from asdt.contracts.stores import StoreContext

        url = expand_variables(self.settings.memory.url, "memory.url")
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
        from asdt.store.project_id import is_private_store, resolve_project_id

        configured_id, checkout = self.settings.project, self.checkout
        if configured_id:
            return configured_id
        is_shallow = checkout.common_dir and (checkout.common_dir / "shallow").exists()
        if is_shallow and not is_private_store(self.store):
            # The id comes from the first commit, so this clone would silently get its own memory.
            raise ConfigError(
                "a shallow clone cannot tell which project it is in the shared store; run `git "
                "fetch --unshallow`, or set `project` to the id that `asdt doctor` shows in a "
                "full clone"
            )
        return resolve_project_id(self.store, checkout.folder, checkout.first_commit)

    @cached_property
    def changes(self) -> Changes:
        """The same as `context.changes`, without importing the engine."""
        from asdt.memory.changes import Changes

        return Changes(self.store, self.id)

    @cached_property
    def memory(self) -> Memory:
        from asdt.engine.payloads import clean_payload
        from asdt.memory.artifacts import Memory

        @cache
        def schema_of(topic_key: str) -> Mapping[str, Any]:
            workflows = (specialist.workflow for specialist in self.specialists.values())
            steps = (step for workflow in workflows for step in workflow.steps)
            return next((step.schema for step in steps if step.output == topic_key), {})

        return Memory(self.store, self.id, self.checkout.state_folder, clean_payload, schema_of)

    @cached_property
    def tree(self) -> Tree:
        from asdt.files.tree import Tree

        return Tree(self.checkout)

    @_opened_once
    def codebase(self) -> Codebase:
        from asdt.codemap.codebase import Codebase

        return Codebase(self.tree)

    @cached_property
    def worktrees(self) -> WorktreeManager:
        from asdt.git.worktrees import WorktreeManager

        return WorktreeManager(self.checkout, self.settings)

    @cached_property
    def advisor(self) -> Advisor:
        from asdt.advisor.advisor import Advisor

        def likely_files(request: str) -> Sequence[str]:
            return [match.path for match in self.codebase.locate(request, _MAX_LIKELY_FILES)]

        return Advisor(self.specialists, likely_files)

    @cached_property
    def runner(self) -> Runner:
        from asdt.engine.runner import Runner

        return Runner(
            self.store,
            self.id,
            self.run_context,
            lambda request: self.advisor.assess(request).complexity,
            self.providers_for,
        )

    @cached_property
    def context(self) -> ProjectContext:
        from asdt.operations.context import ProjectContext

        return ProjectContext(
            id=self.id,
            user_tree=self.tree,
            config=self.config,
            store=self.store,
            specialists=self.specialists,
            skills=self.skills,
            runner=self.runner,
            worktrees=self.worktrees,
            codebase=self.codebase,
            has_model=lambda: bool(self.providers_for(self.specialists)),
            advise=lambda request: self.advisor.route(request),
            observer=self.observer,
            run_context=self.run_context,
            provider_overrides=self._provider_overrides,
            uses_agent_cli=lambda: any(
                getattr(provider, "has_own_tools", False)
                for provider in self.providers_for(self.specialists).values()
            ),
            confined=self._confined,
            forges=self.plugins.offered("forges"),
            rules_root=self._rules_root,
            with_rules=self._with_rules,
        )

    def observer(self, caller: Caller) -> Callable[[Event], None]:
        """Return a function that sends an event to the plugins and then to the caller."""

        def notify(event: Event) -> None:
            with caller.lock, self._callback_lock:
                if event.result:
                    caller.ended_steps.append(event)
                self.plugins.notify(event)
                if caller.on_event:
                    caller.on_event(event)

        return notify

    def run_context(
        self,
        change: Change,
        assignment: Assignment | None,
        caller: Caller,
        user_tree: Tree | None = None,
    ) -> RunContext:
        """Build the context of one run, in the assignment's worktree if it has one."""
        from asdt.engine.approvals import Approvals
        from asdt.engine.budget import Budget
        from asdt.engine.context import RunContext
        from asdt.engine.journal import Journal
        from asdt.files.protected import CONFIG_FILES
        from asdt.memory.progress import WorkLog
        from asdt.system.command_runner import CommandRunner

        user_tree = user_tree or self.tree
        root = assignment and assignment.root
        tree, codebase, environment = (
            self._open_worktree(root) if root else (user_tree, self.codebase, {})
        )
        change_key = (self.store, self.id, change.name)
        return RunContext(
            project_id=self.id,
            change=change,
            settings=self.settings,
            validation_is_untrusted=self.config.validation_is_untrusted,
            is_trusted=self.is_trusted,
            specialists=self.specialists,
            skills=self.skills,
            plugins=self.plugins,
            store=self.store,
            tree=tree,
            user_tree=user_tree,
            base_tree=self._base_tree,
            commands=CommandRunner(tree.root, environment, caller.cancelled),
            assignment=assignment,
            approvals=Approvals(*change_key, caller.ask if caller.approver else None),
            work=WorkLog(*change_key, assignment.part if assignment else ""),
            protected_files=self._protected_files,
            codebase=codebase,
            # Likely files are only hints, so a worktree need not be indexed for them.
            locate=cache(self.codebase.locate),
            neighbourhood=cache(self.codebase.neighbourhood),
            journal=Journal(
                *change_key,
                tree,
                assignment.scope if assignment else None,
                users_files=CONFIG_FILES if tree is user_tree else (),
            ),
            budget=Budget(None, None),
            notify=self.observer(caller),
            on_text=caller.on_text,
        )

    @cached_property
    def _protected_files(self) -> ProtectedFiles:
        from asdt.files.protected import ProtectedFiles

        return ProtectedFiles(self.tree)

    def _open_worktree(self, root: str) -> tuple[Tree, Codebase, dict[str, str]]:
        """Return a worktree's files, its index, and the variables that its commands need."""
        from asdt.codemap.codebase import Codebase
        from asdt.files.tree import Tree
        from asdt.system.environment import worktree_environment

        if root not in self._worktree_trees:
            self._worktree_trees[root] = Tree(Checkout(Path(root), is_root=True))
        tree = self._worktree_trees[root]
        return tree, Codebase(tree), worktree_environment(tree.root, self.root)
